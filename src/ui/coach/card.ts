import { el, type Child } from '../kit/dom.ts';

export type Advice = { title: string; note?: string; words: Child[]; buttons: HTMLElement[] };

/** Where hints and the tutorial speak. It is on the page before it has anything to say, for screen readers. */
export class CoachCard {
  readonly element = Object.assign(el('aside', 'coach solid'), { role: 'status' });

  show({ title, note, words, buttons }: Advice): void {
    this.element.replaceChildren(
      el('h2', 'tape', el('span', 'name', title.toUpperCase()), note && el('span', 'note', note)),
      el('p', 'card', ...words),
      el('div', 'row', ...buttons),
    );
  }

  clear(): void {
    this.element.replaceChildren();
  }
}
