import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scenario } from '../support/scenario.ts';

test('a squad refills free in the main base, for 4 and 2 supplies at a stopped truck, and slowly at a FOB', () => {
  const drySquadAt = (game, at) => game.disarm(game.addSquad(0, 'rifle', at));
  const game = scenario();
  const truck = game.addVehicle(0, 'supplyTruck', { x: 0, z: 0 });
  game.addWork(0, 'fob', { x: 200, z: 0 });
  const squads = [
    { x: 0, z: 400 },
    { x: 0, z: 8 },
    { x: 200, z: 8 },
    { x: 0, z: -30 },
  ].map((at) => drySquadAt(game, at));

  game.runS(20);
  assert.deepEqual(
    squads.map(({ men: [man] }) => [man.gun.rounds, man.grenades]),
    [
      [120, 2],
      [120, 2],
      [60, 0],
      [0, 0],
    ],
  );
  assert.equal(truck.supplies, 94);
});

test('a stopped supply truck swaps a Humvee’s belt for 10 supplies once it is half spent', () => {
  const game = scenario();
  const truck = game.addVehicle(0, 'supplyTruck', { x: 0, z: 0 });
  const [gun] = game.addVehicle(0, 'humvee', { x: 9, z: 0 }).guns;
  for (const [left, after, supplies] of [
    [25, 25, 100],
    [24, 48, 90],
  ]) {
    gun.rounds = left;
    game.runS(2);
    assert.deepEqual([gun.rounds, truck.supplies], [after, supplies]);
  }
});
