import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear, gap, scenario } from '../support/scenario.ts';

const rallies = (game) => game.view(0).works.filter((work) => work.kind === 'rally');

function squadAt(at = { x: 0, z: 0 }, options = {}) {
  const game = scenario(options);
  return { game, squad: game.disarm(game.addSquad(0, 'rifle', at)) };
}

test('a rally point drops where the leader stands, once in 60 s, and replaces the last', () => {
  const { game, squad } = squadAt();
  game.tell(squad, 'rally');
  assert.deepEqual(
    rallies(game).map(({ x, z, label }) => [x, z, label]),
    [[0, 0, 'RP-01']],
  );

  game.tell(squad, 'move', { to: { x: 50, z: 0 } });
  game.runS(59.9);
  assert.equal(game.refusal(squad, 'rally'), 'cooling-down');
  game.runS(0.1);
  game.tell(squad, 'rally');
  assert.equal(rallies(game).length, 1);
  assertNear(rallies(game)[0].x, 50, 0.1);
});

test('it needs a squadmate within 8 m, and is refused within 120 m of the enemy’s main base', () => {
  const { game, squad } = squadAt();
  for (const man of squad.men.slice(1)) game.place(man, { x: 8.5, z: 0 });
  assert.equal(game.refusal(squad, 'rally'), 'leader-alone');

  for (const [z, why] of [
    [-281, 'near-enemy-base'],
    [-279, undefined],
  ]) {
    const near = squadAt({ x: 0, z });
    assert.equal(near.game.refusal(near.squad, 'rally'), why);
  }
});

test('an enemy within 30 m blocks a rally and restarts its cooldown', () => {
  const { game, squad } = squadAt();
  const enemy = game.disarm(game.addSquad(1, 'rifle', { x: 0, z: -29 }));
  game.tell(squad, 'rally');
  game.runS(0.1);
  assert.deepEqual([rallies(game).length, game.heard(0, 'failed')[0].why], [0, 'enemy-near']);

  game.wipeOut(enemy);
  game.runS(59);
  assert.equal(game.refusal(squad, 'rally'), 'cooling-down');
});

test('a helicopter overhead leaves a rally standing, and one that has landed overruns it', () => {
  const { game, squad } = squadAt();
  game.tell(squad, 'rally');
  const craft = game.disarm(game.addVehicle(1, 'chinook', { x: 0, z: -8 }));
  const { pose, y } = craft;
  for (let tick = 0; tick < 20; tick++) {
    Object.assign(craft, { pose: 'flying', y: 20 });
    game.runS(0.1);
  }
  assert.equal(rallies(game).length, 1);

  Object.assign(craft, { pose, y });
  game.runS(2);
  assert.equal(rallies(game).length, 0);
});

test('armour within 100 m refuses a rally if it is seen, and makes it fail if it is not', () => {
  const wall = { class: 'solid', x: 0, z: -20, widthM: 80, lengthM: 2, heightM: 8 };
  for (const [props, why] of [
    [[], 'armour-near'],
    [[wall], undefined],
  ]) {
    const { game, squad } = squadAt({ x: 0, z: 0 }, { map: { props } });
    game.disarm(game.addVehicle(1, 'apc', { x: 0, z: -99 }));
    game.runS(1);
    assert.equal(game.refusal(squad, 'rally'), why);
    assert.equal(rallies(game).length, 0);
  }
});

test('men down at least 10 s return on its 30 s wave, for one ticket', () => {
  const { game, squad } = squadAt();
  game.tell(squad, 'rally');
  game.runS(19);
  game.hurt(squad.men[1], 'dead');
  game.runS(13);
  game.hurt(squad.men[2], 'dead');
  game.runS(23);
  game.hurt(squad.men[3], 'dead');
  game.runS(36);

  assert.deepEqual(
    game.heard(0, 'respawned').map(({ tick, men, spawn }) => [tick, men, spawn]),
    [
      [300, 1, 'rally'],
      [600, 1, 'rally'],
      [900, 1, 'rally'],
    ],
  );
  assert.equal(game.view(0).tickets[0], 497);
});

test('a wiped-out squad returns at its rally point even when another spawn is nearer', () => {
  const { game, squad } = squadAt();
  game.addWork(0, 'fob', { x: 80, z: 10 });
  game.tell(squad, 'rally');
  game.tell(squad, 'move', { to: { x: 70, z: 0 } });
  game.runS(18);
  for (const man of squad.men) game.hurt(man, 'dead');
  game.runS(13);
  assert.ok(squad.men.every((man) => man.condition.kind === 'fit' && gap(man, { x: 0, z: 0 }) < 10));
});

test('it is suspended while armour is inside 100 m, and destroyed when an enemy gets to 18 m', () => {
  const { game, squad } = squadAt();
  game.tell(squad, 'rally');
  const apc = game.disarm(game.addVehicle(1, 'apc', { x: 0, z: -95 }, 0));
  game.hurt(squad.men[1], 'dead');
  game.runS(31, () => (squad.morale = 1));
  assert.deepEqual([rallies(game)[0].stage.kind, game.heard(0, 'respawned').length], ['suspended', 0]);

  game.tell(apc, 'move', { to: { x: 0, z: -200 } });
  game.runUntil(() => rallies(game)[0].stage.kind === 'ready', 5);

  const raiders = game.disarm(game.addSquad(1, 'rifle', { x: 40, z: 0 }));
  game.tell(raiders, 'move', { to: { x: 0, z: 0 } });
  game.runUntil(() => rallies(game).length === 0, 10);
  assertNear(raiders.x, 16.5, 2);
});
