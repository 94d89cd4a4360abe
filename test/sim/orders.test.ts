// Orders that meet an awkward moment: none may hang, or be dropped without a word.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countFit, passengersOf } from '../../src/core/protocol/queries.ts';
import { VEHICLES } from '../../src/core/rules/units.ts';
import { assertNear, gap, scenario } from '../support/scenario.ts';

const ORIGIN = { x: 0, z: 0 };
const riders = (game, carrier) => passengersOf(game.view(0), carrier.id).length;

test('an engineer who has walked for over four minutes still does his job', () => {
  const game = scenario();
  const squad = game.addSquad(0, 'engineer', { x: -420, z: 420 });
  game.addWork(0, 'traps', { x: 420, z: -420 });
  game.tell(squad, 'clear', { work: game.view(0).works[0].id });

  assert.ok(game.runUntil(() => squad.order.kind === 'idle', 300) > 240);
  assert.deepEqual([game.view(0).works, game.heard(0, 'failed')], [[], []]);
});

test('a pinned engineer keeps his order, and builds once the fire has stopped', () => {
  const game = scenario();
  const squad = game.addSquad(0, 'engineer', ORIGIN);
  game.addVehicle(0, 'supplyTruck', { x: 10, z: -40 });
  game.disarm(game.addSquad(1, 'rifle', { x: 0, z: -115 }));
  game.disarm(squad).morale = 0.2;
  game.tell(squad, 'build', { work: 'sandbags', at: { x: 0, z: -40 } });

  game.runS(5);
  assert.deepEqual([squad.nerve, squad.halted, squad.order.kind], ['pinned', true, 'build']);
  game.runUntil(() => game.heard(0, 'built').length === 1, 60);
});

test('a patrol with nowhere to go leaves the route searches to other squads', () => {
  const game = scenario({ routesPerTick: 1 });
  const sentry = game.addSquad(0, 'rifle', ORIGIN);
  const runner = game.addSquad(0, 'rifle', { x: 50, z: 0 });
  game.tell(sentry, 'patrol', { to: ORIGIN });
  game.tell(runner, 'move', { to: { x: 50, z: -40 } });
  game.runUntil(() => runner.order.kind === 'idle', 12);
});

test('an order queued behind a position takes the squad out of it', () => {
  const game = scenario();
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 15 });
  game.tell(squad, 'man', { works: [game.addWork(0, 'sandbags', ORIGIN).id] });
  game.runS(10);
  game.tell(squad, 'move', { to: { x: 40, z: 0 }, queue: true });
  game.runUntil(() => gap(squad, { x: 40, z: 0 }) < 1, 15);
});

test('a squad that cannot get behind its position says so', () => {
  const pen = { class: 'building', x: 0, z: 8, widthM: 30, lengthM: 12, heightM: 4 };
  const shell = [-1, 1].map((hand) => ({ class: 'solid', x: 5 * hand, z: -1, widthM: 2, lengthM: 10, heightM: 3 }));
  const lid = { class: 'solid', x: 0, z: -5, widthM: 12, lengthM: 2, heightM: 3 };
  const game = scenario({ map: { props: [pen, lid, ...shell] } });
  const squad = game.addSquad(0, 'rifle', { x: 30, z: -10 });
  game.tell(squad, 'man', { works: [game.addWork(0, 'sandbags', { x: 0, z: -3 }).id] });

  game.runUntil(() => squad.order.kind === 'idle', 20);
  assert.equal(game.heard(0, 'failed', { why: 'unreachable' }).length, 1);
});

test('a man who is wounded in a position takes his slot again when he is up', () => {
  const game = scenario();
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 15 });
  const isManned = () => squad.men.every(({ location }) => location.kind === 'post');
  game.tell(squad, 'man', { works: [game.addWork(0, 'sandbags', ORIGIN).id] });
  game.runUntil(isManned, 10);

  game.hurt(squad.men[0], 'wounded');
  assertNear(game.runUntil(isManned, 30), 23, 3, 'the seconds until all four are back');
});

test('an order queued behind boarding is carried out after the ride', () => {
  const game = scenario();
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 15 });
  const truck = game.addVehicle(0, 'truck', ORIGIN);
  game.tell(squad, 'board', { carrier: truck.id });
  game.tell(squad, 'move', { to: { x: 40, z: 0 }, queue: true });
  game.runS(10);
  assert.equal(riders(game, truck), 4);

  game.tell(truck, 'unload');
  game.runUntil(() => gap(squad, { x: 40, z: 0 }) < 1, 15);
});

test('men on their way to a seat go on when the rest of their squad arrives somewhere', () => {
  const game = scenario();
  const squad = game.addSquad(0, 'rifle', ORIGIN);
  const humvee = game.addVehicle(0, 'humvee', { x: 0, z: -50 });
  game.tell(squad, 'move', { to: { x: 12, z: 0 } });
  game.tell(squad, 'board', { carrier: humvee.id });
  game.runUntil(() => riders(game, humvee) === 3, 20);
});

test('passengers forget their targets, so they neither halt their squad nor fire from afar when they get out', () => {
  const game = scenario({ fog: false });
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 6 });
  const truck = game.addVehicle(0, 'truck', ORIGIN);
  game.disarm(game.addSquad(1, 'rifle', { x: 45, z: 0 }));
  game.blunt(0);
  game.runS(3);
  game.tell(squad, 'board', { carrier: truck.id });
  game.runUntil(() => riders(game, truck) === 4, 10);
  assert.deepEqual(
    squad.men.map((man) => man.gun.target),
    [0, 0, 0, 0],
  );
});

test('a broken squad that is caught at the end of its flight runs again', () => {
  const game = scenario();
  const squad = game.addSquad(0, 'rifle', { x: 0, z: -100 });
  const keepBroken = () => (squad.morale = 0);
  keepBroken();
  game.runS(1, keepBroken);
  game.runUntil(() => squad.order.kind === 'idle', 80, keepBroken);
  const rested = { x: squad.x, z: squad.z };

  game.blunt(0, 1);
  game.addSquad(1, 'rifle', { x: squad.x, z: squad.z - 40 });
  game.runUntil(() => squad.z > rested.z + 40, 30, keepBroken);
});

test('a man who returns just as another falls still walks to his squad', () => {
  const game = scenario();
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 330 });
  game.hurt(squad.men[0], 'dead');
  game.runUntil(() => countFit(squad) === 4, 50);
  game.hurt(squad.men[1], 'dead');
  game.runUntil(() => gap(squad.men[0], squad) < 8, 25);
});

test('a man at the main base draws no ammunition for squadmates who are far off', () => {
  const game = scenario();
  const squad = game.disarm(game.addSquad(0, 'rifle', ORIGIN));
  game.place(squad.men[3], { x: 0, z: 400 });
  game.runS(2);
  assert.deepEqual(
    squad.men.map((man) => man.gun.rounds),
    [0, 0, 0, 120],
  );
});

test('a gun stops in the middle of a burst when its gunner falls', () => {
  const game = scenario();
  const squad = game.disarm(game.addSquad(0, 'rifle', { x: 0, z: 8 }));
  const gun = game.addWork(0, 'heavyGun', ORIGIN);
  const shots = () => game.heard(0, 'shot', { unit: gun.id }).length;
  game.disarm(game.addSquad(1, 'rifle', { x: 0, z: -80 }));
  game.tell(squad, 'man', { works: [gun.id] });
  game.runUntil(() => shots() === 2, 15);

  game.wipeOut(squad);
  game.runS(1);
  assert.equal(shots(), 2);
});

for (const [kind, heading] of [
  ['truck', 0],
  ['tank', Math.PI / 2],
  ['apc', 0.7],
]) {
  for (const team of [0, 1]) {
    test(`a squad walks round ${team === 0 ? 'its own' : 'the enemy’s'} parked ${kind}`, () => {
      const game = scenario();
      const squad = game.disarm(game.addSquad(0, 'rifle', { x: 0, z: 30 }));
      const hull = game.disarm(game.addVehicle(team, kind, ORIGIN, heading));
      const { lengthM, widthM } = VEHICLES[kind];
      const isInside = ({ x, z }) =>
        Math.abs((x - hull.x) * Math.sin(heading) - (z - hull.z) * Math.cos(heading)) < lengthM / 2 &&
        Math.abs((x - hull.x) * Math.cos(heading) + (z - hull.z) * Math.sin(heading)) < widthM / 2;

      game.tell(squad, 'move', { to: { x: 0, z: -30 } });
      game.runUntil(
        () => squad.order.kind === 'idle',
        16,
        () => assert.equal(squad.men.filter(isInside).length, 0),
      );
    });
  }
}
