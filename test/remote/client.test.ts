import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { commanderAddress, modelsByTeam, NO_USAGE } from '../../src/core/protocol/models.ts';
import { CallError, Endpoint } from '../../src/net/endpoint.ts';
import { RemoteCommander } from '../../src/net/remote-commander.ts';
import { battle, PLACES } from '../ai/support.ts';
import { openingDigest, standIn } from './support.ts';

const answerWith = (plan = {}, usage = NO_USAGE) => ({
  plan: { hold: ['Home'], ...plan },
  slips: [],
  model: 'Test',
  prompt: '',
  usage,
});

/** A side under an advisor. Real time runs with match time, unless `speed` says otherwise. */
function led(advisor, { speed = 1, ...options } = {}) {
  const game = battle();
  game.addSquads(1, PLACES.Home);
  const [askedAt, digests, news] = [[], [], []];
  const plan = async (digest) => {
    askedAt.push(Math.round(game.seconds - 0.5));
    digests.push(digest);
    return advisor.plan(askedAt.length);
  };
  const remote = new RemoteCommander(
    game.match,
    0,
    { ...advisor, plan },
    {
      nowS: () => game.seconds / speed,
      onChange: (line) => line && news.push(line),
      ...options,
    },
  );

  const play = async (seconds) => {
    for (let tick = 0; tick < seconds * 10; tick++) {
      if (remote.poll()) await settle();
      game.runS(0.1);
      remote.observe();
    }
  };
  return Object.assign(game, { remote, askedAt, digests, news, play });
}

test('it asks every 20 s, or when the last plan said', async () => {
  const game = led({ plan: (call) => answerWith({ reviewS: [undefined, 45, 0][call - 1] }) });
  await game.play(100);
  assert.deepEqual(game.askedAt, [0, 20, 65, 75, 95]);
});

test('a place changing hands or an APC lost asks at once, and many such events make one call', async () => {
  const game = led({ plan: () => answerWith({ reviewS: 60 }) });
  const emit = (event) => game.armies[0].emit({ team: 0, at: { x: 0, y: 0, z: 0 }, ...event });
  await game.play(10);
  emit({ kind: 'destroyed', what: 'apc', team: 1 });
  await game.play(5);
  emit({ kind: 'destroyed', what: 'apc' });
  await game.play(1);
  for (let i = 0; i < 15; i++) {
    emit({ kind: 'place-taken', place: 0 });
    await game.play(0.1);
  }
  await game.play(20);
  assert.deepEqual(game.askedAt, [0, 15, 18]);
});

test('while an answer is awaited the match goes on under its own planner, and no second call starts', async () => {
  let answer;
  const game = led({ plan: () => new Promise((resolve) => (answer = resolve)) });
  await game.play(55);
  assert.deepEqual([game.askedAt, game.match.digest(0).inCommand], [[0], 'fallback']);
  assert.ok(game.commands.length > 0);

  answer(answerWith());
  await settle();
  assert.equal(game.match.digest(0).inCommand, 'you');
  await game.play(91);
  assert.equal(game.match.digest(0).inCommand, 'fallback');

  answer(answerWith());
  await settle();
  assert.deepEqual([game.remote.tally.plans, game.remote.tally.failed], [1, 1]);
});

test('an answer that comes after the match has left the page is not used, and no more are asked for', async () => {
  let answer;
  const life = new AbortController();
  const game = led({ plan: () => new Promise((resolve) => (answer = resolve)) }, { signal: life.signal });
  await game.play(1);
  life.abort();
  answer(answerWith());
  await settle();
  await game.play(30);
  assert.deepEqual([game.match.inputs, game.askedAt], [[], [0]]);
});

test('failures back off, the second in a row is told once as plain short text, and recovery is told too', async () => {
  const fail = () => Promise.reject(new CallError(`<b>Down</b>\n${'x'.repeat(10_000)}`));
  const game = led({ plan: (call) => (call <= 4 ? fail() : answerWith()) });
  await game.play(4);
  assert.deepEqual([game.remote.state, game.news], ['asking', []]);
  await game.play(40);
  assert.equal(game.remote.state, 'silent');
  await game.play(40);

  assert.deepEqual(game.askedAt, [0, 5, 15, 35, 75]);
  assert.deepEqual(game.news, [`gives no answer: <b>Down</b> ${'x'.repeat(148)}`, 'is answering again.']);
});

test('it waits as long as the server asks, and keeps its gap in real time however fast the match runs', async () => {
  const limited = led({ plan: () => Promise.reject(new CallError('Slow down.', { retryAfterS: 50 })) });
  await limited.play(60);
  assert.deepEqual(limited.askedAt, [0, 50]);

  const spent = led({ plan: () => Promise.reject(new CallError('Spent.', { retryAfterS: 3600 })) });
  await spent.play(1);
  assert.deepEqual([spent.remote.state, spent.news], ['silent', ['gives no answer: Spent.']]);

  const fast = led({ plan: () => answerWith({ reviewS: 10 }) }, { speed: 10 });
  await fast.play(70);
  assert.deepEqual(fast.askedAt, [0, 30, 60]);
});

test('an answer that is no plan changes nothing, and the next digest says so', async () => {
  const game = led({ plan: () => answerWith({ hold: 'everything' }) });
  await game.play(6);
  assert.deepEqual([game.match.inputs, game.remote.tally.invalid], [[], 2]);
  assert.equal(game.digests[1].refused[0].why, 'A plan needs a place to attack or to hold.');
});

test('a match has a cap on calls and on cost', async () => {
  for (const [caps, said] of [
    [{ calls: 2, dollars: 9 }, /cap of 2 calls/],
    [{ calls: 9, dollars: 1 }, /cap of \$1/],
  ]) {
    const game = led({ plan: () => answerWith({}, { ...NO_USAGE, dollars: 0.6 }) }, { caps });
    await game.play(70);
    assert.deepEqual([game.askedAt, game.remote.state, game.news.length], [[0, 20], 'capped', 1]);
    assert.match(game.news[0], said);
  }
});

test('two bad verdicts running call for a plan early, once a minute at most, and go into its digest', async () => {
  const verdict = { working: false, threatened: 'Home', attack: 'stop' };
  const game = led({
    plan: () => answerWith({ reviewS: 60 }),
    watch: async () => verdict,
    style: async () => 'rusher',
  });
  await game.play(80);
  assert.deepEqual(game.askedAt, [0, 16, 76]);
  assert.deepEqual([game.digests[1].watch, game.digests[2].enemy.style], [verdict, 'rusher']);
});

test('the watch rests while nothing changes, and falls back on the local estimate when Clef fails', async () => {
  let calls = 0;
  const good = { working: true, threatened: null, attack: 'carry-on' };
  const quiet = led({ plan: () => answerWith({ reviewS: 60 }), watch: async () => ++calls && good });
  await quiet.play(50);
  assert.equal(calls, 1);

  const failing = led({ plan: () => answerWith(), watch: () => Promise.reject(new CallError(`Down ${calls++}`)) });
  await failing.play(65);
  assert.deepEqual([calls, failing.digests.at(-1).watch], [2, good]);
});

test('a dead, slow, redirecting or nonsensical server gives an error that names the cause', async (t) => {
  const digest = openingDigest();
  const elsewhere = await standIn(t, () => answerWith());
  const faults = [
    [() => {}, /No answer came in 0.3 s/, 0.3],
    [(response) => void response.write('{"plan"'), /No answer came in 0.3 s/, 0.3],
    [(response) => void response.destroy(), /could not be reached/],
    [(response) => void response.writeHead(307, { location: elsewhere.url }).end(), /could not be reached/],
    [(response) => void response.end('<html>'), /is not JSON/],
    [(response) => void response.end('null'), /wrong shape/],
    [() => ({ plan: 'x'.repeat(100_000) }), /too long/],
    [(response) => void response.writeHead(404).end('<html>'), /no commander at that address/],
    [(response) => void response.writeHead(500).end('{"error":"Out of memory."}'), /^Out of memory\.$/],
  ];
  for (const [answer, message, waitS = 30] of faults) {
    const { url } = await standIn(t, (_, response) => answer(response));
    const endpoint = new Endpoint(url, { token: 'secret', waitsS: { plan: waitS } });
    await assert.rejects(endpoint.advisor(null, false).plan(digest), { message });
  }
  assert.deepEqual(elsewhere.requests, []);
});

test('addresses and model names are read as people type them', () => {
  const addresses = {
    ' LocalHost:8788 ': 'http://localhost:8788/',
    'http://127.0.0.1:8788/commander': 'http://127.0.0.1:8788/',
    'HTTPS://Game.Example.test/Play/': 'https://game.example.test/Play/',
    'game.example.test': 'https://game.example.test/',
    1: true,
    0: false,
    'javascript:alert(1)': undefined,
    'https://me:secret@example.test': undefined,
    'http://999.1.1.1.1': undefined,
    llama: undefined,
  };
  for (const [typed, read] of Object.entries(addresses)) assert.equal(commanderAddress.read(typed), read, typed);

  assert.deepEqual(modelsByTeam.read('Opus : MAX'), [null, { name: 'opus', effort: 'max' }]);
  assert.deepEqual(modelsByTeam.read('qwen3-30b, CPU'), [{ name: 'qwen' }, null]);
  for (const bad of ['gpt-4', 'opus:huge', 'llama:low', 'a,b,c']) assert.equal(modelsByTeam.read(bad), undefined, bad);
});
