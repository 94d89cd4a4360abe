import { NOBODY, type Id } from '../../core/protocol/units.ts';
import type { Controls } from '../../input/controls.ts';
import { Placement } from '../../scene/layers.ts';
import type { ScreenPoint } from '../../scene/projection.ts';
import type { Pen } from './pen.ts';
import { firstOverlap, overlap, type Rectangle } from './rectangle.ts';
import { TagDealer } from './tag-dealer.ts';
import type { Tag } from './tag.ts';

const GAP_CSS = 6;
/** From far out units are symbols, which stand this much higher than their bodies. */
const SYMBOL_CSS = 10;
const LIFT_GAP_CSS = 5;
/** How much of its selection ring a body fills. */
const BODY_SHARE_OF_RING = 0.6;
/** How many rows a tag may climb to clear others before it gives way. */
const MOST_LIFTS = 1;

const FAR_CSS = 1e9;

/** Name tags over units and places. */
export class Tags {
  readonly dealer: TagDealer;
  private readonly controls: Controls;
  private readonly placement = new Placement();

  constructor(controls: Controls) {
    this.controls = controls;
    this.dealer = new TagDealer(controls);
  }

  /** Those that the last frame drew. */
  get shown(): Tag[] {
    return this.dealer.tags.slice(0, this.dealer.dealt).filter((tag) => tag.isShown);
  }

  /** The body whose tag is at a point, so that a tag can be clicked as its unit is. */
  bodyAt({ x, y }: ScreenPoint): Id {
    const { tags, dealt } = this.dealer;
    for (let index = 0; index < dealt; index++)
      if (tags[index].bodyCount > 0 && tags[index].covers(x, y)) return tags[index].bodies[0];
    return NOBODY;
  }

  /** Call every frame: it puts each tag over its bodies. */
  locate(): void {
    const { tags, dealt } = this.dealer;
    for (let index = 0; index < dealt; index++) tags[index].isShown = this.standOverBodies(tags[index]);
  }

  /** A tag that would be under a part of the HUD is left out. */
  draw(pen: Pen, panels: readonly Rectangle[], pointers: readonly Rectangle[]): void {
    const { tags, dealt } = this.dealer;
    for (let index = 0; index < dealt; index++) {
      const tag = tags[index];
      tag.isShown &&= this.makeRoom(tag, index) && !firstOverlap(panels, tag.box) && !firstOverlap(pointers, tag.box);
      if (tag.isShown) tag.draw(pen, tag.style !== 'selected' && this.unitIn(tag.box) !== undefined);
    }
  }

  /** The tag that is in this part of the screen, or else the tagged unit, if there is one. */
  unitOrTagIn(part: Rectangle): Rectangle | undefined {
    const { tags, dealt } = this.dealer;
    for (let index = 0; index < dealt; index++)
      if (tags[index].isShown && overlap(tags[index].box, part)) return tags[index].box;
    return this.unitIn(part);
  }

  private unitIn(part: Rectangle): Rectangle | undefined {
    const { tags, dealt } = this.dealer;
    for (let index = 0; index < dealt; index++)
      if (tags[index].bodyCount > 0 && overlap(tags[index].extent, part)) return tags[index].extent;
    return undefined;
  }

  private standOverBodies(tag: Tag): boolean {
    const { placement } = this;
    const { scene } = this.controls;
    const { right, up, forward, target, cssPerM, widthCss, heightCss, showsSymbols } = scene.camera;
    const { extent, bodies, bodyCount, landmark } = tag;
    // From the middle of the map, in whole pixels, so that in a pan no tag trembles against another.
    const originX = Math.round(widthCss / 2 - (target.x * right.x + target.z * right.z) * cssPerM);
    const originY = Math.round(heightCss / 2 + (target.x * up.x + target.y * up.y + target.z * up.z) * cssPerM);
    let placed = 0;
    let sumX = 0;
    extent.left = extent.top = FAR_CSS;
    extent.right = extent.bottom = -FAR_CSS;

    for (let index = 0; index < (landmark ? 1 : bodyCount); index++) {
      if (!landmark && !scene.place(bodies[index], placement)) continue;
      const { x, y, z, heightM, radiusM } = landmark ?? placement;
      const acrossCss = originX + Math.round((x * right.x + z * right.z) * cssPerM);
      const roofCss = originY - Math.round((x * up.x + (y + heightM) * up.y + z * up.z) * cssPerM);
      const reachCss = landmark ? 0 : Math.round(radiusM * cssPerM * BODY_SHARE_OF_RING);
      placed++;
      sumX += acrossCss;
      extent.left = Math.min(extent.left, acrossCss - reachCss) | 0;
      extent.right = Math.max(extent.right, acrossCss + reachCss) | 0;
      // A long hull's far end shows above its roof.
      extent.top = Math.min(extent.top, roofCss - Math.round(reachCss * -forward.y)) | 0;
      extent.bottom = Math.max(extent.bottom, roofCss + Math.round(heightM * cssPerM * up.y)) | 0;
    }
    if (placed > 0) tag.standAt(Math.round(sumX / placed) | 0, extent.top - GAP_CSS - (showsSymbols ? SYMBOL_CSS : 0));
    return placed > 0;
  }

  private makeRoom(tag: Tag, index: number): boolean {
    const { box } = tag;
    let lifts = 0;
    for (let other = 0; other < index; other++) {
      const earlier = this.dealer.tags[other];
      if (!earlier.isShown || !overlap(earlier.box, box)) continue;
      if (++lifts > MOST_LIFTS) return false;
      tag.standAt((box.left + box.right) >> 1, earlier.box.top - LIFT_GAP_CSS);
      other = -1;
    }
    return true;
  }
}
