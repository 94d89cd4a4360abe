// Map symbols. The teams differ in shape as well as colour: BLUFOR's frame is a rectangle and OPFOR's a diamond.

const GLYPHS = {
  infantry: ['#   #', ' # # ', '  #  ', ' # # ', '#   #'],
  armour: [' ##### ', '#     #', ' ##### '],
  carrier: [' ##### ', '#######', ' # # # '],
  truck: ['#####', '#####', '#   #'],
  supply: ['  #  ', '  #  ', '#####', '  #  ', '  #  '],
  air: ['##   ##', '#######', '##   ##'],
  boat: ['   #   ', '#######', ' ##### '],
  gun: ['  #  ', ' ### ', '  #  ', '  #  ', ' # # '],
  base: ['  #  ', ' ### ', '#####', '## ##'],
} as const;

export type SymbolName = keyof typeof GLYPHS | 'badge' | 'man';

/** Half the width and height of a frame's fill, as a rectangle, and its reach as a diamond. */
type Frame = { halfWidth: number; halfHeight: number; reach: number };
const FULL: Frame = { halfWidth: 5, halfHeight: 3, reach: 6 };
const SMALL: Partial<Record<SymbolName, Frame>> = {
  badge: { halfWidth: 2, halfHeight: 1, reach: 2 },
  man: { halfWidth: 0, halfHeight: 0, reach: 0 },
};

const NAMES = [...Object.keys(GLYPHS), 'badge', 'man'] as SymbolName[];

export const SYMBOL_TEXELS = 15;
/** What a texel of the atlas holds. */
export const SYMBOL_INK = { clear: 0, border: 1, fill: 2, glyph: 3 } as const;

export function symbolIndex(name: SymbolName, diamond: boolean): number {
  return NAMES.indexOf(name) * 2 + Number(diamond);
}

function texelOf(name: SymbolName, diamond: boolean, x: number, y: number): number {
  const frame = SMALL[name] ?? FULL;
  const outside = diamond
    ? Math.abs(x) + Math.abs(y) - frame.reach
    : Math.max(Math.abs(x) - frame.halfWidth, Math.abs(y) - frame.halfHeight);
  if (outside > 0) return outside === 1 ? SYMBOL_INK.border : SYMBOL_INK.clear;
  if (name === 'badge' || name === 'man') return SYMBOL_INK.fill;

  const rows: readonly string[] = GLYPHS[name];
  return rows[(rows.length >> 1) - y]?.[(rows[0].length >> 1) + x] === '#' ? SYMBOL_INK.glyph : SYMBOL_INK.fill;
}

/** Every symbol in one column, by `symbolIndex`, a byte a texel, each from its bottom row up. */
export function symbolAtlas(): Uint8Array {
  const area = SYMBOL_TEXELS * SYMBOL_TEXELS;
  const middle = SYMBOL_TEXELS >> 1;
  return Uint8Array.from({ length: NAMES.length * 2 * area }, (_, i) => {
    const index = Math.floor(i / area);
    const y = Math.floor((i % area) / SYMBOL_TEXELS) - middle;
    return texelOf(NAMES[index >> 1], index % 2 === 1, (i % SYMBOL_TEXELS) - middle, y);
  });
}
