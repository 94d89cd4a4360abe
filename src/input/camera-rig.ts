import type { Point } from '../core/base/math.ts';
import { findUnit } from '../core/protocol/queries.ts';
import { NOBODY, type Id, type Unit } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import type { FrameTime } from '../scene/frame-time.ts';
import { DEFAULT_VIEW } from '../scene/projection.ts';
import { Watch } from '../scene/watch.ts';
import type { Camera } from '../scene/camera.ts';
import type { ActionId } from './actions.ts';
import { bodyOf } from './units.ts';

const PAN_CSS_PER_S = 900;
const TURN_PER_S = 1.8;
const TILT_PER_S = 0.9;
/** Doublings of the zoom. */
const ZOOM_PER_S = 2.2;
/** A pointer on its way out of the window crosses the edge sooner than this. */
const EDGE_DWELL_S = 0.12;
const NUDGE_S = 0.25;
const FLING = { fadePerS: 4, slowestCssPerS: 60, fastestCssPerS: 5000 } as const;

const HELD_ACTIONS = new Set<ActionId>([
  'panUp',
  'panDown',
  'panLeft',
  'panRight',
  'turnLeft',
  'turnRight',
  'tiltUp',
  'tiltDown',
  'zoomIn',
  'zoomOut',
]);

/** Whether an action goes on for as long as its key or button is down. */
export function isHeld(action: ActionId): boolean {
  return HELD_ACTIONS.has(action);
}

function axis(held: ReadonlySet<ActionId>, from: ActionId, to: ActionId): number {
  return Number(held.has(to)) - Number(held.has(from));
}

/** Moves the camera for held keys and buttons and for the screen's edge, by time, and keeps it on a followed unit. */
export class CameraRig {
  readonly held = new Set<ActionId>();
  /** Which edges the pointer rests at: -1, 0 or 1 on each axis. */
  readonly edge = { x: 0, y: 0 };
  /** The squad or vehicle being followed. */
  followed: Id = NOBODY;
  /** Rises in each frame that finds the view changed, by whatever means. */
  moves = 0;

  private readonly camera: Camera;
  private readonly watch = new Watch();
  private edgeS = 0;
  private outlook = NaN;
  /** CSS pixels a second, right and down. */
  private glide: { x: number; y: number } | null = null;

  constructor(camera: Camera) {
    this.camera = camera;
  }

  goTo({ x, z }: Point): void {
    this.followed = NOBODY;
    this.glide = null;
    this.camera.jumpTo(x, z);
  }

  /** Lets the view glide on from a drag. */
  fling(rightCssPerS: number, downCssPerS: number): void {
    const speed = Math.hypot(rightCssPerS, downCssPerS);
    const share = Math.min(1, FLING.fastestCssPerS / speed);
    this.glide = speed < FLING.slowestCssPerS ? null : { x: rightCssPerS * share, y: downCssPerS * share };
  }

  /** True if the view was gliding. */
  stopFling(): boolean {
    const wasGliding = this.glide !== null;
    this.glide = null;
    return wasGliding;
  }

  follow(view: SideView, unit: Unit | undefined): void {
    this.camera.following = (unit && bodyOf(view, unit)?.id) ?? null;
    this.followed = this.camera.following === null ? NOBODY : unit!.id;
  }

  /** A squad's leader changes as men fall and board, so the followed body is chosen anew each tick. */
  observe(view: SideView): void {
    if (this.followed === NOBODY) return;
    this.follow(view, this.camera.following === null ? undefined : findUnit(view, this.followed));
  }

  reset(): void {
    const { zoom, yaw, pitch } = DEFAULT_VIEW;
    this.camera.setView({ zoom, yaw, pitch });
  }

  release(): void {
    this.held.clear();
    this.edge.x = 0;
    this.edge.y = 0;
  }

  update(time: Pick<FrameTime, 'elapsedS'>): void {
    const { camera, edge } = this;
    if (camera.following === null) this.followed = NOBODY;
    else this.glide = null;

    const isAtEdge = edge.x !== 0 || edge.y !== 0;
    if (!isAtEdge) this.edgeS = 0;
    if (this.glide || isAtEdge || this.held.size > 0) this.drive(time);
    if (this.watch.hasChanged(camera)) this.noteMoves();
  }

  private drive({ elapsedS }: Pick<FrameTime, 'elapsedS'>): void {
    const { camera, edge } = this;
    if (this.glide) {
      // The exact integral, so that a fling goes as far at any frame rate.
      const { x, y } = this.glide;
      const kept = Math.exp(-FLING.fadePerS * elapsedS);
      camera.panBy((x * (1 - kept)) / FLING.fadePerS, (y * (1 - kept)) / FLING.fadePerS);
      this.fling(x * kept, y * kept);
    }

    if (edge.x || edge.y) this.edgeS += elapsedS;
    const edgeShare = this.edgeS > EDGE_DWELL_S ? 1 : 0;
    const right = Math.sign(axis(this.held, 'panLeft', 'panRight') + edge.x * edgeShare);
    const down = Math.sign(axis(this.held, 'panUp', 'panDown') + edge.y * edgeShare);
    if (right || down) {
      const stepCss = PAN_CSS_PER_S * elapsedS * (right && down ? Math.SQRT1_2 : 1);
      camera.panBy(right * stepCss, down * stepCss);
    }

    if (this.held.size > 0) this.swing(this.held, elapsedS);
  }

  private noteMoves(): void {
    const { target, yaw, pitch, cssPerM, density, widthCss, heightCss } = this.camera;
    // One number that any move of the camera changes, but not a shake.
    const outlook = target.x + target.z * Math.E + yaw + pitch * Math.PI + cssPerM + density + widthCss * heightCss;
    if (outlook !== this.outlook) this.moves++;
    this.outlook = outlook;
  }

  /** One step of a held action, for a press that has no length: Enter on its button, or a screen reader's click. */
  nudge(action: ActionId): void {
    this.swing(new Set([action]), NUDGE_S);
  }

  private swing(held: ReadonlySet<ActionId>, forS: number): void {
    const turnS = axis(held, 'turnLeft', 'turnRight') * forS;
    const tiltS = axis(held, 'tiltUp', 'tiltDown') * forS;
    const zoomS = axis(held, 'zoomOut', 'zoomIn') * forS;
    if (turnS || tiltS) this.camera.turnBy(turnS * TURN_PER_S, tiltS * TILT_PER_S);
    if (zoomS) this.camera.zoomBy(2 ** (zoomS * ZOOM_PER_S));
  }
}
