import { expectChanges, withFractions } from '../base/fractions.ts';
import type { GameMap, MainBase } from '../maps/game-map.ts';
import type { GameEvent } from '../protocol/events.ts';
import { isActive } from '../protocol/queries.ts';
import type { Why } from '../protocol/refusals.ts';
import { enemyOf, type Id, type Team } from '../protocol/units.ts';
import type { EditableField } from '../terrain/field.ts';
import { LiveView } from './live-view.ts';
import { SpatialGrid } from './spatial-grid.ts';
import type {
  Side,
  SimBody,
  SimContact,
  SimMission,
  SimSoldier,
  SimSquad,
  SimVehicle,
  SimWork,
  World,
} from './world.ts';

/** Looks and searches are spread over this many ticks. */
export const STAGGER_TICKS = 5;

/** The low bits of an id say whose it is, and whether it is a contact; the rest count up on that side alone. */
const ID_STRIDE = 4;
const CONTACT_BIT = 2;

const MEASURES = ['x', 'y', 'z', 'heading', 'speed', 'aim', 'health'] as const;

/** A side's state together with all that is derived from it, none of which is saved. Most rules take one. */
export class Army {
  readonly world: World;
  readonly side: Side;
  readonly team: Team;
  readonly map: GameMap;
  readonly base: MainBase;
  /** -1 at the second base, whose muster mirrors the first's so that both leave alike. A turned map needs no mirror. */
  readonly handedness: 1 | -1;
  /** The ground as it is, shared with the enemy; and as this side knows it, for routes. */
  readonly ground: EditableField;
  readonly knownGround: EditableField;
  readonly view: LiveView;
  enemy!: Army;

  readonly men: SpatialGrid<SimSoldier>;
  /** Its vehicles, and its works but for rally points and rubble. */
  readonly hardware: SpatialGrid<SimVehicle | SimWork>;
  readonly seenMen: SpatialGrid<SimContact>;
  readonly seenHardware: SpatialGrid<SimContact>;

  readonly wounded: SimSoldier[] = [];
  /** The enemy's calls that it knows of. */
  readonly warnings: SimMission[] = [];

  private readonly owned: (SimBody | SimSquad | undefined)[] = [];
  private readonly kindsMet = new Set<string>();
  private readonly contacts = new Map<Id, SimContact>();

  constructor(world: World, team: Team, map: GameMap, ground: EditableField) {
    this.world = world;
    this.side = world.sides[team];
    this.team = team;
    this.map = map;
    this.base = map.bases[world.settings.swap ? enemyOf(team) : team];
    this.handedness = map.symmetry !== 'turn' && this.base === map.bases[1] ? -1 : 1;
    this.ground = ground;
    this.knownGround = map.field.fork();
    this.view = new LiveView(this);

    // A few dozen men are quicker to scan than the many cells that a crowd needs.
    const menCellM = world.settings.scale > 4 ? 32 : 256;
    this.men = new SpatialGrid(map.sizeM, menCellM);
    this.seenMen = new SpatialGrid(map.sizeM, menCellM);
    this.hardware = new SpatialGrid(map.sizeM, menCellM * 2);
    this.seenHardware = new SpatialGrid(map.sizeM, menCellM * 2);

    const { squads, vehicles, works, contacts, ledger } = this.side;
    expectChanges(this.side);
    world.places.forEach(expectChanges);
    withFractions(this.side, 'tickets');
    withFractions(ledger, 'men', 'vehicles', 'works', 'places', 'bleed');
    for (const thing of [...squads, ...squads.flatMap((squad) => squad.men), ...vehicles, ...works]) this.enrol(thing);
    for (const contact of contacts) this.contacts.set(contact.id, contact);
  }

  newId(): Id {
    return ++this.side.serials.unit * ID_STRIDE + this.team;
  }

  newContactId(): Id {
    return ++this.side.serials.contact * ID_STRIDE + CONTACT_BIT + this.team;
  }

  newLabel(prefix: string): string {
    const { labels } = this.side.serials;
    labels[prefix] = (labels[prefix] ?? 0) + 1;
    return `${prefix}-${String(labels[prefix]).padStart(2, '0')}`;
  }

  /** True for each id once in so many ticks, on the same ticks for both sides' counterparts. */
  isTurnOf(id: Id, everyTicks = STAGGER_TICKS): boolean {
    return ((id >> 2) + this.world.tick) % everyTicks === 0;
  }

  enrol(thing: SimBody | SimSquad): void {
    this.owned[thing.id >> 2] = thing;

    if ('firedOnFrom' in thing) withFractions(thing, 'firedOnFrom');
    if ('hp' in thing) withFractions(thing, 'hp');
    if ('supplies' in thing) withFractions(thing, 'supplies');
    if (thing.kind === 'soldier') withFractions(thing, 'suppression');
    if (thing.kind === 'squad') withFractions(thing, 'x', 'z', 'heading', 'morale');
    else withFractions(thing, ...MEASURES);

    if (!this.kindsMet.has(thing.kind)) expectChanges(thing);
    this.kindsMet.add(thing.kind);
  }

  dismiss(id: Id): void {
    this.owned[id >> 2] = undefined;
  }

  own(id: Id): SimBody | SimSquad | undefined {
    const found = this.owned[id >> 2];
    return found?.id === id ? found : undefined;
  }

  /** These trust the caller that the id, if it names anything, names that sort of thing. */
  body(id: Id): SimBody | undefined {
    return this.owned[id >> 2] as SimBody | undefined;
  }

  squadOf(man: SimSoldier): SimSquad {
    return this.owned[man.squad >> 2] as SimSquad;
  }

  vehicle(id: Id): SimVehicle | undefined {
    return this.owned[id >> 2] as SimVehicle | undefined;
  }

  work(id: Id): SimWork | undefined {
    return this.owned[id >> 2] as SimWork | undefined;
  }

  contact(id: Id): SimContact | undefined {
    return this.contacts.get(id);
  }

  addContact(contact: SimContact): void {
    this.side.contacts.push(withFractions(contact, ...MEASURES));
    this.contacts.set(contact.id, contact);
  }

  /** The caller takes it out of the side's list. */
  forgetContact(id: Id): void {
    this.contacts.delete(id);
  }

  emit(event: GameEvent): void {
    this.side.pending.push(event);
  }

  fail(unit: Id, why: Why): void {
    this.emit({ kind: 'failed', team: this.team, unit, why });
  }

  charge(account: Exclude<keyof Side['ledger'], 'earned'>, tickets: number): void {
    if (this.side.rules.expendable) return;
    const paid = Math.min(tickets, this.side.tickets);
    this.side.tickets -= paid;
    this.side.ledger[account] += paid;
  }

  /** Claims one of this tick's route searches. False means: ask again next tick. */
  spendRoute(): boolean {
    return this.side.routesLeft-- > 0;
  }

  reindex(): void {
    this.indexBodies();
    this.indexContacts();
    this.indexWarnings();
  }

  indexBodies(): void {
    const { men, hardware, side } = this;
    men.clear();
    hardware.clear();
    let wounded = 0;
    for (let i = 0; i < side.squads.length; i++) {
      const squad = side.squads[i];
      for (let k = 0; k < squad.men.length; k++) {
        const man = squad.men[k];
        if (man.pose === 'wounded') this.wounded[wounded++] = man;
        else if (man.pose !== 'absent') men.add(man);
      }
    }
    if (wounded < this.wounded.length) this.wounded.length = wounded;

    for (let i = 0; i < side.vehicles.length; i++) {
      const vehicle = side.vehicles[i];
      if (isActive(vehicle)) hardware.add(vehicle);
    }
    for (let i = 0; i < side.works.length; i++) {
      const work = side.works[i];
      if (work.kind !== 'rally' && work.kind !== 'rubble') hardware.add(work);
    }
  }

  indexWarnings(): void {
    const { warnings } = this;
    let count = 0;
    const { missions } = this.enemy.side;
    for (let i = 0; i < missions.length; i++) {
      const mission = missions[i];
      if (mission.inner.isKnown) warnings[count++] = mission;
    }
    if (count < warnings.length) warnings.length = count;
  }

  indexContacts(): void {
    this.seenMen.clear();
    this.seenHardware.clear();
    const { contacts } = this.side;
    for (let i = 0; i < contacts.length; i++) {
      const contact = contacts[i];
      // Nobody shoots at a wall unless told to.
      if (!contact.seen || !isActive(contact) || contact.kind === 'wall' || contact.kind === 'rubble') continue;
      (contact.kind === 'soldier' ? this.seenMen : this.seenHardware).add(contact);
    }
  }
}
