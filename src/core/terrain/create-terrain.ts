import { clamp, length } from '../base/math.ts';
import { ScratchPoint } from '../base/scratch.ts';
import type { Deck, Feature, TerrainPlan } from './features.ts';
import { blendedHeight, drape, HeightGrid } from './height-grid.ts';
import { roll, sculpt } from './sculpt.ts';
import { BoxFrame } from './shapes.ts';
import { copySouthToNorth, withTwins } from './symmetry.ts';
import { CELL_M, isDeck, SURFACE, WADING_M, WATER_Y, type Terrain } from './terrain.ts';

const probe = new ScratchPoint();

export function createTerrain(plan: TerrainPlan): Terrain {
  const features = withTwins(plan.features, plan.symmetry);
  const grid = new HeightGrid(plan);
  roll(grid, plan);
  for (const feature of features) sculpt(grid, feature);
  copySouthToNorth(grid.heights, grid.cells + 1, plan.symmetry);

  const surface = classifyWater(grid);
  for (const feature of features) markSurface(grid, surface, feature);
  copySouthToNorth(surface, grid.cells, plan.symmetry);

  const decks = features.filter((feature) => feature.kind === 'deck');
  return new Heightfield(grid.heights, surface, grid.cells, decks);
}

/** The height of a deck, so far along it from its middle. */
export function deckY(deck: Deck, alongM: number): number {
  const share = clamp((2 * alongM) / deck.lengthM, -1, 1);
  return deck.y + deck.riseM * (1 - share * share);
}

function classifyWater({ heights, cells, firstRow }: HeightGrid): Uint8Array {
  const surface = new Uint8Array(cells * cells);
  for (let row = firstRow; row < cells; row++) {
    for (let column = 0; column < cells; column++) {
      const north = row * (cells + 1) + column;
      const south = north + cells + 1;
      const depthM = WATER_Y - (heights[north] + heights[north + 1] + heights[south] + heights[south + 1]) / 4;
      if (depthM > 0) surface[row * cells + column] = depthM > WADING_M ? SURFACE.deepWater : SURFACE.shallows;
    }
  }
  return surface;
}

function markSurface(grid: HeightGrid, surface: Uint8Array, feature: Feature): void {
  const { cells } = grid;
  const half = CELL_M / 2;
  // The grid visits corners. Each stands for the cell to its south-east, whose centre is half a cell on.
  const mark = (corner: number, kind: number, over?: number): void => {
    const row = Math.floor(corner / (cells + 1));
    const cell = corner - row;
    if (cell < (row + 1) * cells && (over === undefined || surface[cell] === over)) surface[cell] = kind;
  };

  if (feature.kind === 'road') {
    const shifted = feature.points.map(({ x, z }) => ({ x: x - half, z: z - half }));
    grid.alongPath(shifted, feature.widthM / 2, (corner) => mark(corner, SURFACE.road, SURFACE.soil));
  } else if (feature.kind === 'deck') {
    const frame = new BoxFrame(feature);
    grid.around(feature, feature, frame.reachM + CELL_M, (corner, x, z) => {
      if (frame.outsideM(x + half, z + half) < -0.01) mark(corner, feature.footOnly ? SURFACE.footDeck : SURFACE.deck);
    });
  } else if (feature.kind === 'ford' && feature.footOnly) {
    const reachM = new BoxFrame(feature).reachM + 10;
    grid.around(feature, feature, reachM, (corner) => mark(corner, SURFACE.footShallows, SURFACE.shallows));
  }
}

function surfaceUnder({ surface, cells }: Terrain, { x, z }: ScratchPoint): number {
  const column = clamp(x / CELL_M + cells / 2, 0, cells - 1) | 0;
  const row = clamp(z / CELL_M + cells / 2, 0, cells - 1) | 0;
  return surface[row * cells + column];
}

class Heightfield implements Terrain {
  readonly sizeM: number;
  readonly cells: number;
  readonly heights: Float32Array;
  readonly surface: Uint8Array;
  readonly decks: readonly Deck[];
  readonly #frames: readonly BoxFrame[];

  constructor(heights: Float32Array, surface: Uint8Array, cells: number, decks: readonly Deck[]) {
    this.sizeM = cells * CELL_M;
    this.cells = cells;
    this.heights = heights;
    this.surface = surface;
    this.decks = decks;
    this.#frames = decks.map((deck) => new BoxFrame(deck));
  }

  groundY(x: number, z: number): number {
    return blendedHeight(this.heights, this.cells, x, z);
  }

  surfaceAt(x: number, z: number): number {
    return surfaceUnder(this, probe.at(x, z));
  }

  walkY(x: number, z: number): number {
    probe.x = x;
    probe.z = z;
    this.#rest(probe);
    return probe.y;
  }

  waterDepthM(x: number, z: number): number {
    return Math.max(0, WATER_Y - this.groundY(x, z));
  }

  slope(x: number, z: number): number {
    const deck = this.#deckAt(probe.at(x, z));
    return length(this.#grade(deck, x, z, 1, 0), this.#grade(deck, x, z, 0, 1));
  }

  normal(x: number, z: number, out: { x: number; y: number; z: number }): void {
    const deck = this.#deckAt(probe.at(x, z));
    const east = this.#grade(deck, x, z, 1, 0);
    const south = this.#grade(deck, x, z, 0, 1);
    out.y = 1 / Math.sqrt(1 + east * east + south * south);
    out.x = -east * out.y;
    out.z = -south * out.y;
  }

  /** The index of the deck underfoot, or -1. */
  #deckAt(point: ScratchPoint): number {
    if (!isDeck(surfaceUnder(this, point))) return -1;

    let deck = 0;
    while (deck < this.#frames.length - 1 && this.#frames[deck].outsideM(point.x, point.z) > CELL_M) deck++;
    return deck;
  }

  /** Sets a point on the walkable surface. */
  #rest(point: ScratchPoint): void {
    const deck = this.#deckAt(point);
    if (deck < 0) drape(this.heights, this.cells, point);
    else point.y = deckY(this.decks[deck], this.#frames[deck].aheadM(point.x, point.z));
  }

  #heightOn(deck: number, x: number, z: number): number {
    return deck < 0 ? this.groundY(x, z) : deckY(this.decks[deck], this.#frames[deck].aheadM(x, z));
  }

  /** Both samples stay on one surface, so a deck's edge is not taken for a cliff. */
  #grade(deck: number, x: number, z: number, dx: number, dz: number): number {
    return (this.#heightOn(deck, x + dx, z + dz) - this.#heightOn(deck, x - dx, z - dz)) / 2;
  }
}
