// The ring of tiles, worked by taps, by one drag or by keys. It knows nothing of what its tiles mean.

import { TAU } from '../../core/base/math.ts';
import { picture } from '../kit/choices.ts';
import { button, el, setAttribute, setLabel, setPressed, setText } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';
import { DIAL_TEXELS, paintDial, RADII, zoneAt, type Paint, type Zone } from './dial.ts';
import type { Tile } from './draft.ts';

/** A drag that rests on a tile so long chooses it. */
const REST_MS = 380;
/** A finger at rest still moves this much. */
const STILL_CSS = 9;
const MOST_ROOMY_TILES = 10;

export type WheelHandlers = {
  choose(tile: Tile): void;
  /** The middle was pressed. */
  back(): void;
  consider(tile: Tile | undefined): void;
};

type Drag = {
  pointer: number;
  /** Where it last moved to by more than a tremor. */
  at: { x: number; y: number };
  hasMoved: boolean;
  /** A drag from the CO button crosses tiles on its way in, which is no choice of them. */
  isInside: boolean;
  /** The tile that it has moved on since the last choice. */
  tile: Tile | undefined;
};

export class Wheel {
  readonly element: HTMLElement;
  private readonly handlers: WheelHandlers;
  private readonly face = el('canvas');
  private readonly ring = el('div', 'spokes');
  private readonly question = el('span', 'name');
  private readonly way = el('small');
  private tiles: Tile[] = [];
  private shown = '';
  private lit: Zone = 'outside';
  private drag: Drag | null = null;
  private restTimer = 0;

  constructor(handlers: WheelHandlers) {
    this.handlers = handlers;
    this.face.width = this.face.height = DIAL_TEXELS;
    // The buttons are for keys and screen readers. The pointer goes by the angle, so each whole wedge is a target.
    const hub = button('hub', ({ detail }) => detail === 0 && handlers.back(), this.question, this.way);
    const element = (this.element = el('div', 'wheel', this.face, this.ring, hub));
    element.addEventListener('pointerdown', (event) => this.beginDrag(event));
    element.addEventListener('pointermove', (event) => this.follow(event));
    element.addEventListener('pointerup', (event) => this.release(event));
    element.addEventListener('pointercancel', () => this.endDrag());
    element.addEventListener('pointerleave', () => this.drag || this.light('outside'));
  }

  show(tiles: Tile[], question: string, way: string): void {
    const looks = tiles.map((tile) => [tile.name, tile.label, tile.icon, tile.isOn, tile.isLost, tile.refusal?.word]);
    const isNewStep = String(tiles.map(({ name }) => name)) !== String(this.tiles.map(({ name }) => name));
    this.tiles = tiles;
    setText(this.question, question);
    setText(this.way, way);
    if (String(looks) === this.shown) return;
    this.shown = String(looks);

    const focused = [...this.ring.children].indexOf(document.activeElement!);
    this.ring.replaceChildren(...tiles.map((tile, index) => this.buttonFor(tile, index)));
    if (isNewStep) this.lit = 'outside';
    this.paint();
    if (focused >= 0) this.focus(isNewStep ? 0 : focused);
  }

  /** Moves the keyboard's focus round the ring. */
  turn(by: number): void {
    const focused = [...this.ring.children].indexOf(document.activeElement!);
    this.focus(focused < 0 ? 0 : (focused + by + this.tiles.length) % this.tiles.length);
  }

  /** Takes up a press, on the wheel or on the button that opens it. */
  beginDrag(event: PointerEvent): void {
    if (event.button !== 0 || this.drag) return;
    const isInside = this.element.contains(event.target as Node);
    const zone = isInside ? this.zoneUnder(event) : 'outside';
    const at = { x: event.clientX, y: event.clientY };
    this.drag = { pointer: event.pointerId, at, hasMoved: false, isInside, tile: this.tileIn(zone) };
    this.element.setPointerCapture(event.pointerId);
    this.light(zone);
  }

  endDrag(): void {
    clearTimeout(this.restTimer);
    this.drag = null;
    this.light('outside');
  }

  private focus(index: number): void {
    (this.ring.children[index] as HTMLElement).focus();
  }

  private buttonFor(tile: Tile, index: number): HTMLElement {
    const choose = ({ detail }: MouseEvent): void => void (detail === 0 && this.handlers.choose(this.tiles[index]));
    const symbol = tile.portrait ? picture(tile.portrait) : icon(tile.icon!);
    const label = el('span', tile.portrait ? 'name' : '', tile.label);
    const team = tile.team === undefined ? '' : ` team-${tile.team ?? 'none'}`;
    const element = button(`spoke${team}`, choose, symbol, label, tile.refusal && el('small', '', tile.refusal.word));

    const angle = (index / this.tiles.length) * TAU;
    const [east, south] = [Math.sin(angle), -Math.cos(angle)];
    const css = (texels: number): string => `${2 * Math.round(texels)}px`;
    const isCrowded = tile.portrait !== undefined || this.tiles.length > MOST_ROOMY_TILES;
    const radius = isCrowded ? RADII.crowded : RADII.roomy;
    element.style.left = css(DIAL_TEXELS / 2 + east * radius);
    element.style.top = css(DIAL_TEXELS / 2 + south * radius);
    element.classList.toggle('roomy', !isCrowded);
    if (tile.portrait)
      label.style.translate = [east, south].map((way) => css(way * (RADII.callSign - radius))).join(' ');
    element.dataset.tile = tile.name;
    element.classList.toggle('lost', tile.isLost === true);
    setLabel(element, `${tile.label}. ${tile.refusal?.message ?? tile.help}`);
    setAttribute(element, 'aria-disabled', String(Boolean(tile.refusal)));
    if (tile.isOn !== undefined) setPressed(element, tile.isOn);
    element.addEventListener('focus', () => this.light(index));
    return element;
  }

  private paint(): void {
    const style = getComputedStyle(this.element);
    const colour = (name: string): string => style.getPropertyValue(`--${name}`);
    const paintOf = (name: string): Paint => [colour(name), colour(`${name}-lip`)];
    const paints = this.tiles.map((tile, index): Paint => {
      const isLit = index === this.lit;
      if (tile.refusal) return [colour(isLit ? 'disabled-lip' : 'disabled'), colour('disabled-lip')];
      return paintOf(isLit || tile.isOn ? 'gold' : tile.isLost ? 'disabled' : 'paper');
    });
    const hub: Paint = [colour('team-deep'), colour('team-lip')];
    paintDial(this.face.getContext('2d')!, [...paints, hub], colour('ink'));
  }

  private light(zone: Zone): void {
    if (zone === this.lit) return;
    this.lit = zone;
    this.paint();
    this.handlers.consider(this.tileIn(zone));
  }

  private tileIn(zone: Zone): Tile | undefined {
    return typeof zone === 'number' ? this.tiles[zone] : undefined;
  }

  private zoneUnder({ clientX, clientY }: PointerEvent): Zone {
    const { x, y, width } = this.element.getBoundingClientRect();
    const texels = (css: number): number => (css / width - 0.5) * DIAL_TEXELS;
    return zoneAt(texels(clientX - x), texels(clientY - y), this.tiles.length);
  }

  private follow(event: PointerEvent): void {
    const { drag } = this;
    const zone = this.zoneUnder(event);
    if (!drag) return this.light(zone);
    const movedCss = Math.hypot(event.clientX - drag.at.x, event.clientY - drag.at.y);
    if (event.pointerId !== drag.pointer || movedCss < STILL_CSS) return;

    clearTimeout(this.restTimer);
    drag.at = { x: event.clientX, y: event.clientY };
    drag.hasMoved = true;
    this.light(zone);
    if (zone === 'hub' || zone === 'gap') {
      if (drag.isInside) this.chooseInPassing(drag);
      drag.isInside = true;
    }
    drag.tile = this.tileIn(zone);
    if (drag.tile) this.restTimer = window.setTimeout(() => this.chooseByResting(drag), REST_MS);
  }

  /** The finger is then on a tile of the next step, and may cross that on its way to another. */
  private chooseByResting(drag: Drag): void {
    if (this.chooseInPassing(drag)) drag.isInside = false;
  }

  /** A tile that would send the order waits for the release, so that a drag can always be called off. */
  private chooseInPassing(drag: Drag): boolean {
    const { tile } = drag;
    if (!tile || tile.refusal || !('draft' in tile.outcome)) return false;
    drag.tile = undefined;
    this.handlers.choose(tile);
    return true;
  }

  private release(event: PointerEvent): void {
    const { drag } = this;
    if (drag?.pointer !== event.pointerId) return;
    const zone = this.zoneUnder(event);
    this.endDrag();
    if (drag.tile && zone !== 'outside') this.handlers.choose(drag.tile);
    else if (zone === 'hub' && drag.isInside && !drag.hasMoved) this.handlers.back();
  }
}
