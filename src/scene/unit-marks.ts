import { isWork } from '../core/protocol/queries.ts';
import type { BodyKind, Id, Squad } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import type { VehicleKind } from '../core/rules/units.ts';
import type { Camera } from './camera.ts';
import { Placement } from './layers.ts';
import { List } from './list.ts';
import { perTeam, Sweep, type Marks } from './marks.ts';
import { symbolIndex, type SymbolName } from './symbols.ts';
import type { Actor } from './units/actor.ts';
import type { UnitLayer } from './units/index.ts';
import { Watch } from './watch.ts';

const SELECTION_RING = perTeam(15, 2);
const FOOT_RING = perTeam(9, 1.45);
const SYMBOL = perTeam(8, 0);
const SELECTED_SYMBOL = perTeam(9, 1);
const GHOST_SYMBOL = perTeam(3, 0);
const DOT = perTeam(11, 0);

/** Works that are not listed are too small to matter on the strategic view. */
const SYMBOLS: Record<VehicleKind, SymbolName> & Partial<Record<BodyKind, SymbolName>> = {
  soldier: 'infantry',
  truck: 'truck',
  supplyTruck: 'supply',
  humvee: 'truck',
  apc: 'carrier',
  tank: 'armour',
  chinook: 'air',
  littleBird: 'air',
  amphib: 'carrier',
  amphibSupply: 'supply',
  craft: 'boat',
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
/** A ring stands clear of a man's outline. */
const ROUND_FEET = Object.assign(new Sweep(), { to: 1, outsetTexels: 1.8 });
const SYMBOL_LIFT_TEXELS = 9;

const BADGE_HEIGHT_M = 3;
const BADGE_LIFT_TEXELS = 8;
/** Knots are looked for this far beyond the screen, so that their badges do not hop about at its edge. */
const KNOT_MARGIN_CSS = 200;

/** What the scene marks on units by itself: selection rings, enemy badges, and the symbols of the far view. */
export class UnitMarks {
  private readonly marks: Marks;
  private readonly units: UnitLayer;
  private readonly camera: Camera;
  private readonly selected: ReadonlySet<Id>;
  private readonly at = new Placement();
  /** The enemy men round the view who can fight, and one from each knot of them. */
  private readonly enemies = new List<Actor>();
  private readonly knots = new List<Actor>();
  private isStale = true;
  private readonly watch = new Watch();
  private team = 0;
  private showsBadges = false;
  private showsDots = false;
  private badgeLiftTexels = 0;

  constructor(marks: Marks, units: UnitLayer, camera: Camera, selected: ReadonlySet<Id>) {
    this.marks = marks;
    this.units = units;
    this.camera = camera;
    this.selected = selected;
  }

  /** Call it after each tick. */
  observe(): void {
    this.isStale = true;
  }

  draw(view: SideView): void {
    const { camera, enemies, knots } = this;
    this.team = view.team;
    if (!camera.showsSymbols) this.selected.forEach(this.selectionRing);

    const hasMoved = this.watch.hasChanged(camera);
    if (hasMoved) this.fitToZoom(camera);
    if (!this.showsBadges) return;

    if (hasMoved || this.isStale) this.findEnemies();
    if (camera.showsSymbols) return this.drawSymbols(view);
    for (let i = 0; i < enemies.count; i++) this.footRing(enemies.items[i]);
    for (let i = 0; i < knots.count; i++) this.badge(knots.items[i]);
  }

  private fitToZoom({ cssPerM, manScale, density, up }: Camera): void {
    this.showsBadges = cssPerM < BADGES_BELOW_CSS_PER_M;
    this.showsDots = cssPerM >= DOTS_FROM_CSS_PER_M;
    this.badgeLiftTexels = Math.round(BADGE_HEIGHT_M * manScale * density * up.y) + BADGE_LIFT_TEXELS;
  }

  private readonly selectionRing = (id: Id): void => {
    if (this.units.place(id, this.at)) this.marks.circle(this.at, SELECTION_RING[this.team]);
  };

  private footRing(man: Actor): void {
    if (man.ghost) return;
    this.marks.arc(this.units.placeActor(man, this.at), FOOT_RING[man.team], ROUND_FEET);
  }

  private badge(man: Actor): void {
    if (man.ghost) return;
    const at = this.units.placeActor(man, this.at);
    this.marks.symbol(at, symbolIndex('badge', man.team === 1), this.badgeLiftTexels, SYMBOL[man.team]);
  }

  /** From the least important, which the others may cover. */
  private drawSymbols({ squads }: SideView): void {
    const { soldiers, machines } = this.units;
    if (this.showsDots) for (let i = 0; i < soldiers.count; i++) this.dot(soldiers.items[i]);
    for (let i = 0; i < machines.count; i++) if (!isOwnVehicle(machines.items[i])) this.symbol(machines.items[i]);
    for (let i = 0; i < this.knots.count; i++) this.symbol(this.knots.items[i]);
    squads.forEach(this.squadSymbol);
    for (let i = 0; i < machines.count; i++) if (isOwnVehicle(machines.items[i])) this.symbol(machines.items[i]);
  }

  private readonly squadSymbol = ({ men }: Readonly<Squad>): void => {
    let leader: Actor | undefined;
    for (let i = 0; i < men.length && !leader; i++) if (men[i].pose !== 'absent') leader = this.units.actor(men[i].id);
    if (leader) this.symbol(leader);
  };

  private symbol(actor: Actor): void {
    const { id, kind, team, ghost } = actor;
    const name = SYMBOLS[kind];
    if (!name) return;
    const lift = kind === 'soldier' && this.showsDots ? SYMBOL_LIFT_TEXELS : 0;
    const strokes = ghost ? GHOST_SYMBOL : this.selected.has(id) ? SELECTED_SYMBOL : SYMBOL;
    this.marks.symbol(this.units.placeActor(actor, this.at), symbolIndex(name, team === 1), lift, strokes[team]);
  }

  private dot(man: Actor): void {
    if (man.ghost) return;
    this.marks.symbol(this.units.placeActor(man, this.at), symbolIndex('man', man.team === 1), 0, DOT[man.team]);
  }

  private findEnemies(): void {
    const { soldiers } = this.units;
    this.isStale = false;
    this.enemies.count = this.knots.count = 0;
    for (let i = 0; i < soldiers.count; i++) if (soldiers.items[i].isContact) this.noteEnemy(soldiers.items[i]);
  }

  private noteEnemy(man: Actor): void {
    const { camera, knots } = this;
    this.units.placeActor(man, this.at).radiusM = KNOT_MARGIN_CSS / camera.cssPerM;
    if (man.pose === 'wounded' || !camera.seesBall(this.at)) return;
    this.enemies.add(man);

    let near = knots.count - 1;
    while (near >= 0 && !isInKnot(man, knots.items[near])) near--;
    if (near < 0) knots.add(man);
    else if (!man.ghost && knots.items[near].ghost) knots.items[near] = man;
  }
}

function isInKnot(man: Actor, knot: Actor): boolean {
  return (knot.x - man.x) ** 2 + (knot.z - man.z) ** 2 <= KNOT_M ** 2;
}

function isOwnVehicle({ isContact, body }: Actor): boolean {
  return !isContact && !isWork(body);
}
