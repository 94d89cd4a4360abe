// A halted squad: which way it faces, and where each man stands.

import { angleBetween, cos, headingOf, isWithin, nearest, radians, sin } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import { isVehicle, sizeOf } from '../../protocol/queries.ts';
import { Spots } from '../../protocol/standing.ts';
import { SOLDIER } from '../../rules/infantry.ts';
import type { Army } from '../army.ts';
import type { SimSoldier, SimSquad } from '../world.ts';
import { isInFormation, isTending } from './ranks.ts';

const TURNS_BEYOND = radians(35);
const SETTLED_FOR_S = 2;
const FIRE_REMEMBERED_S = 10;
const NEIGHBOURHOOD_M = 16;

/** The heading of the enemy that a squad knows of, by sight or by his fire. */
export function threatHeading(army: Army, squad: SimSquad): number | null {
  const threat = army.contact(squad.target) ?? army.contact(squad.inner.threat);
  if (threat) return headingOf(threat.x - squad.x, threat.z - squad.z);
  return army.world.tick - squad.firedOnTick < ticks(FIRE_REMEMBERED_S) ? squad.firedOnFrom : null;
}

function wantedHeading(army: Army, squad: SimSquad): number {
  const staysPut = squad.fire === 'hold' || squad.order.kind === 'man' || squad.men.some(isTending);
  return (staysPut ? null : threatHeading(army, squad)) ?? squad.inner.facing ?? squad.heading;
}

/** Spots round a squad, less those of other squads' men and the ground under hulls and works. */
function freeSpots(army: Army, squad: SimSquad): Spots {
  const { men, hardware } = army;
  const spots = new Spots(army.ground, squad, squad.heading);

  for (let i = men.within(squad.x, squad.z, NEIGHBOURHOOD_M) - 1; i >= 0; i--) {
    const man = men.found[i];
    if (man.squad !== squad.id && army.squadOf(man).inner.settled) spots.take(man.inner.spotX, man.inner.spotZ);
  }
  for (let i = hardware.within(squad.x, squad.z, NEIGHBOURHOOD_M) - 1; i >= 0; i--) {
    const body = hardware.found[i];
    if (body.pose === 'flying' || body.kind === 'traps' || body.kind === 'mines') continue;

    const { lengthM, widthM } = sizeOf(body.kind);
    const overhangM = isVehicle(body) ? (lengthM - widthM) / 2 : 0;
    const radiusM = widthM / 2 + 2 * SOLDIER.radiusM;
    for (let end = -1; end <= 1; end++)
      spots.take(body.x + sin(body.heading) * end * overhangM, body.z - cos(body.heading) * end * overhangM, radiusM);
  }
  return spots;
}

function chooseSpots(army: Army, squad: SimSquad, men: SimSoldier[], wasSettled: boolean): void {
  const spots = freeSpots(army, squad);

  // A man who is flat under fire, or already sheltered, stays where he is.
  const movers = men.filter((man) => {
    const stays =
      isWithin(man, squad, NEIGHBOURHOOD_M) &&
      (man.pose === 'prone' || (wasSettled && spots.shelters(man) && spots.isFree(man)));
    if (!stays) return true;
    man.inner.spotX = man.x;
    man.inner.spotZ = man.z;
    spots.take(man.x, man.z);
    return false;
  });

  for (let rank = 0; movers.length > 0; rank++) {
    const spot = spots.claim(rank);
    const { inner } = movers.splice(movers.indexOf(nearest(movers, spot)!), 1)[0];
    inner.spotX = spot.x;
    inner.spotZ = spot.z;
  }
}

/** Keeps the spots of a halted squad up with who is in it and where the enemy is. */
export function settle(army: Army, squad: SimSquad): void {
  const { settled } = squad.inner;
  const { tick } = army.world;
  if (settled && !army.isTurnOf(squad.id)) return;

  let count = 0;
  for (let i = 0; i < squad.men.length; i++) if (isInFormation(squad.men[i])) count++;
  const heading = wantedHeading(army, squad);

  if (settled) {
    // Nobody closes ranks for a casualty, but a newcomer needs a place.
    settled.men = Math.min(settled.men, count);
    const mustTurn = angleBetween(heading, squad.heading) > TURNS_BEYOND && tick - settled.tick >= ticks(SETTLED_FOR_S);
    if (count === settled.men && !mustTurn) return;
  }

  squad.heading = heading;
  chooseSpots(army, squad, squad.men.filter(isInFormation), settled !== null);
  squad.inner.settled = { men: count, tick };
}
