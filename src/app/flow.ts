import { Match } from '../core/match/match.ts';
import { SETTING_LIMITS, type GameParameters } from '../core/protocol/parameters.ts';
import { openDebrief, type DebriefAction } from '../ui/debrief.ts';
import { button } from '../ui/kit/dom.ts';
import type { Play, Source } from './play.ts';
import type { Session } from './session.ts';

/** A match being played now: by the player as team 0, or by the CPU on both sides. */
export function liveSource(match: Match, { fog }: GameParameters): Source {
  const isCommanded = !match.settings.cpu[0];
  return { match, watch: isCommanded || fog ? 0 : 'all', isCommanded };
}

/** What follows a match: its debrief, and the ways on from there. */
export class Flow {
  private readonly session: Session;
  private readonly parameters: GameParameters;

  constructor(session: Session, parameters: GameParameters) {
    this.session = session;
    this.parameters = parameters;
    session.ended.on((play) => this.conclude(play));
    session.started.on((play) => play.match.result && this.conclude(play));
  }

  /** The same forces and rules, with a new seed. */
  playAgain({ match }: Play): void {
    const seed = (match.settings.seed + 1) % (SETTING_LIMITS.seed + 1);
    this.session.start(liveSource(new Match({ ...match.settings, seed }), this.parameters));
  }

  private actionsAfter(play: Play): DebriefAction[] {
    return [{ label: 'Play again', run: () => this.playAgain(play) }];
  }

  private conclude(play: Play): void {
    const { hud, match, team, signal } = play;
    if (!hud.isShown) return;

    const open = (): void => {
      const sheet = openDebrief({
        view: play.view,
        stats: match.summary().teams,
        team,
        actions: this.actionsAfter(play),
      });
      signal.addEventListener('abort', () => sheet.close());
    };
    hud.slots.right.append(button('primary solid', open, 'Debrief'));
    play.controls.release();
    open();
  }
}
