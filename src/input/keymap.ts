import { ACTIONS, ACTION_IDS, type ActionId } from './actions.ts';
import { Emitter } from './emitter.ts';

/** The keys of those actions that differ from their defaults. Plain data, for storing. */
export type Bindings = Partial<Record<ActionId, readonly string[]>>;

const KEY_NAMES: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Backquote: '`',
  Backslash: '\\',
  Backspace: '⌫',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '+',
  Escape: 'Esc',
  Minus: '−',
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num −',
  PageDown: 'PgDn',
  PageUp: 'PgUp',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
};

/** Digits keep their number on every layout, and so do the signs that stand for slower and faster. */
const NAMED_BY_POSITION = /^(Digit|Numpad|Equal|Minus|Space)/;

/** Which physical key does what, and what this keyboard prints on it. */
export class Keymap {
  readonly changed = new Emitter();
  private overrides: Bindings = {};
  private readonly printed = new Map<string, string>();

  get bindings(): Bindings {
    return this.overrides;
  }

  set bindings(bindings: Bindings) {
    this.overrides = bindings;
    this.changed.emit();
  }

  keysOf(action: ActionId): readonly string[] {
    return this.overrides[action] ?? ACTIONS[action].keys;
  }

  actionOf(code: string): ActionId | undefined {
    return ACTION_IDS.find((action) => this.keysOf(action).includes(code));
  }

  /** Gives an action this one key. Returns the action that lost it, if any did. */
  rebind(action: ActionId, code: string): ActionId | undefined {
    const holder = this.actionOf(code);
    const loser = holder === action ? undefined : holder;
    const taken = loser && { [loser]: this.keysOf(loser).filter((key) => key !== code) };
    this.bindings = { ...this.overrides, ...taken, [action]: [code] };
    return loser;
  }

  /** Notes the character that a key types on the player's layout. */
  learn(code: string, character: string): void {
    if (character.length !== 1 || NAMED_BY_POSITION.test(code)) return;
    if (this.nameOf(code) === character.toUpperCase()) return;
    this.printed.set(code, character.toUpperCase());
    this.changed.emit();
  }

  nameOf(code: string): string {
    return this.printed.get(code) ?? KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ');
  }

  /** The name of an action's first key; empty if it has none. */
  label(action: ActionId): string {
    const [code] = this.keysOf(action);
    return code === undefined ? '' : this.nameOf(code);
  }
}
