// Who sees whom, by exact lines of sight. Each enemy is looked for once in five ticks.

import { isWithin } from '../../base/math.ts';
import { LONG_AGO } from '../../base/time.ts';
import type { Zone } from '../../maps/game-map.ts';
import { eyeY, sightM } from '../../protocol/queries.ts';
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

function canSee(army: Army, watcher: Body, target: Body, limitM: number): boolean {
  const rangeM = Math.min(limitM, sightM(watcher));
  if (rangeM === 0 || !isWithin(watcher, target, rangeM) || isSmokedOut(army.world, watcher, target)) return false;

  const y = eyeY(target);
  if (watcher.pose === 'flying') return true;
  return army.ground.inSight(watcher.x, eyeY(watcher), watcher.z, target.x, y, target.z);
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

/** Those that are blind, or see too short a way, must not crowd out a watcher behind them. */
function nearestMounts({ hardware }: Army, target: Body, limitM: number): number {
  return hardware.nearest(target, limitM, WATCHERS.hardware, (watcher) => isWithin(watcher, target, sightM(watcher)));
}

function findSpotter(army: Army, target: Body, last: Id): Id {
  if (target.kind === 'mines') {
    const { men } = army;
    return (
      men.found.slice(0, men.within(target, MINES.engineerSpotsM)).find((man) => man.kit === 'engineer')?.id ?? NOBODY
    );
  }
  const isHidden = target.kind === 'soldier' && army.ground.inThicket(target.x, target.z);
  const limitM = isHidden ? SIGHT.thicketM : SIGHT.flyingM;

  const lastSpotter = army.body(last);
  if (lastSpotter && canSee(army, lastSpotter, target, limitM)) return last;

  // An enemy who was in sight a moment ago is worth asking everyone about, or he would flicker.
  const { men, hardware } = army;
  return (
    searchGrid(
      army,
      men,
      men.nearest(target, Math.min(limitM, SIGHT.soldierM), WATCHERS.men),
      target,
      limitM,
      last !== NOBODY,
    ) || searchGrid(army, hardware, nearestMounts(army, target, limitM), target, limitM, true)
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
  for (const contact of army.side.contacts) {
    if (contact.seen || !army.isTurnOf(contact.id) || !isRemembered(contact) || bodyOf(army, contact)) continue;
    if (findSpotter(army, contact, NOBODY) !== NOBODY) contact.seen = true;
  }
}

function watches(army: Army, body: Body, zone: Zone, heightM: number, furtherM: number): boolean {
  const rangeM = sightM(body);
  if (rangeM === 0 || !isWithin(body, zone, rangeM + furtherM)) return false;
  if (body.pose === 'flying' || isWithin(body, zone, zone.radiusM)) return true;
  const { ground } = army;
  return ground.inSight(body.x, eyeY(body), body.z, zone.x, ground.footY(zone.x, zone.z) + heightM, zone.z);
}

/** Whether anyone is in a zone, or sees a point so high above its middle, with so much added to his range. */
export function watchesZone(army: Army, zone: Zone, heightM: number, furtherM: number): boolean {
  const { men, hardware } = army;
  for (let i = men.within(zone, SIGHT.soldierM + furtherM) - 1; i >= 0; i--)
    if (watches(army, men.found[i], zone, heightM, furtherM)) return true;
  for (let i = hardware.within(zone, SIGHT.flyingM + furtherM) - 1; i >= 0; i--)
    if (watches(army, hardware.found[i], zone, heightM, furtherM)) return true;
  return false;
}

function watchPlaces(army: Army): void {
  const { tick, settings } = army.world;
  const { placeSeenTicks } = army.side;
  for (const place of army.view.places) {
    const isWatched = !settings.fog || watchesZone(army, place, PLACE_TOP_M, 0);
    placeSeenTicks[place.index] = isWatched ? tick : (placeSeenTicks[place.index] ?? LONG_AGO);
  }
}

export function stepSight(army: Army): void {
  const { squads, vehicles, works } = army.enemy.side;
  for (const squad of squads) for (const man of squad.men) lookFor(army, man);
  for (const vehicle of vehicles) lookFor(army, vehicle);
  for (const work of works) lookFor(army, work);

  recheckWorks(army);
  trackContacts(army);
  army.indexContacts();
  if (army.world.tick % PLACE_LOOK_TICKS === 0) watchPlaces(army);
}
