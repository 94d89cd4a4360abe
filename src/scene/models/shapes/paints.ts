import { scramble } from '../../../core/base/hash.ts';
import { lerp, smoothstep } from '../../../core/base/math.ts';
import type { RampName } from '../../palette.ts';

export type Shade = readonly [ramp: RampName, tone: number];

/** `shade` is what the file holds. Each variant that the paint names replaces it; no two paints share a `shade`. */
export type Paint = { shade: Shade; variants?: Readonly<Record<string, Shade>>; glows?: true };

export function plain(ramp: RampName, tone: number): Paint {
  return { shade: [ramp, tone] };
}

export function team(blufor: Shade, opfor: Shade): Paint {
  return { shade: blufor, variants: { opfor } };
}

export const BODY = team(['tan', 13], ['olive', 12]);
export const PANEL = team(['tan', 10], ['dry', 9]);
export const SEAM = team(['tan', 8], ['olive', 7]);
const BLOTCH = team(['wood', 12], ['olive', 8]);
export const ACCENT = team(['blue', 9], ['red', 9]);
export const ACCENT_DARK = team(['blue', 6], ['red', 6]);
export const CANVAS = team(['sandbag', 13], ['olive', 11]);
export const CANVAS_FOLD = team(['sandbag', 11], ['olive', 9]);
export const STOWAGE = team(['sandbag', 8], ['sandbag', 10]);

export const BLACK = plain('steel', 3);
export const RUBBER = plain('steel', 6);
export const GUNMETAL = plain('steel', 8);
export const METAL = plain('steel', 11);
export const GLASS = plain('trim', 7);
export const GLINT = plain('trim', 12);
export const TIMBER = plain('wood', 13);
export const TIMBER_DARK = plain('wood', 9);
export const AMMO_BOX = plain('olive', 13);
export const AMMO_STRAP = plain('olive', 9);
export const WHITE = plain('plaster', 14);
export const BRASS = plain('gold', 12);
export const TAIL_LIGHT = plain('fire', 4);
export const LAMP: Paint = { shade: ['fire', 14], glows: true };
export const EMBER: Paint = { shade: ['fire', 7], glows: true };

/** Smooth noise from 0 to 1, with a new value at each whole step. */
export function mottle(u: number, v: number): number {
  const [column, row] = [Math.floor(u), Math.floor(v)];
  const corner = (du: number, dv: number): number => scramble(column + du + scramble(row + dv + 77)) / 2 ** 32;
  const along = (dv: number): number => lerp(corner(0, dv), corner(1, dv), smoothstep(u, column, column + 1));
  return lerp(along(0), along(1), smoothstep(v, row, row + 1));
}

const CAMO_REPEAT = 30;

/** Broad diagonal bands. Small blobs turn to static at the game's scale. */
export function camo(x: number, y: number, z: number): Paint {
  const band = (x + 0.7 * y + 0.55 * z + 13 * mottle(x / 9, (y + z) / 7)) / CAMO_REPEAT;
  const share = band - Math.floor(band);
  return share < 0.15 ? BLOTCH : share < 0.33 ? PANEL : BODY;
}

/** Alternates two paints every `width` cells along a coordinate. */
export function stripes(value: number, width: number, even: Paint, odd: Paint): Paint {
  return Math.floor(value / width) % 2 === 0 ? even : odd;
}
