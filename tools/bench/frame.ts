import type { Browser, Page } from 'puppeteer-core';
import { launchChrome } from '../browser/launch.ts';
import { openGame, type OpenPage, type PageParameters } from '../browser/open-game.ts';
import { figure } from '../cli/text.ts';
import {
  findFight,
  holdLoop,
  lookAt,
  playEmptyFrames,
  playFrames,
  stopFillingPixels,
  warmUp,
  type Counts,
  type Run,
} from './frame-page.ts';
import { EXACT_HEAP_FLAG, sumUp, timeCollections, weighEachFrame, type Garbage } from './garbage.ts';
import type { Benchmark, Row } from './row.ts';

/** From close up to the whole map. 0.51 is the widest that draws men. */
const ZOOMS = [2, 1, 0.51, 0.25, 0.01];
const FRAMES = 48;
const WEIGHED_FRAMES = 240;
const COLLECTING_S = 60;
/** The match's last minute is played frame by frame, so that the code is compiled as it is mid-battle. */
const LEAD_IN_S = 60;
const LEAD_IN_STRETCH_S = 5;
/** About a screen a second. */
const PAN_CSS_PER_FRAME = 18;
export const BATTLES = [
  { name: 'a normal match', map: 'valley2km', scale: 1, warp: 90, atMostMs: 1.5 },
  { name: '2,000 soldiers', map: 'valley2km', scale: 28, warp: 70, atMostMs: 4 },
  { name: 'Narva', map: 'narva3km', scale: 1, warp: 240, atMostMs: 1.5 },
];

/** The page's address for a battle. */
export function battleParameters({ map, scale, warp }: Battle): PageParameters {
  return { map, cpu: 'both', fog: 1, start: 'front', seed: 3, adapt: 0, scale, warp };
}

type Battle = (typeof BATTLES)[number];
type Timed = Counts & { frameMs: number };

/** The CPU time of the page's main thread in ms, which other work on the machine does not stretch. */
export async function threadClock(page: Page): Promise<() => Promise<number>> {
  const devtools = await page.createCDPSession();
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime')!.value * 1000;
  };
}

async function timeRun(page: Page, threadMs: () => Promise<number>, run: Run): Promise<Timed> {
  const first = await page.evaluate(lookAt, run);
  const startMs = await threadMs();
  const counts = await page.evaluate(playFrames, run);
  return {
    ...counts,
    frameMs: ((await threadMs()) - startMs) / run.frames,
    drawCalls: Math.max(first.drawCalls, counts.drawCalls),
    triangles: Math.max(first.triangles, counts.triangles),
  };
}

/**
 * Opens a battle shortly before its moment, and plays up to it with the camera on the action, at each zoom in turn.
 * For half of that time the camera pans, as a player's does.
 */
export async function openBattle(browser: Browser, battle: Battle): Promise<OpenPage> {
  const leadInS = Math.min(LEAD_IN_S, battle.warp);
  const opened = await openGame(battleParameters({ ...battle, warp: battle.warp - leadInS }), { browser });
  const { page } = opened;
  await page.evaluate(stopFillingPixels);
  await page.evaluate(holdLoop);
  for (let stretch = 0; stretch * LEAD_IN_STRETCH_S < leadInS; stretch++) {
    await page.evaluate(lookAt, { at: await page.evaluate(findFight, false), zoom: ZOOMS[stretch % ZOOMS.length] });
    await page.evaluate(warmUp, LEAD_IN_STRETCH_S * 60, stretch % 2 === 0 ? PAN_CSS_PER_FRAME : 0);
  }
  return opened;
}

/** Four seconds at each zoom, with the camera on the fight. */
async function weighZooms(page: Page): Promise<Garbage[]> {
  const zooms: Garbage[] = [];
  for (const zoom of ZOOMS) {
    await page.evaluate(lookAt, { at: await page.evaluate(findFight), zoom });
    zooms.push(sumUp(await weighEachFrame(page, { frames: WEIGHED_FRAMES, swayCss: 0 })));
  }
  return zooms;
}

/** The worst of a figure that was taken at each zoom. */
function worstOf(figures: number[], worst = Math.max): Pick<Row, 'value' | 'yardstick'> {
  return {
    value: worst(...figures),
    yardstick: figures.map((value) => figure(value)).join(', ') + ' from close up to the whole map',
  };
}

function garbageRows(zooms: Garbage[]): Row[] {
  const cleanPercents = zooms.map((at) => at.cleanShare * 100);
  return [
    { what: '  garbage, the median frame', unit: 'bytes', atMost: 0, ...worstOf(zooms.map((at) => at.medianFrame)) },
    { what: '  frames with none; one in six has a tick', unit: '%', ...worstOf(cleanPercents, Math.min) },
    {
      what: '  garbage, the median frame with a tick',
      unit: 'KB',
      ...worstOf(zooms.map((at) => at.medianTick / 1000)),
    },
    { what: '  garbage a second', unit: 'KB', atMost: 0, ...worstOf(zooms.map((at) => at.perSecond / 1000)) },
  ];
}

async function measureBattle(browser: Browser, battle: Battle): Promise<Row[]> {
  const { name, atMostMs } = battle;
  const { page, close } = await openBattle(browser, battle);
  try {
    const threadMs = await threadClock(page);
    const time = (run: Run): Promise<Timed> => timeRun(page, threadMs, run);
    const run = { frames: FRAMES, zoom: 1, at: await page.evaluate(findFight), panCss: 0 };
    await time(run);

    const zooms: Timed[] = [];
    for (const zoom of ZOOMS) zooms.push(await time({ ...run, zoom }));
    const pan = await time({ ...run, panCss: PAN_CSS_PER_FRAME });

    const emptyFromMs = await threadMs();
    await page.evaluate(playEmptyFrames, FRAMES);
    const emptyMs = ((await threadMs()) - emptyFromMs) / FRAMES;

    const garbage = await weighZooms(page);
    await page.evaluate(lookAt, run);
    const swaying = sumUp(await weighEachFrame(page, { frames: WEIGHED_FRAMES, swayCss: PAN_CSS_PER_FRAME }));
    const pauses = await timeCollections(page, COLLECTING_S);

    const worst = (of: (result: Timed) => number): Pick<Row, 'value' | 'yardstick'> => worstOf(zooms.map(of));
    return [
      {
        what: `Main thread a frame, ticks and HUD too: ${name}`,
        unit: 'ms',
        atMost: atMostMs,
        ...worst((at) => at.frameMs),
      },
      {
        what: "  of which the browser's own",
        unit: 'ms',
        value: emptyMs,
        yardstick: 'a frame that only clears the canvas',
      },
      { what: '  panning over new ground', unit: 'ms', value: pan.frameMs, atMost: atMostMs },
      { what: '  draw calls, worst frame', unit: '', atMost: 60, ...worst((at) => at.drawCalls) },
      { what: '  triangles, worst frame', unit: 'thousand', atMost: 1000, ...worst((at) => at.triangles / 1000) },
      ...garbageRows(garbage),
      {
        what: '  garbage, the median frame of a pan over built ground',
        unit: 'bytes',
        atMost: 0,
        value: swaying.medianFrame,
      },
      {
        what: '  collecting it, a frame',
        unit: 'ms',
        value: pauses.msPerFrame,
        yardstick: `${figure(pauses.perMinute)} pauses a minute, the longest ${figure(pauses.longestMs)} ms`,
      },
      { what: '  men on the screen', unit: '', ...worst((at) => at.men) },
    ];
  } finally {
    await close();
  }
}

export const measure: Benchmark = async (progress) => {
  const browser = await launchChrome([EXACT_HEAP_FLAG]);
  const rows: Row[] = [];
  try {
    for (const battle of BATTLES) {
      progress(`drawing ${battle.name}`);
      rows.push(...(await measureBattle(browser, battle)));
    }
  } finally {
    await browser.close();
  }
  return rows;
};
