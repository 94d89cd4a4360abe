import { clamp, cos, lerp, sin } from '../core/base/math.ts';
import { ScratchPoint } from '../core/base/scratch.ts';
import { isActive, isVehicle } from '../core/protocol/queries.ts';
import type { Body } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import { VEHICLES } from '../core/rules/units.ts';
import { NO_FRACTION } from '../scene/vector.ts';
import { SOUNDS, type SoundName } from './bank/index.ts';
import type { Ear } from './ear.ts';
import { LoopList, type Loop } from './loop.ts';
import { isWater } from './water.ts';

const MOST_ENGINES = 6;
const FAINTEST = 0.03;
const EASE_S = 0.2;
const SOUND_MPS = 343;

/** Playback speed and gain, at rest and flat out. A rotor keeps nearly one speed, and only bites harder. */
const THROTTLE = {
  ground: { rate: [0.62, 1.12], gain: [0.35, 1] },
  landed: { rate: [0.7, 0.7], gain: [0.3, 0.3] },
  flying: { rate: [0.96, 1.08], gain: [0.8, 1] },
} as const;

const ENGINES: Partial<Record<string, SoundName>> = {
  humvee: 'humvee',
  apc: 'apc',
  amphib: 'apc',
  littleBird: 'littleBird',
  drone: 'drone',
  jet: 'jet',
};

/** For a kind with no engine of its own above: the engine, and what it runs on. */
const BY_TRAVEL: Partial<Record<string, { engine: SoundName; gear?: SoundName }>> = {
  tracks: { engine: 'tank', gear: 'tracks' },
  air: { engine: 'chinook' },
  sea: { engine: 'boat', gear: 'wake' },
};
const WHEELED = { engine: 'truck', gear: 'tyres' } as const;

function travelOf(thing: { kind: string }): string {
  return isVehicle(thing) ? VEHICLES[thing.kind].travel : 'air';
}

function engineOf(body: Body): SoundName {
  return ENGINES[body.kind] ?? (BY_TRAVEL[travelOf(body)] ?? WHEELED).engine;
}

export function isBoat(thing: { kind: string } | undefined): boolean {
  return thing !== undefined && travelOf(thing) === 'sea';
}

function isRunning(body: Body): boolean {
  return body.kind !== 'soldier' && (isVehicle(body) || body.kind === 'jet' || body.kind === 'drone') && isActive(body);
}

/** A vehicle within earshot. The lower its rank, the more it matters. */
class Heard extends ScratchPoint {
  body: Body | null = null;
  rank = NO_FRACTION;
}

/** The engines of the nearest vehicles that a side owns or can see now. A jet is never left out. */
export class Engines {
  readonly list = new LoopList();
  /** The gain of them all. */
  level = 1;

  private readonly ear: Ear;
  /** The first `count` in order of rank, and one to spare. */
  private readonly heard = Array.from({ length: MOST_ENGINES + 1 }, () => new Heard());
  private count = 0;

  constructor(ear: Ear) {
    this.ear = ear;
  }

  listen(view: SideView): void {
    const { vehicles, works, contacts } = view;
    this.count = this.list.count = 0;
    for (let index = 0; index < vehicles.length; index++) this.listenTo(vehicles[index]);
    for (let index = 0; index < works.length; index++) this.listenTo(works[index]);
    for (let index = 0; index < contacts.length; index++) if (contacts[index].seen) this.listenTo(contacts[index]);
    for (let index = 0; index < this.count; index++) this.addLoops(view, this.heard[index]);
  }

  private listenTo(body: Body): void {
    if (!isRunning(body)) return;
    const { heard, ear } = this;
    const entry = heard[this.count];
    entry.x = body.x;
    entry.z = body.z;
    if (ear.gainAt(entry, SOUNDS[engineOf(body)].reachM!) <= FAINTEST) return;

    entry.body = body;
    entry.rank = body.kind === 'jet' ? 0 : ear.distanceM(entry);
    let index = this.count;
    for (; index > 0 && heard[index - 1].rank > entry.rank; index--) heard[index] = heard[index - 1];
    heard[index] = entry;
    this.count = Math.min(MOST_ENGINES, this.count + 1);
  }

  private addLoops(view: SideView, heard: Heard): void {
    const { ear, list, level } = this;
    const body = heard.body!;
    const travel = travelOf(body);
    const { gear } = BY_TRAVEL[travel] ?? WHEELED;
    const effort = isVehicle(body) ? clamp(Math.abs(body.speed) / VEHICLES[body.kind].speedMps, 0, 1) : 1;
    const isLanded = isVehicle(body) && body.pose !== 'flying';
    const { rate, gain } = travel !== 'air' ? THROTTLE.ground : isLanded ? THROTTLE.landed : THROTTLE.flying;

    // Higher as it comes toward the ear, and lower as it leaves.
    const { target } = ear.camera;
    const toward = (target.x - heard.x) * sin(body.heading) - (target.z - heard.z) * cos(body.heading);
    const doppler = SOUND_MPS / (SOUND_MPS - (body.speed * toward) / ear.distanceM(heard));
    const motor = this.addLoop(engineOf(body), heard);
    motor.rate = lerp(rate[0], rate[1], effort) * doppler;
    motor.gain *= level * lerp(gain[0], gain[1], effort);
    if (motor.gain <= FAINTEST * level) list.takeBack();
    if (!gear) return;

    const running = this.addLoop(isWater(view, heard) ? 'wake' : gear, heard);
    running.rate = lerp(0.55, 1.1, effort);
    running.gain *= level * effort;
    if (running.gain <= FAINTEST * level) list.takeBack();
  }

  private addLoop(name: SoundName, heard: Heard): Loop {
    const loop = this.list.add(name, heard.body!.id, EASE_S);
    this.ear.place(heard, SOUNDS[name].reachM!, loop);
    return loop;
  }
}
