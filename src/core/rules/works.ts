import type { WeaponKind } from './weapons.ts';

export type WorkRules = {
  name: string;
  prefix: string;
  supplies: number;
  buildS: number;
  /** 0 for a work that fire cannot harm. */
  hp: number;
  tickets: number;
  limit: number;
  /** From another of its own kind; from another gun, for a gun. */
  spacingM: number;
  enemyBaseClearM: number;
  widthM: number;
  lengthM: number;
  heightM: number;
  /** Whom it stops: everyone and sight too, everyone, vehicles or nobody. */
  blocks: 'sight' | 'all' | 'vehicles' | 'none';
  weapon: WeaponKind | null;
  /** Where its crew stands, from its centre. */
  slots: readonly { aheadM: number; rightM: number }[];
};

const GUN: WorkRules = {
  name: 'Heavy machine gun',
  prefix: 'MG',
  supplies: 20,
  buildS: 12,
  hp: 250,
  tickets: 10,
  limit: Infinity,
  spacingM: 8,
  enemyBaseClearM: 0,
  widthM: 5,
  lengthM: 5,
  heightM: 1.2,
  blocks: 'vehicles',
  weapon: 'heavyMachineGun',
  slots: [{ aheadM: -1.1, rightM: 0 }],
};

const INERT: WorkRules = { ...GUN, hp: 0, tickets: 0, weapon: null, slots: [] };
/** The aircraft of off-map support belong to a side but take no orders, so they count among its works. */
const CALLED: WorkRules = { ...INERT, supplies: 0, buildS: 0, blocks: 'none' };

export const WORKS = {
  fob: {
    ...INERT,
    name: 'FOB',
    prefix: 'FOB',
    supplies: 50,
    buildS: 20,
    hp: 500,
    tickets: 40,
    spacingM: 80,
    enemyBaseClearM: 140,
    widthM: 6,
    lengthM: 6,
    heightM: 3,
    blocks: 'all',
  },
  sandbags: {
    ...INERT,
    name: 'Sandbags',
    prefix: 'SB',
    supplies: 12,
    buildS: 12,
    limit: 8,
    spacingM: 12,
    enemyBaseClearM: 60,
    widthM: 6,
    lengthM: 4.5,
    heightM: 1,
    slots: [
      { aheadM: 0.9, rightM: -0.9 },
      { aheadM: 0.9, rightM: 0.9 },
      { aheadM: -0.8, rightM: -1.7 },
      { aheadM: -0.8, rightM: 1.7 },
    ],
  },
  heavyGun: GUN,
  missilePost: { ...GUN, name: 'Anti-tank launcher', prefix: 'AT', supplies: 30, buildS: 15, weapon: 'missile' },
  mortarPit: { ...GUN, name: 'Mortar', prefix: 'MO', supplies: 40, buildS: 18, weapon: 'mortar' },
  traps: {
    ...INERT,
    name: 'Tank traps',
    prefix: 'TT',
    supplies: 20,
    buildS: 10,
    limit: 6,
    spacingM: 18,
    enemyBaseClearM: 100,
    widthM: 15,
    lengthM: 2,
    heightM: 1.3,
  },
  rally: {
    ...INERT,
    name: 'Rally point',
    prefix: 'RP',
    supplies: 0,
    buildS: 0,
    enemyBaseClearM: 120,
    widthM: 1.5,
    lengthM: 1.5,
    heightM: 1,
    blocks: 'none',
  },
  cache: {
    ...INERT,
    name: 'Cache',
    prefix: 'CA',
    supplies: 0,
    buildS: 0,
    hp: 250,
    tickets: 80,
    widthM: 4,
    lengthM: 4,
    heightM: 2,
  },
  mines: {
    ...INERT,
    name: 'Mines',
    prefix: 'MF',
    supplies: 15,
    buildS: 10,
    limit: 6,
    spacingM: 14,
    enemyBaseClearM: 140,
    widthM: 12,
    lengthM: 12,
    heightM: 0.4,
    blocks: 'none',
  },
  wall: {
    ...INERT,
    name: 'Wall run',
    prefix: 'WL',
    supplies: 16,
    buildS: 14,
    hp: 150,
    limit: 30,
    spacingM: 0,
    widthM: 6,
    lengthM: 1.2,
    heightM: 1.8,
    blocks: 'sight',
  },
  platform: {
    ...INERT,
    name: 'Platform',
    prefix: 'PL',
    supplies: 30,
    buildS: 20,
    limit: 8,
    spacingM: 7.5,
    widthM: 6,
    lengthM: 4,
    heightM: 4,
    slots: [
      { aheadM: 0.7, rightM: -0.7 },
      { aheadM: 0.7, rightM: 0.7 },
      { aheadM: 0, rightM: -1.9 },
      { aheadM: 0, rightM: 1.9 },
    ],
  },
  dump: {
    ...INERT,
    name: 'Supply dump',
    prefix: 'SD',
    supplies: 0,
    buildS: 0,
    widthM: 7,
    lengthM: 4.5,
    heightM: 2.6,
    blocks: 'all',
  },
  /** What fire leaves of a wall run. */
  rubble: { ...CALLED, name: 'Rubble', prefix: 'RB', widthM: 6, lengthM: 3, heightM: 0.6 },
  drone: { ...CALLED, name: 'Drone', prefix: 'DR', hp: 12, widthM: 6, lengthM: 4 },
  jet: { ...CALLED, name: 'Jet', prefix: 'JT', widthM: 10, lengthM: 11 },
} as const satisfies Record<string, WorkRules>;

export type WorkKind = keyof typeof WORKS;
export type BuildKind = Exclude<WorkKind, 'rally' | 'cache' | 'dump' | 'rubble' | 'drone' | 'jet'>;
export const BUILD_KINDS = (Object.keys(WORKS) as WorkKind[]).filter((kind) => WORKS[kind].supplies > 0) as BuildKind[];

/** These need a dump: no truck carries them. */
export function needsDump(kind: WorkKind): boolean {
  return kind === 'wall' || kind === 'platform';
}

export const BUILDING = {
  truckWithinM: 20,
  gunsPerFob: 3,
  gunWithinFobM: 50,
  /** From a work's edge to a road's. */
  roadClearM: 2,
  clearS: 8,
  /** How near an engineer must be to a work's edge for a clear order to mean that work. */
  clearReachM: 10,
  repairHpPerS: 6,
  repairWithinM: 6,
  repairWalksM: 25,
} as const;

export const SUPPLY = {
  refillPerS: 10,
  goHomeBelow: 12,
  truckWithinM: 12,
  ammunition: 4,
  grenades: 2,
  belt: 10,
  fobWithinM: 15,
  fobMagazineS: 10,
  rearmS: 30,
  baseRepairS: 60,
} as const;

export const RALLY = {
  mateWithinM: 8,
  enemyClearM: 30,
  armourClearM: 100,
  overrunM: 18,
  cooldownS: 60,
  waveS: 30,
  downAtLeastS: 10,
  tickets: 1,
} as const;
