// A plan's wait: the attack gathers until a condition holds, or for two minutes at most.

import { isWithin } from '../../base/math.ts';
import { seconds } from '../../base/time.ts';
import type { Wait } from '../../protocol/plan.ts';
import { countFit, isAlive, isApc } from '../../protocol/queries.ts';
import { INTEL, THINKING } from '../../rules/commander.ts';
import { nameOf, zoneOf } from '../geography.ts';
import type { Duty, Turn } from '../memory.ts';
import { findPlace, refuseJob } from './aims.ts';

export function readWait(turn: Turn): void {
  const { view, memory, plan } = turn;
  const { wait } = plan;
  if (!wait || memory.aims.attack === null) {
    memory.wait = null;
    return;
  }
  if (wait.until === 'apc' && !view.rules.expendable && !view.vehicles.some(isApc)) {
    refuseJob(turn, 'wait', 'wait for an APC', 'no-apc', 'no wait');
    memory.wait = null;
    return;
  }

  let place = memory.aims.staging;
  if (wait.until === 'gathered') {
    const named = findPlace(view, wait.place);
    if (named !== undefined) place = named;
    else refuseJob(turn, 'wait', `gather at ${wait.place}`, 'unknown-place', `gather at ${nameOf(view, place)}`);
  }

  const key = JSON.stringify([memory.aims.attack, wait]);
  if (memory.wait?.key === key) memory.wait.place = place;
  else memory.wait = { key, sinceTick: view.tick, place, waitedS: 0, isOver: false };
}

function hasGathered({ view, memory }: Turn, wanted: number, place: number): boolean {
  const zone = zoneOf(view, place);
  const attackers = view.squads.filter((_, index) => isInAttack(memory, memory.squads[index].duty));
  // Waves gather wherever they have come from, so any squad that stands ready counts.
  if (view.rules.expendable)
    return attackers.filter((squad) => countFit(squad) > 0 && squad.order.kind === 'idle').length >= wanted;
  const present = attackers.filter(
    (squad) => countFit(squad) > 0 && isWithin(squad, zone, zone.radiusM + INTEL.atPlaceM),
  );
  return present.length >= Math.min(wanted, attackers.length);
}

function isMet(turn: Turn, wait: Wait, waitedS: number, place: number): boolean {
  const { view, memory } = turn;
  switch (wait.until) {
    case 'gathered':
      return hasGathered(turn, wait.squads, place);
    case 'few-enemies':
      return memory.intel.places[memory.aims.attack!].estimate < wait.enemies;
    case 'apc':
      return view.vehicles.some((vehicle) => isApc(vehicle) && isAlive(vehicle));
    case 'seconds':
      return waitedS >= wait.seconds;
  }
}

export function updateWait(turn: Turn): void {
  const state = turn.memory.wait;
  if (!state || state.isOver || !turn.plan.wait) return;
  const waitedS = seconds(turn.view.tick - state.sinceTick);
  state.waitedS = waitedS;
  state.isOver = waitedS >= THINKING.longestWaitS || isMet(turn, turn.plan.wait, waitedS, state.place);
}

function isInAttack(memory: Turn['memory'], duty: Duty): boolean {
  return duty.job === 'assault' && duty.place === memory.aims.attack;
}

/** The place that a unit is bound for now: its duty's, unless the attack that it belongs to is gathering. */
export function destinationOf({ memory }: Turn, duty: Duty): number {
  return memory.wait && !memory.wait.isOver && isInAttack(memory, duty) ? memory.wait.place : duty.place;
}
