import { InputError } from '../core/base/input-error.ts';
import type { ReplayPlayer } from '../core/match/replay-player.ts';
import { encodeReplay } from '../core/match/replay.ts';
import type { DebriefAction } from '../ui/debrief.ts';
import { ReplayBar, type Watched } from '../ui/menus/replay-bar.ts';
import type { Play } from './play.ts';
import type { Session } from './session.ts';

/** Shows a replay. A seek or another side's fog puts the match on the page afresh, under the same camera. */
export class ReplayViewer {
  private play!: Play;
  private readonly session: Session;
  private readonly player: ReplayPlayer;
  private readonly bar: ReplayBar;
  private readonly afterResult: DebriefAction[];
  private side: Watched = 'all';
  private told: string | null = null;

  constructor(session: Session, player: ReplayPlayer, leave: () => void) {
    this.session = session;
    this.player = player;
    this.bar = new ReplayBar({
      startTick: player.startTick,
      endTick: player.endTick,
      seek: (tick) => this.seek(tick),
      watch: (side) => {
        this.side = side;
        this.show();
      },
      leave,
    });
    this.afterResult = [
      { label: 'Watch again', run: () => this.seek(0) },
      { label: 'Leave', run: leave },
    ];
  }

  open(): void {
    this.show(false);
  }

  private seek(tick: number): void {
    this.guarded(() => this.player.seek(tick));
    this.show();
  }

  private show(keepView = true): void {
    const { session, player, bar, afterResult } = this;
    const focused = bar.element.querySelector<HTMLElement>(':focus-visible');
    const save = (): Uint8Array<ArrayBuffer> => encodeReplay(player.replay);
    const source = {
      match: player.match,
      watch: this.side,
      isCommanded: false,
      step: () => this.step(),
      save,
      afterResult,
    };

    this.play = session.start(source, { keepView });
    this.play.hud.slots.bottom.append(bar.element);
    focused?.focus();
    this.report();
  }

  private step(): void {
    const { player, play, session } = this;
    this.guarded(() => player.step());
    this.report();
    // The player has jumped to a snapshot. The page follows once it is out of this tick.
    if (player.match !== play.match) queueMicrotask(() => session.play === play && this.show());
  }

  private report(): void {
    const { tick, notice } = this.player;
    this.bar.show(tick, this.side);
    if (notice && notice !== this.told) this.play.hud.toasts.show(notice, { tone: 'alarm' });
    this.told = notice;
  }

  /** A damaged stretch stops the replay, not the game. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      this.session.pace.paused = true;
      queueMicrotask(() => this.play.hud.toasts.show(fault.message, { tone: 'refusal' }));
    }
  }
}
