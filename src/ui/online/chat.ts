import { ROOM, type ChatLine } from '../../core/protocol/room-messages.ts';
import { teamOf, type Terms } from '../../core/protocol/room-terms.ts';
import { namedButton } from '../kit/choices.ts';
import { el } from '../kit/dom.ts';

export function textBox(label: string, maxLength: number): HTMLInputElement {
  return Object.assign(el('input', 'text-box'), {
    ariaLabel: label,
    placeholder: label,
    maxLength,
    autocomplete: 'off',
  });
}

/** What has been said, and a box to say more in. */
export class Chat {
  readonly log = el('div', 'chat-log');
  readonly box = textBox('Say something', ROOM.chatLetters);
  readonly form: HTMLElement;
  /** With no connection, what has been typed stays in the box. */
  canSend = false;
  private readonly shown = new Map<ChatLine, HTMLElement>();

  /** `onDone` follows each Enter, whether or not there was anything to say. */
  constructor(say: (text: string) => void, onDone = (): void => {}) {
    const { box } = this;
    const send = (): void => {
      if (!this.canSend) return;
      if (box.value.trim() !== '') say(box.value);
      box.value = '';
      onDone();
    };
    box.enterKeyHint = 'send';
    box.addEventListener('keydown', (event) => event.key === 'Enter' && !event.isComposing && send());
    this.form = el('div', 'entry-line', box, namedButton('say', '', send, 'Send'));
    this.log.role = 'log';
  }

  /** Returns the elements of the lines that are new. */
  show(lines: readonly ChatLine[], terms: Terms): HTMLElement[] {
    const { log, shown } = this;
    for (const [line, element] of shown) {
      if (lines.includes(line)) continue;
      element.remove();
      shown.delete(line);
    }

    const added = lines
      .filter((line) => !shown.has(line))
      .map((line) => {
        const { name, seat, text } = line;
        const who = el('bdi', 'speaker', seat === null ? `${name} (watching)` : name);
        const element = el('p', `team-${seat === null ? 'none' : teamOf(terms, seat)}`, who, el('bdi', '', text));
        shown.set(line, element);
        return element;
      });
    if (added.length > 0) {
      log.append(...added);
      log.scrollTop = log.scrollHeight;
    }
    return added;
  }
}
