import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assess } from '../../src/core/ai/planners/outlook.ts';
import { PLACES, battle, cpuMatch } from './support.ts';

const rulesAt = (difficulty) => cpuMatch({ difficulty, map: 'hollow' }).sideView(0).rules;
const battleAt = (level, settings) => battle({ difficulty: [level, level], cpu: [true, false], ...settings });

test('an elite side fights under exactly the rules of a normal one, and a recruit under worse than an easy one', () => {
  assert.deepEqual(rulesAt('elite'), rulesAt('normal'));
  const [recruit, easy] = ['recruit', 'easy'].map(rulesAt);
  assert.ok(recruit.hit < easy.hit && recruit.damage < easy.damage && recruit.respawnS > easy.respawnS);
});

test('an elite commander gives the same orders wherever the unseen enemy is', () => {
  const [first, second] = ['Far', 'Corner'].map((hideout) => {
    const game = battleAt('elite', { theirs: ['Middle', 'Far'] });
    game.addSquads(6, PLACES.Home);
    game.addSquad(1, 'rifle', { x: PLACES[hideout].x + 60, z: PLACES[hideout].z });
    game.runS(20);
    return game.commands;
  });
  assert.ok(first.length >= 6);
  assert.deepEqual(first, second);
});

test('an elite commander who sees the enemy massed at one place expects less at another, and an easy one does not', () => {
  const expected = (level, enemySquads) => {
    const game = battleAt(level, { theirs: ['Middle', 'East'] });
    const ours = game.addSquads(4, { x: 0, z: 110 });
    const theirs = Array.from({ length: enemySquads }, (_, rank) => game.addSquad(1, 'rifle', { x: rank * 10, z: 0 }));
    for (const squad of [...ours, ...theirs]) game.disarm(squad);
    game.runS(2);
    return assess(game.view(0), game.memory).places.find(({ place }) => place.name === 'East').opposition;
  };
  assert.ok(expected('elite', 3) < expected('elite', 0) / 2);
  assert.ok(expected('elite', 3) < expected('normal', 3));
  assert.equal(expected('easy', 3), expected('easy', 0));
});
