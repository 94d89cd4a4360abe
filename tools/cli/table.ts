import type { Command } from './command.ts';

type Entry = [summary: string, load: () => Promise<{ command: Command }>];

/** A command's file loads only when it runs. Each also has a script of its name in package.json. */
export const COMMANDS: Record<string, Entry> = {
  serve: ['Serves the game (the default)', () => import('../commands/serve.ts')],
  match: ['Plays one CPU-against-CPU match', () => import('../commands/match.ts')],
  balance: ['Plays many matches and prints win tables', () => import('../commands/balance.ts')],
  tricks: ['Plays cheap tricks against the CPU', () => import('../commands/tricks.ts')],
  'hold-balance': ['Plays Hold at each difficulty, bare and with works', () => import('../commands/hold-balance.ts')],
  soak: ['Plays matches on every map and mode, looking for faults', () => import('../commands/soak.ts')],
  monkey: ['Plays the page with random clicks, keys and touches', () => import('../commands/monkey.ts')],
  fuzz: ['Feeds every reader damaged input, looking for faults', () => import('../commands/fuzz.ts')],
  arena: ['Plays language models against the CPU or each other', () => import('../commands/arena.ts')],
  'commander-stub': ['Serves a commander that is no model', () => import('../commands/commander-stub.ts')],
  'dev:cf': ['Runs the Cloudflare Worker on this machine', () => import('../commands/dev-cf.ts')],
  deploy: ['Publishes the game and its Worker to Cloudflare', () => import('../commands/deploy.ts')],
  replay: ['Plays a replay, checks its hashes and prints its result', () => import('../commands/replay.ts')],
  order: ['Reads a sentence as the CO would', () => import('../commands/order.ts')],
  site: ['Writes the game as a static site', () => import('../commands/site.ts')],
  'sim-test': ['Runs a script in a frozen page and prints its result', () => import('../commands/sim-test.ts')],
  shoot: ['Plays to chosen moments and saves them as PNG files', () => import('../commands/shoot.ts')],
  'touch-test': [
    'Checks every gesture on an iPad’s screen in headless Chrome',
    () => import('../commands/touch-test.ts'),
  ],
  'pick-test': ['Checks picking, box-select and orders in headless Chrome', () => import('../commands/pick-test.ts')],
  bench: ['Measures speed, size and memory against their targets', () => import('../commands/bench.ts')],
  'check-map': ['Checks maps and draws their plans', () => import('../commands/check-map.ts')],
  vox: ['Tells what a MagicaVoxel file holds', () => import('../commands/vox.ts')],
  'export-vox': ['Writes models/vox from the descriptions in code', () => import('../commands/export-vox.ts')],
  sounds: ['Makes the radio’s clips, or any sound’s', () => import('../commands/sounds.ts')],
  portraits: ['Draws the unit portraits, app icons and map thumbnails', () => import('../commands/portraits.ts')],
};
