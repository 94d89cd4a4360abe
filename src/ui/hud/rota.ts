import type { Controls } from '../../input/controls.ts';
import type { Panel } from './panel.ts';

/** Any change to the page costs the browser a layout and a paint, so panels change together, on a beat. */
const BEAT_MS = 1000 / 6;

/** Beats between a panel's updates: while the match runs, and while the camera or the pointer moves. */
export const CADENCES = {
  field: { running: 3, moving: 1 },
  words: { running: 3, moving: 12 },
} as const;

/** For what changes with no word to the HUD, such as a commander's name. */
const IDLE_BEATS = 12;

type Cadence = (typeof CADENCES)[keyof typeof CADENCES];
type Duty = { panel: Panel; cadence: Cadence; tick: number; moves: number };

/** Says when each panel is brought up to date. What the player does is answered by all of them at once. */
export class Rota {
  private readonly controls: Controls;
  private readonly duties: Duty[] = [];
  private beat = 0;
  private revision = -1;
  private rate = NaN;
  private hover: unknown = null;
  private hoverMoves = 0;

  constructor(controls: Controls) {
    this.controls = controls;
  }

  add(cadence: Cadence, ...panels: Panel[]): void {
    for (const panel of panels) this.duties.push({ panel, cadence, tick: -1, moves: -1 });
  }

  /** Call every frame. */
  update(nowMs: number): void {
    const { duties, controls, beat: lastBeat } = this;
    const { view, revision, hover } = controls;
    const rate = view.result ? 0 : controls.pace.rate;
    const isAnswer = revision !== this.revision || rate !== this.rate;
    const beat = Math.floor(nowMs / BEAT_MS);
    if (!isAnswer && beat === lastBeat) return;

    if (hover !== this.hover) this.hoverMoves++;
    this.beat = beat;
    this.revision = revision;
    this.rate = rate;
    this.hover = hover;

    const moves = controls.rig.moves + this.hoverMoves;
    for (let index = 0; index < duties.length; index++) {
      const duty = duties[index];
      const { running, moving } = duty.cadence;
      const every = Math.min(
        duty.tick === view.tick ? IDLE_BEATS : running,
        duty.moves === moves ? IDLE_BEATS : moving,
      );
      if (!isAnswer && beat - (beat % every) <= lastBeat) continue;
      duty.tick = view.tick;
      duty.moves = moves;
      duty.panel.update(view);
    }
  }
}
