import { TAU, lerp } from '../core/base/math.ts';
import { withPattern, type Material } from './material.ts';
import { MeshWriter } from './mesh-writer.ts';
import { cross, mix, plus, scaled, unit, UP, type Triple } from './triples.ts';

/** `top` is null for an open top. `taperM` draws the top in on every side. */
export type BoxOptions = { top?: Material | null; taperM?: number };
export type CylinderOptions = { top?: Material | null; topRadiusM?: number; sides?: number };
/** A `roundness` under 1 squares the ball off, as for a sandbag. */
export type BallOptions = { sides?: number; rings?: number; roundness?: number };

const WIRE_HALF_M = 0.03;

function circle(centre: Triple, radiusM: number, sides: number, u: Triple, v: Triple): Triple[] {
  const points: Triple[] = [];
  for (let i = 0; i < sides; i++) {
    const c = Math.cos(((i + 0.5) / sides) * TAU) * radiusM;
    const s = Math.sin(((i + 0.5) / sides) * TAU) * radiusM;
    points.push([centre[0] + u[0] * c + v[0] * s, centre[1] + u[1] * c + v[1] * s, centre[2] + u[2] * c + v[2] * s]);
  }
  return points;
}

function rectangle(x: number, y: number, z: number, halfWidth: number, halfDepth: number): Triple[] {
  return [
    [x - halfWidth, y, z - halfDepth],
    [x + halfWidth, y, z - halfDepth],
    [x + halfWidth, y, z + halfDepth],
    [x - halfWidth, y, z + halfDepth],
  ];
}

/** Solid shapes for scenery. Faces show from both sides, so winding never matters, and none has a bottom. */
export class MeshBuilder extends MeshWriter {
  /** A convex face of three corners or more. */
  polygon(points: readonly Triple[], surface: Material, normal?: Triple): void {
    for (let i = 1; i + 1 < points.length; i += 2) {
      this.quad(points[0], points[i], points[i + 1], points[i + 2] ?? points[i + 1], surface, normal);
    }
  }

  /** The walls between two loops with the same number of corners, and a lid on the second. */
  loft(from: readonly Triple[], to: readonly Triple[], surface: Material, top: Material | null = surface): void {
    for (let i = 0; i < from.length; i++) {
      const next = (i + 1) % from.length;
      this.quad(from[i], from[next], to[next], to[i], surface);
    }
    if (top !== null) this.polygon(to, top);
  }

  /** Stands on (x, y, z): `width` along x, `height` up, `depth` along z. */
  box(
    x: number,
    y: number,
    z: number,
    width: number,
    height: number,
    depth: number,
    surface: Material,
    options: BoxOptions = {},
  ): void {
    const taper = options.taperM ?? 0;
    const lid = rectangle(x, y + height, z, width / 2 - taper, depth / 2 - taper);
    this.loft(rectangle(x, y, z, width / 2, depth / 2), lid, surface, options.top);
  }

  /** A pitched roof standing on (x, y, z), with its ridge along z. `ends` fills the gables. */
  gable(
    x: number,
    y: number,
    z: number,
    width: number,
    height: number,
    depth: number,
    surface: Material,
    ends = surface,
  ): void {
    const [a, b, c, d] = rectangle(x, y, z, width / 2, depth / 2);
    const front: Triple = [x, y + height, z - depth / 2];
    const back: Triple = [x, y + height, z + depth / 2];
    this.quad(a, front, back, d, surface);
    this.quad(b, c, back, front, surface);
    this.polygon([a, b, front], ends);
    this.polygon([c, d, back], ends);
  }

  /** Stands on (x, y, z). */
  cylinder(
    x: number,
    y: number,
    z: number,
    radiusM: number,
    height: number,
    surface: Material,
    options: CylinderOptions = {},
  ): void {
    const sides = options.sides ?? 10;
    const base = circle([x, y, z], radiusM, sides, [1, 0, 0], [0, 0, 1]);
    const lid = circle([x, y + height, z], options.topRadiusM ?? radiusM, sides, [1, 0, 0], [0, 0, 1]);
    this.loft(base, lid, surface, options.top);
  }

  cone(x: number, y: number, z: number, radiusM: number, height: number, surface: Material, sides = 8): void {
    this.cylinder(x, y, z, radiusM, height, surface, { topRadiusM: 0, top: null, sides });
  }

  /** A pole, pipe or beam between two points. */
  rod(from: Triple, to: Triple, radiusM: number, surface: Material, options: CylinderOptions = {}): void {
    const sides = options.sides ?? 4;
    const along = unit(plus(to, from, -1));
    const u = unit(cross(along, Math.abs(along[1]) > 0.9 ? [1, 0, 0] : [0, 1, 0]));
    const v = cross(along, u);
    const start = circle(from, radiusM, sides, u, v);
    this.loft(start, circle(to, options.topRadiusM ?? radiusM, sides, u, v), surface, options.top);
    if (options.top !== null) this.polygon(start, options.top ?? surface);
  }

  /** A smooth ellipsoid centred on (x, y, z). */
  ball(x: number, y: number, z: number, radii: Triple, surface: Material, options: BallOptions = {}): void {
    this.ellipsoid([x, y, z], radii, -TAU / 4, surface, { rings: 4, ...options });
  }

  /** The top half of a ball, standing on (x, y, z). */
  dome(x: number, y: number, z: number, radii: Triple, surface: Material, options: BallOptions = {}): void {
    this.ellipsoid([x, y, z], radii, 0, surface, options);
  }

  /** A cable, aerial or rail that is one texel wide at any zoom. It hangs `sagM` at its middle. */
  wire(from: Triple, to: Triple, sagM: number, surface: Material): void {
    const thin = withPattern(surface, 'wire');
    const pieces = sagM === 0 ? 1 : 6;
    let start = from;
    for (let i = 1; i <= pieces; i++) {
      const share = i / pieces;
      const end = plus(mix(from, to, share), UP, -sagM * 4 * share * (1 - share));
      // The normal runs along the wire, one way for each of its two edges.
      const ahead = plus(end, start, -1);
      const back = scaled(ahead, -1);
      this.vertex(plus(start, UP, WIRE_HALF_M), ahead, thin);
      this.vertex(plus(end, UP, WIRE_HALF_M), ahead, thin);
      this.vertex(end, back, thin);
      this.vertex(start, back, thin);
      start = end;
    }
  }

  private ellipsoid(
    centre: Triple,
    radii: Triple,
    fromLatitude: number,
    surface: Material,
    options: BallOptions,
  ): void {
    const { sides = 8, rings = 3, roundness = 1 } = options;
    const bulge = (value: number): number =>
      roundness === 1 ? value : Math.sign(value) * Math.abs(value) ** roundness;
    const corner = (side: number, ring: number): void => {
      const latitude = lerp(fromLatitude, TAU / 4, ring / rings);
      const nx = Math.cos((side / sides) * TAU) * Math.cos(latitude);
      const ny = Math.sin(latitude);
      const nz = Math.sin((side / sides) * TAU) * Math.cos(latitude);
      const x = centre[0] + bulge(nx) * radii[0];
      this.vertex([x, centre[1] + bulge(ny) * radii[1], centre[2] + bulge(nz) * radii[2]], [nx, ny, nz], surface);
    };
    for (let side = 0; side < sides; side++) {
      for (let ring = 0; ring < rings; ring++) {
        corner(side, ring);
        corner(side + 1, ring);
        corner(side + 1, ring + 1);
        corner(side, ring + 1);
      }
    }
  }
}
