import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { readJobs } from '../../tools/browser/jobs.ts';
import { readArguments } from '../../tools/cli/arguments.ts';
import { userPath } from '../../tools/cli/files.ts';
import { commandHelp } from '../../tools/cli/help.ts';
import { main } from '../../tools/cli/main.ts';
import { COMMANDS } from '../../tools/cli/table.ts';
import { createMatch } from '../../tools/library.ts';
import { readManifest, ROOT } from '../../tools/loader/install.js';
import { cli, scratchFolder } from './support.ts';

test('every command has help, an npm script and a place in docs/tools.md', async () => {
  const doc = readFileSync(join(ROOT, 'docs/tools.md'), 'utf8');
  for (const [name, [, load]] of Object.entries(COMMANDS)) {
    assert.match(commandHelp(name, (await load()).command), new RegExp(`^Usage: pixel-ops ${name}.*--json`, 's'));
    assert.equal(readManifest().scripts[name], `node tools/cli.js ${name}`);
    assert.match(doc, new RegExp(`^\\| \`${name}[ \`]`, 'm'));
  }
});

test('the lock file names no registry', { skip: !readdirSync(ROOT).includes('package-lock.json') }, () => {
  assert.doesNotMatch(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'), /"resolved"/);
});

test('options are read as people type them', async () => {
  const { command } = await COMMANDS.match[1]();
  const input = readArguments('match', command, [
    '--Seed=4',
    '--swap',
    '--x',
    '-40',
    '—fog',
    '0',
    '--JSON',
    '-infantry',
  ]);
  assert.deepEqual(input.parameters, { seed: '4', swap: '1', x: '-40', fog: '0', infantry: '1' });
  assert.deepEqual([...input.switches], ['json']);
});

test('a path may begin with the home folder’s tilde', () => {
  assert.deepEqual(['~/run.csv', '~run.csv'].map(userPath), [join(homedir(), 'run.csv'), resolve('~run.csv')]);
});

test('an option that npm has kept for itself stops the command', async (t) => {
  const { command } = await COMMANDS.deploy[1]();
  const { env } = process;
  t.after(() => (process.env = env));
  process.env = { npm_lifecycle_script: 'node tools/cli.js deploy', npm_config_dry_run: 'true' };
  assert.throws(() => readArguments('deploy', command, []), { message: /npm run deploy -- --dry-run/ });
});

test('bad input gets one line and status 2', async (t) => {
  const folder = scratchFolder(t);
  const notes = join(folder, 'index.html');
  writeFileSync(notes, 'my notes {');
  const cases = [
    [['mach'], /^Unknown command "mach"\. Valid: serve, /],
    [['match', '--sed', '3'], /^Unknown option --sed\. Valid: .*--seed/],
    [['match', '--map', 'atlantis'], /^map must be valley2km/],
    [['match', '--seed', '--json'], /^--seed needs a value/],
    [['match', '--seconds', 'ten'], /^--seconds must be a number/],
    [['match', '--sandbox'], /^Free roam never ends/],
    [['match', 'valley2km'], /^Unexpected argument "valley2km"/],
    [['match', '--replay', folder], /That is not a file/],
    [['--port', '70000'], /^--port must be a whole number from 0 to 65535/],
    [['replay'], /^FILE is missing/],
    [['replay', join(folder, 'none')], /none: There is no such file/],
    [['replay', notes], /index\.html: The file is not a Pixel Ops save or replay/],
    [['bench', 'everything'], /^Unknown benchmark "everything"\. Valid: /],
    [['shoot', notes], /index\.html: It is not JSON/],
    [['sim-test', notes], /index\.html: SyntaxError/],
    [['site', '--out', folder], /index\.html would be overwritten/],
    [['site', '--out', join(ROOT, 'src/site')], /among the game's own files/],
  ];

  const { mock } = t.mock.method(console, 'error', () => {});
  for (const [words, message] of cases) {
    mock.resetCalls();
    assert.equal(await main(words), 2, words.join(' '));
    assert.equal(mock.callCount(), 1);
    assert.match(mock.calls[0].arguments[0], message);
    assert.doesNotMatch(mock.calls[0].arguments[0], /\n/);
  }
  assert.deepEqual(readdirSync(folder), ['index.html']);
  assert.equal(readFileSync(notes, 'utf8'), 'my notes {');
});

test('a jobs file from a Windows editor is read, and a slip in one is named', (t) => {
  const file = join(scratchFolder(t), 'jobs.json');
  for (const encoding of ['utf8', 'utf16le']) {
    writeFileSync(file, '\ufeff[\r\n{ "out": "é.png" }]', encoding);
    assert.equal(readJobs(file)[0].out, 'é.png');
  }
  writeFileSync(file, '[{ "out": "a.png" }, { "out": "b.png", "untill": "true" }]');
  assert.throws(() => readJobs(file), /Job 2, untill: .*fields are url, until/);
});

test('match, its replay and the library agree on one hash', async (t) => {
  const file = join(scratchFolder(t), 'new folder', 'three.pixelops');
  const played = await cli('match', '--seed', 3, '--start', 'front', '--seconds', 45, '--replay', file, '--json');
  assert.deepEqual([played.status, played.stderr], [0, '']);
  const replayed = JSON.parse((await cli('replay', file, '--json')).stdout);

  const match = createMatch({ seed: 3, start: 'front', cpu: 'both', warp: 45 });
  const { prepareMs, simulateMs, ...summary } = JSON.parse(played.stdout);
  assert.ok(prepareMs > 0 && simulateMs > 0);
  assert.equal(summary.ticks, 450);
  assert.deepEqual(summary, match.summary());
  assert.deepEqual([replayed.hash, replayed.exact, replayed.hashesChecked], [summary.hash, true, 10]);
});

test('with no command it serves the game on loopback', async (t) => {
  const server = spawn(process.execPath, [join(ROOT, 'tools/cli.js'), '--port', '0', '--seed', '3', '--json']);
  t.after(() => server.kill());
  const { url } = JSON.parse(await once(server.stdout, 'data'));
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/\?seed=3$/);
  assert.match(await (await fetch(url)).text(), /<title>Pixel Ops/);
});
