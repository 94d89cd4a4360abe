import assert from 'node:assert/strict';
import { test } from 'node:test';
import { brokenInvariants } from '../../src/core/sim/invariants.ts';
import { assertNear, gap } from '../support/scenario.ts';
import { force, isAshore, landing, MAP, QUAY, WEST } from './support.ts';

const VILLAGE = { x: -215, z: -110 };
const { ship, mooring } = MAP.landing;

function topSpeedAfloat(play, vehicle) {
  let top = 0;
  play.tell(vehicle, 'move', { to: { x: -440, z: -60 } });
  play.runS(20, () => (top = Math.max(top, vehicle.speed)));
  return top;
}

test('an amphibian waits for orders and swims at 3.6 m/s, and the carrier slower', () => {
  const play = landing(force(0, 'apc', 'supplyTruck'));
  play.runS(40);
  assert.ok(gap(play.unit('AV-01'), mooring) <= mooring.radiusM);
  assertNear(topSpeedAfloat(play, play.unit('AV-01')), 3.6, 0.01);
  assertNear(topSpeedAfloat(play, play.unit('ST-01')), 3.15, 0.01);
});

test('a squad that has not cast off loads into an amphibian alongside, and rides it ashore', () => {
  const play = landing(force(2, 'apc'));
  const [rider, other] = play.squads;
  const amphib = play.unit('AV-01');
  play.runS(5);
  play.tell(rider, 'board', { carrier: amphib.id });
  assert.ok(rider.men.every((man) => man.location.carrier === amphib.id));
  assert.equal(play.refusal(other, 'board', { carrier: amphib.id }), 'no-seats');

  play.tell(amphib, 'unload');
  play.runS(1);
  assert.equal(play.heard(0, 'failed', { why: 'no-room' }).length, 1);

  play.tell(amphib, 'move', { to: VILLAGE });
  play.tell(amphib, 'unload', { queue: true });
  play.runUntil(() => isAshore(rider), 110);
  assert.ok(gap(rider, VILLAGE) < 20);
});

test('loading is refused once the craft has cast off, or the amphibian has left', () => {
  const play = landing(force(1, 'apc', 'apc'));
  play.tell(play.unit('AV-02'), 'move', { to: VILLAGE });
  play.runS(15);
  assert.equal(play.refusal(play.squads[0], 'board', { carrier: play.unit('AV-02').id }), 'not-alongside');
  play.runS(11);
  assert.equal(play.refusal(play.squads[0], 'board', { carrier: play.unit('AV-01').id }), 'at-sea');
});

test('the passengers of an amphibian that sinks are lost', () => {
  const play = landing(force(1, 'apc'));
  play.tell(play.squads[0], 'board', { carrier: play.unit('AV-01').id });
  play.sink(play.unit('AV-01'));
  assert.ok(play.squads[0].men.every((man) => man.condition.kind === 'dead'));
  play.runUntil(() => play.unit('AV-01').condition.kind === 'fit', 90);
  assert.ok(gap(play.unit('AV-01'), mooring) <= mooring.radiusM);
});

test('nothing swims up a cliff, a quay or the side of the canal', () => {
  const { field } = MAP;
  assert.equal(field.canCross('amphibian', -350, -80, -300, -80), true);
  assert.equal(field.canCross('amphibian', 330, -32, 295, -32), false);
  assert.equal(field.canCross('amphibian', 40, -500, 40, -450), false);
  assert.equal(field.canCross('amphibian', 100, 351, 100, 310), false);
  assert.equal(field.canCross('amphibian', ship.x - 30, ship.z, ship.x, ship.z), false);
});

test('a helicopter loads on deck, lands its men inland, and comes back to the deck for repair', () => {
  const play = landing(force(2, 'chinook'));
  const chinook = play.unit('CH-01');
  play.tell(play.squads, 'board', { carrier: chinook.id });
  play.tell(chinook, 'move', { to: { x: -140, z: -160 } });
  play.tell(chinook, 'unload', { queue: true });
  play.runUntil(() => play.squads.every(isAshore), 70);

  chinook.hp = 100;
  play.tell(chinook, 'retreat');
  play.runUntil(() => chinook.hp === 300, 150);
  assert.deepEqual([chinook.pose, chinook.y], ['ground', 9]);
  assert.deepEqual(brokenInvariants(play.match.battle), []);
});

function emptied(play, kind, at) {
  return Object.assign(play.addVehicle(0, kind, at), { supplies: 0 });
}

test('an empty carrier swims home to refill, and returns', () => {
  const play = landing(force(0));
  const carrier = emptied(play, 'amphibSupply', VILLAGE);
  play.runUntil(() => carrier.supplies === 100, 150);
  assert.ok(gap(carrier, mooring) <= mooring.radiusM);
  play.runUntil(() => gap(carrier, VILLAGE) < 8, 120);
});

test('a beach is a supply point once the place behind it is taken', () => {
  for (const [beach, from] of [
    [WEST, VILLAGE],
    [QUAY, { x: 200, z: -45 }],
  ]) {
    for (const kind of ['amphibSupply', 'supplyTruck']) {
      const play = landing(force(0));
      play.take(beach);
      const truck = emptied(play, kind, from);
      play.runUntil(() => truck.supplies === 100, 70);
      assert.ok(gap(truck, beach) <= beach.radiusM && isAshore(truck), `${kind} at ${beach.name}`);
    }
  }
});

test('until then, an empty truck on a beach is ferried to the ship and back, refilled', () => {
  const play = landing(force(0));
  const truck = emptied(play, 'supplyTruck', { x: -250, z: -110 });
  play.runUntil(() => truck.embarked !== null, 110);
  assert.equal(truck.supplies, 0);
  play.runUntil(() => truck.supplies === 100, 90);
  assert.ok(gap(truck, ship) < 80);
  play.runUntil(() => isAshore(truck), 90);
  assert.ok(gap(truck, WEST) < 40);
});

test('so is the carrier that a force brings, if it is left on the beach, but it swims home when told to refill', () => {
  const play = landing(force(0, 'supplyTruck'));
  const carrier = play.unit('ST-01');
  play.tell(carrier, 'move', { to: { x: WEST.x, z: WEST.z } });
  play.runUntil(() => carrier.order.kind === 'idle', 120);
  carrier.supplies = 0;
  play.runUntil(() => carrier.embarked !== null, 110);
  play.runUntil(() => carrier.supplies === 100 && isAshore(carrier), 180);
  assert.ok(gap(carrier, WEST) < 40);

  carrier.supplies = 0;
  play.tell(carrier, 'refill');
  play.runUntil(
    () => carrier.supplies === 100,
    150,
    () => assert.equal(carrier.embarked, null),
  );
});
