import { cos, length, sin } from '../../base/math.ts';
import type { ScratchPoint } from '../../base/scratch.ts';
import type { Obstacle, Terrain } from '../terrain.ts';

const SIGHT_BLOCKER_M = 1.5;

/** An obstacle with its geometry worked out. "Across" runs along its width, "along" along its length. */
export type Footprint = {
  readonly obstacle: Obstacle;
  readonly x: number;
  readonly z: number;
  readonly sin: number;
  readonly cos: number;
  readonly halfAcross: number;
  readonly halfAlong: number;
  /** Half the sides of the upright box around it. */
  readonly halfX: number;
  readonly halfZ: number;
  readonly topY: number;
  /** A thicket is the ellipse in its box. */
  readonly isThicket: boolean;
  readonly isCover: boolean;
  readonly blocksSight: boolean;
};

/** Drops the last bits, in which a heading and its mirror image would differ. */
function rounded(ratio: number): number {
  return Math.round(ratio * 0x100000) / 0x100000;
}

export function footprintOf(obstacle: Obstacle, terrain: Terrain): Footprint {
  const { x, z, heading, heightM, class: kind } = obstacle;
  const s = rounded(sin(heading));
  const c = rounded(cos(heading));
  const halfAcross = obstacle.widthM / 2;
  const halfAlong = obstacle.lengthM / 2;
  return {
    obstacle,
    x,
    z,
    sin: s,
    cos: c,
    halfAcross,
    halfAlong,
    halfX: Math.abs(c) * halfAcross + Math.abs(s) * halfAlong,
    halfZ: Math.abs(s) * halfAcross + Math.abs(c) * halfAlong,
    topY: terrain.walkY(x, z) + heightM,
    isThicket: kind === 'thicket',
    isCover: kind === 'cover',
    blocksSight: heightM >= SIGHT_BLOCKER_M && (kind === 'building' || kind === 'solid' || kind === 'thicket'),
  };
}

export function acrossOf(print: Footprint, x: number, z: number): number {
  return (x - print.x) * print.cos + (z - print.z) * print.sin;
}

export function alongOf(print: Footprint, x: number, z: number): number {
  return (x - print.x) * print.sin - (z - print.z) * print.cos;
}

/** Metres from a point to the footprint's edge, 0 inside. Close, but not exact, beside a long ellipse. */
export function gapTo(print: Footprint, x: number, z: number): number {
  const across = Math.abs(acrossOf(print, x, z));
  const along = Math.abs(alongOf(print, x, z));
  if (!print.isThicket) return length(Math.max(across - print.halfAcross, 0), Math.max(along - print.halfAlong, 0));

  const u = across / print.halfAcross;
  const v = along / print.halfAlong;
  const radii = length(u, v);
  return radii <= 1 ? 0 : (radii * (radii - 1)) / length(u / print.halfAcross, v / print.halfAlong);
}

export function holds(print: Footprint, { x, z }: ScratchPoint): boolean {
  const u = acrossOf(print, x, z) / print.halfAcross;
  const v = alongOf(print, x, z) / print.halfAlong;
  return print.isThicket ? u * u + v * v <= 1 : Math.abs(u) <= 1 && Math.abs(v) <= 1;
}

/** A straight line between two points in the air. One is reused, so that queries make no garbage. */
export class Ray {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  dx = 0.5;
  dy = 0.5;
  dz = 0.5;
}

/** The thinnest that shrinking leaves a wall. */
const CORE_M = 0.01;

/** Whether a ray passes through a box, below its top, once `shrinkM` is taken off each of its sides. */
export function hitsBox(print: Footprint, ray: Ray, shrinkM: number): boolean {
  const halfAcross = Math.max(print.halfAcross - shrinkM, CORE_M);
  const halfAlong = Math.max(print.halfAlong - shrinkM, CORE_M);
  const across = acrossOf(print, ray.x, ray.z);
  const along = alongOf(print, ray.x, ray.z);
  const acrossRun = ray.dx * print.cos + ray.dz * print.sin;
  const alongRun = ray.dx * print.sin - ray.dz * print.cos;
  let enter = 0;
  let leave = 1;

  if (acrossRun !== 0) {
    const middle = -across / acrossRun;
    const half = halfAcross / Math.abs(acrossRun);
    enter = Math.max(enter, middle - half);
    leave = Math.min(leave, middle + half);
  } else if (Math.abs(across) > halfAcross) return false;

  if (alongRun !== 0) {
    const middle = -along / alongRun;
    const half = halfAlong / Math.abs(alongRun);
    enter = Math.max(enter, middle - half);
    leave = Math.min(leave, middle + half);
  } else if (Math.abs(along) > halfAlong) return false;

  return enter <= leave && ray.y + ray.dy * (ray.dy > 0 ? enter : leave) < print.topY;
}

/** Whether a ray passes through an ellipse, below its top, with both ends outside it. */
export function piercesEllipse(print: Footprint, ray: Ray): boolean {
  const u = acrossOf(print, ray.x, ray.z) / print.halfAcross;
  const v = alongOf(print, ray.x, ray.z) / print.halfAlong;
  const du = (ray.dx * print.cos + ray.dz * print.sin) / print.halfAcross;
  const dv = (ray.dx * print.sin - ray.dz * print.cos) / print.halfAlong;
  const runSquared = du * du + dv * dv;
  const toward = -(u * du + v * dv);
  const discriminant = toward * toward - runSquared * (u * u + v * v - 1);
  if (discriminant <= 0) return false;

  const root = Math.sqrt(discriminant);
  const enter = (toward - root) / runSquared;
  const leave = (toward + root) / runSquared;
  return enter > 0 && leave < 1 && ray.y + ray.dy * (ray.dy > 0 ? enter : leave) < print.topY;
}
