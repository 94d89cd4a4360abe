import { distance, type Point } from '../../src/core/base/math.ts';
import type { GameMap } from '../../src/core/maps/game-map.ts';
import { CELL_M, SURFACE } from '../../src/core/terrain/terrain.ts';

/** What a plan tells apart. In text, where one letter covers many cells, a cell counts for its weight. */
const GROUNDS = {
  open: { letter: ' ', weight: 1, colour: [226, 190, 132], meaning: '' },
  footOnly: { letter: '.', weight: 2, colour: [176, 128, 78], meaning: 'on foot only' },
  blocked: { letter: '#', weight: 6, colour: [58, 36, 56], meaning: 'blocked' },
  road: { letter: '+', weight: 9, colour: [128, 118, 134], meaning: 'road' },
  water: { letter: '~', weight: 5, colour: [23, 112, 138], meaning: 'water' },
  crossing: { letter: '=', weight: 60, colour: [247, 237, 208], meaning: 'crossing' },
} as const;

type Ground = (typeof GROUNDS)[keyof typeof GROUNDS];

const RING = [189, 42, 24];
const MARK = [28, 91, 208];
const TEXT_COLUMNS = 100;

function groundAt({ terrain, field }: GameMap, x: number, z: number): Ground {
  const surface = terrain.surfaceAt(x, z);
  if (surface === SURFACE.deepWater) return GROUNDS.water;
  if (!field.canStand('foot', x, z)) return GROUNDS.blocked;
  if (surface === SURFACE.deck || surface === SURFACE.footDeck) return GROUNDS.crossing;
  if (!field.canStand('vehicle', x, z)) return terrain.waterDepthM(x, z) > 0 ? GROUNDS.water : GROUNDS.footOnly;
  return surface === SURFACE.road ? GROUNDS.road : surface === SURFACE.soil ? GROUNDS.open : GROUNDS.crossing;
}

function visitCells(map: GameMap, visit: (point: Point, ground: Ground) => void): void {
  const firstM = (CELL_M - map.sizeM) / 2;
  for (let z = firstM; z < map.sizeM / 2; z += CELL_M) {
    for (let x = firstM; x < map.sizeM / 2; x += CELL_M) visit({ x, z }, groundAt(map, x, z));
  }
}

/** The map in letters, north up, with its places named. */
export function textPlan(map: GameMap): string {
  const columns = Math.min(TEXT_COLUMNS, map.terrain.cells);
  const rows = Math.ceil(columns / 2);
  const indexOf = ({ x, z }: Point): number =>
    Math.floor((z / map.sizeM + 0.5) * rows) * columns + Math.floor((x / map.sizeM + 0.5) * columns);

  const votes = Array.from({ length: columns * rows }, () => new Map<string, number>());
  visitCells(map, (point, { letter, weight }) => {
    const tally = votes[indexOf(point)];
    tally.set(letter, (tally.get(letter) ?? 0) + weight);
  });
  const letters = votes.map((tally) => [...tally].toSorted((a, b) => b[1] - a[1])[0][0]);
  for (const zone of [...map.places, ...map.bases.map((base, index) => ({ ...base, name: `Base ${index}` }))]) {
    const label = `[${zone.name}]`.split('');
    letters.splice(indexOf(zone) - (label.length >> 1), label.length, ...label);
  }

  const lines = Array.from(
    { length: rows },
    (_, row) => `|${letters.slice(row * columns, (row + 1) * columns).join('')}|`,
  );
  const legend = Object.values(GROUNDS).flatMap(({ letter, meaning }) => (meaning ? `${letter} ${meaning}` : []));
  return [...lines, legend.join('   ')].join('\n');
}

/** A pixel a cell, in RGB: zones are ringed in red, and chokes and sandbag spots dotted in blue. */
export function picturePlan(map: GameMap): Uint8Array {
  const zones = [...map.places, ...map.bases];
  const marks = [...map.chokes, ...map.places.flatMap((place) => place.digSpots)];
  const pixels = new Uint8ClampedArray(map.terrain.cells * map.terrain.cells * 3);
  let at = 0;
  visitCells(map, (point, ground) => {
    const ringed = zones.some((zone) => Math.abs(distance(zone, point) - zone.radiusM) < CELL_M * 0.7);
    const marked = marks.some((mark) => distance(mark, point) < CELL_M * 1.5);
    const relief = ground === GROUNDS.open ? map.terrain.groundY(point.x, point.z) * 2 - 10 : 0;
    for (const channel of marked ? MARK : ringed ? RING : ground.colour) pixels[at++] = channel + relief;
  });
  return new Uint8Array(pixels.buffer);
}
