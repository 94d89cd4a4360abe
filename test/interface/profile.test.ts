import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Profile, PROFILE_KEY } from '../../src/app/storage/profile.ts';
import { fitLoadout } from '../../src/core/protocol/loadout.ts';
import { readParameters, settingsFrom } from '../../src/core/protocol/parameters.ts';
import { PRESETS } from '../../src/core/rules/forces.ts';
import { changeForce, ITEMS, whyNotForce } from '../../src/ui/lobby/force.ts';
import { resolveSetup, ROWS } from '../../src/ui/lobby/setup.ts';

function open(stored = new Map()) {
  const problems = [];
  const storage = { getItem: (key) => stored.get(key) ?? null, setItem: (key, text) => stored.set(key, text) };
  return {
    stored,
    storage,
    problems,
    profile: new Profile(
      () => storage,
      (problem) => problems.push(problem),
    ),
  };
}

const holding = (text) => new Map([[PROFILE_KEY, text]]);

/** Every later release must open this whole. */
const VERSION_1 = {
  version: 1,
  options: { hints: false, captureRings: false, tapOrders: false, edgePan: false, reducedMotion: true, uiScale: 1.25 },
  setup: {
    choices: { difficulty: 'hard', hour: '23' },
    loadout: { doctrine: 'airAssault', squads: ['medic'], vehicles: ['chinook'], fobKits: 2 },
  },
  keys: { advance: ['KeyT'], rally: [] },
  seen: ['manual', 'armour'],
};

test('settings of version 1 open whole', () => {
  const { profile, problems } = open(holding(JSON.stringify(VERSION_1)));
  const { options, setup, seen } = VERSION_1;
  assert.deepEqual({ ...profile.data.options, ...options }, profile.data.options);
  assert.deepEqual(
    [profile.data.setup, profile.bindings, profile.data.seen, problems],
    [setup, VERSION_1.keys, seen, []],
  );
});

test('one bad value falls back by itself', () => {
  const stored = { ...VERSION_1, options: { hints: false, uiScale: 900 }, keys: { gone: ['KeyA'] } };
  const { profile } = open(holding(JSON.stringify(stored)));
  assert.deepEqual([profile.data.options.hints, profile.data.options.uiScale, profile.bindings], [false, 1, {}]);
  assert.deepEqual(profile.data.setup, VERSION_1.setup);
});

test('damaged settings are reported and kept, and those of a newer release are never overwritten', () => {
  const damaged = open(holding('{"version":1,'));
  assert.match(damaged.problems.join(), /damaged/);
  assert.equal(damaged.stored.get(`${PROFILE_KEY}:damaged`), '{"version":1,');

  for (const text of [JSON.stringify({ ...VERSION_1, version: 2 }), '{"version":2,"all":"new"}']) {
    const newer = open(holding(text));
    newer.profile.markSeen('rally');
    assert.deepEqual([newer.stored.get(PROFILE_KEY), newer.profile.hasSeen('rally')], [text, true]);
    assert.match(newer.problems.join(), /newer release/);
  }
});

test('two tabs keep each other’s changes', () => {
  const first = open();
  const second = open(first.stored);
  first.profile.markSeen('a');
  second.profile.markSeen('b');
  assert.deepEqual(open(first.stored).profile.data.seen, ['a', 'b']);
});

test('with storage full, changes last for the visit and the player is told once', () => {
  const { profile, storage, problems } = open(holding(JSON.stringify(VERSION_1)));
  storage.setItem = () => assert.fail('full');
  for (const name of ['a', 'b']) profile.markSeen(name);
  assert.deepEqual([profile.data.seen.slice(-2), problems.length], [['a', 'b'], 1]);
});

test('the address wins over what is remembered, in any letter case', () => {
  const { rows, parameters } = resolveSetup(VERSION_1.setup, readParameters({ difficulty: 'EASY', hour: 3, seed: 9 }));
  const shown = Object.fromEntries(rows.map(({ row, chosen }) => [row.parameter, chosen?.label]));
  assert.deepEqual([shown.difficulty, shown.hour, parameters.hour], ['Easy', undefined, 3]);
  assert.deepEqual([settingsFrom(parameters).seed, settingsFrom(parameters).loadouts[0]], [9, VERSION_1.setup.loadout]);
});

test('whoever leads the waves gets larger ones when it is easy, and another map’s bases are not swapped', () => {
  const [farm, hollow] = ['hilltop', 'hollow'].map((map) =>
    settingsFrom(resolveSetup({ loadout: PRESETS.balanced, choices: { map, swap: '1' } }, {}).parameters),
  );
  assert.deepEqual([farm.swap, farm.difficulty], [true, ['hard', 'easy']]);
  assert.deepEqual([hollow.swap, hollow.difficulty], [false, ['easy', 'easy']]);
});

test('every choice on offer, on every map, is a valid parameter', () => {
  let tried = 0;
  function walk(choices, depth) {
    const { rows, parameters } = resolveSetup({ loadout: PRESETS.balanced, choices }, {});
    for (const { row, chosen } of rows.slice(0, depth)) assert.equal(chosen?.value, choices[row.parameter]);
    if (depth === ROWS.length) return void (tried += Number(settingsFrom(parameters).map === choices.map));

    const { row, offers } = rows[depth];
    for (const { value } of offers.length > 0 ? offers : [{}]) walk({ ...choices, [row.parameter]: value }, depth + 1);
  }
  walk({}, 0);
  assert.ok(tried >= 48);
});

test('a force is refused past each limit, with the reason', () => {
  const limits = { points: 9000, maxSquads: 12, infantryOnly: false };
  const reason = (kind, count, more) =>
    whyNotForce(ITEMS.find((item) => item.kind === kind).withCount(PRESETS.balanced, count), { ...limits, ...more });
  assert.equal(reason('rifle', 9), null);
  assert.equal(reason('rifle', 10), 'At most 12 squads.');
  assert.equal(reason('truck', 8), 'At most 9 vehicles.');
  assert.equal(reason('fob', 5), 'At most 4 FOB kits.');
  assert.equal(reason('truck', 1, { infantryOnly: true }), 'This map has no vehicles or works.');
});

test('on an infantry map a new squad takes a rifle squad’s place', () => {
  const limits = { points: 1500, maxSquads: 9, infantryOnly: true };
  const change = (kind, by) =>
    changeForce(
      fitLoadout(PRESETS.balanced, limits),
      ITEMS.find((item) => item.kind === kind),
      by,
      limits,
    );
  assert.deepEqual(change('support', 1).squads, [...Array(7).fill('rifle'), 'support', 'medic']);
  assert.match(change('rifle', -1), /rifle squads fill every free place/);
  assert.match(change('engineer', 1), /no vehicles or works/);
});
