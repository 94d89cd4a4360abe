import { namedButton } from '../kit/choices.ts';
import { el } from '../kit/dom.ts';
import { openSheet } from '../kit/sheet.ts';

export type MenuItem = { name: string; label: string; run?: () => void };

export type Menu = { title: string; subtitle?: string; text?: string; items: readonly MenuItem[] };

/** A short question or list. Any button closes it, and the first is the default. */
export function openMenu({ title, subtitle, text, items }: Menu): HTMLDialogElement {
  const footer = items.map(({ name, label, run }, index) => {
    const press = (): void => {
      sheet.close();
      run?.();
    };
    return namedButton(name, index === 0 ? 'primary' : '', press, label);
  });
  const sheet = openSheet({ title, subtitle, className: 'menu', body: [text && el('p', '', text)], footer });
  return sheet;
}
