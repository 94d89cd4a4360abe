// The utility planner's choice of where to attack and what to hold.

import { distance, lerp, ramp } from '../../base/math.ts';
import { seconds } from '../../base/time.ts';
import { PLANNING } from '../../rules/commander.ts';
import { travelS, weigh, type Outlook, type PlaceOutlook } from './outlook.ts';
import type { Option, Scored } from './scoring.ts';

/** How soon the nearer half of the force could be at a place. */
function marchS({ squads }: Outlook, { place }: PlaceOutlook): number {
  const times = Float64Array.from(squads, (squad) => travelS(squad, place)).sort();
  return times[Math.floor((times.length - 1) * 0.4)];
}

/** The factor by which the attack under way is preferred. It fades, but never while the attack is at the place. */
function commitment({ view, memory }: Outlook, target: PlaceOutlook | null): number {
  const { sinceTick, captures } = memory.commitment;
  if ((target?.place.index ?? null) !== memory.aims.attack || memory.plan === null) return 1;
  const fadeS = (PLANNING.commitmentSPerKm * view.map.sizeM) / 1000;
  const left = captures === view.history.captures.length ? ramp(seconds(view.tick - sinceTick), fadeS, 0) : 0;
  return 1 + PLANNING.commitmentBonus * lerp(0.5, 1, left);
}

function attackOption(outlook: Outlook, target: PlaceOutlook): Option<PlaceOutlook | null> {
  const { view, weights, strength, readiness, leftS } = outlook;
  const { place, garrison, armour, spawnM } = target;
  const arrivalS = marchS(outlook, target);
  const odds = (0.65 * strength * lerp(0.5, 1, readiness)) / Math.max(1, garrison);
  const isEmptyAtHome = garrison < 1 && place.owner === null && !place.threatened;

  return {
    choice: target,
    weight: weights.attack * commitment(outlook, target),
    considerations: {
      odds: lerp(0.05, 1, ramp(odds, weights.odds * 0.4, weights.odds * 1.5)),
      nearness: lerp(0.15, 1, ramp(arrivalS, view.map.sizeM / 6, 20)),
      nearSpawn: lerp(0.7, 1, ramp(spawnM, view.map.sizeM * 0.6, 150)),
      clearOfArmour: lerp(0.7, 1, ramp(armour, 8 * view.rules.scale, 0)),
      // An empty place that the enemy cannot reach needs one squad, unless it opens the way to more.
      needsForce: isEmptyAtHome ? lerp(0.3, 0.6, ramp(place.links.length, 2, 3)) : 1,
      inTime: arrivalS < leftS ? 1 : 0.1,
    },
  };
}

/** The place to attack, or null to stand on the defensive. */
export function chooseAttack(outlook: Outlook): PlaceOutlook | null {
  const { view, memory, places, weights, hasMajority, prospect, readiness } = outlook;
  const standFast: Option<null> = {
    choice: null,
    weight: 0.6 * weights.defence * commitment(outlook, null),
    considerations: {
      majority: hasMajority ? 1 : 0,
      winning: ramp(prospect, 0, 0.3),
      tired: lerp(0.7, 1, ramp(readiness, 0.9, 0.5)),
    },
  };
  const options = places.filter((target) => target.isOpen).map((target) => attackOption(outlook, target));
  const best = weigh<PlaceOutlook | null>(outlook, [...options, standFast])[0]?.choice ?? null;

  if ((best?.place.index ?? null) !== memory.aims.attack) {
    memory.commitment = { sinceTick: view.tick, captures: view.history.captures.length };
  }
  return best;
}

/** The side's places that need guarding, the most pressing first. */
export function chooseHolds(outlook: Outlook): Scored<PlaceOutlook>[] {
  const { view, memory, places } = outlook;
  const exposed = places.filter(({ isOurs, place }) => isOurs && place.threatened);
  return weigh(
    outlook,
    exposed.map((choice) => ({
      choice,
      weight: choice.place.index === memory.aims.holds[0] ? 1.2 : 1,
      considerations: {
        danger: lerp(0.4, 1, ramp(Math.max(choice.approaching, choice.garrison), 0, 8 * view.rules.scale)),
        exposure: lerp(
          0.6,
          1,
          ramp(distance(choice.place, view.enemyBase), view.map.sizeM * 0.7, view.map.sizeM * 0.3),
        ),
      },
    })),
  );
}
