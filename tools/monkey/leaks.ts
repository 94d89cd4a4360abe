import type { Page } from 'puppeteer-core';
import { countLive, heldMemory, type Held } from '../browser/memory.ts';
import { figure } from '../cli/text.ts';

/** Whatever belongs to one match. The page needs only one of each at a time. */
const ONE_AT_A_TIME = { Play: 'app/play', Scene: 'scene/scene', Match: 'core/match/match', Lobby: 'ui/lobby/lobby' };

/** Compiled code, three.js, icons and stored matches' listings come to stay. */
const MOST_GROWTH = { megabytes: 30, nodes: 600, listeners: 100 } as const;

/** What the page still holds, beyond what it held when it showed the same force builder at the start. */
export async function findLeaks(page: Page, before: Held): Promise<{ leaks: string[]; after: Held }> {
  const after = await heldMemory(page);
  const leaks = Object.entries(MOST_GROWTH).flatMap(([name, most]) => {
    const [from, to] = [before, after].map((held) => held[name as keyof typeof MOST_GROWTH]);
    return to - from > most ? `a leak: ${name} went from ${figure(from)} to ${figure(to)}` : [];
  });
  for (const [name, path] of Object.entries(ONE_AT_A_TIME)) {
    const live = await countLive(page, name, path);
    if (live > 1) leaks.push(`a leak: ${live} of ${name} are alive`);
  }
  return { leaks, after };
}
