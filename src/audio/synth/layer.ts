// Turns one layer of a recipe into WebAudio nodes.

import { between, type Random } from '../../core/base/random.ts';
import { BAKE_RATE, NOISE_S, noiseBuffer } from './noise.ts';
import type { Layer, Note, Recipe, Sweep } from './recipe.ts';

/** A steady layer fades in over this long at the start of a loop, and out over as long after its end. */
export const LOOP_OVERLAP_S = 0.25;
const SHORTEST_ATTACK_S = 0.0005;
const SWELL_FROM = 0.02;
const BEAT_HARMONICS = 7;

/** One take of a recipe while it is being wired. `tuning` multiplies every frequency. */
export type Take = { context: OfflineAudioContext; recipe: Recipe; dice: Random; tuning: number };

function notesOf({ at = 0 }: Layer): readonly Note[] {
  return typeof at === 'number' ? [[at]] : at;
}

function ringS({ attack = SHORTEST_ATTACK_S, hold = 0, decay = 0 }: Layer): number {
  return attack + hold + 1.6 * decay;
}

/** When the layer's last note has died away. */
export function layerEndS(layer: Layer): number {
  return Math.max(...notesOf(layer).map(([atS]) => atS)) + ringS(layer);
}

function endsOf(sweep: Sweep): readonly [number, number] {
  return typeof sweep === 'number' ? [sweep, sweep] : sweep;
}

/** Whatever repeats in a loop must do so a whole number of times. */
function fitted({ recipe }: Take, hz: number): number {
  return recipe.loops ? Math.max(1, Math.round(hz * recipe.seconds)) / recipe.seconds : hz;
}

function slide(parameter: AudioParam, layer: Layer, sweep: Sweep, atS: number, factor: number): void {
  const [from, to] = endsOf(sweep);
  parameter.setValueAtTime(from * factor, atS);
  if (to !== from) parameter.setTargetAtTime(to * factor, atS, (layer.glide ?? layer.decay ?? 1) / 3);
}

/** Makes up for what the filters take from noise, so that a layer's gain means much the same in any band. */
function makeUp({ wave, band, lowpass, q = 1 }: Layer): number {
  const edge = band ?? lowpass;
  if (edge === undefined || (wave !== 'noise' && wave !== 'crackle')) return 1;
  const [from, to] = endsOf(edge);
  return Math.sqrt(BAKE_RATE / 2 / (Math.sqrt(from * to) / (band ? q : 1)));
}

function slowWave(take: Take, hz: number, size: number, beats = false): AudioNode {
  const { context } = take;
  const wave = new OscillatorNode(context, { frequency: fitted(take, hz) });
  if (beats) {
    // A falling ramp with few harmonics has a hard front, but no click.
    const imag = Array.from({ length: BEAT_HARMONICS + 1 }, (_, harmonic) => (harmonic ? 1 / harmonic : 0));
    wave.setPeriodicWave(new PeriodicWave(context, { imag }));
  }
  wave.start();
  return wave.connect(new GainNode(context, { gain: size }));
}

function envelope({ context, recipe }: Take, layer: Layer, atS: number, peak: number): GainNode {
  const { attack = SHORTEST_ATTACK_S, hold = 0, decay } = layer;
  const node = new GainNode(context, { gain: 0 });
  const { gain } = node;

  if (decay === undefined) {
    // A tone meets itself in phase at the seam, and so adds up; noise adds only in power.
    const power = layer.hz === undefined ? 1 : 2;
    const rise = Array.from({ length: 33 }, (_, i) => peak * Math.sin((i * Math.PI) / 64) ** power);
    gain.setValueCurveAtTime(rise, 0, LOOP_OVERLAP_S);
    gain.setValueCurveAtTime(rise.toReversed(), recipe.seconds, LOOP_OVERLAP_S);
    return node;
  }

  gain.setValueAtTime(layer.swells ? peak * SWELL_FROM : 0, atS);
  if (layer.swells) gain.exponentialRampToValueAtTime(peak, atS + attack);
  else gain.linearRampToValueAtTime(peak, atS + attack);
  gain.setTargetAtTime(0, atS + attack + hold, decay / 5);
  return node;
}

function startSources(
  take: Take,
  layer: Layer,
  [atS, semitones = 0]: Note,
): (OscillatorNode | AudioBufferSourceNode)[] {
  const { context, dice, tuning } = take;
  const { wave, hz = 440, chorus } = layer;
  if (wave === 'noise' || wave === 'crackle') {
    const source = new AudioBufferSourceNode(context, { buffer: noiseBuffer(wave), loop: true });
    source.start(atS, between(dice, 0, NOISE_S));
    return [source];
  }

  const pitch = layer.decay === undefined ? fitted(take, endsOf(hz)[0]) : hz;
  return (chorus ? [-chorus, chorus] : [0]).map((cents) => {
    const factor = tuning * 2 ** (semitones / 12 + cents / 1200);
    const source = new OscillatorNode(context, { type: wave, frequency: endsOf(pitch)[0] * factor });
    if (typeof pitch !== 'number') slide(source.frequency, layer, pitch, atS, factor);
    source.start(atS);
    return source;
  });
}

function filtersOf({ context, tuning }: Take, layer: Layer): BiquadFilterNode[] {
  const wanted = [
    ['bandpass', layer.band, layer.q ?? 1],
    ['lowpass', layer.lowpass, 0],
    ['highpass', layer.highpass, 0],
  ] as const;

  return wanted.flatMap(([type, sweep, Q]) => {
    if (sweep === undefined) return [];
    const filter = new BiquadFilterNode(context, { type, Q, frequency: endsOf(sweep)[0] * tuning });
    // Working out a filter anew for every sample would be most of the cost of baking.
    for (const parameter of [filter.frequency, filter.detune]) Object.assign(parameter, { automationRate: 'k-rate' });
    if (typeof sweep !== 'number')
      for (const [atS] of notesOf(layer)) slide(filter.frequency, layer, sweep, atS, tuning);
    return [filter];
  });
}

export function wireLayer(take: Take, layer: Layer, output: AudioNode): void {
  const { throb, waver } = layer;
  const filters = filtersOf(take, layer);
  const fader = new GainNode(take.context, { gain: 1 - (throb?.depth ?? 0) / 2 });
  const chain: AudioNode[] = [...filters, fader, output];
  chain.reduce((from, to) => from.connect(to));

  if (throb) slowWave(take, throb.hz * take.tuning, throb.depth / 2, throb.beats).connect(fader.gain);
  const wavering = waver && slowWave(take, waver.hz, waver.cents);
  if (layer.hz === undefined) for (const filter of filters) wavering?.connect(filter.detune);

  for (const note of notesOf(layer)) {
    const [atS, , strength = 1] = note;
    const shaped = envelope(take, layer, atS, layer.gain * strength * makeUp(layer));
    shaped.connect(chain[0]);
    for (const source of startSources(take, layer, note)) {
      source.connect(shaped);
      if (layer.hz !== undefined) wavering?.connect(source.detune);
      if (layer.decay !== undefined) source.stop(atS + ringS(layer));
    }
  }
}
