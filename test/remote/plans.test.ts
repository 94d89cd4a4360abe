// A plan from outside, and what the next digest says of it.
// test/ai/plan-fields.test.ts follows each field to the ground.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as v from 'valibot';
import { InputError } from '../../src/core/base/input-error.ts';
import { MatchHandle } from '../../src/core/match/handle.ts';
import { DigestSchema } from '../../src/core/protocol/digest.ts';
import { parsePlan, PlanFields } from '../../src/core/protocol/plan.ts';
import { battle, PLACES } from '../ai/support.ts';

function command(options = {}) {
  const game = battle({ ours: ['Home', 'West'], theirs: ['Far'], support: true, ...options });
  game.addSquads(4, PLACES.Home);
  game.addSquad(0, 'engineer', { x: -20, z: 360 });
  game.addVehicle(0, 'apc', { x: 40, z: 400 });
  game.addVehicle(0, 'supplyTruck', { x: -40, z: 400 });
  game.world.sides[0].supportReadyTicks.drone = 0;
  const handle = new MatchHandle(game.match);
  const give = (plan, seconds = 2) => {
    assert.equal(handle.plan(0, { attack: 'Middle', hold: ['Home'], build: 'nothing', lifts: false, ...plan }), null);
    game.runS(seconds);
    return handle.digest(0);
  };
  return Object.assign(game, { handle, give });
}

const jobs = ({ squads }, job) => squads.filter((squad) => squad.job === job).length;
const refusals = ({ refused }) => refused.map(({ who, asked, instead }) => `${who}: ${asked} -> ${instead}`);

/** For each field: a good value and how it shows, then a bad one and its refusal. */
const FIELDS = {
  attack: ['east', (digest) => digest.front.attack === 'East', 'Atlantis', 'attack: attack Atlantis -> no attack'],
  hold: [['West'], (digest) => jobs(digest, 'hold West') === 1, ['Far'], /^hold: hold Far -> /],
  attackShare: [0, (digest) => jobs(digest, 'assault Middle') === 0, 7, 'attackShare: 7 -> 0.65'],
  posture: [
    'Cautious',
    (digest) => digest.plans.at(-1).posture === 'cautious',
    'berserk',
    'posture: berserk -> balanced',
  ],
  build: ['sandbags', (digest) => jobs(digest, 'build Home') === 1, 'mortarpit', 'build: build mortarPit -> nothing'],
  fobAt: ['West', (digest) => digest.nextFob.behind === 'West', 12, 'fobAt: 12 -> none'],
  lifts: [true, (digest) => digest.vehicles[0].job === 'lifting squads', 'yes', 'lifts: yes -> true'],
  radio: [
    'Go!',
    (_, game) => game.heard(0, 'radio', { text: 'Go!' }).length === 1,
    'x'.repeat(10_000),
    /^radio: x{60} -> cut/,
  ],
  notes: ['East next', (digest) => digest.notes === 'East next', 'n'.repeat(301), /^notes: n+ -> cut short/],
  reviewS: [45, (_, game) => game.memory.plan.reviewS === 45, 0, 'reviewS: 0 -> 10'],
  wait: [
    { until: 'Seconds', seconds: 30, squads: 0, place: 'none' },
    ({ wait, squads }) => wait.state === 'waiting' && squads.some(({ doing }) => doing === 'gathering'),
    { until: 'dawn' },
    'wait: {"until":"dawn"} -> none',
  ],
  squads: [
    [{ id: 'sq 2', job: 'screen', place: 'West' }],
    (digest) => digest.squads[1].job === 'screen West',
    [{ id: 'SQ-02', job: 'dance' }],
    'squads: {"id":"SQ-02","job":"dance"} -> dropped',
  ],
  support: [
    [{ what: 'Drone', place: 'Middle' }],
    (digest, game) => digest.supportInS.drone > 0 && game.view(0).missions.length === 1,
    [{ what: 'meteor', place: 'Far' }],
    'support: {"what":"meteor","place":"Far"} -> dropped',
  ],
  // This match has no waves. Those of a base defence obey it in their own tests.
  waveFrom: ['none', (digest) => digest.objective === undefined, 'east', 'waveFrom: east -> the schedule'],
  // Nor has it a beach: see test/landing/beach-orders.test.ts.
  landAt: ['none', (digest) => digest.landing === undefined, 'Omaha', 'landAt: Omaha -> the usual way in'],
  armour: [
    [{ id: 'AP-01', job: 'hold', place: 'West' }],
    (digest) => digest.vehicles[0].job === 'hold West',
    [{ id: 'TK-09', job: 'attack', place: 'none' }],
    'TK-09: attack -> nothing',
  ],
};

test('every field of a plan is carried out, or refused in the next digest', () => {
  assert.deepEqual(Object.keys(FIELDS).sort(), Object.keys(PlanFields.entries).sort());
  for (const [field, [good, shows, bad, refusal]] of Object.entries(FIELDS)) {
    const game = command();
    for (const side of game.world.sides) side.supportReadyTicks.smoke = 0;
    const digest = game.give({ [field]: good });
    assert.ok(shows(digest, game), field);
    assert.deepEqual([digest.refused, digest.inCommand], [[], 'you'], field);

    const refused = refusals(game.give({ [field]: bad }));
    assert.equal(refused.length, 1, `${field}: ${refused}`);
    (typeof refusal === 'string' ? assert.equal : assert.match)(refused[0], refusal);
  }
});

test('the valid parts of a muddled plan are kept, and each of the others says why and what is done instead', () => {
  const game = command();
  const squads = [
    { id: 'SQ-01', job: 'raid' },
    { id: 'SQ-02', job: 'hold', place: 'West' },
    { id: 'SQ-02', job: 'assault', place: 'East' },
    { id: 'SQ-77', job: 'hold' },
  ];
  const digest = game.give({ squads, attackShare: 1, airstrike: 'Far' });
  assert.deepEqual(refusals(digest), [
    'airstrike: Far -> ignored',
    'SQ-77: hold -> nothing',
    'SQ-01: raid -> assault Middle',
    'SQ-02: assault East -> hold West',
  ]);
  assert.equal(digest.refused[2].why, 'No enemy FOB is known.');

  // The author still hears of them after the plan has lapsed.
  game.runS(95);
  const lapsed = game.handle.digest(0);
  assert.equal(lapsed.inCommand, 'fallback');
  assert.ok(refusals(lapsed).includes('SQ-77: hold -> nothing'));
});

test('a call for support that is not ready is still refused in a digest 20 s later', () => {
  const digest = command().give({ support: [{ what: 'artillery', place: 'Far' }] }, 20);
  assert.deepEqual(refusals(digest), ['support: artillery at Far -> nothing']);
});

test('a target that was captured meanwhile is held, and the digest says so', () => {
  const game = command();
  game.hand('Middle', 0);
  game.runS(1);
  assert.deepEqual(refusals(game.give({})), ['attack: attack Middle -> hold Middle']);
});

test('a plan that gets nowhere is told so however often it is repeated, and three are remembered', () => {
  const game = command();
  game.give({ attackShare: 0 }, 20);
  const { plans } = game.give({ attackShare: 0 }, 20);
  assert.deepEqual([plans.length, plans[0].ageS], [1, 40]);
  assert.match(plans[0].outcome, /^no progress toward Middle/);

  for (const attack of ['East', 'Middle', 'East']) game.give({ attack, attackShare: 1 }, 16);
  const later = game.handle.digest(0).plans;
  assert.deepEqual(
    later.map(({ attack }) => attack),
    ['East', 'Middle', 'East'],
  );
  assert.match(later[0].outcome, /^closing on East/);
});

test('a plan ages from its digest, and one that is too old or superseded is dropped', () => {
  const game = command();
  const give = (attack, askedS) => game.order(0, { kind: 'plan', plan: parsePlan({ attack }), askedTick: askedS * 10 });
  game.runS(99.5);
  assert.equal(give('Middle', 5).why, 'stale-plan');
  assert.equal(give('East', 45), null);
  assert.equal(give('Middle', 44).why, 'stale-plan');

  game.runS(34);
  assert.deepEqual([game.handle.digest(0).inCommand, game.handle.digest(0).front.attack], ['you', 'East']);
  game.runS(2);
  assert.equal(game.handle.digest(0).inCommand, 'fallback');
  assert.equal(game.match.inputs.length, 1);
  assert.equal(game.order(1, { kind: 'style', style: 'turtle' }).why, 'no-commander');
});

test('any JSON at all is either rejected whole, or leaves a digest that the server takes', () => {
  const game = command();
  const words = fc.oneof(
    fc.constantFrom('Middle', 'SQ-01', 'hold', 'none'),
    fc.string({ unit: 'binary', maxLength: 400, size: 'max' }),
  );
  const job = fc.record({ id: words, job: words, place: words });
  const value = fc.oneof(
    words,
    fc.jsonValue({ maxDepth: 2 }),
    fc.array(fc.oneof(job, words), { maxLength: 30, size: 'max' }),
  );
  const plans = fc.dictionary(fc.oneof(fc.constantFrom(...Object.keys(FIELDS)), words), value);

  const isHarmless = (plan, hasAttack) => {
    const hash = game.match.hash();
    try {
      game.handle.plan(0, hasAttack ? { ...plan, attack: 'East' } : plan);
    } catch (fault) {
      return fault instanceof InputError && game.match.hash() === hash;
    }
    game.runS(0.2);
    const digest = game.handle.digest(0);
    return v.is(DigestSchema, digest) && !/\\ud[89a-f]/.test(JSON.stringify(digest));
  };
  fc.assert(fc.property(plans, fc.boolean(), isHarmless), { seed: 6, numRuns: 150 });
});
