// Support, mines and recovery, which a mouse and a finger order in the same way.

import assert from 'node:assert/strict';
import { assertNear } from '../support/scenario.ts';
import { CLEARING } from './player.ts';

const CALLS = [
  ['artillery', 'artillery', 40],
  ['airStrike', 'air strike', 20],
  ['drone', 'drone', -20],
  ['smoke', 'smoke', -40],
];

export async function assertCallsEverySupport(player, aim) {
  await player.stageWithSupport([[0, 'rifle', 0, 20]]);
  for (const cancel of [() => aim('smoke'), () => player.button('deselect')]) {
    await aim('smoke');
    await cancel();
    assert.deepEqual([await player.texts('.prompt'), await player.texts('.command-bar')], [[], []]);
  }
  assert.deepEqual(await player.commands(), []);

  for (const [what, name, dx] of CALLS) {
    await aim(what);
    await player.wait(0.5);
    assert.match((await player.texts('.prompt'))[0], new RegExp(`^Choose where to call the .*${name}`));
    await player.click(await player.ground(dx, -20));
    await player.wait(0.1);

    const mission = await player.read(() => view().missions.at(-1));
    assert.equal(mission.what, what);
    assertNear(Math.hypot(mission.x - CLEARING.x - dx, mission.z - CLEARING.z + 20), 0, 0.5, 'its miss');
    assert.match((await player.texts(`[data-action=${what}]`))[0], /^\d+ s$/);
  }
  assert.deepEqual([await player.texts('.prompt'), await player.selected()], [[], []]);

  await aim('smoke');
  assert.deepEqual(await player.texts('.prompt'), []);
  assert.match((await player.texts('.toast')).join(), /\d+ s/);
}

export async function assertMinesAndRecovers(player) {
  await player.stage([
    [0, 'engineer', 0, 0],
    [0, 'supplyTruck', 0, 10],
    [0, 'tank', -14, 4],
  ]);
  await player.card('SQ-01');
  await player.button('mines');
  await player.waitFor(`view().works.some(({ kind, stage }) => kind === 'mines' && stage.kind === 'ready')`, 40);
  await player.button('clear');
  await player.waitFor('view().works.length === 0', 30);

  assert.deepEqual(await player.texts('[data-action=recover]'), []);
  await player.read(() => strike('TK-01'));
  await player.wait(1);
  await player.button('recover');
  await player.waitFor(`unit('TK-01').condition.kind === 'fit'`, 40);
  assert.equal(await player.read(() => unit('TK-01').health), 0.5);
}
