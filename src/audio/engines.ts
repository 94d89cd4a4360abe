import { clamp, cos, lerp, sin } from '../core/base/math.ts';
import { isActive, isVehicle } from '../core/protocol/queries.ts';
import type { Body } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import { VEHICLES } from '../core/rules/units.ts';
import { SOUNDS, type SoundName } from './bank/index.ts';
import type { Ear } from './ear.ts';
import { isWater } from './water.ts';
import type { Loop } from './mixer.ts';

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

/** Higher as it comes toward the ear, and lower as it leaves. */
function doppler(body: Body, ear: Ear): number {
  const { target } = ear.camera;
  const toward = (target.x - body.x) * sin(body.heading) - (target.z - body.z) * cos(body.heading);
  return SOUND_MPS / (SOUND_MPS - (body.speed * toward) / ear.distanceM(body));
}

function loopOf(name: SoundName, body: Body, ear: Ear, rate: number, level: number): Loop {
  const { gain, pan, cutoffHz, echo } = ear.place(body, SOUNDS[name].reachM!);
  return { gain: gain * level, pan, cutoffHz, echo, name, key: body.id, rate, easeS: EASE_S };
}

function loopsOf(view: SideView, body: Body, ear: Ear, level: number): Loop[] {
  const travel = travelOf(body);
  const { gear } = BY_TRAVEL[travel] ?? WHEELED;
  const effort = isVehicle(body) ? clamp(Math.abs(body.speed) / VEHICLES[body.kind].speedMps, 0, 1) : 1;
  const isLanded = isVehicle(body) && body.pose !== 'flying';
  const { rate, gain } = travel !== 'air' ? THROTTLE.ground : isLanded ? THROTTLE.landed : THROTTLE.flying;

  const pitch = lerp(rate[0], rate[1], effort) * doppler(body, ear);
  const motor = loopOf(engineOf(body), body, ear, pitch, level * lerp(gain[0], gain[1], effort));
  if (!gear || effort === 0) return [motor];
  return [motor, loopOf(isWater(view, body) ? 'wake' : gear, body, ear, lerp(0.55, 1.1, effort), level * effort)];
}

/** The engines of the nearest vehicles that this side owns or can see now. A jet is never left out. */
export function engineLoops(view: SideView, ear: Ear, level: number): Loop[] {
  const heard: { body: Body; rank: number }[] = [];
  const listenTo = (body: Body): void => {
    if (!isRunning(body)) return;
    const isHeard = ear.gainAt(body, SOUNDS[engineOf(body)].reachM!) > FAINTEST;
    if (isHeard) heard.push({ body, rank: body.kind === 'jet' ? 0 : ear.distanceM(body) });
  };
  view.vehicles.forEach(listenTo);
  view.works.forEach(listenTo);
  view.contacts.forEach((contact) => contact.seen && listenTo(contact));

  return heard
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_ENGINES)
    .flatMap(({ body }) => loopsOf(view, body, ear, level))
    .filter(({ gain }) => gain > FAINTEST * level);
}
