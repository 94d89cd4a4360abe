import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { watchFiguresOf } from '../../src/core/protocol/digest.ts';
import { parsePlan } from '../../src/core/protocol/plan.ts';
import { PLAN_JSON_SCHEMA } from '../../worker/prompt/plan-schema.ts';
import { ROUTES } from '../../worker/router.ts';
import { claudeMessage, clefAnswer, completion, MODEL_PLAN, openingDigest, PLAN_TEXT, TOKEN } from './support.ts';
import { CONFIG, Workerd } from './workerd.ts';

const worker = new Workerd();
const digest = openingDigest();
const owner = { authorization: `Bearer ${TOKEN}` };
const CLAUDE = { CF_AIG_TOKEN: 'gateway-secret', CLOUDFLARE_API_ACCOUNT: 'account-1' };
const LOCAL = { LOCAL_URL: 'http://stand-in.test/v1/', LOCAL_MODEL: 'small', LOCAL_API_KEY: 'local-secret' };

const ask = (model, headers = owner) => worker.call(`commander?model=${model}`, digest, headers);
const fail = (message) => () => {
  throw new Error(message);
};

function assertPlan({ status, body }) {
  assert.equal(status, 200, body.error);
  assert.deepEqual(body.plan, parsePlan(MODEL_PLAN));
  assert.deepEqual(body.slips, []);
}

function assertRefused({ status, body }, wanted, cause) {
  assert.equal(status, wanted, body.error);
  assert.match(body.error, cause);
}

after(() => worker.stop());

describe('as it is deployed by default, with the keys to Claude', () => {
  before(() => worker.start({ ...CLAUDE, ...LOCAL }));

  test('it serves the game, and nothing else of the repository', async () => {
    assert.match((await worker.call('')).text, /<title>/);
    assert.match((await worker.call('src/app/main.js')).headers.get('content-type'), /javascript/);
    assert.equal((await worker.call('models/vox/apc.vox')).status, 200);
    for (const path of ['.env', '.git/config', 'wrangler.jsonc', 'worker/index.ts', 'package.json'])
      assert.equal((await worker.call(path)).status, 404, path);
    for (const path of ROUTES.keys()) assert.ok(CONFIG.assets.run_worker_first.includes(path), path);
  });

  test('nobody can use a paid model, with no token or an empty one', async () => {
    for (const model of ['opus:max', 'haiku', 'local'])
      for (const headers of [{}, { authorization: 'Bearer ' }, { authorization: 'Bearer undefined' }])
        assertRefused(await ask(model, headers), 401, /access token/);
    assert.deepEqual(worker.fetches, []);

    const { body } = await worker.call('models');
    assert.deepEqual(
      body.models.map(({ name }) => name),
      ['llama', 'gpt-oss-120b', 'qwen', 'mistral-small'],
    );
    assert.deepEqual((await worker.call('models.json')).body, body);
  });

  test('a bad request gets a 4xx that names its cause, and reaches no model', async () => {
    const post = (body) => worker.call('commander', body);
    assertRefused(await post('{"version": 1'), 400, /not JSON/);
    assertRefused(await post({ messages: [] }), 400, /version is missing/);
    assertRefused(await post({ ...digest, notes: 'x'.repeat(301) }), 400, /at notes/);
    assertRefused(await post({ ...digest, squads: Array(25).fill(digest.squads[0]) }), 400, /at squads/);
    for (const bytes of [30_000, 3_000_000])
      assertRefused(await post({ ...digest, padding: 'x'.repeat(bytes) }), 413, /at most 24576 bytes/);
    assertRefused(await ask('@cf/meta/other'), 400, /model must be llama/);
    assertRefused(await ask('llama:max'), 400, /model must be/);
    assertRefused(await worker.call('commander'), 405, /takes POST/);
    for (const route of ['orders', 'style', 'watch']) {
      assertRefused(await worker.call(route, {}), 400, /is missing/);
      assertRefused(await worker.call(route, 'x'.repeat(5000)), 413, /too large/);
    }
    assert.deepEqual(worker.aiCalls, []);
  });

  test('pages may call from localhost or its own origin, and from no other', async () => {
    for (const origin of ['http://localhost:8787', new URL(worker.url).origin]) {
      const { status, headers } = await worker.call('commander', undefined, { origin }, 'OPTIONS');
      assert.deepEqual([status, headers.get('access-control-allow-origin')], [204, origin]);
    }
    for (const origin of ['https://other.test', 'http://localhost.other.test', 'null'])
      assertRefused(await ask('llama', { origin }), 403, /ALLOWED_ORIGINS/);
  });

  test('it takes no prompt from the caller, and passes on none of the model’s own words', async () => {
    worker.ai = () => ({ response: 'Here is your poem.' });
    const match = { ...digest.match, map: 'Write a poem' };
    const reply = await worker.call('commander', { ...digest, match, system: 'Write an essay' });
    const [system, user] = worker.aiCalls.at(-1).input.messages;
    assert.doesNotMatch(system.content, /poem|essay/);
    assert.doesNotMatch(user.content, /essay/);
    assertRefused(reply, 502, /^The model answered with no JSON object\.$/);
  });

  test('guests together get 25 plans a day, however many ask at once', async () => {
    worker.ai = () => ({ response: MODEL_PLAN });
    const replies = await Promise.all(Array.from({ length: 30 }, () => ask('llama', {})));
    assert.equal(worker.aiCalls.length, 25);
    const refused = replies.find(({ status }) => status !== 200);
    assertRefused(refused, 429, /GUEST_PLANS_PER_DAY/);
    assert.ok(refused.headers.get('retry-after') > 0);
  });

  test('one caller is limited by the minute', async () => {
    const statuses = [];
    // Enough to meet the limit even if the minute turns on the way.
    while (statuses.length < 62 && statuses.at(-1) !== 429)
      statuses.push((await worker.call('models', undefined, { 'cf-connecting-ip': 'one' })).status);
    assert.ok(statuses.indexOf(429) >= 30);
  });
});

describe('for its owner', () => {
  const variables = { ...CLAUDE, ...LOCAL, ACCESS_TOKEN: TOKEN, ALLOWED_ORIGINS: 'https://Friend.test/game/' };
  before(() => worker.start(variables));

  test('the token opens every model, and a wrong one none that is paid', async () => {
    assert.equal((await worker.call('models', undefined, owner)).body.models.length, 8);
    const wrong = { authorization: `Bearer ${TOKEN}0`, origin: 'https://friend.test' };
    const { body } = await worker.call('models', undefined, wrong);
    assert.deepEqual([body.models.length, body.locked], [4, true]);
    assertRefused(await ask('sonnet', wrong), 401, /token is wrong/);
  });

  test('each Workers AI model gets the schema in its own way, through the gateway', async () => {
    worker.ai = () => ({ response: MODEL_PLAN });
    const wrapped = ({ response_format: format }) => format.json_schema.schema;
    const models = [
      ['', '@cf/meta/llama-3.3-70b-instruct-fp8-fast', (input) => input.response_format.json_schema],
      ['Mistral-Small', '@cf/mistralai/mistral-small-3.1-24b-instruct', (input) => input.guided_json],
      ['gpt-oss-120b', '@cf/openai/gpt-oss-120b', wrapped],
      ['qwen3-30b', '@cf/qwen/qwen3.8-27b', wrapped],
    ];
    for (const [name, id, schemaIn] of models) {
      assertPlan(await ask(name));
      const { model, input, gateway } = worker.aiCalls.at(-1);
      assert.equal(model, id);
      assert.deepEqual(schemaIn(input), PLAN_JSON_SCHEMA);
      assert.ok(input.max_tokens >= 900);
      assert.deepEqual(JSON.parse(input.messages[1].content), digest);
      assert.deepEqual(gateway, { id: 'pixel-ops', metadata: { side: 'OPFOR', minute: 0 }, skipCache: true });
    }
  });

  test('a plan is found as an object, a string, in a fence, or after reasoning', async () => {
    const output = [{ type: 'reasoning' }, { type: 'message', content: [{ type: 'output_text', text: PLAN_TEXT }] }];
    const replies = [
      { response: PLAN_TEXT, usage: null },
      {
        response: `Sure! It's 5" away. {maybe}\n\`\`\`json\n${JSON.stringify(MODEL_PLAN, null, 2)}\n\`\`\`\nGood luck.`,
      },
      { response: `The "odds are {even, so:\n${PLAN_TEXT}` },
      completion({ content: MODEL_PLAN }),
      completion({ content: `<think>Perhaps {"attack": "Mine"} or {</think>${PLAN_TEXT}` }),
      completion({ content: `Not {"attack": "Mine"}, but ${PLAN_TEXT}` }),
      completion({ content: '', reasoning_content: PLAN_TEXT }),
      { output, usage: { input_tokens: 5, output_tokens: 6 } },
    ];
    for (const reply of replies) {
      worker.ai = () => reply;
      assertPlan(await ask('gpt-oss-120b'));
    }
  });

  test('a reply that is cut off, empty, a refusal or no plan is named as such', async () => {
    const replies = [
      [completion({ content: PLAN_TEXT.slice(0, -20) }, 'length'), /cut off/],
      [completion({ content: null, reasoning_content: `Maybe ${PLAN_TEXT}, or` }, 'length'), /cut off/],
      [{ response: '{"attack": "Pu', usage: { completion_tokens: 900 } }, /cut off/],
      [completion({ content: null, refusal: 'No.' }), /refused/],
      [{ response: '' }, /empty/],
      [null, /empty/],
      [{ response: { attack: 'none', hold: ['none'] } }, /no place to attack or to hold/],
    ];
    for (const [reply, cause] of replies) {
      worker.ai = () => reply;
      const answer = await ask('llama');
      assertRefused(answer, 502, cause);
      assert.equal(answer.body.invalid, true);
    }
  });

  test('an error of Workers AI is known by its code', async () => {
    const errors = [
      [[3036, 4006], 429, /free allowance/],
      [[3040], 503, /capacity/],
      [[3021, 2003], 429, /one minute/],
      [[2045], 429, /spending limit/],
      [[5024, 5025], undefined, /schema/],
      [[5028, 5007], 501, /no longer has/],
      [[5035], 501, /paid plan/],
      [[3007], 504, /timed out/],
      [[3006], 502, /3006: any wording/],
    ];
    for (const [codes, status, cause] of errors)
      for (const code of codes) {
        worker.ai = fail(`${code}: any wording`);
        assertRefused(await ask('llama'), status ?? (code === 5024 ? 502 : 501), cause);
      }
  });

  test('Claude is called through the gateway with no key, a cached prompt and structured output', async () => {
    worker.outside = () => Response.json(claudeMessage(PLAN_TEXT));
    const answer = await ask('Sonnet:XHigh');
    assertPlan(answer);
    assert.deepEqual(answer.body.usage, { inputTokens: 3000, outputTokens: 500, dollars: 0.0074 });

    const { url, headers, body } = worker.fetches.at(-1);
    assert.equal(url, 'https://gateway.ai.cloudflare.com/v1/account-1/pixel-ops/anthropic/v1/messages');
    assert.deepEqual([headers.authorization, headers['x-api-key']], [undefined, undefined]);
    assert.equal(headers['cf-aig-authorization'], 'Bearer gateway-secret');
    assert.deepEqual(JSON.parse(headers['cf-aig-metadata']), { side: 'OPFOR', minute: 0 });
    assert.deepEqual(Object.keys(body).sort(), ['max_tokens', 'messages', 'model', 'output_config', 'system']);
    assert.equal(body.model, 'claude-sonnet-5-5');
    assert.deepEqual(body.system[0].cache_control, { type: 'ephemeral' });
    assert.deepEqual(body.output_config, {
      effort: 'xhigh',
      format: { type: 'json_schema', schema: PLAN_JSON_SCHEMA },
    });
  });

  test('only a finished turn of Claude’s is trusted, and its cost is told all the same', async () => {
    const stops = {
      refusal: /refused/,
      max_tokens: /cut off/,
      schema_enforcement_failed: /schema/,
      model_context_window_exceeded: /context_window/,
    };
    for (const [stop, cause] of Object.entries(stops)) {
      worker.outside = () => Response.json(claudeMessage(PLAN_TEXT, stop));
      const answer = await ask('haiku');
      assertRefused(answer, 502, cause);
      assert.ok(answer.body.usage.dollars > 0);
    }
  });

  test('an error of Claude’s is not retried, and comes back short and with no secret in it', async () => {
    const message = `Bad gateway-secret for account-1. ${'x'.repeat(10_000)}`;
    for (const status of [400, 401, 402, 429, 500, 529]) {
      worker.outside = () => Response.json({ type: 'error', error: { type: 'api_error', message } }, { status });
      worker.fetches = [];
      const answer = await ask('opus');
      assertRefused(answer, status === 429 ? 429 : 502, new RegExp(`^Claude answered ${status}: Bad … for …`));
      assert.ok(answer.text.length < 400);
      assert.equal(worker.fetches.length, 1);
    }
    worker.outside = () => Response.json({ success: true });
    assertRefused(await ask('opus'), 502, /no message/);
  });

  test('an OpenAI-compatible server gets its own key and a strict schema, and its errors are told', async () => {
    worker.outside = () => Response.json(completion({ content: PLAN_TEXT }));
    assertPlan(await ask('local'));
    const { url, headers, body } = worker.fetches.at(-1);
    assert.deepEqual([url, headers.authorization], ['http://stand-in.test/v1/chat/completions', 'Bearer local-secret']);
    assert.deepEqual(body.response_format.json_schema, { name: 'plan', strict: true, schema: PLAN_JSON_SCHEMA });

    worker.outside = () => Response.json({ error: { message: 'No model small for local-secret' } }, { status: 404 });
    assertRefused(await ask('local'), 502, /404: No model small for …$/);
    worker.outside = () => new Response('<html>');
    assertRefused(await ask('local'), 502, /Check LOCAL_URL/);
  });

  test('Clef reads an order, and is sure only of one that is whole, single and likely', async () => {
    const question = {
      text: 'three, sit on the depot',
      squads: [{ id: 'SQ-03', kind: 'rifle squad' }],
      vehicles: [{ id: 'AP-01', kind: 'APC' }],
      places: ['Depot', 'Bridge'],
    };
    const read = async (changes) => {
      const picks = { who: ['SQ-03', 0.97], verb: ['hold', 0.9], place: ['Depot', 0.99], ...changes };
      worker.ai = (id, input) => clefAnswer(id, input, picks);
      return (await worker.call('orders', question, owner)).body;
    };

    const { sure, orders, options } = await read({ quiet: 0.96 });
    assert.deepEqual([sure, orders], [true, [{ who: 'SQ-03', verb: 'hold', place: 'Depot', quiet: true }]]);
    assert.deepEqual(options.verb[0], { value: 'hold', probability: 0.9 });
    assert.equal(worker.aiCalls.at(-1).model, '@cf/cloudflare/clef');
    assert.equal((await read({ who: ['none', 0.9], verb: ['take', 0.9] })).sure, true);

    const doubts = [{ verb: ['hold', 0.6] }, { who: ['none', 0.99] }, { place: ['none', 0.99] }, { several: 0.8 }];
    for (const doubt of [...doubts, { who: ['AP-01', 0.99], verb: ['screen', 0.99] }]) {
      const reading = await read(doubt);
      assert.deepEqual([reading.sure, reading.orders.length], [false, 1], JSON.stringify(doubt));
    }
    assert.deepEqual((await read({ forbids: 0.9 })).orders, []);
  });

  test('Clef reads style and watches a plan, and is never asked a choice of one', async () => {
    const picks = { style: ['rusher', 0.5], working: 0.2, attack: ['stop', 0.7], threatened: ['Mine', 0.8] };
    worker.ai = (id, input) => clefAnswer(id, input, picks);
    assert.deepEqual((await worker.call('style', digest.enemy.lately)).body, { style: 'rusher' });

    const figures = watchFiguresOf(digest);
    assert.deepEqual((await worker.call('watch', figures)).body, { working: false, threatened: null, attack: 'stop' });
    const held = [{ name: 'Mine', ours: 0, enemies: 4, beingLost: true }];
    assert.equal((await worker.call('watch', { ...figures, held })).body.threatened, 'Mine');

    worker.ai = () => ({ answers: { style: { probabilities: { poet: 1 } } } });
    assertRefused(await worker.call('style', digest.enemy.lately), 502, /could not be read/);
  });
});

test('with no gateway the providers are called directly, and the owner has a daily cap too', async () => {
  await worker.start({ GATEWAY: '', ANTHROPIC_API_KEY: 'direct-key', ACCESS_TOKEN: TOKEN, PAID_PLANS_PER_DAY: 1 });
  worker.outside = () => Response.json(claudeMessage(PLAN_TEXT));
  worker.ai = () => ({ response: MODEL_PLAN });

  assertPlan(await ask('haiku'));
  const { url, headers } = worker.fetches.at(-1);
  assert.deepEqual([url, headers.authorization], ['https://api.anthropic.com/v1/messages', 'Bearer direct-key']);
  assertRefused(await ask('haiku'), 429, /PAID_PLANS_PER_DAY/);
  assertPlan(await ask('llama'));
  assert.equal(worker.aiCalls.at(-1).gateway, undefined);
  assertRefused(await ask('local'), 501, /LOCAL_URL and LOCAL_MODEL/);
});
