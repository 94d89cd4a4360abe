import { CODE_LENGTH, roomCode } from '../../core/protocol/room-code.ts';
import { ROOM } from '../../core/protocol/room-messages.ts';
import { field, liveLine, namedButton } from '../kit/choices.ts';
import { el, setText } from '../kit/dom.ts';
import { openSheet } from '../kit/sheet.ts';
import { textBox } from './chat.ts';

export type EntryOptions = { name: string; code: string; lastRoom?: string; open(): void; join(code: string): void };

/** The sheet that opens a room, or takes the code of one. */
export class Entry {
  readonly sheet: HTMLDialogElement;
  private readonly nameBox = textBox('Your name', ROOM.nameLetters);
  private readonly help = liveLine('help');

  constructor({ name, code, lastRoom, open, join }: EntryOptions) {
    const codeBox = textBox('Code or link', 200);
    codeBox.value = code;
    codeBox.autocapitalize = 'characters';
    codeBox.spellcheck = false;
    this.nameBox.value = name;

    const joinTyped = (): void => {
      const typed = roomCode.read(/room=(\w*)/i.exec(codeBox.value)?.[1] ?? codeBox.value);
      if (typed) join(typed);
      else this.say(`A code is ${CODE_LENGTH} letters, with no vowels or digits.`, true);
    };
    codeBox.addEventListener('keydown', (event) => event.key === 'Enter' && joinTyped());

    this.sheet = openSheet({
      title: 'Play online',
      className: 'online-entry',
      body: [
        el('p', '', 'Fight a friend, or share a side against the CPU. Anyone else who joins watches.'),
        field('Name', this.nameBox),
        field('Room', el('div', 'entry-line', codeBox, namedButton('join', '', joinTyped, 'Join'))),
        this.help,
      ],
      footer: [
        namedButton('open-room', 'primary', open, 'Open a room'),
        ...(lastRoom ? [namedButton('rejoin', '', () => join(lastRoom), `Rejoin ${lastRoom}`)] : []),
        namedButton('close', '', () => this.sheet.close(), 'Back'),
      ],
    });
  }

  get name(): string {
    return this.nameBox.value.trim();
  }

  say(text: string, isWarning = false): void {
    setText(this.help, text);
    this.help.classList.toggle('warning', isWarning);
  }
}
