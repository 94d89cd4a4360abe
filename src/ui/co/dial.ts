// The face of the Command Wheel: its geometry, and its painting in the same two-pixel texels as the cards' borders.

import { TAU } from '../../core/base/math.ts';

/** Across, in texels. */
export const DIAL_TEXELS = 188;
const RIM = 90;
const HUB = 25;
const RING_FROM = 29;
const LIP = 2;

/** How far from the middle a tile's parts stand, in texels: with room to spare, and on a crowded wheel. */
export const RADII = { roomy: 62, crowded: 73, callSign: 51 } as const;

export type Zone = number | 'hub' | 'gap' | 'outside';
export type Paint = readonly [face: string, lip: string];

/** What lies at a point, in texels from the middle. Tile 0 is at the top, and the rest follow clockwise. */
export function zoneAt(x: number, y: number, tiles: number): Zone {
  const radius = Math.hypot(x, y);
  if (radius > RIM) return 'outside';
  if (radius < RING_FROM) return radius < HUB ? 'hub' : 'gap';
  return (Math.round((Math.atan2(x, -y) / TAU) * tiles) + tiles) % tiles;
}

const INK = -1;
const CLEAR = -2;

/** For each texel: the index of its paint (two to a tile, then the hub's), ink, or nothing. */
function layOut(tiles: number): Int8Array {
  const zoneOf = (column: number, row: number): Zone =>
    zoneAt(column + 0.5 - DIAL_TEXELS / 2, row + 1 - DIAL_TEXELS / 2, tiles);
  const isFace = (column: number, row: number, zone: Zone): boolean =>
    zoneOf(column, row) === zone && zoneOf(column + 1, row) === zone && zoneOf(column, row + 1) === zone;

  return Int8Array.from({ length: DIAL_TEXELS * DIAL_TEXELS }, (_, at) => {
    const [column, row] = [at % DIAL_TEXELS, Math.floor(at / DIAL_TEXELS)];
    const zone = zoneOf(column, row);
    if (zone === 'outside') {
      const isBorder = Math.hypot(column + 1 - DIAL_TEXELS / 2, row + 0.5 - DIAL_TEXELS / 2) < RIM + 2.5;
      return isBorder ? INK : CLEAR;
    }
    if (zone === 'gap' || !isFace(column, row, zone)) return INK;
    return 2 * (zone === 'hub' ? tiles : zone) + (isFace(column, row + LIP, zone) ? 0 : 1);
  });
}

const layouts = new Map<number, Int8Array>();

/** `paints` has one for each tile, and then the hub's. */
export function paintDial(context: CanvasRenderingContext2D, paints: readonly Paint[], ink: string): void {
  const tiles = paints.length - 1;
  if (!layouts.has(tiles)) layouts.set(tiles, layOut(tiles));
  const texels = layouts.get(tiles)!;
  const colours = paints.flat();

  context.clearRect(0, 0, DIAL_TEXELS, DIAL_TEXELS);
  for (let at = 0; at < texels.length;) {
    const [column, paint] = [at % DIAL_TEXELS, texels[at]];
    let run = 1;
    while (column + run < DIAL_TEXELS && texels[at + run] === paint) run++;
    context.fillStyle = colours[paint] ?? ink;
    if (paint !== CLEAR) context.fillRect(column, (at - column) / DIAL_TEXELS, run, 1);
    at += run;
  }
}
