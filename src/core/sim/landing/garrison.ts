// A coast is manned and dug in before the first wave comes.

import { distance } from '../../base/math.ts';
import type { Landing } from '../../maps/landing.ts';
import { NOBODY } from '../../protocol/units.ts';
import { GARRISON } from '../../rules/landing.ts';
import type { Army } from '../army.ts';
import { deploy } from '../deploy.ts';
import { addWork, finishWork } from '../works/lifecycle.ts';

export function deployGarrison(army: Army, { beaches }: Landing): void {
  const { places } = army.map;
  deploy(
    army,
    beaches.map((beach) => places[beach.place]),
  );
  if (army.side.squads.length === 0) return;

  for (const beach of beaches) {
    const spots = places[beach.place].digSpots.toSorted((a, b) => distance(a, beach) - distance(b, beach));
    for (const spot of spots.slice(0, GARRISON.positionsPerBeach))
      finishWork(army, addWork(army, 'sandbags', spot, NOBODY));
  }
}
