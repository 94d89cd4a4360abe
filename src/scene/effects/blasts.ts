import type { GameEvent } from '../../core/protocol/events.ts';
import type { WeaponKind } from '../../core/rules/weapons.ts';
import type { Obstacle } from '../../core/terrain/terrain.ts';
import { offset } from '../../core/base/math.ts';
import type { Vec3 } from '../description.ts';
import { LOOKS } from './looks.ts';
import type { Motes } from './motes.ts';

/** What was struck. */
export type Struck = Extract<GameEvent, { kind: 'impact' }>['on'] | 'water';

/** The radius of each explosive's fireball. */
export const BLAST_M: Partial<Record<WeaponKind, number>> = {
  autocannon: 0.8,
  grenadeLauncher: 1.1,
  grenade: 1.4,
  launcher: 1.9,
  rocketPod: 1.9,
  missile: 2.2,
  tankGun: 2.3,
  mortar: 2.5,
  mine: 2.2,
  artillery: 3.4,
  bomb: 4.6,
};

const DEBRIS = { ground: LOOKS.clod, man: LOOKS.clod, metal: LOOKS.scrap, air: LOOKS.scrap, building: LOOKS.masonry };

export function strike(motes: Motes, at: Vec3, struck: Struck): void {
  if (struck === 'water') {
    motes.add(LOOKS.ripple, at, 1);
    motes.burst(LOOKS.droplet, at, { count: 2, scale: 0.7, outMps: 0.6, upMps: 6 });
  } else if (struck === 'metal') {
    motes.burst(LOOKS.spark, at, { count: 3, scale: 1, outMps: 5, upMps: 3 });
  } else if (struck !== 'air') {
    motes.add(LOOKS.kickedDust, at, struck === 'man' ? 0.35 : 0.5).launch(0, 2, 0);
    if (struck !== 'man') motes.burst(DEBRIS[struck], at, { count: 2, scale: 0.5, outMps: 1.5, upMps: 4 });
  }
}

export function explode(motes: Motes, at: Vec3, radiusM: number, struck: Struck): void {
  const count = Math.round(radiusM * 3);
  const upMps = 6 + radiusM * 2.5;
  if (struck === 'water') {
    motes.add(LOOKS.ripple, at, radiusM * 2.2);
    motes.add(LOOKS.ripple, at, radiusM * 1.5, 0.3);
    motes.burst(LOOKS.spray, at, { count, scale: radiusM * 0.45, outMps: radiusM, upMps: radiusM * 8 });
    motes.burst(LOOKS.droplet, at, { count: count * 2, scale: 1, outMps: radiusM * 2, upMps });
    return;
  }

  motes.add(LOOKS.fireball, at, radiusM).from.y += radiusM * 0.45;
  motes.burst(DEBRIS[struck], at, { count: count * 2, scale: 0.7 + radiusM * 0.3, outMps: radiusM * 3, upMps });
  motes.burst(LOOKS.spark, at, { count, scale: 1.3, outMps: radiusM * 4, upMps });
  const soot = { count: Math.ceil(radiusM * 1.4), scale: radiusM * 0.62, outMps: radiusM * 1.1, upMps: radiusM * 3.4 };
  motes.burst(LOOKS.soot, at, soot, 0.1);
  if (struck !== 'air')
    motes.burst(LOOKS.dust, at, { count: count + 2, scale: radiusM * 0.4, outMps: radiusM * 7, upMps: 0.6 });
}

/** A cloud that swallows a building while it turns to rubble. */
export function collapse(motes: Motes, building: Obstacle, groundY: number): void {
  const across = Math.min(4, Math.ceil(building.widthM / 5));
  const along = Math.min(6, Math.ceil(building.lengthM / 5));
  for (let i = 0; i < across * along; i++) {
    const rightM = (((i % across) + 0.5) / across - 0.5) * building.widthM;
    const aheadM = ((Math.floor(i / across) + 0.5) / along - 0.5) * building.lengthM;
    const foot = { ...offset(building, building.heading, aheadM, rightM), y: groundY + 1 };
    const top = { ...foot, y: groundY + building.heightM * 0.7 };
    motes.burst(LOOKS.rubbleDust, foot, { count: 3, scale: 2.4, outMps: 6, upMps: 2 });
    motes.burst(LOOKS.rubbleDust, top, { count: 2, scale: 3.2, outMps: 2, upMps: -2 });
    motes.burst(LOOKS.masonry, top, { count: 6, scale: 2.2, outMps: 5, upMps: 8 });
  }
}
