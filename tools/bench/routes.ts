import type { Point } from '../../src/core/base/math.ts';
import { between, createRandom, pick, type Random } from '../../src/core/base/random.ts';
import { DEFAULT_MAP_ID, loadMap } from '../../src/core/maps/index.ts';
import { createField } from '../../src/core/terrain/create-field.ts';
import type { EditableField, Field } from '../../src/core/terrain/field.ts';
import { createRouter } from '../../src/core/terrain/routes/router.ts';
import { CELL_M, type Mover, type Obstacle, type Terrain } from '../../src/core/terrain/terrain.ts';
import { figure } from '../cli/text.ts';
import { type Ends, isSound, lengthOf, readSampleMaps, type SampleMap } from './moving-ai.ts';
import { createRecastRouter } from './recast.ts';
import { type Benchmark, cpuMs, mean, percentile, type Row } from './row.ts';

const MOVERS: readonly Mover[] = ['foot', 'vehicle'];
const ROUNDS = 40;
const ROUTES_PER_ROUND = 25;

function timeMs(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Each job's best of five passes. The lists take turns, so that a busy spell slows them alike. */
function bestTimesMs(...lists: (() => unknown)[][]): number[][] {
  const best = lists.map((jobs) => jobs.map(() => Infinity));
  for (let pass = 0; pass < 5; pass++) {
    lists.forEach((jobs, list) => jobs.forEach((job, i) => (best[list][i] = Math.min(best[list][i], timeMs(job)))));
  }
  return best;
}

function againstRecast(what: string, ours: number[], theirs: number[], atMost?: number): Row {
  const yardstick = `${figure(1000 * mean(ours))} µs; Recast ${figure(1000 * mean(theirs))} µs`;
  return { what, value: mean(ours) / mean(theirs), unit: '× Recast', atMost, yardstick };
}

async function measureSample({ name, grid, trips }: SampleMap): Promise<Row[]> {
  const routers = [createRouter(grid), await createRecastRouter(grid)];
  const [ours, theirs] = bestTimesMs(...routers.map((router) => trips.map((trip) => () => router.route(...trip.ends))));
  const [lengths, theirLengths] = routers.map((router) =>
    trips.map(({ ends, optimum }) => lengthOf(router.route(...ends)) / optimum),
  );
  const faulty = trips.filter(({ ends }) => !isSound(grid, routers[0].route(...ends), ends));
  const lengthRow = (label: string, sum: (values: number[]) => number, atMost: number): Row => {
    const yardstick = `Recast ${figure(sum(theirLengths))}`;
    return { what: `${name}: ${label} length`, value: sum(lengths), unit: '× optimum', atMost, yardstick };
  };
  return [
    againstRecast(`${name}: mean time`, ours, theirs, 0.5),
    lengthRow('mean', mean, 1),
    lengthRow('worst', (values) => Math.max(...values), 1.1),
    { what: `${name}: failed or through a wall`, value: faulty.length, unit: 'routes', atMost: 0 },
  ];
}

function anywhere({ sizeM }: Terrain, stream: Random): Point {
  return { x: between(stream, -sizeM / 2, sizeM / 2), z: between(stream, -sizeM / 2, sizeM / 2) };
}

/** Foot routes between the same points, since Recast has only one layer. */
async function compareOnFoot(name: string, field: Field, stream: Random): Promise<Row> {
  const { cells, sizeM } = field.terrain;
  const middleM = (line: number): number => (line + 0.5) * CELL_M - sizeM / 2;
  const cost = Uint8Array.from({ length: cells * cells }, (_, cell) =>
    Number(field.canStand('foot', middleM(cell % cells), middleM(Math.floor(cell / cells)))),
  );
  const recast = await createRecastRouter({ width: cells, height: cells, cost });
  const trips = Array.from({ length: 100 }, () => {
    const from = field.nearestOpen('foot', anywhere(field.terrain, stream));
    const to = field.nearestReachable('foot', from, anywhere(field.terrain, stream));
    return { from, to, ends: [from.x, from.z, to.x, to.z].map((metres) => (metres + sizeM / 2) / CELL_M) as Ends };
  });
  const [ours, theirs] = bestTimesMs(
    trips.map((trip) => () => field.route('foot', trip.from, trip.to)),
    trips.map((trip) => () => recast.route(...trip.ends)),
  );
  return againstRecast(`${name}: foot route, untouched map`, ours, theirs);
}

/** Each round builds a work and fells an obstacle, then routes between any two points. */
function playRounds(field: EditableField, obstacles: readonly Obstacle[]): { routes: number[]; repairs: number[] } {
  const stream = createRandom(1, 'works');
  const removed: number[] = [];
  const added: Obstacle[] = [];
  const routes: number[] = [];
  const repairs: number[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    const site = anywhere(field.terrain, stream);
    removed.push(pick(stream, obstacles).id);
    added.push({ id: -round, class: 'solid', ...site, heading: round, widthM: 20, lengthM: 1, heightM: 2 });
    repairs.push(
      timeMs(() => {
        field.setEdits({ removed, added });
        for (const mover of MOVERS) field.nearestReachable(mover, site, site);
      }),
    );
    for (let i = 0; i < ROUTES_PER_ROUND; i++) {
      const [from, to] = [anywhere(field.terrain, stream), anywhere(field.terrain, stream)];
      routes.push(timeMs(() => field.route(MOVERS[i % 2], from, to)));
    }
  }
  return { routes, repairs };
}

/** The router's worst case: what it learned of the untouched map leads it to a bridge that is shut. */
function measureDetours(name: string, field: EditableField): Row {
  const stream = createRandom(1, 'detours');
  const { x, z, heading, widthM } = field.terrain.decks.filter((deck) => !deck.footOnly)[0];
  const traps: Obstacle = { id: -1, class: 'barrier', x, z, heading, widthM: widthM + 8, lengthM: 2, heightM: 1 };
  field.setEdits({ removed: [], added: [traps] });
  const trips = Array.from({ length: 200 }, () => [anywhere(field.terrain, stream), anywhere(field.terrain, stream)]);
  const [times] = bestTimesMs(trips.map((ends) => () => field.route('vehicle', ends[0], ends[1])));
  return { what: `${name}: p99 drive, a bridge shut`, value: percentile(times, 0.99), unit: 'ms', atMost: 2 };
}

async function measureMap(name: string, terrain: Terrain, obstacles: readonly Obstacle[]): Promise<Row[]> {
  const before = cpuMs();
  const field = createField(terrain, obstacles);
  const prepareMs = cpuMs() - before;

  // Three fresh forks do the very same work. The least time for each piece leaves out other programs' interruptions.
  const plays = [0, 1, 2].map(() => playRounds(field.fork(), obstacles));
  const least = (kind: 'routes' | 'repairs'): number[] =>
    plays[0][kind].map((_, i) => Math.min(...plays.map((play) => play[kind][i])));
  const routes = least('routes');
  const yardstick = `${obstacles.length} obstacles; two layers; compiler and collector threads included`;
  return [
    { what: `${name}: preparing the field`, value: prepareMs, unit: 'ms', yardstick },
    { what: `${name}: mean route, works changing`, value: mean(routes), unit: 'ms', atMost: 0.5 },
    { what: `${name}: p99 route`, value: percentile(routes, 0.99), unit: 'ms', atMost: 2 },
    { what: `${name}: slowest repair`, value: Math.max(...least('repairs')), unit: 'ms', atMost: 5 },
    measureDetours(name, field.fork()),
    await compareOnFoot(name, field, createRandom(1, 'trips')),
  ];
}

export const measure: Benchmark = async (progress) => {
  const rows: Row[] = [];
  for (const id of ['narva3km', DEFAULT_MAP_ID]) {
    const map = loadMap(id);
    progress(map.name);
    // oxlint-disable-next-line no-await-in-loop -- timings must not overlap
    rows.push(...(await measureMap(map.name, map.terrain, map.props)));
  }

  const samples = readSampleMaps();
  if (samples.length === 0) console.error('The Moving AI maps are skipped: PIXEL_OPS_SAMPLES names none.');
  for (const sample of samples) {
    progress(sample.name);
    // oxlint-disable-next-line no-await-in-loop -- timings must not overlap
    rows.push(...(await measureSample(sample)));
  }
  return rows;
};
