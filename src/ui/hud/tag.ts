import type { Point } from '../../core/base/math.ts';
import type { Id, Team } from '../../core/protocol/units.ts';
import type { ScreenPoint } from '../../scene/camera.ts';
import { el, Mover, setAttribute, setShare, setShown, setText } from '../kit/dom.ts';
import { icon, setIcon } from '../kit/icons.ts';
import { createRectangle } from './rectangle.ts';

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

const HEIGHT_CSS = { full: 20, bare: 16, health: 6, ring: 12 } as const;
/** Near enough to tell overlaps without asking the browser for a layout. */
const WIDTH_CSS = { frame: 10, letter: 8.2, icon: 22, ring: 20 } as const;

/** One label over the field. */
export class Tag {
  /** It floats over these bodies; with none, over `point`. */
  readonly bodies: Id[] = [];
  point: Point = { x: 0, z: 0 };
  /** Where it is on screen, and where its bodies are. */
  readonly box = createRectangle();
  readonly extent = createRectangle();
  /** What it was last dealt to. */
  key = 0;
  isShown = false;

  private halfWidthCss = 0;
  private heightCss = 0;
  private wasShown = true;
  private isVeiled = false;

  private readonly symbol = icon('infantry');
  private readonly dial = el('span', 'dial');
  private readonly text = el('span', 'name');
  private readonly sign = icon('underFire');
  private readonly health = el('span', 'meter');
  readonly element = el('div', 'tag', this.dial, this.symbol, this.text, this.sign, this.health);
  private readonly mover = new Mover(this.element);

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
    const widthCss =
      WIDTH_CSS.frame +
      text.length * WIDTH_CSS.letter +
      (Number(Boolean(symbol)) + Number(Boolean(sign))) * WIDTH_CSS.icon +
      (working ? WIDTH_CSS.ring : 0);
    this.halfWidthCss = Math.ceil(widthCss / 2);
    this.heightCss =
      (symbol ? HEIGHT_CSS.full : HEIGHT_CSS.bare) +
      (working ? HEIGHT_CSS.ring : health === undefined ? 0 : HEIGHT_CSS.health);
  }

  /** Puts its lower edge here, in `box`, in whole pixels. */
  standAt(middleX: number, bottom: number): void {
    const { box } = this;
    box.left = middleX - this.halfWidthCss;
    box.right = middleX + this.halfWidthCss;
    box.top = bottom - this.heightCss;
    box.bottom = bottom;
  }

  /** How many pixels the element is from `box`, on a sheet whose corner is at `origin`. */
  lag(origin: ScreenPoint): number {
    const { box } = this;
    return this.mover.gapTo(box.left + this.halfWidthCss - origin.x, box.bottom - origin.y);
  }

  /** Brings the element to `box`. A veiled tag lets the units under it show through. */
  present(origin: ScreenPoint, isVeiled: boolean): void {
    const { box, element } = this;
    if (this.isShown !== this.wasShown) element.hidden = !this.isShown;
    this.wasShown = this.isShown;
    if (!this.isShown) return;
    this.mover.moveTo(box.left + this.halfWidthCss - origin.x, box.bottom - origin.y);
    if (isVeiled !== this.isVeiled) element.toggleAttribute('data-veiled', isVeiled);
    this.isVeiled = isVeiled;
  }

  covers(x: number, y: number): boolean {
    const { left, top, right, bottom } = this.box;
    return this.isShown && x > left && x < right && y > top && y < bottom;
  }
}
