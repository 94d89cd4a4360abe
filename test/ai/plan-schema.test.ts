import assert from 'node:assert/strict';
import { test } from 'node:test';
import { InputError } from '../../src/core/base/input-error.ts';
import { nameKey, parsePlan } from '../../src/core/protocol/plan.ts';

test('a plan that names only its target takes the defaults', () => {
  assert.deepEqual(parsePlan({ attack: 'Bridge' }), {
    attack: 'Bridge',
    hold: [],
    attackShare: 0.65,
    posture: 'balanced',
    build: 'fob',
    fobAt: null,
    lifts: true,
    radio: '',
    notes: '',
    reviewS: 20,
    wait: null,
    squads: [],
    armour: [],
    support: [],
    waveFrom: null,
    landAt: null,
  });
});

test('an invalid field falls back, and the valid parts are kept', () => {
  const plan = parsePlan({
    attack: 'None',
    hold: [' Depot ', 7, 'Kasbah', 'Quarry', 'Bridge'],
    attackShare: 7,
    posture: 'Cautious',
    build: 'heavy gun',
    radio: 'x'.repeat(500),
    reviewS: 0,
    wait: { until: 'seconds', seconds: 900 },
    squads: [{ id: 'SQ-01', job: 'dance' }, { id: 'SQ-02', job: 'Anti Air' }, null],
    armour: 'all of it',
  });

  assert.equal(plan.attack, null);
  assert.deepEqual(plan.hold, ['Depot', 'Kasbah', 'Quarry']);
  assert.equal(plan.attackShare, 0.65);
  assert.equal(plan.posture, 'cautious');
  assert.equal(plan.build, 'heavyGun');
  assert.equal(plan.radio.length, 160);
  assert.equal(plan.reviewS, 10);
  assert.deepEqual(plan.wait, { until: 'seconds', seconds: 120 });
  assert.deepEqual(plan.squads, [{ id: 'SQ-02', job: 'anti-air', place: null }]);
  assert.deepEqual(plan.armour, []);
});

test('a plan with nothing to attack or hold, or that is no object, is rejected', () => {
  assert.throws(() => parsePlan({ posture: 'cautious' }), new InputError('A plan needs a place to attack or to hold.'));
  for (const input of [null, 'attack', 3]) assert.throws(() => parsePlan(input), InputError);
});

test('names match whatever their case, spacing and leading zeros', () => {
  assert.equal(nameKey('sq 3'), nameKey('SQ-03'));
  assert.equal(nameKey('old bridge'), nameKey('Old Bridge'));
  assert.notEqual(nameKey('SQ-101'), nameKey('SQ-11'));
});
