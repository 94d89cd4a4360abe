import type { FogShade, Frame } from '../scene/description.ts';
import { latticeValue, valueNoise } from '../scene/noise.ts';
import { PALETTE_ROWS, TONES, type Palette } from '../scene/palette.ts';
import { SPRITE_TEXELS, spriteAtlas } from '../scene/sprites.ts';
import { SYMBOL_TEXELS, symbolAtlas } from '../scene/symbols.ts';
import type { Device } from './device.ts';
import { NOISE } from './shaders/common.ts';
import { Texture } from './texture.ts';

/** Smooth noise, the same with two finer octaves, and white noise. Reading it is far cheaper than computing it. */
function noiseTexels(): Uint8Array {
  const { texels, cells } = NOISE;
  const bytes = new Uint8Array(texels * texels * 4);
  for (let row = 0, at = 0; row < texels; row++) {
    for (let column = 0; column < texels; column++, at += 4) {
      const x = (column * cells) / texels;
      const y = (row * cells) / texels;
      // Whole-number turns hide the lattice and still tile.
      const smooth = valueNoise(x, y, cells);
      const finer =
        valueNoise(2 * x + y + 7, 2 * y - x, cells) * 0.26 + valueNoise(2 * x - 3 * y, 3 * x + 2 * y, cells) * 0.12;
      bytes[at] = smooth * 255.9;
      bytes[at + 1] = (smooth * 0.62 + finer) * 255.9;
      bytes[at + 2] = latticeValue(column, row) * 255.9;
    }
  }
  return bytes;
}

/** The small textures that shaders look things up in. */
export class Tables {
  private readonly palette: Texture;
  private readonly fog: Texture;
  private paletteShown: Palette | null = null;
  private paletteVersion = 0;
  private fogShown: FogShade | null = null;
  private fogVersion = 0;

  constructor(device: Device) {
    const noise = new Texture(device, 'uNoise', 'rgba8', { smooth: true, repeat: true });
    noise.upload(NOISE.texels, NOISE.texels, noiseTexels());
    const sprites = spriteAtlas();
    new Texture(device, 'uSprites', 'r8').upload(SPRITE_TEXELS, sprites.length / SPRITE_TEXELS, sprites);
    const symbols = symbolAtlas();
    new Texture(device, 'uSymbols', 'r8').upload(SYMBOL_TEXELS, symbols.length / SYMBOL_TEXELS, symbols);

    this.palette = new Texture(device, 'uPalette', 'rgba8');
    this.fog = new Texture(device, 'uFog', 'r8', { smooth: true });
  }

  update({ palette, fog }: Frame): void {
    if (palette !== this.paletteShown || palette.version !== this.paletteVersion) {
      this.palette.upload(TONES, PALETTE_ROWS, palette.colours);
      this.paletteShown = palette;
      this.paletteVersion = palette.version;
    }
    if (fog && (fog !== this.fogShown || fog.version !== this.fogVersion)) {
      this.fog.upload(fog.cells, fog.cells, fog.seen);
      this.fogShown = fog;
      this.fogVersion = fog.version;
    }
  }
}
