// Who sees whom, by exact lines of sight. Each enemy is looked for once in five ticks.

import { isShort } from '../../base/math.ts';
import { ScratchPoint } from '../../base/scratch.ts';
import { LONG_AGO } from '../../base/time.ts';
import type { Zone } from '../../maps/game-map.ts';
import { eyeHeightM, eyeY, sightM } from '../../protocol/queries.ts';
import { NOBODY, type Body, type Id } from '../../protocol/units.ts';
import { SIGHT } from '../../rules/infantry.ts';
import { MINES } from '../../rules/support.ts';
import { STAGGER_TICKS, type Army } from '../army.ts';
import type { SpatialGrid } from '../spatial-grid.ts';
import { isSmokedOut } from '../support/smoke.ts';
import type { SimBody } from '../world.ts';
import { bodyOf, isRemembered, see, trackContacts } from './contacts.ts';

const WATCHERS = { men: 16, hardware: 6 } as const;
/** Behind the nearest, watchers take turns, so that a hidden man costs a few lines of sight and not sixteen. */
const WATCHER_TURNS = 4;
const PLACE_LOOK_TICKS = 20;
const PLACE_TOP_M = 2;

// Scratch: the two ends of a look.
const eye = new ScratchPoint();
const seen = new ScratchPoint();

function placeAtEyes(point: ScratchPoint, body: Body): void {
  point.x = body.x;
  point.y = body.y + eyeHeightM(body);
  point.z = body.z;
}

function isSmokeBetween({ world }: Army, from: Body, to: Body): boolean {
  placeAtEyes(eye, from);
  placeAtEyes(seen, to);
  return isSmokedOut(world, eye, seen);
}

export function hasLineOfSight(army: Army, from: Body, to: Body): boolean {
  return !isSmokeBetween(army, from, to) && army.ground.inSightOf(eye, seen);
}

function canSee(army: Army, watcher: Body, target: Body, limitM: number): boolean {
  const rangeM = Math.min(limitM, sightM(watcher));
  if (rangeM === 0 || !isShort(watcher.x - target.x, watcher.z - target.z, rangeM)) return false;
  return watcher.pose === 'flying' ? !isSmokeBetween(army, watcher, target) : hasLineOfSight(army, watcher, target);
}

function searchGrid(
  army: Army,
  grid: SpatialGrid<SimBody>,
  count: number,
  target: Body,
  limitM: number,
  everyone: boolean,
): Id {
  const turn = Math.floor(army.world.tick / STAGGER_TICKS);
  for (let i = 0; i < count; i++) {
    const hasTurn = everyone || i === 0 || (i + turn) % WATCHER_TURNS === 0;
    if (hasTurn && canSee(army, grid.found[i], target, limitM)) return grid.found[i].id;
  }
  return NOBODY;
}

/** Scratch, in place of a closure for every look. */
const sought = new ScratchPoint();

function hasSoughtInRange(watcher: Body): boolean {
  return isShort(watcher.x - sought.x, watcher.z - sought.z, sightM(watcher));
}

/** Those that are blind, or see too short a way, must not crowd out a watcher behind them. */
function nearestMounts({ hardware }: Army, target: Body, limitM: number): number {
  sought.x = target.x;
  sought.z = target.z;
  return hardware.nearest(target.x, target.z, limitM, WATCHERS.hardware, hasSoughtInRange);
}

function nearestMen({ men }: Army, target: Body, limitM: number): number {
  return men.nearest(target.x, target.z, Math.min(limitM, SIGHT.soldierM), WATCHERS.men);
}

function isInThicket({ ground }: Army, man: Body): boolean {
  return ground.inThicket(man.x, man.z);
}

function findSapper({ men }: Army, mines: Body): Id {
  const count = men.within(mines.x, mines.z, MINES.engineerSpotsM);
  for (let i = 0; i < count; i++) if (men.found[i].kit === 'engineer') return men.found[i].id;
  return NOBODY;
}

function findSpotter(army: Army, target: Body, last: Id): Id {
  if (target.kind === 'mines') return findSapper(army, target);
  const isHidden = target.kind === 'soldier' && isInThicket(army, target);
  const limitM = isHidden ? SIGHT.thicketM : SIGHT.flyingM;

  const lastSpotter = army.body(last);
  if (lastSpotter && canSee(army, lastSpotter, target, limitM)) return last;

  // An enemy who was in sight a moment ago is worth asking everyone about, or he would flicker.
  const { men, hardware } = army;
  return (
    searchGrid(army, men, nearestMen(army, target, limitM), target, limitM, last !== NOBODY) ||
    searchGrid(army, hardware, nearestMounts(army, target, limitM), target, limitM, true)
  );
}

function lookFor(army: Army, body: SimBody): void {
  const { inner } = body;
  if (body.pose === 'absent') {
    // Whoever comes back is a stranger: the ghost stays where it was.
    inner.contact = NOBODY;
    return;
  }
  if (!army.isTurnOf(body.id)) return;

  if (!army.world.settings.fog || inner.revealedUntil > army.world.tick) {
    see(army, body);
    return;
  }
  inner.spotter = findSpotter(army, body, inner.spotter);
  if (inner.spotter !== NOBODY) {
    see(army, body);
  } else if (inner.contact !== NOBODY) {
    const contact = army.contact(inner.contact);
    if (contact) contact.seen = false;
  }
}

/** A remembered work that has gone is forgotten when someone looks at the empty spot. */
function recheckWorks(army: Army): void {
  const { contacts } = army.side;
  for (let i = 0; i < contacts.length; i++) {
    const contact = contacts[i];
    if (contact.seen || !army.isTurnOf(contact.id) || !isRemembered(contact) || bodyOf(army, contact)) continue;
    if (findSpotter(army, contact, NOBODY) !== NOBODY) contact.seen = true;
  }
}

function watches(army: Army, body: Body, zone: Zone, heightM: number, furtherM: number): boolean {
  const rangeM = sightM(body);
  if (rangeM === 0 || !isShort(body.x - zone.x, body.z - zone.z, rangeM + furtherM)) return false;
  if (body.pose === 'flying' || isShort(body.x - zone.x, body.z - zone.z, zone.radiusM)) return true;
  const { ground } = army;
  return ground.inSight(body.x, eyeY(body), body.z, zone.x, ground.footY(zone.x, zone.z) + heightM, zone.z);
}

/** Whether anyone is in a zone, or sees a point so high above its middle, with so much added to his range. */
export function watchesZone(army: Army, zone: Zone, heightM: number, furtherM: number): boolean {
  const { men, hardware } = army;
  for (let i = men.within(zone.x, zone.z, SIGHT.soldierM + furtherM) - 1; i >= 0; i--)
    if (watches(army, men.found[i], zone, heightM, furtherM)) return true;
  for (let i = hardware.within(zone.x, zone.z, SIGHT.flyingM + furtherM) - 1; i >= 0; i--)
    if (watches(army, hardware.found[i], zone, heightM, furtherM)) return true;
  return false;
}

function watchPlaces(army: Army): void {
  const { tick, settings } = army.world;
  const { placeSeenTicks } = army.side;
  for (let i = 0; i < army.view.places.length; i++) {
    const place = army.view.places[i];
    const isWatched = !settings.fog || watchesZone(army, place, PLACE_TOP_M, 0);
    placeSeenTicks[place.index] = isWatched ? tick : (placeSeenTicks[place.index] ?? LONG_AGO);
  }
}

export function stepSight(army: Army): void {
  const { squads, vehicles, works } = army.enemy.side;
  for (let i = 0; i < squads.length; i++) {
    const squad = squads[i];
    for (let k = 0; k < squad.men.length; k++) lookFor(army, squad.men[k]);
  }
  for (let i = 0; i < vehicles.length; i++) lookFor(army, vehicles[i]);
  for (let i = 0; i < works.length; i++) lookFor(army, works[i]);

  recheckWorks(army);
  trackContacts(army);
  army.indexContacts();
  if (army.world.tick % PLACE_LOOK_TICKS === 0) watchPlaces(army);
}
