import { clamp, offset, TAU } from '../../core/base/math.ts';
import { seconds } from '../../core/base/time.ts';
import { arrivalTick, endTick, type Mission } from '../../core/protocol/support.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { SUPPORT } from '../../core/rules/support.ts';
import type { Terrain } from '../../core/terrain/terrain.ts';
import type { Camera } from '../camera.ts';
import { PARTICLE } from '../description.ts';
import { List } from '../list.ts';
import { SCATTER, SCATTER_MASK } from '../noise.ts';
import { RAMP } from '../palette.ts';
import { plumbAt, type Plumb } from '../plumb.ts';
import type { EffectCanvas, Paint } from './canvas.ts';
import { WIND } from './looks.ts';

const SMOKE: Paint = { shape: PARTICLE.puff, ramp: RAMP.smoke, tone: 14 };
const PUFFS = 70;
const PUFF_LIFE_S = 7;
const BILLOWS_S = 2;
const THINS_S = 5;
const GOLDEN_TURN = 0.381966 * TAU;

/** `feet` are where its puffs rise from, once it has spread. */
type Screen = { bounds: Plumb; feet: Plumb[]; fromS: number; toS: number; seed: number };

function screenOf(smoke: Mission, terrain: Terrain): Screen {
  const { radiusM } = SUPPORT.smoke;
  const footOf = (puff: number): Plumb =>
    plumbAt(terrain, offset(smoke, puff * GOLDEN_TURN, radiusM * 0.9 * Math.sqrt((puff + 0.5) / PUFFS)), 0);
  return {
    bounds: plumbAt(terrain, smoke, 2 * radiusM),
    feet: Array.from({ length: PUFFS }, (_, puff) => footOf(puff)),
    fromS: seconds(arrivalTick(smoke)),
    toS: seconds(endTick(smoke)),
    seed: smoke.calledTick,
  };
}

/** A smoke screen is a formula of the time, so it is whole after a load or a seek. */
export class Screens {
  private readonly terrain: Terrain;
  private readonly made = new WeakMap<Mission, Screen>();
  private readonly screens = new List<Screen>();

  constructor(terrain: Terrain) {
    this.terrain = terrain;
  }

  clear(): void {
    this.screens.count = 0;
  }

  observe({ missions, warnings }: SideView): void {
    this.clear();
    missions.forEach(this.note);
    warnings.forEach(this.note);
  }

  draw(camera: Camera, canvas: EffectCanvas): void {
    const { items, count } = this.screens;
    for (let i = 0; i < count; i++) if (camera.seesBall(items[i].bounds)) drawScreen(items[i], canvas);
  }

  private readonly note = (mission: Mission): void => {
    if (mission.what !== 'smoke') return;
    if (!this.made.has(mission)) this.made.set(mission, screenOf(mission, this.terrain));
    this.screens.add(this.made.get(mission)!);
  };
}

function drawScreen({ bounds, feet, fromS, toS, seed: first }: Screen, canvas: EffectCanvas): void {
  const { at, nowS } = canvas;
  const ageS = nowS - fromS;
  if (ageS <= 0) return;

  const spread = Math.sqrt(Math.min(1, ageS / BILLOWS_S));
  const thinned = clamp(1 - (toS - nowS) / THINS_S, 0, 1);
  for (let puff = 0; puff < PUFFS; puff++) {
    const foot = feet[puff];
    const seed = SCATTER[(first + puff) & SCATTER_MASK];
    const life = (ageS / PUFF_LIFE_S + seed) % 1;
    at.x = bounds.x + (foot.x - bounds.x) * spread + WIND.x * (life - 0.5) * 3;
    at.y = bounds.y + (foot.y - bounds.y) * spread + 1 + life * 3.5;
    at.z = bounds.z + (foot.z - bounds.z) * spread + WIND.z * (life - 0.5) * 3;
    at.radiusM = (2.6 + seed * 1.6) * spread * Math.min(1, 0.3 + life * 4);
    canvas.age = Math.max(life * life, thinned);
    canvas.seed = seed;
    canvas.addParticle(SMOKE);
  }
}
