// The routes under `npm start`, the arena, and the library.

import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ReplayPlayer } from '../../src/core/match/replay-player.ts';
import { readReplay } from '../../src/core/match/replay.ts';
import { createMatch, loadMatch, playBots } from '../../tools/library.ts';
import { ROOT } from '../../tools/loader/install.js';
import { parseEnvText } from '../../tools/remote/environment.ts';
import { createRouteHandler } from '../../tools/remote/node-host.ts';
import { stubPlan, STUB_ROUTES } from '../../tools/remote/stub.ts';
import { startServer } from '../../tools/server/server.ts';
import { readConfig } from '../../worker/config.ts';
import { cli, scratchFolder } from '../tools/support.ts';
import { clefAnswer, completion, MODEL_PLAN, openingDigest, PLAN_TEXT, standIn } from './support.ts';

const digest = openingDigest();

async function post(url, body, headers = {}) {
  const response = await fetch(url, { method: 'POST', body: JSON.stringify(body), headers });
  return { status: response.status, ...(await response.json()) };
}

async function serve(t, options) {
  const server = await startServer({ routes: createRouteHandler(options) });
  t.after(server.close);
  return server.url;
}

function assertReplays(bytes, hash) {
  const player = new ReplayPlayer(readReplay(bytes));
  player.step(Infinity);
  assert.deepEqual([player.notice, player.match.hash()], [null, hash]);
}

test('two settings in .env, as Notepad saves it, put a local model behind npm start', async (t) => {
  const model = await standIn(t, () => completion({ content: PLAN_TEXT }));
  const folder = scratchFolder(t);
  writeFileSync(join(folder, '.env'), `\uFEFFLOCAL_URL=${model.url}\r\nLOCAL_MODEL = "tiny:1b"\r\n`);
  const words = [join(ROOT, 'tools/cli.js'), 'serve', '--port', '0', '--json'];
  const server = spawn(process.execPath, words, { cwd: folder, env: { PATH: process.env.PATH } });
  t.after(() => server.kill());
  const { url } = JSON.parse(await once(server.stdout, 'data'));

  const listing = await (await fetch(`${url}models`)).json();
  assert.deepEqual([listing.models, listing.default], [[{ name: 'local', title: 'tiny:1b', paid: false }], 'local']);
  const answer = await post(`${url}commander`, digest);
  assert.deepEqual([answer.plan.attack, answer.model, answer.usage.inputTokens], ['Pumps', 'tiny:1b', 2000]);
  assert.equal(model.requests[0].url, '/v1/chat/completions');

  assert.equal((await post(`${url}commander`, digest, { origin: 'https://other.test' })).status, 403);
  assert.equal((await post(`${url}commander`, 'x'.repeat(3_000_000))).status, 413);
  assert.equal((await fetch(`${url}.env`)).status, 404);
  await model.close();
  assert.match((await post(`${url}commander`, digest)).error, /Nothing answers at LOCAL_URL/);
});

test('with no settings the routes say what they need, and a bad setting is named without its value', async (t) => {
  const url = await serve(t, {});
  assert.match((await post(`${url}commander`, digest)).error, /LOCAL_URL and LOCAL_MODEL/);
  assert.match((await post(`${url}style`, digest.enemy.lately)).error, /no Clef/);

  const bad = [
    { ACCESS_TOKEN: 'hunter2' },
    { MODEL: 'hunter2' },
    { LOCAL_URL: 'hunter2' },
    { CALLS_PER_DAY: 'hunter2' },
  ];
  for (const settings of [...bad, { LOCAL_MODEL: 'hunter2' }])
    assert.throws(
      () => readConfig(settings),
      ({ message }) => message.includes(Object.keys(settings)[0]) && !message.includes('hunter2'),
    );
});

test('under npm start, Workers AI is reached by REST and Clef can be Ollama’s', async (t) => {
  const calls = [];
  let reply = Response.json({ success: true, errors: [], result: { response: MODEL_PLAN } });
  const send = async (url, { headers, body }) => {
    calls.push([url, new Headers(headers).get('authorization')]);
    return url.endsWith('/systemone') ? Response.json(clefAnswer('clef-flash', JSON.parse(body))) : reply;
  };
  const cloudflare = { CLOUDFLARE_API_KEY: 'api-key', CLOUDFLARE_API_ACCOUNT: 'account-1' };
  const environment = { ...cloudflare, LOCAL_URL: 'http://stand-in.test/v1', LOCAL_CLEF: 'clef-flash' };
  const url = await serve(t, { environment, fetch: send });

  assert.equal((await post(`${url}commander`, digest)).plan.attack, 'Pumps');
  assert.equal((await post(`${url}style`, digest.enemy.lately)).style, 'piecemeal');
  assert.deepEqual(calls, [
    [
      'https://gateway.ai.cloudflare.com/v1/account-1/pixel-ops/workers-ai/' +
        '@cf/meta/llama-3.3-70b-instruct-fp8-fast',
      'Bearer api-key',
    ],
    ['http://stand-in.test/v1/systemone', null],
  ]);
  reply = Response.json({ errors: [{ code: 9109, message: 'api-key is wrong' }] }, { status: 403 });
  assert.equal((await post(`${url}commander`, digest)).error, 'Workers AI failed: 9109: … is wrong');
});

test('the arena plays from both bases, counts what happened, and records replays', async (t) => {
  let calls = 0;
  const usage = { inputTokens: 100, outputTokens: 10 };
  const server = await standIn(t, (given, response) => {
    if (++calls === 2) return void response.writeHead(429, { 'retry-after': '0.01' }).end();
    return { plan: calls === 3 ? {} : stubPlan(given), model: 'mine', prompt: '7', usage };
  });
  const folder = scratchFolder(t);
  const options = ['--seconds', 50, '--delay', 5, '--replays', folder, '--json'];
  const { stdout, stderr } = await cli('arena', '--commander', server.url, '--model', 'sonnet:low', ...options);
  assert.equal(stderr, '');
  await server.close();

  const { matches, commanders } = JSON.parse(stdout);
  const { model, prompt, plans, invalid, failed, inputTokens, fallbackShare, unfinished } = commanders[0];
  assert.deepEqual([model, prompt, invalid, failed, unfinished], ['mine', '7', 1, 0, 2]);
  assert.ok(plans >= 4);
  assert.equal(inputTokens, (calls - 1) * 100);
  assert.ok(Math.abs(fallbackShare - 0.1) < 1e-9);
  assert.equal(server.requests[0].url, '/commander?model=sonnet%3Alow');
  assert.equal(server.requests[0].headers.authorization, undefined);
  assertReplays(readFileSync(join(folder, 'seed-1-swap.pixelops')), matches[1].hash);
});

test('the arena sets two models against each other, and reports no result for a server that is down', async (t) => {
  const url = await serve(t, { routes: STUB_ROUTES });
  const both = await cli('arena', '--commander', url, '--model', 'llama,qwen', '--seconds', 25, '--swap', 0);
  assert.match(both.stdout, /Model +Stub \(no model\) +Stub \(no model\)\n[^]*Plans taken +2 of 2 calls +2 of 2 calls/);

  const down = await standIn(t, (_, response) => void response.writeHead(503).end());
  const { status, stdout, stderr } = await cli('arena', '--commander', down.url);
  assert.deepEqual([status, stdout], [2, '']);
  assert.match(stderr, /gives no answer: The server answered 503/);
});

test('a bot of one’s own plays the same match every time, and that match saves, loads and replays', async () => {
  const broken = () => {
    throw new Error('My bug');
  };
  const play = () => playBots({ seed: 2 }, [async (given) => stubPlan(given), broken], { seconds: 70, record: true });
  const [first, second] = [await play(), await play()];
  assert.equal(first.hash, second.hash);
  const [blue, red] = first.commanders;
  assert.deepEqual([blue.fallbackShare, red.fallbackShare, red.lastError], [0, 1, 'My bug']);
  assertReplays(first.match.save(), first.hash);

  const loaded = loadMatch(first.match.save());
  assert.deepEqual(loaded.digest(0), first.match.digest(0));
  assert.throws(() => createMatch().digest(0), /cpu: 'both'/);
  assert.throws(() => createMatch({ model: 'llama' }), /playBots/);
  await assert.rejects(playBots({}, broken), /a function or null for each team/);
});

test('the example in the docs runs', async (t) => {
  const [, example] = /```js\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/models-in-command.md'), 'utf8'));
  const file = join(scratchFolder(t), 'bot.mjs');
  writeFileSync(file, example.replace('pixel-ops', pathToFileURL(join(ROOT, 'tools/index.js'))));
  const { stdout } = await promisify(execFile)(process.execPath, [file]);
  assert.match(stdout, /^\d+ to \d+ after [1-9]\d* plans, 0 invalid\n$/);
});

test('a cap in .env counts, however the file was typed', () => {
  const text = '# mine\rguest_plans_per_day = 0\r\n   \nexport ACCESS_TOKEN="a#b" # quoted\nnonsense\nMODEL=qwen';
  assert.deepEqual(parseEnvText(text), { GUEST_PLANS_PER_DAY: '0', ACCESS_TOKEN: 'a#b', MODEL: 'qwen' });
  for (const line of ['PAID_PLAN_PER_DAY=0', 'PAID_PLANS_PER_DAY: 0', 'set PAID_PLANS_PER_DAY=0']) {
    assert.throws(() => parseEnvText(`MODE=x\r\n\r\n${line}`), { message: /^Line 3 .* PAID_PLANS_PER_DAY=VALUE/ });
  }
  const example = readFileSync(new URL('../../.env.example', import.meta.url), 'utf8');
  assert.equal(parseEnvText(example.replace(/^#(?=\w)/gm, '')).CALLS_PER_DAY, '5000');
});
