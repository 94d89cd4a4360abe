import type { Placing } from './ear.ts';

const STOP_S = 0.015;
/** A change smaller than this share is not worth telling the audio thread of. */
const NOTICEABLE = 0.01;
const CONTROLS = ['cutoffHz', 'gain', 'pan', 'echo', 'rate'] as const;

/** A placing, and the speed of playback. */
export type Playing = Placing & { rate: number };

/** A filter, a fader, a panner and a send to the reverb. */
type Strip = { input: AudioNode; parameters: Record<keyof Placing, AudioParam> };

/** Where voices play: straight on, and through the reverb. Strips are kept, as making nodes is most of the cost. */
export type Bus = { dry: GainNode; wet: GainNode; spareStrips: Strip[] };

function createStrip({ dry, wet }: Bus): Strip {
  const filter = new BiquadFilterNode(dry.context, { Q: -3 });
  const fader = new GainNode(dry.context);
  const panner = new StereoPannerNode(dry.context);
  const send = new GainNode(dry.context);
  filter.connect(fader).connect(panner).connect(dry);
  fader.connect(send).connect(wet);
  return {
    input: filter,
    parameters: { cutoffHz: filter.frequency, gain: fader.gain, pan: panner.pan, echo: send.gain },
  };
}

function differ(wanted: number, now: number): boolean {
  return Math.abs(wanted - now) > NOTICEABLE * Math.abs(wanted);
}

/** One buffer on its way to a bus. */
export class Voice {
  readonly source: AudioBufferSourceNode;
  /** Multiplies any gain that it glides to. */
  level = 1;

  private readonly parameters: Record<keyof Playing, AudioParam>;
  private readonly playing: Playing;
  private hasEnded = false;

  constructor(bus: Bus, buffer: AudioBuffer, playing: Playing) {
    const strip = bus.spareStrips.pop() ?? createStrip(bus);
    const source = (this.source = new AudioBufferSourceNode(bus.dry.context, { buffer }));
    const { cutoffHz, gain, pan, echo, rate } = playing;
    this.playing = { cutoffHz, gain, pan, echo, rate };
    this.parameters = { ...strip.parameters, rate: source.playbackRate };
    for (const control of CONTROLS) this.parameters[control].cancelScheduledValues(0).value = playing[control];

    source.connect(strip.input);
    source.onended = () => {
      this.hasEnded = true;
      source.disconnect();
      bus.spareStrips.push(strip);
    };
  }

  glideTo({ cutoffHz, gain, pan, echo, rate, easeS }: Playing & { easeS: number }): void {
    const { playing, level } = this;
    if (differ(cutoffHz, playing.cutoffHz)) this.glide('cutoffHz', cutoffHz, easeS);
    if (differ(gain * level, playing.gain)) this.glide('gain', gain * level, easeS);
    if (differ(pan, playing.pan)) this.glide('pan', pan, easeS);
    if (differ(echo, playing.echo)) this.glide('echo', echo, easeS);
    if (differ(rate, playing.rate)) this.glide('rate', rate, easeS);
  }

  stop(easeS = STOP_S): void {
    // Once it has ended, its strip may be another's.
    if (this.hasEnded) return;
    const nowS = this.source.context.currentTime;
    this.parameters.gain.setTargetAtTime(0, nowS, easeS);
    this.source.stop(nowS + 6 * easeS);
  }

  private glide(control: keyof Playing, value: number, easeS: number): void {
    this.playing[control] = value;
    this.parameters[control].setTargetAtTime(value, this.source.context.currentTime, easeS);
  }
}
