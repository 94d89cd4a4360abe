import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Match } from '../../src/core/match/match.ts';
import { Recorder } from '../../src/core/match/recorder.ts';
import { ReplayPlayer } from '../../src/core/match/replay-player.ts';
import { readReplay, writeReplay } from '../../src/core/match/replay.ts';
import { readParameters, settingsFrom } from '../../src/core/protocol/parameters.ts';
import { STAGE_KINDS } from '../../src/core/rules/sandbox.ts';
import { brokenInvariants } from '../../src/core/sim/invariants.ts';
import { field, gap } from '../support/scenario.ts';

const settingsOf = (address) => settingsFrom(readParameters(new URLSearchParams(address)));
const open = (address, map) => new Match(settingsOf(address), map);
const unitsOf = (match, team) => [...match.sideView(team).squads, ...match.sideView(team).vehicles];
const cheat = (match, name, on = true) => assert.equal(match.order(0, { kind: 'cheat', cheat: name, on }), null);

/** How far each unit travels in so many seconds. */
function travels(match, units, seconds) {
  const metres = units.map(() => 0);
  for (let second = 0; second < seconds; second++) {
    const before = units.map(({ x, z }) => ({ x, z }));
    match.step(10);
    units.forEach((unit, i) => (metres[i] += gap(unit, before[i])));
  }
  return metres;
}

test('in the sandbox both sides wander among each other, and nobody fires or is hurt', () => {
  const match = open('sandbox=1');
  const units = [...unitsOf(match, 0), ...unitsOf(match, 1)];
  const rounds = () => units.flatMap((unit) => unit.guns ?? unit.men.map((man) => man.gun)).map((gun) => gun.rounds);
  const loaded = rounds();

  const metres = travels(match, units, 120);
  assert.equal(units.length, 12);
  assert.ok(Math.min(...metres) > 100, `metres travelled: ${metres.map(Math.round)}`);
  assert.deepEqual(rounds(), loaded);
  assert.ok(units.flatMap((unit) => unit.men ?? unit).every((body) => body.health === 1));
  assert.deepEqual(brokenInvariants(match.battle), []);

  const attack = { kind: 'attack', units: [units[0].id], target: match.sideView(0).contacts[0].id };
  assert.equal(match.order(0, attack).why, 'peaceful');
});

test('a squad beside an enemy tank keeps its nerve and its hold on fire', () => {
  const match = open('stage=rifle');
  const [squad] = match.sideView(0).squads;
  cheat(match, 'autonomous', false);
  match.order(0, { kind: 'hold-fire', units: [squad.id], on: true });
  match.order(0, { kind: 'spawn', unit: 'tank', at: { x: squad.x + 9, z: squad.z }, enemy: true });
  match.step(600);
  assert.deepEqual([squad.morale, squad.fire, squad.order.kind], [1, 'hold', 'idle']);
});

test('free roam runs on past the clock', () => {
  const match = open('stage=fob');
  match.step(match.sideView(0).endTick + 10);
  assert.equal(match.result, null);
  assert.equal(match.tick, match.sideView(0).endTick + 10);
});

test("a unit takes the player's order, waits there for 30 s and then wanders on", () => {
  const match = open('sandbox=1');
  const [squad] = match.sideView(0).squads;
  const to = { x: -50, z: 42 };
  match.step(50);
  assert.equal(match.order(0, { kind: 'move', units: [squad.id], to }), null);
  while (squad.order.kind !== 'idle') match.step();
  match.step(290);
  assert.ok(gap(squad, to) < 4, `${gap(squad, to)} m from its goal`);
  match.step(80);
  assert.ok(gap(squad, to) > 10);
});

test('with autonomous orders off, everything on the ground comes to rest', () => {
  const match = open('sandbox=1');
  match.step(100);
  cheat(match, 'autonomous', false);
  match.step(300);
  const grounded = [...unitsOf(match, 0), ...unitsOf(match, 1)].filter((unit) => unit.pose !== 'flying');
  assert.ok(grounded.length >= 10);
  assert.deepEqual(new Set(travels(match, grounded, 10)), new Set([0]));
});

test('the stage holds one thing of any kind, and a unit keeps moving', () => {
  for (const kind of STAGE_KINDS) {
    const match = open(`stage=${kind}`);
    const { works, contacts } = match.sideView(0);
    const [star, ...others] = [...unitsOf(match, 0), ...works];
    assert.deepEqual([others, contacts, unitsOf(match, 1)], [[], [], []], kind);
    if (kind === 'soldier') assert.equal(star.men.length, 1);
    else assert.equal(star.role ?? star.kind, kind);

    const [metres] = travels(match, [star], 30);
    assert.ok(works.length > 0 || metres > 90, `${kind} went ${metres} m`);
    assert.deepEqual(brokenInvariants(match.battle), [], kind);
  }
});

test('the address of a sandbox is read as people type it', () => {
  assert.equal(settingsOf('stage=Heli').stage, 'chinook');
  assert.equal(settingsOf('stage=supply-truck').stage, 'supplyTruck');
  assert.deepEqual(settingsOf('map=airfield'), settingsOf('sandbox'));
  assert.equal(settingsOf('sandbox=1&map=valley2km').mode, 'roam');
  assert.throws(() => settingsOf('stage=jeep'), /stage must be soldier, rifle/);
  assert.throws(() => settingsOf('sandbox=1&mode=aas'), /go with mode roam/);
});

test('a match without the cheats setting refuses them, and is left as it was', () => {
  const match = open('cpu=none', field());
  const before = match.hash();
  assert.equal(match.order(0, { kind: 'cheat', cheat: 'freeBuilds', on: true }).why, 'no-cheats');
  assert.equal(match.order(0, { kind: 'spawn', unit: 'tank', at: { x: 0, z: 0 } }).why, 'no-cheats');
  assert.deepEqual([match.hash(), match.inputs], [before, []]);
});

test('spawns stand on open ground, on either side, up to 200', () => {
  const match = open('stage=soldier');
  const hangar = { x: -26, z: -54 };
  assert.equal(match.order(0, { kind: 'spawn', unit: 'tank', at: hangar, enemy: true }), null);
  assert.equal(match.order(0, { kind: 'spawn', unit: 'tank', at: { x: 81, z: 0 } }).why, 'off-map');
  const answers = Array.from({ length: 200 }, () => match.order(0, { kind: 'spawn', unit: 'medic', at: hangar })?.why);
  assert.deepEqual(answers.slice(198), [undefined, 'spawn-limit']);
  match.step(5);
  assert.deepEqual([unitsOf(match, 0).length, unitsOf(match, 1).map(({ kind }) => kind)], [200, ['tank']]);
  assert.deepEqual(brokenInvariants(match.battle), []);
});

test('a free build needs no truck or kit and refunds none, and an instant one takes no time', () => {
  const match = open('cpu=none&cheats=1&loadout=entrenched,engineer', field());
  const view = match.sideView(0);
  const units = [view.squads[0].id];
  const build = { kind: 'build', units, work: 'fob' };
  assert.equal(match.order(0, build).why, 'no-truck');

  cheat(match, 'freeBuilds');
  assert.equal(match.order(0, build), null);
  match.step(30);
  assert.equal(view.works[0].stage.kind, 'site');
  assert.equal(match.order(0, { kind: 'cancel-build', units }), null);
  assert.equal(view.fobKits, 0);

  cheat(match, 'instantBuilds');
  assert.equal(match.order(0, build), null);
  match.step(30);
  assert.deepEqual([view.works.map(({ stage }) => stage.kind), view.fobKits], [['ready'], 0]);
});

test('in a battle, autonomous orders hand the side to the CPU and take it back', () => {
  const match = open('cpu=none&cheats=1', field());
  const isOrdered = () => unitsOf(match, 0).some(({ order }) => order.kind !== 'idle');
  match.step(100);
  assert.equal(isOrdered(), false);
  cheat(match, 'autonomous');
  match.step(100);
  assert.equal(isOrdered(), true);

  cheat(match, 'autonomous', false);
  match.order(0, { kind: 'stop', units: unitsOf(match, 0).map(({ id }) => id) });
  match.step(100);
  assert.equal(isOrdered(), false);
});

for (const address of ['sandbox=1', 'cheats=1&start=front']) {
  test(`cheats replay exactly under ${address}`, () => {
    const match = open(address);
    const recorder = new Recorder(match);
    const [at] = match.sideView(0).squads.map(({ x, z }) => ({ x, z }));
    const commands = [
      { kind: 'cheat', cheat: 'autonomous', on: true },
      { kind: 'spawn', unit: 'engineer', at },
      { kind: 'spawn', unit: 'apc', at, enemy: true },
      { kind: 'cheat', cheat: 'freeBuilds', on: true },
      { kind: 'spawn', unit: 'chinook', at },
      { kind: 'cheat', cheat: 'autonomous', on: false },
    ];
    for (const command of commands) {
      assert.equal(match.order(0, command), null);
      recorder.step(47);
    }
    const player = new ReplayPlayer(readReplay(writeReplay(recorder)));
    player.step(match.tick);
    assert.deepEqual([player.notice, player.match.hash()], [null, match.hash()]);
  });
}
