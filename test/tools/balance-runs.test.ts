// The balance command from end to end, on matches of a few seconds.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { toCsv } from '../../tools/balance/csv.ts';
import { toHtml } from '../../tools/balance/report/page.ts';
import { mergeRuns, readRun } from '../../tools/balance/run.ts';
import { ROOT } from '../../tools/loader/install.js';
import { cli } from './support.ts';

const BATCH = ['balance', '--pairs', 'light:air', '--seeds', '7-8', '--extra', 'map=hollow&tickets=6&start=front'];
const folder = mkdtempSync(join(tmpdir(), 'pixel-ops-'));
const file = (name) => join(folder, name);
const read = (name) => JSON.parse(readFileSync(file(name), 'utf8'));
const journals = () => readdirSync(file('pixel-ops')).map((name) => file(`pixel-ops/${name}`));
const essence = ({ matches, heat, tables }) => ({ hashes: matches.map(({ hash }) => hash).sort(), heat, tables });

let whole;

before(async () => {
  process.env.XDG_CACHE_HOME = folder;
  whole = JSON.parse((await cli(...BATCH, '--parallel', 2, '--json', '--out', file('whole.json'))).stdout);
});
after(() => rmSync(folder, { recursive: true }));

test('the file holds what is printed, with ticket curves and a mark for each death', () => {
  assert.deepEqual([whole.matches.length, whole.errors], [4, []]);
  assert.deepEqual(read('whole.json'), whole);
  assert.deepEqual(whole.matches[0].ticketsByMinute[0], [6, 6]);

  const marks = whole.heat.hollow.died.split(' ').reduce((sum, entry) => sum + Number(entry.split(':')[1]), 0);
  assert.equal(
    marks,
    whole.matches.flatMap(({ teams }) => teams).reduce((sum, { lost }) => sum + lost.men, 0),
  );
});

test('shards merge into the whole run, and runs that cannot be pooled are refused', async () => {
  await Promise.all(
    [1, 2].map((part) => cli(...BATCH, '--parallel', 1, '--shard', `${part}/2`, '--out', file(`${part}.json`))),
  );
  const merged = JSON.parse((await cli('balance', '--merge', file('2.json'), file('1.json'), '--json')).stdout);
  assert.deepEqual(essence(merged), essence(whole));
  assert.match(toHtml(read('1.json')), /<b>2<\/b>in missing shards/);

  const mergeWith = (other) => () =>
    mergeRuns([
      ['a', read('1.json')],
      ['b', other],
    ]);
  assert.throws(mergeWith(whole), /a and b both hold light:air on hollow, seed 7, swap 0/);
  assert.throws(mergeWith({ ...read('2.json'), rules: { 'RESPAWN.waitS': 5 } }), /different --rules/);
  assert.throws(mergeWith({ ...read('2.json'), source: 'other' }), /different versions/);
  assert.throws(() => readRun({ ...whole, matches: [{ ...whole.matches[0], winner: 2 }] }), /matches\.0\.winner/);
  assert.throws(() => readRun({ ...whole, format: 2 }), /later release/);
});

test('a run that is killed carries on from its journal, even from half a line', async () => {
  const child = spawn(process.execPath, [join(ROOT, 'tools/cli.js'), ...BATCH, '--parallel', '1'], { stdio: 'ignore' });
  const exited = once(child, 'exit');
  const hasMatch = (journal) => readFileSync(journal, 'utf8').endsWith('}\n');
  while (child.exitCode === null && !journals().some(hasMatch)) await setTimeout(2);
  child.kill('SIGKILL');
  await exited;
  appendFileSync(journals()[0], '{"match":{"ma');

  const { stdout } = await cli(...BATCH, '--parallel', 1, '--out', file('resumed.json'));
  assert.match(stdout, /[1-4] were kept from an interrupted run/);
  assert.deepEqual(essence(read('resumed.json')), essence(whole));
  assert.deepEqual(journals(), []);
});

test('overrides reach the match, and the run is compared with an earlier one', async () => {
  writeFileSync(file('rules.json'), '\uFEFF{ "force": { "infantryOnlySquads": 3 } }');
  const options = ['--shard', '1/2', '--parallel', 1, '--rules', file('rules.json'), '--against', file('whole.json')];
  const { matches, rules, against } = JSON.parse((await cli(...BATCH, ...options, '--json')).stdout);
  assert.deepEqual(rules, { 'FORCE.infantryOnlySquads': 3 });
  assert.deepEqual([whole.matches[0].soldiers, matches[0].soldiers, against.shared], [72, 24, 2]);
});

test('bad files are refused in one line, before any match', async () => {
  writeFileSync(file('bad.json'), '{ "WEAPONS.rifle.hit": 0.3,\n}');
  const cases = [
    [['--rules', file('bad.json')], /bad\.json: It is not JSON/],
    [['--against', file('rules.json')], /rules\.json: This is not the JSON that balance writes/],
    [['--out', file('bad.json/run.csv')], /cannot write/],
  ];
  for (const [words, cause] of cases) {
    const { status, stderr } = await cli('balance', '--seeds', '1-99', ...words);
    assert.deepEqual([status, stderr.trim().split('\n').length], [2, 1]);
    assert.match(stderr, cause);
  }
});

test('text stays text in the spreadsheet and in the page, which needs no other file', () => {
  const error = '=1+1,"<img src=x>"\nmore';
  const run = { ...whole, errors: [{ id: 'x', map: 'hollow', presets: ['air', 'air'], seed: 1, swap: false, error }] };
  const rows = toCsv(run).split('\r\n');
  assert.equal(rows.length, 7);
  assert.equal(rows[1].split(',').length, rows[0].split(',').length);
  assert.ok(rows[5].endsWith(`,"'=1+1,""<img src=x>""\nmore"`));

  const page = toHtml(run);
  for (const part of ['Win matrix', 'Endings', 'Kills by weapon', '<polyline', 'Where men died', '&#60;img src=x']) {
    assert.ok(page.includes(part), part);
  }
  assert.doesNotMatch(page.replaceAll(/data:[^")]*/g, 'data:'), /(src="|url\()(?!data:)|<script|NaN|undefined/);
});
