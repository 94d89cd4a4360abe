import { pointOf, type Point } from '../core/base/math.ts';
import { createRandom } from '../core/base/random.ts';
import type { Command } from '../core/protocol/commands.ts';
import type { SideView } from '../core/protocol/view.ts';
import { SOUNDS, type SoundName } from './bank/index.ts';
import { CENTRED, Ear, type Viewpoint } from './ear.ts';
import { engineLoops } from './engines.ts';
import { hearEvent, type Emit } from './event-sounds.ts';
import { gainOf, weightOf, type Loop, type Mixer } from './mixer.ts';
import { Mood } from './mood.ts';
import { answerTo, callOf, standingCalls, type Call } from './radio/calls.ts';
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
const STEERED_EVERY_S = { engines: 0.2, beds: 0.8 } as const;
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
  private readonly net = new Net();
  private readonly dice = createRandom(0, 'soundscape');
  private readonly cueReadyS = new Map<SoundName, number>();
  private wanted: Wanted[] = [];
  private tick = 0;
  private nowS = 0;
  private enginesDueS = 0;
  private bedsDueS = 0;
  private beds: Loop[] = [];
  private wasStill = false;
  private starts: number = STARTS.atOnce;

  /** `onCall` is told of each radio line, whether or not there is any sound. */
  constructor(camera: Viewpoint, audience: Audience, onCall: (call: Call) => void) {
    this.audience = audience;
    this.onCall = onCall;
    this.ear = new Ear(camera);
    this.mood = new Mood(this.ear);
  }

  /** Call after every tick. */
  observe(view: SideView): void {
    const { emit } = this;
    const { events } = view;
    this.tick = view.tick;
    if (this.wanted.length > 0) this.wanted = this.wanted.filter(this.isFresh);

    for (let index = 0; index < events.length; index++) hearEvent(view, events[index], emit, this.dice);
    hearState(view, emit);
    this.mood.observe(view, emit);
    if (this.audience !== 'side') return;

    for (let index = 0; index < events.length; index++) this.offer(callOf(view, events[index]));
    standingCalls(view).forEach(this.offer);
  }

  /** Answers the player in the next frame. */
  cue(name: SoundName): void {
    this.wanted.push({ name, delayS: 0, weight: weightOf(name, 1), tick: this.tick });
  }

  acknowledge(command: Command): void {
    this.cue(command.kind === 'attack' || command.kind === 'attack-move' ? 'attack' : 'order');
    this.offer(answerTo(command));
  }

  /** Call every frame. `rate` is match seconds to a real one; `mixer` is null while nothing can be heard. */
  update(view: SideView, elapsedS: number, rate: number, mixer: Mixer | null): void {
    this.nowS += elapsedS;
    this.starts = Math.min(STARTS.atOnce, this.starts + elapsedS * STARTS.perS);
    const call = this.net.next(elapsedS, view.tick);
    if (call) {
      this.onCall(call);
      this.net.occupy(mixer?.say(call.line) ?? 0);
    }

    if (mixer && this.wanted.length > 0) this.playWanted(mixer, rate);
    this.wanted.length = 0;
    if (mixer && this.nowS >= this.enginesDueS) this.steerLoops(view, rate === 0 || view.result !== null, mixer);
  }

  private steerLoops(view: SideView, isStill: boolean, mixer: Mixer): void {
    this.enginesDueS = this.nowS + STEERED_EVERY_S.engines;
    if (this.nowS >= this.bedsDueS || isStill !== this.wasStill) {
      this.bedsDueS = this.nowS + STEERED_EVERY_S.beds;
      this.beds = this.mood.loops(view, isStill);
    }
    this.wasStill = isStill;
    mixer.sustain(isStill ? this.beds : engineLoops(view, this.ear, this.fieldGain).concat(this.beds));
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
      mixer.play(name, { ...placing, gain: placing.gain * this.fieldGain }, delayS / (rate || 1));
    }
  }

  private playCue(mixer: Mixer, name: SoundName): void {
    if (this.nowS < (this.cueReadyS.get(name) ?? 0)) return;
    this.cueReadyS.set(name, this.nowS + (CUE_GAPS_S[name] ?? USUAL_CUE_GAP_S));
    mixer.play(name, CENTRED);
  }
}
