import type { Point } from '../base/math.ts';
import { chance, pick, type Random } from '../base/random.ts';
import { WATER_Y } from '../terrain/terrain.ts';
import type { District } from './definition.ts';
import type { Ground } from './scatter.ts';
import { Site, type Layout } from './site.ts';

/** Lots start on multiples of this from the district's corner, so they line up along its streets. */
const STEP_M = 10;
/** Nothing that is claimed is narrower than this. */
const PROBE_M = 4;
const MOST_FALL_M = 2;

/** Packs a district with lots, row by row, wherever one fits. */
export function fillDistrict(layout: Layout, ground: Ground, stream: Random, district: District): void {
  const { west, north, east, south, widthM, lengthM, blueprints, share = 1 } = district;
  const gaps: Point[] = [];
  for (let z = north + lengthM / 2; z + lengthM / 2 <= south; z += STEP_M) {
    for (let x = west + widthM / 2; x + widthM / 2 <= east; x += STEP_M) {
      if (!lotFits(ground, x, z, district)) continue;
      if (gaps.some((gap) => Math.abs(gap.x - x) < widthM && Math.abs(gap.z - z) < lengthM)) continue;

      if (chance(stream, share)) {
        pick(stream, blueprints)(new Site(layout, stream, { x, z }, 0));
        ground.claims.claimBox({ x, z, heading: 0, widthM, lengthM }, 0);
      } else gaps.push({ x, z });
    }
  }
}

function lotFits({ terrain, claims }: Ground, x: number, z: number, { widthM, lengthM }: District): boolean {
  const [reachX, reachZ] = [widthM / 2 - 1, lengthM / 2 - 1];
  if (claims.isTaken(x, z) || claims.isTaken(x + reachX, z + reachZ)) return false;

  const centreY = terrain.groundY(x, z);
  for (let dz = -reachZ; dz < reachZ + PROBE_M; dz += PROBE_M) {
    for (let dx = -reachX; dx < reachX + PROBE_M; dx += PROBE_M) {
      const probeX = x + Math.min(dx, reachX);
      const probeZ = z + Math.min(dz, reachZ);
      if (claims.isTaken(probeX, probeZ)) return false;
      const y = terrain.groundY(probeX, probeZ);
      if (y < WATER_Y + 0.5 || Math.abs(y - centreY) > MOST_FALL_M) return false;
    }
  }
  return true;
}
