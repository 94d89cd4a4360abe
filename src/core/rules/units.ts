import type { WeaponKind } from './weapons.ts';

export const KITS = {
  rifle: { name: 'Rifleman', weapon: 'rifle', grenades: true },
  machineGun: { name: 'Machine gunner', weapon: 'machineGun', grenades: false },
  launcher: { name: 'Anti-tank gunner', weapon: 'launcher', grenades: false },
  medic: { name: 'Medic', weapon: 'carbine', grenades: false },
  marksman: { name: 'Marksman', weapon: 'marksmanRifle', grenades: false },
  engineer: { name: 'Engineer', weapon: 'carbine', grenades: false },
} as const satisfies Record<string, { name: string; weapon: WeaponKind; grenades: boolean }>;

export type Kit = keyof typeof KITS;

export const SQUADS = {
  rifle: { name: 'Rifle', points: 100, kits: ['rifle', 'rifle', 'machineGun', 'rifle'] },
  support: { name: 'Support', points: 130, kits: ['rifle', 'machineGun', 'machineGun', 'rifle'] },
  antiTank: { name: 'Anti-tank', points: 140, kits: ['rifle', 'launcher', 'launcher', 'rifle'] },
  medic: { name: 'Medic', points: 120, kits: ['rifle', 'rifle', 'rifle', 'medic'] },
  marksman: { name: 'Marksman', points: 110, kits: ['rifle', 'rifle', 'rifle', 'marksman'] },
  engineer: { name: 'Engineer', points: 120, kits: ['rifle', 'rifle', 'rifle', 'engineer'] },
} as const satisfies Record<string, { name: string; points: number; kits: readonly Kit[] }>;

export type SquadKind = keyof typeof SQUADS;
export const SQUAD_KINDS = Object.keys(SQUADS) as SquadKind[];

export type VehicleRules = {
  name: string;
  prefix: string;
  travel: 'wheels' | 'tracks' | 'air' | 'sea';
  swims: boolean;
  points: number;
  hp: number;
  speedMps: number;
  turnRadPerS: number;
  accelMps2: number;
  seats: number;
  supplies: number;
  sightM: number;
  tickets: number;
  respawnS: number;
  lengthM: number;
  widthM: number;
  heightM: number;
  /** The first weapon picks the target and turns the turret. */
  weapons: readonly WeaponKind[];
  /** Bullets do nothing to armour, and infantry without a launcher fear it. */
  armoured: boolean;
  /** Factors on explosive damage from the front, the sides and behind. */
  facings: readonly [number, number, number];
};

const TRUCK: VehicleRules = {
  name: 'Truck',
  prefix: 'TR',
  travel: 'wheels',
  swims: false,
  points: 60,
  hp: 150,
  speedMps: 9.5,
  turnRadPerS: 1.1,
  accelMps2: 5,
  seats: 8,
  supplies: 0,
  sightM: 100,
  tickets: 10,
  respawnS: 60,
  lengthM: 7.5,
  widthM: 2.9,
  heightM: 3.2,
  weapons: [],
  armoured: false,
  facings: [1, 1, 1],
};

/** Those that a force can buy. */
const OFFERED = {
  truck: TRUCK,
  supplyTruck: { ...TRUCK, name: 'Supply truck', prefix: 'ST', points: 80, seats: 0, supplies: 100, tickets: 16 },
  humvee: {
    ...TRUCK,
    name: 'Humvee',
    prefix: 'HV',
    points: 110,
    hp: 200,
    turnRadPerS: 1.3,
    accelMps2: 6,
    seats: 3,
    sightM: 140,
    tickets: 8,
    respawnS: 70,
    lengthM: 5.4,
    widthM: 2.6,
    heightM: 2.6,
    weapons: ['grenadeLauncher'],
  },
  apc: {
    ...TRUCK,
    name: 'APC',
    prefix: 'AP',
    points: 220,
    hp: 480,
    speedMps: 8,
    turnRadPerS: 0.9,
    accelMps2: 4,
    seats: 4,
    sightM: 160,
    tickets: 20,
    respawnS: 120,
    lengthM: 8,
    widthM: 3.3,
    weapons: ['autocannon'],
    armoured: true,
  },
  tank: {
    ...TRUCK,
    name: 'M1 Abrams',
    prefix: 'TK',
    travel: 'tracks',
    points: 380,
    hp: 1200,
    speedMps: 7,
    turnRadPerS: 0.8,
    accelMps2: 3.5,
    seats: 0,
    sightM: 210,
    tickets: 30,
    respawnS: 150,
    lengthM: 9,
    widthM: 4,
    heightM: 2.9,
    weapons: ['tankGun', 'coaxial'],
    armoured: true,
    facings: [0.6, 1.25, 2],
  },
  chinook: {
    ...TRUCK,
    name: 'Chinook',
    prefix: 'CH',
    travel: 'air',
    points: 300,
    hp: 300,
    speedMps: 16,
    turnRadPerS: 1.4,
    accelMps2: 6,
    sightM: 120,
    tickets: 30,
    respawnS: 120,
    lengthM: 15,
    widthM: 4,
    heightM: 5,
    weapons: ['doorGun'],
  },
  littleBird: {
    ...TRUCK,
    name: 'Little Bird',
    prefix: 'LB',
    travel: 'air',
    points: 240,
    hp: 160,
    speedMps: 20,
    turnRadPerS: 1.9,
    accelMps2: 7,
    seats: 0,
    sightM: 120,
    tickets: 15,
    respawnS: 100,
    lengthM: 8,
    widthM: 2.6,
    heightM: 3,
    weapons: ['rocketPod', 'gatling'],
  },
} as const satisfies Record<string, VehicleRules>;

export const VEHICLES = {
  ...OFFERED,
  amphib: { ...OFFERED.apc, name: 'Amphibian', prefix: 'AV', swims: true },
  amphibSupply: { ...OFFERED.supplyTruck, name: 'Supply carrier', swims: true, speedMps: 7, lengthM: 8, widthM: 3.2 },
  craft: {
    ...TRUCK,
    name: 'Landing craft',
    prefix: 'LC',
    travel: 'sea',
    points: 0,
    hp: 900,
    speedMps: 12,
    turnRadPerS: 0.7,
    accelMps2: 3,
    seats: 0,
    sightM: 120,
    tickets: 20,
    respawnS: 60,
    lengthM: 16,
    widthM: 6.5,
  },
} as const satisfies Record<string, VehicleRules>;

export type VehicleKind = keyof typeof VEHICLES;
/** Those on offer, and all that there are. */
export const VEHICLE_KINDS = Object.keys(OFFERED) as VehicleKind[];
export const ALL_VEHICLE_KINDS = Object.keys(VEHICLES) as VehicleKind[];

/** What a force that comes by sea is given in place of what it bought. */
export const AMPHIBIOUS: Partial<Record<VehicleKind, VehicleKind>> = { apc: 'amphib', supplyTruck: 'amphibSupply' };
