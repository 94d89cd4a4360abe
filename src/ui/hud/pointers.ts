import { length, TAU } from '../../core/base/math.ts';
import { isActive } from '../../core/protocol/queries.ts';
import { NOBODY, type Id, type Team, type Unit } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import type { Controls } from '../../input/controls.ts';
import { isUnderFire } from '../../input/units.ts';
import { Placement } from '../../scene/layers.ts';
import type { ScreenPoint } from '../../scene/projection.ts';
import { el } from '../kit/dom.ts';
import { roundedM } from '../kit/format.ts';
import type { Pen } from './pen.ts';
import { Pixel, Pointer } from './pointer.ts';
import { firstOverlap, Rectangle } from './rectangle.ts';
import { ARROW_STEPS } from './stamps.ts';
import type { Tags } from './tags.ts';

const MOST_POINTERS = 8;
/** Half of a pointer's size, with a little air round it. */
const HALF_CSS = { width: 58, height: 26 } as const;
/** The way from the screen's edge to its middle is counted in so many steps. */
const STEPS = 1000;
/** Further than this toward the middle, a pointer would be in the way of the battle. */
const MOST_INWARD = 670;
/** How much further in it may go so as not to stand on a unit or its tag. */
const MOST_DODGE = 250;
const NO_ROOM = -1;
/** Part of a unit whose middle is this near the edge still shows. */
const UNIT_REACH_M = 4;
/** How far a press may miss a pointer by, which makes it high enough for a finger. */
const SLACK_CSS = 6;

function overlaps(a: Pixel, b: Pixel): boolean {
  return Math.abs(a.x - b.x) < HALF_CSS.width * 2 && Math.abs(a.y - b.y) < HALF_CSS.height * 2;
}

function blocksBetween(a: Pixel, b: Pixel): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

function copy(from: Pixel, to: Pixel): void {
  to.x = from.x;
  to.y = from.y;
}

/** Arrows at the screen's edge toward own units that are off it. */
export class Pointers {
  /** For a screen reader. It belongs inside the canvas, where the browser lays nothing out. */
  readonly element: HTMLElement;
  /** The parts of the HUD that a pointer must stay clear of. */
  keepClear: readonly Rectangle[] = [];
  isWanted = true;
  /** Where the pointers stand. One that is not in use is empty. */
  readonly boxes: readonly Rectangle[];

  private readonly controls: Controls;
  private readonly tags: Tags;
  private readonly pointers: Pointer[];
  private used = 0;
  private readonly body = new Placement();
  private readonly edge = new Pixel();
  private readonly at = new Pixel();
  private readonly box = new Rectangle();

  constructor(controls: Controls, tags: Tags) {
    this.controls = controls;
    this.tags = tags;
    this.pointers = Array.from({ length: MOST_POINTERS }, () => new Pointer(controls));
    this.boxes = this.pointers.map((pointer) => pointer.box);
    this.element = el('div', '', ...this.pointers.map((pointer) => pointer.element));
  }

  get shown(): Pointer[] {
    return this.pointers.slice(0, this.used);
  }

  /** The unit whose pointer is at a point, or NOBODY. */
  unitAt({ x, y }: ScreenPoint): Id {
    for (let index = 0; index < this.used; index++) {
      const { box, unit } = this.pointers[index];
      const isAcross = x >= box.left - SLACK_CSS && x <= box.right + SLACK_CSS;
      if (isAcross && y >= box.top - SLACK_CSS && y <= box.bottom + SLACK_CSS) return unit;
    }
    return NOBODY;
  }

  deal(view: SideView): void {
    this.used = 0;
    if (this.isWanted) {
      this.considerAll(view, this.controls.selected, true);
      this.considerAll(view, view.squads, false);
      this.considerAll(view, view.vehicles, false);
    }
    for (let index = 0; index < MOST_POINTERS; index++) {
      if (index < this.used) this.pointers[index].settle();
      else this.pointers[index].putAway();
    }
  }

  draw(pen: Pen, team: Team): void {
    for (let index = 0; index < this.used; index++) this.pointers[index].draw(pen, team);
  }

  private considerAll(view: SideView, units: readonly Unit[], areSelected: boolean): void {
    const { ids } = this.controls.selection;
    for (let index = 0; index < units.length; index++)
      if (areSelected || !ids.has(units[index].id)) this.consider(view, units[index], areSelected);
  }

  private consider(view: SideView, unit: Unit, isSelected: boolean): void {
    if (!this.findEdge(unit)) return;
    let pointer = this.overlapping(false);
    if (!pointer && this.used < MOST_POINTERS && this.findSpot())
      pointer = this.overlapping(true) ?? this.take(unit, isSelected);
    pointer ??= this.nearestToEdge();
    if (!pointer) return;
    pointer.others++;
    pointer.isUnderFire ||= isUnderFire(view, unit);
  }

  private take({ id, label }: Unit, isSelected: boolean): Pointer {
    const { body, edge } = this;
    const { target, widthCss, heightCss } = this.controls.scene.camera;
    const pointer = this.pointers[this.used++];
    const turn = Math.atan2(2 * edge.x - widthCss, heightCss - 2 * edge.y) / TAU;
    pointer.unit = id;
    pointer.label = label;
    pointer.others = -1;
    pointer.gapM = roundedM(Math.round(length(body.x - target.x, body.z - target.z)) | 0) | 0;
    pointer.turn = (Math.round((turn + 1) * ARROW_STEPS) | 0) % ARROW_STEPS;
    pointer.isSelected = isSelected;
    pointer.isUnderFire = false;
    copy(edge, pointer.edge);
    copy(this.at, pointer.at);
    return pointer;
  }

  /** The pointer that is in the way at the edge, or else where the new one would stand. */
  private overlapping(isInward: boolean): Pointer | undefined {
    for (let index = 0; index < this.used; index++) {
      const pointer = this.pointers[index];
      if (isInward ? overlaps(pointer.at, this.at) : overlaps(pointer.edge, this.edge)) return pointer;
    }
    return undefined;
  }

  private nearestToEdge(): Pointer | undefined {
    const { pointers, edge } = this;
    let best: Pointer | undefined;
    for (let index = 0; index < this.used; index++)
      if (!best || blocksBetween(pointers[index].edge, edge) < blocksBetween(best.edge, edge)) best = pointers[index];
    return best;
  }

  /** Finds where the way to a unit leaves the screen. False if the unit is on it, or not in the fight. */
  private findEdge(unit: Unit): boolean {
    const { edge, body } = this;
    const { scene } = this.controls;
    const front = unit.kind === 'squad' ? unit.men.find(isActive) : unit;
    if (!front || !isActive(front) || !scene.place(front.id, body)) return false;

    const { right, up, target, cssPerM, widthCss, heightCss } = scene.camera;
    const halfWidth = widthCss >> 1;
    const halfHeight = heightCss >> 1;
    const eastM = body.x - target.x;
    const southM = body.z - target.z;
    const dx = (eastM * right.x + southM * right.z) * cssPerM;
    const dy = -(eastM * up.x + (body.y - target.y) * up.y + southM * up.z) * cssPerM;
    const reachCss = UNIT_REACH_M * cssPerM;
    if (Math.abs(dx) < halfWidth + reachCss && Math.abs(dy) < halfHeight + reachCss / 2) return false;

    const share = Math.min((halfWidth - HALF_CSS.width) / Math.abs(dx), (halfHeight - HALF_CSS.height) / Math.abs(dy));
    edge.x = Math.round(halfWidth + dx * share) | 0;
    edge.y = Math.round(halfHeight + dy * share) | 0;
    return true;
  }

  /** Finds a spot that is clear of the HUD, and of units too if that is not much further in. */
  private findSpot(): boolean {
    const clearOfPanels = this.stepInward(0, MOST_INWARD, false);
    if (clearOfPanels === NO_ROOM) return false;
    const limit = Math.min(MOST_INWARD, clearOfPanels + MOST_DODGE);
    if (this.stepInward(clearOfPanels, limit, true) === NO_ROOM) this.stepInward(clearOfPanels, limit, false);
    return true;
  }

  /** Moves `at` along the way from the edge to the middle, and returns the first step of it with room. */
  private stepInward(from: number, limit: number, avoidsUnits: boolean): number {
    const { edge, at, box } = this;
    const { widthCss, heightCss } = this.controls.scene.camera;
    const dx = (widthCss >> 1) - edge.x;
    const dy = (heightCss >> 1) - edge.y;

    for (let step = from; step < limit;) {
      at.x = edge.x + (((dx * step) / STEPS) | 0);
      at.y = edge.y + (((dy * step) / STEPS) | 0);
      box.left = at.x - HALF_CSS.width;
      box.right = at.x + HALF_CSS.width;
      box.top = at.y - HALF_CSS.height;
      box.bottom = at.y + HALF_CSS.height;
      const part = firstOverlap(this.keepClear, box) ?? (avoidsUnits ? this.tags.unitOrTagIn(box) : undefined);
      if (!part) return step;

      const pastSide = (dx > 0 ? part.right + HALF_CSS.width : part.left - HALF_CSS.width) - edge.x;
      const pastEnd = (dy > 0 ? part.bottom + HALF_CSS.height : part.top - HALF_CSS.height) - edge.y;
      const share = Math.min(1, dx === 0 ? 1 : pastSide / dx, dy === 0 ? 1 : pastEnd / dy);
      step = Math.max(step, Math.ceil(share * STEPS) | 0) + 1;
    }
    return NO_ROOM;
  }
}
