export const CRAFT = {
  count: 3,
  /** Room in a craft, and what each load takes of it. */
  room: 16,
  takes: { man: 1, vehicle: 8, tank: 16 },
  /** The first wave waits longer, so that there is time to choose a beach and load the amphibians. */
  firstWaveS: 25,
  gatherS: 10,
  /** Between one craft leaving the dock and the next. */
  leaveGapS: 3,
  dockGapM: 7.5,
  lineGapM: 18,
  /** They form their line this far off the shore. */
  lineOffM: 80,
  /** The bow grounds in this much water. */
  bowDraughtM: 0.35,
  deckY: 0.6,
  rampS: 1.5,
  rollOffMps: 5,
  asternMps: 6,
} as const;

export const AFLOAT = {
  /** A swimming hull rides this deep. */
  draughtM: 1.2,
  /** How far inland of the waterline a beach's troops gather, and how far round that spot it reaches. */
  beachHeadM: 26,
  beachRadiusM: 30,
} as const;

export const LANDING_PLANS = {
  /** A metre of sea lane counts as this much of a march. */
  laneWorth: 0.25,
  /** A beach is known to be defended by this much strength this near it, and stays so for this long. */
  defendedBy: 6,
  defendedWithinM: 90,
  defendedForS: 75,
  /** Defenders meet a landing this far behind the beach's head, while it is this near. */
  meetBehindM: 18,
  meetWithinM: 130,
  /** They call for support only with this share of the tickets that would last to the clock. */
  ticketMargin: 1,
} as const;

/** What the defenders have dug at the place behind each beach. */
export const GARRISON = { positionsPerBeach: 2 } as const;
