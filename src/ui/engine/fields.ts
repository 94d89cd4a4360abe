// The engine panels' controls. Each reads its value back, so it stays true whatever else changes that value.

import { button, el, setPressed, setText, type Child } from '../kit/dom.ts';

export type Field = { readonly element: HTMLElement; refresh(): void };

type Access<T> = { get(): T; set(value: T): void };
type Range = { min: number; max: number; step: number; say(value: number): string };

export function toggle(label: string, { get, set }: Access<boolean>): Field {
  const refresh = (): void => setPressed(element, get());
  const element = button(
    '',
    () => {
      set(!get());
      refresh();
    },
    label,
  );
  return { element, refresh };
}

export function slider(label: string, { min, max, step, say }: Range, { get, set }: Access<number>): Field {
  const input = Object.assign(el('input'), { type: 'range', min, max, step, ariaLabel: label });
  const output = el('output');
  const refresh = (): void => {
    if (input.valueAsNumber !== get()) input.valueAsNumber = get();
    setText(output, say(get()));
  };
  input.addEventListener('input', () => {
    set(input.valueAsNumber);
    refresh();
  });
  // While it has the focus, the game's keys are off.
  input.addEventListener('pointerup', () => input.blur());
  return { element: el('div', 'slider', el('span', '', label), input, output), refresh };
}

export function section(title: string, ...children: Child[]): HTMLDetailsElement {
  const element = el('details', '', el('summary', 'name', title), el('div', 'fields', ...children));
  element.open = true;
  return element;
}

export function buttons(...children: Child[]): HTMLElement {
  return el('div', 'buttons', ...children);
}
