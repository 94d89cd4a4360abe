import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countFit } from '../../src/core/protocol/queries.ts';
import { assertNear, gap } from '../support/scenario.ts';
import { HOUSE, PLACES, WALL, battle } from './support.ts';

const { Home, Middle, East, West } = PLACES;

/** One squad against one at Middle, in a fight that nobody can win or lose heart in. */
function standoff(posture, start, options = {}) {
  const game = battle({ theirs: ['Middle'], ...options });
  const squad = game.addSquad(0, 'rifle', start);
  const enemy = game.disarm(game.addSquad(1, 'rifle', Middle));
  game.blunt(0);
  for (const man of squad.men) man.grenades = 0;
  game.plan({ attack: 'Middle', posture });
  let closestM = Infinity;
  game.runS(45, () => {
    enemy.morale = 1;
    closestM = Math.min(closestM, gap(squad, enemy));
  });
  return { game, rangeM: gap(squad, enemy), closestM };
}

test('an assault shoots from 35 m, from farther when cautious and from nearer when aggressive', () => {
  for (const [posture, rangeM] of Object.entries({ cautious: 45.5, balanced: 35, aggressive: 21 })) {
    assertNear(standoff(posture, { x: 0, z: 130 }).rangeM, rangeM, 6, `the ${posture} range`);
  }
});

test('an enemy inside 22 m at even odds makes an assault give ground', () => {
  assert.ok(standoff('balanced', { x: 0, z: 15 }).rangeM > 26);
});

test('attackers close in on a garrison in a thicket, and fire', () => {
  const props = [{ class: 'thicket', ...Middle, widthM: 36, lengthM: 36, heightM: 4 }];
  const { game, closestM } = standoff('balanced', { x: 0, z: 110 }, { map: { props } });
  assert.ok(closestM < 16, `they came within ${closestM} m`);
  assert.ok(game.heard(0, 'shot', { team: 0 }).length > 5);
});

test('an even attack on a wall line is settled one way or the other', () => {
  for (const seed of [1, 2, 3]) {
    const game = battle({ seed, theirs: ['Middle'], map: { props: [{ ...WALL, x: 0, z: 3 }] } });
    const sides = [game.addSquads(2, { x: -5, z: 100 }), [-6, 6].map((x) => game.addSquad(1, 'rifle', { x, z: 1 }))];
    game.plan({ attack: 'Middle' });
    const isBeaten = (squads) => squads.every((squad) => squad.nerve === 'broken' || countFit(squad) <= 1);
    game.runUntil(() => sides.some(isBeaten), 180);
  }
});

test('the first squad at a defended place waits for those behind it', () => {
  const game = battle({ theirs: ['Middle'], fog: false });
  const first = game.addSquad(0, 'rifle', { x: 0, z: 200 });
  const second = game.addSquad(0, 'rifle', Home);
  game.addSquad(1, 'rifle', Middle);
  game.plan({ attack: 'Middle' });
  game.runUntil(() => first.z < 100, 80);
  assert.ok(gap(first, second) < 60);
});

test('holders take cover behind a wall, and go and find whoever is taking their zone', () => {
  const game = battle({ map: { props: [{ ...WALL, x: 0, z: 342 }] } });
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 400 });
  game.plan({ hold: ['Home'] });
  game.runS(25);
  assert.ok(squad.men.filter((man) => man.z > 342 && man.z < 346).length >= 2);

  game.plan({ hold: ['Home'], squads: [{ id: 'SQ-01', job: 'reserve', place: 'Home' }] });
  game.runS(20);
  const intruder = game.disarm(game.addSquad(1, 'rifle', { x: 0, z: 332 }));
  game.runUntil(() => countFit(intruder) < 4, 40);
});

test('a squad hides from armour that sees it, for 45 s at most', () => {
  const game = battle({ map: { props: [{ ...HOUSE, x: 20, z: 250 }] }, fog: false });
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 262 });
  const apc = game.addVehicle(1, 'apc', { x: 0, z: 122 });
  game.tell(apc, 'hold-fire', { on: true });
  game.plan({ attack: 'Middle', posture: 'cautious' });

  game.runS(20);
  assert.equal(game.notesOf(squad).doing, 'hiding from armour');
  assert.equal(game.view(0).field.inSight(apc.x, 4, apc.z, squad.x, 3.5, squad.z), false);
  game.runUntil(() => game.notesOf(squad).doing !== 'hiding from armour', 28);
  game.runUntil(() => gap(squad, { x: 20, z: 250 }) > 60, 20);
});

test('a squad at the very edge of armour’s reach hides once, and does not step in and out of it', () => {
  const game = battle({ map: { props: [{ ...HOUSE, x: 14, z: 290 }] }, fog: false });
  game.addSquad(0, 'rifle', { x: 0, z: 280 });
  game.tell(game.addVehicle(1, 'apc', { x: 0, z: 122 }), 'hold-fire', { on: true });
  game.plan({ attack: 'Middle' });
  game.runS(24);
  assert.equal(game.commands.filter(({ kind }) => kind === 'move').length, 1);
});

test('lone armour near a squad draws the launchers, and escorted armour does not', () => {
  for (const escorts of [0, 2]) {
    const game = battle({ fog: false });
    game.addSquad(0, 'rifle', { x: 140, z: 350 });
    const hunters = game.addSquad(0, 'antiTank', Home);
    const apc = game.disarm(game.addVehicle(1, 'apc', { x: 250, z: 300 }));
    for (let i = 0; i < escorts; i++) game.addSquad(1, 'rifle', { x: 260 + 10 * i, z: 290 });
    game.plan({ hold: ['Home'], squads: [{ id: 'SQ-01', job: 'screen', place: 'Home' }] });
    game.runS(escorts === 0 ? 1 : 70);

    if (escorts === 0) game.runUntil(() => apc.health < 1, 90);
    else assert.ok(apc.health === 1 && gap(hunters, Home) < 30);
  }
});

test('a squad on its way to a hold walks round known armour and guns', () => {
  const game = battle({ ours: ['Home', 'East', 'Middle', 'Far'], fog: false });
  const squad = game.addSquad(0, 'rifle', Home);
  const apc = game.addVehicle(1, 'apc', { x: -30, z: 0 });
  game.plan({ hold: ['Far'] });

  let closestM = Infinity;
  game.runUntil(
    () => gap(squad, PLACES.Far) < 25,
    260,
    () => (closestM = Math.min(closestM, gap(squad, apc))),
  );
  assert.ok(closestM > 150, `it came within ${closestM} m`);
  assert.equal(countFit(squad), 4);
});

test('a squad drops a rally point in its area, and moves it when armour sits on it', () => {
  const game = battle({ fog: false });
  game.addSquad(0, 'rifle', Home);
  game.plan({ hold: ['West'] });
  game.runUntil(() => game.worksOf('rally').length === 1, 40);
  const [first] = game.worksOf('rally');
  assert.ok(gap(first, West) < 260);

  game.runS(60);
  const apc = game.disarm(game.addVehicle(1, 'apc', { x: first.x + 60, z: first.z }));
  game.runUntil(() => game.worksOf('rally').some((rally) => gap(rally, apc) > 100), 10);
});

test('a squad goes back for a wounded man within 80 m, unless an enemy is near him', () => {
  for (const isWatched of [false, true]) {
    const game = battle({ fog: false });
    const squad = game.addSquad(0, 'rifle', Home);
    game.place(squad.men[3], { x: 70, z: 350 });
    game.hurt(squad.men[3], 'wounded');
    if (isWatched) game.disarm(game.addSquad(1, 'rifle', { x: 120, z: 350 }));
    game.plan({ hold: ['Home'] });
    game.runS(50);
    assert.equal(countFit(squad), isWatched ? 3 : 4);
  }
});

test('a squad that has run dry goes to the supply truck', () => {
  const game = battle();
  const squad = game.disarm(game.addSquad(0, 'rifle', Home));
  game.addVehicle(0, 'supplyTruck', { x: 0, z: 430 });
  game.plan({ hold: ['Home'] });
  game.runUntil(() => squad.men[0].gun.rounds > 0, 30);
});

test('holders turn out for an enemy at their FOB', () => {
  const game = battle();
  game.addSquad(0, 'rifle', Home);
  game.addWork(0, 'fob', { x: 160, z: 350 });
  const raiders = game.disarm(game.addSquad(1, 'rifle', { x: 190, z: 350 }));
  game.plan({ hold: ['Home'] });
  game.runUntil(() => countFit(raiders) < 4, 70);
});

test('launchers go for a helicopter over their side’s squads; with the anti-air job, only over their place', () => {
  for (const job of ['hold', 'anti-air']) {
    const game = battle({ ours: ['Home', 'East'], fog: false });
    game.addSquad(0, 'rifle', East);
    const hunters = game.addSquad(0, 'antiTank', { x: 150, z: 230 });
    const chinook = game.disarm(game.addVehicle(1, 'chinook', { x: 260, z: 60 }));
    game.tell(chinook, 'move', { to: { x: 270, z: 70 } });
    game.plan({
      hold: ['East'],
      squads: [{ id: hunters.label, job, place: 'Home' }],
    });
    game.runS(50);
    assert.equal(game.heard(0, 'shot', { weapon: 'launcher' }).length > 0, job === 'hold');
  }
});

test('with an APC by its rally point and on its way, a squad does not die there again and again', () => {
  const game = battle({ ours: ['Home', 'East', 'Middle', 'Far'] });
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 60 });
  game.tell(squad, 'rally');
  const apc = game.addVehicle(1, 'apc', { x: 20, z: 5 });
  game.plan({ hold: ['Far'] });
  game.runS(2);
  for (const man of squad.men) if (man.condition.kind !== 'dead') game.hurt(man, 'dead');
  game.runS(1);
  const since = game.match.tick;

  game.runUntil(() => gap(squad, PLACES.Far) < 25, 420);
  assert.equal(game.heard(0, 'respawned')[0].spawn, 'base');
  assert.deepEqual(
    game.heard(0, 'casualty').filter(({ tick, at }) => tick > since && gap(at, apc) < 100),
    [],
  );
});
