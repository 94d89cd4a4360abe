import { distance, headingTo, offset, type Point } from '../../core/base/math.ts';
import type { Claims } from '../../core/maps/claims.ts';
import type { Decor, Road } from '../../core/maps/game-map.ts';
import { pointBetween } from '../../core/terrain/shapes.ts';

const POLE = { everyM: 20, fromEdgeM: 3.4, heightM: 7.5 };

/** Telegraph poles beside a road, wherever the ground is free. A pole's length is its span to the next. */
export function polesAlong(road: Road, claims: Claims): Decor[] {
  const spots: (Point | null)[] = [];
  let dueM = POLE.everyM / 2;
  for (let i = 1; i < road.points.length; i++) {
    const [from, to] = [road.points[i - 1], road.points[i]];
    const lengthM = distance(from, to);
    for (; dueM < lengthM; dueM += POLE.everyM) {
      const spot = offset(
        pointBetween(from, to, dueM / lengthM),
        headingTo(from, to),
        0,
        road.widthM / 2 + POLE.fromEdgeM,
      );
      spots.push(claims.isTaken(spot.x, spot.z) ? null : spot);
    }
    dueM -= lengthM;
  }

  return spots.flatMap((spot, i) => {
    const [last, next] = [spots[i - 1], spots[i + 1]];
    const other = next ?? last;
    if (!spot || !other) return [];
    const span = { heading: headingTo(spot, other), lengthM: next ? distance(spot, next) : 0 };
    return [{ ...spot, ...span, kind: 'pole', variant: i, widthM: 0.4, heightM: POLE.heightM }];
  });
}
