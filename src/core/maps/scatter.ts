import { HALF_PI, offset, PI, type Point } from '../base/math.ts';
import { between, random, type Random } from '../base/random.ts';
import { noise } from '../terrain/noise.ts';
import type { Symmetry } from '../terrain/symmetry.ts';
import { WATER_Y, type Terrain } from '../terrain/terrain.ts';
import type { Claims } from './claims.ts';
import type { Scatter } from './definition.ts';
import { Site, type Layout } from './site.ts';

const TRIES_PER_COPY = 12;

export type Ground = { terrain: Terrain; claims: Claims; symmetry: Symmetry };

/** Whether a circle is free, dry and level enough to build on. */
export function hasRoom({ terrain, claims }: Ground, centre: Point, radiusM: number, slope = 0.06): boolean {
  if (claims.isTaken(centre.x, centre.z)) return false;

  const centreY = terrain.groundY(centre.x, centre.z);
  for (let eighth = 0; eighth < 8; eighth++) {
    const rim = offset(centre, (eighth * HALF_PI) / 2, radiusM);
    const rimY = terrain.groundY(rim.x, rim.z);
    if (rimY < WATER_Y + 0.5 || Math.abs(rimY - centreY) > 0.6 + radiusM * slope) return false;
  }
  return claims.isFree(centre, radiusM);
}

export function scatter(layout: Layout, ground: Ground, stream: Random, entry: Scatter): void {
  const { sizeM } = ground.terrain;
  const { radiusM, clumpM, within = { x: 0, z: 0, heading: 0, widthM: sizeM, lengthM: sizeM } } = entry;
  const clumpSeed = stream.state;

  let left = entry.count;
  for (let tries = entry.count * TRIES_PER_COPY; tries > 0 && left > 0; tries--) {
    const aheadM = (random(stream) - 0.5) * within.lengthM;
    const centre = offset(within, within.heading, aheadM, (random(stream) - 0.5) * within.widthM);
    if (ground.symmetry !== 'none' && centre.z < radiusM) continue;
    if (clumpM && noise(centre.x, centre.z, clumpM, clumpSeed) < between(stream, 0.45, 0.7)) continue;
    if (!hasRoom(ground, centre, radiusM, entry.slope)) continue;

    entry.blueprint(new Site(layout, stream, centre, between(stream, -PI, PI)));
    ground.claims.claimZone({ ...centre, radiusM });
    left--;
  }
}
