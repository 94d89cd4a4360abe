import { distance, headingTo, isWithin, offset, cos, sin, type Point } from '../base/math.ts';
import { FORMATION } from '../rules/infantry.ts';
import type { Field } from '../terrain/field.ts';
import { isAircraft, moverOf } from './queries.ts';
import type { Unit } from './units.ts';

/** A longer line than this wraps into ranks, unless a width was asked for. */
const MOST_ABREAST = 8;

function centreOf(units: readonly Point[]): Point {
  const centre = { x: 0, z: 0 };
  for (const unit of units) {
    centre.x += unit.x / units.length;
    centre.z += unit.z / units.length;
  }
  return centre;
}

/** A spot in a river or a house gives way to one nearer the goal, or behind it: a line becomes a column at a bridge. */
function withinReach(field: Field, unit: Unit, spot: Point, goal: Point, heading: number): Point {
  const mover = moverOf(unit);
  if (isAircraft(unit) || field.canStand(mover, spot.x, spot.z)) return spot;

  const open = field.nearestOpen(mover, spot);
  if (isWithin(open, spot, FORMATION.squadGapM / 2)) return open;
  const behind = offset(goal, heading, -distance(spot, goal));
  return field.canStand(mover, goal.x, goal.z) ? field.nearestOpen(mover, behind) : spot;
}

/**
 * Where each of several units sent to one point stops: side by side across the way that they face, in the
 * order in which they stand, so that their paths do not cross.
 */
export function spreadOut(
  field: Field,
  units: readonly Unit[],
  to: Point,
  heading = headingTo(centreOf(units), to),
  widthM = 0,
): Point[] {
  const across = (unit: Point): number => unit.x * cos(heading) + unit.z * sin(heading);
  const leftToRight = units.map((_, index) => index).sort((a, b) => across(units[a]) - across(units[b]) || a - b);

  const room = Math.max(MOST_ABREAST, Math.ceil(Math.sqrt(units.length)), Math.floor(widthM / FORMATION.squadGapM) + 1);
  const ranks = Math.ceil(units.length / room);
  const abreast = Math.ceil(units.length / ranks);
  const gapM = Math.max(FORMATION.squadGapM, abreast > 1 ? widthM / (abreast - 1) : 0);

  const spots: Point[] = [];
  leftToRight.forEach((index, order) => {
    const file = Math.floor(order / ranks);
    spots[index] = withinReach(
      field,
      units[index],
      offset(to, heading, -(order % ranks) * FORMATION.squadGapM * 1.3, (file - (abreast - 1) / 2) * gapM),
      to,
      heading,
    );
  });
  return spots;
}
