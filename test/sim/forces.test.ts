import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRandom } from '../../src/core/base/random.ts';
import { Match } from '../../src/core/match/match.ts';
import { counterPick, fitLoadout, loadoutPoints, vehiclePoints } from '../../src/core/protocol/loadout.ts';
import { defaultSettings } from '../../src/core/protocol/settings.ts';
import { DOCTRINE_KINDS, PRESETS } from '../../src/core/rules/forces.ts';
import { gap } from '../support/scenario.ts';

const OPEN = { points: 1500, maxSquads: 12, infantryOnly: false };
const count = (list, kind) => list.filter((item) => item === kind).length;
const start = (settings) => new Match({ ...defaultSettings(), ...settings });

test('every preset costs at most 1,500 points, and between them they field everything', () => {
  const presets = Object.values(PRESETS);
  assert.deepEqual(Object.fromEntries(Object.entries(PRESETS).map(([name, force]) => [name, loadoutPoints(force)])), {
    balanced: 1490,
    mechanized: 1450,
    armoured: 1473,
    air: 1490,
    light: 1430,
    defensive: 1490,
    gunships: 1476,
    garrison: 740,
    motorised: 1500,
  });
  assert.equal(new Set(presets.flatMap((force) => force.squads)).size, 6);
  assert.equal(new Set(presets.flatMap((force) => force.vehicles)).size, 7);
  for (const force of presets) assert.deepEqual(fitLoadout(force, OPEN), force);
});

test('Mechanized takes 15% off the tank, and brings it back in 105 s instead of 150', () => {
  assert.deepEqual([vehiclePoints('tank', 'entrenched'), vehiclePoints('tank', 'mechanized')], [380, 323]);
  const match = start({ loadouts: [PRESETS.armoured, PRESETS.balanced] });
  assert.deepEqual(
    [0, 1].map((team) => match.sideView(team).rules.vehicleRespawnS.tank),
    [105, 150],
  );
});

test('the CPU answers a Little Bird or two Humvees with defensive, and never picks Air Assault', () => {
  const answer = (force, seed = 1) => counterPick(force, OPEN, createRandom(seed, 'test'));
  assert.equal(answer({ ...PRESETS.light, vehicles: ['littleBird'] }), 'defensive');
  assert.equal(answer(PRESETS.motorised), 'defensive');
  assert.equal(answer(PRESETS.mechanized), 'armoured');
  for (const doctrine of DOCTRINE_KINDS) {
    for (const force of [...Object.values(PRESETS), { squads: ['rifle'], vehicles: [], fobKits: 0 }]) {
      for (const seed of [1, 2, 3, 4])
        assert.notEqual(PRESETS[answer({ ...force, doctrine }, seed)].doctrine, 'airAssault');
    }
  }
  assert.deepEqual(start({ loadouts: [PRESETS.gunships, null] }).sideView(1).rules.loadout, PRESETS.defensive);
});

test('a force too big for the map sheds rifle squads first', () => {
  const trimmed = fitLoadout(PRESETS.balanced, { points: 1200, maxSquads: 8, infantryOnly: false });
  assert.deepEqual(trimmed.squads, ['rifle', 'rifle', 'rifle', 'rifle', 'antiTank', 'medic', 'engineer']);
  assert.deepEqual(trimmed.vehicles, PRESETS.balanced.vehicles);
});

test('with infantry only, every force is nine squads with no vehicles, anti-tank or engineers', () => {
  for (const preset of Object.values(PRESETS)) {
    const { squads, vehicles } = fitLoadout(preset, { ...OPEN, infantryOnly: true });
    assert.deepEqual(
      [squads.length, vehicles.length, count(squads, 'antiTank'), count(squads, 'engineer')],
      [9, 0, 0, 0],
    );
  }
});

test('nine squads fit a small budget, by giving up specialists', () => {
  const force = { ...PRESETS.light, squads: Array(9).fill('support') };
  const { squads } = fitLoadout(force, { ...OPEN, infantryOnly: true, points: 1000 });
  assert.deepEqual([count(squads, 'support'), count(squads, 'rifle')], [3, 6]);
});

test('the default match is 25 minutes and 500 tickets, from the main bases, labelled from 01 on each side', () => {
  const match = start({ loadouts: [PRESETS.balanced, PRESETS.balanced] });
  for (const team of [0, 1]) {
    const view = match.sideView(team);
    assert.deepEqual([view.endTick, view.tickets], [15000, [500, 500]]);
    assert.deepEqual(
      [view.squads[0].label, view.squads[9].label, ...view.vehicles.map((vehicle) => vehicle.label)],
      ['SQ-01', 'SQ-10', 'AP-01', 'TR-01', 'ST-01'],
    );
    assert.ok([...view.squads, ...view.vehicles].every((unit) => gap(unit, view.base) < 42));
    assert.equal(view.base.z > 0, team === 0);
  }
  assert.ok(start({ swap: true }).sideView(0).base.z < 0);
});

test('Quick start spreads both forces along home places that they hold, and they meet in little over a minute', () => {
  const match = start({ start: 'front', cpu: [true, true] });
  for (const team of [0, 1]) {
    const view = match.sideView(team);
    const held = view.places.filter((place) => place.owner === team);
    assert.equal(held.length, 3);
    for (const place of held) assert.ok(view.squads.some((squad) => gap(squad, place) < 40));
  }
  while (match.sideView(0).contacts.length === 0 && match.tick < 2000) match.step();
  assert.ok(match.tick > 300 && match.tick < 1000, `first contact at tick ${match.tick}`);
});

test('scale multiplies both forces and the ticket pools', () => {
  const match = start({ scale: 3, loadouts: [PRESETS.balanced, PRESETS.balanced] });
  assert.deepEqual([match.summary().soldiers, match.summary().tickets], [240, [1500, 1500]]);
});

test('easy shoots softer and returns slower; hard shoots harder, returns faster and has an extra kit; a human is normal', () => {
  const rulesAt = (level) =>
    [0, 1].map(
      (team) =>
        start({ difficulty: [level, level], loadouts: [PRESETS.balanced, PRESETS.balanced] }).sideView(team).rules,
    );
  const figures = ({ hit, damage, respawnS, loadout }) => [hit, damage, respawnS, loadout.fobKits];
  assert.deepEqual(rulesAt('easy').map(figures), [
    [1, 1, 45, 1],
    [0.75, 0.85, 58.5, 1],
  ]);
  assert.deepEqual(rulesAt('hard').map(figures), [
    [1, 1, 45, 1],
    [1.2, 1.15, 36, 2],
  ]);
});
