import { lerp } from '../core/base/math.ts';
import type { ObstacleClass } from '../core/terrain/terrain.ts';
import { DECAL, DECAL_FLOATS, type Ground } from './description.ts';
import { cornerAt, moistureAt, shoreAt } from './ground/ground.ts';
import { RAMP } from './palette.ts';
import type { Scene } from './scene.ts';

/** A ramp and a tone. */
type Swatch = readonly [number, number];

const DECAL_SWATCHES: Record<keyof typeof DECAL, Swatch> = {
  paved: [RAMP.road, 10],
  track: [RAMP.soil, 9],
  rail: [RAMP.road, 7],
  paving: [RAMP.stone, 11],
  field: [RAMP.wood, 11],
  wheat: [RAMP.gold, 11],
  tarmac: [RAMP.road, 11],
  concrete: [RAMP.concrete, 11],
  gravel: [RAMP.stone, 10],
  dirt: [RAMP.soil, 11],
  lawn: [RAMP.grass, 11],
  marking: [RAMP.plaster, 12],
};

const PROP_SWATCHES: Partial<Record<ObstacleClass, Swatch>> = {
  thicket: [RAMP.leaf, 7],
  solid: [RAMP.rock, 7],
  building: [RAMP.plaster, 14],
};
const DECK: Swatch = [RAMP.stone, 13];

/** The ground's own colour at a point, with no texture: water by depth, then rock, grass or soil. */
function groundSwatch(ground: Ground, x: number, z: number): Swatch {
  const corner = cornerAt(ground.terrain, x, z);
  const shoreM = shoreAt(ground, corner);
  const moisture = moistureAt(ground, corner);
  if (shoreM > 0) return [RAMP.water, shoreM < 3 ? 10 : 8];
  if (ground.terrain.slope(x, z) > 0.65) return [RAMP.rock, 10];
  return moisture > 0.5 ? [RAMP.grass, 11] : moisture > 0.38 ? [RAMP.dry, 11] : [RAMP.soil, 12];
}

/** The map from straight above, north up, as RGBA bytes: ground with shaded relief, roads, woods and buildings. */
export function paintMap({ map, frame }: Pick<Scene, 'map' | 'frame'>, sizePx: number): Uint8ClampedArray<ArrayBuffer> {
  const { ground, palette } = frame;
  const pixels = new Uint8ClampedArray(sizePx * sizePx * 4).fill(255);
  const pixelM = map.sizeM / sizePx;
  const plot = (x: number, z: number, [ramp, tone]: Swatch): void => {
    const column = Math.floor(x / pixelM + sizePx / 2);
    const row = Math.floor(z / pixelM + sizePx / 2);
    if (Math.min(column, row) < 0 || Math.max(column, row) >= sizePx) return;
    pixels.set(palette.colour(ramp, tone), (row * sizePx + column) * 4);
  };

  for (let z = (pixelM - map.sizeM) / 2; z < map.sizeM / 2; z += pixelM) {
    for (let x = (pixelM - map.sizeM) / 2; x < map.sizeM / 2; x += pixelM) {
      const [ramp, tone] = groundSwatch(ground, x, z);
      const towardSun = (map.terrain.groundY(x + 3, z + 2) - map.terrain.groundY(x - 3, z - 2)) / 7;
      plot(x, z, [ramp, ramp === RAMP.water ? tone : tone + Math.max(-3, Math.min(1, towardSun * 9))]);
    }
  }

  const swatches = Object.values(DECAL_SWATCHES);
  const { decals } = ground;
  for (let i = 0; i < decals.length; i += DECAL_FLOATS * 4) {
    if (decals[i + 3] === DECAL.marking) continue;
    const [first, second, , last] = [0, 1, 2, 3].map((corner) => i + corner * DECAL_FLOATS);
    const along = (axis: number, u: number, v: number): number =>
      lerp(decals[first + axis], decals[second + axis], u) + (decals[last + axis] - decals[first + axis]) * v;
    // On a small map one quad spans many pixels.
    const diagonalM = Math.hypot(along(0, 1, 1) - decals[first], along(2, 1, 1) - decals[first + 2]);
    const steps = Math.ceil((diagonalM / pixelM) * 1.2);
    for (let step = 0; step < steps * steps; step++) {
      const [u, v] = [((step % steps) + 0.5) / steps, (Math.floor(step / steps) + 0.5) / steps];
      const [x, z] = [along(0, u, v), along(2, u, v)];
      if (map.terrain.waterDepthM(x, z) === 0) plot(x, z, swatches[decals[i + 3]]);
    }
  }

  const boxes = [
    ...map.crossings.map((box) => ({ box, swatch: box.kind === 'ford' ? undefined : DECK })),
    ...map.props.map((box) => ({ box, swatch: PROP_SWATCHES[box.class] })),
  ];
  for (const { box, swatch } of boxes) {
    if (!swatch) continue;
    const [s, c] = [Math.sin(box.heading), Math.cos(box.heading)];
    const [halfLength, halfWidth] = [box.lengthM, box.widthM].map((sideM) => Math.max(0, sideM - pixelM) / 2);
    for (let ahead = -halfLength; ahead <= halfLength; ahead += pixelM / 2) {
      for (let right = -halfWidth; right <= halfWidth; right += pixelM / 2) {
        plot(box.x + s * ahead + c * right, box.z - c * ahead + s * right, swatch);
      }
    }
  }
  return pixels;
}
