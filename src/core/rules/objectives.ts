export const CAPTURE = {
  /** Points from neutral to held. */
  bar: 100,
  pointsPerUnitS: 1.2,
  mostUnits: 8,
  lostTickets: 20,
  airliftedS: 90,
  airliftedWorth: 2,
} as const;

/** A majority costs the enemy a ticket this often, and that much again for each place beyond it. */
export const BLEED = { ticketEveryS: 5 } as const;
