// What the monkey hands to a file chooser: a replay, whole or damaged, or something else altogether.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chance, pick } from '../../src/core/base/random.ts';
import { battleFor } from '../fuzz/battles.ts';
import { spoilBytes } from '../fuzz/spoil.ts';
import type { Paws } from './antics.ts';

const NAMES = ['match.pixelops', 'MATCH (1).PIXELOPS', 'дом & co.txt'];

/** Answers every chooser that the page opens, until the signal. `count` is called for each. */
export async function answerChoosers(paws: Paws, count: () => number, signal: AbortSignal): Promise<void> {
  const { page, dice, note } = paws;
  const { replay } = battleFor(0);
  const folder = mkdtempSync(join(tmpdir(), 'pixel-ops-monkey-'));
  signal.addEventListener('abort', () => rmSync(folder, { recursive: true }));

  // Puppeteer's own chooser keeps hold of the element, which would show as a leak.
  const session = await page.createCDPSession();
  await session.send('Page.enable');
  await session.send('Page.setInterceptFileChooserDialog', { enabled: true });
  session.on('Page.fileChooserOpened', ({ backendNodeId }) => {
    const path = join(folder, `${count()} ${pick(dice, NAMES)}`);
    const contents = { whole: replay, damaged: spoilBytes(dice, replay), empty: '', foreign: '{ "not": "a match" }' };
    const [kind, bytes] = chance(dice, 0.4) ? ['whole', replay] : pick(dice, Object.entries(contents));
    note(`chooses a file that is ${kind}`);
    writeFileSync(path, bytes);
    session.send('DOM.setFileInputFiles', { backendNodeId, files: [path] }).catch(() => note('the chooser has gone'));
  });
}
