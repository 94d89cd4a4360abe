import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as v from 'valibot';
import { createRandom } from '../../src/core/base/random.ts';
import { firstDifference } from '../../src/core/match/difference.ts';
import { Match } from '../../src/core/match/match.ts';
import { CommandSchema } from '../../src/core/protocol/commands.ts';
import { defaultSettings } from '../../src/core/protocol/settings.ts';
import { PRESETS, PRESET_NAMES } from '../../src/core/rules/forces.ts';
import { addSquad, placeMan } from '../../src/core/sim/infantry/muster.ts';
import { brokenInvariants } from '../../src/core/sim/invariants.ts';
import { addVehicle } from '../../src/core/sim/vehicles/muster.ts';
import { addWork, finishWork } from '../../src/core/sim/works/lifecycle.ts';
import { randomCommand } from '../support/random-commands.ts';
import { scenario } from '../support/scenario.ts';

const start = (settings) => new Match({ ...defaultSettings(), start: 'front', ...settings });
const forces = (seed) => [PRESETS[PRESET_NAMES[seed % 8]], PRESETS[PRESET_NAMES[(seed + 3) % 8]]];

/** Something to man, clear, refill and cancel from the start, which random orders would seldom come to. */
function dig(army, match) {
  const [spot, next] = army.map.places[army.base.homePlaces[1]].digSpots;
  finishWork(army, addWork(army, 'sandbags', spot, 0));
  const sappers = addSquad(army, 'engineer', next, 0);
  addVehicle(army, 'supplyTruck', { x: next.x + 9, z: next.z }, 0);
  army.side.vehicles.find((vehicle) => vehicle.kind === 'supplyTruck').supplies = 60;
  match.battle.rederive();
  match.order(army.team, { kind: 'build', units: [sappers.id], work: 'fob' });
}

test('random commands, legal and not, break no invariant, and a refused one changes nothing', () => {
  const accepted = new Set();
  for (let seed = 0; seed < 8; seed++) {
    const match = start({ seed, loadouts: forces(seed), cpu: [false, seed % 2 === 0] });
    const stream = createRandom(seed, 'commands');
    for (const army of match.battle.armies) dig(army, match);

    while (match.tick < 3000 && !match.result) {
      const isAudited = match.tick % 100 === 0;
      for (const team of [0, 1]) {
        const command = v.parse(CommandSchema, randomCommand(match.sideView(team), stream));
        const before = isAudited && match.snapshot();
        if (!match.order(team, command)) accepted.add(command.kind);
        else if (isAudited) assert.equal(firstDifference(before, match.snapshot()), null);
      }
      match.step(10);
      if (match.tick % 50 === 0)
        assert.deepEqual(brokenInvariants(match.battle), [], `seed ${seed}, tick ${match.tick}`);
    }
  }
  accepted.delete('recover');
  assert.equal(accepted.size, 18, `only ${[...accepted]} were ever accepted`);
});

test('a match restored every few seconds, with every cache dropped, stays the twin of an unbroken one', () => {
  for (const seed of [2, 3]) {
    const settings = { seed, loadouts: forces(seed), cpu: [true, true] };
    const unbroken = start(settings);
    let twin = start(settings);
    const stream = createRandom(seed, 'commands');

    for (let round = 0; round < 60; round++) {
      const command = randomCommand(unbroken.sideView(round % 2), stream);
      for (const match of [unbroken, twin]) match.order(round % 2, structuredClone(command));
      twin = Match.restore(twin.snapshot());
      for (const match of [unbroken, twin]) match.step(41 + round);
      assert.equal(firstDifference(unbroken.snapshot(), twin.snapshot()), null, `seed ${seed}, tick ${twin.tick}`);
    }
    assert.ok(unbroken.summary().teams.every((team) => team.kills > 0));
  }
});

test('a difference between two matches is named by its field', () => {
  const [match, other] = [start({}), start({})];
  other.battle.world.sides[1].squads[2].morale = 0.5;
  assert.notEqual(match.hash(), other.hash());
  assert.equal(firstDifference(match.snapshot(), other.snapshot()), 'world.sides.1.squads.2.morale: 1 against 0.5');
});

/** All that team 0 and its commander know and want. */
function knowledgeOf(match) {
  const { tick, tickets, bleed, places, squads, vehicles, works, contacts, events, fobKits, fieldVersion, history } =
    match.sideView(0);
  const { commanders } = JSON.parse(match.snapshot());
  const known = {
    tick,
    tickets,
    bleed,
    places,
    squads,
    vehicles,
    works,
    contacts,
    events,
    fobKits,
    fieldVersion,
    history,
    commander: commanders[0],
  };
  return JSON.stringify(known, (key, value) => (key === 'inner' ? undefined : value));
}

test('adding and moving unseen enemies changes nothing in a side’s view or its CPU’s commands', () => {
  const settings = { seed: 5, loadouts: [PRESETS.balanced, PRESETS.balanced], cpu: [true, false] };
  const [plain, crowded] = [start(settings), start(settings)];
  for (const match of [plain, crowded]) {
    match.order(1, {
      kind: 'attack-move',
      units: match
        .sideView(1)
        .squads.slice(0, 6)
        .map((squad) => squad.id),
      to: { x: 0, z: 60 },
    });
  }

  const army = crowded.battle.armies[1];
  const hidden = addSquad(army, 'engineer', { x: 700, z: -900 }, 0);
  const truck = addVehicle(army, 'supplyTruck', { x: 700, z: -890 }, 0);
  crowded.battle.rederive();

  for (let round = 0; round < 36; round++) {
    if (round === 1) assert.equal(crowded.order(1, { kind: 'build', units: [hidden.id], work: 'fob' }), null);
    if (round === 10) crowded.order(1, { kind: 'patrol', units: [hidden.id, truck.id], to: { x: 500, z: -920 } });
    if (round === 20) placeMan(army, hidden.men[0], army.ground.nearestOpen('foot', { x: -800, z: -900 }));
    for (const match of [plain, crowded]) match.step(50);
    assert.equal(firstDifference(knowledgeOf(plain), knowledgeOf(crowded)), null);
  }
  assert.equal(army.side.stats.built.fob, 1);
  assert.ok(plain.summary().teams[0].kills > 0, 'the sides never met');
});

test('neither team gains from going first: with their dice swapped, the same fight comes out the other way round', () => {
  for (let seed = 0; seed < 50; seed++) {
    const [asTeam0, asTeam1] = [0, 1].map((southTeam) => {
      const game = scenario({ seed, swap: southTeam === 1 });
      const [first, second] = game.world.sides;
      if (southTeam === 1) [first.random, second.random] = [second.random, first.random];

      const sides = [
        [southTeam, 1, 0],
        [1 - southTeam, -1, Math.PI],
      ].map(([team, south, heading]) => {
        const units = ['rifle', 'support', 'antiTank'].map((role, i) =>
          game.addSquad(team, role, { x: 15 * i, z: 70 * south }, heading),
        );
        units.push(game.addVehicle(team, 'apc', { x: -20, z: 110 * south }, heading));
        game.tell(units, 'attack-move', { to: { x: 0, z: -20 * south } });
        return units;
      });
      game.match.step(400);
      return sides.map((units) =>
        units.flatMap((unit) => unit.men ?? unit).map(({ x, z, pose, health }) => [x, z, pose, health]),
      );
    });
    assert.deepEqual(asTeam0, asTeam1, `seed ${seed}`);
  }
});

test('nor does a commander gain from his team: a match with teams and dice swapped is the same match', () => {
  const [plain, swapped] = [false, true].map((swap) => {
    const loadouts = [PRESETS.light, PRESETS.light];
    const state = JSON.parse(start({ map: 'hollow', cpu: [true, true], loadouts, swap }).snapshot());
    for (const [first, second] of swap ? [state.world.sides, state.commanders] : [])
      [first.random, second.random] = [second.random, first.random];
    // The seed says who leads.
    if (swap) state.world.settings.seed++;

    const match = new Match(state);
    match.step(1200);
    const men = (team) => match.sideView(team).squads.flatMap((squad) => squad.men);
    assert.ok(match.summary().teams[0].kills > 0, 'the sides never met');
    return (swap ? [1, 0] : [0, 1]).map((team) => men(team).map(({ x, z, pose }) => [x, z, pose]));
  });
  assert.deepEqual(plain, swapped);
});

test('on a mirrored map the forces muster as mirror images', () => {
  const match = start({ start: 'base', loadouts: [PRESETS.balanced, PRESETS.balanced] });
  const [south, north] = [0, 1].map((team) => [...match.sideView(team).squads, ...match.sideView(team).vehicles]);
  south.forEach(({ label, x, z }, i) => assert.ok(Math.hypot(x - north[i].x, z + north[i].z) < 0.01, label));
});
