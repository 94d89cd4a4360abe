import type { GameEvent } from '../../core/protocol/events.ts';
import { DOCK } from '../../core/protocol/landing.ts';
import { isVehicle, isWork } from '../../core/protocol/queries.ts';
import { isGun } from '../../core/protocol/sites.ts';
import type { Body, Contact, Id, Soldier } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { VEHICLES } from '../../core/rules/units.ts';
import { WEAPONS } from '../../core/rules/weapons.ts';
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
  readonly soldiers: Actor[] = [];
  readonly machines: Actor[] = [];
  tick = -1;

  readonly #figures: Figures;
  readonly #byId = new Map<Id, Actor>();
  readonly #guns: Actor[] = [];
  #soldierCount = 0;
  #machineCount = 0;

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
    this.soldiers.length = this.machines.length = 0;
    this.tick = -1;
  }

  observe(view: SideView): void {
    this.tick = view.tick;
    this.#soldierCount = this.#machineCount = this.#guns.length = 0;

    // Works come first, so that their gunners can find them.
    for (const work of view.works) this.#follow(work, null, view);
    for (const vehicle of view.vehicles) this.#follow(vehicle, null, view);
    for (const contact of view.contacts) if (contact.kind !== 'soldier') this.#follow(contact, contact, view);
    for (const contact of view.contacts) if (contact.kind === 'soldier') this.#follow(contact, contact, view);
    for (const squad of view.squads) for (const man of squad.men) this.#follow(asSeen(man), null, view);
    this.soldiers.length = this.#soldierCount;
    this.machines.length = this.#machineCount;

    for (const event of view.events) if (event.kind === 'shot') this.#noteShot(event);
    if (this.#byId.size > 2 * (this.#soldierCount + this.#machineCount) + 64) this.#dropAbsent();
  }

  #follow(body: Readonly<Body>, sighting: Readonly<Contact> | null, view: SideView): void {
    if (body.pose === 'absent') return;
    const ghost = sighting !== null && !sighting.seen;

    let actor = this.#byId.get(body.id);
    if (!actor) this.#byId.set(body.id, (actor = new Actor(body, this.#figures.of(body.kind, body.kit))));
    const smoothly = actor.observedTick === view.tick - 1 && actor.observedTick >= 0 && !actor.ghost && !ghost;
    if (body.pose !== actor.pose) actor.poseTick = smoothly ? view.tick - 1 : -Infinity;
    actor.pose = body.pose;
    actor.body = body;
    actor.ghost = ghost;
    actor.observedTick = view.tick;

    if (body.kind === 'soldier') {
      observeSoldier(actor, this.#guns, view.field, smoothly);
      this.soldiers[this.#soldierCount++] = actor;
    } else {
      observeMachine(actor, view.map.terrain, smoothly);
      actor.load = loadOf(body, view);
      this.machines[this.#machineCount++] = actor;
      if (isWork(body) && isGun(body.kind) && body.pose !== 'site') this.#guns.push(actor);
    }
    actor.unseenTicks = ghost && !isWork(body) ? view.tick - sighting.seenTick : 0;
  }

  #noteShot({ unit, weapon, from, to }: GameEvent & { kind: 'shot' }): void {
    const actor = this.get(unit);
    if (!actor || weapon === 'grenade') return;
    // Only a vehicle's first weapon moves its gun.
    if (isVehicle(actor.body) && VEHICLES[actor.body.kind].weapons[0] !== weapon) return;

    actor.shotTick = this.tick - 1;
    actor.shotWeapon = weapon;
    const rise = Math.atan2(to.y - from.y, Math.hypot(to.x - from.x, to.z - from.z));
    actor.shotElevation = WEAPONS[weapon].round === 'lobbed' ? rise + LOBBED_ELEVATION : rise;
  }

  #dropAbsent(): void {
    for (const [id, actor] of this.#byId) if (actor.observedTick !== this.tick) this.#byId.delete(id);
  }
}
