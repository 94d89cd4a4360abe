import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PLACES, battle } from './support.ts';

function guard(closeCountry) {
  const game = battle({ map: { rules: { closeCountry } } });
  const squads = game.addSquads(2, PLACES.Home);
  game.plan({ attack: 'Middle', attackShare: 0, hold: ['Home'] });
  game.runS(40);
  return { game, squads, discipline: () => squads.map((squad) => squad.fire) };
}

test('squads on guard hold their fire in close country, and nowhere else', () => {
  assert.deepEqual(guard(true).discipline(), ['hold', 'hold']);
  assert.deepEqual(guard(false).discipline(), ['at-will', 'at-will']);
});

test('an ambush lets the enemy come close, stays sprung while he lives, and is then set again', () => {
  const { game, squads, discipline } = guard(true);
  const [{ x, z }] = squads;
  game.blunt(0);
  const scouts = game.disarm(game.addSquad(1, 'rifle', { x, z: z - 65 }));
  game.runS(5);
  assert.deepEqual(discipline(), ['hold', 'hold']);

  const raiders = game.disarm(game.addSquad(1, 'rifle', { x, z: z - 12 }));
  game.runS(8);
  assert.equal(squads[0].fire, 'at-will');

  for (const enemy of [scouts, raiders]) game.wipeOut(enemy);
  game.runS(90);
  assert.deepEqual(discipline(), ['hold', 'hold']);
});

test('a squad that is sent to attack is free to fire', () => {
  const { game, discipline } = guard(true);
  game.plan({ attack: 'Middle' });
  game.runS(5);
  assert.ok(discipline().includes('at-will'));
});
