import { clip } from '../../core/base/text.ts';
import { liveLine, namedButton } from '../kit/choices.ts';
import { el, setShown, setText } from '../kit/dom.ts';
import { clock } from '../kit/format.ts';
import { openSheet } from '../kit/sheet.ts';

type Bytes = Uint8Array<ArrayBuffer>;
type Finding = { tick: number; isFirst: boolean; field: string | null; ours: Bytes; theirs: Bytes | null };

const FIELD_LETTERS = 300;

/** Says where the two players' games parted, and offers each one's save of that moment. */
export class MismatchSheet {
  readonly sheet: HTMLDialogElement;
  private readonly when = liveLine('');
  private readonly field = el('p', 'difference');
  private readonly theirs: HTMLElement;
  private finding!: Finding;

  constructor(download: (save: Bytes, whose: string) => void, leave: () => void) {
    this.theirs = namedButton('save-theirs', '', () => download(this.finding.theirs!, 'theirs'), 'Download their save');
    const cause = 'That is a fault of the game, or one page has been altered. The two saves will show which.';
    this.sheet = openSheet({
      title: 'The games differ',
      className: 'mismatch',
      body: [this.when, this.field, el('p', '', cause)],
      footer: [
        namedButton('save-ours', 'primary', () => download(this.finding.ours, 'ours'), 'Download this save'),
        this.theirs,
        namedButton('leave', '', leave, 'Leave'),
      ],
      dismissible: false,
    });
  }

  show(finding: Finding): void {
    const { tick, isFirst, field, theirs } = finding;
    this.finding = finding;
    const when = `${isFirst ? 'at' : 'by'} tick ${tick}, ${clock(tick)} into the match`;
    setText(this.when, `The players’ games parted ${when}, so it cannot go on.`);
    setText(this.field, clip(field ?? '', FIELD_LETTERS));
    setShown(this.field, field !== null);
    setShown(this.theirs, theirs !== null);
  }
}
