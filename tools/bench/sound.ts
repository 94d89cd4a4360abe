import { openBlank } from '../browser/open-game.ts';
import { figure } from '../cli/text.ts';
import { servedFiles } from '../site/release.ts';
import { BATTLES, threadClock } from './frame.ts';
import type { Benchmark, Row } from './row.ts';
import { loadModules, playRecording, prepareLibrary, recordBattle } from './sound-page.ts';

const TICKS = 100;
const FRAMES_PER_TICK = 6;

function clipsRow(): Row {
  const clips = [...servedFiles()].filter(([path]) => path.startsWith('sounds/'));
  const value = clips.reduce((sum, [, body]) => sum + body.length, 0) / 1e6;
  return { what: 'Sound clips', value, unit: 'MB', atMost: 3, yardstick: `${clips.length} files` };
}

export const measure: Benchmark = async (progress) => {
  const { page, close } = await openBlank();
  try {
    const threadMs = await threadClock(page);
    await page.evaluate(loadModules);
    const beforeMs = await threadMs();
    const wallMs = await page.evaluate(prepareLibrary);
    const rows: Row[] = [
      {
        what: 'Baking and decoding, main thread',
        value: (await threadMs()) - beforeMs,
        unit: 'ms',
        yardstick: `spread over ${figure(wallMs / 1000)} s, after the first frame`,
      },
    ];

    for (const battle of BATTLES) {
      progress(battle.name);
      const eventsPerS = await page.evaluate(recordBattle, battle, TICKS);
      await page.evaluate(playRecording, FRAMES_PER_TICK);
      const startMs = await threadMs();
      await page.evaluate(playRecording, FRAMES_PER_TICK);
      rows.push({
        what: `Sound in a frame, ${battle.name}`,
        value: ((await threadMs()) - startMs) / (TICKS * FRAMES_PER_TICK),
        unit: 'ms',
        atMost: 0.3,
        yardstick: `mean CPU time of the main thread; ${figure(eventsPerS)} events a second`,
      });
    }
    return [...rows, clipsRow()];
  } finally {
    await close();
  }
};
