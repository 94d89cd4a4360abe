import { clamp } from '../../base/math.ts';
import { seconds } from '../../base/time.ts';
import type { Zone } from '../../maps/game-map.ts';
import { isVehicle } from '../../protocol/queries.ts';
import type { PerTeam } from '../../protocol/settings.ts';
import { CAPTURE } from '../../rules/objectives.ts';
import { STAGGER_TICKS, type Army } from '../army.ts';
import type { Mode } from './mode.ts';

type Presence = { units: number; isAirlifted: boolean };

function presenceIn(army: Army, zone: Zone): Presence {
  const { men, hardware } = army;
  const presence = { units: 0, isAirlifted: false };

  for (let i = men.within(zone, zone.radiusM) - 1; i >= 0; i--) {
    const isAirlifted = army.side.rules.airliftTickets > 0 && men.found[i].inner.airliftedUntil > army.world.tick;
    presence.units += isAirlifted ? CAPTURE.airliftedWorth : 1;
    presence.isAirlifted ||= isAirlifted;
  }
  for (let i = hardware.within(zone, zone.radiusM) - 1; i >= 0; i--) {
    if (hardware.found[i].pose === 'ground' && isVehicle(hardware.found[i])) presence.units++;
  }
  return presence;
}

function announce(army: Army, kind: 'place-taken' | 'place-lost', place: number): void {
  for (const listener of [army, army.enemy]) listener.emit({ kind, team: army.team, place });
}

function pushBar(army: Army, index: number, { units, isAirlifted }: Presence): void {
  const { world, side, team, enemy } = army;
  const place = world.places[index];
  const sign = team === 0 ? 1 : -1;
  const gain = (Math.min(units, CAPTURE.mostUnits) * CAPTURE.pointsPerUnitS * seconds(STAGGER_TICKS)) / CAPTURE.bar;
  place.taker = team;
  place.bar = clamp(place.bar + sign * gain, -1, 1);

  if (place.owner === enemy.team && place.bar * sign >= 0) {
    place.owner = null;
    enemy.charge('places', CAPTURE.lostTickets * side.rules.scale);
    enemy.side.stats.placesLost++;
    announce(enemy, 'place-lost', index);
  }
  if (place.owner === null && place.bar === sign) {
    place.owner = team;
    side.stats.captures++;
    world.history.captures.push({ tick: world.tick, place: index, team });
    announce(army, 'place-taken', index);

    const earned = isAirlifted ? side.rules.airliftTickets : 0;
    side.tickets += earned;
    side.ledger.earned += earned;
  }
}

/** Once in five ticks. Who may take what is read from the views, so that no capture unlocks another in the same tick. */
export function stepPlaces(armies: PerTeam<Army>): void {
  const { map, world } = armies[0];
  map.places.forEach((zone, index) => {
    const place = world.places[index];
    const presences = armies.map((army) => presenceIn(army, zone));
    const taker = armies.find(({ team, enemy }) => presences[team].units > 0 && presences[enemy.team].units === 0);
    place.taker = null;
    if (!taker) return;

    const hasWork = place.owner === taker.team ? Math.abs(place.bar) < 1 : taker.view.places[index].capturable;
    if (hasWork) pushBar(taker, index, presences[taker.team]);
  });
}

/** Copies the state of the places into a side's view. */
export function showPlaces(army: Army, mode: Mode): void {
  for (const shown of army.view.places) {
    const { index } = shown;
    const { owner, bar, taker } = army.world.places[index];
    shown.owner = owner;
    shown.bar = bar;
    shown.taker = taker;
    shown.capturable = owner !== army.team && mode.canCapture(army, index);
    shown.threatened = owner !== army.enemy.team && mode.canCapture(army.enemy, index);
    shown.seenTick = army.side.placeSeenTicks[index];
  }
}
