import { distance } from '../../core/base/math.ts';
import { isActive } from '../../core/protocol/queries.ts';
import { NOBODY, type Unit } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import type { Controls } from '../../input/controls.ts';
import { isUnderFire } from '../../input/units.ts';
import type { ScreenPoint } from '../../scene/camera.ts';
import { Vector } from '../../scene/vector.ts';
import { button, el, Mover, setAttribute, setShown, setText, setVariable } from '../kit/dom.ts';
import { metres } from '../kit/format.ts';
import type { Panel } from './panel.ts';
import { createRectangle, firstOverlap, type Rectangle } from './rectangle.ts';
import type { Tags } from './tags.ts';

const MOST_POINTERS = 8;
/** Half of a pointer's size, with a little air round it. */
const HALF_CSS = { width: 58, height: 26 } as const;
/** Further than this toward the middle, a pointer would be in the way of the battle. */
const MOST_INWARD = 0.67;
/** How much further in it may go so as not to stand on a unit. */
const MOST_DODGE = 0.25;
/** Part of a unit whose middle is this near the edge still shows. */
const UNIT_REACH_M = 4;
const ARROW_TURNS = 32;

class Pointer {
  unit: Unit | null = null;
  others = 0;
  isUnderFire = false;
  /** Where its ray leaves the screen, and where it stands once clear of the HUD. */
  readonly edge = new Vector();
  readonly at = new Vector();
  readonly box = createRectangle();

  readonly arrow = el('span', 'arrow');
  readonly label = el('span', 'name');
  readonly gap = el('span', 'note');
  readonly element: HTMLElement;
  readonly mover: Mover;

  constructor(controls: Controls) {
    const tape = el('span', 'tape', this.arrow, el('span', 'words', this.label, this.gap));
    this.element = button('pointer solid', () => controls.goTo(this.unit?.id ?? NOBODY), tape);
    this.element.tabIndex = -1;
    this.mover = new Mover(this.element);
  }
}

function surround({ x, y }: ScreenPoint, box: Rectangle): Rectangle {
  box.left = x - HALF_CSS.width;
  box.right = x + HALF_CSS.width;
  box.top = y - HALF_CSS.height;
  box.bottom = y + HALF_CSS.height;
  return box;
}

function overlaps(a: ScreenPoint, b: ScreenPoint): boolean {
  return Math.abs(a.x - b.x) < HALF_CSS.width * 2 && Math.abs(a.y - b.y) < HALF_CSS.height * 2;
}

/** Arrows at the screen's edge toward own units that are off it. */
export class Pointers implements Panel {
  readonly element: HTMLElement;
  /** The parts of the HUD that a pointer must stay clear of. */
  keepClear: readonly Rectangle[] = [];
  /** Where the pointers stand. */
  readonly boxes: Rectangle[] = [];

  private readonly controls: Controls;
  private readonly tags: Tags;
  private readonly pointers: Pointer[];
  private used = 0;
  private readonly edge = new Vector();
  private readonly at = new Vector();
  private readonly box = createRectangle();

  constructor(controls: Controls, tags: Tags) {
    this.controls = controls;
    this.tags = tags;
    this.pointers = Array.from({ length: MOST_POINTERS }, () => new Pointer(controls));
    this.element = el('div', 'pointers', ...this.pointers.map((pointer) => pointer.element));
  }

  update(view: SideView): void {
    const { selection, scene } = this.controls;
    this.used = 0;
    for (const unit of this.controls.selected) this.consider(view, unit);
    const considerOther = (unit: Unit): unknown => selection.ids.has(unit.id) || this.consider(view, unit);
    view.squads.forEach(considerOther);
    view.vehicles.forEach(considerOther);

    this.boxes.length = this.used;
    for (let index = 0; index < MOST_POINTERS; index++) {
      const pointer = this.pointers[index];
      setShown(pointer.element, index < this.used);
      if (index >= this.used) continue;
      const { unit, others, edge, at } = pointer;
      const { widthCss, heightCss, target } = scene.camera;
      const turn = Math.atan2(edge.x - widthCss / 2, heightCss / 2 - edge.y) / (2 * Math.PI);
      const state = selection.ids.has(unit!.id) ? ' is-selected' : pointer.isUnderFire ? ' hit' : '';
      setAttribute(pointer.element, 'class', `pointer solid team-${view.team}${state}`);
      setVariable(pointer.arrow, '--turn', `${Math.round(turn * ARROW_TURNS) / ARROW_TURNS}turn`);
      setText(pointer.label, others > 0 ? `${unit!.label} +${others}` : unit!.label);
      setText(pointer.gap, metres(distance(target, unit!)));
      pointer.mover.moveTo(at.x, at.y);
      this.boxes[index] = surround(at, pointer.box);
    }
  }

  private consider(view: SideView, unit: Unit): void {
    if (unit.kind === 'squad' ? !unit.men.some(isActive) : !isActive(unit)) return;
    if (!this.findEdge(unit)) return;

    const { pointers, edge, at } = this;
    let pointer = this.overlapping('edge');
    if (!pointer && this.used < MOST_POINTERS && this.findSpot()) {
      pointer = this.overlapping('at');
      if (!pointer) {
        pointer = Object.assign(pointers[this.used++], { unit, others: -1, isUnderFire: false });
        Object.assign(pointer.edge, edge);
        Object.assign(pointer.at, at);
      }
    }
    pointer ??= this.nearestToEdge();
    if (!pointer) return;
    pointer.others++;
    pointer.isUnderFire ||= isUnderFire(view, unit);
  }

  private overlapping(spot: 'edge' | 'at'): Pointer | undefined {
    const { pointers, used } = this;
    for (let index = 0; index < used; index++) if (overlaps(pointers[index][spot], this[spot])) return pointers[index];
    return undefined;
  }

  private nearestToEdge(): Pointer | undefined {
    const gapOf = ({ edge }: Pointer): number => Math.abs(edge.x - this.edge.x) + Math.abs(edge.y - this.edge.y);
    let best: Pointer | undefined;
    for (let index = 0; index < this.used; index++)
      if (!best || gapOf(this.pointers[index]) < gapOf(best)) best = this.pointers[index];
    return best;
  }

  /** Finds where the way to a unit leaves the screen. False if the unit is on it. */
  private findEdge(unit: Unit): boolean {
    const { camera } = this.controls.scene;
    const { edge } = this;
    const halfWidth = camera.widthCss / 2;
    const halfHeight = camera.heightCss / 2;
    camera.project(unit.x, unit.kind === 'squad' ? unit.men.find(isActive)!.y : unit.y, unit.z, edge);
    const dx = edge.x - halfWidth;
    const dy = edge.y - halfHeight;
    const reachCss = UNIT_REACH_M * camera.cssPerM;
    if (Math.abs(dx) < halfWidth + reachCss && Math.abs(dy) < halfHeight + reachCss / 2) return false;

    const share = Math.min((halfWidth - HALF_CSS.width) / Math.abs(dx), (halfHeight - HALF_CSS.height) / Math.abs(dy));
    edge.x = halfWidth + dx * share;
    edge.y = halfHeight + dy * share;
    return true;
  }

  /** Finds a spot that is clear of the HUD, and of units too if that is not much further in. */
  private findSpot(): boolean {
    const clearOfPanels = this.stepInward(0, MOST_INWARD, false);
    if (clearOfPanels === null) return false;
    const limit = Math.min(MOST_INWARD, clearOfPanels + MOST_DODGE);
    return (this.stepInward(clearOfPanels, limit, true) ?? this.stepInward(clearOfPanels, limit, false)) !== null;
  }

  /** Moves `at` along the way from the edge to the middle, and returns the first share of it with room, if any. */
  private stepInward(from: number, limit: number, avoidsUnits: boolean): number | null {
    const { edge, at, box } = this;
    const { widthCss, heightCss } = this.controls.scene.camera;
    const dx = widthCss / 2 - edge.x;
    const dy = heightCss / 2 - edge.y;

    for (let share = from; share < limit;) {
      at.x = edge.x + dx * share;
      at.y = edge.y + dy * share;
      surround(at, box);
      const part = firstOverlap(this.keepClear, box) ?? (avoidsUnits ? this.tags.unitIn(box) : undefined);
      if (!part) return share;

      const pastSide = dx > 0 ? part.right + HALF_CSS.width : part.left - HALF_CSS.width;
      const pastEnd = dy > 0 ? part.bottom + HALF_CSS.height : part.top - HALF_CSS.height;
      share = Math.min(Math.abs((pastSide - edge.x) / dx), Math.abs((pastEnd - edge.y) / dy)) + 0.002;
    }
    return null;
  }
}
