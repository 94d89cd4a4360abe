import { between, chance, createRandom } from '../../core/base/random.ts';
import { bufferOf } from './samples.ts';

export const BAKE_RATE = 32_000;
export const NOISE_S = 5;

const GRAINS_PER_S = 70;
const GRAIN_FADE = 0.985;

const made = new Map<string, AudioBuffer>();

export function noiseBuffer(wave: 'noise' | 'crackle'): AudioBuffer {
  if (made.has(wave)) return made.get(wave)!;

  const dice = createRandom(0, wave);
  const samples = new Float32Array(NOISE_S * BAKE_RATE);
  let level = 1;
  for (let i = 0; i < samples.length; i++) {
    if (wave === 'crackle')
      level = chance(dice, GRAINS_PER_S / BAKE_RATE) ? 4 * between(dice, 0.3, 1) ** 3 : level * GRAIN_FADE;
    samples[i] = level * between(dice, -1, 1);
  }
  return made.set(wave, bufferOf(samples, BAKE_RATE)).get(wave)!;
}
