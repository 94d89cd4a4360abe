import assert from 'node:assert/strict';
import { test } from 'node:test';
import { passengersOf } from '../../src/core/protocol/queries.ts';
import { assertNear, gap } from '../support/scenario.ts';
import { BASE, PLACES, battle } from './support.ts';

const { Home, Middle, Far } = PLACES;

/** A vehicle sent against a squad at Middle that does not shoot back, and cannot be hit or scared off. */
function against(kind, from = Home, options = {}) {
  const game = battle({ theirs: ['Middle'], fog: false, ...options });
  const vehicle = game.addVehicle(0, kind, from);
  const enemy = game.disarm(game.addSquad(1, 'rifle', Middle));
  game.blunt(0);
  game.plan({ attack: 'Middle' });
  const run = (seconds, eachTick) =>
    game.runS(seconds, () => {
      enemy.morale = 1;
      eachTick?.();
    });
  return { game, vehicle, enemy, run };
}

test('an APC stands off 70 m, and a tank 90 m', () => {
  for (const [kind, rangeM] of Object.entries({ apc: 70, tank: 90 })) {
    const { vehicle, enemy, run } = against(kind);
    run(60);
    assertNear(gap(vehicle, enemy), rangeM, 12, `the ${kind}'s range`);
  }
});

test('armour reverses from anything inside 50 m, with its front to it', () => {
  const { vehicle, enemy, run } = against('tank', { x: 0, z: 35 });
  run(20);
  assert.ok(gap(vehicle, enemy) > 50);
  assertNear(vehicle.heading, 0, 0.5, 'its heading');
});

test('armour that cannot reach its place supports from the nearest ground that it can', () => {
  const barrier = { class: 'barrier', x: 0, z: 120, widthM: 1400, lengthM: 3, heightM: 1 };
  const { game, vehicle, run } = against('apc', Home, { map: { props: [barrier] } });
  run(60);
  assert.ok(vehicle.z > 120 && vehicle.z < 150 && vehicle.speed === 0);
  assert.ok(game.heard(0, 'shot', { weapon: 'autocannon' }).length > 0);
  assert.equal(game.world.sides[0].stats.stuck, 0);
});

test('badly damaged armour goes to the engineers, and returns when it is mended', () => {
  const game = battle();
  game.addSquad(0, 'engineer', Home);
  const apc = game.addVehicle(0, 'apc', { x: 0, z: 150 });
  Object.assign(apc, { hp: apc.hp / 4, health: 0.25 });
  game.plan({ attack: 'Middle', hold: ['Home'] });
  game.runUntil(() => apc.health >= 0.85, 130);
  game.runUntil(() => apc.z < 200, 50);
});

test('a truck ferries two squads and stops 120 m short, and an APC takes a third', () => {
  const game = battle({ theirs: ['Middle'] });
  game.addSquads(3, BASE);
  const truck = game.addVehicle(0, 'truck', { x: -20, z: 560 });
  const apc = game.addVehicle(0, 'apc', { x: 45, z: 560 });
  game.plan({ attack: 'Middle', lifts: true });

  game.runUntil(() => passengersOf(game.view(0), truck.id).length === 8, 30);
  game.runUntil(() => passengersOf(game.view(0), apc.id).length === 4, 10);
  game.runUntil(() => passengersOf(game.view(0), truck.id).length === 0, 80);
  assertNear(gap(truck, Middle), 120, 15, 'the drop');
});

test('under Light Infantry the truck parks as a spawn, moves up with the front, and leaves when men come', () => {
  const game = battle({ doctrine: 'lightInfantry', fog: false });
  const truck = game.addVehicle(0, 'truck', BASE);
  game.plan({ attack: 'Middle' });
  game.runS(70);
  assertNear(gap(truck, Middle), 120, 15, 'its distance from the front');

  game.hand('Middle', 0);
  game.plan({ attack: 'Far' });
  game.runS(60);
  assertNear(gap(truck, Far), 120, 15, 'its distance from the new front');

  const { x, z } = truck;
  game.disarm(game.addSquad(1, 'rifle', { x: x + 35, z }));
  game.runUntil(() => truck.z > z + 60, 20);
});

test('a supply truck pulls back from armour within 120 m', () => {
  const game = battle({ fog: false });
  const truck = game.addVehicle(0, 'supplyTruck', { x: 0, z: 400 });
  const apc = game.disarm(game.addVehicle(1, 'apc', { x: 0, z: 290 }));
  game.plan({ hold: ['Home'] });
  game.runUntil(() => gap(truck, apc) > 180, 25);
});

test('a Humvee fires from 120 m, and goes home when its belt is spent', () => {
  const { game, vehicle, enemy } = against('humvee');
  game.runUntil(() => game.heard(0, 'shot').length > 8, 60);
  assertNear(gap(vehicle, enemy), 118, 12, 'its range');

  vehicle.guns[0].rounds = 0;
  game.runUntil(() => vehicle.guns[0].rounds === 48, 120);
  assert.ok(gap(vehicle, BASE) < 42);
});

test('a Humvee backs off from armour, and from anything inside 95 m', () => {
  const close = against('humvee', { x: 0, z: 70 });
  close.game.runUntil(() => gap(close.vehicle, close.enemy) > 95, 20);

  const { game, vehicle } = against('humvee', { x: 0, z: 120 });
  const apc = game.disarm(game.addVehicle(1, 'apc', { x: 40, z: 0 }));
  game.runUntil(() => gap(vehicle, apc) > 190, 30);
});

test('a Chinook lifts two squads, sets them down 70 m short, and parks as a spawn', () => {
  const game = battle({ doctrine: 'airAssault', theirs: ['Middle'] });
  const squads = game.addSquads(2, BASE);
  const chinook = game.addVehicle(0, 'chinook', { x: -25, z: 570 });
  game.plan({ attack: 'Middle', lifts: true });

  game.runUntil(() => passengersOf(game.view(0), chinook.id).length === 8, 30);
  game.runUntil(() => passengersOf(game.view(0), chinook.id).length === 0, 70);
  assertNear(gap(squads[0], Middle) - 25, 70, 30, 'the drop, from the zone');

  game.runS(20);
  assert.equal(chinook.pose, 'ground');
  assert.ok(gap(chinook, Middle) < 200);
});

test('an empty Chinook gives fire support, keeps out of an autocannon’s reach, and goes home hurt', () => {
  const { game, vehicle, run } = against('chinook');
  game.runUntil(() => game.heard(0, 'shot', { weapon: 'doorGun' }).length > 0, 50);

  const apc = game.disarm(game.addVehicle(1, 'apc', { x: 0, z: -30 }));
  run(25);
  run(30, () => assert.ok(gap(vehicle, apc) > 150));

  Object.assign(vehicle, { hp: 200, health: 2 / 3 });
  game.runUntil(() => vehicle.pose === 'ground' && gap(vehicle, BASE) < 42, 60);
});

test('a Little Bird empties its pod, rearms at home and goes again', () => {
  const game = battle({ fog: false });
  const bird = game.addVehicle(0, 'littleBird', BASE);
  for (const x of [-90, -30, 30, 90, 150]) game.disarm(game.addSquad(1, 'rifle', { x, z: 100 }));
  game.plan({ hold: ['Home'] });

  game.runUntil(() => bird.guns[0].rounds === 0, 150);
  game.runUntil(() => bird.guns[0].rounds === 7, 100);
  game.runUntil(() => gap(bird, BASE) > 200, 30);
});
