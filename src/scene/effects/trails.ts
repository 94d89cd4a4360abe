import { offset } from '../../core/base/math.ts';
import { isVehicle } from '../../core/protocol/queries.ts';
import type { Body } from '../../core/protocol/units.ts';
import { VEHICLES } from '../../core/rules/units.ts';
import { SURFACE } from '../../core/terrain/terrain.ts';
import type { Ground } from '../description.ts';
import { BARE, cornerAt, moistureAt } from '../ground/ground.ts';
import { LOOKS } from './looks.ts';
import type { Motes } from './motes.ts';
import { leaveWake } from './wakes.ts';

const DUSTY_MPS = 2.5;
const WASH_BELOW_M = 14;
const SMOKING_BELOW_HEALTH = 0.4;

/** False on roads, yards, decks and runways. */
function isDusty(ground: Ground, { x, z }: Readonly<Body>): boolean {
  const { terrain } = ground;
  return terrain.surfaceAt(x, z) === SURFACE.soil && moistureAt(ground, cornerAt(terrain, x, z)) !== BARE;
}

/** False for most men at most ticks. */
export function mayStir({ pose, kind, speed, id }: Readonly<Body>, tick: number): boolean {
  return pose !== 'absent' && (kind !== 'soldier' || ((tick + id) % 4 === 0 && Math.abs(speed) >= 0.5));
}

/** What a body stirs up in one tick: ripples, dust, rotor wash, and smoke if it is badly damaged. */
export function stir(motes: Motes, ground: Ground, body: Readonly<Body>, tick: number): void {
  const { terrain } = ground;
  const beat = tick + body.id;
  const speed = Math.abs(body.speed);
  const groundY = terrain.walkY(body.x, body.z);
  const waterY = terrain.groundY(body.x, body.z) + terrain.waterDepthM(body.x, body.z);
  const isWet = waterY > groundY + 0.05;
  const surface = { x: body.x, y: Math.max(groundY, waterY), z: body.z };
  if (body.kind === 'soldier') {
    if (isWet) motes.add(LOOKS.ripple, surface, 1.3);
    return;
  }

  if (body.health < SMOKING_BELOW_HEALTH && body.pose !== 'site' && beat % 3 === 0) {
    motes.add(LOOKS.soot, body, 0.9).from.y += 2.4;
  }
  if (body.pose === 'flying') {
    const force = 1 - (body.y - surface.y) / WASH_BELOW_M;
    if (force > 0)
      motes.burst(isWet ? LOOKS.spray : isDusty(ground, body) ? LOOKS.dust : LOOKS.grit, surface, {
        count: 3,
        scale: 0.4 + force * 0.6,
        outMps: 26,
        upMps: 0.5,
      });
  } else if (isWet && speed > 0.5 && body.y > groundY + 0.1 && body.y <= surface.y && isVehicle(body)) {
    leaveWake(motes, body, VEHICLES[body.kind], beat);
  } else if (isWet && speed > 0.5 && beat % 2 === 0) {
    motes.add(LOOKS.ripple, surface, 4.5);
  } else if (!isWet && speed > DUSTY_MPS) {
    const isSoil = isDusty(ground, body);
    const wheel = offset(body, body.heading, -3.4 * Math.sign(body.speed), beat % 2 === 0 ? 1.3 : -1.3);
    const size = Math.min(isSoil ? 1.1 : 0.6, 0.4 + speed * 0.06);
    if (isSoil || beat % 3 === 0) motes.add(isSoil ? LOOKS.dust : LOOKS.grit, { ...wheel, y: groundY + 0.3 }, size);
  }
}
