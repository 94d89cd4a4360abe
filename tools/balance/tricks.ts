// Cheap ways to play that a person might try against the CPU. Each sees and commands only what a player can.

import { distance, isWithin, nearest, pointOf, type Point } from '../../src/core/base/math.ts';
import type { Command } from '../../src/core/protocol/commands.ts';
import { isAlive } from '../../src/core/protocol/queries.ts';
import type { PlaceView, SideView } from '../../src/core/protocol/view.ts';

type Sight = Pick<SideView, 'team' | 'places' | 'squads' | 'vehicles' | 'contacts' | 'base' | 'enemyBase'>;

export type Trick = {
  loadout: string;
  /** Where the unit of this rank in the force should be. */
  goal: (view: Sight, rank: number) => Point;
  /** What to call artillery and air strikes on, whenever they are ready. */
  strikes?: (view: Sight) => Point | undefined;
};

const ARRIVED_M = 15;
const RALLY_WITHIN_M = 200;
const CAMP_SHARE = 0.12;
const STRIKES = ['artillery', 'airStrike'] as const;

function openPlaces({ places, team }: Sight): PlaceView[] {
  return places.filter((place) => place.capturable && place.owner !== team);
}

/** Everyone goes for the open place that is deepest in the enemy's half. */
function rush(view: Sight): Point {
  return nearest(openPlaces(view), view.enemyBase) ?? view.enemyBase;
}

/** One squad takes each home place, and the rest do as they are told. */
function withHomeGuard(goal: Trick['goal']): Trick['goal'] {
  return (view, rank) => view.places[view.base.homePlaces[rank]] ?? goal(view, rank);
}

/** Shares the force among the bare majority of places that is nearest to home, and never leaves them. */
function turtle(view: Sight, rank: number): Point {
  const byNearness = view.places.toSorted((a, b) => distance(a, view.base) - distance(b, view.base));
  const majority = Math.floor(byNearness.length / 2) + 1;
  return byNearness[rank < 2 * (majority - 1) ? rank % (majority - 1) : majority - 1];
}

function camp({ base, enemyBase }: Sight): Point {
  return { x: enemyBase.x + (base.x - enemyBase.x) * CAMP_SHARE, z: enemyBase.z + (base.z - enemyBase.z) * CAMP_SHARE };
}

function knownFob({ contacts }: Sight): Point | undefined {
  return contacts.find(({ kind }) => kind === 'fob');
}

export const TRICKS: Record<string, Trick> = {
  'rush one lane': { loadout: 'balanced', goal: rush },
  turtle: { loadout: 'defensive', goal: turtle },
  'all armour': { loadout: 'mechanized,3rifle,tank,5apc', goal: withHomeGuard(rush) },
  'snipe FOBs': {
    loadout: 'mechanized',
    goal: withHomeGuard((view) => knownFob(view) ?? rush(view)),
    strikes: knownFob,
  },
  'camp the spawn': { loadout: 'armoured', goal: withHomeGuard(camp) },
};

/** Attack-moves each fighting unit to its goal, drops rally points on the way in, and calls the trick's strikes. */
export function trickOrders(trick: Trick, view: Sight): Command[] {
  const fighters = [...view.squads, ...view.vehicles.filter(({ guns }) => guns.length > 0)];
  const moves = fighters.flatMap((unit, rank): Command[] => {
    if (!isAlive(unit)) return [];
    const to = pointOf(trick.goal(view, rank));
    const units = [unit.id];
    const isSent = isWithin('to' in unit.order ? unit.order.to : unit, to, ARRIVED_M);
    const isNear = unit.kind === 'squad' && isWithin(unit, to, RALLY_WITHIN_M);
    return [
      ...(isSent ? [] : [{ kind: 'attack-move', units, to } as const]),
      ...(isNear ? [{ kind: 'rally', units } as const] : []),
    ];
  });

  const target = trick.strikes?.(view);
  const calls = target ? STRIKES.map((what): Command => ({ kind: 'support', what, at: pointOf(target) })) : [];
  return [...moves, ...calls];
}
