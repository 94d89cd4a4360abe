export type Role = 'attack' | 'defend';

export type ModeRules = {
  name: string;
  summary: string;
  /** What the side in each of the map's bases does; null where both do the same. */
  roles: readonly [Role, Role] | null;
  /** By base. Null takes the map's. */
  tickets: readonly [number, number] | null;
  minutes: number | null;
  /** Nobody fires, and neither tickets nor the clock count. */
  peaceful: boolean;
};

const EVEN = { roles: null, tickets: null, minutes: null, peaceful: false } as const;
const SIDED = { roles: ['attack', 'defend'], minutes: 20, peaceful: false } as const;

export const MODE_RULES = {
  aas: { ...EVEN, name: 'Advance and Secure', summary: 'Take linked places. Holding most of them bleeds the enemy.' },
  raas: { ...EVEN, name: 'Random Advance', summary: 'Fight along a hidden chain of places, found one at a time.' },
  invasion: {
    ...SIDED,
    tickets: [650, 400],
    name: 'Invasion',
    summary: 'One side holds every place. The other must take them all.',
  },
  destruction: {
    ...SIDED,
    tickets: [600, 450],
    name: 'Destruction',
    summary: 'Find and destroy three hidden caches, or keep one safe.',
  },
  territory: { ...EVEN, name: 'Territory Control', summary: 'Push a front of hexes across the map.' },
  skirmish: { ...EVEN, name: 'Skirmish', summary: 'No objectives. Run the enemy out of tickets.' },
  hold: { ...EVEN, name: 'Hold', summary: 'Build up a base, then keep its HQ through eight waves.' },
  roam: { ...EVEN, peaceful: true, name: 'Free roam', summary: 'No combat and no clock.' },
} as const satisfies Record<string, ModeRules>;

export type ModeId = keyof typeof MODE_RULES;
export const MODE_IDS = Object.keys(MODE_RULES) as ModeId[];

/** A step that gains less than `sidewaysM` is sideways, and no chain takes two in a row. */
export const CHAIN = { sidewaysM: 60, shortest: 3, longest: 5, mostBackwardM: 60, middleM: 80 } as const;

export const INVASION = { captureTickets: 30 } as const;

export const CACHES = {
  count: 3,
  foundWithinM: 70,
  revealedAfterS: 90,
  /** Unopposed attackers this near set it alight. */
  burnWithinM: 14,
  burnHpPerManS: 2,
  mostMen: 8,
} as const;

export const TERRITORY = {
  /** From a hex's centre to a corner, on a map of 2 km or more. Smaller maps have smaller hexes. */
  hexM: 68,
  smallestHexM: 40,
  capturePace: 1.6,
  winningShare: 0.8,
  /** A hex is land if men can get this near its centre, as a share of its size. */
  landWithin: 0.6,
  /** The share of the way to the enemy's base that a side owns at the start, and with Quick start. */
  homeShare: 0.3,
  quickStartShare: 0.4,
  /** Beyond the plain bleed, a side loses this much a minute for each tenth of the land that it trails by. */
  bleedPerTenth: 5,
  /** A smaller gap than this many hexes bleeds in proportion. */
  fullBleedBehind: 3,
  fronts: 5,
} as const;
