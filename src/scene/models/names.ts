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

export type ModelName = (typeof MODEL_OF)[BodyKind];
export const MODEL_NAMES: readonly ModelName[] = Object.values(MODEL_OF);
