import assert from 'node:assert/strict';
import { test } from 'node:test';
import { exposure } from '../../src/core/sim/combat/trigger.ts';
import { EAST, NORTH, SOUTH, assertNear, gap, scenario } from '../support/scenario.ts';

const LOW_WALL = { class: 'cover', x: 0, z: 0, widthM: 30, lengthM: 0.8, heightM: 1 };
const withoutGrenades = (squad) => (squad.men.forEach((man) => (man.grenades = 0)), squad);
const shots = (game, weapon) => game.heard(0, 'shot', weapon ? { team: 0, weapon } : { team: 0 });

/** Keeps a target squad in place and in good heart, whatever is fired at it. */
const steadied = (squad) => () => (squad.morale = 1);

/** A BLUFOR squad that cannot hit, facing a dry OPFOR one. */
function range(role, rangeM, options) {
  const game = scenario(options);
  const squad = withoutGrenades(game.addSquad(0, role, { x: 0, z: rangeM }));
  const target = game.disarm(game.addSquad(1, 'rifle', { x: 0, z: 0 }));
  game.blunt(0);
  return { game, squad, target };
}

test('rifles reach 60 m, machine guns 80 m and marksmen 110 m', () => {
  const weaponsAt = (role, rangeM) => {
    const { game } = range(role, rangeM);
    game.runS(8);
    return [...new Set(shots(game).map((shot) => shot.weapon))].sort();
  };
  assert.deepEqual(weaponsAt('rifle', 57), ['machineGun', 'rifle']);
  assert.deepEqual(weaponsAt('rifle', 62), ['machineGun']);
  assert.deepEqual(weaponsAt('rifle', 82), []);
  assert.deepEqual(weaponsAt('marksman', 104), ['marksmanRifle']);
  assert.deepEqual(weaponsAt('marksman', 112), []);
});

test('men fire more slowly and less accurately with range', () => {
  const [near, far] = [12, 55].map((rangeM) => {
    const { game, squad, target } = range('marksman', rangeM);
    game.world.sides[0].rules.hit = 1;
    let hits = 0;
    game.runS(400, () => {
      const { rounds } = game.world.sides[0];
      hits += rounds.filter((round) => round.weapon === 'rifle' && round.hits).length;
      rounds.length = 0;
      for (const man of squad.men) man.gun.rounds = 100;
      target.morale = 1;
    });
    return { fired: shots(game, 'rifle').length, accuracy: hits / shots(game, 'rifle').length };
  });
  assert.ok(near.fired > far.fired * 1.5);
  assertNear(near.accuracy, 0.16, 0.05);
  assertNear(far.accuracy, 0.06, 0.04);
});

test('a wall and a hill each block fire', () => {
  const wall = { props: [{ class: 'solid', x: 0, z: 20, widthM: 60, lengthM: 1, heightM: 3 }] };
  const hill = { features: [{ kind: 'hill', x: 0, z: 25, radiusM: 22, heightM: 7 }] };
  for (const map of [wall, hill]) {
    const { game } = range('rifle', 50, { map, fog: false });
    game.runS(10);
    assert.equal(shots(game).length, 0);
  }
});

test('a hit is rolled at the trigger and lands when the round arrives', () => {
  const game = scenario();
  const squad = game.addSquad(0, 'antiTank', { x: 0, z: 55 });
  const apc = game.disarm(game.addVehicle(1, 'apc', { x: 0, z: 0 }));
  game.runUntil(() => game.world.sides[0].rounds.some((round) => round.hits === apc.id), 40);

  game.world.sides[0].rounds = game.world.sides[0].rounds.filter((round) => round.hits).slice(0, 1);
  game.wipeOut(squad);
  assertNear(
    game.runUntil(() => apc.hp < 480, 3),
    1,
    0.15,
    'a rocket’s flight over 55 m',
  );
  assert.equal(apc.hp, 360);
});

test('kneeling leaves 80% of the chance of a hit, lying 60%, and low cover in front halves it', () => {
  const game = scenario({ map: { props: [LOW_WALL] } });
  const [man] = game.addSquad(0, 'rifle', { x: 0, z: 1.5 }).men;
  const exposed = (pose, z) => exposure(game.armies[0], Object.assign(man, { pose }), { x: 0, z });
  assert.deepEqual([exposed('stand', 50), exposed('kneel', 50), exposed('prone', 50)], [1, 0.8, 0.6]);
  assert.deepEqual([exposed('stand', -50), exposed('kneel', -50)], [0.5, 0.4]);
});

test('a man stands to move, kneels to shoot, and lies and crawls under heavy fire', () => {
  const { game, squad, target } = range('support', 40);
  game.runS(2);
  assert.equal(squad.men[0].pose, 'kneel');

  game.runUntil(() => target.men[0].pose === 'prone', 20);
  game.tell(target, 'move', { to: { x: 100, z: 0 } });
  game.runS(2, () => target.men.forEach((man) => (man.suppression = 1)));
  assert.ok(target.men.every((man) => man.pose === 'prone' && man.speed < 1.7));

  game.wipeOut(squad);
  game.runS(10);
  assert.ok(target.men.every((man) => man.pose === 'stand' && man.speed > 4));
});

test('machine guns suppress far more than rifles', () => {
  const [rifles, guns] = ['medic', 'support'].map((role) => {
    const { game, target } = range(role, 45);
    let total = 0;
    game.runS(40, () => ((total += target.men.reduce((sum, man) => sum + man.suppression, 0)), steadied(target)()));
    return total;
  });
  assert.ok(guns > rifles * 2.5, `${guns} against ${rifles}`);
});

test('a plain move walks through fire and stops only for an enemy inside 18 m', () => {
  const passes = (offsetM) => {
    const { game, squad, target } = range('rifle', 80);
    game.tell(squad, 'move', { to: { x: 0, z: -80 } });
    target.men.forEach((man, rank) => game.place(man, { x: offsetM + 2 * rank, z: 0 }));
    Object.assign(target, { x: offsetM, z: 0 });
    game.runS(40, steadied(target));
    assert.ok(shots(game).length > 0);
    return squad.order.kind === 'idle';
  };
  assert.equal(passes(28), true);
  assert.equal(passes(14), false);
});

test('an attack-move stops to fight, and walks on when the enemy is gone, however long that takes', () => {
  const { game, squad, target } = range('rifle', 150);
  game.tell(squad, 'attack-move', { to: { x: 10, z: -100 } });
  game.runS(60, steadied(target));
  assert.equal(squad.halted, true);
  assertNear(gap(squad, target), 57, 5);

  game.wipeOut(target);
  game.runUntil(() => squad.order.kind === 'idle', 45);
  assert.ok(gap(squad, { x: 10, z: -100 }) < 0.01);
  assert.equal(game.world.sides[0].stats.stuck, 0);
});

test('an attack order closes on its enemy, firing on the move until about 30 m', () => {
  const { game, squad, target } = range('rifle', 110);
  game.runS(1);
  game.tell(squad, 'attack', { target: game.contactOf(target.men[0]).id });
  let firedMoving = false;
  game.runS(30, () => {
    steadied(target)();
    firedMoving ||= squad.men[0].speed > 0 && game.view(0).events.some((event) => event.kind === 'shot');
  });
  assert.ok(firedMoving);
  assertNear(gap(squad, target), 30, 4);
});

test('a rifle has four magazines; a change takes a pause, the last is kept for close targets, and dry he takes none', () => {
  const { game, squad, target } = range('rifle', 50);
  const { gun, id } = squad.men[0];
  const fired = () => game.heard(0, 'shot', { unit: id });
  assert.deepEqual([gun.rounds, squad.men[2].gun.rounds], [120, 200]);

  game.runS(500, steadied(target));
  assert.equal(fired().length, 90);
  assert.equal(game.heard(0, 'reloading', { unit: id }).length, 3);
  assert.ok(fired()[30].tick - fired()[29].tick > 55);

  game.tell(squad, 'move', { to: { x: 0, z: 22 } });
  game.runS(150, steadied(target));
  assert.deepEqual([fired().length, gun.rounds, gun.target], [120, 0, 0]);
});

test('riflemen throw two grenades each, 4 s apart, at men in cover within 35 m', () => {
  const thrown = (rangeM, friend) => {
    const game = scenario({ map: { props: [LOW_WALL] } });
    game.addSquad(0, 'rifle', { x: 0, z: rangeM });
    const target = game.disarm(game.addSquad(1, 'rifle', { x: 0, z: -2 }));
    if (friend) game.disarm(game.addSquad(0, 'rifle', { x: 0, z: 2 }));
    game.blunt(0);
    game.runS(40, () => (steadied(target)(), (game.world.sides[0].rounds = [])));
    return shots(game, 'grenade').map((shot) => shot.tick);
  };
  const ticks = thrown(28);
  assert.equal(ticks.length, 6);
  assert.ok(ticks.slice(1).every((tick, i) => tick - ticks[i] >= 40));
  assert.deepEqual(thrown(38), []);
  assert.deepEqual(thrown(28, 'a friend beside them'), []);
});

test('a lone man in the open is not worth a grenade', () => {
  const game = scenario();
  game.addSquad(0, 'rifle', { x: 0, z: 25 });
  const target = game.disarm(game.addSquad(1, 'rifle', { x: 0, z: 0 }));
  target.men.slice(1).forEach((man) => game.hurt(man, 'dead'));
  game.blunt(0);
  game.runS(15, steadied(target));
  assert.ok(shots(game).length > 0);
  assert.equal(shots(game, 'grenade').length, 0);
});

test('an equal attack on a wall line at 32 m resolves', () => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const game = scenario({ seed, map: { props: [LOW_WALL] } });
    const sides = [0, 1].map((team) =>
      [-8, 8].map((x) => game.addSquad(team, 'rifle', { x, z: team === 0 ? 32 : -2 })),
    );
    const isBeaten = (squads) =>
      squads.every(
        (squad) =>
          squad.nerve === 'broken' || squad.men.every((man) => man.condition.kind !== 'fit') || Math.abs(squad.z) > 60,
      );
    game.runUntil(() => sides.some(isBeaten), 180);
  }
});

test('an ambush neither aims nor shoots until an enemy comes within 20 m', () => {
  const game = scenario();
  const ambush = game.addSquad(0, 'rifle', { x: 0, z: 0 });
  const walkers = game.disarm(game.addSquad(1, 'rifle', { x: 0, z: -70 }));
  game.tell(ambush, 'hold-fire', { on: true });
  game.tell(walkers, 'move', { to: { x: 0, z: 50 } });

  game.runUntil(
    () => ambush.fire === 'at-will',
    20,
    () => assert.ok(ambush.men.every((man) => !man.aiming)),
  );
  assert.equal(shots(game, 'rifle').length, 0);
  assertNear(gap(ambush, walkers), 19, 2);
  assert.equal(game.heard(0, 'ambush').length, 1);
  game.runUntil(() => shots(game).length > 0, 2);
});

test('fire on an ambush springs it', () => {
  const { game, target } = range('rifle', 50);
  game.tell(target, 'hold-fire', { on: true });
  game.runUntil(() => target.fire === 'at-will', 5);
  assert.ok(shots(game).length > 0);
});

test('an attack-move lifts hold fire, and hold fire turns an attack-move into a plain move', () => {
  const game = scenario();
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 0 });
  game.tell(squad, 'hold-fire', { on: true });
  game.tell(squad, 'attack-move', { to: { x: 50, z: 0 } });
  assert.equal(squad.fire, 'at-will');
  game.tell(squad, 'hold-fire', { on: true });
  assert.deepEqual(squad.order, { kind: 'move', to: { x: 50, z: 0 }, facing: null });
});

/** Rocket hits that it takes to destroy a vehicle which faces a heading, from the south. */
function rocketsToKill(kind, heading) {
  const game = scenario();
  const squad = game.addSquad(0, 'antiTank', { x: 0, z: 50 });
  for (const man of squad.men) if (man.kit === 'rifle') man.gun.rounds = 0;
  const vehicle = game.disarm(game.addVehicle(1, kind, { x: 0, z: 0 }, heading));
  game.runUntil(
    () => vehicle.condition.kind === 'lost',
    200,
    () => {
      for (const man of squad.men) if (man.kit === 'launcher') man.gun.rounds = 3;
    },
  );
  return game.heard(0, 'impact', { weapon: 'launcher', on: 'metal' }).length;
}

test('a tank takes 17 rockets from the front, 8 from the side and 5 from behind', () => {
  assert.deepEqual(
    [SOUTH, EAST, NORTH].map((heading) => rocketsToKill('tank', heading)),
    [17, 8, 5],
  );
});

test('a Humvee takes two rockets and an APC four', () => {
  assert.deepEqual([rocketsToKill('humvee', SOUTH), rocketsToKill('apc', SOUTH)], [2, 4]);
});

test('a tank fires once in 5 s out to 200 m, for 220 damage, and its loss costs 30 tickets', () => {
  const game = scenario();
  game.addVehicle(0, 'tank', { x: 0, z: 195 });
  const apc = game.disarm(game.addVehicle(1, 'apc', { x: 0, z: 0 }));
  game.runUntil(() => apc.hp < 480, 200);
  assert.equal(apc.hp, 260);

  game.blunt(0);
  const before = shots(game).length;
  game.runS(100);
  assertNear(shots(game).length - before, 20, 1);

  const victim = game.disarm(game.addVehicle(1, 'tank', { x: 0, z: 150 }));
  victim.hp = 1;
  game.world.sides[0].rules.hit = 1;
  game.runUntil(() => victim.condition.kind === 'lost', 60);
  assert.equal(game.view(1).tickets[1], 470);
});

test('a tank turns on soldiers inside 60 m before vehicles, with gun and six-round coaxial bursts', () => {
  const game = scenario();
  const tank = game.addVehicle(0, 'tank', { x: 0, z: 0 });
  const apc = game.disarm(game.addVehicle(1, 'apc', { x: 0, z: -40 }));
  game.blunt(0);
  game.runS(1);
  const squad = game.disarm(game.addSquad(1, 'rifle', { x: 70, z: 0 }));
  game.runS(4);
  assert.equal(tank.guns[0].target, game.contactOf(apc).id);
  assert.equal(shots(game, 'coaxial').length, 0);

  game.tell(squad, 'move', { to: { x: 50, z: 0 } });
  game.runUntil(() => shots(game, 'coaxial').length > 0, 10, steadied(squad));
  game.runS(1.5, steadied(squad));
  assert.equal(game.view(0).contact(tank.guns[0].target).kind, 'soldier');
  assert.equal(shots(game, 'coaxial').length, 6);
});

test('an APC’s autocannon reaches 150 m, and bullets do nothing to armour', () => {
  const firesAt = (rangeM) => {
    const game = scenario();
    game.addVehicle(0, 'apc', { x: 0, z: rangeM });
    game.addVehicle(1, 'truck', { x: 0, z: 0 });
    game.runS(5);
    return shots(game).length > 0;
  };
  assert.deepEqual([firesAt(148), firesAt(152)], [true, false]);

  const game = scenario();
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 30 });
  const apc = game.disarm(game.addVehicle(1, 'apc', { x: 0, z: 0 }));
  game.runS(5);
  assert.equal(shots(game).length, 0);
  assert.equal(game.refusal(squad, 'attack', { target: game.contactOf(apc).id }), 'cannot-harm');
});

test('a helicopter hovering 60 m from a braced anti-tank squad is down in 20 to 60 s', () => {
  const times = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((seed) => {
    const game = scenario({ seed });
    game.addSquad(0, 'antiTank', { x: 0, z: 60 });
    const helicopter = game.disarm(game.addVehicle(1, 'chinook', { x: 0, z: 0 }));
    const hover = () => Object.assign(helicopter, { x: 0, z: 0, y: 20, pose: 'flying', speed: 0 });
    while (helicopter.condition.kind === 'fit' && game.seconds < 200) {
      hover();
      game.runS(0.1);
    }
    return game.seconds;
  });
  const median = times.sort((a, b) => a - b)[4];
  assert.ok(median >= 20 && median <= 60, String(times));
});

test('a house collapses under shells into rubble that opens sight and a way through; a landmark stands', () => {
  const stands = (obstacleClass) => {
    const house = { class: obstacleClass, x: 0, z: -8, widthM: 16, lengthM: 8, heightM: 5 };
    const game = scenario({ map: { props: [house] } });
    game.addVehicle(0, 'tank', { x: 0, z: 100 });
    const squad = game.disarm(game.addSquad(1, 'rifle', { x: 0, z: 0 }));
    game.blunt(0);
    game.runS(150, steadied(squad));

    const { field, rubble } = game.view(1);
    assert.equal(field.inSight(0, 3.5, 10, 0, 3.5, -30), rubble.length > 0);
    assert.equal(field.canCross('foot', 0, 10, 0, -30), rubble.length > 0);
    assert.equal(game.heard(1, 'collapsed').length, rubble.length);
    return rubble.length === 0;
  };
  assert.deepEqual([stands('building'), stands('solid')], [false, true]);
});

test('works that fire cannot harm do not crowd out the target behind them', () => {
  const game = scenario({ fog: false });
  const tank = game.addVehicle(0, 'tank', { x: 0, z: 0 });
  for (let i = 0; i < 15; i++) game.addWork(1, 'traps', { x: 16 * i - 120, z: -60 });
  game.addVehicle(1, 'truck', { x: 0, z: -180 });
  game.runUntil(() => game.heard(0, 'shot', { unit: tank.id }).length > 0, 5);
});
