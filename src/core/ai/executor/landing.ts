// A landing, from both ends: choosing the beach and loading what lies alongside; and meeting it on the shore.

import { distance, isWithin, nearest, offset, type Point } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import type { Beach } from '../../maps/landing.ts';
import { beachNamed, isAlongside, isInShip, landingOf, rearOf } from '../../protocol/landing.ts';
import { freeSeats } from '../../protocol/queries.ts';
import { NOBODY, type Squad, type Vehicle } from '../../protocol/units.ts';
import type { SideView } from '../../protocol/view.ts';
import { LANDING_PLANS } from '../../rules/landing.ts';
import { VEHICLES } from '../../rules/units.ts';
import { WATER_Y } from '../../terrain/terrain.ts';
import { zoneOf } from '../geography.ts';
import { threatNear, worthNear } from '../intel.ts';
import { BASE, type SquadNotes, type Turn, type VehicleNotes } from '../memory.ts';
import { refuseJob } from './aims.ts';
import { attempt, send } from './orders.ts';

const SQUAD_GAP_M = 12;
const HIGH_AND_DRY_M = 0.5;

/** The plan's beach; else the one closest to the objective, unless it is known to be defended and another is not. */
export function chooseBeach(turn: Turn): void {
  const { view, memory, plan } = turn;
  const asked = plan.landAt ? beachNamed(view, plan.landAt) : -1;
  if (plan.landAt && asked < 0) refuseJob(turn, 'landAt', plan.landAt, 'no-beach', 'the usual way in');

  const beaches = landingOf(view)?.beaches;
  if (!beaches) return;

  const notes = (memory.landing ??= { beach: 0, defendedUntil: beaches.map(() => 0) });
  beaches.forEach((beach, index) => {
    const worth = worthNear(memory.intel.threats, beach, LANDING_PLANS.defendedWithinM);
    const ours = worthNear(memory.intel.friends, beach, LANDING_PLANS.defendedWithinM);
    if (worth - ours < LANDING_PLANS.defendedBy * view.rules.scale) return;
    notes.defendedUntil[index] = view.tick + ticks(LANDING_PLANS.defendedForS);
  });

  if (asked >= 0) {
    if (asked !== view.landing!.beach) attempt(turn, { kind: 'land-at', beach: asked });
    notes.beach = asked;
    return;
  }

  const objective = memory.aims.attack ?? memory.aims.staging;
  if (objective === BASE) return;
  const costOf = (beach: Beach, index: number): number =>
    distance(beach, zoneOf(view, objective)) +
    beach.laneM * LANDING_PLANS.laneWorth +
    (view.tick < notes.defendedUntil[index] ? view.map.sizeM : 0);
  const costs = beaches.map(costOf);
  const best = costs.indexOf(Math.min(...costs));

  // It speaks only when it changes its mind, so that a player's own choice stands.
  if (best !== notes.beach) attempt(turn, { kind: 'land-at', beach: best });
  notes.beach = best;
}

/** Takes on whole squads from the dock, as a lift that is already under way. */
function loadAlongside(turn: Turn, carrier: Vehicle, notes: VehicleNotes): boolean {
  const { view, memory } = turn;
  const riders: number[] = [];
  let seats = freeSeats(view, carrier);
  view.squads.forEach((squad, index) => {
    const isWaiting = memory.squads[index].ride === NOBODY && squad.men.every((man) => isInShip(view, man));
    if (!isWaiting || squad.men.length > seats) return;
    if (!attempt(turn, { kind: 'board', units: [squad.id], carrier: carrier.id })) return;
    seats -= squad.men.length;
    memory.squads[index].ride = carrier.id;
    riders.push(index);
  });
  if (riders.length > 0) notes.lift = { phase: 'carrying', sinceTick: view.tick, riders };
  return riders.length > 0;
}

/** True while a vehicle is in a craft, loading at the ship or swimming in, and so has nothing else to think of. */
export function getAshore(turn: Turn, vehicle: Vehicle, notes: VehicleNotes): boolean {
  const { view } = turn;
  if (!view.landing) return false;
  if (vehicle.embarked !== null) return true;

  const { seats, swims } = VEHICLES[vehicle.kind];
  if (seats === 0) return false;
  if (!notes.lift && !notes.recovering && isAlongside(view, vehicle) && loadAlongside(turn, vehicle, notes))
    return true;
  if (!swims || vehicle.y > WATER_Y + HIGH_AND_DRY_M) return false;

  // It is slow afloat, so it takes the nearest way out of the water.
  send(turn, vehicle, notes, 'move', rearOf(view, vehicle), 10);
  return true;
}

export function defendsCoast(_: Squad, view: SideView): boolean {
  return !view.landing && Boolean(view.map.landing);
}

/** Squads that hold the place behind a beach go down to meet whatever is seen to land there. */
export function meetLanding(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  const { view, memory } = turn;
  const { job, place, slot } = notes.duty;
  const beach = view.map.landing!.beaches.find((other) => other.place === place);
  if (!beach || job !== 'hold' || squad.order.kind === 'man' || view.places[place].taker !== null) return false;

  const zone = view.places[place];
  const { threats, assets } = memory.intel;
  if (threatNear(threats, zone, zone.radiusM + 20)) return false;
  const isLanding =
    threatNear(
      threats,
      beach,
      LANDING_PLANS.meetWithinM,
      (threat) => nearest<Point>([beach, zone], threat) === beach,
    ) ?? threatNear(assets, beach, LANDING_PLANS.meetWithinM, (asset) => asset.kind === 'craft');

  // One squad keeps watch there, or nobody would know.
  if (!isLanding && slot !== 1) return false;
  const post = offset(beach, beach.heading, LANDING_PLANS.meetBehindM, ((slot % 5) - 2) * SQUAD_GAP_M);
  if (squad.target === NOBODY || !isWithin(squad, beach, LANDING_PLANS.meetWithinM)) {
    send(turn, squad, notes, 'attack-move', post, 8);
  }
  return true;
}
