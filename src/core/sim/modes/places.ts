// Taking and holding ground, for the modes that have any.

import { clamp, distance } from '../../base/math.ts';
import { seconds } from '../../base/time.ts';
import type { Zone } from '../../maps/game-map.ts';
import type { Holding } from '../../protocol/objective.ts';
import { isVehicle } from '../../protocol/queries.ts';
import type { PerTeam } from '../../protocol/settings.ts';
import { enemyOf, TEAMS, type Team } from '../../protocol/units.ts';
import type { PlaceView, Result } from '../../protocol/view.ts';
import { BLEED, CAPTURE } from '../../rules/objectives.ts';
import { STAGGER_TICKS, type Army } from '../army.ts';
import { LiveView } from '../live-view.ts';
import type { SimSoldier, World } from '../world.ts';

export type CanCapture = (army: Army, place: number) => boolean;

/** What a side pays when one of its places goes neutral, and when the enemy completes a capture. */
export type PlacePrices = (loser: Army) => { lost: number; taken: number };

const USUAL_PRICES: PlacePrices = () => ({ lost: CAPTURE.lostTickets, taken: 0 });

export function isAirlifted({ side, world }: Army, man: SimSoldier): boolean {
  return side.rules.airliftTickets > 0 && man.inner.airliftedUntil > world.tick;
}

/** Its men and ground vehicles in a zone. A man who came by air counts for more. */
export function unitsIn(army: Army, { x, z, radiusM }: Zone): number {
  const { men, hardware } = army;
  let units = 0;
  for (let i = men.within(x, z, radiusM) - 1; i >= 0; i--)
    units += isAirlifted(army, men.found[i]) ? CAPTURE.airliftedWorth : 1;
  for (let i = hardware.within(x, z, radiusM) - 1; i >= 0; i--) {
    if (hardware.found[i].pose === 'ground' && isVehicle(hardware.found[i])) units++;
  }
  return units;
}

function hasAirlifted(army: Army, { x, z, radiusM }: Zone): boolean {
  return army.men.some(x, z, radiusM, (man) => isAirlifted(army, man));
}

export function heldBy(team: Team): Holding {
  return { owner: team, bar: team === 0 ? 1 : -1, taker: null };
}

/** Five ticks' work by so many units. An enemy's ground goes neutral first. */
export function pushBar(holding: Holding, team: Team, units: number, pace = 1): 'cleared' | 'taken' | null {
  const sign = team === 0 ? 1 : -1;
  const gain =
    (Math.min(units, CAPTURE.mostUnits) * CAPTURE.pointsPerUnitS * pace * seconds(STAGGER_TICKS)) / CAPTURE.bar;
  holding.taker = team;
  holding.bar = clamp(holding.bar + sign * gain, -1, 1);

  if (holding.owner === enemyOf(team) && holding.bar * sign >= 0) {
    holding.owner = null;
    return 'cleared';
  }
  if (holding.owner !== null || holding.bar !== sign) return null;
  holding.owner = team;
  return 'taken';
}

/** The enemy hears of it only if the place is one of his objectives. */
function announce(army: Army, kind: 'place-taken' | 'place-lost', place: number): void {
  for (const listener of [army, army.enemy]) {
    if (listener.view.places[place].role === 'objective') listener.emit({ kind, team: army.team, place });
  }
}

function contest(army: Army, index: number, units: number, prices: PlacePrices): void {
  const { world, side, team, enemy } = army;
  const change = pushBar(world.places[index], team, units);
  if (!change) return;

  const { lost, taken } = prices(enemy);
  enemy.charge('places', (change === 'cleared' ? lost : taken) * side.rules.scale);
  if (change === 'cleared') {
    enemy.side.stats.placesLost++;
    return announce(enemy, 'place-lost', index);
  }

  side.stats.captures++;
  world.history.captures.push({ tick: world.tick, place: index, team });
  announce(army, 'place-taken', index);

  const earned = hasAirlifted(army, army.map.places[index]) ? side.rules.airliftTickets : 0;
  side.tickets += earned;
  side.ledger.earned += earned;
}

/** Who may take what is read from the views, so that no capture unlocks another in the same tick. */
export function stepPlaces(armies: PerTeam<Army>, prices = USUAL_PRICES): void {
  const { map, world } = armies[0];
  for (let index = 0; index < map.places.length; index++) {
    const place = world.places[index];
    const first = unitsIn(armies[0], map.places[index]);
    const second = unitsIn(armies[1], map.places[index]);
    place.taker = null;
    if (first > 0 === second > 0) continue;

    const taker = armies[first > 0 ? 0 : 1];
    const hasWork = place.owner === taker.team ? Math.abs(place.bar) < 1 : taker.view.places[index].capturable;
    if (hasWork) contest(taker, index, first + second, prices);
  }
}

/** A home place, or the neighbour of one that is held. */
const alongLinks: CanCapture = ({ world, map, base, team }, place) => {
  const { links } = map.places[place];
  for (let i = 0; i < links.length; i++) if (world.places[links[i]].owner === team) return true;
  return base.homePlaces.includes(place);
};

export function showPlace(army: Army, shown: PlaceView, canCapture: CanCapture): void {
  const { owner, bar, taker } = army.world.places[shown.index];
  shown.role = 'objective';
  shown.owner = owner;
  shown.bar = bar;
  shown.taker = taker;
  shown.capturable = owner !== army.team && canCapture(army, shown.index);
  shown.threatened = owner !== army.enemy.team && canCapture(army.enemy, shown.index);
}

export function showLinkedPlaces(army: Army, { places }: LiveView): void {
  for (let i = 0; i < places.length; i++) showPlace(army, places[i], alongLinks);
}

/** A place that is only a name. Its `owner` tells a commander whose ground it is thought to be. */
export function showGround(shown: PlaceView, owner: Team | null): void {
  shown.role = 'ground';
  shown.owner = owner;
  shown.bar = 0;
  shown.taker = null;
  shown.capturable = shown.threatened = false;
}

/** The side whose base is clearly the nearer. */
export function halfOf(army: Army, zone: Zone, middleM: number): Team | null {
  const leadM = distance(zone, army.enemy.base) - distance(zone, army.base);
  return Math.abs(leadM) <= middleM ? null : leadM > 0 ? army.team : army.enemy.team;
}

export function homeRow({ map, base }: Army): Zone[] {
  return base.homePlaces.map((index) => map.places[index]);
}

export function handOver(army: Army, places: readonly number[]): Zone[] {
  for (const index of places) army.world.places[index] = heldBy(army.team);
  return places.map((index) => army.map.places[index]);
}

function countHeld(world: World, team: Team): number {
  let held = 0;
  for (let i = 0; i < world.places.length; i++) if (world.places[i].owner === team) held++;
  return held;
}

export function bleedByMajority({ world, map, enemy }: Army, inPlay: number): number {
  const beyondMajority = countHeld(world, enemy.team) - Math.floor(inPlay / 2) - 1;
  return beyondMajority < 0 ? 0 : map.rules.majorityBleed + beyondMajority * BLEED.eachFurtherPlacePerMinute;
}

export function winByHoldingAll(world: World, inPlay: number, teams: readonly Team[] = TEAMS): Result | null {
  for (let i = 0; i < teams.length && inPlay > 0; i++) {
    if (countHeld(world, teams[i]) === inPlay) return { winner: teams[i], reason: 'places' };
  }
  return null;
}
