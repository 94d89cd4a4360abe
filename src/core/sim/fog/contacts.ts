// What a side holds on each enemy: a copy of his look, under an id of its own making.

import { LONG_AGO, ticks } from '../../base/time.ts';
import type { GameEvent, Spot } from '../../protocol/events.ts';
import { isWork } from '../../protocol/queries.ts';
import { NOBODY, type Body, type Id } from '../../protocol/units.ts';
import { SIGHT } from '../../rules/infantry.ts';
import type { Army } from '../army.ts';
import type { Exposure, SimBody, SimContact } from '../world.ts';

export function createExposure(): Exposure {
  return { contact: NOBODY, spotter: NOBODY, revealedUntil: LONG_AGO };
}

export function spotOf({ x, y, z }: Body): Spot {
  return { x, y, z };
}

export function createContact(id: Id, body: SimBody): SimContact {
  const { team, kind, kit, x, y, z, heading, speed, aim, aiming, pose, health } = body;
  return {
    id,
    team,
    kind,
    kit,
    x,
    y,
    z,
    heading,
    speed,
    aim,
    aiming,
    pose,
    health,
    seen: true,
    seenTick: LONG_AGO,
    inner: { body: body.id },
  };
}

export function copyLook(contact: SimContact, body: Body, tick: number): void {
  contact.x = body.x;
  contact.y = body.y;
  contact.z = body.z;
  contact.heading = body.heading;
  contact.speed = body.speed;
  contact.aim = body.aim;
  contact.aiming = body.aiming;
  contact.pose = body.pose;
  contact.health = body.health;
  contact.seenTick = tick;
}

function refresh(army: Army, contact: SimContact, body: SimBody): void {
  // A finished work is an obstacle, and a side routes round only those that it knows of.
  if (contact.pose === 'site' && body.pose !== 'site') army.side.fieldVersion++;
  copyLook(contact, body, army.world.tick);
}

/** The army has an enemy body in sight now. */
export function see(army: Army, body: SimBody): SimContact {
  let contact = army.contact(body.inner.contact);
  if (!contact) {
    contact = createContact(army.newContactId(), body);
    body.inner.contact = contact.id;
    army.addContact(contact);
    army.emit({ kind: 'contact', team: army.team, unit: contact.id, what: body.kind, at: spotOf(body) });
    if (body.pose === 'ground' && isWork(body)) army.side.fieldVersion++;
  }
  contact.seen = true;
  refresh(army, contact, body);
  return contact;
}

/** Shows an enemy body to the army for a few seconds, wherever it hides. */
export function reveal(army: Army, body: SimBody): SimContact {
  body.inner.revealedUntil = army.world.tick + ticks(SIGHT.firingSeenS);
  return see(army, body);
}

/** Tells an army what befell one of its bodies; and the enemy too, under his own id for it, if he is watching. */
export function reportFate(army: Army, body: SimBody, event: Extract<GameEvent, { unit: Id }>): void {
  army.emit(event);
  const contact = army.enemy.contact(body.inner.contact);
  if (contact?.seen) army.enemy.emit({ ...event, unit: contact.id });
}

/** The body behind a contact, unless it has left the field since. */
export function bodyOf(army: Army, contact: SimContact): SimBody | undefined {
  const body = army.enemy.body(contact.inner.body);
  return body && body.pose !== 'absent' && body.inner.contact === contact.id ? body : undefined;
}

/** What cannot move is remembered for good. */
export function isRemembered(contact: SimContact): boolean {
  return isWork(contact) && contact.pose !== 'flying';
}

/** Moves the seen contacts with their bodies. Drops those that left the field in plain view, and faded ghosts. */
export function trackContacts(army: Army): void {
  const { contacts } = army.side;
  const fadedBefore = army.world.tick - ticks(SIGHT.ghostS);

  let kept = 0;
  for (let i = 0; i < contacts.length; i++) {
    const contact = contacts[i];
    const body = contact.seen ? bodyOf(army, contact) : undefined;
    if (body) refresh(army, contact, body);

    if (contact.seen ? body : contact.seenTick > fadedBefore || isRemembered(contact)) {
      contacts[kept++] = contact;
      continue;
    }
    army.forgetContact(contact.id);
    if (isRemembered(contact)) army.side.fieldVersion++;
  }
  if (kept < contacts.length) contacts.length = kept;
}
