import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as v from 'valibot';
import { firstDifference } from '../../src/core/match/difference.ts';
import { Match } from '../../src/core/match/match.ts';
import { ReplayPlayer } from '../../src/core/match/replay-player.ts';
import { readReplay } from '../../src/core/match/replay.ts';
import { DigestSchema } from '../../src/core/protocol/digest.ts';
import { readParameters, settingsFrom } from '../../src/core/protocol/parameters.ts';
import { parsePlan } from '../../src/core/protocol/plan.ts';
import { damageHardware } from '../../src/core/sim/combat/casualties.ts';
import { brokenInvariants } from '../../src/core/sim/invariants.ts';
import { playDefence } from '../../tools/hold/defence.ts';
import { systemPrompt } from '../../worker/prompt/system-prompt.ts';
import { createMatch } from '../../tools/library.ts';

import { assertNear, gap } from '../support/scenario.ts';
import { destroyAttackers, farm, queue, wallIn, worksOf } from './support.ts';

const HQ = { x: 0, z: 0 };
const fitOf = (battle, team) =>
  battle.view(team).squads.filter(({ men }) => men.some((man) => man.condition.kind === 'fit'));

/** Each wave is destroyed as it arrives, until so many have come. */
function breakWaves(battle, count, onArrival) {
  for (let wave = 1; wave <= count; wave++) {
    battle.runUntil(() => battle.view(0).objective.launched === wave, 250);
    onArrival?.(wave);
    destroyAttackers(battle);
    battle.runS(0.5);
  }
}

const SCHEDULES = {
  easy: { firstS: 240, gapS: 100, armourFrom: 5, mortars: [0, 0, 0, 0, 0, 0, 0, 0], supplies: 60, clockS: 1030 },
  normal: { firstS: 180, gapS: 90, armourFrom: 4, mortars: [0, 0, 0, 0, 1, 1, 1, 1], supplies: 40, clockS: 900 },
  hard: { firstS: 150, gapS: 80, armourFrom: 3, mortars: [0, 0, 0, 1, 1, 1, 2, 2], supplies: 30, clockS: 800 },
};

for (const [difficulty, { firstS, gapS, armourFrom, mortars, supplies, clockS }] of Object.entries(SCHEDULES)) {
  test(`on ${difficulty}, eight waves keep their schedule, and breaking them all wins`, () => {
    const battle = farm({ difficulty, squads: ['rifle'] });
    assert.equal(battle.world.endTick, clockS * 10);
    breakWaves(battle, 8, (wave) => {
      const tubes = worksOf(battle, 'mortarPit', 1);
      assert.equal(battle.seconds, firstS + (wave - 1) * gapS);
      assert.equal(
        battle.view(1).vehicles.some(({ hp }) => hp > 0),
        wave >= armourFrom,
      );
      assert.equal(battle.view(0).dump.supplies, 300 + (wave - 1) * supplies);
      assert.equal(tubes.length, mortars[wave - 1]);
      for (const tube of tubes) assertNear(gap(tube, HQ), 175, 6);
    });
    assert.deepEqual(
      battle.heard(0, 'wave').map(({ from }) => from.join()),
      ['0', '1', '0', '1', '0', '0,1', '0,1', '0,1'],
    );
    assert.deepEqual(battle.match.result, { winner: 0, reason: 'waves' });
  });
}

test('dead attackers stay dead and cost nothing, and a defender returns for 1 ticket', () => {
  const battle = farm({ difficulty: 'easy', tickets: 5 });
  breakWaves(battle, 5);
  battle.hurt(battle.view(0).squads[0].men[0], 'dead');
  for (const squad of battle.view(1).squads) for (const man of squad.men) man.condition.dueTick = 0;
  battle.runS(95);
  assert.deepEqual([fitOf(battle, 1), battle.view(1).vehicles[0].pose, battle.view(0).tickets], [[], 'absent', [4, 5]]);
});

test('a wave breaks at a quarter of its men, and the rest leave the field', () => {
  const battle = farm();
  battle.runS(180);
  const men = battle.view(1).squads.flatMap((squad) => squad.men);
  for (const man of men.slice(3)) battle.hurt(man, 'dead');
  battle.runS(1);
  assert.deepEqual([men.length, battle.view(0).objective.held], [8, 0]);
  battle.hurt(men[0], 'dead');
  battle.runS(3);
  assert.deepEqual([battle.view(0).objective.held, fitOf(battle, 1)], [1, []]);
});

test('an HQ that is shot to pieces costs 40 tickets, and is put up again when a wave breaks', () => {
  const battle = farm();
  damageHardware(battle.armies[0], worksOf(battle, 'fob')[0], 500, 'mortar', 0);
  assert.deepEqual([battle.view(0).tickets[0], worksOf(battle, 'fob')], [160, []]);
  breakWaves(battle, 2);
  assert.deepEqual(
    worksOf(battle, 'fob').map(({ label, hp }) => [label, hp]),
    [['HQ', 500]],
  );
});

test('eight attackers alone in the ring take the HQ and win', () => {
  const battle = farm({ squads: [] });
  for (const x of [-12, 12]) battle.disarm(battle.addSquad(1, 'rifle', { x, z: 0 }));
  assertNear(
    battle.runUntil(() => battle.match.result, 30),
    21,
    1,
  );
  assert.deepEqual(battle.match.result, { winner: 1, reason: 'hq' });
});

test('the CPU’s first wave takes an HQ that nobody defends', () => {
  const battle = farm({ squads: [], cpu: [false, true] });
  battle.runUntil(() => battle.match.result, 300);
  assert.deepEqual(battle.match.result, { winner: 1, reason: 'hq' });
});

test('the garrison loses when its tickets run out, and wins by lasting to the clock', () => {
  const bled = farm({ tickets: 4 });
  for (const man of bled.view(0).squads[0].men) bled.hurt(man, 'dead');
  bled.runS(50);
  assert.deepEqual(bled.match.result, { winner: 1, reason: 'tickets' });

  const lasted = farm({ squads: [], tickets: 1 });
  lasted.runS(900);
  assert.deepEqual(lasted.match.result, { winner: 0, reason: 'clock' });
});

/** The CPU sends one of hard's waves at a farm that is walled all round, with one unarmed squad inside. */
function besiege(wave) {
  const battle = farm({ difficulty: 'hard', squads: [] });
  battle.blunt(0);
  battle.addSquad(0, 'rifle', { x: 6, z: 5 }).fire = 'hold';
  wallIn(battle);
  breakWaves(battle, wave - 1);
  battle.runUntil(() => battle.view(0).objective.launched === wave, 200);
  battle.match.appointCommander(1);
  return battle;
}

test('a fully walled farm is breached by cannon while the infantry stand off, and then they go in', () => {
  const battle = besiege(3);
  const squads = fitOf(battle, 1);
  battle.runUntil(() => battle.heard(0, 'breach').length > 0, 150);
  for (const squad of squads) assertNear(gap(squad, HQ), 80, 15, 'the infantry’s distance');
  assert.ok(battle.heard(0, 'breach')[0].at.z < -11, 'the run nearest the lane falls');

  const isInside = ({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) < 11;
  battle.runUntil(() => battle.match.result || fitOf(battle, 1).some(isInside), 90);
  assert.equal(battle.match.summary().teams[1].stuck, 0);
});

test('with no cannon left, a mortar team shells the wall', () => {
  const battle = besiege(5);
  const [apc] = battle.view(1).vehicles.filter(({ hp }) => hp > 0);
  damageHardware(battle.armies[1], apc, 1e4, 'missile', 0);
  const isHit = ({ hp, kind }) => kind === 'wall' && hp < 150;
  battle.runUntil(() => battle.view(0).works.some(isHit), 78);
  assert.ok(battle.heard(1, 'shot', { weapon: 'mortar' }).length > 0);
});

test('a model that leads the waves reads the schedule, and picks the side and the moment', () => {
  const battle = farm({ cpu: [false, true] });
  battle.runS(170);
  const digest = v.parse(DigestSchema, battle.match.digest(1));
  assert.deepEqual(digest.objective.waves.coming[0], { inS: 10, from: ['north'], squads: 2 });
  assert.deepEqual([digest.objective.waves.coming.length, digest.objective.layout], [8, []]);
  assert.match(systemPrompt(digest), /You lead the waves/);

  const plan = parsePlan({ attack: 'hq', waveFrom: 'East', build: 'nothing', wait: { until: 'seconds', seconds: 60 } });
  battle.order(1, { kind: 'plan', plan });
  battle.runS(5);
  assert.deepEqual([battle.view(1).objective.next.from, battle.view(0).objective.next.from], [[1], [0]]);
  battle.runS(50);
  for (const squad of battle.view(1).squads) assertNear(squad.x, 135, 15);
  battle.runS(20);
  for (const squad of battle.view(1).squads) assert.ok(squad.x < 110);
  assert.equal(battle.order(0, { kind: 'next-wave', from: [1] }).why, 'no-wave');

  const squads = [{ id: 'SQ-01', job: 'screen' }];
  battle.order(1, { kind: 'plan', plan: parsePlan({ attack: 'hq', build: 'nothing', squads }) });
  battle.runS(1);
  assert.ok(
    battle.match.digest(1).refused.some(({ who, instead }) => who === 'SQ-01' && instead === 'storming the HQ'),
  );
});

test('the layout gives each run’s facing and the men on each platform, once they have been seen', () => {
  const digests = [false, true].map((fog) => {
    const battle = farm({ squads: ['rifle'], cpu: [false, true], fog });
    battle.addWork(0, 'wall', { x: 15, z: 10 }, Math.PI / 2);
    battle.tell(battle.view(0).squads[0], 'man', { works: [battle.addWork(0, 'platform', { x: 0, z: -15 }).id] });
    battle.runS(25);
    return battle.match.digest(1).objective.layout.filter(({ kind }) => kind !== 'fob');
  });
  const seen = [
    { kind: 'platform', at: [0, -15], facing: 0, men: 4 },
    { kind: 'wall', at: [15, 10], facing: 90 },
  ];
  assert.deepEqual(digests, [seen, []]);
});

test('what the garrison builds and climbs unseen changes nothing that the waves know or do', () => {
  const [bare, built] = [false, true].map((builds) => {
    const battle = farm({ cpu: [false, true] });
    if (builds) queue(battle, 'platform', 10, 15);
    battle.runS(182);
    if (builds) battle.tell(battle.view(0).squads[0], 'man', { works: [worksOf(battle, 'platform')[0].id] });
    battle.runS(12);
    const { world, commanders } = JSON.parse(battle.match.snapshot());
    return JSON.stringify([world.sides[1], commanders[1], battle.events[1], battle.match.digest(1)]);
  });
  assert.equal(firstDifference(bare, built), null);
});

test('a defence that is restored whenever a man is on a ladder stays the twin of an unbroken one', () => {
  const settings = settingsFrom({ map: 'hilltop', cpu: 'both', difficulty: ['normal', 'hard'] });
  const unbroken = new Match(settings);
  let twin = new Match(settings);
  let restores = 0;
  while (unbroken.tick < 4800 && !unbroken.result) {
    for (const match of [unbroken, twin]) match.step(20);
    const isClimbing = twin.sideView(0).squads.some(({ men }) => men.some(({ pose }) => pose === 'climb'));
    if (!isClimbing && twin.tick % 300 !== 0) continue;
    restores += Number(isClimbing);
    assert.deepEqual(brokenInvariants(twin.battle), []);
    v.parse(DigestSchema, twin.digest(1));
    twin = Match.restore(twin.snapshot());
  }
  assert.ok(restores > 5, `only ${restores} restores caught a man climbing`);
  assert.equal(firstDifference(unbroken.snapshot(), twin.snapshot()), null);
});

test('placing, cancelling and climbing replay exactly', () => {
  const match = createMatch({ map: 'hilltop' }, { record: true });
  for (const x of [-12, 12]) assert.equal(match.order(0, { kind: 'place', work: 'platform', at: { x, z: -12 } }), null);
  match.step(50);
  assert.equal(match.order(0, { kind: 'cancel-job', job: 1 }), null);
  match.step(300);
  const { squads, works } = match.view(0);
  assert.equal(match.order(0, { kind: 'man', units: [squads[0].id], works: [works.at(-1).id] }), null);
  while (!match.view(0).squads[0].men.some(({ pose }) => pose === 'climb')) match.step(1);

  const player = new ReplayPlayer(readReplay(match.save()));
  player.step(Infinity);
  assert.deepEqual([player.notice, player.match.hash()], [null, match.hash()]);
});

test('the CO builds from the dump and mans what it built', () => {
  const match = new Match(settingsFrom(readParameters({ map: 'hilltop', hybrid: 1 })));
  match.step(1790);
  const { works, squads, dump } = match.sideView(0);
  assert.deepEqual([works.filter(({ kind }) => kind === 'wall').length, dump.supplies], [8, 28]);
  assert.ok(squads.filter(({ order }) => order.kind === 'man').length >= 3);
});

test('easy is held bare, hard is not, and nobody gets stuck', () => {
  const [easy, hard] = ['easy', 'hard'].map((difficulty) => playDefence({ difficulty, works: 'bare', seed: 1 }));
  assert.deepEqual([easy.isHeld, hard.isHeld, easy.stuck, hard.stuck], [true, false, 0, 0]);
});
