import type { Body } from '../../core/protocol/units.ts';
import { WATER_Y } from '../../core/terrain/terrain.ts';
import { Vector } from '../vector.ts';
import { LOOKS } from './looks.ts';
import type { Burst, Motes } from './motes.ts';

const SPRAY_FROM_MPS = 7;
const SPRAY: Burst = { count: 2, scale: 1.3, outMps: 3, upMps: 6 };

const at = new Vector();

/** A tick of a hull's wake: foam thrown out from both bows, churned water astern, and spray at speed. */
export function leaveWake(
  motes: Motes,
  body: Readonly<Body>,
  hull: { lengthM: number; widthM: number },
  beat: number,
): void {
  const speed = Math.abs(body.speed);
  const leadM = (Math.sign(body.speed) * hull.lengthM) / 2;
  const size = hull.widthM * (0.1 + speed * 0.009);
  const outMps = 0.8 + speed * 0.22;
  const sin = Math.sin(body.heading);
  const cos = Math.cos(body.heading);
  at.y = WATER_Y + 0.05;

  for (let hand = -1; hand <= 1; hand += 2) {
    const bowM = (hand * hull.widthM) / 2;
    at.x = body.x + sin * leadM * 0.85 + cos * bowM;
    at.z = body.z - cos * leadM * 0.85 + sin * bowM;
    motes.take(LOOKS.foam, at).launch(hand * cos * outMps, 0, hand * sin * outMps).scale = size * 0.8;
    if (speed > SPRAY_FROM_MPS) motes.burst(LOOKS.droplet, at, SPRAY);

    const sternM = hand * hull.widthM * (0.08 + 0.07 * (beat % 4));
    at.x = body.x - sin * leadM + cos * sternM;
    at.z = body.z + cos * leadM + sin * sternM;
    motes.take(LOOKS.foam, at).scale = size * 1.2;
  }
  at.x = body.x;
  at.z = body.z;
  if (beat % 5 === 0) motes.take(LOOKS.ripple, at).scale = hull.widthM * 1.5;
}
