// The digest's account of a landing, for either side.

import type { Digest } from '../../protocol/digest.ts';
import { embarkedIn, isSupplyBeach } from '../../protocol/landing.ts';
import type { SideView } from '../../protocol/view.ts';
import { position } from './forces.ts';

export function landingEntry(view: SideView): Digest['landing'] {
  const beaches = view.map.landing?.beaches;
  if (!beaches) return undefined;

  const { landing } = view;
  return {
    beaches: beaches.map((beach) => ({
      name: beach.name,
      at: position(beach),
      leadsTo: view.places[beach.place].name,
      laneM: Math.round(beach.laneM),
      infantryOnly: !beach.takesVehicles || undefined,
      supplies: (landing !== null && isSupplyBeach(view, beach)) || undefined,
    })),
    landingAt: landing ? beaches[landing.beach].name : undefined,
    squadsAtSea: view.squads.filter((squad) => embarkedIn(squad) !== null).length || undefined,
  };
}
