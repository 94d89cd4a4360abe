export const DRIVING = {
  /** The tightest circle that wheels can hold, as a share of the hull's length. */
  turnRadiusPerLength: 0.6,
  /** Brakes are this much stronger than the engine. */
  braking: 2,
  reversePace: 0.6,
  turningPace: 0.5,
  shuntMps: 3.5,
  /** The longest leg of a three-point turn. */
  shuntM: 5,
  /** It backs up to a goal this near instead of turning round; further when told which way to face. */
  reverseM: 16,
  reverseFacingM: 70,
  /** A waypoint with another after it is passed at this distance, without slowing. */
  waypointM: 9,
  /** Stopping further than this from the goal is reported. */
  shortOfGoalM: 8,
  pushedOutMps: 3,
  /** It halts to fight inside this share of its gun's range, and for this long after. */
  haltAtRange: 0.85,
  haltS: 2,
} as const;

export const TRAFFIC = {
  lookM: 36,
  lookAheadS: 2.2,
  sideGapM: 1.2,
  followGapM: 1.5,
  parkedGapM: 1,
  /** Tracks, mirrors and stowage stand out this far from the hull. */
  overhangM: 0.6,
  /** Held up this long, it edges through whatever is in the way: a jam must never be for good. */
  patienceS: 7,
  queuePatienceS: 18,
  edgeThroughS: 3,
  edgeThroughMps: 4,
  /** A parked vehicle that made way goes back after this long, once the road is quiet. */
  asideS: 12,
} as const;

export const PARKING = { firstRowBehindM: 12, rowGapM: 16, fileGapM: 10, rotorM: 5 } as const;

export const TRANSPORT = {
  /** Of a scattered squad, only those this near to its man closest to the carrier go. */
  matesWithinM: 60,
  doorReachM: 2.5,
  /** The men give up on a carrier that is sent this far from them. */
  leftBehindM: 60,
  /** How long men count as having come by air. */
  airliftedS: 90,
} as const;

export const FLIGHT = {
  /** Neighbours in the list take different heights above the ground. */
  cruiseM: [15, 20.5],
  overObstaclesM: 5,
  climbMps: 6,
  climbMps2: 5,
  yawRadPerS2: 1.8,
  orbits: { chinook: { radiusM: 30, speedMps: 8 }, littleBird: { radiusM: 60, speedMps: 20 } },
} as const;

export const LANDING = { clearanceM: 3, searchM: 60, steepest: 0.3 } as const;
