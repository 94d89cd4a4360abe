import { launchChrome } from '../browser/launch.ts';
import { openBlank } from '../browser/open-game.ts';
import { figure } from '../cli/text.ts';
import { drawBattle, type FrameResult, type ZoomResult } from './frame-page.ts';
import { mean, percentile, type Benchmark, type Row } from './row.ts';

/** From close up to the whole map. 0.51 is the widest that draws men. */
const ZOOMS = [2, 1, 0.51, 0.25, 0.01];
const SCREEN = { widthCss: 1280, heightCss: 720 };
const BATTLES = [
  { scale: 1, warpS: 90, frames: 36, atMostMs: 1.5 },
  { scale: 25, warpS: 40, frames: 24, atMostMs: 4 },
];

function rowsOf({ soldiers, zooms, panMs }: FrameResult, atMostMs: number): Row[] {
  const byZoom = (of: (result: ZoomResult) => number): Pick<Row, 'value' | 'yardstick'> => ({
    value: Math.max(...zooms.map(of)),
    yardstick: `by zoom: ${zooms.map((result) => figure(of(result))).join(', ')}`,
  });
  const men = `${soldiers} soldiers`;
  return [
    {
      what: `Scene's main thread a frame, ${men}`,
      unit: 'ms',
      atMost: atMostMs,
      ...byZoom((zoom) => mean(zoom.frameMs)),
    },
    { what: `Draw calls, worst frame, ${men}`, unit: '', atMost: 60, ...byZoom((zoom) => zoom.drawCalls) },
    {
      what: `Triangles, worst frame, ${men}`,
      unit: 'thousand',
      atMost: 1000,
      ...byZoom((zoom) => zoom.triangles / 1000),
    },
    { what: `Garbage, median frame, ${men}`, unit: 'KB', ...byZoom((zoom) => zoom.garbageBytes / 1000) },
    { what: `Men in view, of ${soldiers}`, unit: '', ...byZoom((zoom) => zoom.soldiersInView) },
    {
      what: `Fast pan over new ground, p95 frame, ${men}`,
      value: percentile(panMs, 0.95),
      unit: 'ms',
      yardstick: `mean ${figure(mean(panMs))} ms`,
    },
  ];
}

export const measure: Benchmark = async (progress) => {
  const browser = await launchChrome(['--enable-precise-memory-info']);
  const rows: Row[] = [];
  try {
    for (const { atMostMs, ...battle } of BATTLES) {
      progress(`drawing a battle at scale ${battle.scale}`);
      const { page, close } = await openBlank({ browser });
      const result = await page.evaluate(drawBattle, { ...battle, ...SCREEN, zooms: ZOOMS }).finally(close);
      if (rows.length === 0) {
        const yardstick = `zooms below are ${ZOOMS.slice(0, -1).join(', ')} and the whole map`;
        rows.push({ what: 'First frame of a loaded map', value: result.firstFrameMs, unit: 'ms', yardstick });
      }
      rows.push(...rowsOf(result, atMostMs));
    }
  } finally {
    await browser.close();
  }
  return rows;
};
