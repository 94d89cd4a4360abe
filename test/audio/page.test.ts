import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openBlank, waitUntilReady } from '../../tools/browser/open-game.ts';

/** Runs before the game. It lists the page's contexts and what they start, and leaves out the slow pixels. */
function spy() {
  Object.assign(window, { contexts: [], started: [], bakedEarly: false });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
    }
  };
  window.OfflineAudioContext = class extends OfflineAudioContext {
    constructor(...words) {
      super(...words);
      bakedEarly ||= !app.session;
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...words) {
    if (contexts.includes(this.context)) started.push(this);
    start.apply(this, words);
  };
  for (const name of Object.keys(WebGL2RenderingContext.prototype))
    if (/^draw(Arrays|Elements)/.test(name)) WebGL2RenderingContext.prototype[name] = () => {};
  window.requestAnimationFrame = (frame) => setTimeout(() => frame(performance.now()), 250);
  // A script's calls count as gestures, which a real page has not had yet.
  Object.defineProperty(navigator.userActivation, 'hasBeenActive', { value: false });
  navigator.audioSession = { type: 'auto' };
}

test('with no clips the game sounds from the first press, mutes, and replaces a dead context', async (t) => {
  const opened = await openBlank({ viewport: { width: 820, height: 560 } });
  t.after(opened.close);
  const { page, url, errors } = opened;
  const until = (condition) => page.waitForFunction(condition, { polling: 50, timeout: 60_000 });
  const devtools = await page.createCDPSession();
  await devtools.send('Network.enable');
  await devtools.send('Network.setBlockedURLs', { urls: ['*/sounds/*'] });
  await page.evaluateOnNewDocument(spy);
  await page.goto(`${url}?map=hollow&lobby=0&manual=0&music=0`);
  await waitUntilReady(opened);

  await until('app.session.handlers.mute');
  assert.deepEqual(await page.evaluate('[contexts.length, bakedEarly]'), [0, false]);
  await page.keyboard.press('Backquote');
  await until('started.some((source) => source.loop)');
  assert.equal(await page.evaluate('navigator.audioSession.type'), 'playback');

  await page.evaluate(`app.session.play.controls.command({ ground: { x: 0, z: 0 }, body: 0 })`);
  await until(`/-0\\d: Copy that/.test(document.querySelector('.feed').textContent)`);
  await until('started.some((source) => !source.loop && source.buffer.duration > 1)');

  await page.keyboard.press('KeyM');
  await until(`contexts[0].state === 'suspended'`);
  await page.keyboard.press('KeyM');
  await until(`contexts[0].state === 'running'`);

  await page.evaluate(`void Object.defineProperty(contexts[0], 'currentTime', { value: contexts[0].currentTime })`);
  await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 1600)))');
  await page.keyboard.press('Escape');
  await until(`contexts[0].state === 'closed' && started.at(-1).context === contexts[1]`);

  await page.keyboard.press('F10');
  await page.click('[data-do=settings]');
  await page.evaluate(
    `[...document.querySelectorAll('.settings button')].find((tab) => tab.textContent === 'Sound').click()`,
  );
  const music = await page.$eval('[data-option=music]', (row) => row.querySelector('[aria-pressed=true]').textContent);
  assert.equal(music, 'Off');
  assert.deepEqual(
    errors.filter((error) => !error.includes('manifest.json')),
    [],
  );
});
