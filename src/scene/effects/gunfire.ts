import { lerp } from '../../core/base/math.ts';
import type { GameEvent } from '../../core/protocol/events.ts';
import { WEAPONS, type WeaponKind } from '../../core/rules/weapons.ts';
import type { Vec3 } from '../description.ts';
import { LOOKS, type Look } from './looks.ts';
import type { Motes } from './motes.ts';

export type Shot = Extract<GameEvent, { kind: 'shot' }>;

/** The size of a muzzle flash, a rifle's being 1. */
const FLASHES: Partial<Record<WeaponKind, number>> = {
  grenade: 0,
  artillery: 0,
  bomb: 0,
  machineGun: 1.25,
  marksmanRifle: 1.25,
  doorGun: 1.25,
  gatling: 1.5,
  heavyMachineGun: 1.6,
  grenadeLauncher: 1.4,
  autocannon: 1.9,
  launcher: 1.9,
  rocketPod: 1.9,
  missile: 2.2,
  mortar: 2.2,
  tankGun: 3.6,
};

const SMOKY_FLASH = 1.8;
/** Any quicker, and a streak would show for only a frame or two. */
const SHORTEST_FLIGHT_S = 0.14;
const GRAVITY = 9.8;
const TRAIL_EVERY_M = 0.8;
const TRAIL_CURLS_MPS = 0.9;

function roundOf({ weapon, team }: Shot): Look {
  if (weapon === 'grenade') return LOOKS.grenade;
  const { round } = WEAPONS[weapon];
  if (round === 'bullet') return team === 0 ? LOOKS.tracer : LOOKS.redTracer;
  return round === 'lobbed' ? LOOKS.bomb : LOOKS[round];
}

/** A flash at the muzzle, and the round on its way to where the rules say that it lands. */
export function fire(motes: Motes, shot: Shot, muzzle: Vec3): void {
  const { round } = WEAPONS[shot.weapon];
  const flightS = Math.max(SHORTEST_FLIGHT_S, shot.flightS);
  const gravity = round === 'lobbed' ? GRAVITY : 0;
  const east = (shot.to.x - muzzle.x) / flightS;
  const up = (shot.to.y - muzzle.y) / flightS + (gravity * flightS) / 2;
  const south = (shot.to.z - muzzle.z) / flightS;

  const flying = motes.add(roundOf(shot), muzzle, shot.weapon === 'tankGun' ? 1.5 : 1).launch(east, up, south);
  flying.lifeS = flightS;
  flying.gravity = gravity;

  const flash = FLASHES[shot.weapon] ?? 1;
  if (flash > 0) motes.add(LOOKS.flash, muzzle, flash).launch(east, up, south).lifeS *= Math.sqrt(flash);
  if (flash >= SMOKY_FLASH) {
    const speed = Math.hypot(east, up, south);
    // A rocket's blast goes backward.
    const blown = (flash * (round === 'rocket' ? -7 : 2.5)) / speed;
    motes.add(LOOKS.gunSmoke, muzzle, flash * 0.32, 0.05).launch(east * blown, up * blown, south * blown);
    motes.burst(LOOKS.gunSmoke, muzzle, { count: Math.floor(flash), scale: flash * 0.22, outMps: flash * 2, upMps: 1 });
  } else if (flash > 0) {
    // A flash lasts five frames. Its wisp shows for a moment longer who has fired.
    motes.add(LOOKS.wisp, muzzle, flash, 0.06).launch(east / 100, 0, south / 100);
  }
  if (round === 'rocket') layTrail(motes, muzzle, shot.to, flightS);
}

function layTrail(motes: Motes, from: Vec3, to: Vec3, flightS: number): void {
  const puffs = Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z) / TRAIL_EVERY_M;
  const at = { ...from };
  for (let i = 1; i < puffs; i++) {
    at.x = lerp(from.x, to.x, i / puffs);
    at.y = lerp(from.y, to.y, i / puffs);
    at.z = lerp(from.z, to.z, i / puffs);
    const puff = motes.add(LOOKS.gunSmoke, at, 0.5, (flightS * (i + 2)) / puffs);
    puff.scale += puff.seed * 0.45;
    // Each puff curls its own way, so that the trail frays as it ages.
    puff.launch(Math.sin(i * 2.4) * TRAIL_CURLS_MPS, Math.cos(i * 1.7) * TRAIL_CURLS_MPS, 0);
  }
}
