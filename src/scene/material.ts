import { clamp } from '../core/base/math.ts';
import { RAMP, TONES, type RampName } from './palette.ts';

/** What a surface's shader adds to its tone, and how it takes light. Fine patterns fade out in far views. */
export const PATTERN = {
  plain: 0,
  /** Stained render, with bricks showing where it has fallen. */
  plaster: 1,
  /** Coursed blocks of uneven tone. */
  masonry: 2,
  /** Layered rock, with soil on its ledges. */
  strata: 3,
  /** Upright boards or corrugations. */
  planks: 4,
  /** A square grid, as on a wire basket. */
  grid: 5,
  /** Soft stains, for flat roofs and slabs. */
  stained: 6,
  /** The ribs of a dome or tank. */
  ribs: 7,
  /** Level rows of roof tiles. */
  tiles: 8,
  /** Worn asphalt, for bridge decks. */
  asphalt: 9,
  /** Rows of windows every 3 m of height, some lit at night: a whole facade in one quad. */
  storeys: 10,
  /** Mottled camouflage net, with holes. */
  net: 11,
  /** Clumps of leaves over a smooth ball or cone. */
  foliage: 12,
  /** A single leaf or frond, lit by the normal that it is given. */
  leaf: 13,
  /** Cloth that keeps its colour in shade: flags and team accents. */
  bright: 14,
  /** Small trim that takes no outline. */
  trim: 15,
  /** Always its own colour, by day and night. */
  glow: 16,
  /** Its own colour by day, and lamplight after dusk: windows and lanterns. */
  window: 17,
  /** One texel wide at any zoom. Made by `MeshBuilder.wire`. */
  wire: 18,
} as const;

export type PatternName = keyof typeof PATTERN;

/** Ramp, tone and pattern, a byte each from the lowest. */
export type Material = number;

/** Most materials are tone 11 to 13, which leaves room for highlights and for five steps of shadow. */
export function material(ramp: RampName, tone = 12, pattern: PatternName = 'plain'): Material {
  return RAMP[ramp] | (tone << 8) | (PATTERN[pattern] << 16);
}

/** The same material, so many tones lighter (or darker, if negative). */
export function shade(base: Material, tones: number): Material {
  const tone = clamp(((base >> 8) & 255) + Math.round(tones), 0, TONES - 1);
  return (base & ~0xff00) | (tone << 8);
}

export function withPattern(base: Material, pattern: PatternName): Material {
  return (base & 0xffff) | (PATTERN[pattern] << 16);
}
