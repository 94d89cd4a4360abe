import type { Fate, GameEvent } from '../protocol/events.ts';
import type { Contact, Id } from '../protocol/units.ts';
import type { Army } from './army.ts';
import type { Battle } from './battle.ts';
import { copyLook, createContact } from './fog/contacts.ts';
import { LiveView } from './live-view.ts';
import type { Side, SimBody, SimContact } from './world.ts';

/** What a spectator is shown of the far side. The rest is its own housekeeping. */
const PUBLIC_EVENTS = new Set<GameEvent['kind']>([
  'shot',
  'impact',
  'casualty',
  'destroyed',
  'collapsed',
  'place-taken',
  'place-lost',
  'radio',
]);

function eventsOf(near: Side, far: Side): GameEvent[] {
  const events = near.events.filter((event) => event.team === near.team);
  for (let i = 0; i < far.events.length; i++) {
    const event = far.events[i];
    if (event.team === far.team && PUBLIC_EVENTS.has(event.kind)) events.push(event);
  }
  return events;
}

/** One side's view with the fog lifted: every enemy is a contact, under his own id. It changes nothing in the match. */
export class SpectatorView extends LiveView {
  override readonly fog = false;
  readonly #army: Army;
  readonly #pool = new Map<Id, SimContact>();
  readonly #contacts: SimContact[] = [];
  #count = 0;
  #showings = -1;
  #events: GameEvent[] = [];
  #tick = -1;

  constructor(army: Army) {
    super(army);
    this.#army = army;
    for (const place of army.view.places.slice(this.places.length)) this.addPlace(place).role = place.role;
  }

  override get contacts(): Contact[] {
    return this.#contacts;
  }

  override get events(): GameEvent[] {
    return this.#events;
  }

  override get fates(): Fate[] {
    const { side, enemy } = this.#army;
    return [side, enemy.side]
      .flatMap(({ team, fates }) => fates.filter(({ event }) => event.team === team))
      .toSorted((a, b) => a.tick - b.tick);
  }

  override contact(id: Id): Contact | undefined {
    const contact = this.#pool.get(id);
    return contact?.seenTick === this.#tick ? contact : this.#army.contact(id);
  }

  refresh(battle: Battle): this {
    const { world, side, enemy } = this.#army;
    if (this.#tick === world.tick) return this;
    this.#tick = world.tick;

    this.#count = 0;
    const { squads, vehicles, works } = enemy.side;
    for (let i = 0; i < squads.length; i++) this.#showAll(squads[i].men);
    this.#showAll(vehicles);
    this.#showAll(works);
    if (this.#count < this.#contacts.length) this.#contacts.length = this.#count;

    if (this.#events.length + side.events.length + enemy.side.events.length > 0)
      this.#events = eventsOf(side, enemy.side);
    if (this.#showings !== battle.showings) battle.show(this.#army, this);
    this.#showings = battle.showings;
    return this;
  }

  #showAll(bodies: readonly SimBody[]): void {
    for (let i = 0; i < bodies.length; i++) this.#show(bodies[i]);
  }

  #show(body: SimBody): void {
    if (body.pose === 'absent') return;
    let contact = this.#pool.get(body.id);
    if (!contact) this.#pool.set(body.id, (contact = createContact(body.id, body)));
    copyLook(contact, body, this.#tick);
    this.#contacts[this.#count++] = contact;
  }
}
