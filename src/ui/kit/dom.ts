// Building and updating elements. Strings always become text, and nothing is written that is already so.

import { say } from './say.ts';

export type Child = Node | string | null | undefined | false;

export function el<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className = '',
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) if (child) element.append(child);
  return element;
}

export function svg<K extends keyof SVGElementTagNameMap>(
  tag: K,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElementTagNameMap[K] {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function button(
  className: string,
  onPress: (event: MouseEvent) => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = el('button', className, ...children);
  element.type = 'button';
  element.addEventListener('click', onPress);
  return element;
}

export function setText(element: Element, text: string): void {
  const node = element.firstChild as Text | null;
  if (!node) element.append(text);
  else if (node.data !== text) node.data = text;
}

export function setAttribute(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export function setShown(element: HTMLElement, isShown: boolean): void {
  if (element.hidden === isShown) element.hidden = !isShown;
}

export function setPressed(element: Element, isPressed: boolean): void {
  setAttribute(element, 'aria-pressed', isPressed ? 'true' : 'false');
}

/** The tooltip, and the name that a screen reader says. */
export function setLabel(element: Element, label: string): void {
  setAttribute(element, 'title', label);
  setAttribute(element, 'aria-label', label);
}

/** Asking the browser for a style would make a new string each time. */
const variables = new WeakMap<HTMLElement, Record<string, string>>();

export function setVariable(element: HTMLElement, name: `--${string}`, value: string): void {
  if (!variables.has(element)) variables.set(element, {});
  const written = variables.get(element)!;
  if (written[name] !== value) element.style.setProperty(name, (written[name] = value));
}

/** Fills a `.meter` or a `.dial`, by a whole number. */
export function setPercent(element: HTMLElement, percent: number): void {
  setVariable(element, '--share', say`${Math.min(100, Math.max(0, percent))}%`);
}

export function setShare(element: HTMLElement, share: number): void {
  setPercent(element, Math.round(share * 100));
}

/** Moves an element that is placed by script, in whole pixels. */
export class Mover {
  private readonly element: HTMLElement;
  private x = 0;
  private y = 0;

  constructor(element: HTMLElement) {
    this.element = element;
  }

  moveTo(x: number, y: number): void {
    if (Math.round(x) === this.x && Math.round(y) === this.y) return;
    this.x = Math.round(x);
    this.y = Math.round(y);
    // Of all the ways to move a layer, only this one spares Chromium from arranging every layer anew.
    this.element.style.transform = `translate(${this.x}px, ${this.y}px)`;
  }
}

const HOLD_MS = 500;

/** Calls back when an element has been held down, and swallows the click that ends the hold. */
export function onHold(element: HTMLElement, callback: () => void): void {
  let timer = 0;
  let wasHeld = false;
  const cancel = (): void => clearTimeout(timer);

  element.addEventListener('pointerdown', (event) => {
    cancel();
    wasHeld = false;
    if (event.button !== 0) return;
    // A release that is queued behind a long frame arrives before the second timer, so a tap stays a tap.
    timer = window.setTimeout(() => {
      timer = window.setTimeout(() => {
        wasHeld = true;
        callback();
      }, 50);
    }, HOLD_MS);
  });
  for (const type of ['pointerup', 'pointerleave', 'pointercancel']) element.addEventListener(type, cancel);
  element.addEventListener(
    'click',
    (event) => {
      if (wasHeld) event.stopImmediatePropagation();
      wasHeld = false;
    },
    { capture: true },
  );
}
