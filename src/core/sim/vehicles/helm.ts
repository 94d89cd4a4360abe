/** A driver's or pilot's own notes. */
export type Helm = { waitedTicks: number };
