import type { Point } from '../../core/base/math.ts';
import type { Id, Team } from '../../core/protocol/units.ts';
import { el, Mover, setAttribute, setShare, setShown, setText } from '../kit/dom.ts';
import { icon, setIcon } from '../kit/icons.ts';

export type TagLook = {
  style: 'own' | 'selected' | 'foe' | 'place';
  team: Team | null;
  /** Null in a crowd, where a tag is its text alone. */
  symbol: string | null;
  text: string;
  /** A small sign of trouble after the text. */
  sign?: string;
  /** From 0 to 1, for a bar under the text. */
  health?: number;
  /** From 0 to 1, for a ring round the symbol. */
  progress?: number;
};

export const TAG_HEIGHT_CSS = 20;
/** Near enough to tell overlaps without asking the browser for a layout. */
const WIDTH_CSS = { frame: 8, letter: 8.2, icon: 22 } as const;

/** One label over the field. */
export class Tag {
  /** It floats over these bodies; with none, over `point`. */
  readonly bodies: Id[] = [];
  point: Point = { x: 0, z: 0 };
  /** The middle of its lower edge, on screen. */
  x = 0;
  y = 0;
  widthCss = 0;

  private readonly symbol = icon('infantry');
  private readonly dial = el('span', 'dial');
  private readonly text = el('span', 'name');
  private readonly sign = icon('underFire');
  private readonly health = el('span', 'meter');
  readonly element = el('div', 'tag', this.dial, this.symbol, this.text, this.sign, this.health);
  readonly mover = new Mover(this.element);

  show({ style, team, symbol, text, sign, health, progress }: TagLook): void {
    const working = progress === undefined ? '' : ' working';
    setAttribute(this.element, 'class', `tag is-${style} team-${team ?? 'none'}${working}${symbol ? '' : ' bare'}`);
    setShown(this.symbol, symbol !== null);
    if (symbol) setIcon(this.symbol, symbol);
    setText(this.text, text);
    setShown(this.sign, sign !== undefined);
    if (sign) setIcon(this.sign, sign);
    setShown(this.health, health !== undefined);
    if (health !== undefined) setShare(this.health, health);
    setShown(this.dial, progress !== undefined);
    if (progress !== undefined) setShare(this.dial, progress);
    this.widthCss =
      WIDTH_CSS.frame +
      text.length * WIDTH_CSS.letter +
      (Number(Boolean(symbol)) + Number(Boolean(sign))) * WIDTH_CSS.icon;
  }

  covers(x: number, y: number, marginX = 0, marginY = 0): boolean {
    return (
      !this.element.hidden &&
      Math.abs(x - this.x) < this.widthCss / 2 + marginX &&
      Math.abs(y - this.y + TAG_HEIGHT_CSS / 2) < TAG_HEIGHT_CSS / 2 + marginY
    );
  }
}
