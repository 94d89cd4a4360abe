// The rhythm of a commander who is not in the match: a language model, or a program of one's own.

export const JOURNAL = {
  /** What the side sees is summed up over spells of this length, and so many are kept. */
  spellS: 10,
  spells: 12,
  events: 6,
  plans: 3,
  turnedS: 300,
  turned: 8,
  /** An attack that has come no nearer than this to its place, after so long, has made no progress. */
  progressM: 30,
  progressS: 15,
} as const;

export const STYLE_READ = {
  everyS: 60,
  windowS: 80,
  /** A model's reading stands this long before the local estimate takes over again. */
  standsS: 90,
  /** Until then the sides are still racing for free places, whatever their style. */
  openingS: 240,
} as const;

export const PLAN_WATCH = { everyS: 8, badVerdicts: 2, earlyCallGapS: 60 } as const;
