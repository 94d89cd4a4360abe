import { button, el, setPressed, type Child } from './dom.ts';
import { icon } from './icons.ts';

export type Choice<T> = { value: T; label: string; help?: string; picture?: Child };

export type Choices<T> = { element: HTMLElement; show(value: T | undefined): void };

/** A row of buttons of which one is down. It shows whatever it is told to, not what was last pressed. */
export function createChoices<T>(
  name: string,
  choices: readonly Choice<T>[],
  onChoose: (value: T) => void,
): Choices<T> {
  const buttons = choices.map(({ value, label, help, picture }) => {
    const element = button('', () => onChoose(value), picture, label);
    element.value = String(value);
    if (help) element.title = help;
    return element;
  });
  const element = el('div', 'choices row', ...buttons);
  element.role = 'group';
  element.ariaLabel = name;
  return { element, show: (shown) => choices.forEach(({ value }, i) => setPressed(buttons[i], value === shown)) };
}

/** The same in less room. */
export function createDropDown<T>(
  name: string,
  choices: readonly Choice<T>[],
  onChoose: (value: T) => void,
): Choices<T> {
  const list = el('select', '', ...choices.map(({ value, label }) => new Option(label, String(value))));
  list.ariaLabel = name;
  list.addEventListener('change', () => onChoose(choices[list.selectedIndex].value));
  return {
    element: el('div', 'drop-down card', list, icon('down')),
    show: (shown) => void (list.selectedIndex = choices.findIndex(({ value }) => value === shown)),
  };
}

/** A name with its control beside it. */
export function field(name: string, ...controls: Child[]): HTMLElement {
  return el('div', 'field', el('span', 'field-name', name), ...controls);
}

/** A button that tests and the tutorial can find by name. */
export function namedButton(
  name: string,
  className: string,
  onPress: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = button(className, onPress, ...children);
  element.dataset.do = name;
  return element;
}

/** A picture that only decorates the words beside it. */
export function picture(source: string): HTMLImageElement {
  return Object.assign(el('img'), { src: source, alt: '', draggable: false });
}

/** A line that a screen reader says whenever it changes. */
export function liveLine(className: string): HTMLElement {
  return Object.assign(el('p', className), { role: 'status' });
}
