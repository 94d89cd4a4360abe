// What is done to a take, baked or recorded, before the mixer gets it.

/** Every take is scaled so that its loudest tenth of a second has this RMS, unless its peak would pass the ceiling. */
const LOUDEST_RMS = 0.22;
const WINDOW_S = 0.1;
/** Bass counts for little in that, as it does to the ear. */
const BASS_BELOW_HZ = 160;
const PEAK_CEILING = 0.98;
const END_FADE_S = 0.04;

/** A recording is joined end to start over this long, after losing what an MP3 encoder pads its ends with. */
const JOIN_S = 0.2;
const PADDING_S = 0.06;

/** −33 dB. */
const UNHEARD_LOSS = 0.0005;
/** The least that every browser plays. */
const LOWEST_RATE = 8000;

export type Samples = Float32Array<ArrayBuffer>;

export function bufferOf(samples: Samples, sampleRate: number): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** What share of its energy a take would lose if every other sample were guessed from its neighbours. */
function lossIfHalved(samples: Samples): number {
  let lost = 0;
  let energy = 0;
  for (let i = 1; i < samples.length - 1; i += 2) {
    lost += (samples[i] - (samples[i - 1] + samples[i + 1]) / 2) ** 2;
    energy += samples[i - 1] ** 2 + samples[i] ** 2;
  }
  return lost / energy;
}

/** A dull take, as most of the music is, sounds the same from a half or a quarter of the memory. */
function thinned(samples: Samples, sampleRate: number): AudioBuffer {
  const canHalve = sampleRate / 2 >= LOWEST_RATE && samples.length % 2 === 0 && lossIfHalved(samples) < UNHEARD_LOSS;
  if (!canHalve) return bufferOf(samples, sampleRate);
  const half = new Float32Array(samples.length / 2);
  for (let i = 0; i < half.length; i++) half[i] = samples[2 * i];
  return thinned(half, sampleRate / 2);
}

/** Throws on silence. */
export function levelled(samples: Samples, sampleRate: number): AudioBuffer {
  const window = Math.round(WINDOW_S * sampleRate);
  const follow = (2 * Math.PI * BASS_BELOW_HZ) / sampleRate;
  let bass = 0;
  let energy = 0;
  let mostEnergy = 0;
  let peak = 0;
  for (let i = 0; i < samples.length; i++) {
    bass += (samples[i] - bass) * follow;
    energy = (i % window === 0 ? 0 : energy) + (samples[i] - bass) ** 2;
    if (energy > mostEnergy) mostEnergy = energy;
    if (Math.abs(samples[i]) > peak) peak = Math.abs(samples[i]);
  }
  if (peak < 1e-4) throw new Error('It is silent.');

  const scale = Math.min(LOUDEST_RMS / Math.sqrt(mostEnergy / window), PEAK_CEILING / peak);
  for (let i = 0; i < samples.length; i++) samples[i] *= scale;
  return thinned(samples, sampleRate);
}

export function fadedOut(samples: Samples, sampleRate: number): Samples {
  const count = Math.min(samples.length, Math.round(END_FADE_S * sampleRate));
  for (let i = 0; i < count; i++) samples[samples.length - 1 - i] *= i / count;
  return samples;
}

/** The first `length` samples, with whatever rings on after them laid over their start. */
export function folded(samples: Samples, length: number): Samples {
  for (let i = length; i < samples.length; i++) samples[i % length] += samples[i];
  return samples.subarray(0, length);
}

/** Makes a loop of any recording. Throws if it is too short. */
export function joined(recording: Samples, sampleRate: number): Samples {
  const padding = Math.round(PADDING_S * sampleRate);
  const overlap = Math.round(JOIN_S * sampleRate);
  const samples = recording.subarray(padding, -padding);
  const length = samples.length - overlap;
  if (length < overlap) throw new Error('It is too short to loop.');

  for (let i = 0; i < overlap; i++) {
    const turn = ((i / overlap) * Math.PI) / 2;
    samples[i] *= Math.sin(turn);
    samples[length + i] *= Math.cos(turn);
  }
  return folded(samples, length);
}

/** A wave shaper's curve over inputs from -1 to 1. */
export function curveOf(shape: (input: number) => number): Samples {
  const half = 1024;
  return Float32Array.from({ length: 2 * half + 1 }, (_, i) => shape(i / half - 1));
}
