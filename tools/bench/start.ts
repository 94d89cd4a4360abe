import { launchChrome } from '../browser/launch.ts';
import { openGame, type PageParameters } from '../browser/open-game.ts';
import { figure } from '../cli/text.ts';
import { startServer } from '../server/server.ts';
import { percentile, type Benchmark, type Row } from './row.ts';

const REPEATS = 3;

/** A new browser and a new server each time, so that nothing is cached. */
async function startOnce(parameters: PageParameters): Promise<{ readyMs: number; fetchedMs: number }> {
  const [browser, server] = [await launchChrome(), await startServer()];
  try {
    const { page } = await openGame(parameters, { browser, url: server.url });
    return await page.evaluate(() => {
      const modules = (performance.getEntriesByType('resource') as PerformanceResourceTiming[]).filter(({ name }) =>
        name.endsWith('.ts'),
      );
      return { readyMs: performance.now(), fetchedMs: Math.max(...modules.map(({ responseEnd }) => responseEnd)) };
    });
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

export const measure: Benchmark = async (progress) => {
  async function row(what: string, atMost: number, parameters: PageParameters): Promise<Row> {
    const runs = [];
    for (let i = 1; i <= REPEATS; i++) {
      progress(`${what}, ${i} of ${REPEATS}`);
      runs.push(await startOnce(parameters));
    }
    const readyMs = percentile(
      runs.map((run) => run.readyMs),
      0.5,
    );
    const { fetchedMs } = runs.find((run) => run.readyMs === readyMs)!;
    const yardstick = `median by the clock; modules fetched by ${figure(fetchedMs / 1000)} s`;
    return { what, value: readyMs / 1000, unit: 's', atMost, yardstick };
  }

  return [await row('Cold start to the first frame of a match', 3, { loadout: 'balanced', manual: 0 })];
};
