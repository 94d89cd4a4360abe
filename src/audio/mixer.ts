import { between, createRandom } from '../core/base/random.ts';
import { isMusic, SOUNDS, type SoundName } from './bank/index.ts';
import { Buses, type Volumes } from './buses.ts';
import { CENTRED, type Placing } from './ear.ts';
import type { Library } from './library.ts';
import type { Loop } from './loop.ts';
import type { LineName } from './radio/lines.ts';
import { Voice } from './voice.ts';

const MOST_VOICES = 32;
/** A sound on the field is played up to this much faster or slower. */
const RATE_SPREAD = 0.035;
const SPEECH_DB = -7;
const KEY_DOWN_S = 0.13;
/** Time enough for the audio thread to hear of a loop before it is due. */
const LOOP_LEAD_S = 0.05;

type Sounding = Pick<Loop, 'name' | 'key' | 'easeS'> & { voice: Voice; isWanted: boolean };
type Shot = { voice: Voice; weight: number; startS: number; endS: number };

export function gainOf(db: number): number {
  return 10 ** (db / 20);
}

/** How much a sound matters, at the gain that it would be heard with. */
export function weightOf(name: SoundName, gain: number): number {
  const { db, priority = 1 } = SOUNDS[name];
  return gain * gainOf(db) * priority;
}

/** A sound matters less as it dies away. */
function weightNow({ weight, startS, endS }: Shot, nowS: number): number {
  return weight * Math.min(1, (endS - nowS) / (endS - startS)) ** 2;
}

/** Plays the library into any context, live or offline. A sound that is not ready yet is passed over. */
export class Mixer {
  readonly context: BaseAudioContext;

  private readonly library: Library;
  private readonly buses: Buses;
  private readonly dice = createRandom(0, 'mixer');
  private readonly loops: Sounding[] = [];
  private volumes: Volumes;
  private shots: Shot[] = [];
  private speech: AudioBufferSourceNode[] = [];

  constructor(context: BaseAudioContext, library: Library, volumes: Volumes) {
    this.context = context;
    this.library = library;
    this.volumes = volumes;
    this.buses = new Buses(context, volumes);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.buses.setVolumes(volumes);
  }

  /** When every voice is taken, it replaces the one that matters least, or else is dropped: then false. */
  play(name: SoundName, placing: Placing = CENTRED, delayS = 0): boolean {
    const weight = weightOf(name, placing.gain);
    const buffer = this.library.take(name);
    if (!buffer || !this.makeRoom(weight)) return false;

    const { db, reachM } = SOUNDS[name];
    const rate = reachM ? between(this.dice, 1 - RATE_SPREAD, 1 + RATE_SPREAD) : 1;
    const voice = new Voice(this.buses.effects, buffer, { ...placing, gain: placing.gain * gainOf(db), rate });
    const startS = this.context.currentTime + delayS;
    voice.source.start(startS);
    this.shots.push({ voice, weight, startS, endS: startS + buffer.duration / rate });
    return true;
  }

  /** Makes these the loops that sound: it starts the new, steers the rest, and fades out any that are not listed. */
  sustain(wanted: readonly Loop[]): void {
    const { loops } = this;
    for (let index = 0; index < wanted.length; index++) this.steer(wanted[index]);
    for (let index = loops.length - 1; index >= 0; index--) {
      const sounding = loops[index];
      if (!sounding.isWanted) loops.splice(index, 1)[0].voice.stop(sounding.easeS);
      sounding.isWanted = false;
    }
  }

  /** Speaks a line between two clicks, in place of any other, and returns how long that takes. */
  say(line: LineName): number {
    const { library } = this;
    const recorded = library.take(line);
    const words = recorded ?? library.take('chatter');
    if (!words || this.volumes.radio === 0) return 0;

    this.stopSpeech();
    const nowS = this.context.currentTime;
    const endS = nowS + KEY_DOWN_S + words.duration;
    this.transmit(words, recorded ? SPEECH_DB : SOUNDS.chatter.db, nowS + KEY_DOWN_S);
    this.transmit(library.take('keyDown'), SOUNDS.keyDown.db, nowS);
    this.transmit(library.take('keyUp'), SOUNDS.keyUp.db, endS);
    const hiss = this.transmit(library.take('hiss'), SOUNDS.hiss.db, nowS);
    if (hiss) hiss.loop = true;
    hiss?.stop(endS);
    this.buses.duckUntil(endS);
    return endS - nowS;
  }

  /** Ends all that is sounding or about to, except the loops. */
  hush(): void {
    for (const { voice } of this.shots.splice(0)) voice.stop();
    this.stopSpeech();
    this.buses.duckUntil(this.context.currentTime);
  }

  private makeRoom(weight: number): boolean {
    if (this.shots.length < MOST_VOICES) return true;
    const nowS = this.context.currentTime;
    this.shots = this.shots.filter(({ endS }) => endS > nowS);
    if (this.shots.length < MOST_VOICES) return true;

    const least = this.shots.reduce((a, b) => (weightNow(a, nowS) <= weightNow(b, nowS) ? a : b));
    if (weightNow(least, nowS) >= weight) return false;
    least.voice.stop();
    this.shots.splice(this.shots.indexOf(least), 1);
    return true;
  }

  private steer(loop: Loop): void {
    if (this.volumes.music === 0 && isMusic(loop.name)) return;
    const sounding = this.findLoop(loop) ?? this.startLoop(loop);
    if (!sounding) return;

    sounding.voice.glideTo(loop);
    sounding.isWanted = true;
  }

  private findLoop({ name, key }: Loop): Sounding | undefined {
    for (let index = 0; index < this.loops.length; index++) {
      const sounding = this.loops[index];
      if (sounding.name === name && sounding.key === key) return sounding;
    }
    return undefined;
  }

  private startLoop(loop: Loop): Sounding | undefined {
    const buffer = this.library.take(loop.name);
    if (!buffer) return undefined;

    const isStem = isMusic(loop.name);
    const nowS = this.context.currentTime;
    const voice = new Voice(isStem ? this.buses.music : this.buses.effects, buffer, { ...loop, gain: 0 });
    voice.level = gainOf(SOUNDS[loop.name].db);
    voice.source.loop = true;
    // A stem takes its place from the clock, and so is in step with the others whenever it joins.
    const startS = nowS + LOOP_LEAD_S;
    voice.source.start(startS, isStem ? startS % buffer.duration : between(this.dice, 0, buffer.duration));
    this.loops.push({ name: loop.name, key: loop.key, easeS: loop.easeS, voice, isWanted: true });
    return this.loops.at(-1);
  }

  private transmit(buffer: AudioBuffer | undefined, db: number, atS: number): AudioBufferSourceNode | undefined {
    if (!buffer) return undefined;
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(new GainNode(this.context, { gain: gainOf(db) })).connect(this.buses.radio);
    source.start(atS);
    this.speech.push(source);
    return source;
  }

  private stopSpeech(): void {
    for (const source of this.speech.splice(0)) source.stop();
  }
}
