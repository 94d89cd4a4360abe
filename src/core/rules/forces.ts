import type { SquadKind, VehicleKind } from './units.ts';

export const FORCE = {
  points: 1500,
  fobKitPoints: 50,
  maxSquads: 12,
  maxVehicles: 9,
  maxFobKits: 4,
  infantryOnlySquads: 9,
} as const;

export type Doctrine = {
  name: string;
  summary: string;
  maxSquads: number;
  vehicleCost: Partial<Record<VehicleKind, number>>;
  groundRespawn: number;
  airRespawn: number;
  /** On both the wait and the price in tickets. */
  infantryRespawn: number;
  infantryOnlyRespawn: number;
  /** Vehicles that are a spawn while they stand idle on the ground. */
  spawnVehicles: readonly VehicleKind[];
  /** Earned for a capture by men who came by air. */
  airliftTickets: number;
  digTime: number;
};

const PLAIN: Omit<Doctrine, 'name' | 'summary'> = {
  maxSquads: FORCE.maxSquads,
  vehicleCost: {},
  groundRespawn: 1,
  airRespawn: 1,
  infantryRespawn: 1,
  infantryOnlyRespawn: 1,
  spawnVehicles: [],
  airliftTickets: 0,
  digTime: 1,
};

export const DOCTRINES = {
  mechanized: {
    ...PLAIN,
    name: 'Mechanized',
    summary: 'Armour is cheaper, and vehicles return sooner.',
    vehicleCost: { apc: 0.75, tank: 0.85 },
    groundRespawn: 0.7,
    airRespawn: 0.7,
  },
  airAssault: {
    ...PLAIN,
    name: 'Air Assault',
    summary:
      'Helicopters are cheaper, a landed Chinook is a spawn, and airlifted men take places faster and earn tickets.',
    vehicleCost: { chinook: 0.45, littleBird: 0.45 },
    airRespawn: 0.5,
    spawnVehicles: ['chinook'],
    airliftTickets: 10,
  },
  lightInfantry: {
    ...PLAIN,
    name: 'Light Infantry',
    summary: 'Men return sooner and cheaper, and a parked truck or Humvee is a spawn.',
    maxSquads: 13,
    infantryRespawn: 0.6,
    infantryOnlyRespawn: 0.75,
    spawnVehicles: ['truck', 'humvee'],
  },
  entrenched: {
    ...PLAIN,
    name: 'Entrenched',
    summary: 'FOBs and sandbags take half the time.',
    digTime: 0.5,
  },
} as const satisfies Record<string, Doctrine>;

export type DoctrineKind = keyof typeof DOCTRINES;
export const DOCTRINE_KINDS = Object.keys(DOCTRINES) as DoctrineKind[];

export type Loadout = { doctrine: DoctrineKind; squads: SquadKind[]; vehicles: VehicleKind[]; fobKits: number };

function preset(doctrine: DoctrineKind, rifles: number, others: SquadKind[], vehicles: VehicleKind[]): Loadout {
  const squads = [...Array<SquadKind>(rifles).fill('rifle'), ...others];
  return { doctrine, squads, vehicles: [...vehicles, 'supplyTruck'], fobKits: 1 };
}

export const PRESETS = {
  balanced: preset('entrenched', 7, ['antiTank', 'medic', 'engineer'], ['apc', 'truck']),
  mechanized: preset('mechanized', 6, ['support', 'antiTank', 'engineer'], ['apc', 'apc']),
  armoured: preset('mechanized', 7, ['antiTank', 'engineer'], ['tank', 'truck']),
  air: preset('airAssault', 6, ['antiTank', 'medic', 'marksman', 'engineer'], ['chinook', 'chinook']),
  light: preset('lightInfantry', 8, ['support', 'antiTank', 'engineer'], ['humvee']),
  defensive: preset('entrenched', 5, ['support', 'antiTank', 'antiTank', 'marksman', 'engineer'], ['apc']),
  gunships: preset('airAssault', 7, ['antiTank', 'marksman', 'engineer'], ['littleBird', 'littleBird', 'truck']),
  motorised: preset('lightInfantry', 7, ['support', 'antiTank', 'engineer'], ['humvee', 'humvee', 'truck']),
  garrison: {
    ...preset('entrenched', 1, ['antiTank', 'antiTank', 'medic', 'engineer', 'engineer'], []),
    vehicles: [],
    fobKits: 0,
  } as Loadout,
} as const;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

/** The order in which a force too big for its map sheds squads. */
export const SHEDDING_ORDER: readonly SquadKind[] = ['rifle', 'medic', 'support', 'marksman', 'antiTank', 'engineer'];

/** Handicaps and habits of a CPU side. A human side always plays at normal. */
export const DIFFICULTIES = {
  recruit: {
    hit: 0.5,
    damage: 0.7,
    respawn: 1.7,
    replanS: 15,
    attackShare: -0.15,
    scoreNoise: 0.4,
    buildsFobs: false,
    extraFobKits: 0,
    judgement: 'timid',
  },
  easy: {
    hit: 0.75,
    damage: 0.85,
    respawn: 1.3,
    replanS: 7,
    attackShare: -0.1,
    scoreNoise: 0.25,
    buildsFobs: false,
    extraFobKits: 0,
    judgement: 'wary',
  },
  normal: {
    hit: 1,
    damage: 1,
    respawn: 1,
    replanS: 5,
    attackShare: 0,
    scoreNoise: 0.06,
    buildsFobs: true,
    extraFobKits: 0,
    judgement: 'sound',
  },
  hard: {
    hit: 1.2,
    damage: 1.15,
    respawn: 0.8,
    replanS: 3.5,
    attackShare: 0.12,
    scoreNoise: 0.02,
    buildsFobs: true,
    extraFobKits: 1,
    judgement: 'keen',
  },
  elite: {
    hit: 1,
    damage: 1,
    respawn: 1,
    replanS: 3.5,
    attackShare: 0.12,
    scoreNoise: 0,
    buildsFobs: true,
    extraFobKits: 0,
    judgement: 'expert',
  },
} as const;

export type Difficulty = keyof typeof DIFFICULTIES;
export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as Difficulty[];
