/**
 * Tiny screen-facing bitmaps, at most `SPRITE_TEXELS` square, rooted at the middle of their bottom row.
 * `#` is the sprite's own tone, `+` and `*` are one and two lighter, `-` and `=` one and three darker.
 */
const BITMAPS = {
  dot: ['#'],
  tuft: ['#  #', '# # ', ' ## '],
  tallTuft: [' # #', '## #', ' ###', ' -- '],
  lowTuft: ['# #', ' # '],
  leafA: [' ++ ', '+###', ' ##-'],
  leafB: ['+ + ', '####', ' -- '],
  leafC: ['  + ', '+##+', '-## ', ' -  '],
  blossom: ['##', ' #'],
  flower: ['*', '='],
  pebble: ['+# ', '--='],
  reed: ['*  ', '# +', '# #', '# #', ' ##', ' - '],
  crop: ['+ +', '###', ' = '],
  bulb: ['##', '##'],
} as const;

export type SpriteName = keyof typeof BITMAPS;

export const SPRITE_TEXELS = 8;
const SPRITE_NAMES = Object.keys(BITMAPS) as SpriteName[];
export const SPRITE = Object.fromEntries(SPRITE_NAMES.map((name, i) => [name, i])) as Record<SpriteName, number>;

/** In an atlas, 0 is clear and any other value is this much more than the texel's step in tone. */
export const SPRITE_TONE_BIAS = 8;
const TONE_STEPS: Record<string, number> = { '#': 0, '+': 1, '*': 2, '-': -1, '=': -3 };

/** All the sprites in one column, a byte a texel, each from its bottom row up. */
export function spriteAtlas(): Uint8Array {
  const atlas = new Uint8Array(SPRITE_NAMES.length * SPRITE_TEXELS * SPRITE_TEXELS);
  SPRITE_NAMES.forEach((name, index) => {
    BITMAPS[name].toReversed().forEach((row, y) => {
      const start = (index * SPRITE_TEXELS + y) * SPRITE_TEXELS + ((SPRITE_TEXELS - row.length) >> 1);
      for (let x = 0; x < row.length; x++) {
        if (row[x] !== ' ') atlas[start + x] = SPRITE_TONE_BIAS + TONE_STEPS[row[x]];
      }
    });
  });
  return atlas;
}
