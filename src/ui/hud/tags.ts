import { isWithin, type Point } from '../../core/base/math.ts';
import { engineerOf, isActive, isVehicle, isWork } from '../../core/protocol/queries.ts';
import {
  NOBODY,
  type Body,
  type Contact,
  type Id,
  type Squad,
  type Unit,
  type Work,
} from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { WORKS } from '../../core/rules/works.ts';
import type { Controls } from '../../input/controls.ts';
import { bodyOf, isUnderFire } from '../../input/units.ts';
import type { ScreenPoint } from '../../scene/camera.ts';
import { Placement } from '../../scene/layers.ts';
import { BADGES_BELOW_CSS_PER_M } from '../../scene/unit-marks.ts';
import { Vector } from '../../scene/vector.ts';
import { el, Mover } from '../kit/dom.ts';
import { secondsOf } from '../kit/format.ts';
import { kindName, symbolOf } from '../words/names.ts';
import { jobOf, shareOf } from '../words/status.ts';
import type { Panel } from './panel.ts';
import { firstOverlap, overlap, type Rectangle } from './rectangle.ts';
import { Tag, type TagLook } from './tag.ts';

const MOST_TAGS = 32;
/** With more of our own units in view than this, their tags drop their symbols. */
const CROWD = 9;
/** Men this close to a leader, or to the first man seen, share his tag. */
const TOGETHER_M = 12;
/** A unit this far off screen may be on it before the tags are next dealt. */
const MARGIN_M = 22;
/** Moving any tag costs the browser about as much as moving all, so they wait until one is this far behind. */
const MOST_LAG_CSS = 2;
const GAP_CSS = 6;
const LIFT_GAP_CSS = 3;
/** How much of its selection ring a body fills. */
const BODY_SHARE_OF_RING = 0.6;
/** A place’s name floats this high, clear of the men who take it. */
const PLACE_TAG_M = 12;
/** How many rows a tag may climb to clear others before it gives way. */
const MOST_LIFTS = 1;

const FAR_CSS = 1e9;

const UNTAGGED = new Set<Body['kind']>(['sandbags', 'traps', 'jet', 'wall', 'platform', 'rubble']);

function signOf(view: SideView, unit: Unit): string | undefined {
  if (unit.kind === 'squad' && unit.nerve === 'broken') return 'retreat';
  if (isUnderFire(view, unit)) return 'underFire';
  return unit.fire === 'hold' ? 'holdFire' : undefined;
}

/** Name tags over units and places. They are dealt a few times a second, and moved every frame. */
export class Tags implements Panel {
  private readonly tags = Array.from({ length: MOST_TAGS }, () => new Tag());
  /** It moves with the ground, so that a pan moves one element and not every tag. */
  private readonly sheet = el('div', 'tag-sheet', ...this.tags.map((tag) => tag.element));
  private readonly sheetMover = new Mover(this.sheet);
  /** Where the middle of the map is on the screen: exactly, and in whole pixels as the sheet's corner. */
  private readonly origin = new Vector();
  private readonly corner: ScreenPoint = { x: 0, y: 0 };
  readonly element = el('div', 'tags', this.sheet);
  private readonly controls: Controls;
  /** Where each place's name floats. */
  private readonly placeSpots: Placement[];
  private dealt = 0;
  private isNewlyDealt = false;
  private isCrowded = false;
  private readonly placement = new Placement();

  constructor(controls: Controls) {
    this.controls = controls;
    const { camera } = controls.scene;
    this.placeSpots = controls.view.places.map(({ x, z }) =>
      Object.assign(new Placement(), { x, y: camera.surfaceY(x, z) + PLACE_TAG_M, z }),
    );
    this.element.ariaHidden = 'true';
  }

  /** The body whose tag is at a point, so that a tag can be clicked as its unit is. */
  bodyAt({ x, y }: ScreenPoint): Id {
    return this.tags.find((tag) => tag.bodies.length > 0 && tag.covers(x, y))?.bodies[0] ?? NOBODY;
  }

  /** In order of precedence: an earlier tag keeps its spot when two collide. */
  update(view: SideView): void {
    const { scene } = this.controls;
    const { contacts, works } = view;
    this.dealt = 0;
    this.isNewlyDealt = true;
    for (const unit of this.controls.selected) this.dealUnit(view, unit, true);
    if (scene.camera.showsSymbols) return this.dealPlaces(view);

    this.dealOthers(view, view.vehicles);
    this.dealOthers(view, view.squads);
    const firstFoe = this.dealt;
    // It lags by a deal, and by two units, so that it does not flicker at the limit.
    this.isCrowded = this.dealt > (this.isCrowded ? CROWD - 2 : CROWD);
    for (let index = 0; index < contacts.length; index++) this.dealContact(contacts[index], firstFoe);
    for (let index = 0; index < works.length; index++) this.dealWork(view, works[index]);
    this.dealPlaces(view);
  }

  /** Call every frame, after the scene has been drawn. A tag that would be under a part of the HUD is left out. */
  move(panels: readonly Rectangle[], pointers: readonly Rectangle[]): void {
    const { tags, dealt, origin, corner, sheetMover } = this;
    this.controls.scene.camera.project(0, 0, 0, origin);
    corner.x = Math.round(origin.x);
    corner.y = Math.round(origin.y);

    let isDue = this.isNewlyDealt || sheetMover.gapTo(corner.x, corner.y) > 0;
    for (let index = 0; index < tags.length; index++) {
      const tag = tags[index];
      const hasRoom = index < dealt && this.locate(tag) && this.makeRoom(tag, index);
      tag.isShown = hasRoom && !firstOverlap(panels, tag.box) && !firstOverlap(pointers, tag.box);
      isDue ||= tag.isShown && tag.lag(corner) > MOST_LAG_CSS;
    }
    if (!isDue) return;

    this.isNewlyDealt = false;
    sheetMover.moveTo(corner.x, corner.y);
    for (let index = 0; index < tags.length; index++) {
      const tag = tags[index];
      tag.present(corner, tag.isShown && this.unitIn(tag.box) !== undefined);
    }
  }

  /** Where the tagged unit is that is in this part of the screen, if there is one. */
  unitIn(box: Rectangle): Rectangle | undefined {
    for (let index = 0; index < this.dealt; index++)
      if (this.tags[index].bodies.length > 0 && overlap(this.tags[index].extent, box)) return this.tags[index].extent;
    return undefined;
  }

  private locate(tag: Tag): boolean {
    const { placement, corner } = this;
    const { scene } = this.controls;
    const { right, up, forward, cssPerM } = scene.camera;
    const { extent, bodies } = tag;
    let placed = 0;
    let sumX = 0;
    extent.left = extent.top = FAR_CSS;
    extent.right = extent.bottom = -FAR_CSS;

    // From the sheet's corner, so that a pan changes no tag's place on it by a rounding.
    for (let i = 0; i < Math.max(1, bodies.length); i++) {
      if (bodies.length > 0 && !scene.place(bodies[i], placement)) continue;
      const { x, y, z, heightM, radiusM } = bodies.length > 0 ? placement : (tag.point as Placement);
      const acrossCss = corner.x + Math.round((x * right.x + z * right.z) * cssPerM);
      const roofCss = corner.y - Math.round((x * up.x + (y + heightM) * up.y + z * up.z) * cssPerM);
      const reachCss = Math.round(radiusM * cssPerM * BODY_SHARE_OF_RING);
      placed++;
      sumX += acrossCss;
      extent.left = Math.min(extent.left, acrossCss - reachCss);
      extent.right = Math.max(extent.right, acrossCss + reachCss);
      // A long hull's far end shows above its roof.
      extent.top = Math.min(extent.top, roofCss - Math.round(reachCss * -forward.y));
      extent.bottom = Math.max(extent.bottom, roofCss + Math.round(heightM * cssPerM * up.y));
    }
    if (placed === 0) return false;
    tag.standAt(Math.round(sumX / placed), extent.top - GAP_CSS);
    return true;
  }

  private makeRoom(tag: Tag, index: number): boolean {
    const { box } = tag;
    let lifts = 0;
    for (let other = 0; other < index; other++) {
      const earlier = this.tags[other];
      if (!earlier.isShown || !overlap(earlier.box, box)) continue;
      if (++lifts > MOST_LIFTS) return false;
      tag.standAt((box.left + box.right) / 2, earlier.box.top - LIFT_GAP_CSS);
      other = -1;
    }
    return true;
  }

  private readonly isNearScreen = (at: Point & { y: number }): boolean =>
    this.dealt < MOST_TAGS && this.controls.scene.camera.sees(at.x, at.y, at.z, MARGIN_M);

  /** The tag that had this key before, so that its element needs no change; or else the one longest out of use. */
  private take(key: number): Tag {
    const { tags, dealt } = this;
    let index = dealt;
    while (index < MOST_TAGS - 1 && tags[index].key !== key) index++;
    const tag = tags[index];
    tags.copyWithin(dealt + 1, dealt, index);
    tags[this.dealt++] = tag;
    tag.key = key;
    return tag;
  }

  private deal(key: number, point: Point, body: Body | null, look: TagLook): Tag {
    const tag = this.take(key);
    tag.point = point;
    tag.bodies.length = 0;
    if (body) tag.bodies.push(body.id);
    tag.show(look);
    return tag;
  }

  private dealOthers(view: SideView, units: readonly Unit[]): void {
    const { ids } = this.controls.selection;
    for (let index = 0; index < units.length; index++)
      if (!ids.has(units[index].id)) this.dealUnit(view, units[index], false);
  }

  private dealUnit(view: SideView, unit: Unit, isSelected: boolean): void {
    if (this.dealt === MOST_TAGS) return;
    if (unit.kind === 'squad' && !unit.men.some(this.isNearScreen)) return;
    const job = jobOf(view, unit);
    const body = (job && engineerOf(unit as Squad)) ?? bodyOf(view, unit);
    const isAboard = unit.kind === 'squad' && body?.kind !== 'soldier';
    if (!body || isAboard || !this.isNearScreen(body)) return;

    const tag = this.deal(unit.id, unit, body, {
      style: isSelected ? 'selected' : 'own',
      team: unit.team,
      symbol: job?.what ?? (this.isCrowded && !this.controls.selection.isOnly(unit.id) ? null : symbolOf(unit)),
      text: job ? `${secondsOf(job.dueTick - view.tick)} s` : unit.label,
      sign: signOf(view, unit),
      health: unit.kind !== 'squad' && (isSelected || unit.health < 1) ? unit.health : undefined,
      progress: job && shareOf(view, job),
    });
    if (unit.kind !== 'squad' || job) return;
    for (const man of unit.men)
      if (man !== body && isActive(man) && isWithin(man, body, TOGETHER_M)) tag.bodies.push(man.id);
  }

  private dealContact(contact: Contact, firstFoe: number): void {
    if (!contact.seen || !isActive(contact) || !this.isNearScreen(contact)) return;
    if (UNTAGGED.has(contact.kind)) return;

    if (contact.kind === 'soldier') {
      // From further out the scene gives them a badge.
      if (this.controls.scene.camera.cssPerM < BADGES_BELOW_CSS_PER_M) return;
      for (let index = firstFoe; index < this.dealt; index++) {
        const { point, bodies } = this.tags[index];
        if ((point as Contact).kind === 'soldier' && isWithin(point, contact, TOGETHER_M))
          return void bodies.push(contact.id);
      }
    }
    const name = isWork(contact) ? WORKS[contact.kind].prefix : isVehicle(contact) ? kindName(contact.kind) : 'INF';
    const health = contact.kind !== 'soldier' && contact.health < 1 ? contact.health : undefined;
    this.deal(contact.id, contact, contact, {
      style: 'foe',
      team: contact.team,
      symbol: 'foe',
      text: name.toUpperCase(),
      health,
    });
  }

  private dealWork(view: SideView, work: Work): void {
    const isSelected = this.controls.selection.work === work.id;
    // A garrison's FOB is its HQ, which has the place's tag.
    const isSpawn = (work.kind === 'fob' && !view.dump) || work.kind === 'rally';
    const isHurt = WORKS[work.kind].hp > 0 && work.health < 1;
    if (work.stage.kind === 'site' || !(isSelected || isSpawn || isHurt) || !this.isNearScreen(work)) return;
    const health = isHurt ? work.health : undefined;
    this.deal(work.id, work, work, {
      style: isSelected ? 'selected' : 'own',
      team: view.team,
      symbol: 'work',
      text: work.label,
      health,
    });
  }

  private dealPlaces(view: SideView): void {
    const { places } = view;
    for (let index = 0; index < places.length; index++) {
      const place = places[index];
      const { name, role } = place;
      const owner = role === 'objective' ? place.owner : null;
      if (role === 'front' || !this.isNearScreen(this.placeSpots[index])) continue;
      this.deal(-1 - index, this.placeSpots[index], null, {
        style: 'place',
        team: owner,
        symbol: role === 'ground' ? 'landmark' : owner === null ? 'free' : `team${owner}`,
        text: name,
      });
    }
  }
}
