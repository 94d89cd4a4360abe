// How well a commander reads a battle. None of it touches what his men can do, or what he may know.

import { DIFFICULTIES, type Difficulty } from './forces.ts';

export type Judgement = {
  /** A factor on the strength that he thinks an attack needs. */
  odds: number;
  /** Factors on the worth of an attack: always, and again while he lacks the majority. */
  attack: number;
  whenShort: number;
  /** What is struck off a guessed garrison once most of the enemy has been seen elsewhere. */
  counting: number;
  /** A factor on the worth of an enemy place with a FOB, which costs its owner tickets too. */
  enemyFob: number;
  /** The score that a work must beat, or the engineers join the fight. A FOB scores 1. */
  worthBuilding: number;
  /** Factors on the odds that an assault forms up for, and on time in hiding. */
  formUp: number;
  hiding: number;
  /** A factor on the distance that his infantry shoot from. A little more puts them beyond grenades. */
  standoff: number;
  /** He lays smoke before any assault on a garrison, and not only once his men are pinned. */
  screensAssaults: boolean;
  /** When holding on would lose him the match, he stakes everything on an attack. */
  stakesAll: boolean;
};

const SOUND: Judgement = {
  odds: 1,
  attack: 1,
  whenShort: 1,
  counting: 0.5,
  enemyFob: 1,
  worthBuilding: 0.1,
  formUp: 1,
  hiding: 1,
  standoff: 1,
  screensAssaults: false,
  stakesAll: true,
};

export const JUDGEMENTS = {
  timid: { ...SOUND, odds: 1.7, attack: 0.5, counting: 0, stakesAll: false },
  wary: { ...SOUND, odds: 1.2, attack: 0.9, counting: 0, stakesAll: false },
  sound: SOUND,
  keen: { ...SOUND, odds: 0.9 },
  expert: {
    odds: 0.6,
    attack: 2.8,
    whenShort: 2.5,
    counting: 0.7,
    enemyFob: 1.7,
    worthBuilding: 0.7,
    formUp: 0,
    hiding: 0.15,
    standoff: 1.3,
    screensAssaults: true,
    stakesAll: true,
  },
} as const satisfies Record<string, Judgement>;

export function judgementOf({ difficulty }: { difficulty: Difficulty }): Judgement {
  return JUDGEMENTS[DIFFICULTIES[difficulty].judgement];
}
