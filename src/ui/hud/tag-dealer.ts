import { isShort } from '../../core/base/math.ts';
import { engineerOf, isActive, isVehicle, isWork } from '../../core/protocol/queries.ts';
import type { BodyKind, Contact, Id, Squad, Unit, Vehicle, Work } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { WORKS } from '../../core/rules/works.ts';
import type { Controls } from '../../input/controls.ts';
import { bodyOf, isUnderFire } from '../../input/units.ts';
import { Placement } from '../../scene/layers.ts';
import { BADGES_BELOW_CSS_PER_M } from '../../scene/unit-marks.ts';
import { secondsOf } from '../kit/format.ts';
import { remembered, say } from '../kit/say.ts';
import { kindName, symbolOf } from '../words/names.ts';
import { jobOf, percentOf } from '../words/status.ts';
import { Tag } from './tag.ts';

const MOST_TAGS = 32;
/** With more of our own units in view than this, their tags drop their symbols. */
const CROWD = 9;
/** Men this close to a leader, or to the first man seen, share his tag. */
const TOGETHER_M = 12;
/** A body this far off screen may have part of its tag, or of its squad, on it. */
const MARGIN_M = 14;
/** A place’s name floats this high, clear of the men who take it. */
const PLACE_TAG_M = 12;

const UNTAGGED = new Set<BodyKind>(['sandbags', 'traps', 'jet', 'wall', 'platform', 'rubble']);

const inCapitals = remembered((name: string) => name.toUpperCase());

const foeName = remembered((kind: BodyKind) => {
  const thing = { kind };
  return inCapitals(isWork(thing) ? WORKS[thing.kind].prefix : isVehicle(thing) ? kindName(kind) : 'INF');
});

function signOf(view: SideView, unit: Unit): string | null {
  if (unit.kind === 'squad' && unit.nerve === 'broken') return 'retreat';
  if (isUnderFire(view, unit)) return 'underFire';
  return unit.fire === 'hold' ? 'holdFire' : null;
}

function wholePercent(share: number): number {
  return Math.round(share * 100) | 0;
}

function areTogether(a: Placement, b: Placement): boolean {
  return isShort(a.x - b.x, a.z - b.z, TOGETHER_M);
}

/** Says which units and places have a tag, and what is on it. */
export class TagDealer {
  /** The first `dealt` are in use, in order of precedence: an earlier tag keeps its spot when two collide. */
  readonly tags = Array.from({ length: MOST_TAGS }, () => new Tag());
  dealt = 0;

  private readonly controls: Controls;
  /** Where each place's name floats. */
  private readonly placeSpots: Placement[];
  private readonly placement = new Placement();
  private isCrowded = false;

  constructor(controls: Controls) {
    this.controls = controls;
    const { camera } = controls.scene;
    this.placeSpots = controls.view.places.map(({ x, z }) =>
      Object.assign(new Placement(), { x, y: camera.surfaceY(x, z) + PLACE_TAG_M, z, radiusM: MARGIN_M }),
    );
  }

  deal(view: SideView): void {
    const { scene, selected } = this.controls;
    const { contacts, works } = view;
    this.dealt = 0;
    for (let index = 0; index < selected.length; index++) this.dealUnit(view, selected[index], true);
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

  /** The next free tag, with its spot at a body, if that is near the screen. It is not yet taken. */
  private offer(id: Id): Tag | null {
    const { scene } = this.controls;
    if (this.dealt === MOST_TAGS) return null;
    const tag = this.tags[this.dealt];
    if (!scene.place(id, tag.spot)) return null;
    tag.spot.radiusM = MARGIN_M;
    return scene.camera.seesBall(tag.spot) ? tag : null;
  }

  private take(tag: Tag, id: Id): void {
    tag.addBody(id);
    this.dealt++;
  }

  private dealOthers(view: SideView, units: readonly Unit[]): void {
    const { ids } = this.controls.selection;
    for (let index = 0; index < units.length; index++)
      if (!ids.has(units[index].id)) this.dealUnit(view, units[index], false);
  }

  private dealUnit(view: SideView, unit: Unit, isSelected: boolean): void {
    const job = jobOf(view, unit);
    const body = (job && engineerOf(unit as Squad)) ?? bodyOf(view, unit);
    const isAboard = unit.kind === 'squad' && body?.kind !== 'soldier';
    const tag = body && !isAboard && this.offer(body.id);
    if (!tag) return;

    const isBare = this.isCrowded && !this.controls.selection.isOnly(unit.id);
    const symbol = job?.what ?? (isBare ? null : symbolOf(unit));
    const text = job ? say`${secondsOf(job.dueTick - view.tick)} s` : unit.label;
    this.take(tag.reset(isSelected ? 'selected' : 'own', unit.team, symbol, text), body.id);
    tag.sign = signOf(view, unit);
    if (job) tag.progress = percentOf(view, job);
    else if (unit.kind === 'squad') this.addComrades(tag, unit);
    else this.addHealth(tag, unit, isSelected);
  }

  private addHealth(tag: Tag, { health }: Vehicle, isSelected: boolean): void {
    if (isSelected || health < 1) tag.health = wholePercent(health);
  }

  private addComrades(tag: Tag, { men }: Squad): void {
    const { placement } = this;
    for (let index = 0; index < men.length; index++) {
      const man = men[index];
      const isOther = man.id !== tag.bodies[0] && isActive(man) && this.controls.scene.place(man.id, placement);
      if (isOther && areTogether(placement, tag.spot)) tag.addBody(man.id);
    }
  }

  private dealContact(contact: Contact, firstFoe: number): void {
    const { id, kind, team } = contact;
    if (!contact.seen || !isActive(contact) || UNTAGGED.has(kind)) return;
    const isSoldier = kind === 'soldier';
    // From further out the scene gives them a badge.
    if (isSoldier && this.controls.scene.camera.cssPerM < BADGES_BELOW_CSS_PER_M) return;
    const tag = this.offer(id);
    if (!tag) return;

    for (let index = firstFoe; isSoldier && index < this.dealt; index++) {
      const other = this.tags[index];
      if (other.isInfantry && areTogether(other.spot, tag.spot)) return other.addBody(id);
    }
    this.take(tag.reset('foe', team, 'foe', foeName(kind)), id);
    tag.isInfantry = isSoldier;
    if (!isSoldier && contact.health < 1) tag.health = wholePercent(contact.health);
  }

  private dealWork(view: SideView, work: Work): void {
    const isSelected = this.controls.selection.work === work.id;
    // A garrison's FOB is its HQ, which has the place's tag.
    const isSpawn = (work.kind === 'fob' && !view.dump) || work.kind === 'rally';
    const isHurt = WORKS[work.kind].hp > 0 && work.health < 1;
    const tag = work.stage.kind !== 'site' && (isSelected || isSpawn || isHurt) && this.offer(work.id);
    if (!tag) return;
    this.take(tag.reset(isSelected ? 'selected' : 'own', view.team, 'work', work.label), work.id);
    if (isHurt) tag.health = wholePercent(work.health);
  }

  private dealPlaces({ places }: SideView): void {
    for (let index = 0; index < places.length && this.dealt < MOST_TAGS; index++) {
      const place = places[index];
      const { name, role } = place;
      if (role === 'front' || !this.controls.scene.camera.seesBall(this.placeSpots[index])) continue;
      const owner = role === 'objective' ? place.owner : null;
      const symbol = role === 'ground' ? 'landmark' : owner === null ? 'free' : say`team${owner}`;
      this.tags[this.dealt++].reset('place', owner, symbol, inCapitals(name)).landmark = this.placeSpots[index];
    }
  }
}
