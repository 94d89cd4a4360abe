// What the cards say of landing craft, and of those that are in them.

import { DOCK, embarkedIn, isAfloat, isAlongside, tripOf, type Trip } from '../../core/protocol/landing.ts';
import type { Unit } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { say } from '../kit/say.ts';
import { labelOf } from './names.ts';
import { status, type Status } from './status-line.ts';

function tripWords({ phase }: Trip, beach: string): Status {
  switch (phase) {
    case 'docked':
      return status('In the dock', 'Docked');
    case 'outward':
    case 'running-in':
      return status(say`To ${beach}`, 'Going in');
    case 'in-line':
      return status('Forming line', 'In line');
    case 'beached':
      return status(say`On ${beach}`, 'Beached');
    default:
      return status('Returning');
  }
}

/** Undefined for a unit that is ashore, or under orders of its own. */
export function seaWords(view: SideView, unit: Unit): Status | undefined {
  if (!view.landing) return undefined;
  const trip = tripOf(view, unit.id);
  if (trip) return tripWords(trip, view.map.landing!.beaches[trip.beach].name);

  const craft = embarkedIn(unit);
  if (craft === DOCK) return status('In the well dock', 'In ship');
  if (craft !== null) return status(say`In ${labelOf(view, craft)}`);
  if (unit.kind === 'squad' || unit.order.kind !== 'idle' || !isAlongside(view, unit)) return undefined;
  return isAfloat(view.map, unit) ? status('Moored astern', 'Moored') : status('On deck');
}
