export const CAPTURE = {
  /** Points from neutral to held. */
  bar: 100,
  pointsPerUnitS: 1.2,
  mostUnits: 8,
  lostTickets: 20,
  airliftedS: 90,
  airliftedWorth: 2,
} as const;

/** Tickets lost on top of the map's own bleed, for each place that the enemy holds beyond a bare majority. */
export const BLEED = { eachFurtherPlacePerMinute: 6 } as const;
