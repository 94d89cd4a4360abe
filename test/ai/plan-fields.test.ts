import assert from 'node:assert/strict';
import { test } from 'node:test';
import { givePlan } from '../../src/core/ai/commander.ts';
import { assertNear, gap } from '../support/scenario.ts';
import { BASE, PLACES, battle, count } from './support.ts';

const { Home, Middle, West } = PLACES;
const refusals = (game) => game.memory.refused.map(({ who, why, instead }) => `${who}: ${why}; ${instead}`);

test('the attack goes to the place named, and takes it', () => {
  const game = battle();
  game.addSquads(2, Home);
  game.plan({ attack: ' middle ' });
  game.runUntil(() => game.ownerOf('Middle') === 0, 100);
});

test('the attack share is exact, and a share of 0 sends nobody, armour included', () => {
  const game = battle();
  const squads = game.addSquads(10, Home);
  const apc = game.addVehicle(0, 'apc', { x: 30, z: 400 });

  game.plan({ attack: 'Middle', hold: ['Home'], attackShare: 0 });
  game.runS(40);
  for (const unit of [...squads, apc]) assert.ok(gap(unit, Home) < 80, `${unit.label} stays`);

  for (const attackers of [1, 7, 10]) {
    game.plan({ attack: 'Middle', hold: ['Home'], attackShare: attackers / 10 });
    assert.equal(count(game.duties(), 'assault Middle'), attackers);
  }
});

test('spare squads split 70/30 between two holds, and 60/25/15 among three', () => {
  const game = battle({ ours: ['Home', 'West', 'East'] });
  game.addSquads(20, Home);
  const split = (hold) => {
    game.plan({ hold });
    return hold.map((name) => count(game.duties(), `hold ${name}`));
  };
  assert.deepEqual(split(['West', 'Home']), [14, 6]);
  assert.deepEqual(split(['East', 'West', 'Home']), [12, 5, 3]);
});

test('holders stand in the zone, a screen 50 m toward the enemy, and a reserve behind', () => {
  const game = battle();
  const [holder, screen, reserve] = game.addSquads(3, { x: 0, z: 420 });
  const jobs = { 'sq 2': 'screen', 'SQ-03': 'reserve' };
  game.plan({ hold: ['Home'], squads: Object.entries(jobs).map(([id, job]) => ({ id, job, place: 'Home' })) });
  game.runS(40);

  assert.ok(gap(holder, Home) < 25);
  assertNear(screen.z, 300, 15, 'the screen');
  assertNear(reserve.z, 395, 15, 'the reserve');
});

test('a grab takes an empty place, and an escort keeps by the armour', () => {
  const game = battle();
  const [, escort] = game.addSquads(2, Home);
  const apc = game.addVehicle(0, 'apc', { x: 40, z: 380 });
  game.plan({
    hold: ['Home'],
    squads: [
      { id: 'SQ-01', job: 'grab', place: 'West' },
      { id: 'SQ-02', job: 'escort' },
    ],
    armour: [{ id: 'AP-01', job: 'hold', place: 'East' }],
  });
  game.runS(120);

  assert.equal(game.ownerOf('West'), 0);
  assert.ok(gap(apc, PLACES.East) < 60);
  assert.ok(gap(escort, apc) < 40);
});

test('a raid goes for a known FOB', () => {
  const game = battle({ fog: false });
  const squad = game.addSquad(0, 'antiTank', Home);
  const fob = game.addWork(1, 'fob', { x: 150, z: 200 });
  game.plan({ hold: ['Home'], squads: [{ id: squad.label, job: 'raid' }] });
  game.runUntil(() => fob.hp < 300, 90);
});

test('every impossible job is listed with its reason and what the squad does instead', () => {
  const game = battle({ theirs: ['Middle', 'Far'], fog: false });
  game.addSquads(7, Home);
  game.addSquad(1, 'rifle', Middle);
  game.runS(1);
  const asked = [
    ['grab', 'Middle'],
    ['hold', 'Far'],
    ['raid', null],
    ['assault', 'Far'],
    ['escort', null],
    ['anti-air', 'Home'],
    ['assault', 'Atlantis'],
  ];
  const squads = asked.map(([job, place], rank) => ({ id: `SQ-0${rank + 1}`, job, place }));
  squads.push({ id: 'SQ-99', job: 'hold', place: 'Home' }, { id: 'SQ-04', job: 'hold', place: 'Home' });
  game.plan({ hold: ['Middle', 'Home'], build: 'mortarPit', squads, armour: [{ id: 'TK-01', job: 'attack' }] });

  assert.deepEqual(refusals(game), [
    'hold: enemy-held; its squads go to the other holds, or into reserve',
    'build: no-truck; nothing',
    'SQ-99: unknown-unit; nothing',
    'SQ-01: defended; hold Home',
    'SQ-02: enemy-held; hold Home',
    'SQ-03: no-fob-known; hold Home',
    'SQ-04: locked; assault Middle',
    'SQ-05: nothing-to-escort; hold Home',
    'SQ-06: no-launcher; hold Home',
    'SQ-07: unknown-place; hold Home',
    'SQ-04: duplicate; assault Middle',
    'TK-01: unknown-unit; nothing',
  ]);
});

test('an attack beyond the links takes the place on the way, and one on a place since taken holds it', () => {
  const game = battle();
  game.addSquads(2, Home);
  game.plan({ attack: 'Far' });
  assert.deepEqual(refusals(game), ['attack: locked; attack Middle']);

  game.plan({ attack: 'West' });
  game.hand('West', 0);
  game.runS(6);
  assert.deepEqual(refusals(game), ['attack: already-ours; hold West']);
  assert.deepEqual(game.duties(), ['hold West', 'hold West']);
});

test('an unchanged plan restarts no move and no wait, and is not said twice', () => {
  const game = battle({ ours: ['Home', 'West'] });
  const [attacker] = game.addSquads(2, Home);
  const plan = {
    attack: 'Middle',
    hold: ['West'],
    squads: [{ id: 'SQ-02', job: 'hold', place: 'West' }],
    wait: { until: 'seconds', seconds: 30 },
    radio: 'Wait for it.',
  };
  game.plan(plan);
  game.runS(5);
  const moves = () => game.commands.filter(({ kind }) => kind !== 'rally').length;
  const given = moves();
  for (let i = 0; i < 4; i++) {
    game.plan(plan);
    game.runS(5);
  }
  assert.equal(moves(), given);
  assert.equal(game.heard(0, 'radio', { text: 'Wait for it.' }).length, 1);

  assert.ok(gap(attacker, Home) < 25);
  game.runS(20);
  assert.ok(gap(attacker, Home) > 40, 'the wait ended 30 s after the first plan');
});

test('an attack gathers first, and waits for no more squads than it has', () => {
  const game = battle();
  const early = game.addSquad(0, 'rifle', Home);
  const late = game.addSquad(0, 'rifle', West);
  game.plan({ attack: 'Middle', wait: { until: 'gathered', squads: 8, place: 'Home' } });

  const leftS = game.runUntil(() => early.z < 300, 100);
  assert.ok(leftS > 40 && gap(late, Home) < 110, `it left after ${leftS} s`);
});

test('a wait for few enemies ends when they are gone, and any wait is given up after two minutes', () => {
  for (const [clearedAtS, leavesAtS] of [
    [20, 20],
    [Infinity, 120],
  ]) {
    const game = battle({ fog: false });
    game.addSquad(0, 'rifle', Home);
    const enemy = game.addSquad(1, 'rifle', Middle);
    game.runS(1);
    game.plan({ attack: 'Middle', wait: { until: 'few-enemies', enemies: 3 } });
    const waitedS = game.runUntil(
      () => game.memory.wait.isOver,
      130,
      () => game.seconds >= clearedAtS && game.wipeOut(enemy),
    );
    assertNear(waitedS, leavesAtS, 4, 'the wait');
  }
});

test('a wait for an APC lasts until it is back, and is refused to a force with none', () => {
  const game = battle();
  game.addSquad(0, 'rifle', Home);
  const plan = { attack: 'Middle', wait: { until: 'apc' } };
  game.plan(plan);
  assert.deepEqual(refusals(game), ['wait: no-apc; no wait']);

  const apc = game.addVehicle(0, 'apc', BASE);
  Object.assign(apc, { pose: 'absent', condition: { kind: 'lost', sinceTick: 0, dueTick: 300 } });
  game.plan(plan);
  assertNear(
    game.runUntil(() => game.memory.wait.isOver, 60),
    30,
    2,
  );
});

function builders(options) {
  const game = battle(options);
  const engineers = game.addSquad(0, 'engineer', { x: 0, z: 380 });
  const truck = game.addVehicle(0, 'supplyTruck', { x: 20, z: 440 });
  return Object.assign(game, { engineers, truck });
}

test('with nothing to build, the engineers wait at the first hold', () => {
  const game = builders({ ours: ['Home', 'West'] });
  game.plan({ hold: ['West', 'Home'] });
  game.runS(90);
  assert.ok(gap(game.engineers, West) < 25);
  assert.equal(game.truck.supplies, 100);
});

test('a FOB goes behind the place that the attack starts from', () => {
  const game = builders({ ours: ['Home', 'West'] });
  game.plan({ attack: 'Middle', hold: ['West'], build: 'fob' });
  game.runUntil(() => game.worksOf('fob').length === 1, 70);

  const [fob] = game.worksOf('fob');
  assert.ok(gap(fob, Home) < 80 && fob.z > Home.z + 25);
  game.runS(6);
  assert.deepEqual(refusals(game), ['build: no-kit; nothing']);
});

test('a FOB for a place not yet held waits for it, and sandbags are dug meanwhile', () => {
  const game = builders();
  game.plan({ hold: ['Home'], build: 'fob', fobAt: 'West' });
  assert.deepEqual(refusals(game), ['build: not-held; sandbags at Home']);
  game.runUntil(() => game.worksOf('sandbags').length === 1, 60);

  game.hand('West', 0);
  game.runUntil(() => game.worksOf('fob').length === 1, 150);
  assert.ok(gap(game.worksOf('fob')[0], West) < 80);
});

test('three positions are dug at a hold and manned, and their squads are the last to be sent off', () => {
  const game = builders();
  const squads = game.addSquads(4, Home);
  game.plan({ hold: ['Home'], build: 'sandbags' });
  game.runS(120);
  assert.equal(game.worksOf('sandbags').length, 3);
  assert.deepEqual(refusals(game), ['build: no-site; nothing']);

  const dugIn = squads.filter((squad) => squad.men.every((man) => man.location.kind === 'post'));
  assert.ok(dugIn.length >= 2);
  game.plan({ attack: 'Middle', hold: ['Home'], attackShare: 0.25 });
  game.runS(5);
  assert.equal(count(game.duties(), 'assault Middle'), 1);
  for (const squad of dugIn) assert.equal(squad.order.kind, 'man');
});

test('each gun is built as asked, the truck refills on the way, and one squad crews all three', () => {
  const game = builders();
  game.addWork(0, 'fob', { x: 0, z: 410 });
  game.truck.supplies = 55;
  const guns = ['heavyGun', 'missilePost', 'mortarPit'];
  for (const build of guns) {
    game.plan({ hold: ['Home'], build });
    game.runUntil(() => game.worksOf(build).length === 1, 120);
  }
  game.plan({ hold: ['Home'] });
  game.runS(30);

  const posts = game.engineers.men.flatMap(({ location }) => (location.kind === 'post' ? location.work : []));
  assert.deepEqual(new Set(posts), new Set(guns.map((kind) => game.worksOf(kind)[0].id)));
});

const CHOKES = [
  { name: 'On the way', x: 0, z: 230, heading: 0 },
  { name: 'Aside', x: 110, z: 330, heading: 0 },
];

test('traps go at a choke, but never across the way forward', () => {
  const game = builders({ map: { chokes: CHOKES } });
  game.plan({ attack: 'Middle', hold: ['Home'], build: 'traps' });
  game.runS(120);
  assert.deepEqual(
    game.worksOf('traps').map(({ x, z }) => [x, z]),
    [[110, 330]],
  );
  assert.deepEqual(refusals(game), ['build: no-site; nothing']);
});

test('own traps in the way are cleared and not laid again, and so are the enemy’s near the objective', () => {
  const game = builders({ map: { chokes: CHOKES.slice(0, 1) }, fog: false });
  game.addWork(0, 'traps', CHOKES[0]);
  game.addWork(1, 'traps', { x: 40, z: 150 });
  game.plan({ attack: 'Middle', hold: ['Home'] });
  game.runUntil(
    () =>
      game
        .view(0)
        .works.concat(game.view(1).works)
        .every(({ kind }) => kind !== 'traps'),
    120,
  );

  game.plan({ hold: ['Home'], build: 'traps' });
  assert.deepEqual(refusals(game), ['build: no-site; nothing']);
});

test('vehicles carry squads only if the plan allows it', () => {
  for (const lifts of [false, true]) {
    const game = battle();
    game.addSquad(0, 'rifle', BASE);
    game.addVehicle(0, 'truck', { x: 20, z: 570 });
    game.plan({ attack: 'Middle', lifts });
    game.runS(25);
    assert.equal(game.heard(0, 'boarded').length > 0, lifts);
  }
});

test('a given plan holds for 90 s, then the planner takes over again', () => {
  const game = battle();
  game.addSquads(3, Home);
  givePlan(game.view(0), game.memory, { hold: ['Home'], notes: 'Sit tight.' });
  game.runS(89);
  assert.equal(game.memory.plan.notes, 'Sit tight.');
  game.runS(7);
  assert.ok(game.duties().some((duty) => duty !== 'hold Home'));
});
