import { pointOf, type Point } from '../core/base/math.ts';
import { createRandom } from '../core/base/random.ts';
import type { Command } from '../core/protocol/commands.ts';
import type { SideView } from '../core/protocol/view.ts';
import type { FrameTime } from '../scene/frame-time.ts';
import { SOUNDS, type SoundName } from './bank/index.ts';
import { CENTRED, Ear, type Viewpoint } from './ear.ts';
import { Engines } from './engines.ts';
import { hearEvent, type Emit } from './event-sounds.ts';
import type { Loop } from './loop.ts';
import { gainOf, weightOf, type Mixer } from './mixer.ts';
import { Mood } from './mood.ts';
import { answerTo, callOf, makeStandingCalls, type Call } from './radio/calls.ts';
import { Net } from './radio/net.ts';
import { hearState } from './state-sounds.ts';

/** A sound that has not been played within this many ticks is dropped, so that none pile up between frames. */
const FRESH_TICKS = 3;
/** Faster than this, the fight would be only noise. */
const FASTEST_HEARD = 4;
const FAINTEST = gainOf(-52);
/** Sounds on the field start at no more than this rate, and so many at once; what matters most goes first. */
const STARTS = { perS: 45, atOnce: 10, ofOneName: 3 } as const;
/** Each is eased over about as long, so no step is heard. */
const STEERED_EVERY_S = { engines: 0.19, beds: 0.8 } as const;
/** How soon a cue may sound again. */
const CUE_GAPS_S: Partial<Record<SoundName, number>> = { contact: 8, arrival: 10, alarm: 4, built: 1, keyUp: 1 };
const USUAL_CUE_GAP_S = 0.08;
const BACKDROP_GAIN = 0.35;

/** A side hears its radio and its news. A spectator hears only the field, and a backdrop that from afar. */
export type Audience = 'side' | 'spectator' | 'backdrop';

type Wanted = { name: SoundName; at?: Point; delayS: number; weight: number; tick: number };

/** All the sound of one match, from one side's view of it. */
export class Soundscape {
  private readonly audience: Audience;
  private readonly onCall: (call: Call) => void;
  private readonly ear: Ear;
  private readonly mood: Mood;
  private readonly engines: Engines;
  private readonly net = new Net();
  private readonly dice = createRandom(0, 'soundscape');
  private readonly cueReadyS = new Map<SoundName, number>();
  private wanted: Wanted[] = [];
  private tick = 0;
  private nowS = 0;
  private enginesDueS = 0;
  private bedsDueS = 0;
  private hasNewTick = true;
  private readonly loops: Loop[] = [];
  private wasStill = false;
  private starts: number = STARTS.atOnce;

  /** `onCall` is told of each radio line, whether or not there is any sound. */
  constructor(camera: Viewpoint, audience: Audience, onCall: (call: Call) => void) {
    this.audience = audience;
    this.onCall = onCall;
    this.ear = new Ear(camera);
    this.mood = new Mood(this.ear);
    this.engines = new Engines(this.ear);
    this.engines.level = this.fieldGain;
  }

  /** Call after every tick. */
  observe(view: SideView): void {
    const { emit } = this;
    const { events } = view;
    this.tick = view.tick;
    this.hasNewTick = true;
    if (this.wanted.length > 0) this.wanted = this.wanted.filter(this.isFresh);

    for (let index = 0; index < events.length; index++) hearEvent(view, events[index], emit, this.dice);
    hearState(view, emit);
    this.mood.observe(view, emit);
    if (this.audience !== 'side') return;

    for (let index = 0; index < events.length; index++) this.offer(callOf(view, events[index]));
    makeStandingCalls(view, this.offer);
  }

  /** Answers the player in the next frame. */
  cue(name: SoundName): void {
    this.wanted.push({ name, delayS: 0, weight: weightOf(name, 1), tick: this.tick });
  }

  acknowledge(command: Command): void {
    this.cue(command.kind === 'attack' || command.kind === 'attack-move' ? 'attack' : 'order');
    this.offer(answerTo(command));
  }

  /** Call every frame. `mixer` is null while nothing can be heard; it is slow to ask for, so a quiet frame does not. */
  update(view: SideView, time: Pick<FrameTime, 'elapsedS' | 'speed'>, output: { readonly mixer: Mixer | null }): void {
    this.nowS += time.elapsedS;
    this.starts = Math.min(STARTS.atOnce, this.starts + time.elapsedS * STARTS.perS);
    const call = this.net.next(time, view.tick);
    const isStill = time.speed === 0 || view.result !== null;
    // While the match runs, the vehicles are where they were until the next tick.
    const isSteered = this.nowS >= this.enginesDueS && (isStill || this.hasNewTick);
    this.hasNewTick = false;
    if (!call && !isSteered && this.wanted.length === 0) return;

    const { mixer } = output;
    if (call) {
      this.onCall(call);
      this.net.occupy(mixer?.say(call.line) ?? 0);
    }
    if (mixer && this.wanted.length > 0) this.playWanted(mixer, time.speed);
    this.wanted.length = 0;
    if (isSteered) this.enginesDueS = this.nowS + STEERED_EVERY_S.engines;
    if (isSteered && mixer) this.steerLoops(view, isStill, mixer);
  }

  private steerLoops(view: SideView, isStill: boolean, mixer: Mixer): void {
    const { mood, engines, loops } = this;
    if (this.nowS >= this.bedsDueS || isStill !== this.wasStill) {
      this.bedsDueS = this.nowS + STEERED_EVERY_S.beds;
      mood.listen(view, isStill);
    }
    this.wasStill = isStill;
    if (isStill) engines.list.count = 0;
    else engines.listen(view);

    let count = 0;
    for (let index = 0; index < engines.list.count; index++) loops[count++] = engines.list.loops[index];
    for (let index = 0; index < mood.list.count; index++) loops[count++] = mood.list.loops[index];
    loops.length = count;
    mixer.sustain(loops);
  }

  private get fieldGain(): number {
    return this.audience === 'backdrop' ? BACKDROP_GAIN : 1;
  }

  private readonly isFresh = ({ tick }: Wanted): boolean => this.tick - tick < FRESH_TICKS;

  private readonly offer = (call: Call | null): void => {
    if (call) this.net.offer(call, this.tick);
  };

  private readonly emit: Emit = (name, at, delayS = 0) => {
    if (!at) return this.audience === 'side' ? this.cue(name) : undefined;
    const weight = weightOf(name, this.ear.gainAt(at, SOUNDS[name].reachM!));
    if (weight > FAINTEST) this.wanted.push({ name, at: pointOf(at), delayS, weight, tick: this.tick });
  };

  private playWanted(mixer: Mixer, rate: number): void {
    const counts = new Map<SoundName, number>();
    for (const { name, at, delayS } of this.wanted.sort((a, b) => b.weight - a.weight)) {
      if (!at) {
        this.playCue(mixer, name);
        continue;
      }

      const count = counts.get(name) ?? 0;
      if (rate > FASTEST_HEARD || this.starts < 1 || count >= STARTS.ofOneName) continue;
      counts.set(name, count + 1);
      this.starts--;
      const placing = this.ear.place(at, SOUNDS[name].reachM!);
      placing.gain *= this.fieldGain;
      mixer.play(name, placing, delayS / (rate || 1));
    }
  }

  private playCue(mixer: Mixer, name: SoundName): void {
    if (this.nowS < (this.cueReadyS.get(name) ?? 0)) return;
    this.cueReadyS.set(name, this.nowS + (CUE_GAPS_S[name] ?? USUAL_CUE_GAP_S));
    mixer.play(name, CENTRED);
  }
}
