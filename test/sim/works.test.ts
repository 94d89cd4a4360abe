import assert from 'node:assert/strict';
import { test } from 'node:test';
import { exposure } from '../../src/core/sim/combat/trigger.ts';
import { assertNear, gap, scenario } from '../support/scenario.ts';
import { bridge, RIVER } from '../support/traffic.ts';

const ROAD = {
  roads: [
    {
      kind: 'paved',
      widthM: 7,
      points: [
        { x: 3, z: 300 },
        { x: 3, z: -300 },
      ],
    },
  ],
};
const BRIDGES = { features: [RIVER, bridge(0, 12), bridge(150, 12)] };
const shots = (game, weapon) => game.heard(0, 'shot', { weapon });

function sappers(options, at = { x: 0, z: 0 }) {
  const game = scenario(options);
  const squad = game.addSquad(0, 'engineer', at);
  const truck = game.addVehicle(0, 'supplyTruck', { x: at.x + 4, z: at.z + 16 });
  game.runS(0.5);
  return { game, squad, truck };
}

function build(game, squad, work, details) {
  const built = game.heard(0, 'built').length;
  game.tell(squad, 'build', { work, ...details });
  const seconds = game.runUntil(() => game.heard(0, 'built').length > built, 60);
  return { seconds, work: game.view(0).works.at(-1) };
}

for (const [kind, supplies, seconds] of [
  ['fob', 50, 20],
  ['sandbags', 12, 12],
  ['heavyGun', 20, 12],
  ['missilePost', 30, 15],
  ['mortarPit', 40, 18],
  ['traps', 20, 10],
]) {
  test(`${kind} costs ${supplies} supplies and ${seconds} s, and faces the enemy’s base`, () => {
    const { game, squad, truck } = sappers({}, { x: 200, z: 0 });
    if (kind !== 'fob') game.addWork(0, 'fob', { x: 230, z: 0 });
    const built = build(game, squad, kind);
    assertNear(built.seconds, seconds, 0.15);
    assert.equal(truck.supplies, 100 - supplies);
    assertNear(built.work.heading, -Math.atan(0.5), 0.02);
  });
}

test('Entrenched halves the time of FOBs and sandbags alone', () => {
  const { game, squad } = sappers({ doctrine: 'entrenched' });
  const times = ['fob', 'sandbags', 'heavyGun'].map((kind) => Math.round(build(game, squad, kind).seconds));
  assert.deepEqual(times, [10, 6, 12]);
});

test('a build needs an engineer within 20 m of a truck with the supplies, and a FOB needs a kit', () => {
  const { game, squad, truck } = sappers({ fobKits: 0 });
  const rifles = game.addSquad(0, 'rifle', { x: -10, z: 10 });
  assert.equal(game.refusal(rifles, 'build', { work: 'sandbags' }), 'no-engineer');
  assert.equal(game.refusal(squad, 'build', { work: 'fob' }), 'no-kit');
  assert.equal(game.refusal(squad, 'build', { work: 'heavyGun' }), 'no-fob');

  truck.supplies = 11;
  assert.equal(game.refusal(squad, 'build', { work: 'sandbags' }), 'no-supplies');
  truck.z = squad.men[3].z + 20.5;
  const { word, message } = game.order(0, { kind: 'build', units: [squad.id], work: 'sandbags' });
  assert.deepEqual([word, message], ['NO TRUCK', 'The engineer needs a supply truck within 20 m.']);
});

test('an engineer walks to a site that is named, and builds there', () => {
  const { game, squad } = sappers();
  game.addVehicle(0, 'supplyTruck', { x: 100, z: 15 });
  const { work } = build(game, squad, 'sandbags', { at: { x: 100, z: 0 }, heading: 1 });
  assert.deepEqual([work.x, work.z, work.heading], [100, 0, 1]);
});

test('a cancelled build, a new order and a dead builder each refund once and leave nothing behind', () => {
  const endings = [
    (game, squad) => game.tell(squad, 'cancel-build'),
    (game, squad) => game.tell(squad, 'move', { to: { x: -50, z: 0 } }),
    (game, squad) => game.hurt(squad.men[3], 'dead'),
  ];
  for (const end of endings) {
    const { game, squad, truck } = sappers();
    game.tell(squad, 'build', { work: 'fob' });
    game.runS(5);
    const [site] = game.view(0).works;
    assert.deepEqual([truck.supplies, game.view(0).fobKits], [50, 0]);
    assert.equal(game.refusal(squad, 'build', { work: 'sandbags' }), 'busy');

    end(game, squad);
    game.runS(20);
    assert.deepEqual([truck.supplies, game.view(0).fobKits, game.view(0).works.length], [100, 1, 0]);
    assert.equal(game.view(0).field.canStand('vehicle', site.x, site.z), true);
    assert.equal(game.refusal(squad, 'cancel-build'), 'not-building');
  }
});

test('a build goes on when its truck drives off', () => {
  const { game, squad, truck } = sappers();
  game.tell(squad, 'build', { work: 'fob' });
  game.runS(1);
  game.tell(truck, 'move', { to: { x: 200, z: 200 } });
  game.runS(20);
  assert.deepEqual([game.view(0).works[0].stage.kind, truck.supplies], ['ready', 50]);
});

test('a FOB that finishes on a man pushes him out, and squads on their way walk round it', () => {
  const { game, squad } = sappers();
  const walkers = game.addSquad(0, 'rifle', { x: -130, z: -8 });
  game.tell(walkers, 'move', { to: { x: 60, z: -8 } });
  game.tell(squad, 'build', { work: 'fob', at: { x: 4, z: -3 } });
  game.runS(19);
  game.place(squad.men[0], { x: 4, z: -3 });
  game.hurt(squad.men[0], 'wounded');
  game.runS(3);

  const isClear = (man) => game.view(0).field.canStand('foot', man.x, man.z);
  assert.equal(game.view(0).works[0].stage.kind, 'ready');
  assert.ok(squad.men.every(isClear));
  game.runUntil(
    () => walkers.x === 60,
    30,
    () => assert.ok(walkers.men.every(isClear)),
  );
});

test('nothing but traps goes on a road, and nothing at all on a bridge', () => {
  for (const [map, traps] of [
    [ROAD, undefined],
    [BRIDGES, 'on-road'],
  ]) {
    const { game, squad } = sappers({ map }, { x: 0, z: 0 });
    game.addWork(0, 'fob', { x: 30, z: 36 });
    const refusals = ['sandbags', 'heavyGun', 'missilePost', 'mortarPit'].map((work) =>
      game.refusal(squad, 'build', { work, at: { x: 2, z: 2 } }),
    );
    assert.deepEqual(new Set(refusals), new Set(['on-road']));
    assert.equal(game.refusal(squad, 'build', { work: 'traps', at: { x: 2, z: 2 } }), traps);
  }
  for (const map of [ROAD, BRIDGES]) {
    const { game, squad } = sappers({ map });
    assert.ok(['on-road', 'bad-ground'].includes(game.refusal(squad, 'build', { work: 'fob', at: { x: 2, z: 2 } })));
  }
});

test('a side has eight sandbag positions and six rows of traps', () => {
  for (const [kind, limit] of [
    ['sandbags', 8],
    ['traps', 6],
  ]) {
    const { game, squad } = sappers();
    for (let i = 1; i < limit; i++) game.addWork(0, kind, { x: 30 * i, z: 100 });
    build(game, squad, kind);
    assert.equal(game.refusal(squad, 'build', { work: kind, at: { x: 20, z: 20 } }), 'at-limit');
  }
});

test('a FOB supports three guns within 50 m, 8 m apart and off itself', () => {
  const { game, squad } = sappers();
  game.addWork(0, 'fob', { x: 45, z: 0 });
  const refusalAt = (x, z) => game.refusal(squad, 'build', { work: 'heavyGun', at: { x, z } });
  assert.equal(refusalAt(-6, 5), 'no-fob');

  game.addWork(0, 'mortarPit', { x: 10, z: 0 });
  assert.equal(refusalAt(17, 2), 'too-close');
  game.addWork(0, 'heavyGun', { x: 60, z: 0 });
  game.addWork(0, 'missilePost', { x: 60, z: 20 });
  assert.equal(refusalAt(20, 10), 'fob-full');
});

test('four men enter sandbags from the rear, are a third as exposed from front and sides, and leave on any order', () => {
  const game = scenario();
  const bags = game.addWork(0, 'sandbags', { x: 0, z: 0 });
  const squad = game.addSquad(0, 'rifle', { x: 20, z: 10 });
  const isManned = () => squad.men.every((man) => man.location.kind === 'post');
  game.tell(squad, 'man', { works: [bags.id] });
  const passedDoor = new Set();
  game.runUntil(isManned, 20, () =>
    squad.men.forEach((man) => gap(man, { x: 0, z: 3.75 }) < 0.1 && passedDoor.add(man)),
  );
  assert.equal(passedDoor.size, 4);
  assert.equal(squad.men.filter((man) => man.z < 0).length, 2);

  const exposed = (x, z) => exposure(game.armies[0], squad.men[0], { x, z });
  assertNear(exposed(0, -50) / exposed(0, 50), 1 / 3, 1e-9);
  assertNear(exposed(50, 0) / exposed(0, 50), 1 / 3, 1e-9);
  assert.equal(exposed(0, 50), 0.8);

  const others = game.addSquad(0, 'rifle', { x: -20, z: 10 });
  assert.equal(game.refusal(others, 'man', { works: [bags.id] }), 'occupied');
  game.tell(squad, 'unload');
  assert.ok(squad.men.every((man) => man.location.kind === 'field'));
});

test('men in sandbags take half the suppression', () => {
  const [open, dugIn] = [false, true].map((mans) => {
    const game = scenario();
    const bags = game.addWork(0, 'sandbags', { x: 0, z: 0 });
    const squad = game.addSquad(0, 'rifle', { x: 0, z: 6 });
    if (mans) game.tell(squad, 'man', { works: [bags.id] });
    game.runS(8);
    const [{ x, y, z }] = squad.men;
    game.world.sides[1].rounds.push({
      weapon: 'heavyMachineGun',
      landTick: 0,
      hits: 0,
      from: 0,
      near: { x, z },
      at: { x, y, z },
    });
    game.runS(0.1);
    return squad.men[0].suppression;
  });
  assertNear(dugIn / open, 0.5, 1e-9);
});

test('any engineer, the enemy’s too, clears sandbags or traps in 8 s', () => {
  for (const [team, kind] of [
    [0, 'sandbags'],
    [1, 'sandbags'],
    [0, 'traps'],
    [1, 'traps'],
  ]) {
    const game = scenario();
    game.addWork(team, kind, { x: 4, z: -3 });
    const squad = game.addSquad(0, 'engineer', { x: 0, z: 0 });
    game.runS(0.5);
    game.tell(squad, 'clear');
    assertNear(
      game.runUntil(() => game.view(team).works.length === 0, 12),
      8.1,
      0.5,
    );
    assert.equal(game.refusal(squad, 'clear'), 'nothing-to-clear');
  }
});

test('traps are a 15 m row centred across the road; men walk through, and vehicles take the next crossing', () => {
  const { game, squad } = sappers({ map: ROAD });
  const { work } = build(game, squad, 'traps');
  assertNear(work.x, 3, 1e-6);
  assertNear(work.heading, 0, 1e-6);
  const { field } = game.view(0);
  assert.deepEqual(
    [-4, 10, 14].map((x) => field.canCross('vehicle', x, work.z - 6, x, work.z + 6)),
    [false, false, true],
  );
  assert.equal(field.canCross('foot', 3, 20, 3, -20), true);

  const river = scenario({ map: BRIDGES });
  river.addWork(0, 'traps', { x: 0, z: 22 });
  const apc = river.addVehicle(0, 'apc', { x: 0, z: 80 });
  river.tell(apc, 'move', { to: { x: 0, z: -80 } });
  river.runUntil(() => apc.z < 0, 60);
  assertNear(apc.x, 150, 6);
});

function battery(kind, options) {
  const game = scenario(options);
  const gun = game.addWork(0, kind, { x: 0, z: 0 });
  const crew = game.addSquad(0, 'rifle', { x: 0, z: 8 });
  const man = () => (game.tell(crew, 'man', { works: [gun.id] }), game.runS(5));
  return { game, gun, crew, man };
}

test('a gun is silent unmanned; one man works it while the rest wait behind; it swings to its target and back', () => {
  const { game, gun, crew, man } = battery('heavyGun');
  const enemy = game.disarm(game.addSquad(1, 'rifle', { x: 116, z: 0 }));
  game.blunt(0);
  game.runS(5);
  assert.equal(shots(game, 'heavyMachineGun').length, 0);

  man();
  assert.equal(crew.men.filter((soldier) => soldier.location.kind === 'post').length, 1);
  assert.ok(crew.men.every((soldier) => soldier.location.kind === 'post' || soldier.z > 4));
  game.runUntil(() => enemy.men.some((soldier) => soldier.pose === 'prone'), 20);
  assertNear(gun.aim, Math.PI / 2, 0.1);

  game.wipeOut(enemy);
  game.runS(3);
  assert.equal(gun.aim, 0);
});

test('one squad crews three guns, a man to each', () => {
  const game = scenario();
  const guns = ['heavyGun', 'missilePost', 'mortarPit'].map((kind, i) => game.addWork(0, kind, { x: 30 * i, z: 0 }));
  const crew = game.addSquad(0, 'rifle', { x: 0, z: 40 });
  game.tell(crew, 'man', { works: guns.map((gun) => gun.id) });
  game.runS(30);
  assert.deepEqual(
    crew.men
      .map((man) => man.location.work)
      .filter(Boolean)
      .sort(),
    guns.map((gun) => gun.id).sort(),
  );
});

test('a guided launcher reaches 200 m and kills an APC in three hits', () => {
  const { game, man } = battery('missilePost', { fog: false });
  const apc = game.disarm(game.addVehicle(1, 'apc', { x: 0, z: -198 }));
  man();
  game.runUntil(() => apc.condition.kind === 'lost', 300);
  assert.equal(game.heard(0, 'impact', { on: 'metal' }).length, 3);
});

test('a mortar shells what its side sees at 40 to 400 m with no line of sight: 4 s in the air at 60 m, 10 s at 400', () => {
  const flightAt = (rangeM, isSpotted = true) => {
    const { game, man } = battery('mortarPit', {
      map: { props: [{ class: 'solid', x: 0, z: -15, widthM: 80, lengthM: 2, heightM: 8 }] },
    });
    game.addVehicle(1, 'truck', { x: 0, z: -rangeM });
    if (isSpotted) game.addVehicle(0, 'truck', { x: 80, z: -rangeM });
    game.world.sides[0].rules.hit = 100;
    man();
    game.runS(5);
    return shots(game, 'mortar')[0]?.flightS;
  };
  assertNear(flightAt(60), 4, 0.3);
  assertNear(flightAt(398), 10, 0.3);
  assert.deepEqual([flightAt(38), flightAt(403), flightAt(200, false)], [undefined, undefined, undefined]);
});

test('a gun takes three rockets and costs 10 tickets; a FOB takes five and costs 40', () => {
  for (const [kind, rockets, tickets] of [
    ['heavyGun', 3, 490],
    ['fob', 5, 460],
  ]) {
    const game = scenario();
    game.addWork(0, kind, { x: 0, z: 0 });
    const raiders = game.addSquad(1, 'antiTank', { x: 0, z: -45 });
    for (const man of raiders.men) if (man.kit === 'rifle') man.gun.rounds = 0;
    game.runUntil(() => game.view(0).works.length === 0, 60);
    assert.equal(game.heard(0, 'impact', { on: 'metal' }).length, rockets);
    assert.equal(game.view(0).tickets[0], tickets);
  }
});

test('an idle engineer repairs a stopped vehicle at 6 hp a second', () => {
  const { game, squad, truck } = sappers();
  truck.hp = 30;
  game.runUntil(() => squad.men[3].pose === 'dig', 5);
  assertNear(
    game.runUntil(() => truck.hp === 150, 30),
    20,
    0.2,
  );
});
