// The plan's places: which are meant, and what is done about those that cannot be attacked or held.

import { nameKey, type PlanWhy } from '../../protocol/plan.ts';
import type { SideView } from '../../protocol/view.ts';
import { isOurs, isTheirs, nameOf, stagingFor, stepToward } from '../geography.ts';
import { BASE, type Turn } from '../memory.ts';

export function findPlace(view: SideView, name: string): number | undefined {
  const exact = view.places.find((place) => place.name === name);
  return (exact ?? view.places.find((place) => nameKey(place.name) === nameKey(name)))?.index;
}

export function refuseJob({ memory }: Turn, who: string, asked: string, why: PlanWhy, instead: string): void {
  memory.refused.push({ who, asked, why, instead });
}

function readAttack(turn: Turn, name: string): number | null {
  const { view } = turn;
  const place = findPlace(view, name);
  const refuse = (why: PlanWhy, instead: string): void => refuseJob(turn, 'attack', `attack ${name}`, why, instead);

  if (place === undefined) {
    refuse('unknown-place', 'no attack');
    return null;
  }
  if (isOurs(view, place)) {
    refuse('already-ours', `hold ${nameOf(view, place)}`);
    return place;
  }
  const step = stepToward(view, place);
  if (step !== place) refuse('locked', step === null ? 'no attack' : `attack ${nameOf(view, step)}`);
  return step;
}

function readHolds(turn: Turn): number[] {
  const holds: number[] = [];
  for (const name of turn.plan.hold) {
    const place = findPlace(turn.view, name);
    if (place !== undefined && !isTheirs(turn.view, place)) {
      if (!holds.includes(place)) holds.push(place);
    } else {
      const why = place === undefined ? 'unknown-place' : 'enemy-held';
      refuseJob(turn, 'hold', `hold ${name}`, why, 'its squads go to the other holds, or into reserve');
    }
  }
  return holds;
}

export function readAims(turn: Turn): void {
  const { aims } = turn.memory;
  aims.attack = turn.plan.attack === null ? null : readAttack(turn, turn.plan.attack);
  aims.holds = readHolds(turn);
  aims.staging = aims.attack === null ? (aims.holds[0] ?? BASE) : stagingFor(turn.view, aims.attack);
}

/** Where those with nothing else to do wait. */
export function firstHold({ memory }: Turn): number {
  return memory.aims.holds[0] ?? memory.aims.staging;
}
