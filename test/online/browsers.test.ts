// The real page in Chromium and Firefox. Nothing is drawn: each page is as a hidden tab, with no frames at all.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { ReplayPlayer } from '../../src/core/match/replay-player.ts';
import { readReplay } from '../../src/core/match/replay.ts';
import { findFirefox } from '../../tools/browser/find.ts';
import { launchChrome, launchFirefox } from '../../tools/browser/launch.ts';
import { startServer } from '../../tools/server/server.ts';
import { Workerd } from '../remote/workerd.ts';
import { startProxy } from './proxy.ts';

const PATIENCE = { timeout: 120_000, polling: 50 };

/** Runs in the page. Headless Firefox has no WebGL2, so both get a context that is lost and takes no work. */
function drawNothing() {
  const { getContext } = HTMLCanvasElement.prototype;
  const lost = new Proxy({}, { get: (_, name) => (/^[A-Z]/.test(name) ? 0 : () => ({})) });
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === 'webgl2' ? lost : getContext.call(this, kind, ...rest);
  };
}

async function open(browser, address, errors) {
  const page = await browser.newPage();
  // Firefox counts a socket that fails, as one must while its server is down, among the page's errors.
  page.on('pageerror', (fault) => String(fault).includes('ws://') || errors.push(String(fault)));
  await page.evaluateOnNewDocument(drawNothing);
  await page.goto(address, PATIENCE);
  return page;
}

const until = (page, condition) => page.waitForFunction(`window.app?.session && (${condition})`, PATIENCE);
const untilSaid = (page, text) => until(page, `document.body.innerText.includes(${JSON.stringify(text)})`);

async function press(page, name) {
  await until(page, `document.querySelector('[data-do=${name}]:not([hidden])')`);
  await page.$eval(`[data-do=${name}]`, (button) => button.click());
}

/** Runs in the page. */
function advance(squad) {
  const { controls, view } = app.session.play;
  return controls.send({ kind: 'attack-move', units: [view.squads[squad].id], to: { x: squad, z: 0 } });
}

const HOSTS = {
  async 'the Worker in workerd'() {
    const workerd = new Workerd();
    const start = async () => new URL((await workerd.start({}, { keepsObjects: true })).url).port;
    return { port: await start(), restart: start, stop: () => workerd.stop() };
  },
  async 'npm start'() {
    const roomFolder = mkdtempSync(join(tmpdir(), 'pixel-ops-'));
    let server = await startServer({ roomFolder });
    return {
      port: server.port,
      async restart() {
        await server.close();
        return (server = await startServer({ roomFolder })).port;
      },
      stop: () => server.close().then(() => rmSync(roomFolder, { recursive: true })),
    };
  },
};

async function playThrough(t, startHost, [chromium, firefox]) {
  const host = await startHost();
  const proxy = await startProxy(host.port);
  const errors = [];
  t.after(() => (proxy.close(), host.stop()));

  const ada = await open(chromium, `${proxy.url}?lobby=1&freeze=1&sw=0`, errors);
  await press(ada, 'online');
  await press(ada, 'open-room');
  await until(ada, `document.querySelector('.room')`);
  const link = await ada.$eval('.room .doors input', ({ value }) => value);
  const bo = await open(firefox, `${link}&freeze=1&sw=0`, errors);
  const pages = [ada, bo];
  const onBoth = (work) => Promise.all(pages.map(work));

  await until(bo, `document.querySelector('.room')`);
  await bo.$eval('.chat input', (box) => (box.value = '<img src=x>'));
  await press(bo, 'say');
  await untilSaid(ada, '<img src=x>');

  Object.assign(proxy, { delayMs: 250, jitterMs: 80 });
  await onBoth((page) => press(page, 'ready'));
  await onBoth((page) => until(page, 'app.session.play.team !== null'));

  let orders = 0;
  const isHeard = () => `app.session.play.match.inputs.filter((input) => input.command.units).length === ${orders}`;
  async function orderDuring(mishap) {
    assert.deepEqual(await onBoth((page) => page.evaluate(advance, orders / 2)), [true, true]);
    orders += 2;
    await mishap();
    await onBoth((page) => until(page, isHeard()));
  }
  await orderDuring(() => proxy.cut());
  await orderDuring(async () => (proxy.targetPort = await host.restart()));
  await ada.reload(PATIENCE);
  await until(ada, isHeard());
  await orderDuring(() => {});

  await onBoth((page) => until(page, `!app.session.play.commanders.join().includes('CO for')`));
  await ada.evaluate('app.session.pace.togglePause()');
  await untilSaid(bo, 'asks for a pause');
  await press(bo, 'answer-pause');
  await onBoth((page) => untilSaid(page, 'Paused by agreement'));
  const tick = Math.max(...(await onBoth((page) => page.evaluate('app.match.tick'))));
  await onBoth((page) => until(page, `app.match.tick === ${tick}`));

  const [first, second] = await onBoth((page) => page.evaluate('[app.session.play.team, app.match.hash()]'));
  assert.deepEqual([first[0], second[0], second[1], errors], [0, 1, first[1], []]);

  const player = new ReplayPlayer(readReplay(Uint8Array.from(await bo.evaluate('[...app.match.save()]'))));
  player.step(Infinity);
  assert.deepEqual([player.divergedAt, player.match.hash()], [null, first[1]]);
  t.diagnostic(`${tick} ticks`);
  await onBoth((page) => page.close());
}

const firefoxPath = findFirefox();
const skip = !firefoxPath && 'no Firefox: install it or set FIREFOX_PATH';

describe(
  'Chromium and Firefox keep one hash through delay, a drop, a restart and a reload',
  { skip, concurrency: true },
  () => {
    const launched = Promise.all([launchChrome(), launchFirefox(firefoxPath)]);
    after(async () => Promise.all((await launched).map((browser) => browser.close())));
    for (const [name, startHost] of Object.entries(HOSTS)) {
      test(`on ${name}`, async (t) => playThrough(t, startHost, await launched));
    }
  },
);
