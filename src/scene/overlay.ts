import { Records } from './records.ts';

/**
 * One rectangle, in whole CSS pixels: its anchor on the screen (2) and its corner from there (2); its size in texels
 * (2) and its corner in the atlas (2); its colour as 0xRRGGBB, its opacity in percent, the CSS pixels to a texel (0
 * for a plain fill, which is sized in pixels), and the width of the screen.
 */
export const OVERLAY_FLOATS = 12;
export const OVERLAY_ATLAS_TEXELS = 512;

/** Shapes to be filled with a colour: a byte a texel, from the top row down. `version` rises when it changes. */
export type OverlayAtlas = { readonly texels: Uint8Array; version: number };

/** What is drawn over the finished picture at the screen's own resolution, such as name tags. It lasts one frame. */
export class Overlay {
  readonly quads = new Records(OVERLAY_FLOATS);
  atlas: OverlayAtlas | null = null;
  /** Adds the quads. The scene calls it once the camera and the bodies are where this frame has them. */
  compose: (() => void) | null = null;
}
