import type { Target } from './target.ts';

/** Every reader of what comes from outside. Each loads only when it is tried. */
export const TARGETS: Record<string, () => Promise<Target>> = {
  vox: async () => (await import('./targets/models.ts')).vox,
  rigs: async () => (await import('./targets/models.ts')).rigs,
  saves: async () => (await import('./targets/files.ts')).saves,
  replays: async () => (await import('./targets/files.ts')).replays,
  settings: async () => (await import('./targets/choices.ts')).settings,
  parameters: async () => (await import('./targets/choices.ts')).parameters,
  orders: async () => (await import('./targets/orders.ts')).orders,
  sentences: async () => (await import('./targets/orders.ts')).sentences,
  plans: async () => (await import('./targets/orders.ts')).plans,
  rooms: async () => (await import('./targets/rooms.ts')).rooms,
  pages: async () => (await import('./targets/rooms.ts')).pages,
  worker: async () => (await import('./targets/worker.ts')).worker,
  overrides: async () => (await import('./targets/balance.ts')).overrides,
  shards: async () => (await import('./targets/balance.ts')).shards,
};
