import { latticeValue, valueNoise } from '../noise.ts';

export const NOISE = { texels: 512, cells: 64 } as const;

/** Smooth noise, the same with two finer octaves, and white noise. Reading it is far cheaper than computing it. */
export function noiseTexels(): Uint8Array {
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
