import assert from 'node:assert/strict';
import { test } from 'node:test';
import { combine } from '../../src/core/ai/planners/scoring.ts';
import { KITS, SQUADS } from '../../src/core/rules/units.ts';
import { PLACES, battle, count, cpuMatch } from './support.ts';

const { Home, Middle, East } = PLACES;
const PLANNERS = ['utility', 'rules'];

function builders(options) {
  const game = battle(options);
  game.addSquads(3, Home);
  game.addSquad(0, 'engineer', Home);
  return Object.assign(game, { truck: game.addVehicle(0, 'supplyTruck', { x: 20, z: 440 }) });
}

test('a consideration of zero vetoes a choice, and having many costs less than their product', () => {
  assert.equal(combine({ odds: 1, time: 0 }), 0);
  assert.equal(combine({ odds: 0.5 }), 0.5);
  assert.equal(combine({ odds: 0.5, time: 0.5 }), 0.390625);
});

test('the utility planner attacks the weaker of two places, and says so', () => {
  for (const [strong, weak] of [
    ['Middle', 'East'],
    ['East', 'Middle'],
  ]) {
    const game = battle({ ours: ['Home', 'West'], theirs: ['Middle', 'East'], fog: false });
    game.addSquads(5, Home);
    for (let i = 0; i < 6; i++) game.addSquad(1, 'rifle', { x: PLACES[strong].x + 8 * i - 20, z: 0 });
    game.addSquad(1, 'rifle', PLACES[weak]);
    game.runS(20);
    assert.equal(game.memory.plan.attack, weak);
    assert.equal(game.heard(0, 'radio').at(-1).text, `Assaulting ${weak}.`);
  }
});

test('a commander learns of an unseen attack, and its size, from the capture bar', () => {
  const game = battle({ ours: ['Home', 'West', 'East', 'Middle'], theirs: ['Far'] });
  game.addSquads(4, { x: 0, z: 200 });
  game.addSquad(1, 'rifle', Middle);
  game.runS(7);

  assert.equal(game.view(0).contacts.length, 0);
  assert.equal(Math.round(game.memory.intel.places[3].known), 4);
  assert.ok(game.duties().includes('hold Middle'));
});

test('an enemy place that has not been seen is taken to hold a squad, until it is seen empty', () => {
  const game = battle({ theirs: ['Middle'] });
  const squad = game.addSquad(0, 'rifle', Home);
  game.plan({ attack: 'Middle' });
  game.runS(2);
  assert.equal(game.memory.intel.places[3].estimate, 4);
  game.runUntil(() => squad.z < 60, 80);
  assert.equal(game.memory.intel.places[3].estimate, 0);
});

test('an unseen enemy changes no plan and no command', () => {
  for (const planner of PLANNERS) {
    const [bare, haunted] = [false, true].map((hasEnemy) => {
      const game = builders({ planner: [planner, planner], theirs: ['Middle'] });
      if (hasEnemy) {
        game.addSquad(1, 'rifle', { x: 0, z: -40 });
        game.addVehicle(1, 'tank', { x: 400, z: -300 });
        game.addWork(1, 'fob', { x: -200, z: -200 });
      }
      game.runS(35);
      return [game.commands, game.memory];
    });
    assert.ok(bare[0].length > 3);
    assert.deepEqual(haunted, bare);
  }
});

test('an aggressive persona sends more to the attack than a patient one, and hard more than easy', () => {
  const attackers = (settings) => {
    let sent = 0;
    for (let seed = 1; seed <= 4; seed++) {
      const game = battle({ ours: ['Home', 'West', 'East'], theirs: ['Middle'], fog: false, seed, ...settings });
      game.addSquads(24, { x: -120, z: 350 });
      for (const x of [-10, 10]) game.addSquad(1, 'rifle', { x, z: 0 });
      game.addSquad(1, 'rifle', { x: East.x + 150, z: 0 });
      game.addSquad(1, 'rifle', { x: -200, z: 500 });
      game.addSquad(1, 'rifle', { x: 150, z: 450 });
      game.runS(0.6);
      sent += count(game.duties(), 'assault Middle');
    }
    return sent;
  };
  for (const planner of PLANNERS) {
    const at = (level) => attackers({ planner: [planner, planner], difficulty: [level, level], cpu: [true, false] });
    assert.ok(at('hard') > at('easy'), `${planner}: ${at('hard')} against ${at('easy')}`);
  }
  assert.ok(attackers({ persona: ['aggressive', 'balanced'] }) > attackers({ persona: ['patient', 'balanced'] }));
});

test('a planner builds a FOB, then a machine gun, then a launcher if it has seen armour, else a mortar', () => {
  for (const planner of PLANNERS) {
    for (const hasSeenArmour of [false, true]) {
      const game = builders({ planner: [planner, planner], theirs: ['Middle', 'East'] });
      game.memory.intel.hasSeenArmour = hasSeenArmour;
      const built = () => game.heard(0, 'built').flatMap(({ what }) => (what === 'rally' ? [] : what));
      game.runUntil(
        () => built().length === 3,
        150,
        () => {
          game.truck.supplies = 100;
          for (const name of ['Middle', 'East']) game.hand(name, 1);
        },
      );
      assert.deepEqual(built(), ['fob', 'heavyGun', hasSeenArmour ? 'missilePost' : 'mortarPit']);
    }
  }
});

test('an easy commander builds no FOB', () => {
  const game = builders({ difficulty: ['easy', 'easy'] });
  game.runS(90);
  assert.equal(game.worksOf('fob').length, 0);
  assert.ok(game.worksOf('sandbags').length > 0);
});

test('a planner shuts a choke that living armour has come near, and not one for armour that it saw die', () => {
  for (const isDestroyed of [false, true]) {
    const chokes = [{ name: 'Aside', x: 110, z: 330, heading: Math.PI / 2 }];
    const game = builders({ map: { chokes }, fobKits: 0, fog: false });
    const apc = game.disarm(game.addVehicle(1, 'apc', { x: 290, z: 330 }));
    game.runS(1.5);
    if (isDestroyed) {
      apc.hp = 1;
      const hunters = game.addSquad(0, 'antiTank', { x: 270, z: 330 });
      game.runUntil(() => apc.pose === 'absent', 10);
      game.wipeOut(hunters);
      apc.condition.dueTick = 1e9;
    }
    game.runS(90);
    assert.equal(game.worksOf('traps').length, isDestroyed ? 0 : 1);
  }
});

test('a big force is spread over every lane', () => {
  const match = cpuMatch({ scale: 10 });
  match.step(400);
  for (const team of [0, 1]) {
    const lanes = match.sideView(team).squads.map(({ x }) => Math.round(x / 560) + 0);
    for (const lane of [-1, 0, 1]) assert.ok(count(lanes, lane) >= 10, `team ${team} has a tenth in lane ${lane}`);
  }
});

test('a planner brings every kind of squad to a fight, and each uses its specialists’ weapons', () => {
  for (const [role, { kits }] of Object.entries(SQUADS)) {
    const game = battle({ ours: ['Home', 'West', 'East'], theirs: ['Middle'], fog: false, fobKits: 0, support: false });
    game.addSquads(2, { x: -20, z: 170 });
    const squad = game.addSquad(0, role, { x: 0, z: 150 });
    const enemy = game.disarm(game.addSquad(1, 'rifle', Middle));
    if (role === 'antiTank') game.disarm(game.addVehicle(1, 'apc', { x: 15, z: 20 }));
    game.blunt(0);

    const isOwn = ({ unit }) => squad.men.some((man) => man.id === unit);
    const hasFired = (kit) => game.heard(0, 'shot', { weapon: KITS[kit].weapon }).some(isOwn);
    game.runUntil(
      () => kits.every((kit) => kit === 'rifle' || hasFired(kit)),
      120,
      () => (enemy.morale = 1),
    );
  }
});
