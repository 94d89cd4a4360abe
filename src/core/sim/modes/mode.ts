import type { Command } from '../../protocol/commands.ts';
import type { PerTeam } from '../../protocol/settings.ts';
import type { Result } from '../../protocol/view.ts';
import type { Army } from '../army.ts';
import type { World } from '../world.ts';

/** What sets one mode apart from another. Nothing outside this folder asks which mode is on. */
export type Mode = {
  /** Nobody fires, and neither tickets nor the clock count. */
  peaceful?: boolean;
  /** Fields an army, in place of the usual muster. */
  deploy?(army: Army): void;
  /** Hears of each command that has been accepted, just before it takes effect. */
  ordered?(army: Army, command: Command): void;
  /** Whether an army may move the bar of a place that it does not hold. */
  canCapture(army: Army, place: number): boolean;
  /** Tickets a minute that an army is losing. */
  bleedPerMinute(army: Army): number;
  /** An ending of the mode's own. Tickets and the clock end every mode but a peaceful one. */
  judge(world: World): Result | null;
  /** Runs every tick, after places have changed hands. */
  step?(armies: PerTeam<Army>): void;
};
