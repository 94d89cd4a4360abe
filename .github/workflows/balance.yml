# Spreads a batch of CPU matches over many runners, and merges the shards into one report. Start it by hand.
name: Balance

on:
  workflow_dispatch:
    inputs:
      pairs:
        description: Presets such as balanced:air,light:light, or all, or mirrors
        default: all
      seeds:
        description: Each is played from both bases
        default: 1-10
      maps:
        description: Each pairing is played on each
        default: valley2km,gorge,hollow
      extra:
        description: Address parameters for every match, such as difficulty=elite,normal
      rules:
        description: Overrides, such as {"WEAPONS.rifle.hit":0.25}
        default: '{}'
      shards:
        description: Runners
        type: choice
        options: ['4', '8', '16', '32', '64']
        default: '16'

permissions:
  contents: read

# Inputs reach the shell as variables, so that none is ever run as a command.
env:
  PAIRS: ${{ inputs.pairs }}
  SEEDS: ${{ inputs.seeds }}
  MAPS: ${{ inputs.maps }}
  EXTRA: ${{ inputs.extra }}
  RULES: ${{ inputs.rules }}
  SHARDS: ${{ inputs.shards }}

jobs:
  plan:
    runs-on: ubuntu-latest
    outputs:
      shards: ${{ steps.list.outputs.shards }}
    steps:
      - id: list
        run: echo "shards=[$(seq -s, "$SHARDS")]" >> "$GITHUB_OUTPUT"

  play:
    needs: plan
    runs-on: ubuntu-latest
    timeout-minutes: 300
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.plan.outputs.shards) }}
    env:
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci --omit=dev
      - run: |
          printf '%s' "$RULES" > overrides.json
          node tools/cli.js balance --pairs "$PAIRS" --seeds "$SEEDS" --maps "$MAPS" --extra "$EXTRA" \
            --rules overrides.json --shard "$SHARD/$SHARDS" --out "shards/$SHARD.json"
      # A shard with a crashed match fails, and its other matches still count.
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shards

  report:
    needs: play
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci --omit=dev
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      - run: |
          for format in json csv html; do
            node tools/cli.js balance --merge shards/*.json --out "report/balance.$format" > tables.txt || status=$?
          done
          { echo '```'; cat tables.txt; echo '```'; } >> "$GITHUB_STEP_SUMMARY"
          exit "${status:-0}"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: balance-report
          path: report
