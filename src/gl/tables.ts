import type { FogShade, Frame } from '../scene/description.ts';
import { NOISE, noiseTexels } from '../scene/glsl/noise-texture.ts';
import { PALETTE_ROWS, TONES, type Palette } from '../scene/palette.ts';
import { SPRITE_TEXELS, spriteAtlas } from '../scene/sprites.ts';
import { SYMBOL_TEXELS, symbolAtlas } from '../scene/symbols.ts';
import type { Device } from './device.ts';
import { Texture } from './texture.ts';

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
    // A fog that is no longer shown would keep its whole match alive.
    if (!fog) this.fogShown = null;
    if (fog && (fog !== this.fogShown || fog.version !== this.fogVersion)) {
      const { first, count } = fog.changedRows;
      const isNext = fog === this.fogShown && fog.version === this.fogVersion + 1;
      if (isNext) this.fog.uploadRows(first, count, fog.seen, first * fog.cells);
      else this.fog.upload(fog.cells, fog.cells, fog.seen);
      this.fogShown = fog;
      this.fogVersion = fog.version;
    }
  }
}
