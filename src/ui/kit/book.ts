import { createChoices, namedButton } from './choices.ts';
import { el } from './dom.ts';
import { openSheet } from './sheet.ts';

export type BookPage = { id: string; title: string; render(): HTMLElement[] };

export type BookOptions = {
  title: string;
  className: string;
  pages: readonly BookPage[];
  /** The page to open at; otherwise the first. */
  at?: string;
  closeLabel: string;
  /** More buttons, after the one that closes it. */
  footer?: HTMLElement[];
};

/** A sheet with an index of pages. */
export function openBook({ title, className, pages, at, closeLabel, footer = [] }: BookOptions): HTMLDialogElement {
  // It takes the focus so that arrow keys can scroll it.
  const page = Object.assign(el('article', 'page'), { tabIndex: 0 });
  const index = createChoices(
    'Pages',
    pages.map(({ id, title: label }) => ({ value: id, label })),
    turnTo,
  );

  function turnTo(wanted: string | undefined): void {
    const shown = pages.find(({ id }) => id === wanted) ?? pages[0];
    index.show(shown.id);
    page.ariaLabel = shown.title;
    page.replaceChildren(...shown.render());
    page.scrollTop = 0;
  }

  turnTo(at);
  const sheet = openSheet({
    title,
    className: `book ${className}`,
    body: [el('nav', '', index.element), page],
    footer: [namedButton('close', 'primary', () => sheet.close(), closeLabel), ...footer],
  });
  return sheet;
}
