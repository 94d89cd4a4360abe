import type { Page } from 'puppeteer-core';

/** `megabytes` is the sum of `heap`, `buffers` and `sound`. */
export type Held = {
  heap: number;
  buffers: number;
  sound: number;
  megabytes: number;
  nodes: number;
  listeners: number;
};

/** What a page holds once its garbage is collected. */
export async function heldMemory(page: Page): Promise<Held> {
  // The browser's last layout keeps the elements that it placed.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  const session = await page.createCDPSession();
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
  await session.detach();

  const heap = (usedSize + embedderHeapUsedSize) / 1e6;
  const buffers = backingStorageSize / 1e6;
  // The browser counts audio buffers in neither, so the page says how large they are.
  const sound = Number(await page.evaluate(`performance.getEntriesByName('sound')[0]?.detail.bytes ?? 0`)) / 1e6;
  return { heap, buffers, sound, megabytes: heap + buffers + sound, nodes, listeners };
}

/** How many objects there are of a class, whose module is at `path` under `src/`. */
export async function countLive(page: Page, name: string, path: string): Promise<number> {
  const prototype = await page.evaluateHandle(`import('/src/${path}.ts').then(({ ${name} }) => ${name}.prototype)`);
  const objects = await page.queryObjects(prototype);
  const count = await objects.evaluate(({ length }) => length);
  await objects.dispose();
  return count;
}

/** Sound is loaded only by a page whose loop has run, and starts at a key. */
export async function waitForSound(page: Page): Promise<void> {
  await page.keyboard.press('Shift');
  await page.waitForFunction(() => performance.getEntriesByName('sound').length > 0, { timeout: 0, polling: 200 });
}
