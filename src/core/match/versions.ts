import type { GameMap } from '../maps/game-map.ts';

/** Goes up whenever the same settings and commands would give another match. A test of recorded hashes insists. */
export const RULES_VERSION = 1;

/** Edits a parsed snapshot in place, from one version of the state's shape to the next. */
export type Migration = (state: Record<string, unknown>) => void;

/** The first takes version 1 to 2. Add one whenever a release changes the shape of `MatchState`; never edit one. */
export const MIGRATIONS: readonly Migration[] = [];

export const STATE_VERSION = MIGRATIONS.length + 1;

/** Names all that decides how a snapshot plays on. */
export function rulesStamp(map: GameMap): string {
  return `${RULES_VERSION}/${map.hash}`;
}
