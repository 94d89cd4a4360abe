// What the cards say of landing craft, and of those that are in them.

import { DOCK, embarkedIn, isAfloat, isAlongside, tripOf, type Trip } from '../../core/protocol/landing.ts';
import type { Unit } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { labelOf } from './names.ts';

type Words = [text: string, short: string];

function tripWords({ phase }: Trip, beach: string): Words {
  switch (phase) {
    case 'docked':
      return ['In the dock', 'Docked'];
    case 'outward':
    case 'running-in':
      return [`To ${beach}`, 'Going in'];
    case 'in-line':
      return ['Forming line', 'In line'];
    case 'beached':
      return [`On ${beach}`, 'Beached'];
    default:
      return ['Returning', 'Returning'];
  }
}

/** Undefined for a unit that is ashore, or under orders of its own. */
export function seaWords(view: SideView, unit: Unit): Words | undefined {
  if (!view.landing) return undefined;
  const trip = tripOf(view, unit.id);
  if (trip) return tripWords(trip, view.map.landing!.beaches[trip.beach].name);

  const craft = embarkedIn(unit);
  if (craft === DOCK) return ['In the well dock', 'In ship'];
  if (craft !== null) return [`In ${labelOf(view, craft)}`, `In ${labelOf(view, craft)}`];
  if (unit.kind === 'squad' || unit.order.kind !== 'idle' || !isAlongside(view, unit)) return undefined;
  return isAfloat(view.map, unit) ? ['Moored astern', 'Moored'] : ['On deck', 'On deck'];
}
