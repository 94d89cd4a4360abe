import type { Bus } from './buses.ts';
import type { Placing } from './ear.ts';

const STOP_S = 0.015;
/** A change smaller than this share is not worth telling the audio thread of. */
const NOTICEABLE = 0.01;

/** A placing, and the speed of playback. */
export type Playing = Placing & { rate: number };

/** One buffer on its way to a bus, through its own filter, fader and panner. */
export class Voice {
  readonly source: AudioBufferSourceNode;

  private readonly parameters: Record<keyof Playing, AudioParam>;
  private readonly playing: Playing;

  constructor(bus: Bus, buffer: AudioBuffer, playing: Playing) {
    const { context } = bus.dry;
    const source = (this.source = new AudioBufferSourceNode(context, { buffer, playbackRate: playing.rate }));
    const filter = new BiquadFilterNode(context, { frequency: playing.cutoffHz, Q: -3 });
    const fader = new GainNode(context, { gain: playing.gain });
    const panner = new StereoPannerNode(context, { pan: playing.pan });
    const send = new GainNode(context, { gain: playing.echo });

    source.connect(filter).connect(fader).connect(panner).connect(bus.dry);
    fader.connect(send).connect(bus.wet);
    source.onended = () => {
      panner.disconnect();
      send.disconnect();
    };
    this.playing = { ...playing };
    this.parameters = {
      rate: source.playbackRate,
      cutoffHz: filter.frequency,
      gain: fader.gain,
      pan: panner.pan,
      echo: send.gain,
    };
  }

  glideTo(wanted: Playing, easeS: number): void {
    for (const key of Object.keys(this.parameters) as (keyof Playing)[]) {
      if (Math.abs(wanted[key] - this.playing[key]) <= NOTICEABLE * Math.abs(wanted[key])) continue;
      this.playing[key] = wanted[key];
      this.parameters[key].setTargetAtTime(wanted[key], this.source.context.currentTime, easeS);
    }
  }

  stop(easeS = STOP_S): void {
    const nowS = this.source.context.currentTime;
    this.parameters.gain.setTargetAtTime(0, nowS, easeS);
    this.source.stop(nowS + 6 * easeS);
  }
}
