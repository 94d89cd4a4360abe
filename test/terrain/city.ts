import { length, offset, type Point } from '../../src/core/base/math.ts';
import { between, chance, createRandom } from '../../src/core/base/random.ts';
import { createTerrain } from '../../src/core/terrain/create-terrain.ts';
import type { Feature } from '../../src/core/terrain/features.ts';
import { type Obstacle, type ObstacleClass, SURFACE, type Terrain } from '../../src/core/terrain/terrain.ts';

const BLOCK_M = 110;
/** Each bank's streets run at an angle of their own, so that little lines up with the route grid. */
const BANKS = [
  { side: -1, heading: 0.2 },
  { side: 1, heading: -0.55 },
];

function riverAndCrossings(sizeM: number): Feature[] {
  const points = [-sizeM, sizeM].map((z) => ({ x: 0, z, widthM: 80 }));
  const span = { name: 'Crossing', x: 0, heading: Math.PI / 2 };
  return [
    { kind: 'river', points, depthM: 3, bankY: 2, bankM: 8, valleyM: 60 },
    { kind: 'ford', ...span, z: 0.22 * sizeM, widthM: 30, lengthM: 80, depthM: 0.5, footOnly: true },
    ...[-0.15, 0.02, 0.37].map((share): Feature => ({
      kind: 'deck',
      ...span,
      z: share * sizeM,
      widthM: 14,
      lengthM: 110,
      y: 2,
      riseM: 1,
    })),
  ];
}

/** A river city for tests: slanting streets, blocks of houses, yard walls, parks and outlying woods. */
export function generateCity(sizeM: number, seed: number): { terrain: Terrain; obstacles: Obstacle[] } {
  const stream = createRandom(seed, 'city');
  const features = riverAndCrossings(sizeM);
  const obstacles: Obstacle[] = [];
  const place = (kind: ObstacleClass, at: Point, heading: number, widthM: number, lengthM: number): void => {
    const heightM = kind === 'cover' ? 1 : between(stream, 3, 15);
    obstacles.push({ id: 0, class: kind, ...at, heading, widthM, lengthM, heightM });
  };

  const reach = Math.ceil(sizeM / BLOCK_M);
  for (const { side, heading } of BANKS) {
    for (let block = 0; block < 4 * reach * reach; block++) {
      const ahead = (block % (2 * reach)) - reach;
      const corner = offset(
        { x: 0, z: 0 },
        heading,
        ahead * BLOCK_M,
        Math.floor(block / (2 * reach) - reach) * BLOCK_M,
      );
      const inBlock = (aheadShare: number, rightShare: number): Point =>
        offset(corner, heading, aheadShare * BLOCK_M, rightShare * BLOCK_M);
      const anywhere = (): Point => inBlock(between(stream, 0.15, 0.85), between(stream, 0.15, 0.85));
      const { x, z } = inBlock(0.5, 0.5);
      if (x * side < 110 || Math.max(Math.abs(x), Math.abs(z)) > sizeM / 2) continue;

      const isInTown = length(x, z) < 0.45 * sizeM;
      if (isInTown) features.push({ kind: 'road', points: [inBlock(0, 1), corner, inBlock(1, 0)], widthM: 10 });
      if (!isInTown || chance(stream, 0.15)) {
        for (let i = 0; i < 3; i++) {
          place('thicket', anywhere(), between(stream, 0, 3), between(stream, 10, 30), between(stream, 15, 50));
        }
        for (let i = 0; i < 5; i++) place('barrier', anywhere(), 0, 0.6, 0.6);
        continue;
      }
      for (let lot = 0; lot < 9; lot++) {
        const at = inBlock(0.23 + 0.27 * (lot % 3), 0.23 + 0.27 * Math.floor(lot / 3));
        if (chance(stream, 0.8)) place('building', at, heading, between(stream, 10, 24), between(stream, 10, 28));
      }
      place('solid', anywhere(), heading, 1, between(stream, 15, 40));
      place('cover', anywhere(), heading + Math.PI / 2, 1, between(stream, 6, 20));
    }
  }

  const terrain = createTerrain({ sizeM, seed, symmetry: 'none', levelY: 4, rollM: 2, features });
  const isDry = ({ x, z }: Point): boolean => terrain.surfaceAt(x, z) <= SURFACE.road;
  return { terrain, obstacles: obstacles.filter(isDry).map((obstacle, id) => Object.assign(obstacle, { id })) };
}
