import assert from 'node:assert/strict';
import { loadMap } from '../../src/core/maps/index.ts';
import { PRESETS } from '../../src/core/rules/forces.ts';
import { damageHardware } from '../../src/core/sim/combat/casualties.ts';
import { scenario } from '../support/scenario.ts';

/** Hilltop Farm, with nobody in command of either side. `squads` replaces the garrison's. */
export function farm({ squads = PRESETS.garrison.squads, difficulty = 'normal', ...settings } = {}) {
  const loadouts = [{ ...PRESETS.garrison, squads }, null];
  return scenario({ map: loadMap('hilltop'), mode: 'hold', loadouts, difficulty: ['normal', difficulty], ...settings });
}

export function place(battle, work, x, z, heading) {
  return battle.order(0, { kind: 'place', work, at: { x, z }, ...(heading !== undefined && { heading }) });
}

export function queue(battle, ...site) {
  assert.equal(place(battle, ...site), null);
}

export const worksOf = (battle, kind, team = 0) => battle.view(team).works.filter((work) => work.kind === kind);

/** Sixteen runs that shut the HQ in, 12 m out on every side. */
export function wallIn(battle) {
  for (const along of [-9, -3, 3, 9]) {
    for (const out of [-12, 12]) {
      battle.addWork(0, 'wall', { x: along, z: out }, out < 0 ? 0 : Math.PI);
      battle.addWork(0, 'wall', { x: out, z: along }, (Math.sign(out) * Math.PI) / 2);
    }
  }
}

/** Kills every attacker, and sends their armour off for good. */
export function destroyAttackers(battle) {
  const army = battle.armies[1];
  for (const squad of army.side.squads) battle.wipeOut(squad);
  for (const apc of army.side.vehicles) if (apc.hp > 0) damageHardware(army, apc, 1e4, 'missile', 0);
}
