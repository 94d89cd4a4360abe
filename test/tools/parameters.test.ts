import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PARAMETERS, readParameters, settingsFrom } from '../../src/core/protocol/parameters.ts';
import { defaultSettings } from '../../src/core/protocol/settings.ts';
import { PRESETS } from '../../src/core/rules/forces.ts';
import { splitAddress } from '../../tools/browser/address.ts';

const read = (query) => readParameters(new URLSearchParams(query));

test('every match parameter reaches the settings', () => {
  const query =
    'map=valley2km&mode=raas&chain=Depot,Bridge,Pumps&seed=9&loadout=air&cpuloadout=light&cpu=both&ai=rules' +
    '&difficulty=hard,easy&persona=patient,aggressive&swap=1&infantry=1&tickets=40&support=0&start=front&fog=0&paths=5' +
    '&scale=2&cheats=1';
  assert.deepEqual(settingsFrom(read(query)), {
    map: 'valley2km',
    mode: 'raas',
    chain: ['Depot', 'Bridge', 'Pumps'],
    seed: 9,
    loadouts: [PRESETS.air, PRESETS.light],
    cpu: [true, true],
    co: [false, false],
    difficulty: ['hard', 'easy'],
    planner: ['rules', 'rules'],
    persona: ['patient', 'aggressive'],
    swap: true,
    infantryOnly: true,
    tickets: 40,
    start: 'front',
    support: false,
    fog: false,
    routesPerTick: 5,
    scale: 2,
    cheats: true,
    stage: null,
  });
  assert.deepEqual(settingsFrom({}), defaultSettings());
});

test('letter case, spaces and tracking tags change nothing', () => {
  assert.deepEqual(
    read(' Map = Palm Valley &SEED= 3 &Difficulty=Hard, EASY&hud=Off&swap&follow=sq 1&utm_source=mail&fbclid=x'),
    read('map=valley2km&seed=3&difficulty=hard,easy&hud=0&swap=1&follow=SQ-01'),
  );
  assert.deepEqual(
    readParameters({ seed: 3, swap: true, ai: ['rules', 'utility'], map: undefined }),
    read('seed=3&swap=1&ai=rules,utility'),
  );
});

test('a force can be spelt out', () => {
  assert.deepEqual(read('loadout=Air Assault, 2 rifle, anti-tank, chinook, 2fob').loadout, {
    doctrine: 'airAssault',
    squads: ['rifle', 'rifle', 'antiTank'],
    vehicles: ['chinook'],
    fobKits: 2,
  });
});

test('a bad name or value gets one short line that names the valid ones', () => {
  const cases = {
    'mpa=x': /^Unknown parameter "mpa"\. Valid: map, mode, side/,
    'constructor=1': /^Unknown parameter/,
    'map=atlantis': /^map must be valley2km.*, not "atlantis"\.$/,
    'mode=chess': /^mode must be aas/,
    'seed=': /^seed must be a whole number/,
    'seed=1.5': /^seed must be a whole number/,
    'scale=0': /^scale must be a whole number from 1 to 250/,
    'zoom=NaN': /^zoom must be a number/,
    'swap=2': /^swap must be 0 or 1/,
    'difficulty=hard,easy,hard': /^difficulty must be recruit, easy, normal, hard or elite/,
    'loadout=entrenched,dragon': /^loadout must be balanced, /,
    'loadout=entrenched,apc': /^loadout must be/,
    [`r=a%0Ab${'c'.repeat(5000)}`]: /^r must be gl or three, not ".{1,60}"\.$/,
  };
  for (const [query, message] of Object.entries(cases))
    assert.throws(() => read(query), { name: 'InputError', message });
});

test('an address is a page, or just a query for a server of our own', () => {
  for (const text of ['seed=3', '?seed=3', '/?seed=3', ' index.html?seed=3 ']) {
    assert.deepEqual(splitAddress(text), { url: undefined, parameters: { seed: '3' } });
  }
  assert.deepEqual(splitAddress('/'), { url: undefined, parameters: {} });
  assert.deepEqual(splitAddress('localhost:80/a/?seed=3'), { url: 'http://localhost/a/', parameters: { seed: '3' } });
  assert.throws(() => splitAddress('file:///a'), /is not a web address/);
});

test('docs/parameters.md lists exactly the parameters of the table', () => {
  const doc = readFileSync(new URL('../../docs/parameters.md', import.meta.url), 'utf8');
  const rows = Object.entries(PARAMETERS).map(([name, [{ valid }, help]]) => `| \`${name}\` | ${help} | ${valid} |`);
  assert.deepEqual(doc.match(/^\| `.*$/gm).sort(), rows.sort());
});
