import assert from 'node:assert/strict';
import { test } from 'node:test';
import { passengersOf } from '../../src/core/protocol/queries.ts';
import { damageHardware } from '../../src/core/sim/combat/casualties.ts';
import { brokenInvariants } from '../../src/core/sim/invariants.ts';
import { assertNear, gap, scenario } from '../support/scenario.ts';
import { isAtRest, RIVER, wall } from '../support/traffic.ts';

const ORIGIN = { x: 0, z: 0 };
const BASE = { x: 0, z: 400 };

const aboard = (game, carrier) => passengersOf(game.view(0), carrier.id).length;
const destroy = (game, vehicle) => damageHardware(game.armies[vehicle.team], vehicle, 1e4, 'tankGun', 0);

/** A carrier with one squad in it. */
function loaded(kind, options = {}, at = ORIGIN, heading = undefined) {
  const game = scenario(options);
  const carrier = game.addVehicle(0, kind, at, heading);
  const squad = game.addSquad(0, 'rifle', { x: at.x + 10, z: at.z + 15 });
  game.tell(squad, 'board', { carrier: carrier.id });
  game.runUntil(() => aboard(game, carrier) === 4, 15);
  return { game, carrier, squad };
}

test('a helicopter and a truck seat 8, an APC 4 and a Humvee 3; those beyond the seats stay', () => {
  for (const [kind, seats] of Object.entries({ chinook: 8, truck: 8, apc: 4, humvee: 3 })) {
    const game = scenario();
    const carrier = game.addVehicle(0, kind, ORIGIN);
    const squads = [-12, 0, 12].map((x) => game.addSquad(0, 'rifle', { x, z: 30 }));
    game.tell(squads, 'board', { carrier: carrier.id });
    game.runS(15);
    assert.equal(aboard(game, carrier), seats, kind);
    assert.ok(squads[2].men.every((man) => man.z > 25));
    assert.equal(game.refusal(squads[2], 'board', { carrier: carrier.id }), 'no-seats');
    assert.deepEqual(brokenInvariants(game.match.battle), []);
  }
});

test('a supply truck and a Little Bird have no seats', () => {
  const game = scenario();
  const squad = game.addSquad(0, 'rifle', ORIGIN);
  for (const kind of ['supplyTruck', 'littleBird']) {
    assert.equal(game.refusal(squad, 'board', { carrier: game.addVehicle(0, kind, ORIGIN).id }), 'not-a-carrier');
  }
});

test('men walk to the tail, and climb in only once it has stopped', () => {
  const game = scenario();
  const truck = game.addVehicle(0, 'truck', { x: 0, z: 60 });
  const squad = game.addSquad(0, 'rifle', { x: 8, z: 20 });
  game.tell(truck, 'move', { to: { x: 0, z: -20 } });
  game.tell(squad, 'board', { carrier: truck.id });

  let lastSeen = ORIGIN;
  game.runUntil(
    () => aboard(game, truck) === 4,
    30,
    () => {
      assert.ok(truck.speed < 0.3 || aboard(game, truck) === 0);
      if (squad.men[0].pose !== 'absent') lastSeen = { x: squad.men[0].x, z: squad.men[0].z };
    },
  );
  assert.ok(gap(lastSeen, { x: 0, z: -15 }) < 3.5);
  game.runS(0.2);
  assert.deepEqual(
    game.heard(0, 'boarded').map((event) => event.men),
    [4],
  );
});

test('of a scattered squad only the nearest man and mates within 60 m of him go; the rest keep their order', () => {
  const game = scenario();
  const truck = game.addVehicle(0, 'truck', { x: 0, z: 300 });
  const squad = game.addSquad(0, 'rifle', ORIGIN);
  game.place(squad.men[2], { x: 0, z: 280 });
  game.place(squad.men[3], { x: 0, z: 225 });
  game.tell(squad, 'move', { to: { x: 0, z: -200 } });
  game.tell(squad, 'board', { carrier: truck.id });
  game.runS(25);

  assert.deepEqual(
    squad.men.map((man) => man.location.kind),
    ['field', 'field', 'aboard', 'aboard'],
  );
  assert.equal(squad.order.kind, 'move');
  assert.ok(squad.men[0].z < -50);
});

test('passengers ride along and stay aboard until Unload, which stops the vehicle where it is', () => {
  const { game, carrier, squad } = loaded('truck');
  game.tell(carrier, 'move', { to: { x: 0, z: -60 } });
  game.runS(20);
  assert.ok(squad.men.every((man) => man.pose === 'absent' && gap(man, carrier) === 0));

  game.tell(carrier, 'move', { to: { x: 0, z: -300 } });
  game.runUntil(() => carrier.z < -100, 10);
  game.tell(carrier, 'unload');
  game.runS(5);
  assert.ok(isAtRest(carrier));
  assertNear(carrier.z, -105, 2);
  assert.ok(squad.men.every((man) => man.pose === 'stand' && man.z > carrier.z + 3.75 && gap(man, carrier) < 14));
  assert.equal(game.heard(0, 'unloaded', { men: 4 }).length, 1);
  assert.equal(game.world.sides[0].stats.lifts, 1);
});

test('with its tail to a wall or to water, men get out on the side that joins the vehicle', () => {
  for (const map of [{ props: [wall(0, 19, 200, 1)] }, { features: [RIVER] }]) {
    const { game, carrier, squad } = loaded('apc', { map }, { x: 0, z: 60 }, Math.PI);
    game.tell(carrier, 'face', { heading: Math.PI, to: { x: 0, z: map.props ? 20 : 14 } });
    game.tell(carrier, 'unload', { queue: true });
    game.runUntil(() => aboard(game, carrier) === 0, 25);
    assert.ok(squad.men.every((man) => man.z > (map.props ? 19.5 : 10) && man.y > -0.8));
    assert.deepEqual(brokenInvariants(game.match.battle), []);
  }
});

test('with no ground to step on, they stay aboard and it says so', () => {
  const cell = [wall(98, 1, 2, 12), wall(104, 1, 2, 12), wall(101, -4, 8, 2), wall(101, 6, 8, 2)];
  const { game, carrier } = loaded('apc', { map: { props: cell } });
  Object.assign(carrier, { x: 101, z: 1 });
  game.tell(carrier, 'unload');
  game.runS(1);
  assert.equal(aboard(game, carrier), 4);
  assert.equal(game.heard(0, 'failed', { why: 'no-room' }).length, 1);
});

test('when the carrier leaves or dies, the men give up and their seats are free', () => {
  for (const end of ['leaves', 'dies']) {
    const game = scenario();
    const apc = game.addVehicle(0, 'apc', ORIGIN);
    const far = game.addSquad(0, 'rifle', { x: 0, z: 80 });
    game.tell(far, 'board', { carrier: apc.id });
    game.runS(2);
    if (end === 'dies') destroy(game, apc);
    else game.tell(apc, 'move', { to: { x: 0, z: -100 } });
    game.runS(1);
    assert.equal(far.order.kind, 'idle');
    assert.equal(game.heard(0, 'failed', { unit: far.id }).length, 1);
    assert.deepEqual(brokenInvariants(game.match.battle), []);
    if (end === 'dies') continue;

    game.runS(20);
    game.tell(game.addSquad(0, 'rifle', { x: 10, z: -90 }), 'board', { carrier: apc.id });
    game.runUntil(() => aboard(game, apc) === 4, 10);
  }
});

test('men give up on a carrier that they cannot reach', () => {
  const game = scenario({ map: { features: [RIVER] } });
  const truck = game.addVehicle(0, 'truck', { x: 0, z: -60 });
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 60 });
  game.tell(squad, 'board', { carrier: truck.id });
  game.runS(5);
  assert.equal(squad.order.kind, 'idle');
  assert.equal(game.heard(0, 'failed', { why: 'unreachable' }).length, 1);
});

test('passengers of a destroyed ground vehicle tumble out hurt', () => {
  const { game, carrier, squad } = loaded('truck');
  destroy(game, carrier);
  game.runS(1);
  assert.ok(squad.men.every((man) => man.pose === 'wounded' && gap(man, ORIGIN) < 9));
  assert.equal(game.view(0).tickets[0], 490);
  assert.deepEqual(brokenInvariants(game.match.battle), []);
});

test('passengers of a helicopter that falls die, return after 45 s, and are charged once', () => {
  const { game, carrier, squad } = loaded('chinook');
  game.tell(carrier, 'move', { to: { x: 0, z: -100 } });
  game.runS(8);
  destroy(game, carrier);
  assert.ok(squad.men.every((man) => man.condition.kind === 'dead'));
  game.runS(46);
  assert.ok(squad.men.every((man) => man.condition.kind === 'fit' && man.location.kind === 'field'));
  assert.equal(game.view(0).tickets[0], 500 - 30 - 8);
});

test('a lost vehicle returns whole at the main base on its timer', () => {
  const game = scenario({ doctrine: 'entrenched' });
  const humvee = game.addVehicle(0, 'humvee', ORIGIN);
  humvee.guns[0].rounds = 3;
  game.tell(humvee, 'move', { to: { x: 0, z: -100 } });
  game.runS(2);
  destroy(game, humvee);
  assertNear(
    game.runUntil(() => humvee.condition.kind === 'fit', 80),
    70,
    0.1,
  );
  assert.deepEqual([humvee.hp, humvee.guns[0].rounds, humvee.order.kind], [200, 48, 'idle']);
  assert.ok(gap(humvee, BASE) < 42);
});

test('a Humvee’s belt of 48 refills in 30 s at the main base, and not outside it', () => {
  const game = scenario();
  const [home, away] = [BASE, ORIGIN].map((at) => game.addVehicle(0, 'humvee', at));
  home.guns[0].rounds = away.guns[0].rounds = 0;
  assertNear(
    game.runUntil(() => home.guns[0].rounds === 48, 40),
    30,
    1,
  );
  assert.equal(away.guns[0].rounds, 0);
});

test('a supply truck with under 12 drives home, fills to 100 and returns to where it stood', () => {
  const game = scenario();
  const [low, enough] = [0, 50].map((x) => game.addVehicle(0, 'supplyTruck', { x, z: 200 }));
  low.supplies = 11;
  enough.supplies = 12;
  game.runUntil(() => low.supplies > 11, 40);
  assert.ok(gap(low, BASE) < 42);
  assertNear(
    game.runUntil(() => low.supplies === 100, 12),
    8,
    0.1,
  );
  game.runUntil(() => isAtRest(low), 40);
  assert.ok(gap(low, { x: 0, z: 200 }) < 1);
  assert.deepEqual([enough.z, enough.supplies], [200, 12]);
});

test('an empty truck stays while it feeds a build', () => {
  const game = scenario();
  const truck = Object.assign(game.addVehicle(0, 'supplyTruck', ORIGIN), { supplies: 12 });
  game.tell(game.addSquad(0, 'engineer', { x: 12, z: 0 }), 'build', { work: 'sandbags' });
  game.runUntil(
    () => game.heard(0, 'built').length > 0,
    20,
    () => assert.equal(truck.speed, 0),
  );
  game.runS(1);
  assert.equal(truck.order.kind, 'refill');
});

test('Refill starts the trip at any time, and a move order calls it off', () => {
  const game = scenario();
  const truck = Object.assign(game.addVehicle(0, 'supplyTruck', ORIGIN), { supplies: 60 });
  game.tell(truck, 'refill');
  game.runUntil(() => truck.z > 50, 15);
  game.tell(truck, 'move', { to: { x: 80, z: 50 } });
  game.runS(60);
  assert.ok(gap(truck, { x: 80, z: 50 }) < 1);
  assert.equal(truck.supplies, 60);
});

test('a truck that is cut off from home says so, and waits before it tries again', () => {
  const game = scenario({ map: { features: [RIVER] } });
  game.addVehicle(0, 'supplyTruck', { x: 0, z: -60 }).supplies = 0;
  game.runS(45);
  assert.equal(game.heard(0, 'failed', { why: 'unreachable' }).length, 1);
});
