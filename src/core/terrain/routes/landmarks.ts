import { length } from '../../base/math.ts';
import type { Area } from './areas.ts';
import { FINE, type Gate } from './gates.ts';
import { gatesOf, type Mesh, regionOf } from './mesh.ts';
import { nearestSpot } from './nearest.ts';
import { TILE } from './tile-grid.ts';

/** Each region has a landmark as near as it comes to each of these, given as shares of the grid's sides. */
const COMPASS = [
  [0, 0],
  [0.5, 0],
  [1, 0],
  [1, 0.5],
  [1, 1],
  [0.5, 1],
  [0, 1],
  [0, 0.5],
] as const;

/** A point's marks are its distances from the landmarks, and then the region that those belong to. */
export const LANDMARKS = 8;
export const MARKS = LANDMARKS + 1;
export const NO_REGION = -1;

/** In cost: about how far a flood advances in one pass. */
const BAND = 64 * FINE;

/**
 * The gates' graph in flat arrays, where floods run several times faster. Gate n has two faces, 2n toward its low
 * area and 2n + 1 toward its high one. An edge crosses an area, and leads to the far face of another of its gates.
 */
type Graph = { firstEdges: Int32Array; targets: Int32Array; weights: Float32Array };

function flatten(mesh: Mesh, gates: readonly Gate[]): Graph {
  const firstEdges = new Int32Array(2 * gates.length + 1);
  for (let gate = 0, face = 0; gate < gates.length; gate++, face += 2) {
    firstEdges[face + 1] = firstEdges[face] + gatesOf(mesh, gates[gate].low).length - 1;
    firstEdges[face + 2] = firstEdges[face + 1] + gatesOf(mesh, gates[gate].high).length - 1;
  }

  const edges = firstEdges[2 * gates.length];
  const graph = { firstEdges, targets: new Int32Array(edges), weights: new Float32Array(edges) };
  for (const { areas } of mesh.tiles) {
    for (const area of areas) linkAcross(graph, area, gatesOf(mesh, area));
  }
  return graph;
}

/** Writes the edges that cross one area, each length once for both ways. */
function linkAcross({ firstEdges, targets, weights }: Graph, area: Area, gates: readonly Gate[]): void {
  for (let i = 1; i < gates.length; i++) {
    const face = faceToward(area, gates[i]);
    for (let k = 0; k < i; k++) {
      const otherFace = faceToward(area, gates[k]);
      const out = firstEdges[face] + k;
      const back = firstEdges[otherFace] + i - 1;
      targets[out] = otherFace ^ 1;
      targets[back] = face ^ 1;
      weights[out] = weights[back] = area.cost * length(gates[k].x - gates[i].x, gates[k].y - gates[i].y);
    }
  }
}

function faceToward(area: Area, gate: Gate): number {
  return 2 * ((gate.marksAt / MARKS) | 0) + Number(gate.high === area);
}

/**
 * Spreads distances from the gates at 0. Faces are taken a band of distance at a time, in any order, and again if a
 * shorter way turns up: that repeats a little work, but costs much less than a heap.
 */
function flood({ firstEdges, targets, weights }: Graph, distances: Float64Array): void {
  // A ring whose length is a power of two. No face is in it twice, so it cannot overflow.
  const faces = firstEdges.length - 1;
  const wrap = (1 << (32 - Math.clz32(faces))) - 1;
  const queue = new Int32Array(wrap + 1);
  const isQueued = new Uint8Array(faces);
  let head = 0;
  let tail = 0;
  for (let face = 0; face < faces; face++) {
    if (distances[face >> 1] > 0) continue;
    isQueued[face] = 1;
    queue[tail++] = face;
  }

  let limit = 0;
  while (head !== tail) {
    let nearestLeft = Infinity;
    for (const stop = tail; head !== stop; head = (head + 1) & wrap) {
      const face = queue[head];
      const reached = distances[face >> 1];
      if (reached > limit) {
        if (reached < nearestLeft) nearestLeft = reached;
        queue[tail] = face;
        tail = (tail + 1) & wrap;
        continue;
      }

      isQueued[face] = 0;
      for (let edge = firstEdges[face], end = firstEdges[face + 1]; edge < end; edge++) {
        const target = targets[edge];
        const distance = reached + weights[edge];
        if (distance >= distances[target >> 1]) continue;
        distances[target >> 1] = distance;
        if (distance < nearestLeft) nearestLeft = distance;
        if (isQueued[target]) continue;
        isQueued[target] = 1;
        queue[tail] = target;
        tail = (tail + 1) & wrap;
      }
    }
    limit = nearestLeft + BAND;
  }
}

/** Puts each region's nearest gate to a point at 0, or all of them if several tie, to keep symmetry. */
function seed(places: Int32Array, regions: number, x: number, y: number, distances: Float64Array): void {
  const least = new Float64Array(regions).fill(Infinity);
  for (let gate = 0; gate < distances.length; gate++) {
    const region = places[3 * gate + 2];
    distances[gate] = length(places[3 * gate] - x, places[3 * gate + 1] - y);
    if (distances[gate] < least[region]) least[region] = distances[gate];
  }
  for (let gate = 0; gate < distances.length; gate++) {
    distances[gate] = distances[gate] === least[places[3 * gate + 2]] ? 0 : Infinity;
  }
}

function writeColumn(marks: Float32Array, landmark: number, distances: Float64Array): void {
  for (let gate = 0; gate < distances.length; gate++) marks[gate * MARKS + landmark] = distances[gate];
}

/**
 * Gives every gate of an untouched map its marks. Two points are at least as far apart as their distances from any
 * landmark differ, which tells a search of rivers and walls long before it meets them.
 */
export function markGates(mesh: Mesh): void {
  const gates: Gate[] = [];
  mesh.tiles.forEach(({ inner }, tile) => gates.push(...inner, ...mesh.eastSeams[tile], ...mesh.southSeams[tile]));
  const marks = new Float32Array(gates.length * MARKS);
  const places = new Int32Array(gates.length * 3);
  gates.forEach((gate, i) => {
    gate.marks = marks;
    gate.marksAt = i * MARKS;
    places[3 * i] = gate.x;
    places[3 * i + 1] = gate.y;
    places[3 * i + 2] = marks[i * MARKS + LANDMARKS] = regionOf(mesh, gate.low);
  });

  const graph = flatten(mesh, gates);
  const distances = new Float64Array(gates.length);
  const { across, down } = mesh.grid;
  COMPASS.forEach(([east, south], landmark) => {
    seed(places, mesh.regions.length, east * across * TILE * FINE, south * down * TILE * FINE, distances);
    flood(graph, distances);
    writeColumn(marks, landmark, distances);
  });
}

/** Writes the marks of a point, in fine units. One that edits have opened borrows from the nearest open ground. */
export function markPoint(base: Mesh, x: number, y: number, out: Float32Array): void {
  const area = nearestSpot(base, x / FINE, y / FINE)?.area;
  out.fill(Infinity);
  out[LANDMARKS] = NO_REGION;
  if (!area) return;

  const gates = gatesOf(base, area);
  for (let k = 0; k < gates.length; k++) {
    const gate = gates[k];
    const { marksAt } = gate;
    const marks = gate.marks!;
    const step = area.cost * length(gate.x - x, gate.y - y);
    // A gate that was rebuilt where it stood must get the very same marks, or routes would depend on past edits.
    if (step === 0) {
      out.set(marks.subarray(marksAt, marksAt + MARKS));
      return;
    }
    for (let i = 0; i < LANDMARKS; i++) if (marks[marksAt + i] + step < out[i]) out[i] = marks[marksAt + i] + step;
    out[LANDMARKS] = marks[marksAt + LANDMARKS];
  }
}

/** Marks a gate that a repair made, from the untouched map alone. */
export function markNewGate(base: Mesh, gate: Gate): Float32Array {
  gate.marks = new Float32Array(MARKS);
  markPoint(base, gate.x, gate.y, gate.marks);
  return gate.marks;
}
