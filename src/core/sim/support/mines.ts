import { PI, pointOf, wrapAngle } from '../../base/math.ts';
import { chance } from '../../base/random.ts';
import { isAircraft, isVehicle } from '../../protocol/queries.ts';
import { NOBODY } from '../../protocol/units.ts';
import { MINES } from '../../rules/support.ts';
import type { Army } from '../army.ts';
import { reveal, spotOf } from '../fog/contacts.ts';
import { destroyWork } from '../works/lifecycle.ts';
import type { SimBody, SimWork } from '../world.ts';

function victimOf(army: Army, field: SimWork): SimBody | undefined {
  const { men, hardware } = army.enemy;
  const stream = army.side.random;
  for (const body of hardware.found.slice(0, hardware.within(field.x, field.z, MINES.radiusM))) {
    if (isVehicle(body) && !isAircraft(body) && body.speed !== 0 && chance(stream, MINES.vehicleTrips)) return body;
  }
  // Men step round the mines that they know of.
  if (army.enemy.contact(field.inner.contact)) return undefined;
  return men.found
    .slice(0, men.within(field.x, field.z, MINES.radiusM))
    .find((man) => man.inner.movedTick >= army.world.tick - 1 && chance(stream, MINES.manTrips));
}

/** A mine is a round that lands at once, from below. Its own side knows where they lie. */
export function tripMines(army: Army): void {
  const { works } = army.side;
  for (let i = 0; i < works.length; i++) {
    const field = works[i];
    const victim =
      field.kind === 'mines' && field.pose === 'ground' && army.isTurnOf(field.id) && victimOf(army, field);
    if (!victim) continue;

    const hits = victim.kind === 'soldier' ? NOBODY : victim.id;
    army.side.rounds.push({
      weapon: 'mine',
      landTick: army.world.tick,
      hits,
      from: wrapAngle(victim.heading + PI / 2),
      near: pointOf(victim),
      at: spotOf(victim),
    });
    reveal(army.enemy, field);
    field.health -= 1 / MINES.charges;
    if (field.health < 0.5 / MINES.charges) destroyWork(army, field, null);
  }
}
