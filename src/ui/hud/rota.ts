import type { Controls } from '../../input/controls.ts';
import type { Panel } from './panel.ts';

/** How often a panel is brought up to date: while the match runs, and while the camera or the pointer moves. */
export const CADENCES = {
  field: { runningMs: 250, movingMs: 100 },
  pointers: { runningMs: 500, movingMs: 100 },
  news: { runningMs: 250, movingMs: Infinity },
  words: { runningMs: 500, movingMs: Infinity },
} as const;

/** For what changes with no word to the HUD, such as a commander's name. */
const IDLE_MS = 2000;

type Cadence = (typeof CADENCES)[keyof typeof CADENCES];
type Duty = { panel: Panel; runningMs: number; movingMs: number; atMs: number; tick: number; moves: number };

/** Says which panel's turn it is. What the player does is answered by all at once; otherwise a frame pays for one. */
export class Rota {
  private readonly controls: Controls;
  private readonly duties: Duty[] = [];
  private revision = -1;
  private rate = NaN;
  private hover: unknown = null;
  private hoverMoves = 0;

  constructor(controls: Controls) {
    this.controls = controls;
  }

  add({ runningMs, movingMs }: Cadence, ...panels: Panel[]): void {
    const waits = { runningMs, movingMs: Math.min(movingMs, IDLE_MS) };
    for (const panel of panels) this.duties.push({ panel, ...waits, atMs: 0, tick: -1, moves: -1 });
  }

  /** Call every frame. */
  update(nowMs: number): void {
    const { duties, controls } = this;
    const { view, revision, hover } = controls;
    const rate = view.result ? 0 : controls.pace.rate;
    const isAnswer = revision !== this.revision || rate !== this.rate;
    if (hover !== this.hover) this.hoverMoves++;
    this.revision = revision;
    this.rate = rate;
    this.hover = hover;

    const moves = controls.rig.moves + this.hoverMoves;
    let paidFor = 0;
    for (let turn = 0; turn < duties.length; turn++) {
      const duty = duties[turn];
      const waitMs = Math.min(
        duty.tick === view.tick ? IDLE_MS : duty.runningMs,
        duty.moves === moves ? IDLE_MS : duty.movingMs,
      );
      const lateMs = nowMs - duty.atMs - waitMs;
      // On a slow device, one a frame would leave the rest far behind.
      if (!isAnswer && lateMs < (paidFor > 0 ? waitMs / 2 : 0)) continue;

      duty.atMs = nowMs;
      duty.tick = view.tick;
      duty.moves = moves;
      duty.panel.update(view);
      paidFor++;
    }
  }
}
