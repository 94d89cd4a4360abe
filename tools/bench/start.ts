import type { Page } from 'puppeteer-core';
import { launchChrome } from '../browser/launch.ts';
import { openGame, type PageParameters } from '../browser/open-game.ts';
import { figure } from '../cli/text.ts';
import { startServer } from '../server/server.ts';
import type { Benchmark, Row } from './row.ts';

const REPEATS = 3;

type Start = { readyS: number; fetchedS: number; mainThreadS: number };

async function mainThreadCpuS(page: Page): Promise<number> {
  const session = await page.createCDPSession();
  await session.send('Performance.enable');
  const { metrics } = await session.send('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'ThreadTime')!.value;
}

/** A new browser each time, so that it has cached nothing. */
async function startOnce(parameters: PageParameters): Promise<Start> {
  const [browser, server] = [await launchChrome(), await startServer()];
  try {
    const { page } = await openGame(parameters, { browser, url: server.url });
    const times = await page.evaluate(() => {
      const fetches = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
      const modules = fetches.filter(({ name }) => name.endsWith('.ts'));
      return {
        readyS: performance.now() / 1000,
        fetchedS: Math.max(...modules.map((entry) => entry.responseEnd)) / 1000,
      };
    });
    return { ...times, mainThreadS: await mainThreadCpuS(page) };
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

export const measure: Benchmark = async (progress) => {
  async function row(what: string, atMost: number, parameters: PageParameters): Promise<Row> {
    const starts: Start[] = [];
    while (starts.length < REPEATS) {
      progress(`${what}, ${starts.length + 1} of ${REPEATS}`);
      starts.push(await startOnce(parameters));
    }

    const { readyS, fetchedS, mainThreadS } = starts.sort((a, b) => a.readyS - b.readyS)[Math.floor(REPEATS / 2)];
    const yardstick = `by the clock; modules in by ${figure(fetchedS)} s, main thread ${figure(mainThreadS)} s`;
    return { what, value: readyS, unit: 's', atMost, yardstick };
  }

  return [
    await row('Cold start to a usable lobby', 1.5, { lobby: 1 }),
    await row('Cold start to the first frame of a match', 3, { loadout: 'balanced', manual: 0 }),
  ];
};
