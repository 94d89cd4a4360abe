import assert from 'node:assert/strict';
import { test } from 'node:test';
import { givePlan } from '../../src/core/ai/commander.ts';
import { EAST, assertNear, gap, scenario } from '../support/scenario.ts';

const ORIGIN = { x: 0, z: 0 };
const call = (game, what, at = ORIGIN, details = {}) => game.order(0, { kind: 'support', what, at, ...details });
const seen = (game, team) => game.view(team).contacts.filter((contact) => contact.seen);

/** A battle in which all support is ready. */
function ready(options) {
  const game = scenario(options);
  for (const side of game.world.sides) for (const what in side.supportReadyTicks) side.supportReadyTicks[what] = 0;
  return game;
}

test('each call costs tickets and has a cooldown, which also runs from the start', () => {
  for (const [what, tickets, cooldownS] of [
    ['artillery', 4, 180],
    ['airStrike', 6, 240],
    ['drone', 2, 120],
    ['smoke', 1, 60],
  ]) {
    const game = scenario();
    game.match.step(cooldownS * 10 - 1);
    assert.equal(call(game, what).why, 'support-busy');
    game.match.step();
    assert.equal(call(game, what, { x: 0, z: -300 }).why, 'near-enemy-base');
    assert.equal(call(game, what), null);
    assert.equal(game.view(0).tickets[0], 500 - tickets);
    assert.equal(call(game, what).readyTick, cooldownS * 20);
  }
});

test('the switch removes all support, infantry-only has smoke alone, and the last tickets cannot be spent', () => {
  assert.equal(call(ready({ support: false }), 'smoke').why, 'no-support');
  assert.deepEqual(
    ['artillery', 'smoke'].map((what) => call(ready({ infantryOnly: true }), what)?.why),
    ['no-support', undefined],
  );
  assert.equal(call(ready({ tickets: 4 }), 'artillery').why, 'no-tickets');

  const game = ready({ support: false });
  game.addVehicle(0, 'supplyTruck', { x: 10, z: 10 });
  assert.equal(game.refusal(game.addSquad(0, 'engineer', ORIGIN), 'build', { work: 'mines' }), 'no-support');
});

test('artillery warns its victim with a ranging shot 10 s before a barrage of 12, which spares the caller’s men', () => {
  const game = ready();
  const enemies = [-8, 8].map((x) => game.disarm(game.addSquad(1, 'rifle', { x, z: 0 })));
  const friends = game.disarm(game.addSquad(0, 'rifle', { x: 0, z: 6 }));
  call(game, 'artillery');
  game.runS(4.9);
  assert.deepEqual(game.view(1).warnings, []);

  game.runS(25, () => enemies.forEach((squad) => (squad.morale = 1)));
  const impacts = game.heard(1, 'impact');
  assert.deepEqual(
    [game.heard(1, 'support')[0].tick, impacts[0].tick, impacts[1].tick, impacts.length],
    [50, 50, 150, 13],
  );
  assert.ok(impacts.every(({ at }) => gap(at, ORIGIN) <= 22.001));
  assert.ok(game.heard(1, 'casualty').length > 0);
  assert.ok(friends.men.every((man) => man.condition.kind === 'fit'));
});

test('the CPU gets out from under a barrage', () => {
  const game = ready({ start: 'front' });
  const place = game.match.map.places[2];
  const squad = game.addSquad(1, 'rifle', place);
  game.match.appointCommander(1);
  givePlan(game.view(1), game.match.state.commanders[1], { hold: ['North'], attackShare: 0 });
  game.runS(10);

  const at = { x: squad.x, z: squad.z };
  call(game, 'artillery', at);
  game.runS(15);
  assert.ok(gap(squad, at) > 28);
});

test('an air strike drops six bombs along its line from a jet that both sides see', () => {
  const game = ready();
  const apc = game.addVehicle(1, 'apc', { x: 7.5, z: 0 });
  const aside = game.addVehicle(1, 'apc', { x: 0, z: 30 });
  call(game, 'airStrike', ORIGIN, { heading: EAST });
  game.runUntil(() => seen(game, 1).some((contact) => contact.kind === 'jet'), 6);
  game.runS(10);

  assert.deepEqual(
    game.heard(0, 'impact').map(({ at }) => Math.round(at.x * 2) / 2),
    [-37.5, -22.5, -7.5, 7.5, 22.5, 37.5],
  );
  assert.ok(apc.hp < 280 && aside.hp === 480);
  assert.deepEqual([game.view(0).works, game.view(0).missions], [[], []]);
});

test('a drone sees 250 m over buildings for 60 s', () => {
  const game = ready({ map: { props: [{ class: 'solid', x: 0, z: -150, widthM: 200, lengthM: 4, heightM: 30 }] } });
  game.addVehicle(1, 'truck', { x: 0, z: -190 });
  call(game, 'drone');
  assertNear(
    game.runUntil(() => seen(game, 0).length > 0, 10),
    6.3,
    0.4,
  );
  assertNear(
    game.runUntil(() => seen(game, 0).length === 0, 70),
    60,
    0.6,
  );
  assert.deepEqual(game.events[1], []);
});

test('a drone can be shot down', () => {
  const game = ready();
  game.addVehicle(1, 'apc', ORIGIN);
  call(game, 'drone');
  game.runUntil(() => game.heard(0, 'destroyed', { what: 'drone' }).length > 0, 60);
  game.runS(0.2);
  assert.deepEqual(game.view(0).missions, []);
});

test('smoke blinds both sides for 40 s', () => {
  const game = ready();
  for (const team of [0, 1])
    game.addSquad(team, 'rifle', { x: 0, z: team ? -25 : 25 }).men.forEach((man) => (man.grenades = 0));
  game.blunt(0, 1);
  call(game, 'smoke');
  game.runS(10);
  assert.deepEqual([seen(game, 0), seen(game, 1)], [[], []]);

  const shots = game.heard(0, 'shot').length;
  assertNear(
    game.runUntil(() => seen(game, 0).length > 0, 40),
    33.2,
    0.4,
  );
  assert.equal(game.heard(0, 'shot').length, shots);
});

test('mines are unseen until one goes off, and then vehicles drive round them; their own side is safe', () => {
  const game = ready({ seed: 2 });
  const sappers = game.disarm(game.addSquad(0, 'engineer', ORIGIN));
  const truck = game.addVehicle(0, 'supplyTruck', { x: 0, z: 16 });
  game.tell(sappers, 'build', { work: 'mines' });
  assertNear(
    game.runUntil(() => game.heard(0, 'built').length > 0, 15),
    10.1,
    0.1,
  );
  assert.equal(truck.supplies, 85);
  const [field] = game.view(0).works;
  game.tell([truck], 'move', { to: { x: field.x, z: -20 } });
  game.tell([truck, sappers], 'move', { to: { x: 300, z: 300 }, queue: true });
  game.runS(70);
  assert.equal(truck.hp, 150);

  const tank = game.addVehicle(1, 'tank', { x: field.x, z: -40 });
  game.runS(1);
  assert.deepEqual(game.view(1).contacts, []);
  game.tell(tank, 'move', { to: { x: field.x, z: 60 } });
  game.runUntil(() => tank.hp < 1200, 15);
  game.runS(0.2);
  assert.equal(game.view(1).contacts[0].kind, 'mines');
  assert.equal(game.view(1).field.canStand('vehicle', field.x, field.z), false);
});

test('an engineer finds mines within 25 m, and clears them', () => {
  const game = ready();
  game.addWork(0, 'mines', ORIGIN);
  const sappers = game.addSquad(1, 'engineer', { x: 0, z: -60 });
  game.tell(sappers, 'move', { to: { x: 0, z: -15 } });
  game.runUntil(() => game.view(1).contacts.length > 0, 15);
  assertNear(gap(sappers.men[3], ORIGIN), 24, 1.5);

  game.tell(sappers, 'clear', { work: game.view(1).contacts[0].id });
  game.runUntil(() => game.view(0).works.length === 0, 20);
  assert.equal(game.heard(1, 'casualty').length, 0);
});

test('an engineer recovers a wreck in 15 s for 30 supplies, at half health and for half its tickets back', () => {
  const game = ready();
  const tank = game.disarm(game.addVehicle(0, 'tank', ORIGIN));
  const sappers = game.addSquad(0, 'engineer', { x: 0, z: 5 });
  assert.equal(game.refusal(sappers, 'recover'), 'no-wreck');

  game.world.sides[1].rounds.push({
    weapon: 'tankGun',
    landTick: 0,
    hits: tank.id,
    from: 0,
    near: { x: 0, z: -50 },
    at: { x: 0, y: 2, z: -50 },
  });
  tank.hp = 1;
  game.runS(0.1);
  assert.equal(game.refusal(sappers, 'recover'), 'no-truck');

  const truck = game.addVehicle(0, 'supplyTruck', { x: 14, z: 0 });
  game.tell(sappers, 'recover');
  assertNear(
    game.runUntil(() => tank.condition.kind === 'fit', 25),
    15.3,
    0.7,
  );
  assert.deepEqual([tank.hp, truck.supplies, game.view(0).tickets[0]], [600, 70, 485]);
  assert.ok(gap(tank, ORIGIN) < 1);
});

test('a plan’s call is made once, on the enemy at its place, or is refused with a reason', () => {
  const game = ready({ start: 'front', fog: false });
  game.addSquad(0, 'rifle', game.match.map.places[0]);
  const enemy = game.addSquad(1, 'rifle', { x: -350, z: -190 });
  game.match.appointCommander(0);
  const memory = game.match.state.commanders[0];
  givePlan(game.view(0), memory, { hold: ['South'] });
  game.runS(2);

  const plan = { hold: ['South'], support: [{ what: 'Artillery', place: 'north' }] };
  givePlan(game.view(0), memory, plan);
  game.runS(0.1);
  assert.ok(gap(game.view(0).missions[0], enemy) < 4);

  givePlan(game.view(0), memory, plan);
  game.runS(0.1);
  assert.equal(memory.refused.find(({ who }) => who === 'support').why, 'support-not-ready');
  assert.equal(game.match.summary().teams[0].support, 1);
});

test('the enemy learns of smoke only when he sees it', () => {
  const game = ready();
  const squad = game.addSquad(1, 'rifle', { x: 0, z: -180 });
  call(game, 'smoke');
  game.runS(8);
  assert.deepEqual([game.view(1).warnings, game.heard(1, 'support')], [[], []]);

  game.tell(squad, 'move', { to: ORIGIN });
  game.runUntil(() => game.view(1).warnings.length === 1, 15);
  assertNear(gap(squad, ORIGIN), 138, 2);
  assert.equal(game.heard(1, 'support').length, 1);
});
