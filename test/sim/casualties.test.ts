import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear, gap, scenario } from '../support/scenario.ts';

const isFit = (man) => () => man.condition.kind === 'fit';
const tickets = (game) => game.view(0).tickets[0];

function squadWithCasualty(role, outcome, options) {
  const game = scenario(options);
  const squad = game.addSquad(0, role, { x: 0, z: 0 });
  game.runS(1);
  game.hurt(squad.men[1], outcome);
  return { game, squad, man: squad.men[1] };
}

test('a squadmate has a wounded man up in 20 s, a medic in 5 s, for no tickets', () => {
  for (const [role, seconds] of [
    ['rifle', 20],
    ['medic', 5],
  ]) {
    const { game, squad, man } = squadWithCasualty(role, 'wounded');
    game.runUntil(() => squad.men.some((mate) => mate.pose === 'tend'), 3);
    assertNear(game.runUntil(isFit(man), 30), seconds, 0.15);
    assert.equal(tickets(game), 500);
  }
});

test('a medic goes to the wounded of another squad', () => {
  const { game, squad, man } = squadWithCasualty('rifle', 'wounded');
  game.tell(squad, 'move', { to: { x: 0, z: 200 } });
  game.addSquad(0, 'medic', { x: 50, z: 0 });
  assertNear(game.runUntil(isFit(man), 30), 17, 2);
});

test('nobody gives first aid with an enemy inside 30 m', () => {
  const { game, man } = squadWithCasualty('medic', 'wounded');
  const enemy = game.disarm(game.addSquad(1, 'rifle', { x: 0, z: -25 }));
  game.runS(30, () => (game.world.sides[0].rounds = []));
  assert.equal(man.condition.kind, 'wounded');
  game.wipeOut(enemy);
  game.runUntil(isFit(man), 8);
});

test('a move order leaves a wounded man where he fell, and untended he dies in 150 s', () => {
  const { game, squad, man } = squadWithCasualty('rifle', 'wounded');
  const fell = { x: man.x, z: man.z };
  game.tell(squad, 'move', { to: { x: 200, z: 0 } });
  assertNear(
    game.runUntil(() => man.condition.kind === 'dead', 160),
    150,
    0.1,
  );
  assert.equal(gap(man, fell), 0);
  assert.equal(game.world.sides[1].stats.kills, 1);
});

test('the dead return after 45 s for 2 tickets, charged then, and walk to a free place in the wedge', () => {
  const { game, squad, man } = squadWithCasualty('rifle', 'dead');
  game.runS(44.9);
  assert.deepEqual([man.condition.kind, tickets(game)], ['dead', 500]);
  game.runUntil(isFit(man), 0.6);
  assert.equal(tickets(game), 498);
  assert.ok(gap(man, { x: 0, z: 400 }) < 5);

  game.runS(95);
  assert.ok(gap(man, squad) < 6);
  assert.ok(squad.men.every((mate) => mate === man || gap(mate, man) > 2));
});

test('men who die within 12 s return in one wave', () => {
  const { game, squad } = squadWithCasualty('rifle', 'dead');
  game.runS(10);
  game.hurt(squad.men[2], 'dead');
  game.runS(10);
  game.hurt(squad.men[3], 'dead');
  game.runS(50);
  const waves = game.heard(0, 'respawned').map(({ men, tick }) => [men, Math.floor(tick / 10)]);
  assert.deepEqual(waves, [
    [2, 56],
    [1, 66],
  ]);
});

test('a respawned man holds fire with his squad', () => {
  const { game, squad, man } = squadWithCasualty('rifle', 'dead');
  game.tell(squad, 'hold-fire', { on: true });
  game.disarm(game.addSquad(1, 'rifle', { x: 45, z: 300 }));
  game.runS(100);
  assert.ok(man.z < 250);
  assert.equal(game.heard(0, 'shot').length, 0);
});

test('the fallen return at the nearest spawn with no enemy within 30 m, unless the main base is forced', () => {
  const spawnOf = (prepare) => {
    const { game } = squadWithCasualty('rifle', 'dead');
    game.addWork(0, 'fob', { x: 200, z: 100 });
    prepare(game);
    game.runS(46);
    return game.heard(0, 'respawned')[0].spawn;
  };
  const enemyAt = (x) => (game) => game.disarm(game.addSquad(1, 'rifle', { x, z: 100 }));
  assert.equal(spawnOf(enemyAt(240)), 'fob');
  assert.equal(spawnOf(enemyAt(225)), 'base');
  assert.equal(
    spawnOf((game) => game.order(0, { kind: 'spawn-at', choice: 'base' })),
    'base',
  );
});

test('under Light Infantry men return in 27 s, for 1.2 tickets, at a parked truck', () => {
  const { game, man } = squadWithCasualty('rifle', 'dead', { doctrine: 'lightInfantry' });
  const truck = game.addVehicle(0, 'truck', { x: 60, z: 0 });
  assertNear(game.runUntil(isFit(man), 30), 27.2, 0.3);
  assert.equal(tickets(game), 498.8);
  assert.ok(gap(man, truck) < 8);
});

test('under Air Assault an idle helicopter is a spawn; under other doctrines no vehicle is', () => {
  for (const [doctrine, spawn] of [
    ['airAssault', 'vehicle'],
    ['entrenched', 'base'],
  ]) {
    const { game } = squadWithCasualty('rifle', 'dead', { doctrine });
    game.addVehicle(0, 'chinook', { x: 60, z: 0 });
    game.addVehicle(0, 'truck', { x: -60, z: 0 });
    game.runS(46);
    assert.equal(game.heard(0, 'respawned')[0].spawn, spawn);
    assert.equal(
      game.order(0, { kind: 'spawn-at', choice: 'vehicle' })?.why,
      spawn === 'base' ? 'no-spawn-vehicle' : undefined,
    );
  }
});

/** A dry BLUFOR squad under two machine-gun squads that never hit. */
function underFire() {
  const game = scenario();
  const squad = game.disarm(game.addSquad(0, 'rifle', { x: 0, z: 0 }));
  const guns = [-10, 10].map((x) => game.addSquad(1, 'support', { x, z: -45 }));
  game.blunt(1);
  return { game, squad, guns };
}

test('sustained fire wears a squad down in three steps', () => {
  const { game, squad } = underFire();
  game.runUntil(() => squad.nerve === 'broken', 90);
  assert.deepEqual(
    game.heard(0, 'nerve').map((event) => event.nerve),
    ['shaken', 'pinned', 'broken'],
  );
});

test('a pinned squad lies flat and will not close, but is steady within two minutes of the fire stopping', () => {
  const { game, squad, guns } = underFire();
  game.runUntil(() => squad.nerve === 'pinned', 60);
  game.tell(squad, 'attack-move', { to: { x: 0, z: -100 } });
  game.runS(3);
  assert.ok(squad.z > -0.5 && squad.men.every((man) => man.pose === 'prone'));

  guns.forEach((enemy) => game.wipeOut(enemy));
  game.runUntil(() => squad.nerve === 'steady', 120);
  game.runUntil(() => squad.z === -100, 30);
});

test('a broken squad drops its order, flees homeward and is deaf until it has steadied', () => {
  const { game, squad } = underFire();
  game.runUntil(() => squad.nerve === 'broken', 90);
  assert.equal(game.refusal(squad, 'move', { to: { x: 0, z: -100 } }), 'broken');

  game.runUntil(() => squad.nerve !== 'broken', 90);
  assert.ok(squad.z > 40);
  assert.equal(game.refusal(squad, 'move', { to: { x: 0, z: 300 } }), undefined);
});

test('a broken squad makes for cover first', () => {
  const game = scenario({ map: { props: [{ class: 'building', x: 30, z: 20, widthM: 10, lengthM: 10, heightM: 5 }] } });
  const squad = game.disarm(game.addSquad(0, 'rifle', { x: 0, z: 0 }));
  game.disarm(game.addSquad(1, 'rifle', { x: 0, z: -50 }));
  game.runS(1);
  squad.morale = 0;
  game.runUntil(() => gap(squad, { x: 30, z: 27 }) < 2, 15);
});

test('casualties and armour that it cannot answer cost a squad morale', () => {
  const { squad } = squadWithCasualty('rifle', 'dead');
  assertNear(squad.morale, 0.85, 1e-9);

  const moraleBeforeArmour = (role) => {
    const game = scenario();
    const watchers = game.addSquad(0, role, { x: 0, z: 0 });
    game.disarm(game.addVehicle(1, 'apc', { x: 0, z: -70 }));
    game.blunt(0);
    game.runS(10);
    return watchers.morale;
  };
  assertNear(moraleBeforeArmour('rifle'), 0.8, 0.025);
  assert.equal(moraleBeforeArmour('antiTank'), 1);
});

test('morale returns faster near friends, and faster still at home', () => {
  const game = scenario();
  const squads = [
    { x: -200, z: 0 },
    { x: 200, z: 0 },
    { x: 0, z: 400 },
  ].map((at) => game.addSquad(0, 'rifle', at));
  game.addSquad(0, 'rifle', { x: 215, z: 0 });
  for (const squad of squads) squad.morale = 0.5;
  game.runS(10);
  assert.deepEqual(
    squads.map((squad) => Math.round(squad.morale * 100)),
    [62, 68, 74],
  );
});
