// The habits of the CPU. Strength is counted in men.

export const THINKING = {
  /** Each unit is looked at, and the enemy surveyed, this often. */
  beatTicks: 10,
  /** A plan from outside holds this long before the side's own planner takes over again. */
  givenPlanS: 90,
  longestWaitS: 120,
  /** An order that came to nothing is not given again sooner. */
  retryS: 8,
  keepsGoalS: 14,
  radioGapS: 15,
} as const;

export const WORTH = {
  soldier: 1,
  truck: 0.5,
  supplyTruck: 0.5,
  humvee: 3,
  apc: 4,
  amphib: 4,
  amphibSupply: 0.5,
  craft: 0.5,
  tank: 6,
  chinook: 2,
  littleBird: 2,
  heavyGun: 3,
  missilePost: 1,
  cache: 0,
  mines: 0,
  drone: 0,
  jet: 0,
  wall: 0,
  platform: 1,
  dump: 0,
  rubble: 0,
  mortarPit: 1,
  sandbags: 1,
  fob: 2,
  traps: 0,
  rally: 0.5,
} as const;

export const NERVE_WORTH = { steady: 1, shaken: 0.85, pinned: 0.4, broken: 0 } as const;

export const INTEL = {
  groupM: 25,
  oldSightingWorth: 0.3,
  /** Units this near a place's edge count as being at it. */
  atPlaceM: 80,
  unseenAfterS: 30,
  unseenGarrison: 4,
  /** By now a garrison that was once seen has given way to the assumed one. */
  forgottenAfterS: 150,
  armourTrailS: 120,
  /** The enemy this near a place, and nearer to it than to any other, presses on it. Out of sight, that fades. */
  pressureM: 330,
  pressureKeptPerS: 0.99,
} as const;

/** How far a route keeps from each kind of enemy. Men count from `fewestMen` up. */
export const DANGER_M = { soldier: 110, heavyGun: 150, humvee: 150, apc: 190, missilePost: 220, tank: 240 } as const;
export const DETOUR = { fewestMen: 3, longestFactor: 2.5, everyS: 5, reachedM: 30 } as const;

/** `formUpOdds` are those that an assault waits for, while more squads are on their way. */
export const POSTURE = {
  cautious: { distances: 1.3, hideS: 45, formUpOdds: 2.5 },
  balanced: { distances: 1, hideS: 25, formUpOdds: 1.8 },
  aggressive: { distances: 0.6, hideS: 12, formUpOdds: 0 },
} as const;

/** How spare squads are split among one, two or three held places. */
export const HOLD_SHARES = [[1], [0.7, 0.3], [0.6, 0.25, 0.15]] as const;

export const ASSAULT = {
  standoffM: 35,
  thicketM: 12,
  giveGroundM: 22,
  plainOdds: 1.5,
  engageM: 70,
  formUpM: 150,
  formUpDepthM: 45,
  comingM: 480,
  /** It waits only if it would grow by this much. */
  worthWaitingShare: 0.3,
  longestFormUpS: 150,
  sweepS: 12,
  longestPinnedS: 15,
} as const;

export const HOLDING = {
  screenM: 50,
  reserveM: 45,
  postsM: 70,
  coverM: 14,
  mostInCover: 12,
  guardFobM: 200,
  atFobM: 60,
  /** A squad goes back to holding its fire when it knows of no enemy this near. */
  calmM: 70,
} as const;

export const ARMOUR = {
  standoffM: { apc: 70, amphib: 70, tank: 90 },
  brakingM: 8,
  reverseInsideM: 50,
  launcherM: 90,
  reverseM: 35,
  repairBelow: 0.35,
  repairedAt: 0.85,
  /** Engineers stop for a damaged vehicle this near. */
  meetM: 70,
} as const;

export const HIDING = { searchM: 45, boldS: 60, coveredWithinM: 120 } as const;
export const HUNTING = { drawnFromM: 300, nearSquadM: 200, closeToM: 80, escortM: 60, mostEscort: 4.5 } as const;
export const ANTI_AIR = { overSquadM: 150, overPlaceM: 180, drawnFromM: 300, closeToM: 75 } as const;
export const RALLYING = { areaM: 250, staleM: 320, menClearM: 75, armourClearM: 130, overrunM: 70 } as const;
export const RESCUE = { withinM: 80, enemyClearM: 60, longestS: 50 } as const;

export const ENGINEERING = {
  minesAheadM: 35,
  fobBehindM: 30,
  positionsPerPlace: 3,
  lullM: 110,
  trapArmourM: 200,
  /** A choke this near the side's own way forward stays open. */
  wayClearM: 25,
  clearNearObjectiveM: 250,
  sitesPerTick: 3,
  /** After this many, a place is taken to have no room, until the search is made again. */
  mostSites: 48,
  searchAgainS: 10,
  longestJobS: 300,
} as const;

export const TRUCKS = { armourM: 120, menM: 60, parkedMenM: 40, frontShiftM: 250, lowAmmunition: 0.2 } as const;

export const LIFTS = {
  shortestM: 280,
  /** How far each carrier goes out of its way for a squad. */
  fetchM: { apc: 70, amphib: 70, truck: 260, chinook: 900 },
  dropShortM: { apc: 120, amphib: 120, truck: 120, chinook: 70 },
  /** The time that loading and unloading cost, which a lift must save. */
  handlingS: 18,
  shareM: 90,
  morePassengersS: 15,
  longestPhaseS: 60,
  parkShortM: 130,
} as const;

export const HUMVEE = { standoffM: 120, backOffM: 95, parkShortM: 110, huntM: 260 } as const;

export const HELICOPTERS = {
  supportM: 40,
  sortieM: 80,
  launchersM: 150,
  mostLaunchers: 1,
  homeBelow: { chinook: 0.7, littleBird: 0.5 },
  parkedClearM: 100,
} as const;

export const PLANNING = {
  /** How well a defender thinks that it is doing, and how badly an attacker, whatever the tickets say. */
  clockProspect: 0.25,
  fewestAttackShare: 0.2,
  boldnessPerShare: 1.5,
  trendS: 180,
  /** The attack under way is preferred by this share at first, and by nothing after so many seconds a kilometre. */
  commitmentBonus: 0.5,
  commitmentSPerKm: 60,
  /** A squad is preferred by this share for the place that it is bound for; a posture or a work, by this factor. */
  loyaltyBonus: 0.4,
  habit: 1.25,

  /** Seconds added to a journey: for any change of place, for leaving a fight, and for an enemy place on the way. */
  changeOfPlanS: 50,
  disengageS: 40,
  barredS: 60,
  /** So many more just after a change of place, fading to none, or a close call would turn a squad at every review. */
  newOrdersS: 200,
  ordersNewForS: 60,
  recoveryS: 30,
  halfWorthAfterS: 170,

  /** What these count for in a fight, against 1 for a fit man at the place. */
  defenderBonus: 1.3,
  fallenCount: 0.6,
  nearbyCounts: 0.5,
  nextDoorCounts: 0.4,
  armourCountsAgain: 1,
  /** Armour shuns a place where the enemy's is this many times as strong. */
  outgunnedAt: 1.6,
  /** The opposition assumed at a place that looks empty, and the share of the enemy that rushes the middle. */
  emptyPlace: 2,
  rushShare: 0.4,
  /** With this share of the enemy in view at other places, few can be left for this one. */
  mostOfAForce: 0.6,
  /** An own place with no enemy about may be raided. With `alarmAt` about, an attack is taken as certain. */
  raidChance: 0.2,
  raidStrength: 4,
  alarmAt: 6,

  /** Factors on the worth of a place. */
  fobWorth: 1.4,
  turningWorth: 1.5,
  neutralWorth: 2,
  againstClock: 2,
  withClock: 0.6,
  whenWinning: 1,
  whenShort: 1.6,

  /** A side that is bleeding toward defeat, by these shares of its tickets, strips its quiet places to attack. */
  worriedAt: 0.15,
  desperateAt: 0.35,
  whenDesperate: 3,
  quietWhenDesperate: 0.05,

  /** The score at which a squad is detailed to a special job. */
  detailAbove: 0.5,
  fobFromSpawnM: 150,
  mostBuilders: 3,
} as const;

/** `odds` is a factor on the enemy's strength at a place to attack; the others are factors on scores. */
export const PERSONA_WEIGHTS = {
  balanced: { odds: 1.15, attack: 1, defence: 1 },
  aggressive: { odds: 0.9, attack: 1.3, defence: 0.7 },
  patient: { odds: 1.4, attack: 0.8, defence: 1.3 },
} as const;
