export type SupportRules = {
  name: string;
  tickets: number;
  /** Also the wait from the start of a match. */
  cooldownS: number;
  /** From the call until it takes effect, and how long that lasts. */
  arrivesS: number;
  lastsS: number;
  /** From the call until the enemy knows where it will fall; null if he is never told. */
  warnsS: number | null;
  radiusM: number;
  /** How far it runs along its heading. */
  lengthM: number;
  rounds: number;
};

export const SUPPORT = {
  artillery: {
    name: 'Artillery',
    tickets: 4,
    cooldownS: 180,
    arrivesS: 15,
    lastsS: 10,
    warnsS: 5,
    radiusM: 22,
    lengthM: 0,
    rounds: 12,
  },
  airStrike: {
    name: 'Air strike',
    tickets: 6,
    cooldownS: 240,
    arrivesS: 8,
    lastsS: 1.5,
    warnsS: 4,
    radiusM: 9,
    lengthM: 75,
    rounds: 6,
  },
  drone: {
    name: 'Recon drone',
    tickets: 2,
    cooldownS: 120,
    arrivesS: 6,
    lastsS: 60,
    warnsS: null,
    radiusM: 45,
    lengthM: 0,
    rounds: 0,
  },
  smoke: {
    name: 'Smoke',
    tickets: 1,
    cooldownS: 60,
    arrivesS: 3,
    lastsS: 40,
    warnsS: 3,
    radiusM: 18,
    lengthM: 0,
    rounds: 0,
  },
} as const satisfies Record<string, SupportRules>;

export type SupportKind = keyof typeof SUPPORT;
export const SUPPORT_KINDS = Object.keys(SUPPORT) as SupportKind[];

export const MISSIONS = {
  enemyBaseClearM: 140,
  shellFlightS: 1,
  shellFromM: 160,
  bombFallS: 0.8,
  jetHeightM: 26,
  jetRunInS: 3,
  droneHeightM: 24,
  droneMps: 14,
  /** Men this close see each other through any smoke. */
  smokeSeenM: 8,
} as const;

export const MINES = {
  radiusM: 7,
  charges: 3,
  /** The chance in each half second that someone moving in the field sets one off. */
  vehicleTrips: 0.7,
  manTrips: 0.08,
  engineerSpotsM: 25,
} as const;

export const RECOVERY = { supplies: 30, workS: 15, reachM: 25, health: 0.5, ticketsBack: 0.5 } as const;

/** When the CPU thinks a call worth its price, in the strength that it knows to be under it. */
export const CALLING = {
  artilleryOn: 6,
  airStrikeOn: 7,
  droneForSquads: 2,
  smokeForPinned: 2,
  smokeOnGarrison: 3,
  spareTickets: 60,
  reachM: 130,
  /** Men are warned and get away, so they count for less than they would in a fight. */
  menCount: 0.7,
  droneWithinM: 320,
  droneShortM: 140,
  smokeShortM: 14,
  mostMines: 2,
} as const;

/** Works that are worth more under a strike than in a fight. */
export const STRUCK_WORTH = { fob: 6, mortarPit: 4, missilePost: 2 } as const;
