import { openBlank, waitUntilReady } from '../browser/open-game.ts';
import { figure } from '../cli/text.ts';
import type { Benchmark, Row } from './row.ts';

const REPEATS = 3;

type Start = { readyS: number; fetchedS: number; mainThreadS: number };

/** A new browser each time, so that it has cached nothing. */
async function startOnce(query: string): Promise<Start> {
  const opened = await openBlank();
  const { page, url, close } = opened;
  try {
    // Thread time counts from here.
    const session = await page.createCDPSession();
    await session.send('Performance.enable');
    await page.goto(`${url}?${query}&freeze=1`);
    await waitUntilReady(opened);

    const times = await page.evaluate(() => {
      const fetches = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
      const ends = fetches.filter(({ name }) => name.endsWith('.ts')).map(({ responseEnd }) => responseEnd);
      const [lobby] = performance.getEntriesByName('lobby');
      return { readyS: (lobby?.startTime ?? performance.now()) / 1000, fetchedS: Math.max(...ends) / 1000 };
    });
    const { metrics } = await session.send('Performance.getMetrics');
    return { ...times, mainThreadS: metrics.find(({ name }) => name === 'ThreadTime')!.value };
  } finally {
    await close();
  }
}

export const measure: Benchmark = async (progress) => {
  async function row(what: string, atMost: number, query: string): Promise<Row> {
    const starts: Start[] = [];
    while (starts.length < REPEATS) {
      progress(`${what}, ${starts.length + 1} of ${REPEATS}`);
      starts.push(await startOnce(query));
    }

    const { readyS, fetchedS, mainThreadS } = starts.sort((a, b) => a.readyS - b.readyS)[Math.floor(REPEATS / 2)];
    const yardstick = `modules in by ${figure(fetchedS)} s; ${figure(mainThreadS)} s main-thread CPU`;
    return { what, value: readyS, unit: 's', atMost, yardstick };
  }

  return [
    await row('Cold start to a usable lobby', 1.5, 'lobby=1'),
    await row('Cold start to the first frame of a match', 3, 'loadout=balanced&manual=0'),
  ];
};
