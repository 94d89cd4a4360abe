import type { Id, Team } from '../../core/protocol/units.ts';
import { Placement } from '../../scene/layers.ts';
import { ICON_SIZE } from '../kit/icon-sheet.ts';
import { coloursOf, type Pen } from './pen.ts';
import { Rectangle } from './rectangle.ts';
import { discStamp, LINE, RING_STEPS, RING_TEXELS, sectorStamp, widthOfText } from './stamps.ts';

export type TagStyle = 'own' | 'selected' | 'foe' | 'place';

/** For a bar or a ring that a tag does not have. */
export const NONE = -1;
const MOST_BODIES = 12;

const HEIGHT_CSS = { full: 20, bare: 16, health: 6, ring: 12 } as const;
/** From a tag's left edge to its text. */
const INDENT_CSS = { bare: 4, foe: 23, place: 21, usual: 25, ring: 36 } as const;
const END_CSS = 3;
const SIGN_CSS = ICON_SIZE + 2;
const RIM_CSS = 2;
const TAIL_CSS = 4;
const RING = { middleX: 11, thickness: 5 } as const;
const VEILED_PERCENT = 65;

/** Rounded, with no fraction on the way. */
function partOf(whole: number, percent: number): number {
  const hundredths = whole * percent + 50;
  return (hundredths - (hundredths % 100)) / 100;
}

/** One label over the field. */
export class Tag {
  style: TagStyle = 'own';
  team: Team | null = null;
  /** Null in a crowd, where a tag is its text alone. */
  symbol: string | null = null;
  text = '';
  /** A small sign of trouble after the text. */
  sign: string | null = null;
  /** In percent, for a bar over the text and a ring round the symbol. */
  health = NONE;
  progress = NONE;

  /** It floats over the first `bodyCount` of these; a place's has none, and a `landmark`. */
  readonly bodies = Array<Id>(MOST_BODIES).fill(0);
  bodyCount = 0;
  landmark: Placement | null = null;
  /** Where its first body was when it was dealt. */
  readonly spot = new Placement();
  /** Whether other enemy soldiers may share it. */
  isInfantry = false;

  /** Where it is on screen, and where its bodies are. */
  readonly box = new Rectangle();
  readonly extent = new Rectangle();
  isShown = false;

  private textCss = 0;

  /** Makes it a plain tag, over no body. */
  reset(style: TagStyle, team: Team | null, symbol: string | null, text: string): this {
    this.style = style;
    this.team = team;
    this.symbol = symbol;
    this.text = text;
    this.textCss = widthOfText(text);
    this.sign = null;
    this.health = this.progress = NONE;
    this.bodyCount = 0;
    this.landmark = null;
    this.isInfantry = false;
    return this;
  }

  addBody(id: Id): void {
    if (this.bodyCount < MOST_BODIES) this.bodies[this.bodyCount++] = id;
  }

  /** Puts its lower edge here, in `box`, in whole pixels. */
  standAt(middleX: number, bottom: number): void {
    const { box } = this;
    const width = this.indentCss + this.textCss + (this.sign ? SIGN_CSS : 0) + END_CSS;
    const above = this.progress !== NONE ? HEIGHT_CSS.ring : this.health !== NONE ? HEIGHT_CSS.health : 0;
    box.left = middleX - (width >> 1);
    box.right = box.left + width;
    box.top = bottom - this.plateCss - above;
    box.bottom = bottom;
  }

  covers(x: number, y: number): boolean {
    const { left, top, right, bottom } = this.box;
    return this.isShown && x > left && x < right && y > top && y < bottom;
  }

  /** A veiled tag lets the units under it show through. */
  draw(pen: Pen, isVeiled: boolean): void {
    const { box, style, symbol, sign, plateCss: height } = this;
    const colours = coloursOf(this.team);
    const { ink, paper, gold } = colours;
    const width = box.right - box.left;
    const isLight = style === 'selected' || style === 'place';
    const rim = isLight ? RIM_CSS : 0;
    pen.moveTo(box.left, box.bottom - height);

    pen.opacity = isVeiled ? VEILED_PERCENT : 100;
    pen.fill(0, 0, width, height, style === 'selected' ? gold : isLight ? paper : ink);
    if (isLight) pen.frame(0, 0, width, height, rim, ink);
    pen.fill((width - TAIL_CSS) >> 1, height + rim, TAIL_CSS, TAIL_CSS, ink);

    pen.opacity = 100;
    if (this.health !== NONE) this.drawHealth(pen, width, rim);
    if (this.progress !== NONE) this.drawRing(pen);
    const colour = isLight ? ink : style === 'foe' ? colours.teamLight : paper;
    const iconTop = (height >> 1) - ICON_SIZE;
    const smallIconTop = (height - ICON_SIZE) >> 1;
    if (symbol && style === 'place') pen.icon(symbol, 5, smallIconTop, 1, colour, colours);
    else if (symbol && this.progress !== NONE) pen.icon(symbol, 0, iconTop, 2, ink, colours);
    else if (symbol) pen.icon(symbol, 1, iconTop, 2, colour, colours);
    pen.write(this.text, this.indentCss, (height - LINE.height) >> 1, colour);
    if (sign) pen.icon(sign, this.indentCss + this.textCss + 2, smallIconTop, 1, colour, colours);
  }

  private get plateCss(): number {
    return this.symbol ? HEIGHT_CSS.full : HEIGHT_CSS.bare;
  }

  private get indentCss(): number {
    if (!this.symbol) return INDENT_CSS.bare;
    if (this.progress !== NONE) return INDENT_CSS.ring;
    return this.style === 'foe' ? INDENT_CSS.foe : this.style === 'place' ? INDENT_CSS.place : INDENT_CSS.usual;
  }

  private drawHealth(pen: Pen, width: number, rim: number): void {
    const { ink, health, hurt } = coloursOf(this.team);
    const top = -HEIGHT_CSS.health - rim;
    const left = RIM_CSS - rim;
    const room = width - 2 * left;
    const height = HEIGHT_CSS.health - RIM_CSS;
    pen.fill(left - RIM_CSS, top, room + 2 * RIM_CSS, HEIGHT_CSS.health, ink);
    pen.fill(left, top + RIM_CSS, room, height, hurt);
    pen.fill(left, top + RIM_CSS, partOf(room, this.health), height, health);
  }

  /** The engineer's ring takes the place of the squad's symbol. */
  private drawRing(pen: Pen): void {
    const { ink, gold, paper } = coloursOf(this.team);
    const left = RING.middleX - RING_TEXELS / 2;
    const top = (HEIGHT_CSS.full - RING_TEXELS) / 2;
    pen.stamp(discStamp(RING_TEXELS + 2 * RIM_CSS), left - RIM_CSS, top - RIM_CSS, ink);
    pen.stamp(sectorStamp(partOf(RING_STEPS, Math.min(100, this.progress))), left, top, gold);
    pen.stamp(discStamp(RING_TEXELS - 2 * RING.thickness), left + RING.thickness, top + RING.thickness, paper);
  }
}
