// How a sound is described. Times are seconds and frequencies hertz.

/** A fixed frequency, or one that slides from the first to the second over the layer's `glide`. */
export type Sweep = number | readonly [from: number, to: number];

/** When it is struck, how many semitones above the layer's pitch, and how hard. */
export type Note = readonly [atS: number, semitones?: number, strength?: number];

/** A source, shaped by an envelope and then filtered. One without a `decay` is steady, and belongs in a loop. */
export type Layer = {
  /** Crackle is sparse grains of noise: gravel, splinters, fire. */
  wave: 'noise' | 'crackle' | 'sine' | 'triangle' | 'square' | 'sawtooth';
  gain: number;
  hz?: Sweep;
  lowpass?: Sweep;
  highpass?: number;
  band?: Sweep;
  /** The narrowness of `band`. */
  q?: number;
  /** By default, as long as the decay. */
  glide?: number;
  at?: number | readonly Note[];
  attack?: number;
  /** An attack that grows as something approaching does: slowly, then fast. */
  swells?: boolean;
  hold?: number;
  /** Until it has fallen by about 43 dB. */
  decay?: number;
  /** Loudness that rises and falls. A beat has a hard front, like a piston or a rotor blade. */
  throb?: { hz: number; depth: number; beats?: boolean };
  /** The pitch, or for noise the filter, wavers by so many cents. */
  waver?: { hz: number; cents: number };
  /** Doubles the oscillator, this many cents either side. */
  chorus?: number;
};

export type Recipe = {
  seconds: number;
  layers: readonly Layer[];
  /** Each has other noise and a slightly different pitch. One by default. */
  takes?: number;
  /** Saturation. It fuses the layers, and gives bass the overtones that a tablet's speaker can play. */
  drive?: number;
  loops?: boolean;
};

/** Notes at the given times, with the layer's own pitch. */
export function strikes(...timesS: number[]): Note[] {
  return timesS.map((atS) => [atS]);
}

/** Evenly spaced notes; null is a rest. */
export function run(fromS: number, stepS: number, semitones: readonly (number | null)[]): Note[] {
  return semitones.flatMap((pitch, step): Note[] => (pitch === null ? [] : [[fromS + step * stepS, pitch]]));
}
