import type { Layer, Note, Recipe } from '../synth/recipe.ts';

/** A recipe, and its place in the mix. */
export type Sound = Recipe & {
  /** What it is meant to be. This is also the prompt for a generated clip. */
  about: string;
  /** Its level. Takes are levelled first, in `synth/samples.ts`. */
  db: number;
  /** The distance at which it has lost 5 dB. A sound without one has no position. */
  reachM?: number;
  /** Multiplies its loudness when voices are short. One by default. */
  priority?: number;
};

type At = number | readonly Note[];

/** The first few milliseconds of anything sharp. */
export function crack(gain: number, highpass: number, decay: number, at: At = 0): Layer {
  return { wave: 'noise', gain, highpass, decay, at };
}

/** A tone that drops to `hz` as it dies: the push of air. */
export function thump(gain: number, hz: number, decay: number, at: At = 0): Layer {
  return { wave: 'sine', gain, hz: [hz * 2.6, hz], glide: decay / 4, attack: 0.002, decay, at };
}

/** Noise with a pitch to it: a muzzle's bark, a bolt, a knock. */
export function knock(gain: number, band: number, q: number, decay: number, at: At = 0): Layer {
  return { wave: 'noise', gain, band, q, decay, at };
}

/** What rolls back from the landscape, darker as it goes. */
export function tail(gain: number, fromHz: number, decay: number, at = 0.02): Layer {
  const throb = { hz: 5 + 4 / decay, depth: 0.35 };
  return { wave: 'noise', gain, lowpass: [fromHz, fromHz / 5], highpass: 45, attack: 0.03, decay, at, throb };
}

/** Earth and stones coming down. */
export function debris(gain: number, band: number, decay: number, at: number): Layer {
  return { wave: 'crackle', gain, band, q: 0.8, attack: decay / 8, decay, at };
}

/** Struck steel, whose partials are out of tune with each other. */
export function ring(gain: number, hz: number, decay: number, at: At = 0): Layer[] {
  return [1, 1.59, 2.71].map((ratio) => ({
    wave: 'sine',
    gain: gain / ratio,
    hz: hz * ratio,
    decay: decay / ratio,
    at,
  }));
}
