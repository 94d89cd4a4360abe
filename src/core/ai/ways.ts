// The routes between places, found once, so that thinking about the map costs no search.

import { distance } from '../base/math.ts';
import type { SideView } from '../protocol/view.ts';
import { INTEL } from '../rules/commander.ts';
import type { Mover } from '../terrain/terrain.ts';
import { gapToRoute, onNearSide, routeLengthM } from './geography.ts';

export type Way = {
  /** Flat `[x, z, ...]`, to the metre. */
  route: number[];
  /** Its length over that of the straight line. */
  winding: number;
  /** The other places that it passes within shot of. */
  passes: number[];
};

/** Each place's ways to the places before it. */
export type Ways = Way[][];

const NO_WAY: Readonly<Way> = { route: [], winding: 1, passes: [] };

export function surveyWays({ map: { field }, places }: SideView, mover: Mover): Ways {
  return places.map((from) =>
    places.slice(0, from.index).map((to) => {
      const start = onNearSide(field, mover, to, from);
      // Adding zero turns -0, which a save would not keep, into 0.
      const route = field
        .route(mover, start, onNearSide(field, mover, from, to))
        .map((metres) => Math.round(metres) + 0);
      const passed = places.filter(
        (other) => other !== from && other !== to && gapToRoute(route, other) < other.radiusM + INTEL.atPlaceM,
      );
      return {
        route,
        winding: routeLengthM(route) / Math.max(1, distance(from, to)),
        passes: passed.map((other) => other.index),
      };
    }),
  );
}

export function wayBetween(ways: Ways, a: number, b: number): Readonly<Way> {
  return a === b ? NO_WAY : ways[Math.max(a, b)][Math.min(a, b)];
}
