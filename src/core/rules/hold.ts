// The figures of base defence: the waves, the dump, and the works that only a dump can build.

import type { Difficulty } from './forces.ts';
import type { SquadKind } from './units.ts';
import type { BuildKind } from './works.ts';

export type Wave = { squads: readonly SquadKind[]; apcs: number; mortars: number };

export type Siege = {
  buildPhaseS: number;
  waveGapS: number;
  suppliesPerWave: number;
  waves: readonly Wave[];
};

function waveOf(rifles: number, others: readonly SquadKind[] = [], apcs = 0, mortars = 0): Wave {
  return { squads: [...Array<SquadKind>(rifles).fill('rifle'), ...others], apcs, mortars };
}

const EASY: Siege = {
  buildPhaseS: 240,
  waveGapS: 100,
  suppliesPerWave: 60,
  waves: [
    waveOf(2),
    waveOf(1, ['support']),
    waveOf(2, ['support']),
    waveOf(1, ['support', 'antiTank']),
    waveOf(1, ['support'], 1),
    waveOf(2, ['support'], 1),
    waveOf(2, ['support', 'medic'], 1),
    waveOf(2, ['support', 'antiTank', 'marksman'], 1),
  ],
};

const NORMAL: Siege = {
  buildPhaseS: 180,
  waveGapS: 90,
  suppliesPerWave: 40,
  waves: [
    waveOf(2),
    waveOf(1, ['support']),
    waveOf(2, ['support']),
    waveOf(1, ['support'], 1),
    waveOf(1, ['support'], 1, 1),
    waveOf(2, ['support'], 1, 1),
    waveOf(2, ['support', 'antiTank'], 1, 1),
    waveOf(2, ['support', 'antiTank', 'marksman'], 2, 1),
  ],
};

const HARD: Siege = {
  buildPhaseS: 150,
  waveGapS: 80,
  suppliesPerWave: 30,
  waves: [
    waveOf(1, ['support']),
    waveOf(2, ['support']),
    waveOf(2, ['support'], 1),
    waveOf(1, ['support', 'antiTank'], 1, 1),
    waveOf(2, ['support'], 1, 1),
    waveOf(2, ['support', 'medic'], 1, 1),
    waveOf(3, ['support', 'antiTank', 'marksman'], 1, 2),
    waveOf(2, ['support', 'antiTank', 'marksman'], 2, 2),
  ],
};

/** Better judgement is little use to a wave, so each has two more rifle squads. */
const ELITE: Siege = {
  ...HARD,
  waves: HARD.waves.map((wave) => ({ ...wave, squads: ['rifle', 'rifle', ...wave.squads] })),
};

/** By the difficulty of the side that attacks. */
export const SIEGES: Record<Difficulty, Siege> = {
  recruit: EASY,
  easy: EASY,
  normal: NORMAL,
  hard: HARD,
  elite: ELITE,
};

export const WAVES = {
  /** The clock leaves the last wave this long. */
  lastWaveS: 90,
  /** So many of the last waves come by every approach at once. */
  fromEverySide: 3,
  /** A wave with no armour left breaks when no more than this share of its men is fit. */
  breaksAtShare: 0.25,
  ticketsPerMan: 1,
} as const;

/** A map's approaches take turns, and the last waves come by all of them. Waves count from 0 here. */
export function scheduledApproaches({ waves }: Siege, approaches: number, wave: number): number[] {
  return wave >= waves.length - WAVES.fromEverySide ? [...Array(approaches).keys()] : [wave % approaches];
}

export const DUMP = {
  supplies: 300,
  /** An engineer this near it draws on it. */
  reachM: 140,
  buildWithinHqM: 95,
  ammunitionWithinHqM: 50,
  mostQueued: 40,
  /** Guns of all kinds count together. */
  guns: 12,
  limits: { sandbags: 20, traps: 10 } as Partial<Record<BuildKind, number>>,
  clearOfHqM: { wall: 10, platform: 12 } as Partial<Record<BuildKind, number>>,
} as const;

/** Factors on the damage that a wall run takes. */
export const WALL_DAMAGE = { explosive: 2.3, bullet: 0.1 } as const;

export const PLATFORM = { deckM: 3, climbS: 1 } as const;

export const BREACHING = {
  /** A way in is long if it is this much longer than the same way with no walls. */
  longWayM: 60,
  waitOffM: 80,
} as const;
