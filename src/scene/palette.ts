import { clamp, lerp } from '../core/base/math.ts';

// Light never multiplies a colour: it moves a material along its ramp of sixteen tones, so shadows have a hue.

export const TONES = 16;
export const PALETTE_ROWS = 256;

/** Six keys each, at tones 0, 3, 6, 9, 12 and 15. */
const FIXED_RAMPS = {
  tan: '1d1424 4e3c3c 84694c b89c62 e2cb8c fff6cc',
  blue: '0c1a4a 14348c 1c5bd0 2f8bff 6cbcff c8ecff',
  olive: '0d1219 1e2b28 33432f 4e5f30 718038 adb560',
  red: '3a0c20 7a1420 bd2a18 f0501e ff8a3c ffd08a',
  leaf: '0e1f30 143d40 1f6046 3c8a44 77b545 c4df68',
  pine: '0a1626 10303a 184a44 28684c 4c8c58 8cb870',
  sage: '1c2c38 38504c 5c7858 88a064 b0c080 dce4ac',
  dry: '2c2a3a 4e4c48 7a7648 a69a4c c8b75c e8dc88',
  road: '1c1a2e 35304a 524a63 74697a 95878a bcac9f',
  plaster: '3a2c4c 6b5578 a08597 d2b3a4 f0dcbb fff6dc',
  adobe: '381f3a 6a3d52 a05f5e cc8462 e8ab7c fbd8a8',
  brick: '26122c 4e2238 7c3840 a85444 cc7c58 ecb084',
  stone: '282038 54445e 86707e b29a8c d6c0a0 f2e4c0',
  concrete: '202034 40405a 68687e 949498 bcbab0 e4e0cc',
  sandbag: '241c2c 463c44 6c6052 968660 bcac7c e0d4a4',
  trim: '12203a 1a4058 226670 35908a 62b8a4 aee0c4',
  cloth: '2e1330 5c2140 8a3648 b4524a d67d5a f0b27e',
  lavender: '1c1638 382c64 5c4898 8870c4 b4a0e4 e4d8fc',
  gold: '3a1e28 74402c b06c2c dc9c30 f6ca48 fff09a',
  skin: '2e1626 5e3038 94503f c47a52 e8a574 ffd2a0',
  wood: '22142a 402636 654040 8c5f45 b58556 dab27a',
  steel: '0f0e1c 1f2033 34374b 535a6b 7f8794 b9c0c4',
  fire: '4a1020 a8241c ee5a1c ffa028 ffe066 fffbe0',
  smoke: '16121f 2b2536 463d4f 6b5f6c 9a8c90 d2c6bd',
} as const;

const GROUND_RAMPS = ['soil', 'grass', 'rock', 'water'] as const;

/** The ground ramps of each kind of country. */
export const BIOMES = {
  oasis: {
    soil: '35213f 6a4260 a06c6c cf9868 e8bb78 f8dc9c',
    grass: '14283a 1d4748 2f6b4c 5c9147 93b44c cfd86e',
    rock: '2a1c38 533550 84525a b3725b d4986c f0c999',
    water: '10234a 14456e 17708a 1f9ca0 5cc8b2 e2f9e4',
  },
  desert: {
    soil: '38243c 70485a aa7464 d8a06c eec488 fce4b0',
    grass: '242838 444a48 6c7448 98984c bcb860 e0dc90',
    rock: '2c1630 582c44 8c4448 bc6448 dc8c5c f4bc88',
    water: '142848 1c4c68 28787c 44a094 80c8a8 e8f8dc',
  },
  mediterranean: {
    soil: '2e2038 5a4050 8c6858 b89460 d4b874 ecdc9c',
    grass: '1c2c38 38504c 5c7858 88a064 b0c080 dce4ac',
    rock: '2c2844 545070 868094 b4aca8 dcd4bc f8f4dc',
    water: '0c2448 104870 14789c 28a8b8 70d4cc e4fcf0',
  },
  baltic: {
    soil: '201e30 3c3c4c 5c5c60 848074 a8a48c ccc8ac',
    grass: '142430 244444 40684c 688c54 94b068 c4d490',
    rock: '202438 3c445c 606c84 8c98a4 b8c0c0 e4e8dc',
    water: '101c34 1c3450 2c5470 447890 78a8b4 dcecec',
  },
  coast: {
    soil: '30283c 5c5060 908078 c0ac8c e0d0a4 f8f0cc',
    grass: '10283c 184c50 287458 4c9c5c 84c068 c4e08c',
    rock: '181a30 30344c 50566c 7c8088 a8a8a4 d4d0c0',
    water: '081840 0c3470 1058a0 1c88c0 5cc0dc e8fcff',
  },
  forest: {
    soil: '1e1628 3c2838 604444 88644c ac8858 d0b078',
    grass: '0c2030 14403c 28643c 508c3c 84b048 c0d468',
    rock: '1a2030 344048 546460 7c8c78 a4b094 d0d8b8',
    water: '0c1c30 123848 1c5860 347c74 68ac94 d4f0dc',
  },
  farmland: {
    soil: '36222e 6a4440 a0703c cca044 e8c45c fce890',
    grass: '162a38 22503f 3c7840 68a040 9cc44c d4e478',
    rock: '2a2036 504054 7c6870 a89488 ccbca4 eee4c8',
    water: '14244c 204878 3474a0 54a0c0 90ccdc ecfcfc',
  },
} as const;

export type Biome = keyof typeof BIOMES;
export type RampName = keyof typeof FIXED_RAMPS | (typeof GROUND_RAMPS)[number];
export type Rgb = readonly [number, number, number];

export const RAMP_NAMES = [...Object.keys(FIXED_RAMPS), ...GROUND_RAMPS] as RampName[];

/** Each named ramp's row in the palette. */
export const RAMP = Object.fromEntries(RAMP_NAMES.map((name, row) => [name, row])) as Record<RampName, number>;

/** The tone at which a painted colour sits on the ramp made for it. */
export const PAINTED_TONE = 12;

const SHADOW_HUE: Rgb = [26, 16, 48];
const SUNLIGHT_HUE: Rgb = [255, 248, 216];

function blend(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (i: number): number => Math.round(lerp(from[i], to[i], share));
  return [channel(0), channel(1), channel(2)];
}

function parseKey(hex: string): Rgb {
  const bits = parseInt(hex, 16);
  return [bits >> 16, (bits >> 8) & 255, bits & 255];
}

/** The daylight colour, in sRGB bytes, of a tone on a named ramp. */
export function rampColour(name: RampName, tone: number, biome: Biome = 'oasis'): Rgb {
  const keys = { ...FIXED_RAMPS, ...BIOMES[biome] }[name].split(' ');
  const along = clamp(tone, 0, TONES - 1) / 3;
  const low = Math.min(4, Math.floor(along));
  return blend(parseKey(keys[low]), parseKey(keys[low + 1]), along - low);
}

/** Every colour of one scene: a row of RGBA tones for each ramp. */
export class Palette {
  readonly colours = new Uint8Array(PALETTE_ROWS * TONES * 4);
  /** Rises whenever `colours` changes. */
  version = 0;
  private rows = 0;
  private readonly painted = new Map<string, number>();

  constructor(biome: Biome) {
    for (const name of RAMP_NAMES) this.addRow((tone) => rampColour(name, tone, biome));
  }

  /** The row of a ramp that has this colour at `PAINTED_TONE`. Once the palette is full, the nearest such row. */
  rampFor(colour: Rgb): number {
    const key = colour.join();
    let row = this.painted.get(key);
    row ??= this.rows < PALETTE_ROWS ? this.addRow((tone) => paintedTone(colour, tone)) : this.nearestRow(colour);
    this.painted.set(key, row);
    return row;
  }

  colour(row: number, tone: number): Rgb {
    const at = (row * TONES + clamp(Math.round(tone), 0, TONES - 1)) * 4;
    return [this.colours[at], this.colours[at + 1], this.colours[at + 2]];
  }

  private addRow(colourOf: (tone: number) => Rgb): number {
    for (let tone = 0; tone < TONES; tone++) this.colours.set([...colourOf(tone), 255], (this.rows * TONES + tone) * 4);
    this.version++;
    return this.rows++;
  }

  private nearestRow(colour: Rgb): number {
    const gaps = Array.from({ length: this.rows }, (_, row) =>
      Math.hypot(...this.colour(row, PAINTED_TONE).map((channel, i) => channel - colour[i])),
    );
    return gaps.indexOf(Math.min(...gaps));
  }
}

function paintedTone(colour: Rgb, tone: number): Rgb {
  return tone <= PAINTED_TONE
    ? blend(colour, SHADOW_HUE, (0.92 * (PAINTED_TONE - tone)) / PAINTED_TONE)
    : blend(colour, SUNLIGHT_HUE, 0.16 * (tone - PAINTED_TONE));
}
