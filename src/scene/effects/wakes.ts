import { cos, HALF_PI, offset, sin } from '../../core/base/math.ts';
import type { Spot } from '../../core/protocol/events.ts';
import type { Body } from '../../core/protocol/units.ts';
import { WATER_Y } from '../../core/terrain/terrain.ts';
import { LOOKS } from './looks.ts';
import type { Motes } from './motes.ts';

const SPRAY_FROM_MPS = 7;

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
  const onWater = (aheadM: number, rightM: number): Spot => ({
    ...offset(body, body.heading, aheadM, rightM),
    y: WATER_Y + 0.05,
  });

  for (const hand of [-1, 1]) {
    const bow = onWater(leadM * 0.85, (hand * hull.widthM) / 2);
    const outward = body.heading + hand * HALF_PI;
    const outMps = 0.8 + speed * 0.22;
    motes.add(LOOKS.foam, bow, size * 0.8).launch(sin(outward) * outMps, 0, -cos(outward) * outMps);
    motes.add(LOOKS.foam, onWater(-leadM, hand * hull.widthM * (0.08 + 0.07 * (beat % 4))), size * 1.2);
    if (speed > SPRAY_FROM_MPS) motes.burst(LOOKS.droplet, bow, { count: 2, scale: 1.3, outMps: 3, upMps: 6 });
  }
  if (beat % 5 === 0) motes.add(LOOKS.ripple, onWater(0, 0), hull.widthM * 1.5);
}
