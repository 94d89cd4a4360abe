// Where the men of a halted squad stand. The simulation and the cursor's preview both ask here.

import { clamp, cos, isShort, isWithin, nearest, offset, pointOf, sin, TAU, type Point } from '../base/math.ts';
import { FORMATION } from '../rules/infantry.ts';
import { FIRE } from '../rules/weapons.ts';
import type { Field } from '../terrain/field.ts';
import type { Obstacle } from '../terrain/terrain.ts';

const ELBOW_ROOM_M = 1.7;
const BEHIND_COVER_M = 0.9;
/** The ways in which room is sought round a place, from straight behind it. */
const ROUND_EIGHTHS = [4, 3, -3, 2, -2, 1, -1, 0];

/** Scratch. */
const threat = { bearing: 0.5 };

/** Spots along the sheltered side of a piece of low cover, round the one nearest a point. */
function spotsBehind(cover: Obstacle, near: Point, heading: number): Point[] {
  const isLengthwise = cover.lengthM >= cover.widthM;
  const along = isLengthwise ? cover.heading : cover.heading + TAU / 4;
  const halfRunM = Math.max(cover.lengthM, cover.widthM) / 2;
  const halfDepthM = Math.min(cover.lengthM, cover.widthM) / 2;
  if (halfRunM < 2 * halfDepthM)
    return [0, -0.9, 0.9].map((rightM) => offset(cover, heading, -halfRunM - BEHIND_COVER_M, rightM));

  const nearestM = (near.x - cover.x) * sin(along) - (near.z - cover.z) * cos(along);
  const sheltered = sin(heading - along) > 0 ? -1 : 1;
  return [0, -1.8, 1.8, -3.6, 3.6].map((shiftM) =>
    offset(
      cover,
      along,
      clamp(nearestM + shiftM, 0.4 - halfRunM, halfRunM - 0.4),
      sheltered * (halfDepthM + BEHIND_COVER_M),
    ),
  );
}

function isBehindCover(field: Field, { x, z }: Point): boolean {
  const threatM = 2 * FIRE.coverReachM;
  return field.hasCover(x, z, x + sin(threat.bearing) * threatM, z - cos(threat.bearing) * threatM, FIRE.coverReachM);
}

/** Whether low cover shelters a man at a spot from fire that comes from a heading. */
export function isSheltered(field: Field, spot: Point, heading: number): boolean {
  threat.bearing = heading;
  return isBehindCover(field, spot);
}

/** Hands out spots round the point of a wedge, each clear of walls and of whatever has been taken. */
export class Spots {
  private readonly field: Field;
  private readonly point: Point;
  private readonly heading: number;
  /** Circles, flat: `[x, z, radiusM, ...]`. */
  private readonly taken: number[] = [];
  private readonly covers: Obstacle[];

  constructor(field: Field, point: Point, heading: number) {
    this.field = field;
    this.point = pointOf(point);
    this.heading = heading;
    this.covers = field
      .obstaclesNear(point.x, point.z, FORMATION.coverStepM + 4)
      .filter((obstacle) => obstacle.class === 'cover');
  }

  take(x: number, z: number, radiusM: number = ELBOW_ROOM_M): void {
    this.taken.push(x, z, radiusM);
  }

  shelters(spot: Point): boolean {
    return this.covers.length > 0 && isSheltered(this.field, spot, this.heading);
  }

  isFree({ x, z }: Point): boolean {
    const { field, point, taken } = this;
    for (let i = 0; i < taken.length; i += 3) if (isShort(taken[i] - x, taken[i + 1] - z, taken[i + 2])) return false;
    return field.canStand('foot', x, z) && !field.onCover(x, z) && field.canCross('foot', point.x, point.z, x, z);
  }

  /** Takes the spot for a rank of the wedge. */
  claim(rank: number): Point {
    const { behindM, rightM } = FORMATION.wedge[rank];
    const spot = this.choose(offset(this.point, this.heading, -behindM, rightM));
    this.take(spot.x, spot.z);
    return spot;
  }

  private coverNear(place: Point): Point | undefined {
    return nearest(
      this.covers.flatMap((cover) => spotsBehind(cover, place, this.heading)),
      place,
      (spot) => isWithin(spot, place, FORMATION.coverStepM) && this.isFree(spot) && this.shelters(spot),
    );
  }

  /** Cover within a few steps of a place in the wedge; else the place; else the nearest room beside it. */
  private choose(place: Point): Point {
    const sheltered = this.covers.length > 0 ? this.coverNear(place) : undefined;
    if (sheltered) return sheltered;
    if (this.isFree(place)) return place;

    for (let ring = 1; ring <= 4; ring++) {
      for (const eighths of ROUND_EIGHTHS) {
        const spot = offset(place, this.heading + (eighths * TAU) / 8, ring * 2);
        if (this.isFree(spot)) return spot;
      }
    }
    return this.field.nearestOpen('foot', this.point);
  }
}

/** Where so many men would stand if their squad halted at a point, facing a heading. */
export function standingSpots(
  field: Field,
  at: Point,
  heading: number,
  men: number,
): (Point & { isCovered: boolean })[] {
  const spots = new Spots(field, field.nearestOpen('foot', at), heading);
  return Array.from({ length: men }, (_, rank) => {
    const spot = spots.claim(rank);
    return { x: spot.x, z: spot.z, isCovered: spots.shelters(spot) };
  });
}
