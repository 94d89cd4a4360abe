import assert from 'node:assert/strict';
import { test } from 'node:test';
import { removeWork } from '../../src/core/sim/works/lifecycle.ts';
import { assertNear, gap, scenario } from '../support/scenario.ts';

const HOUSE = { class: 'building', x: 0, z: -30, widthM: 40, lengthM: 8, heightM: 6 };
const THICKET = { class: 'thicket', x: 0, z: -40, widthM: 30, lengthM: 24, heightM: 3 };
const seen = (game) => game.view(0).contacts.filter((contact) => contact.seen);

const WATCHERS = {
  soldier: (game) => game.disarm(game.addSquad(0, 'rifle', { x: 0, z: 0 })),
  work: (game, kind) => game.addWork(0, kind, { x: 0, z: 0 }),
  vehicle: (game, kind) => game.disarm(game.addVehicle(0, kind, { x: 0, z: 0 })),
};

for (const [sort, kind, rangeM] of [
  ['soldier', 'soldier', 120],
  ['vehicle', 'apc', 160],
  ['vehicle', 'tank', 210],
  ['vehicle', 'truck', 100],
  ['vehicle', 'chinook', 120],
  ['work', 'fob', 100],
  ['work', 'sandbags', 100],
]) {
  test(`a ${kind} sees ${rangeM} m`, () => {
    const sees = (z) => {
      const game = scenario();
      WATCHERS[sort](game, kind);
      game.addVehicle(1, 'truck', { x: 0, z });
      game.runS(1);
      return seen(game).length > 0;
    };
    assert.deepEqual([sees(1 - rangeM), sees(-1 - rangeM)], [true, false]);
  });
}

test('a building hides what is behind it, but not from a flying helicopter, which sees 250 m', () => {
  const game = scenario({ map: { props: [HOUSE] } });
  const helicopter = WATCHERS.vehicle(game, 'chinook');
  game.addVehicle(1, 'truck', { x: 0, z: -45 });
  game.addVehicle(1, 'truck', { x: 230, z: 0 });
  game.runS(1);
  assert.equal(seen(game).length, 0);

  game.tell(helicopter, 'move', { to: { x: 10, z: 0 } });
  game.runUntil(() => seen(game).length === 2, 6);
});

test('a thicket hides a man beyond 15 m until he fires, and then for 5 s', () => {
  const game = scenario({ map: { props: [THICKET] } });
  const squad = game.disarm(game.addSquad(0, 'rifle', { x: 0, z: 0 }));
  const hidden = game.disarm(game.addSquad(1, 'rifle', { x: 0, z: -34 }));
  game.blunt(1);
  game.runS(3);
  assert.equal(seen(game).length, 0);

  hidden.men[0].gun.rounds = 40;
  game.runUntil(() => seen(game).length === 1, 4);
  hidden.men[0].gun.rounds = 0;
  assertNear(
    game.runUntil(() => seen(game).length === 0, 7),
    5.2,
    0.3,
  );

  game.tell(squad, 'move', { to: { x: 0, z: -30 } });
  game.runUntil(() => seen(game).length > 0, 10);
  assertNear(gap(squad, seen(game)[0]), 14, 2);
});

test('where an enemy was last seen, a ghost stays for 30 s', () => {
  const game = scenario();
  WATCHERS.soldier(game);
  const truck = game.addVehicle(1, 'truck', { x: 0, z: -100 }, 0);
  game.tell(truck, 'move', { to: { x: 0, z: -300 } });
  game.runUntil(() => game.view(0).contacts[0]?.seen === false, 10);

  const [ghost] = game.view(0).contacts;
  assertNear(ghost.z, -122, 3);
  assertNear(
    game.runUntil(() => game.view(0).contacts.length === 0, 40),
    30,
    0.2,
  );
  assertNear(ghost.z, -122, 3);
});

test('a work is remembered as last seen, until someone looks again', () => {
  const game = scenario();
  const squad = WATCHERS.soldier(game);
  const traps = game.addWork(1, 'traps', { x: 0, z: -100 });
  const sappers = game.disarm(game.addSquad(1, 'engineer', { x: 0, z: -300 }));
  game.tell(squad, 'move', { to: { x: 0, z: 100 } });
  game.runS(25);
  game.tell(sappers, 'clear', { work: traps.id });
  game.runUntil(() => game.view(1).works.length === 0, 60);
  game.runS(60);

  const remembered = () => game.view(0).contacts.some((contact) => contact.kind === 'traps');
  assert.equal(remembered(), true);
  assert.equal(game.view(0).field.canStand('vehicle', 0, -100), false);

  game.tell(squad, 'move', { to: { x: 0, z: 0 } });
  game.runS(25);
  assert.equal(remembered(), false);
  assert.equal(game.view(0).field.canStand('vehicle', 0, -100), true);
});

test('the enemy’s radio and building stay out of a side’s events, and his unseen works out of its routes', () => {
  const game = scenario();
  const sappers = game.addSquad(1, 'engineer', { x: 0, z: -200 });
  game.addVehicle(1, 'supplyTruck', { x: 10, z: -210 });
  game.order(1, { kind: 'radio', text: 'Digging in' });
  game.tell(sappers, 'build', { work: 'fob' });
  game.runS(25);

  const [fob] = game.view(1).works;
  assert.deepEqual([game.heard(1, 'radio').length, game.heard(1, 'built').length], [1, 1]);
  assert.deepEqual(game.events[0], []);
  assert.deepEqual(
    [0, 1].map((team) => game.view(team).field.canStand('foot', fob.x, fob.z)),
    [true, false],
  );
});

test('a spectator sees everything while both sides stay under fog, and looking changes nothing', () => {
  const game = scenario();
  WATCHERS.soldier(game);
  game.addSquad(1, 'rifle', { x: 0, z: -300 });
  game.runS(1);

  const hash = game.match.hash();
  assert.equal(game.match.spectatorView().contacts.length, 4);
  assert.equal(game.view(0).contacts.length, 0);
  assert.equal(game.match.hash(), hash);
});

test('dead, foreign and unknown ids get the same refusal, and change nothing', () => {
  const game = scenario();
  const dead = game.addSquad(0, 'rifle', { x: 0, z: 0 });
  const living = game.addSquad(0, 'rifle', { x: 0, z: 50 });
  const foreign = game.addSquad(1, 'rifle', { x: 0, z: -300 });
  game.wipeOut(dead);
  game.runS(1);

  const hash = game.match.hash();
  const refusals = [dead.id, foreign.id, foreign.men[0].id, 0, -4, 99999, 2 ** 40].map((id) =>
    game.order(0, { kind: 'move', units: [living.id, id], to: { x: 0, z: 0 } }),
  );
  assert.equal(refusals[0].why, 'unknown-unit');
  for (const refusal of refusals) assert.deepEqual(refusal, refusals[0]);
  assert.equal(game.refusal(living, 'attack', { target: foreign.men[0].id }), 'unknown-target');
  assert.equal(game.match.hash(), hash);
});

test('works that see nothing do not crowd out a watcher who stands behind them', () => {
  const game = scenario();
  WATCHERS.vehicle(game, 'tank');
  for (let i = 0; i < 6; i++) game.addWork(0, 'traps', { x: 20 * i - 50, z: -100 });
  game.addVehicle(1, 'truck', { x: 0, z: -180 });
  game.runS(1);
  assert.equal(seen(game).length, 1);
});

test('the ghost of a drone fades alike whether it has flown on or gone home', () => {
  const ghostsAfter = (hasGone) => {
    const game = scenario();
    WATCHERS.soldier(game, 'soldier');
    const drone = Object.assign(game.addWork(1, 'drone', { x: 0, z: -50 }), { pose: 'flying' });
    game.runS(1);
    game.contactOf(drone).seen = false;
    drone.z = -400;
    if (hasGone) removeWork(game.armies[1], drone);
    game.runS(5);
    return game.view(0).contacts.length;
  };
  assert.deepEqual([ghostsAfter(false), ghostsAfter(true)], [1, 1]);
});

for (const [kind, work] of [
  ['squad', 'fob'],
  ['squad', 'wall'],
  ['truck', 'traps'],
  ['tank', 'traps'],
]) {
  test(`a ${kind} that bumps into unknown ${work} in smoke learns of it, and goes round`, () => {
    const game = scenario();
    const from = { x: work === 'traps' ? 7 : 2, z: 40 };
    const unit = game.disarm(kind === 'squad' ? game.addSquad(0, 'rifle', from) : game.addVehicle(0, kind, from));
    const hidden = game.addWork(1, work, { x: 0, z: 0 });
    const smoke = { x: 0, z: 0, what: 'smoke', team: 1, heading: 0, calledTick: -30, inner: { aircraft: 0 } };
    game.world.sides[1].missions.push(smoke);
    game.blunt(0);

    game.tell(unit, 'move', { to: { x: from.x, z: -40 } });
    game.runUntil(() => unit.order.kind === 'idle', 28);
    assert.ok(game.contactOf(hidden));
    assert.ok(gap(unit, { x: from.x, z: -40 }) < 5);
  });
}

test('a side remembers the deaths that it saw for as long as the bodies lie, and no others', () => {
  const game = scenario();
  WATCHERS.soldier(game);
  const [near, far] = [-100, -300].map((z) => game.disarm(game.addSquad(1, 'rifle', { x: 0, z })));
  const deaths = (team) => game.view(team).fates.map(({ tick, event }) => [tick, event.at.z < -200]);
  game.runS(1);
  for (const squad of [near, far]) game.hurt(squad.men[0], 'dead');
  game.runS(26);
  assert.deepEqual(
    [deaths(0), deaths(1)],
    [
      [[11, false]],
      [
        [11, false],
        [11, true],
      ],
    ],
  );

  game.hurt(near.men[1], 'dead');
  game.runS(1);
  assert.deepEqual(deaths(0), [[271, false]]);
});
