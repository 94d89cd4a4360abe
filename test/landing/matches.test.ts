import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as v from 'valibot';
import { createRandom } from '../../src/core/base/random.ts';
import { Match } from '../../src/core/match/match.ts';
import { DigestSchema } from '../../src/core/protocol/digest.ts';
import { defaultSettings } from '../../src/core/protocol/settings.ts';
import { PRESETS } from '../../src/core/rules/forces.ts';
import { brokenInvariants } from '../../src/core/sim/invariants.ts';
import { systemPrompt } from '../../worker/prompt/system-prompt.ts';
import { randomCommand } from '../support/random-commands.ts';
import { gap } from '../support/scenario.ts';
import { force, isAshore, landing, MAP, WEST } from './support.ts';

const TANK_AND_APC = {
  ...PRESETS.armoured,
  squads: PRESETS.armoured.squads.slice(1),
  vehicles: ['tank', 'apc', 'supplyTruck'],
};

function newMatch(settings) {
  const loadouts = [TANK_AND_APC, PRESETS.balanced];
  return new Match({
    ...defaultSettings(),
    map: 'peninsula',
    mode: 'invasion',
    cpu: [true, true],
    loadouts,
    ...settings,
  });
}

function planFor(match, attack) {
  match.step(1);
  const { plan } = JSON.parse(match.snapshot()).commanders[0];
  return { ...plan, attack, attackShare: 1, hold: [], squads: [], armour: [], support: [] };
}

test('the CPU gets infantry, a tank and a loaded amphibian ashore, and takes a place', () => {
  const play = landing(TANK_AND_APC, { cpu: [true, false] });
  const amphib = play.unit('AV-01');
  play.runUntil(() => isAshore(amphib), 90);
  assert.ok(play.squads[0].men.every((man) => man.location.carrier === amphib.id));
  play.runUntil(() => isAshore(play.unit('TK-01')) && play.squads.every(isAshore), 120);
  play.runUntil(() => play.view(0).places.some((place) => place.owner === 0), 120);
});

test('the CPU can win the whole invasion, with nobody stuck', () => {
  const match = newMatch({ difficulty: ['hard', 'easy'] });
  match.step(24 * 600);
  assert.equal(match.result.winner, 0);
  assert.deepEqual(
    match.summary().teams.map((team) => team.stuck),
    [0, 0],
  );
});

test('a commander lands at the beach closest to its objective', () => {
  for (const [attack, beach] of [
    ['Village', 'West Beach'],
    ['Lighthouse', 'North Cove'],
    ['Harbour', 'Harbour Quay'],
  ]) {
    const play = landing(force(4), { cpu: [true, false] });
    assert.equal(play.order(0, { kind: 'plan', plan: planFor(play.match, attack), askedTick: 0 }), null);
    play.runS(2);
    assert.equal(play.match.digest(0).landing.landingAt, beach);
  }
});

test('it shuns a beach that it knows to be defended, but not one whose defenders it has not seen', () => {
  for (const [fog, beach] of [
    [false, 'North Cove'],
    [true, 'West Beach'],
  ]) {
    const play = landing(force(4), { cpu: [true, false], fog });
    for (const z of [-10, 10]) play.addSquad(1, 'rifle', { x: WEST.x + 20, z: WEST.z + z });
    play.order(0, { kind: 'plan', plan: planFor(play.match, 'Village'), askedTick: 0 });
    play.runS(12);
    assert.equal(play.match.digest(0).landing.landingAt, beach);
  }
});

test('the CPU contests a landing on the beach', () => {
  const play = landing(force(8), { cpu: [false, true], loadouts: [force(8), PRESETS.balanced] });
  play.runS(50);
  assert.ok(
    play.view(1).squads.some((squad) => gap(squad, WEST) < 30),
    'a picket waits on the beach',
  );

  play.runS(35);
  const atBeach = play.heard(1, 'shot', { team: 1 }).filter(({ to }) => gap(to, WEST) < 45);
  assert.ok(atBeach.length >= 10, 'it fires on the landing');
  const coming = play.view(1).squads.filter(({ order }) => order.to && gap(order.to, WEST) < 40);
  assert.ok(coming.length >= 2, 'more squads are sent there');
});

test('both sides are told of the landing, and only the attacker of its beach', () => {
  const match = newMatch();
  match.step(300);
  const [attack, defence] = [0, 1].map((team) => v.parse(DigestSchema, match.digest(team)));
  // One squad rides in the amphibian.
  assert.equal(attack.landing.squadsAtSea, attack.squads.length - 1);
  assert.deepEqual(Object.keys(defence.landing), ['beaches']);
  assert.match(systemPrompt(attack), /Your base is a ship/);
  assert.match(systemPrompt(defence), /The enemy lands on/);
});

test('the defender learns nothing of the beach chosen, or of a load, until he sees the craft', () => {
  const seenBy = (attackers, beach) => {
    const play = landing(attackers, { cpu: [false, true], loadouts: [attackers, PRESETS.balanced] });
    play.landAt(beach);
    play.runS(30);
    const { squads, vehicles, works, contacts, landing: known } = play.view(1);
    return JSON.stringify([squads, vehicles, works, contacts, known, play.events[1], play.match.digest(1)]);
  };
  assert.equal(seenBy(force(8), WEST), seenBy(force(2, 'tank'), MAP.landing.beaches[2]));

  const play = landing(force(4));
  play.addSquad(1, 'rifle', WEST).fire = 'hold';
  play.runUntil(() => play.view(1).contacts.length > 0, 70);
  assert.deepEqual(
    play.view(1).contacts.map(({ kind }) => kind),
    ['craft'],
  );
});

test('under random orders a landing breaks no invariant, survives a save at any moment, and replays', () => {
  const settings = {
    seed: 5,
    loadouts: [force(3, 'tank', 'truck', 'apc', 'supplyTruck', 'chinook'), PRESETS.defensive],
  };
  const match = newMatch(settings);
  const stream = createRandom(5, 'orders');
  let twin = Match.restore(match.snapshot());

  while (match.tick < 2400) {
    const command = randomCommand(match.sideView(0), stream);
    for (const each of [match, twin]) {
      each.order(0, command);
      each.step(5);
    }
    if (match.tick % 50 > 0) continue;
    assert.deepEqual(brokenInvariants(match.battle), [], `at tick ${match.tick}`);
    assert.equal(twin.hash(), match.hash(), `at tick ${match.tick}`);
    twin = Match.restore(twin.snapshot());
  }

  const replay = newMatch(settings);
  for (const { tick, team, command } of match.inputs) {
    replay.step(tick - replay.tick);
    replay.order(team, command);
  }
  replay.step(match.tick - replay.tick);
  assert.ok(match.inputs.some(({ command }) => command.kind === 'land-at'));
  assert.equal(replay.hash(), match.hash());
});
