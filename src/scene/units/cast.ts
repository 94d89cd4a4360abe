import type { GameEvent } from '../../core/protocol/events.ts';
import { DOCK } from '../../core/protocol/landing.ts';
import { isVehicle, isWork } from '../../core/protocol/queries.ts';
import { isGun } from '../../core/protocol/sites.ts';
import type { Body, Contact, Id, Soldier } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { VEHICLES } from '../../core/rules/units.ts';
import { WEAPONS } from '../../core/rules/weapons.ts';
import { List } from '../list.ts';
import { Actor } from './actor.ts';
import type { Figures } from './figures.ts';
import { loadOf, observeMachine } from './machine-motion.ts';
import { observeSoldier } from './soldier-motion.ts';

const LOBBED_ELEVATION = 0.3;

/** Men in an open craft are out of the fight, but in plain view. */
function asSeen(man: Soldier): Body {
  return man.location.kind === 'embarked' && man.location.craft !== DOCK ? { ...man, pose: 'stand' } : man;
}

/** The actors of one side's view, kept in step with it a tick at a time. */
export class Cast {
  readonly soldiers = new List<Actor>();
  readonly machines = new List<Actor>();
  tick = -1;

  readonly #figures: Figures;
  readonly #byId = new Map<Id, Actor>();
  readonly #guns = new List<Actor>();

  constructor(figures: Figures) {
    this.#figures = figures;
  }

  get(id: Id): Actor | undefined {
    const actor = this.#byId.get(id);
    return actor?.observedTick === this.tick ? actor : undefined;
  }

  /** Never a ghost. */
  seen(id: Id): Actor | undefined {
    const actor = this.get(id);
    return actor?.ghost ? undefined : actor;
  }

  clear(): void {
    this.#byId.clear();
    this.soldiers.count = this.machines.count = 0;
    this.tick = -1;
  }

  observe(view: SideView): void {
    const { works, vehicles, contacts, squads, events } = view;
    const { soldiers, machines } = this;
    this.tick = view.tick;
    soldiers.count = machines.count = this.#guns.count = 0;

    // Works come first, so that their gunners can find them.
    for (let i = 0; i < works.length; i++) this.#followMachine(works[i], null, view);
    for (let i = 0; i < vehicles.length; i++) this.#followMachine(vehicles[i], null, view);
    for (let i = 0; i < contacts.length; i++) {
      if (contacts[i].kind !== 'soldier') this.#followMachine(contacts[i], contacts[i], view);
    }
    for (let i = 0; i < contacts.length; i++) {
      if (contacts[i].kind === 'soldier') this.#followSoldier(contacts[i], contacts[i]);
    }
    for (let i = 0; i < squads.length; i++) {
      const { men } = squads[i];
      for (let man = 0; man < men.length; man++) this.#followSoldier(asSeen(men[man]), null);
    }

    events.forEach(this.#noteShot);
    if (this.#byId.size > 2 * (soldiers.count + machines.count) + 64) this.#dropAbsent();
  }

  #followSoldier(body: Readonly<Body>, sighting: Readonly<Contact> | null): void {
    if (body.pose === 'absent') return;
    const actor = this.#actorOf(body);
    observeSoldier(actor, this.#guns, actor.observe(body, sighting, this.tick));
    this.soldiers.add(actor);
  }

  #followMachine(body: Readonly<Body>, sighting: Readonly<Contact> | null, view: SideView): void {
    if (body.pose === 'absent') return;
    const actor = this.#actorOf(body);
    observeMachine(actor, view.map.terrain, actor.observe(body, sighting, this.tick));
    actor.load = loadOf(body, view);
    this.machines.add(actor);
    if (!isWork(body)) return;

    // A work stays where it was seen, so its ghost never fades.
    actor.unseenTicks = 0;
    if (isGun(body.kind) && body.pose !== 'site') this.#guns.add(actor);
  }

  #actorOf(body: Readonly<Body>): Actor {
    let actor = this.#byId.get(body.id);
    if (!actor) this.#byId.set(body.id, (actor = new Actor(body, this.#figures.of(body.kind, body.kit))));
    return actor;
  }

  readonly #noteShot = (event: GameEvent): void => {
    if (event.kind !== 'shot') return;
    const { unit, weapon, from, to } = event;
    const actor = this.get(unit);
    if (!actor || weapon === 'grenade') return;
    // Only a vehicle's first weapon moves its gun.
    if (isVehicle(actor.body) && VEHICLES[actor.body.kind].weapons[0] !== weapon) return;

    actor.shotTick = this.tick - 1;
    actor.shotWeapon = weapon;
    // Only a machine's gun is raised.
    if (!actor.gait) return;
    const rise = Math.atan2(to.y - from.y, Math.sqrt((to.x - from.x) ** 2 + (to.z - from.z) ** 2));
    actor.shotElevation = WEAPONS[weapon].round === 'lobbed' ? rise + LOBBED_ELEVATION : rise;
  };

  #dropAbsent(): void {
    for (const [id, actor] of this.#byId) if (actor.observedTick !== this.tick) this.#byId.delete(id);
  }
}
