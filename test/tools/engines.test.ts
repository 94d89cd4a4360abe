import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findFirefox } from '../../tools/browser/find.ts';
import { launchChrome, launchFirefox } from '../../tools/browser/launch.ts';
import { openBlank } from '../../tools/browser/open-game.ts';
import { createMatch } from '../../tools/library.ts';

const PARAMETERS = { cpu: 'both', seed: 3, start: 'front', loadout: 'gunships', cpuloadout: 'armoured' };
const HALF = 700;

const match = createMatch(PARAMETERS);
match.step(HALF);
const midway = { hash: match.hash(), save: [...match.save()] };
match.step(HALF);

/** Runs in the page: plays the first half afresh, and the second from Node's save. */
async function play(parameters, save, half) {
  const { Match } = await import('/src/core/match/match.ts');
  const { openSave } = await import('/src/core/match/save.ts');
  const { readParameters, settingsFrom } = await import('/src/core/protocol/parameters.ts');
  return [new Match(settingsFrom(readParameters(parameters))), openSave(Uint8Array.from(save)).match].map((each) => {
    each.step(half);
    return each.hash();
  });
}

async function agreesWithNode(t, browser) {
  t.after(() => browser.close());
  const { page, close } = await openBlank({ browser });
  assert.deepEqual(await page.evaluate(play, PARAMETERS, midway.save, HALF).finally(close), [
    midway.hash,
    match.hash(),
  ]);
}

test('the match that the engines compare has a fight in it', () => {
  assert.ok(match.summary().teams.some(({ kills }) => kills > 0));
});

test('Chromium reaches the same hashes as Node', async (t) => agreesWithNode(t, await launchChrome()));

const firefox = findFirefox();
test(
  'Firefox reaches the same hashes as Node',
  { skip: !firefox && 'no Firefox: install it or set FIREFOX_PATH' },
  async (t) => agreesWithNode(t, await launchFirefox(firefox)),
);
