// The pieces that the manual's pages are made of.

import type { SideView } from '../../core/protocol/view.ts';
import { picture } from '../kit/choices.ts';
import { el, type Child } from '../kit/dom.ts';
import { phrase, type Voice } from '../kit/phrase.ts';

export type Reader = { view: SideView; voice: Voice };

export type ManualPage = {
  id: string;
  title: string;
  /** Without it, the page is in every match's manual. */
  appliesTo?(view: SideView): boolean;
  render(reader: Reader): HTMLElement[];
};

/** Headed paragraphs. Each text is a phrase. */
export function topics(voice: Voice, ...entries: (readonly [heading: string, text: string])[]): HTMLElement[] {
  return entries.flatMap(([heading, text]) => [el('h2', 'name', heading), el('p', '', ...phrase(text, voice))]);
}

/** Each row's first cell names it. */
export function table(headings: readonly string[], rows: readonly (readonly (Child | number)[])[]): HTMLElement {
  const heading = (scope: string, content: Child): HTMLElement => Object.assign(el('th', '', content), { scope });
  const body = rows.map((row) => {
    const [name, ...cells] = row.map((cell) => (typeof cell === 'number' ? String(Math.round(cell)) : cell));
    return el('tr', '', heading('row', name), ...cells.map((cell) => el('td', '', cell)));
  });
  const head = headings.length > 0 && el('thead', '', el('tr', '', ...headings.map((text) => heading('col', text))));
  return el('table', headings.length > 0 ? 'figures' : 'pairs', head, el('tbody', '', ...body));
}

/** A portrait with its name, and a line on what it is for. */
export function subject({ team }: SideView, kind: string, name: string, purpose: string): HTMLElement {
  const words = el('span', '', el('span', 'name', name), el('small', '', purpose));
  return el('span', 'subject', picture(`icons/units/${kind}-${team}.png`), words);
}
