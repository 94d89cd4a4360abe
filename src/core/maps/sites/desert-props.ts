import { PROP, twinned, type } from './prop-types.ts';

/** The things of a desert's edge. The far half has a railhead for the airstrip, and a relay station for the fort. */
export const DESERT = {
  house: type('mud-house', 'building', 8, 8, 4.2),
  mosque: twinned(type('mud-mosque', 'solid', 24, 17, 16), 'white-mud-mosque'),
  hut: type('round-hut', 'building', 5.4, 5.4, 4.4),
  granary: type('round-hut', 'building', 3, 3, 4.6),
  market: type('market-mat', 'cover', 4.4, 3, 1),
  camel: type('camel', 'cover', 1.6, 3.6, 1.3),
  termites: type('termite-mound', 'cover', 2.2, 2.2, 3),
  hoodoo: type('hoodoo', 'solid', 6, 6, 11),
  baobab: type('baobab', 'solid', 3.4, 3.4, 7),
  thorns: type('thorn-brake', 'thicket', 12, 16, 2.4),

  aeroplane: twinned(type('aeroplane', 'solid', 16, 17, 4), 'freight-gantry'),
  tower: twinned(type('control-tower', 'solid', 7, 7, 14), 'grain-silo'),
  hangar: twinned(type('hangar', 'building', 20, 22, 9), 'warehouse'),
  runway: twinned(type('runway-paint', 'decor', 18, 16, 0), 'sidings'),
  threshold: twinned(type('threshold', 'decor', 18, 16, 0), 'sidings'),
  wreck: twinned(type('fuselage', 'solid', 3.6, 24, 3.6), 'ore-train'),
  windsock: twinned(type('windsock', 'decor', 0.4, 0.4, 7), 'semaphore'),

  blockhouse: twinned(type('blockhouse', 'solid', 12, 12, 10), 'radome'),
  bunker: twinned(type('log-bunker', 'solid', 6, 6, 2.6), 'dish'),
  lookout: twinned({ ...PROP.watchtower, widthM: 4, lengthM: 4 }, 'relay-mast'),
  billet: twinned(type('tent', 'building', 7, 5, 3.2), 'cabin'),
  net: twinned(PROP.camoNet, 'solar-panels'),
  rampart: twinned(PROP.hesco, 'yard-wall'),
} as const;
