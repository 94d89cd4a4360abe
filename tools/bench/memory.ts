import type { PageApi } from '../../src/app/page-api.ts';
import { heldMemory, waitForSound } from '../browser/memory.ts';
import { openGame } from '../browser/open-game.ts';
import { figure } from '../cli/text.ts';
import { stopFillingPixels } from './frame-page.ts';
import type { Benchmark } from './row.ts';

declare const app: PageApi;

const REMATCHES = 10;
/** So few tickets end a match within minutes. */
const SHORT_MATCH = { map: 'narva3km', cpu: 'both', start: 'front', tickets: 12, manual: 0 };

export const measure: Benchmark = async (progress) => {
  const { page, errors, close } = await openGame(SHORT_MATCH, { frozen: false });
  const samples = [];
  try {
    await page.evaluate(() => app.freeze());
    await page.evaluate(stopFillingPixels);
    await waitForSound(page);
    for (let i = 0; i <= REMATCHES; i++) {
      progress(`match ${i + 1} of ${REMATCHES + 1}`);
      await page.evaluate(() => {
        while (!app.match.result) {
          app.step(500);
          app.render();
        }
      });
      samples.push(await heldMemory(page));
      await page.evaluate(() =>
        [...document.querySelectorAll('button')].find((button) => /play again/i.test(button.textContent))!.click(),
      );
      await page.waitForFunction(() => app.match.result === null);
    }
    if (errors.length > 0) throw new Error(errors[0]);
  } finally {
    await close();
  }

  const totals = samples.map(({ megabytes }) => megabytes);
  const lateGrowth = totals[REMATCHES] - totals[REMATCHES / 2];
  const [first, last] = [samples[0], samples[REMATCHES]];
  return [
    {
      what: 'Page memory on Narva, heap and buffers with sound, at its most',
      value: Math.max(...totals),
      unit: 'MB',
      atMost: 150,
      yardstick: `last: heap ${figure(last.heap)}, buffers ${figure(last.buffers)}, sound ${figure(last.sound)} MB`,
    },
    {
      what: `Growth over ${REMATCHES} rematches`,
      value: totals[REMATCHES] - totals[0],
      unit: 'MB',
      atMost: 5,
      yardstick: `${figure(lateGrowth)} MB of it in the later half; DOM nodes ${first.nodes} to ${last.nodes}`,
    },
  ];
};
