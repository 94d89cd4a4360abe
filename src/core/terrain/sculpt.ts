import { length, lerp, offset, ramp, smoothstep } from '../base/math.ts';
import { cutCoast } from './coast.ts';
import type { Deck, Feature, Ford, Hill, Pad, Pit, Ridge, River, Roadbed, TerrainPlan } from './features.ts';
import type { HeightGrid } from './height-grid.ts';
import { BoxFrame } from './shapes.ts';
import { CELL_M } from './terrain.ts';

/** The roll is broad, so it is sampled at every fourth corner and blended between. */
const ROLL_STRIDE = 4;
const FORD_GRADE = 0.14;
const FORD_BLEND_M = 6;
const PASS_CORNER_M = 26;
const ROAD_VERGE_M = 5;

export function roll(grid: HeightGrid, plan: TerrainPlan): void {
  const { heights, cells } = grid;
  let south = sampleRoll(grid, plan, grid.firstRow);
  let north = south;
  for (let row = grid.firstRow; row <= cells; row++) {
    const step = (row - grid.firstRow) % ROLL_STRIDE;
    if (step === 0) {
      north = south;
      south = sampleRoll(grid, plan, row + ROLL_STRIDE);
    }
    blendRow(heights.subarray(row * (cells + 1), (row + 1) * (cells + 1)), north, south, step);
  }
}

function sampleRoll(grid: HeightGrid, { sizeM, levelY, rollM }: TerrainPlan, row: number): Float64Array {
  const samples = new Float64Array(Math.floor(grid.cells / ROLL_STRIDE) + 2);
  const z = (row / grid.cells - 0.5) * sizeM;
  for (let sample = 0; sample < samples.length; sample++) {
    const x = sample * CELL_M * ROLL_STRIDE - sizeM / 2;
    samples[sample] = levelY + rollM * (0.75 * grid.wobble(x, z, 170) + 0.25 * grid.wobble(x, z, 53));
  }
  return samples;
}

/** Fills a row that lies `step` corners south of one row of samples, on the way to the next. */
function blendRow(row: Float32Array, north: Float64Array, south: Float64Array, step: number): void {
  const down = step / ROLL_STRIDE;
  for (let column = 0, sample = 0; column < row.length; sample++) {
    const west = lerp(north[sample], south[sample], down);
    const east = lerp(north[sample + 1], south[sample + 1], down);
    for (let across = 0; across < ROLL_STRIDE && column < row.length; across++) {
      row[column++] = lerp(west, east, across / ROLL_STRIDE);
    }
  }
}

export function sculpt(grid: HeightGrid, feature: Feature): void {
  switch (feature.kind) {
    case 'hill':
      return raiseHill(grid, feature);
    case 'ridge':
      return raiseRidge(grid, feature);
    case 'river':
      return cutRiver(grid, feature);
    case 'ford':
      return layFord(grid, feature);
    case 'coast':
      return cutCoast(grid, feature);
    case 'pit':
      return digPit(grid, feature);
    case 'pad':
      return levelPad(grid, feature);
    case 'deck':
      return seatDeck(grid, feature);
    case 'road':
      return gradeRoad(grid, feature);
  }
}

/** A rise from 0 to 1, made into level treads with risers between. */
function terraced(rise: number, steps: number): number {
  const tread = Math.floor(rise * steps);
  return (tread + smoothstep(rise * steps - tread, 0.5, 1)) / steps;
}

/** The lesser of two distances, with the corner where they meet rounded off. */
function softMin(a: number, b: number, cornerM: number): number {
  const closeness = ramp(Math.abs(a - b), cornerM, 0);
  return Math.min(a, b) - (closeness * closeness * cornerM) / 4;
}

/** A value given at each point of a path, read between the points. */
function valueAt(values: readonly number[], at: number): number {
  const before = Math.min(Math.floor(at), values.length - 2);
  return lerp(values[before], values[before + 1], at - before);
}

function raiseHill(grid: HeightGrid, hill: Hill): void {
  const { radiusM, heightM, flatM = 0, steps } = hill;
  grid.around(hill, hill, radiusM * 1.15, (index, x, z) => {
    const stray = steps ? 0 : 0.12 * grid.wobble(x, z, Math.ceil(radiusM / 2));
    const distanceM = length(x - hill.x, z - hill.z) * (1 + stray);
    const rise = steps ? terraced(ramp(distanceM, radiusM, flatM), steps) : smoothstep(distanceM, radiusM, flatM);
    grid.heights[index] += heightM * rise;
  });
}

function raiseRidge(grid: HeightGrid, ridge: Ridge): void {
  const halfM = ridge.widthM / 2;
  const passes = ridge.passes.map((pass) => new BoxFrame({ ...pass, lengthM: ridge.widthM * 3 }));
  grid.alongPath(ridge.points, halfM * 1.4 + 14, (index, x, z, distanceM) => {
    let insideM = halfM * (1 + 0.3 * grid.wobble(x, z, 64)) - distanceM;
    for (const pass of passes) insideM = softMin(insideM, pass.outsideM(x, z), PASS_CORNER_M);
    if (insideM < -14) return;

    const summitM = ridge.heightM * (1 + 0.12 * grid.wobble(x, z, 41));
    if (!ridge.cliffs) {
      grid.heights[index] += summitM * smoothstep(insideM, 0, halfM);
      return;
    }
    // Scree, a cliff, a ledge of changing width, and a second cliff up to the cap.
    const faceM = insideM + 3 * grid.wobble(x, z, 13);
    const capM = faceM - 13 - 5 * grid.wobble(x, z, 27);
    const rise = 0.12 * smoothstep(faceM, -11, 2) + 0.46 * ramp(faceM, 0, 5) + 0.42 * ramp(capM, 0, 5);
    grid.heights[index] += summitM * rise;
  });
}

function cutRiver(grid: HeightGrid, river: River): void {
  const { heights } = grid;
  const halfWidths = river.points.map((point) => point.widthM / 2);
  grid.alongPath(river.points, Math.max(...halfWidths) + river.valleyM + 3, (index, x, z, distanceM, at) => {
    let inlandM = distanceM - valueAt(halfWidths, at);
    const near = ramp(inlandM, river.bankM * 2, river.bankM);
    if (near > 0) inlandM += near * (2.6 * grid.wobble(x, z, 19) + 0.9 * grid.wobble(x, z, 7));

    if (inlandM < 0) {
      heights[index] = Math.min(heights[index], -river.depthM * ramp(inlandM, 0, -7));
      return;
    }
    const below = ramp(inlandM, river.bankM, 0);
    const bankY = river.bankY * (1 - below * below);
    heights[index] = Math.min(
      heights[index],
      lerp(bankY, heights[index], smoothstep(inlandM, river.bankM, river.valleyM)),
    );
  });
}

function layFord(grid: HeightGrid, ford: Ford): void {
  const { heights } = grid;
  const frame = new BoxFrame(ford);
  grid.around(ford, ford, frame.reachM + 30, (index, x, z) => {
    const bedY = Math.max(-ford.depthM, (Math.abs(frame.aheadM(x, z)) - ford.lengthM / 2) * FORD_GRADE);
    const share = smoothstep(Math.abs(frame.rightM(x, z)) - ford.widthM / 2, FORD_BLEND_M, 0);
    heights[index] = lerp(heights[index], bedY < 0 ? bedY : Math.min(heights[index], bedY), share);
  });
}

function digPit(grid: HeightGrid, pit: Pit): void {
  grid.around(pit, pit, pit.radiusM + 4, (index, x, z) => {
    const distanceM = length(x - pit.x, z - pit.z) + 4 * grid.wobble(x, z, 19);
    const rise = terraced(ramp(distanceM, pit.floorRadiusM, pit.radiusM), pit.steps);
    grid.heights[index] = lerp(pit.floorY, grid.heights[index], rise);
  });
}

function levelPad(grid: HeightGrid, pad: Pad): void {
  const frame = new BoxFrame(pad);
  const y = pad.y ?? grid.heightAt(pad.x, pad.z);
  grid.around(...frame.bounds, pad.blendM, (index, x, z) => {
    grid.heights[index] = lerp(y, grid.heights[index], smoothstep(frame.outsideM(x, z), 0, pad.blendM));
  });
}

/** Brings the ground to the deck's height at both its ends. */
function seatDeck(grid: HeightGrid, deck: Deck): void {
  if (deck.afloat) return;
  for (const end of [-1, 1]) {
    const seat = offset(deck, deck.heading, end * (deck.lengthM / 2 + 3));
    const size = { widthM: deck.widthM + 4, lengthM: 8 };
    levelPad(grid, { kind: 'pad', ...seat, heading: deck.heading, ...size, blendM: 6, y: deck.y });
  }
}

function gradeRoad(grid: HeightGrid, road: Roadbed): void {
  const halfM = road.widthM / 2;
  const before = grid.heights;
  const graded: number[] = [];
  const xs = road.points.map((point) => point.x);
  const zs = road.points.map((point) => point.z);
  grid.alongPath(road.points, halfM + ROAD_VERGE_M, (index, _x, _z, distanceM, at) => {
    const crownY = grid.heightAt(valueAt(xs, at), valueAt(zs, at));
    graded.push(index, lerp(crownY, before[index], smoothstep(distanceM, halfM, halfM + ROAD_VERGE_M)));
  });
  // Written afterwards, so that no crown is read from ground that is already graded.
  for (let i = 0; i < graded.length; i += 2) grid.heights[graded[i]] = graded[i + 1];
}
