import { openBook } from '../kit/book.ts';
import { BASE_DEFENCE } from './base-defence.ts';
import { CONTROLS, FOG, OBJECTIVE } from './basics.ts';
import type { ManualPage, Reader } from './blocks.ts';
import { CO_PAGE } from './co.ts';
import { SQUADS_PAGE, TRANSPORT_PAGE, VEHICLES_PAGE } from './forces.ts';
import { LANDING_PAGE } from './landing.ts';
import { ONLINE_PAGE } from './online.ts';
import { SUPPORT_PAGE } from './support.ts';
import { DEFENCES, SPAWNS } from './works.ts';

/** A page reads its figures from the rules or the view, so that it cannot fall out of date. */
const MANUAL_PAGES: readonly ManualPage[] = [
  OBJECTIVE,
  LANDING_PAGE,
  CONTROLS,
  CO_PAGE,
  SQUADS_PAGE,
  SPAWNS,
  DEFENCES,
  TRANSPORT_PAGE,
  VEHICLES_PAGE,
  FOG,
  SUPPORT_PAGE,
  BASE_DEFENCE,
  ONLINE_PAGE,
];

export function openManual(reader: Reader, closeLabel: string, at?: string): HTMLDialogElement {
  // Where it is the mode being played, its page comes second.
  const ordered =
    reader.view.objective.kind === 'waves' ? new Set([OBJECTIVE, BASE_DEFENCE, ...MANUAL_PAGES]) : MANUAL_PAGES;
  const pages = [...ordered]
    .filter((page) => page.appliesTo?.(reader.view) ?? true)
    .map((page) => ({
      ...page,
      render: () => page.render(reader),
    }));
  const sheet = openBook({ title: 'Field manual', className: 'manual', pages, at, closeLabel });
  sheet.addEventListener('keydown', (event) => {
    const isPlain = !event.repeat && !event.ctrlKey && !event.metaKey;
    if (!isPlain || reader.voice.keymap.actionOf(event.code) !== 'manual') return;
    // Otherwise the game's own keys would hear it and open the manual again.
    event.stopPropagation();
    sheet.close();
  });
  return sheet;
}
