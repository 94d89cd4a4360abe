export const CAPTURE = {
  /** Points from neutral to held. */
  bar: 100,
  pointsPerUnitS: 1.2,
  mostUnits: 8,
  lostTickets: 20,
  airliftedS: 90,
  airliftedWorth: 2,
} as const;

/** Tickets that the side without the majority of places loses. */
export const BLEED = { majorityPerMinute: 13, eachFurtherPlacePerMinute: 8 } as const;
