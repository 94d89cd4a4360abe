import type { BodyKind } from '../../core/protocol/units.ts';

/** The name, in models/vox/, of the files that each kind of body is drawn from. */
export const MODEL_OF = {
  soldier: 'soldier',
  truck: 'truck',
  supplyTruck: 'supplyTruck',
  humvee: 'humvee',
  apc: 'apc',
  tank: 'tank',
  chinook: 'heli',
  littleBird: 'bird',
  amphib: 'amphib',
  amphibSupply: 'amphibSupply',
  craft: 'craft',
  fob: 'fob',
  sandbags: 'sandbags',
  heavyGun: 'heavyGun',
  missilePost: 'missilePost',
  mortarPit: 'mortarPit',
  traps: 'traps',
  rally: 'rally',
  cache: 'cache',
  mines: 'mines',
  drone: 'drone',
  jet: 'jet',
  wall: 'wall',
  platform: 'platform',
  dump: 'dump',
  rubble: 'rubble',
} as const satisfies Record<BodyKind, string>;

/** The same, for the kinds of prop that are drawn from files. */
export const LANDMARK_MODELS = {
  'assault-ship': 'ship',
  lighthouse: 'lighthouse',
  'radar-station': 'radar',
  'boat-shed': 'shed',
  'fishing-boat': 'boat',
} as const;

export type ModelName = (typeof MODEL_OF)[BodyKind] | (typeof LANDMARK_MODELS)[keyof typeof LANDMARK_MODELS];
export const MODEL_NAMES: readonly ModelName[] = [...Object.values(MODEL_OF), ...Object.values(LANDMARK_MODELS)];

/**
 * As the view widens, a model grows by so many thirds of the power by which men do: see `Camera.manScale`.
 * What men stand on or behind keeps its size, and so does what is large already.
 */
export const GROWTH_THIRDS: Partial<Record<ModelName, number>> = {
  soldier: 3,
  bird: 2,
  humvee: 2,
  truck: 2,
  supplyTruck: 2,
  apc: 2,
  tank: 2,
  amphib: 2,
  amphibSupply: 2,
};
