// The fixed part of the mixer: faders, reverb, the radio's filter and the limiter.

import { between, createRandom } from '../core/base/random.ts';
import { curveOf } from './synth/samples.ts';
import type { Bus } from './voice.ts';

/** Each from 0 to 1. */
export type Volumes = { master: number; effects: number; radio: number; music: number };

const FADER_S = 0.03;
const DUCK = { effects: 0.45, music: 0.35, downS: 0.04, upS: 0.25 } as const;
const REVERB = { seconds: 1.5, delayS: 0.025, gain: 0.55 } as const;
/** The compressor adds about 4.5 dB of its own at these settings. The trim keeps its peaks below the rounding. */
const LIMITER = { threshold: -8, knee: 0, ratio: 20, attack: 0.002, release: 0.2 } as const;
const LIMITER_TRIM = 0.85;
/** Whatever the limiter lets past this level is rounded off short of full scale. */
const SOFT_FROM = 0.8;
const CEILING = 0.98;

function rounded(sample: number): number {
  const over = Math.abs(sample) - SOFT_FROM;
  const room = CEILING - SOFT_FROM;
  return over <= 0 ? sample : Math.sign(sample) * (SOFT_FROM + room * Math.tanh(over / room));
}

/** Open country: noise that dies away and darkens, different in each ear. */
function reverbImpulse(sampleRate: number): AudioBuffer {
  const length = Math.round(REVERB.seconds * sampleRate);
  const impulse = new AudioBuffer({ numberOfChannels: 2, length, sampleRate });
  const dice = createRandom(0, 'reverb');
  const fade = Math.exp(-6 / length);
  for (const samples of [impulse.getChannelData(0), impulse.getChannelData(1)]) {
    let level = 1;
    let smoothed = 0;
    for (let i = Math.round(REVERB.delayS * sampleRate); i < length; i++) {
      level *= fade;
      smoothed += (between(dice, -1, 1) - smoothed) * (0.04 + 0.3 * level);
      samples[i] = smoothed * level;
    }
  }
  return impulse;
}

function radioFilter(context: BaseAudioContext): AudioNode[] {
  return [
    new BiquadFilterNode(context, { type: 'highpass', frequency: 280 }),
    new BiquadFilterNode(context, { type: 'peaking', frequency: 1800, Q: 1, gain: 4 }),
    new WaveShaperNode(context, { curve: curveOf((sample) => Math.tanh(2 * sample) / 1.5) }),
    new BiquadFilterNode(context, { type: 'lowpass', frequency: 3800 }),
  ];
}

function inSeries(nodes: AudioNode[]): AudioNode {
  nodes.reduce((from, to) => from.connect(to));
  return nodes[0];
}

export class Buses {
  readonly effects: Bus;
  readonly music: Bus;
  readonly radio: AudioNode;

  private readonly context: BaseAudioContext;
  private readonly master: GainNode;
  private readonly radioFader: GainNode;
  private readonly ducks: [gain: AudioParam, level: number][] = [];

  constructor(context: BaseAudioContext, volumes: Volumes) {
    const gain = (value = 1): GainNode => new GainNode(context, { gain: value });
    this.context = context;
    this.master = gain();
    this.radioFader = gain();

    const mix = inSeries([
      new DynamicsCompressorNode(context, LIMITER),
      // The shaper takes inputs only up to 1, so the signal is halved before it and doubled in its curve.
      gain(LIMITER_TRIM / 2),
      new WaveShaperNode(context, { curve: curveOf((half) => rounded(2 * half)) }),
      this.master,
      context.destination,
    ]);
    const reverb = inSeries([
      new ConvolverNode(context, { buffer: reverbImpulse(context.sampleRate) }),
      gain(REVERB.gain),
      mix,
    ]);

    const ducked = (level: number, output: AudioNode): GainNode => {
      const [fader, duck] = [gain(), gain()];
      this.ducks.push([duck.gain, level]);
      fader.connect(duck).connect(output);
      return fader;
    };
    this.effects = { dry: ducked(DUCK.effects, mix), wet: ducked(DUCK.effects, reverb), spareStrips: [] };
    this.music = { dry: ducked(DUCK.music, mix), wet: ducked(DUCK.music, reverb), spareStrips: [] };
    this.radio = inSeries([...radioFilter(context), this.radioFader, mix]);
    for (const [fader, level] of this.levels(volumes)) fader.gain.value = level;
  }

  setVolumes(volumes: Volumes): void {
    for (const [fader, level] of this.levels(volumes))
      fader.gain.setTargetAtTime(level, this.context.currentTime, FADER_S);
  }

  /** Lowers all but the radio from now until a time on the context's clock. */
  duckUntil(endS: number): void {
    const nowS = this.context.currentTime;
    for (const [gain, level] of this.ducks) {
      gain.cancelScheduledValues(nowS);
      if (endS > nowS) gain.setTargetAtTime(level, nowS, DUCK.downS);
      gain.setTargetAtTime(1, endS, DUCK.upS);
    }
  }

  /** A setting is squared, so that its steps sound about even. */
  private levels({ master, effects, radio, music }: Volumes): [GainNode, number][] {
    return [
      [this.master, master ** 2],
      [this.radioFader, radio ** 2],
      [this.effects.dry, effects ** 2],
      [this.effects.wet, effects ** 2],
      [this.music.dry, music ** 2],
      [this.music.wet, music ** 2],
    ];
  }
}
