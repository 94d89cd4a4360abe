import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { ReplayPlayer } from '../../src/core/match/replay-player.ts';
import { readReplay } from '../../src/core/match/replay.ts';
import { launchChrome } from '../../tools/browser/launch.ts';
import { openGame } from '../../tools/browser/open-game.ts';
import { createRouteHandler } from '../../tools/remote/node-host.ts';
import { STUB_ROUTES, stubPlan } from '../../tools/remote/stub.ts';
import { startServer } from '../../tools/server/server.ts';
import { claudeMessage, clefAnswer, PLAN_TEXT, standIn, TOKEN } from '../remote/support.ts';
import { Workerd } from '../remote/workerd.ts';

/** Software GL's first frame is most of a page's cost. */
const SMALL = { width: 640, height: 400 };
const worker = new Workerd();
let browser;

before(async () => {
  browser = await launchChrome();
  await worker.start({ ACCESS_TOKEN: TOKEN, CF_AIG_TOKEN: 'gateway-secret', CLOUDFLARE_API_ACCOUNT: 'account-1' });
});
after(() => Promise.all([browser.close(), worker.stop()]));

/** The page's clock is made to run with the match, so that no test waits out a gap or a back-off. */
async function open(t, parameters, url) {
  const opened = await openGame({ manual: 0, map: 'hollow', ...parameters }, { browser, url, viewport: SMALL });
  t.after(opened.close);
  const { page } = opened;
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    let aheadMs = 0;
    performance.now = () => now() + aheadMs;
    app.session.backend.draw = () => {};
    window.play = (seconds) => {
      aheadMs += seconds * 1000;
      app.step(seconds * 10);
    };
    window.plans = () => app.session.play.match.outsidePlans(1).count;
    window.shown = (selector) => {
      app.step(1);
      app.render();
      return document.querySelector(selector).textContent;
    };
  });
  const until = (condition) => page.waitForFunction(condition, { polling: 20 });
  return {
    ...opened,
    until,
    read: (script) => page.evaluate(script),
    press: (name) => page.click(`[data-do="${name}"]`),
  };
}

async function playPlans(game, count) {
  for (let plans = 1; plans <= count; plans++) await game.until(`plans() >= ${plans} || play(2)`);
}

/** The page's match, played again in Node with no server. */
async function assertReplays({ read }) {
  const { bytes, hash } = await read(() => ({ bytes: [...app.match.save()], hash: app.match.hash() }));
  const player = new ReplayPlayer(readReplay(Uint8Array.from(bytes)));
  player.step(Infinity);
  assert.deepEqual([player.notice, player.match.hash()], [null, hash]);
  return player.replay.inputs.map(({ command }) => command.kind);
}

test('a match against the stub says who commands, counts the plans in its debrief, and replays exactly', async (t) => {
  const stub = await startServer({ routes: createRouteHandler({ routes: STUB_ROUTES }) });
  t.after(stub.close);
  const game = await open(t, { commander: stub.url, loadout: 'balanced', tickets: 5 });
  await playPlans(game, 3);
  assert.equal(await game.read(`shown('.commander.team-1 .who')`), 'Stub (no model)');

  await game.until('app.match.result || play(10)');
  const plans = await game.read('plans()');
  assert.match(await game.read(`document.querySelector('.debrief').textContent`), new RegExp(`Model’s plans–${plans}`));
  await stub.close();
  assert.equal((await assertReplays(game)).filter((kind) => kind === 'plan').length, plans);
  assert.deepEqual(game.errors, []);
});

test('the force builder offers the Worker’s free models, and a match against one replays exactly', async (t) => {
  worker.ai = (id, input) =>
    input.questions
      ? clefAnswer(id, input, { working: 0.9, attack: ['carry-on', 0.9] })
      : { response: stubPlan(JSON.parse(input.messages[1].content)) };
  const game = await open(t, { lobby: 1 }, worker.url);
  await game.page.waitForSelector('[data-row="model"] option');
  const offered = await game.page.$$eval('[data-row="model"] option', (options) => options.map(({ value }) => value));
  assert.deepEqual(offered, ['cpu', 'llama', 'gpt-oss-120b', 'qwen', 'mistral-small']);

  await game.press('token');
  await game.page.type('.consent input', 'wrong\n');
  await game.until(`document.querySelector('.notice').textContent.includes('does not accept')`);
  assert.equal(await game.page.$('.consent'), null);

  await game.page.select('[data-row="model"] select', 'qwen');
  await game.press('start');
  await playPlans(game, 1);
  await game.until(`app.session.play.match.inputs.some(({ command }) => command.kind === 'style') || play(2)`);
  assert.equal(await game.read(`shown('.commander.team-1 .who')`), 'Qwen 3.8');
  assert.equal(worker.aiCalls[0].model, '@cf/qwen/qwen3.8-27b');
  assert.deepEqual(new Set(await assertReplays(game)), new Set(['plan', 'watch', 'style']));
  assert.deepEqual(game.errors, []);
});

test('a Claude CO is asked for, is told the player’s orders, and does not overrule them', async (t) => {
  worker.outside = () => Response.json(claudeMessage(PLAN_TEXT));
  const game = await open(t, { hybrid: 'haiku', loadout: 'balanced' }, worker.url);
  const order = { who: 'SQ-01', verb: 'screen', place: 'Mill', quiet: false };
  await game.page.evaluate((given) => app.match.order(0, { kind: 'co', ...given }), order);
  await game.page.waitForSelector('.consent input');
  await game.page.type('.consent input', `${TOKEN}\n`);
  await game.until('app.session.play.match.outsidePlans(0).count > 0 || play(2)');
  assert.match(JSON.stringify(worker.fetches.splice(0)), /SQ-01 screen Mill/);
  assert.deepEqual(await game.read('play(2) ?? app.match.co(0).orders'), [order]);
  await assertReplays(game);
  await game.read('localStorage.clear()');
});

test('a link asks before a paid model or another site, and the token goes to no other server', async (t) => {
  worker.outside = () => Response.json(claudeMessage(PLAN_TEXT));
  const paid = await open(t, { model: 'opus:max', loadout: 'balanced' }, worker.url);
  await paid.page.waitForSelector('.consent input');
  assert.deepEqual(worker.fetches, []);
  await paid.page.type('.consent input', ` ${TOKEN} \n`);
  await playPlans(paid, 1);
  assert.match(await paid.read(`shown('.commander.team-1 .who')`), /^Claude Opus · \$0\.0\d$/);
  await paid.close();

  // With the token stored, the same link still asks.
  const again = await open(t, { model: 'opus:max', loadout: 'balanced' }, worker.url);
  await again.page.waitForSelector('.consent');
  await again.press('decline');
  await again.read('play(30)');
  assert.deepEqual(
    [await again.read(`shown('.commander.team-1 .who')`), await again.read('plans()')],
    ['CPU · normal', 0],
  );
  await again.close();

  const other = await standIn(t, (digest, response) => {
    response
      .setHeader('access-control-allow-origin', '*')
      .setHeader('access-control-allow-headers', '*, authorization');
    return digest ? { plan: stubPlan(digest) } : {};
  });
  // Chrome takes any name under localhost to be this machine, and the game takes it to be another site.
  const commander = other.url.replace('127.0.0.1', 'other.localhost');
  const foreign = await open(t, { commander, loadout: 'balanced' }, worker.url);
  await foreign.page.waitForSelector('.consent');
  assert.deepEqual(other.requests, []);
  await foreign.press('agree');
  await playPlans(foreign, 1);
  assert.ok(other.requests.every(({ headers }) => !headers.authorization));
});

test('a failing server shows as no answer, and why; a paused or warping match makes no call', async (t) => {
  const server = await standIn(t, (_, response, { method }) => {
    response.setHeader('access-control-allow-origin', '*').setHeader('access-control-allow-headers', '*');
    response.statusCode = method === 'OPTIONS' ? 200 : 500;
    return { error: `<img src=x> ${'long '.repeat(2000)}` };
  });
  const calls = () => server.requests.filter(({ method }) => method === 'POST');
  const game = await open(t, { commander: server.url, warp: 45 });
  await game.until(`shown('.commander.team-1 .who') === 'Model · no answer' || play(1)`);
  assert.ok(JSON.parse(calls()[0].body).match.minute >= 0.7);
  assert.match(await game.read(`shown('.feed')`), /Model gives no answer: <img src=x> long/);
  assert.equal(await game.page.$('.feed img[src="x"]'), null);

  const started = await game.read(async () => {
    let count = 0;
    window.fetch = async () => void count++;
    app.session.pace.paused = true;
    await play(60);
    const whilePaused = count;
    app.session.pace.paused = false;
    await play(1);
    return [whilePaused, count];
  });
  assert.deepEqual(started, [0, 1]);
});
