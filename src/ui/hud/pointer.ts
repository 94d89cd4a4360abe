import { NOBODY, type Team } from '../../core/protocol/units.ts';
import type { Controls } from '../../input/controls.ts';
import { Signature } from '../../input/signature.ts';
import { button } from '../kit/dom.ts';
import { metres } from '../kit/format.ts';
import { say } from '../kit/say.ts';
import { coloursOf, type Pen } from './pen.ts';
import { Rectangle } from './rectangle.ts';
import { ARROW_TEXELS, arrowStamp, widthOfText } from './stamps.ts';

const OFF_SCREEN_CSS = -1000;
const PLATE_CSS = { height: 32, arrowLeft: 3, indent: 27, end: 5, nameTop: -1, gapTop: 13 } as const;

/** A point of the screen in whole pixels. It is a class, so as not to share its layout with points of fractions. */
export class Pixel {
  x = 0;
  y = 0;
}

/** An arrow toward one unit or several, with a name and a distance. */
export class Pointer {
  unit = NOBODY;
  label = '';
  others = 0;
  gapM = 0;
  /** In steps of the arrow, clockwise from straight up. */
  turn = 0;
  isSelected = false;
  isUnderFire = false;
  /** Where its ray leaves the screen, and where it stands once clear of the HUD. */
  readonly edge = new Pixel();
  readonly at = new Pixel();
  /** What it says and where it is drawn, once it has settled. */
  name = '';
  gap = '';
  readonly box = new Rectangle();
  /** Stands for it to a screen reader. */
  readonly element: HTMLElement;
  private readonly signature = new Signature();

  constructor(controls: Controls) {
    this.element = button('', () => controls.goTo(this.unit));
    this.element.tabIndex = -1;
  }

  /** Call when it has been dealt. */
  settle(): void {
    const { at, box } = this;
    if (this.signature.note(this.label).note(this.others).note(this.gapM).hasChanged()) this.word();
    const width = PLATE_CSS.indent + Math.max(widthOfText(this.name), widthOfText(this.gap)) + PLATE_CSS.end;
    box.left = at.x - (width >> 1);
    box.right = box.left + width;
    box.top = at.y - (PLATE_CSS.height >> 1);
    box.bottom = box.top + PLATE_CSS.height;
  }

  /** Call when it is not in use. */
  putAway(): void {
    this.box.left = this.box.right = OFF_SCREEN_CSS;
    if (this.signature.hasChanged()) this.element.ariaHidden = 'true';
  }

  draw(pen: Pen, team: Team): void {
    const { box, isSelected } = this;
    const { height, arrowLeft, indent, nameTop, gapTop } = PLATE_CSS;
    const { ink, paper, faded, gold, alarm, teamLight } = coloursOf(team);
    pen.opacity = 100;
    pen.moveTo(box.left, box.top);
    pen.fill(0, 0, box.right - box.left, height, ink);
    const colour = isSelected ? gold : this.isUnderFire ? alarm : teamLight;
    pen.stamp(arrowStamp(this.turn), arrowLeft, (height - ARROW_TEXELS) >> 1, colour);
    pen.write(this.name, indent, nameTop, isSelected ? gold : paper);
    pen.write(this.gap, indent, gapTop, faded);
  }

  private word(): void {
    const { label, others, element } = this;
    this.name = others > 0 ? say`${label} +${others}` : label;
    this.gap = metres(this.gapM);
    element.ariaHidden = 'false';
    element.ariaLabel = say`Go to ${this.name}, off screen`;
    element.ariaDescription = this.gap;
  }
}
