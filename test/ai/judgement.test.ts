import assert from 'node:assert/strict';
import { test } from 'node:test';
import { thickestAt } from '../../src/core/ai/executor/support.ts';
import { roadTo, routeLengthM } from '../../src/core/ai/geography.ts';
import { chooseArmourJobs } from '../../src/core/ai/planners/jobs.ts';
import { assess } from '../../src/core/ai/planners/outlook.ts';
import { BASE, HOUSE, PLACES, battle, cpuMatch } from './support.ts';

const { Home, Middle } = PLACES;

test('a squad does not hide from armour while launchers are beside it', () => {
  const game = battle({ map: { props: [{ ...HOUSE, x: 20, z: 250 }] }, fog: false });
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 262 });
  game.addSquad(0, 'antiTank', { x: -20, z: 270 });
  game.disarm(game.addVehicle(1, 'apc', { x: 0, z: 122 }));
  game.plan({ attack: 'Middle', posture: 'cautious' });

  game.runS(4);
  assert.equal(game.notesOf(squad).doing, 'assault');
});

test('armour joins a fight against its equal, and keeps away from a stronger force', () => {
  const placeAgainst = (enemies) => {
    const game = battle({ ours: ['Home', 'Middle', 'East'], fog: false });
    game.addSquads(4, Home);
    game.addVehicle(0, 'apc', { x: 150, z: 150 });
    for (let rank = 0; rank < enemies; rank++) game.addVehicle(1, 'apc', { x: 15 * rank, z: -110 });
    game.runS(1);

    const outlook = assess(game.view(0), game.memory);
    const postings = ['Middle', 'East'].map((name) => {
      const at = outlook.places.find(({ place }) => place.name === name);
      return { at, squads: [], strength: 8 };
    });
    return chooseArmourJobs(outlook, postings)[0].place;
  };
  assert.deepEqual([placeAgainst(1), placeAgainst(3)], ['Middle', 'East']);
});

test('a vehicle keeps a goal long enough to turn round, however the plan changes', () => {
  for (const kind of ['apc', 'tank', 'humvee', 'supplyTruck']) {
    const game = battle({ ours: ['Home', 'West', 'East'] });
    game.addSquad(0, 'engineer', BASE);
    const vehicle = game.addVehicle(0, kind, Home);
    for (let turn = 0; turn < 12; turn++) {
      const place = turn % 2 ? 'West' : 'East';
      game.plan({ hold: [place], build: 'mines' });
      game.runS(2);
    }
    const moves = game.commands.filter((command) => command.kind === 'move' && command.units.includes(vehicle.id));
    assert.equal(moves.length, 2, kind);
  }
});

test('a strike goes for a FOB before a squad, and never for men who are out of sight', () => {
  const game = battle();
  const threat = { id: 1, launchers: 0, inThicket: false, seen: false };
  const men = { ...threat, kind: 'soldier', men: 4, worth: 4, x: 60, z: 0 };
  const fob = { ...threat, kind: 'fob', men: 0, worth: 2, x: -60, z: 0 };
  const struck = (threats, assets) =>
    thickestAt({ ...game.memory.intel, threats, assets }, Middle, 'artillery')?.at.kind;

  assert.equal(struck([{ ...men, seen: true }], [fob]), 'fob');
  assert.equal(struck([{ ...men, seen: true }], []), 'soldier');
  assert.equal(struck([men], []), undefined);
});

test('an attacker who comes by land hurries against the clock, and a defender plays for it', () => {
  const hurried = (parameters) => {
    const match = cpuMatch(parameters);
    match.step(1);
    return [0, 1].map((team) => Math.sign(assess(match.sideView(team), match.state.commanders[team]).haste - 1));
  };
  assert.deepEqual(hurried({ map: 'gorge', mode: 'invasion' }), [1, -1]);
  assert.deepEqual(hurried({ map: 'gorge' }), [0, 0]);
  assert.deepEqual(hurried({ map: 'peninsula' }), [0, -1]);
});

test('a supply truck does not drive on past engineers who have begun to build', () => {
  for (const seed of [1, 2, 3]) {
    const match = cpuMatch({ start: 'front', seed });
    for (let tick = 0; tick < 1200; tick++) {
      match.step();
      const failures = [0, 1].flatMap((team) => match.sideView(team).events.filter(({ kind }) => kind === 'failed'));
      assert.deepEqual(failures, []);
    }
  }
});

test('a truck with riders keeps a goal too', () => {
  const game = battle({ ours: ['Home', 'West', 'East'] });
  game.addSquads(1, BASE);
  const truck = game.addVehicle(0, 'truck', { x: -20, z: 560 });
  game.plan({ hold: ['East'], lifts: true });
  game.runUntil(() => game.memory.vehicles[0].lift?.phase === 'carrying', 30);

  const before = game.commands.length;
  for (let turn = 0; turn < 6; turn++) {
    game.plan({ hold: [turn % 2 ? 'West' : 'East'], lifts: true });
    game.runS(2);
  }
  assert.equal(game.commands.slice(before).filter(({ units }) => units?.includes(truck.id)).length, 1);
});

test('a squad that has just been sent somewhere is the harder to send elsewhere, for a minute', () => {
  const game = battle({ ours: ['Home', 'West'] });
  game.addSquads(1, BASE);
  const turningS = () => Math.round(assess(game.view(0), game.memory).squads[0].turningS);

  game.plan({ hold: ['West'] });
  assert.equal(turningS(), 250);
  game.runS(30);
  assert.equal(turningS(), 150);
  game.runS(30);
  assert.equal(turningS(), 50);
});

test('a vehicle bound for the middle of a river stays on its own bank, from either side', () => {
  const match = cpuMatch({ map: 'narva3km' });
  for (const team of [0, 1]) {
    const { field, base, places } = match.sideView(team);
    const road = roadTo(
      field,
      base,
      places.find(({ name }) => name === 'Kreenholm'),
    );
    assert.equal(Math.sign(road.at(-2)), Math.sign(base.x));
    assert.equal(Math.round(routeLengthM(road) / 100), 11);
  }
});

test('both forces on Narva muster as mirror images', () => {
  const match = cpuMatch({ map: 'narva3km', loadout: 'balanced', cpuloadout: 'balanced' });
  const spots = (team) => match.sideView(team).vehicles.map(({ x, z }) => [Math.abs(x), z].map(Math.round));
  assert.deepEqual(spots(1), spots(0));
});

test('a Humvee stays and fires while a building hides the enemy’s armour', () => {
  const game = battle({ map: { props: [{ ...HOUSE, x: 85, z: 40, widthM: 30 }] }, fog: false });
  const humvee = game.addVehicle(0, 'humvee', { x: 0, z: 120 });
  game.disarm(game.addSquad(1, 'rifle', Middle));
  game.disarm(game.addVehicle(1, 'apc', { x: 105, z: 20 }));
  game.plan({ attack: 'Middle' });

  game.runS(8);
  assert.ok(humvee.z < 125 && humvee.guns[0].rounds < 48);
});

test('from normal up, a side that will bleed to defeat grows desperate, and the other does not', () => {
  const desperation = (ours, theirs, difficulty, closeCountry = false) => {
    const game = battle({ ours, theirs, tickets: 300, map: { rules: { closeCountry } } });
    game.addSquads(1, Home);
    game.runS(1);
    return assess(game.view(0), { ...game.memory, difficulty }).desperation;
  };
  const [few, many] = [['Home'], ['East', 'Middle', 'Far', 'Corner']];
  assert.equal(desperation(few, many, 'normal'), 1);
  assert.equal(desperation(few, many, 'easy'), 0);
  assert.equal(desperation(many, few, 'normal'), 0);
  assert.equal(desperation(few, many, 'normal', true), 0, 'not in close country');
});
