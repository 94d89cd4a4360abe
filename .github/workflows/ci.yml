name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24, current]
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --shm-size=2g --init
    env:
      # Firefox will not run as root in a home folder that another user owns.
      HOME: /root
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
