// What each colour of a model is lit as, for each side, each skin tone, and burnt out.

import { PAINT_SLOTS } from '../description.ts';
import type { PaintTable } from '../description.ts';
import { material, PATTERN } from '../material.ts';
import type { Material } from '../material.ts';
import { BIOMES, PAINTED_TONE, RAMP_NAMES, rampColour, TONES } from '../palette.ts';
import type { Palette, RampName, Rgb } from '../palette.ts';
import { hexColour } from '../vox/vox-file.ts';
import type { Colour, Model } from './model.ts';

/** Team colours and faces keep their colour in shade. */
const BRIGHT_RAMPS: readonly RampName[] = ['blue', 'red', 'skin'];

/** Ground ramps differ from map to map, so a model's colours never match them. */
const KNOWN_COLOURS = new Map(
  RAMP_NAMES.filter((ramp) => !(ramp in BIOMES.oasis)).flatMap((ramp) =>
    Array.from({ length: TONES }, (_, tone): [string, Material] => [
      rampColour(ramp, tone).join(),
      material(ramp, tone, BRIGHT_RAMPS.includes(ramp) ? 'bright' : 'plain'),
    ]),
  ),
);

function channelsOf(rgb: number): Rgb {
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}

function lit({ rgb, glows }: Colour, palette: Palette): Material {
  const channels = channelsOf(rgb);
  const base = KNOWN_COLOURS.get(channels.join()) ?? palette.rampFor(channels) | (PAINTED_TONE << 8);
  return glows ? (base & 0xffff) | (PATTERN.glow << 16) : base;
}

/** Pale paint chars, camouflage bands rust, and what was dark stays so. */
function burnt({ rgb }: Colour): Material {
  const [red, green, blue] = channelsOf(rgb);
  const brightness = (0.3 * red + 0.55 * green + 0.15 * blue) / 255;
  if (brightness > 0.72) return material('smoke', 9);
  if (brightness > 0.6) return material('smoke', 7);
  return brightness > 0.5 ? material('wood', 8) : material('steel', 4 + Math.round(brightness * 9));
}

/** The first row of each of a model's looks. A side has a row for each of `skins`, in a run. */
export type PaintRows = { teams: readonly [number, number]; skins: number; burning: number; cold: number };

/** Adds a model's rows to the table. A colour that is on none of the game's ramps gets one of its own. */
export function addPaintRows(table: PaintTable, { rig, colours }: Model, palette: Palette): PaintRows {
  const skins = ['', ...Object.keys(rig.variants).filter((name) => name.startsWith('skin'))];
  const recolour = (colour: Colour, variants: readonly string[]): Colour => {
    const swap = variants.map((name) => rig.variants[name]?.[hexColour(colour.rgb)]).find(Boolean);
    return swap ? { ...colour, rgb: parseInt(swap, 16) } : colour;
  };

  const rows = [
    ...['blufor', 'opfor'].flatMap((side) =>
      skins.map((skin) => colours.map((colour) => lit(recolour(colour, [side, skin]), palette))),
    ),
    colours.map((colour) => (colour.glows ? lit(colour, palette) : burnt(colour))),
    colours.map((colour) => (colour.glows ? material('smoke', 10) : burnt(colour))),
  ];

  const first = table.rows;
  table.rows += rows.length;
  table.version++;
  const grown = new Uint32Array(table.rows * PAINT_SLOTS);
  grown.set(new Uint32Array(table.data.buffer));
  rows.forEach((row, index) => grown.set(row, (first + index) * PAINT_SLOTS));
  table.data = new Uint8Array(grown.buffer);

  return { teams: [first, first + skins.length], skins: skins.length, burning: table.rows - 2, cold: table.rows - 1 };
}
