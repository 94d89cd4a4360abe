import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { lookup } from 'mrmime';
import { launchChrome } from '../../tools/browser/launch.ts';
import { openGame, waitUntilReady } from '../../tools/browser/open-game.ts';
import { buildRelease } from '../../tools/site/release.ts';
import { writeSite } from '../../tools/site/write.ts';
import { scratchFolder } from './support.ts';

const SUB_PATH = '/games/pixel-ops/';

let browser;
before(async () => (browser = await launchChrome()));
after(() => browser.close());

/** A host that knows nothing of the game, and lets browsers cache for ten minutes. Change `host.files` to deploy. */
async function staticHost(t, files) {
  const server = createServer((request, response) => {
    const path = request.url.split('?')[0].replace(SUB_PATH, '') || 'index.html';
    if (!host.files.has(path)) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': lookup(path) ?? 'text/plain', 'cache-control': 'max-age=600' });
    response.end(host.files.get(path));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  const host = { files, stop, url: `http://127.0.0.1:${server.address().port}${SUB_PATH}` };
  t.after(stop);
  return host;
}

/** A game of two modules, each of which tells its release, with the real page side of the service worker. */
function tinyRelease(t, name) {
  const root = scratchFolder(t);
  mkdirSync(join(root, 'src'));
  const files = {
    'index.html': '<title>Tiny</title><script type="module" src="src/main.ts"></script>',
    'src/main.ts': `import { registerServiceWorker } from './register.ts';
      window.installing = registerServiceWorker();
      window.names = async () => ['${name}', (await import('./late.ts')).name];`,
    'src/late.ts': `export const name: string = '${name}';`,
    'src/register.ts': readFileSync(new URL('../../src/app/service-worker.ts', import.meta.url)),
  };
  for (const [path, text] of Object.entries(files)) writeFileSync(join(root, path), text);
  return buildRelease(root).files;
}

/** Runs in the page: looks for a release, and tells how its install ended. */
async function lookForUpdate() {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (installing.state === 'installing') await new Promise((resolve) => (installing.onstatechange = resolve));
  return installing.state;
}

test('the site plays from a sub-path of a plain host, and again with that host stopped', async (t) => {
  const { files } = buildRelease();
  assert.deepEqual(
    [...files.keys()].filter((path) => /\.ts$|(^|\/)\.|^(tools|test|docs)\//.test(path)),
    [],
  );

  const host = await staticHost(t, files);
  const game = await openGame(
    { loadout: 'balanced', manual: 0 },
    { url: host.url, browser, viewport: { width: 640, height: 400 } },
  );
  t.after(game.close);
  const session = await game.page.createCDPSession();
  assert.deepEqual((await session.send('Page.getAppManifest')).errors, []);
  assert.equal(await game.page.$eval('link[rel=manifest]', (link) => link.href), `${host.url}manifest.webmanifest`);
  await game.page.waitForFunction(
    async () => (await navigator.serviceWorker.getRegistration())?.active?.state === 'activated',
    { polling: 100, timeout: 120_000 },
  );

  host.stop();
  await session.send('Network.clearBrowserCache');
  await game.page.reload();
  await waitUntilReady(game);
  assert.equal(await game.page.evaluate('app.step(20), app.render(), app.match.tick'), 20);
  assert.equal(await game.page.evaluate(`fetch('models.json').then((answer) => answer.json())`), null);
  assert.deepEqual(game.errors, []);
});

test('a half-deployed release is never installed, and a whole one waits until it is asked for', async (t) => {
  const [first, second] = [tinyRelease(t, 'first'), tinyRelease(t, 'second')];
  const host = await staticHost(t, first);
  const page = await browser.newPage();
  await page.goto(host.url);
  await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
  await page.reload();

  for (const stale of ['src/late.js', 'index.html']) {
    host.files = new Map(second).set(stale, first.get(stale));
    assert.equal(await page.evaluate(lookForUpdate), 'redundant');
    assert.equal((await page.evaluate('caches.keys()')).length, 1);
  }

  host.files = second;
  assert.equal(await page.evaluate(lookForUpdate), 'installed');
  assert.deepEqual(await page.evaluate('names()'), ['first', 'first']);
  assert.equal(await page.evaluate('installing.then((it) => it.hasUpdate)'), true);

  await Promise.all([page.waitForNavigation(), page.evaluate('installing.then((it) => it.update())')]);
  assert.deepEqual(await page.evaluate('names()'), ['second', 'second']);
  assert.equal((await page.evaluate('caches.keys()')).length, 1);
});

test('a new site replaces the last one’s files and no others', (t) => {
  const folder = scratchFolder(t);
  writeFileSync(join(folder, 'CNAME'), 'mine');
  writeSite(
    folder,
    new Map([
      ['index.html', 'one'],
      ['src/old.js', 'one'],
    ]),
  );
  writeSite(folder, new Map([['index.html', 'two']]));

  assert.deepEqual(
    ['CNAME', 'index.html'].map((path) => readFileSync(join(folder, path), 'utf8')),
    ['mine', 'two'],
  );
  assert.equal(existsSync(join(folder, 'src/old.js')), false);
});
