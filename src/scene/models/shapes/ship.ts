// An assault ship 150 m by 28 m: a flight deck 9 m up, the island to starboard, and the dock open astern.

import { across, Clay, past, radius, where, type Span } from './clay.ts';
import type { Description } from './description.ts';
import { BLACK, BRASS, GLASS, LAMP, METAL, plain, RUBBER, stripes, TAIL_LIGHT, WHITE, type Paint } from './paints.ts';

const GREY = plain('concrete', 11);
const GREY_DARK = plain('concrete', 8);
const GREY_PALE = plain('concrete', 13);
const DECK = plain('steel', 10);
const DECK_WORN = plain('steel', 9);
const BOOT = plain('brick', 7);

const HALF_LENGTH = 150;
const HALF_BEAM = 28;
const DECK_Y = 18;
const DOCK_END = -94;
const SPOTS_X = [-56, -8, 40, 88];
const SPOTS_Z = -8;

/** The bow is fine at the waterline, and flares out to carry the deck. */
function inHull(x: number, y: number, z: number): boolean {
  const fineness = past(x, 70) / (HALF_LENGTH - 70);
  const halfBeam = HALF_BEAM - (1 - y / DECK_Y) * (2 + 34 * fineness * fineness) - 0.7 * past(x, 140);
  return Math.abs(z) < halfBeam && y < DECK_Y - 0.16 * past(-x, -DOCK_END);
}

function plating(x: number, y: number): Paint {
  if (y < 2) return y < 1 ? BOOT : RUBBER;
  const isBay = y > 10 && y < 14 && x > -80 && x < 70 && (x + 90) % 30 < 12;
  return isBay ? RUBBER : Math.floor(y) === 8 || Math.floor(x + 160) % 20 === 0 ? GREY_DARK : GREY;
}

function markings(x: number, _y: number, z: number): Paint {
  for (const spotX of SPOTS_X) {
    const [along, aside] = [x - spotX, z - SPOTS_Z];
    const isRing = Math.abs(radius(along, aside) - 13) < 0.7;
    const isLetter = Math.abs(aside) < 5 && Math.abs(along) < 6 && (Math.abs(aside) > 3 || Math.abs(along) < 1);
    if (isRing || isLetter) return WHITE;
  }
  if (x < DOCK_END + 3) return stripes(z + 60, 3, BRASS, RUBBER);
  if (Math.floor(z) === -25 || (x > 118 && x < 138 && Math.abs(z) < 18 && (z + 18) % 7 < 3)) return WHITE;
  if (Math.floor(z) === 9) return stripes(x + 160, 6, BRASS, DECK);
  return Math.floor(x + 160) % 16 === 0 || Math.floor(z + 32) % 14 === 0 ? DECK_WORN : DECK;
}

/** A shape may be 256 cells long at most, so the hull comes in two lengths. */
function hull(length: Span): Clay {
  const clay = new Clay()
    .fill(length, [0, DECK_Y], across(HALF_BEAM), where(inHull, plating))
    .carve([-HALF_LENGTH, DOCK_END], [0, DECK_Y], across(23))
    .tint([DOCK_END, HALF_LENGTH], [DECK_Y - 1, DECK_Y], across(HALF_BEAM), markings)
    .tint([DOCK_END, DOCK_END + 1], [0, 13], across(19), BLACK);

  // Catwalks, with life rafts along them.
  for (let x = Math.max(length[0], -84); x + 24 <= Math.min(length[1], 110); x += 28) {
    clay.pair([x, x + 22], [14, 15], [27, 31], GREY_DARK);
    for (const raft of [2, 7, 12]) clay.pair([x + raft, x + raft + 3], [15, 17], [29, 31], WHITE);
  }
  return clay;
}

function island(): Clay {
  const windows = (x: number, _y: number, z: number): Paint => (Math.floor(x + z + 40) % 4 === 0 ? GREY : GLASS);
  const clay = new Clay()
    .fill([-22, 46], [DECK_Y, 29], [13, 27], GREY)
    .tint([-22, 46], [24, 25], [13, 27], (x) => stripes(x + 40, 2, GREY, GLASS))
    .tint([-22, 46], [28, 29], [14, 26], GREY_DARK)
    .fill([22, 44], [29, 38], [12, 28], GREY_PALE)
    .tint([22, 44], [34, 36], [12, 28], windows)
    .fill([21, 45], [38, 39], [11, 29], GREY)
    .fill([-20, -10], [29, 34], [12, 24], GREY_PALE)
    .tint([-20, -10], [31, 33], [12, 24], windows)
    .ball([38, 42, 20], [3.6, 3.6, 3.6], WHITE)
    .ball([-15, 37, 19], [3.2, 3.2, 3.2], WHITE)
    .fill([27, 30], [39, 58], [19, 22], GREY_DARK)
    .fill([28, 29], [50, 51], [12, 29], GREY_DARK)
    .tube([-6, 8], 26, 29, 2.2, TAIL_LIGHT);
  for (const x of [-6, 8]) {
    const isFunnel = (along: number, y: number): boolean => along < x + 10 - 0.25 * (y - 29);
    clay.fill(
      [x, x + 10],
      [29, 42],
      [16, 25],
      where(isFunnel, (_x, y) => (y > 40 ? BLACK : y > 37 ? WHITE : GREY)),
    );
  }
  return clay;
}

/** Stores and tractors on the starboard side, out of the helicopters' way. */
function deckGear(): Clay {
  const clay = new Clay().drum(128, [DECK_Y, 21], 22, 3, GREY).ball([128, 23, 22], [2.2, 3.4, 2.2], WHITE);
  const paints = [BRASS, plain('trim', 10), plain('cloth', 10), plain('sandbag', 11)];
  [-84, -72, -52, -38, 54, 66, 84].forEach((x, index) => {
    clay.fill([x, x + 9], [DECK_Y, DECK_Y + 3 + (index % 2)], [21, 26], paints[index % paints.length]);
  });
  return clay;
}

export function ship(): Description {
  const lamps = new Clay();
  for (let x = -88; x < 140; x += 25) lamps.pair([x, x + 1], [DECK_Y, DECK_Y + 1], [26, 27], LAMP);
  return {
    voxelM: 0.5,
    ringRadiusM: 75,
    parts: {
      hull: { clay: hull([-HALF_LENGTH, 0]) },
      bow: { clay: hull([0, HALF_LENGTH]) },
      island: { clay: island() },
      gear: { clay: deckGear() },
      'hull.glow': { clay: lamps },
      scanner: {
        clay: new Clay().fill([28, 29], [58, 61], [15, 26], METAL),
        pivot: [28.5, 58, 20.5],
        motion: { kind: 'rotor', axis: 'up', turnsPerS: 0.2 },
      },
    },
  };
}
