import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, test } from 'node:test';
import { launchChrome } from '../../tools/browser/launch.ts';
import { startServer } from '../../tools/server/server.ts';
import { Newcomer } from './newcomer.ts';

const folder = mkdtempSync(join(tmpdir(), 'pixel-ops-'));
let server, browser, player;

const open = async (parameters) => (player = await Newcomer.open(parameters, { url: server.url, browser }));
const moment = () => player.read(() => [app.match.tick, app.match.hash()]);

before(async () => {
  [server, browser] = await Promise.all([startServer(), launchChrome()]);
  await open();
});
afterEach(() => assert.deepEqual(player.errors, []));
after(async () => {
  await browser.close();
  await server.close();
  rmSync(folder, { recursive: true });
});

/** Returns what the list of replays then says. */
async function importFile(name, contents, size) {
  const path = join(folder, name);
  if (contents) writeFileSync(path, contents);
  if (size) truncateSync(path, size);
  await (await player.page.$('.library input')).uploadFile(path);
  await player.until(`document.querySelector('.library .help').textContent.includes(${JSON.stringify(name)})`);
  return (await player.texts('.library .help'))[0];
}

test('the tutorial can be finished by mouse', async () => {
  await player.do('tutorial');
  await player.finishTutorial();
  await player.do('lobby');
});

test('the force builder keeps to the points, says why not, and works by keyboard', async () => {
  const chosen = ':is([data-row=cpuloadout], [data-row=start]) [aria-pressed=true]';
  assert.deepEqual(await player.texts(`.purse, ${chosen}`), ['Balanced', 'Quick start', '10 points left']);
  assert.deepEqual(await player.read(() => document.querySelector('[data-row=difficulty] select').value), 'easy');
  await player.do('add-tank');
  assert.deepEqual(await player.texts('.force .warning'), ['That needs 370 more points. Take something out first.']);

  await player.page.focus('[data-do=remove-rifle]');
  for (const key of ['Enter', 'Space', 'Tab', 'Tab', 'Tab', 'Enter', 'Escape', 'Escape']) await player.key(key);
  assert.deepEqual(await player.texts('.purse'), ['80 points left']);
  await player.choose('[data-row=hour] [value="23"]');
  assert.equal(await player.read(() => app.session.play.scene.options.hour), 23);
});

test('a key is rebound, and the action that had it is named', async () => {
  await player.do('settings');
  await player.choose('[data-option=captureRings] [value=false]');
  await player.choose('[value=keys]');
  await player.do('bind-advance');
  await player.key('KeyT');
  assert.deepEqual(await player.texts('.settings .help'), ['Advance is now T. It was taken from Rally.']);
  await player.do('bind-rally');
  await player.key('Escape');
  assert.deepEqual(await player.texts('.settings .help'), ['Nothing was changed.']);
  await player.do('close');
});

test('a first match is easy, starts at the front, and pauses for the manual', async () => {
  await player.do('start');
  const { difficulty, start, loadouts } = await player.read(() => app.match.settings);
  assert.deepEqual(
    [difficulty[1], start, loadouts[1].squads.length, loadouts[0].squads.length],
    ['easy', 'front', 10, 9],
  );
  assert.match((await player.texts('.manual .page'))[0], /OPFOR starts with 500 tickets.*after 25:00.*Advance T/);
  assert.equal(await player.read(() => app.session.pace.rate), 0);

  const pages = await player.read(() => [...document.querySelectorAll('.manual nav button')].map((b) => b.value));
  assert.ok(pages.includes('base-defence'));
  for (const page of pages) {
    await player.choose(`[value=${page}]`);
    assert.doesNotMatch((await player.texts('.manual .page'))[0], /undefined|NaN|Infinity|\d\.\d{3}|[{|]/, page);
  }
  await player.key('KeyH');
  await player.until('app.session.pace.rate === 1');
});

test('a hint shows once', async () => {
  await player.waitFor(`document.querySelector('.coach .card')`, 30);
  assert.match((await player.texts('.coach'))[0], /^YOUR ENGINEERS CAN BUILD/);
  await player.do('dismiss');
  await player.wait(15);
  assert.doesNotMatch((await player.texts('.coach')).join(), /ENGINEERS/);
});

test('a page closed mid-battle resumes to the same hash, with every setting remembered', async () => {
  await player.button('selectAll');
  await player.key('KeyT');
  await player.press('.minimap canvas');
  await player.waitFor(`view().events.some(({ kind }) => kind === 'casualty')`, 400);
  await player.card('SQ-01');
  await player.key('KeyO');
  const closedAt = await moment();
  await player.close();

  await open();
  assert.deepEqual(await player.texts('.purse, [data-row=hour] [aria-pressed=true]'), ['Night', '80 points left']);
  await player.do('resume');
  await player.until(`!document.querySelector('.lobby')`);
  assert.deepEqual(await moment(), closedAt);
  const state = await player.read(() => {
    const { pace, keymap, play } = app.session;
    return [pace.paused, keymap.label('advance'), play.scene.options.captureRings, document.querySelector('dialog')];
  });
  assert.deepEqual(state, [true, 'T', false, null]);
});

test('a match is exported, imported and watched: exactly, at any moment, under either side’s fog', async () => {
  await player.wait(3);
  const last = await moment();
  const protocol = await browser.target().createCDPSession();
  await protocol.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: folder });
  await player.button('menu');
  await player.do('export');
  await player.leave();
  while (!readdirSync(folder).some((name) => name.endsWith('.pixelops'))) await player.draw();

  await player.do('replays');
  assert.match(await importFile(readdirSync(folder)[0]), /^“valley2km-[\d-]+\.pixelops” was imported\.$/);
  assert.equal((await player.texts('.matches li')).length, 2);
  await player.do('watch');
  await player.do('on');
  const early = await moment();
  assert.equal(early[0], 100);

  await player.page.focus('.timeline input');
  await player.key('End');
  assert.deepEqual(await moment(), last);
  await player.key('Home');
  await player.wait(10);
  assert.deepEqual(await moment(), early);

  const seen = () => player.read(() => [view().team, view().contacts.some(({ seen }) => seen), app.match.tick]);
  assert.deepEqual(await seen(), [0, true, 100]);
  await player.choose('.replay-bar [value="1"]');
  assert.deepEqual(await seen(), [1, false, 100]);
  assert.deepEqual(await player.texts('.toast'), []);
  await player.do('leave');
});

test('a foreign, damaged or oversized file is named, as text, and nothing stored is lost', async () => {
  await player.do('replays');
  const marked = '<img src=x onerror=alert(1)>.pixelops';
  assert.equal(
    await importFile(marked, 'hello'),
    `“${marked}” was not imported. The file is not a Pixel Ops save or replay.`,
  );
  assert.match(
    await importFile(
      readdirSync(folder).find((name) => name.startsWith('valley')),
      null,
      5000,
    ),
    /is damaged/,
  );
  assert.match(await importFile('huge.pixelops', 'PIXELOPS', 65_000_000), /is too large/);
  assert.equal((await player.texts('.matches li')).length, 2);

  for (let press = 0; press < 2; press++) await player.do('delete');
  await player.until(`document.querySelectorAll('.matches li').length === 1`);
  await player.do('close');
});

test('when storage is full the player is told, is offered an export, and keeps the last good save', async () => {
  await player.do('resume');
  await player.until(`!document.querySelector('.lobby')`);
  const saved = await moment();
  await player.read(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (value instanceof Uint8Array) throw new DOMException('', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  await player.wait(5);
  await player.button('menu');
  await player.do('leave');
  await player.page.waitForSelector('[data-do=abandon]');
  assert.match((await player.texts('.menu')).at(-1), /Storage is full\. Export the match.*Export as a file/);

  await player.do('abandon');
  await player.do('resume');
  await player.until(`!document.querySelector('.lobby')`);
  assert.deepEqual(await moment(), saved);
});

test('with storage blocked the game says so, and still starts', async () => {
  await player.page.evaluateOnNewDocument(() => {
    for (const name of ['localStorage', 'indexedDB'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
  });
  await player.page.reload();
  await player.until(`document.querySelectorAll('.notice span').length === 2`);
  await player.read(() => app.ready);
  await player.skipPixels();
  assert.match((await player.texts('.notice'))[0], /blocks storage.*Matches will not be saved/);
  await player.do('start');
  await player.wait(1);
  assert.equal((await moment())[0], 10);
});
