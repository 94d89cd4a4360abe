export const SOLDIER = {
  speedMps: 4.6,
  turnRadPerS: 9,
  crawlPace: 0.3,
  patchedPace: 0.85,
  radiusM: 0.6,
  /** For every stance: men rise to look and shoot, so a dip in the ground cannot make them flicker out of sight. */
  eyeM: 1.5,
} as const;

export const FORMATION = {
  /** Places in the wedge by rank, from the leader at its point. */
  wedge: [
    { behindM: 0, rightM: 0 },
    { behindM: 1.33, rightM: -2 },
    { behindM: 1.33, rightM: 2 },
    { behindM: 2.66, rightM: 4 },
  ],
  fileGapM: 2,
  squadGapM: 9,
  coverStepM: 6,
  /** A plain move stops only for an enemy this close. */
  plainMoveHaltM: 18,
  ambushM: 20,
} as const;

export const WOUNDS = {
  bleedOutS: 150,
  firstAidS: 20,
  medicS: 5,
  reachM: 1.5,
  mateWalksM: 15,
  medicWalksM: 25,
  medicWalksCalmM: 70,
  enemyClearM: 30,
  maxSuppression: 0.45,
} as const;

export const SUPPRESSION = {
  bulletReachM: 4,
  blastReachM: 9,
  inPosition: 0.5,
  /** What is left after one tick: a time constant of 2.5 s. */
  keptPerTick: 0.961,
  proneWhenStill: 0.35,
  proneAlways: 0.6,
  slowsFire: 0.7,
  slowedPause: 1.5,
} as const;

/** A squad enters each step below its first figure, and leaves it at the second. */
export const NERVE = {
  steady: { enteredBelow: 2, leftAt: 2, hit: 1, pause: 1 },
  shaken: { enteredBelow: 0.6, leftAt: 0.7, hit: 0.85, pause: 1.2 },
  pinned: { enteredBelow: 0.35, leftAt: 0.45, hit: 0.7, pause: 1.4 },
  broken: { enteredBelow: 0.15, leftAt: 0.3, hit: 0.6, pause: 1.4 },
} as const;

export type Nerve = keyof typeof NERVE;

export const MORALE = {
  killed: 0.15,
  wounded: 0.1,
  bledOut: 0.03,
  neighbourCasualty: 0.03,
  neighbourM: 30,
  underFirePerS: 0.03,
  armourPerS: 0.02,
  armourM: 80,
  drainAtHalfStrength: 1.5,
  drainInPosition: 0.5,
  drainAtHome: 0.7,
  calmSuppression: 0.2,
  calmAfterS: 4,
  recoveryPerS: 0.012,
  brokenRecoveryPerS: 0.02,
  recoveryAtHome: 2,
  recoveryNearFriends: 1.5,
  recoveryAlone: 0.6,
  friendsM: 25,
  homeBaseM: 60,
  homeFobM: 40,
  /** The most morale that a squad can have with one man fit; it rises to 1 at full strength. */
  lowestCeiling: 0.72,
  brokenFireM: 15,
  routCoverM: 60,
  routHomeM: 250,
} as const;

export const RESPAWN = { waitS: 45, waveS: 12, tickets: 2, enemyClearM: 30 } as const;

export const SIGHT = {
  soldierM: 120,
  flyingM: 250,
  workM: 100,
  thicketM: 15,
  firingSeenS: 5,
  ghostS: 30,
  fogCellM: 8,
} as const;

/** How long the dead and the wrecked lie on the field. */
export const REMAINS = { corpseS: 25, wreckS: 150 } as const;
