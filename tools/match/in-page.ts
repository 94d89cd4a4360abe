import { InputError } from '../../src/core/base/input-error.ts';
import { checkEnds, type MatchHandle } from '../../src/core/match/handle.ts';
import { defaultSettings } from '../../src/core/protocol/settings.ts';
import { clock } from '../../src/ui/kit/format.ts';
import { openGame, type PageParameters } from '../browser/open-game.ts';
import type { MatchReport } from './play.ts';

declare const app: { match: MatchHandle };

const TICKS_PER_CALL = 300;

type Options = { url: string | undefined; maxTicks: number; record: boolean; progress: (text: string) => void };

/** Plays a match in the page at `url`. A page cannot tell CPU time, so its times are by the clock. */
export async function playInPage(
  parameters: PageParameters,
  { url, maxTicks, record, progress }: Options,
): Promise<{ report: MatchReport; replay?: Uint8Array }> {
  const startMs = performance.now();
  // A page would pick a seed at random; the same words should give the same match here as in Node.
  const { seed } = defaultSettings();
  const { page, errors, close } = await openGame({ seed, manual: 0, ...parameters, warp: 0 }, { url });
  try {
    checkEnds(await page.evaluate(() => app.match.settings), maxTicks);
    const readyMs = performance.now();
    for (let tick = 0, isOver = false; tick < maxTicks && !isOver; tick += TICKS_PER_CALL) {
      progress(clock(tick));
      isOver = await page.evaluate(
        (count) => {
          app.match.step(count);
          return app.match.result !== null;
        },
        Math.min(TICKS_PER_CALL, maxTicks - tick),
      );
    }
    const times = { prepareMs: Math.round(readyMs - startMs), simulateMs: Math.round(performance.now() - readyMs) };
    if (errors.length > 0) throw new InputError(`The page reported an error: ${errors[0]}`);

    const report = { ...(await page.evaluate(() => app.match.summary())), ...times };
    return { report, replay: record ? Uint8Array.from(await page.evaluate(() => [...app.match.save()])) : undefined };
  } finally {
    await close();
  }
}
