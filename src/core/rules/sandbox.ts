import { SQUAD_KINDS, VEHICLE_KINDS } from './units.ts';
import { BUILD_KINDS } from './works.ts';

/** What `?stage=` can show. A soldier is one rifleman. */
export const STAGE_KINDS = ['soldier', ...SQUAD_KINDS, ...VEHICLE_KINDS, ...BUILD_KINDS, 'rally'] as const;
export type StageKind = (typeof STAGE_KINDS)[number];

export const SPAWN_KINDS = [...SQUAD_KINDS, ...VEHICLE_KINDS] as const;
export type SpawnedKind = (typeof SPAWN_KINDS)[number];

export const SANDBOX = {
  map: 'airfield',
  /** The units that cheats may add in one match. */
  mostSpawned: 200,
  /** How long a unit stands before it wanders on; and before it does so after an order of the player's. */
  restS: 3,
  obeyS: 30,
  /** Goals lie this far off, within the range of the middle between the bases, or of its base on a large map. */
  legM: 30,
  rangeM: 55,
  /** A leg that takes longer is given up for another. */
  longestLegS: 45,
  turretSweep: { radians: 0.9, radPerS: 0.35 },
} as const;

/** BLUFOR's and OPFOR's forces, when the address names none. */
export const SANDBOX_FORCES = [
  {
    doctrine: 'mechanized',
    squads: ['rifle', 'antiTank', 'engineer'],
    vehicles: ['tank', 'apc', 'supplyTruck', 'chinook'],
    fobKits: 1,
  },
  { doctrine: 'mechanized', squads: ['rifle', 'support'], vehicles: ['humvee', 'truck', 'littleBird'], fobKits: 0 },
] as const;
