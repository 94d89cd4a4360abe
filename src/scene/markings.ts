import { isWithin, offset } from '../core/base/math.ts';
import { endTick, type Mission } from '../core/protocol/support.ts';
import { enemyOf, type Body, type BodyKind, type Contact, type Id, type Squad } from '../core/protocol/units.ts';
import type { PlaceView, SideView } from '../core/protocol/view.ts';
import { SUPPORT } from '../core/rules/support.ts';
import type { Camera } from './camera.ts';
import { HexMarks } from './hex-marks.ts';
import type { Placement } from './layers.ts';
import type { Marks, Stroke } from './marks.ts';
import { RAMP } from './palette.ts';
import { symbolIndex, type SymbolName } from './symbols.ts';
import type { UnitLayer } from './units/index.ts';

function perTeam(tone: number, width: number, dash = 0): Stroke[] {
  return [RAMP.blue, RAMP.red].map((ramp) => ({ ramp, tone, width, dash }));
}

const HELD = perTeam(11, 3);
const TAKING = perTeam(13, 3, 12);
const CALLED = perTeam(11, 2, 6);
const WARNING: Stroke = { ramp: RAMP.fire, tone: 12, width: 3, dash: 6 };
const BASE = perTeam(10, 2, 8);
const FREE: Stroke = { ramp: RAMP.plaster, tone: 15, width: 1.4, dash: 0 };
/** White alone is lost on pale paving. */
const FREE_EDGE: Stroke = { ramp: RAMP.steel, tone: 5, width: 3.4, dash: 0 };
const SELECTION_RING = perTeam(15, 2);
const FOOT_RING = perTeam(8, 1.4);
const SYMBOL = perTeam(8, 0);
const SELECTED_SYMBOL = perTeam(9, 1);
const GHOST_SYMBOL = perTeam(3, 0);
const DOT = perTeam(11, 0);

/** Works that are not listed are too small to matter on the strategic view. */
const SYMBOLS: Partial<Record<BodyKind, SymbolName>> = {
  soldier: 'infantry',
  truck: 'truck',
  supplyTruck: 'supply',
  humvee: 'truck',
  apc: 'carrier',
  tank: 'armour',
  chinook: 'air',
  littleBird: 'air',
  fob: 'base',
  heavyGun: 'gun',
  missilePost: 'gun',
  mortarPit: 'gun',
  rally: 'badge',
  cache: 'supply',
  dump: 'supply',
  drone: 'air',
  jet: 'air',
};

/** Enemy men this close to one another share a symbol. */
const KNOT_M = 22;
/** Wider than this, men are small enough to pass for bushes, so enemies get a badge and a ring. */
export const BADGES_BELOW_CSS_PER_M = 12;
const DOTS_FROM_CSS_PER_M = 1.8;
const FOOT_RING_TEXELS = 3;
const SYMBOL_LIFT_TEXELS = 9;

/** What the scene marks by itself: capture rings, selection rings, enemy badges and the symbols of the far view. */
export class Markings {
  private readonly marks: Marks;
  private readonly units: UnitLayer;
  private readonly camera: Camera;
  private readonly hexes: HexMarks;
  private readonly at: Placement = { x: 0, y: 0, z: 0, heightM: 0, radiusM: 0 };
  /** One man from each knot of enemies, found when first needed in a tick. */
  private knots: Contact[] | null = null;

  constructor(marks: Marks, units: UnitLayer, camera: Camera) {
    this.marks = marks;
    this.units = units;
    this.camera = camera;
    this.hexes = new HexMarks(marks, camera);
  }

  observe(): void {
    this.knots = null;
  }

  drawRings(view: SideView): void {
    if (view.rules.peaceful) return;
    for (const place of view.places) if (place.role === 'objective') this.captureRing(place);
    if (view.objective.kind === 'territory') this.hexes.draw(view.objective);
    // A besieged base is its HQ's ring, and the waves have none.
    if (view.map.rules.siege) return;
    this.marks.arc(this.onGround(view.base), view.base.radiusM, BASE[view.team]);
    this.marks.arc(this.onGround(view.enemyBase), view.enemyBase.radiusM, BASE[enemyOf(view.team)]);
  }

  drawUnits(view: SideView, selected: ReadonlySet<Id>): void {
    const { camera, marks, units, at } = this;
    for (const mission of view.missions) this.dangerArea(mission, view.tick, CALLED[view.team]);
    for (const mission of view.warnings)
      this.dangerArea(mission, view.tick, view.tick % 6 < 3 ? WARNING : CALLED[mission.team]);
    if (camera.showsSymbols) {
      this.drawSymbols(view, selected);
      return;
    }
    for (const id of selected) if (units.place(id, at)) marks.arc(at, at.radiusM, SELECTION_RING[view.team]);
    if (camera.cssPerM >= BADGES_BELOW_CSS_PER_M) return;

    for (const man of view.contacts) {
      const isFighting = man.seen && man.kind === 'soldier' && man.pose !== 'wounded';
      if (isFighting && camera.sees(man.x, man.y, man.z, 2) && units.place(man.id, at)) {
        marks.arc(at, Math.max(at.radiusM, FOOT_RING_TEXELS / camera.density), FOOT_RING[man.team]);
      }
    }
    for (const man of this.enemyKnots(view)) {
      if (!man.seen || !units.place(man.id, at)) continue;
      at.y += 3;
      marks.symbol(at, symbolIndex('badge', man.team === 1), 8, SYMBOL[man.team]);
    }
  }

  /** Where shells or bombs will fall. */
  private dangerArea(mission: Mission, tick: number, stroke: Stroke): void {
    const { radiusM, lengthM, rounds } = SUPPORT[mission.what];
    if (rounds === 0 || tick > endTick(mission)) return;
    const rings = lengthM > 0 ? rounds : 1;
    for (let ring = 0; ring < rings; ring++) {
      const alongM = rings > 1 ? lengthM * (ring / (rings - 1) - 0.5) : 0;
      this.marks.arc(this.onGround(offset(mission, mission.heading, alongM)), radiusM, stroke);
    }
  }

  private captureRing(place: PlaceView): void {
    const { marks } = this;
    const centre = this.onGround(place);
    const share = Math.abs(place.bar);
    if (place.owner === null) {
      marks.arc(centre, place.radiusM, TAKING[place.bar > 0 ? 0 : 1], 0, share);
      marks.arc(centre, place.radiusM, FREE_EDGE, share, 1);
      marks.arc(centre, place.radiusM, FREE, share, 1);
    } else {
      marks.arc(centre, place.radiusM, TAKING[enemyOf(place.owner)], 0, 1 - share);
      marks.arc(centre, place.radiusM, HELD[place.owner], 1 - share, 1);
    }
  }

  private drawSymbols(view: SideView, selected: ReadonlySet<Id>): void {
    if (this.camera.cssPerM >= DOTS_FROM_CSS_PER_M) {
      for (const squad of view.squads) for (const man of squad.men) this.dot(man);
      for (const contact of view.contacts) if (contact.seen && contact.kind === 'soldier') this.dot(contact);
    }
    for (const work of view.works) this.symbol(work, selected.has(work.id) ? SELECTED_SYMBOL : SYMBOL);
    for (const man of this.enemyKnots(view)) this.symbol(man, man.seen ? SYMBOL : GHOST_SYMBOL);
    for (const contact of view.contacts) {
      if (contact.kind !== 'soldier') this.symbol(contact, contact.seen ? SYMBOL : GHOST_SYMBOL);
    }
    for (const squad of view.squads) this.squadSymbol(squad, selected);
    for (const vehicle of view.vehicles) this.symbol(vehicle, selected.has(vehicle.id) ? SELECTED_SYMBOL : SYMBOL);
  }

  private squadSymbol(squad: Readonly<Squad>, selected: ReadonlySet<Id>): void {
    const leader = squad.men.find(isOnField);
    if (leader) this.symbol(leader, selected.has(leader.id) ? SELECTED_SYMBOL : SYMBOL);
  }

  private symbol(body: Readonly<Body>, strokes: Stroke[]): void {
    const name = SYMBOLS[body.kind];
    if (!name || !this.units.place(body.id, this.at)) return;
    const lift = body.kind === 'soldier' && this.camera.cssPerM >= DOTS_FROM_CSS_PER_M ? SYMBOL_LIFT_TEXELS : 0;
    this.marks.symbol(this.at, symbolIndex(name, body.team === 1), lift, strokes[body.team]);
  }

  private dot(man: Readonly<Body>): void {
    if (!this.units.place(man.id, this.at)) return;
    this.marks.symbol(this.at, symbolIndex('man', man.team === 1), 0, DOT[man.team]);
  }

  private enemyKnots(view: SideView): Contact[] {
    this.knots ??= findKnots(view.contacts, this.camera);
    return this.knots;
  }

  private onGround({ x, z }: { x: number; z: number }): Placement {
    this.at.x = x;
    this.at.y = this.camera.surfaceY(x, z);
    this.at.z = z;
    return this.at;
  }
}

function isOnField(body: Readonly<Body>): boolean {
  return body.pose !== 'absent';
}

function findKnots(contacts: readonly Contact[], camera: Camera): Contact[] {
  const knots: Contact[] = [];
  const marginM = 200 / camera.cssPerM;
  for (const contact of contacts) {
    if (contact.kind !== 'soldier' || contact.pose === 'wounded') continue;
    if (!camera.sees(contact.x, contact.y, contact.z, marginM)) continue;

    let near = knots.length - 1;
    while (near >= 0 && !isWithin(knots[near], contact, KNOT_M)) near--;
    if (near < 0) knots.push(contact);
    else if (contact.seen && !knots[near].seen) knots[near] = contact;
  }
  return knots;
}
