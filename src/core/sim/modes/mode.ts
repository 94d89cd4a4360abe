import type { Zone } from '../../maps/game-map.ts';
import type { Command } from '../../protocol/commands.ts';
import type { PerTeam } from '../../protocol/settings.ts';
import type { Team } from '../../protocol/units.ts';
import type { Result } from '../../protocol/view.ts';
import type { Army } from '../army.ts';
import type { LiveView } from '../live-view.ts';

/** What sets one mode apart from another. Nothing outside this folder asks which mode is on. */
export type Mode = {
  /** Fields an army, in place of the usual muster. */
  deploy?(army: Army): void;
  /** Hears of each command that has been accepted, just before it takes effect. */
  ordered?(army: Army, command: Command): void;
  /** Where a force begins under Quick start. It may hand the side those places. */
  quickStart?(army: Army): readonly Zone[];
  /** Once in five ticks, after everyone has moved. */
  step?(): void;
  /** Every tick, before that. */
  tick?(): void;
  /** After every step and on load: writes a side's objective and places from the world, and changes nothing else. */
  show(army: Army, view: LiveView): void;
  /** Whether what it shows may change between two steps, so that it must be shown after every tick. */
  isLive?: boolean;
  /** Tickets a minute that an army is losing. */
  bleedPerMinute?(army: Army): number;
  /** An ending of the mode's own. Tickets and the clock end every mode but a peaceful one. */
  judge?(): Result | null;
  /** Who wins at the clock, where that is not the side with more tickets. */
  winnerAtClock?: Team;
};

/** Runs at the start and on every load. A mode keeps its state in `world.objective`, and all else is derived. */
export type ModeMaker = (armies: PerTeam<Army>) => Mode;

export function stateOf<State>([{ world }]: PerTeam<Army>, create: () => State): State {
  return (world.objective ??= create()) as State;
}

/** The armies in the order of the map's bases: in a mode with sides, the attacker and then the defender. */
export function byBase(armies: PerTeam<Army>): PerTeam<Army> {
  return armies[0].world.settings.swap ? [armies[1], armies[0]] : armies;
}
