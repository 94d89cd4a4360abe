// The shapes that tags and pointers are made of. Each is cut into the overlay's atlas when it is first wanted.

import { TAU } from '../../core/base/math.ts';
import { OVERLAY_ATLAS_TEXELS, type OverlayAtlas } from '../../scene/overlay.ts';
import { ICON_SIZE } from '../kit/icon-sheet.ts';
import { ICONS } from '../kit/icons.ts';
import { remembered } from '../kit/say.ts';

/** A part of the atlas. */
export type Stamp = { u: number; v: number; width: number; height: number };

/** At this size a pixel of the font is a texel. */
const FONT = `${56 / 3}px 'Jersey 10', monospace`;
/** Capitals stand on the baseline, and are ten texels high. */
export const LINE = { height: 20, baseline: 15, mostWidth: 24 } as const;
export const RING_STEPS = 36;
export const RING_TEXELS = 40;
export const ARROW_STEPS = 32;
export const ARROW_TEXELS = 20;

export const atlas: OverlayAtlas = { texels: new Uint8Array(OVERLAY_ATLAS_TEXELS ** 2), version: 0 };

/** The row that is being filled with stamps of each height. */
const shelves = new Map<number, { u: number; v: number }>();
let nextShelfV = 1;

/** A clear texel is left round each. */
function cut(width: number, height: number, isInside: (x: number, y: number) => boolean): Stamp {
  let shelf = shelves.get(height);
  if (!shelf || shelf.u + width >= OVERLAY_ATLAS_TEXELS) {
    shelves.set(height, (shelf = { u: 1, v: nextShelfV }));
    nextShelfV += height + 1;
  }
  const { u, v } = shelf;
  shelf.u += width + 1;
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) if (isInside(x, y)) atlas.texels[(v + y) * OVERLAY_ATLAS_TEXELS + u + x] = 255;
  atlas.version++;
  return { u, v, width, height };
}

/** `isInside` is given each texel's middle, from the middle of the square. */
function cutSquare(side: number, isInside: (x: number, y: number) => boolean): Stamp {
  return cut(side, side, (x, y) => isInside(x + 0.5 - side / 2, y + 0.5 - side / 2));
}

const slate = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
const letters = new Map<number, Stamp>();
// Letters that were cut before the font came are cut again. If it never does, they stand.
document.fonts.load(FONT).then(
  () => letters.clear(),
  () => {},
);

function cutLetter(letter: string): Stamp {
  const { height, baseline, mostWidth } = LINE;
  slate.font = FONT;
  slate.clearRect(0, 0, mostWidth, height);
  slate.fillText(letter, 0, baseline);
  const { data } = slate.getImageData(0, 0, mostWidth, height);
  const width = Math.min(mostWidth, Math.round(slate.measureText(letter).width));
  return cut(width, height, (x, y) => data[(y * mostWidth + x) * 4 + 3] > 127);
}

export function letterStamp(code: number): Stamp {
  if (!letters.has(code)) letters.set(code, cutLetter(String.fromCharCode(code)));
  return letters.get(code)!;
}

export function widthOfText(text: string): number {
  let width = 0;
  for (let index = 0; index < text.length; index++) width += letterStamp(text.charCodeAt(index)).width;
  return width;
}

/** An icon has a stamp for each of its colours, which go by their letters in the sheet. */
export const iconStamps = remembered((name: string) => {
  const rows = ICONS.get(name)!;
  const inks = [...new Set(rows.join('').replaceAll('.', ''))];
  return inks.map((ink) => ({ ink, stamp: cut(ICON_SIZE, ICON_SIZE, (x, y) => rows[y][x] === ink) }));
});

export const discStamp = remembered((side: number) => cutSquare(side, (x, y) => Math.hypot(x, y) < side / 2));

/** A disc filled clockwise from the top, by so many steps. */
export const sectorStamp = remembered((steps: number) =>
  cutSquare(
    RING_TEXELS,
    (x, y) => Math.hypot(x, y) < RING_TEXELS / 2 && (Math.atan2(x, -y) / TAU + 1) % 1 < steps / RING_STEPS,
  ),
);

/** A dart, turned clockwise from straight up by so many steps. */
export const arrowStamp = remembered((steps: number) => {
  const [sine, cosine] = [Math.sin((steps / ARROW_STEPS) * TAU), Math.cos((steps / ARROW_STEPS) * TAU)];
  return cutSquare(ARROW_TEXELS, (x, y) => {
    const [aside, ahead] = [Math.abs(x * cosine + y * sine), x * sine - y * cosine];
    const isWithinFlanks = ahead < 10 - 2.5 * aside;
    const isBeforeNotch = ahead > -3.6 - 0.6 * aside;
    return isWithinFlanks && isBeforeNotch;
  });
});
