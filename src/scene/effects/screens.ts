import { ramp, TAU } from '../../core/base/math.ts';
import { seconds } from '../../core/base/time.ts';
import { arrivalTick, endTick, type Mission } from '../../core/protocol/support.ts';
import { SUPPORT } from '../../core/rules/support.ts';
import type { Camera } from '../camera.ts';
import { PARTICLE } from '../description.ts';
import { latticeValue } from '../noise.ts';
import { RAMP } from '../palette.ts';
import type { EffectCanvas, Paint } from './canvas.ts';
import { WIND } from './looks.ts';

const SMOKE: Paint = { shape: PARTICLE.puff, ramp: RAMP.smoke, tone: 14 };
const PUFFS = 70;
const PUFF_LIFE_S = 7;
const BILLOWS_S = 2;
const THINS_S = 5;
const GOLDEN_TURN = 0.381966 * TAU;

/** A smoke screen is a formula of the time, so it is whole after a load or a seek. */
export function drawScreen(smoke: Mission, camera: Camera, canvas: EffectCanvas): void {
  const { radiusM } = SUPPORT.smoke;
  const { at, nowS } = canvas;
  const ageS = nowS - seconds(arrivalTick(smoke));
  const leftS = seconds(endTick(smoke)) - nowS;
  if (ageS <= 0 || !camera.sees(smoke.x, camera.surfaceY(smoke.x, smoke.z), smoke.z, 2 * radiusM)) return;

  const spread = Math.sqrt(ramp(ageS, 0, BILLOWS_S));
  for (let puff = 0; puff < PUFFS; puff++) {
    const seed = latticeValue(smoke.calledTick, puff);
    const life = (ageS / PUFF_LIFE_S + seed) % 1;
    const outM = radiusM * 0.9 * spread * Math.sqrt((puff + 0.5) / PUFFS);
    at.x = smoke.x + Math.sin(puff * GOLDEN_TURN) * outM + WIND.x * (life - 0.5) * 3;
    at.z = smoke.z + Math.cos(puff * GOLDEN_TURN) * outM + WIND.z * (life - 0.5) * 3;
    at.y = camera.surfaceY(at.x, at.z) + 1 + life * 3.5;
    at.radiusM = (2.6 + seed * 1.6) * spread * Math.min(1, 0.3 + life * 4);
    canvas.age = Math.max(life * life, ramp(leftS, THINS_S, 0));
    canvas.seed = seed;
    canvas.addParticle(SMOKE);
  }
}
