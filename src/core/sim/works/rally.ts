import { ticks } from '../../base/time.ts';
import { isArmour, leaderOf } from '../../protocol/queries.ts';
import { RALLY } from '../../rules/works.ts';
import type { Army } from '../army.ts';
import { isEnemyWithin, sendRallyWave } from '../infantry/respawn.ts';
import type { SimSquad, SimWork } from '../world.ts';
import { addWork, destroyWork, finishWork, removeWork } from './lifecycle.ts';

export function dropRally(army: Army, squad: SimSquad): void {
  const leader = leaderOf(squad)!;

  // Neither check is in the validator, where a greyed button would betray a hidden enemy.
  if (army.enemy.hardware.some(leader.x, leader.z, RALLY.armourClearM, isArmour))
    return army.fail(squad.id, 'armour-near');
  squad.rallyReadyTick = army.world.tick + ticks(RALLY.cooldownS);
  if (isEnemyWithin(army, leader, RALLY.enemyClearM)) return army.fail(squad.id, 'enemy-near');

  const old = army.side.works.find((work) => work.kind === 'rally' && work.squad === squad.id);
  if (old) removeWork(army, old);
  finishWork(army, addWork(army, 'rally', { x: leader.x, z: leader.z, heading: squad.heading }, squad.id));
}

function watchRally(army: Army, rally: SimWork): void {
  const kind = army.enemy.hardware.some(rally.x, rally.z, RALLY.armourClearM, isArmour) ? 'suspended' : 'ready';
  if (isEnemyWithin(army, rally, RALLY.overrunM)) destroyWork(army, rally, null);
  else if (rally.stage.kind !== kind) rally.stage = { kind };
}

export function stepRallies(army: Army): void {
  const { works } = army.side;
  for (let i = 0; i < works.length; i++) {
    const rally = works[i];
    if (rally.kind !== 'rally') continue;
    if (army.isTurnOf(rally.id)) watchRally(army, rally);
    const isWaveDue = (army.world.tick - rally.sinceTick) % ticks(RALLY.waveS) === 0;
    if (isWaveDue && rally.pose !== 'absent') sendRallyWave(army, rally);
  }
}
