import type { Difficulty } from '../rules/forces.ts';
import type { HexGrid } from './hexes.ts';
import type { PerTeam } from './settings.ts';
import type { Team } from './units.ts';

/** Who holds a piece of ground. `bar` runs from 1, wholly team 0's, to -1; `taker` is moving it now. */
export type Holding = { owner: Team | null; bar: number; taker: Team | null };

export type CacheState = 'waiting' | 'hidden' | 'found' | 'destroyed';

/** A null hex is water or cliff. */
export type Territory = {
  kind: 'territory';
  grid: HexGrid;
  hexes: readonly (Readonly<Holding> | null)[];
  held: PerTeam<number>;
  land: number;
};

/** `from` lists the map's approaches that the latest wave took, or that the next is expected by. */
export type Waves = {
  kind: 'waves';
  attacker: Team;
  difficulty: Difficulty;
  launched: number;
  held: number;
  from: readonly number[];
  next: { tick: number; from: readonly number[] } | null;
};

/** How a side stands in its mode, beyond tickets and places: what its objective bar shows. */
export type Objective =
  | { kind: 'majority' }
  /** Indices of places from this side's end; null for one that it has not yet found. */
  | { kind: 'chain'; places: (number | null)[] }
  | { kind: 'invasion'; attacker: Team }
  /** `place` is where the live cache is, if this side knows. */
  | { kind: 'caches'; attacker: Team; caches: CacheState[]; place: number | null; health: number; revealTick: number }
  | Territory
  | Waves
  | { kind: 'tickets' };

/** The side that loses if the clock runs out, where the mode has one. */
export function attackerIn(objective: Objective): Team | null {
  return 'attacker' in objective ? objective.attacker : null;
}
