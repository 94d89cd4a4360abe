/** The player's CO. */
export const CO = {
  /** A squad in the player's hand goes back to the CO after standing idle so long. */
  handIdleS: 90,
  /** The CO offers to take back a unit that has stood idle so long. */
  offerAfterS: 20,
  /** A squad under orders is stuck when it gains less than this in so long, short of its place. */
  stuckM: 15,
  stuckS: 45,
  /** So far outside a ring still counts as at that place or base. */
  atPlaceM: 60,
  /** A quiet unit that had to open fire holds it again after so long with no shooting. */
  quietAgainS: 15,
  /** The least time between two remarks on what squads are doing instead of their orders. */
  remarkGapS: 12,
  attackShare: { press: 0.9, take: 0.75 },
  /** Below this mean morale it suggests pulling back. */
  shakyMorale: 0.55,
  suggestions: 3,
  offers: 2,
} as const;

/** What an intent does to the morale of every squad of the side, as factors. */
export const RESOLVE = {
  usual: { drain: 1, recovery: 1 },
  pressing: { drain: 1.15, recovery: 1 },
  careful: { drain: 0.85, recovery: 1.25 },
} as const;

export type Resolve = keyof typeof RESOLVE;
