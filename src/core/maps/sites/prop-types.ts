import type { PropType } from '../site.ts';

export function type(
  kind: string,
  effect: PropType['class'],
  widthM: number,
  lengthM: number,
  heightM: number,
): PropType {
  return { kind, class: effect, widthM, lengthM, heightM };
}

/** The same box and rules, drawn as another kind on the far half. */
export function twinned(near: PropType, twinKind: string): PropType {
  return { ...near, twinKind };
}

/** The things that blueprints share: kind, class, then width, length and height in metres. */
export const PROP = {
  // Towns and farms
  house: type('house', 'building', 8, 7, 4.5),
  shop: type('shop', 'building', 8, 7, 4.5),
  mosque: type('mosque', 'solid', 15, 15, 7),
  minaret: type('minaret', 'solid', 4, 4, 19),
  shrine: type('shrine', 'building', 6, 6, 4),
  townWall: type('town-wall', 'solid', 2, 12, 4.6),
  tower: type('tower', 'solid', 6, 6, 8),
  gateTower: type('gate-tower', 'solid', 6, 6, 9),
  gateArch: type('gate-arch', 'decor', 12, 3, 8),
  bunting: type('bunting', 'decor', 0.2, 12, 4.4),
  stall: type('stall', 'cover', 3.4, 2.2, 1.1),
  fountain: type('fountain', 'cover', 5, 5, 0.9),
  well: type('well', 'cover', 2.2, 2.2, 1),
  planter: type('planter', 'cover', 3, 3, 0.8),
  cart: type('cart', 'cover', 2, 3.4, 1.2),
  hay: type('hay', 'cover', 3, 3, 1.4),
  mudWall: type('mud-wall', 'cover', 0.8, 8, 1.2),
  stoneWall: type('stone-wall', 'cover', 1, 10, 1),
  ruin: type('ruin', 'solid', 1.2, 7, 3),
  column: type('column', 'barrier', 1.2, 1.2, 5),
  crops: type('crops', 'decor', 20, 20, 0.5),
  lamp: type('lamp', 'decor', 0.4, 0.4, 4.5),
  waterWheel: type('water-wheel', 'decor', 2, 9, 9),
  dovecote: type('dovecote', 'solid', 4.4, 4.4, 8),
  windPump: type('wind-pump', 'barrier', 2, 2, 9),
  nomadTent: type('nomad-tent', 'cover', 9, 5, 1.4),
  fordMarks: type('ford-marks', 'decor', 2, 20, 2),
  jetty: type('jetty', 'decor', 2.4, 12, 0.9),
  boat: type('boat', 'decor', 1.9, 5, 0.8),

  // Industry
  fuelTank: type('fuel-tank', 'solid', 13, 13, 8),
  bulletTank: type('bullet-tank', 'solid', 3.6, 10, 4),
  still: type('still', 'solid', 4.4, 4.4, 15),
  tanker: type('tanker', 'solid', 3, 9, 3.4),
  pipeBridge: type('pipe-bridge', 'decor', 2, 38, 7.5),
  yardWall: type('yard-wall', 'solid', 0.8, 9, 2.6),
  sawnFace: type('sawn-face', 'solid', 18, 10, 8),
  pipes: type('pipes', 'cover', 1.8, 10, 1.1),
  drums: type('drums', 'cover', 3, 3, 1.2),
  crates: type('crates', 'cover', 3, 2.6, 1.3),
  container: type('container', 'solid', 3, 8, 3),
  warehouse: type('warehouse', 'building', 13, 20, 6),
  cabin: type('cabin', 'building', 8, 4, 3),
  waterTower: type('water-tower', 'fence', 5, 5, 12),
  fuelPumps: type('fuel-pumps', 'cover', 1.6, 7, 1.4),
  pumpjack: type('pumpjack', 'fence', 3, 9, 6),
  wireFence: type('wire-fence', 'fence', 0.4, 12, 2.4),
  roadBlock: type('road-block', 'cover', 0.9, 6, 1),
  cutBlocks: type('cut-blocks', 'cover', 3, 5, 1.3),
  crusher: type('crusher', 'solid', 8, 8, 10),
  conveyor: type('conveyor', 'fence', 2, 20, 8),
  spoil: type('spoil', 'solid', 10, 10, 4.5),
  excavator: type('excavator', 'solid', 4.4, 6, 3.6),
  dumper: type('dumper', 'solid', 4, 8, 3.6),
  derrick: type('derrick', 'fence', 4, 4, 14),
  floodlight: type('floodlight', 'decor', 0.6, 0.6, 8),

  // Armies
  hesco: type('hesco', 'cover', 1.4, 7, 1.4),
  sandbags: type('sandbags', 'cover', 6, 1.4, 1),
  parapet: type('parapet', 'cover', 1, 16, 1.1),
  tent: type('tent', 'building', 6, 9, 3.4),
  hangar: type('hangar', 'building', 13, 16, 6.5),
  commandPost: type('command-post', 'solid', 14, 10, 3.4),
  radar: type('radar', 'solid', 5, 5, 8),
  camoNet: type('camo-net', 'cover', 8, 6, 1.3),
  watchtower: type('watchtower', 'fence', 3.4, 3.4, 8),
  mast: type('mast', 'barrier', 1.6, 1.6, 15),
  flag: type('flag', 'decor', 0.4, 0.4, 9),
  helipad: type('helipad', 'decor', 18, 18, 0),
  hulk: type('hulk', 'cover', 2.4, 5, 1.4),

  // The land
  palm: type('palm', 'barrier', 0.8, 0.8, 7),
  palms: type('palms', 'barrier', 3, 3, 8),
  palmStand: type('palm-stand', 'barrier', 8, 12, 8),
  acacia: type('acacia', 'barrier', 0.8, 0.8, 5),
  thicket: type('thicket', 'thicket', 12, 16, 2.4),
  boulders: type('boulders', 'cover', 3, 4.5, 1.3),
  crag: type('crag', 'solid', 8, 13, 6),
} as const;
