import type { Body } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';

/** Visits a side's men and vehicles without `for…of`, which makes garbage in code that runs only once a tick. */
export function eachOwnUnit(
  { squads, vehicles }: Pick<SideView, 'squads' | 'vehicles'>,
  visit: (body: Body) => void,
): void {
  for (let i = 0; i < squads.length; i++) squads[i].men.forEach(visit);
  vehicles.forEach(visit);
}
