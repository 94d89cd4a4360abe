import { ACTION_IDS, ACTIONS, SECTIONS, type ActionId } from '../../input/actions.ts';
import type { Keymap } from '../../input/keymap.ts';
import { createChoices, liveLine, namedButton } from '../kit/choices.ts';
import { el, setAttribute, setPressed, setText } from '../kit/dom.ts';
import { openBook } from '../kit/book.ts';
import { OPTIONS, SOUND_OPTIONS, type Option, type Options } from './options.ts';

export type SettingsContext = {
  keymap: Keymap;
  options(): Options;
  setOption(name: keyof Options, value: unknown): void;
  /** The player has changed the keymap. */
  onRebind(): void;
  showHintsAgain(): void;
};

/** The browser, the system or the menus themselves need these. */
const RESERVED_KEY =
  /^(Shift|Control|Alt|Meta|OS|Tab|Enter|NumpadEnter|CapsLock|ContextMenu|F5|F11|F12|Unidentified|$)/;

function optionRows(context: SettingsContext, page: 'game' | 'sound'): HTMLElement[] {
  const all = Object.entries(OPTIONS) as [keyof Options, Option<unknown>][];
  const listed = all.filter(([key]) => key in SOUND_OPTIONS === (page === 'sound'));
  return listed.map(([key, option]) => {
    const choices = createChoices(option.name, option.choices, (value) => {
      context.setOption(key, value);
      choices.show(value);
    });
    choices.show(context.options()[key]);
    choices.element.dataset.option = key;
    return el('div', 'option', el('p', '', option.name, el('small', '', option.help)), choices.element);
  });
}

function optionsPage(context: SettingsContext): HTMLElement[] {
  const rows = optionRows(context, 'game');
  const status = liveLine('help');
  const again = (): void => {
    context.showHintsAgain();
    setText(status, 'Each hint will show once more.');
  };
  return [...rows, el('div', 'option', status, namedButton('hints-again', '', again, 'Show all hints again'))];
}

function keysPage({ keymap, onRebind }: SettingsContext): HTMLElement[] {
  const status = liveLine('help');
  const buttons = new Map<ActionId, HTMLElement>();
  let waiting: ActionId | null = null;

  function show(message: string, waitFor: ActionId | null = null): void {
    waiting = waitFor;
    setText(status, message);
    for (const [action, element] of buttons) {
      const keys = keymap.keysOf(action).map((code) => keymap.nameOf(code));
      setText(element, action === waiting ? '…' : keys.join(' / ') || 'None');
      setAttribute(element, 'aria-label', `${ACTIONS[action].name}: ${keys.join(' or ') || 'no key'}`);
      setPressed(element, action === waiting);
    }
  }

  function capture(event: KeyboardEvent): void {
    if (!waiting || event.code === 'Tab') return;
    event.preventDefault();
    if (event.code === 'Escape' && waiting !== 'deselect') return show('Nothing was changed.');
    if (RESERVED_KEY.test(event.code) || event.ctrlKey || event.metaKey || event.altKey)
      return show('That key belongs to the browser or the menus. Press another, or Esc.', waiting);

    keymap.learn(event.code, event.key);
    const loser = keymap.rebind(waiting, event.code);
    onRebind();
    const taken = loser ? ` It was taken from ${ACTIONS[loser].name}.` : '';
    show(`${ACTIONS[waiting].name} is now ${keymap.nameOf(event.code)}.${taken}`);
  }

  function row(action: ActionId): HTMLElement {
    const element = namedButton(`bind-${action}`, '', () => {
      // Safari gives a clicked button no focus.
      element.focus();
      show(`Press the new key for ${ACTIONS[action].name}, or Esc.`, action);
    });
    element.addEventListener('keydown', capture);
    // Firefox presses a button when Space comes up, even if its going down was cancelled.
    element.addEventListener('keyup', (event) => keymap.keysOf(action).includes(event.code) && event.preventDefault());
    element.addEventListener('blur', () => waiting === action && show('Nothing was changed.'));
    buttons.set(action, element);
    return Object.assign(el('div', 'binding', element, ACTIONS[action].name), { title: ACTIONS[action].help });
  }

  function reset(): void {
    keymap.bindings = {};
    onRebind();
    show('Every key is back to its default.');
  }

  const sections = SECTIONS.flatMap((section) => [
    el('h2', 'name', section),
    el('div', 'bindings', ...ACTION_IDS.filter((action) => ACTIONS[action].section === section).map(row)),
  ]);
  show('Choose an action, then press its new key.');
  return [el('div', 'option pinned', status, namedButton('reset-keys', '', reset, 'Reset keys')), ...sections];
}

export function openSettings(context: SettingsContext): HTMLDialogElement {
  const pages = [
    { id: 'options', title: 'Game', render: () => optionsPage(context) },
    { id: 'sound', title: 'Sound', render: () => optionRows(context, 'sound') },
    { id: 'keys', title: 'Keys', render: () => keysPage(context) },
  ];
  return openBook({ title: 'Settings', className: 'settings', pages, closeLabel: 'Done' });
}
