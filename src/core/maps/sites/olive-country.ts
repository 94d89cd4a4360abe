import { HALF_PI, PI } from '../../base/math.ts';
import { path, type Blueprint } from '../definition.ts';
import type { PropType, Site } from '../site.ts';
import { GORGE } from './gorge-props.ts';
import { PROP } from './prop-types.ts';

/** The knoll under a monastery. Each step is a level tread and then a riser. */
export const KNOLL = { flatM: 54, radiusM: 120, heightM: 7.8, steps: 6 } as const;

const STEP_M = (KNOLL.radiusM - KNOLL.flatM) / KNOLL.steps;
/** Half the gap in every ring where a track climbs through, to the north, east, south and west. */
const RAMP_HALF_M = 9;

/** Things end to end round a circle, but for the four ramps. */
function ring(site: Site, type: PropType, radiusM: number, pitchM: number): void {
  const gap = RAMP_HALF_M / radiusM;
  const count = Math.round(((HALF_PI - 2 * gap) * radiusM) / pitchM);
  const sweep = (HALF_PI - 2 * gap) / count;
  const fit = type === GORGE.olive ? {} : { heading: HALF_PI, lengthM: sweep * radiusM };
  for (let i = 0; i < 4 * count; i++) {
    const heading = Math.floor(i / count) * HALF_PI + gap + ((i % count) + 0.5) * sweep;
    site.stamp((spoke) => spoke.put(type, 0, -radiusM, fit), 0, 0, heading);
  }
}

function terraces(site: Site): void {
  for (let step = 0; step < KNOLL.steps; step++) {
    const treadM = KNOLL.radiusM - (step + 0.25) * STEP_M;
    ring(site, GORGE.olive, treadM, 10);
    if (step % 2 === 0) ring(site, GORGE.dryWall, treadM - STEP_M / 2, 8);
    else if (step === 3) ring(site, { ...GORGE.lavender, widthM: 5 }, treadM - STEP_M / 2, 8);
  }
  for (let turn = 0; turn < 4; turn++) site.stamp((part) => part.reserve(0, 0, 224, 94), 0, 0, (turn * PI) / 4);
}

/** A walled court with gates ahead, behind and to the left, on a knoll of olive terraces. */
export function monastery(site: Site): void {
  terraces(site);
  site.green(0, 0, 84, 0.2);
  site.clear(0, 0, 80, 68);
  site.patch('paving', 0, 0, 12, 72);
  site.patch('paving', -10, 0, 64, 12);
  site.roundPatch('paving', 2, 0, 36, 34);
  for (const end of [-1, 1]) {
    for (const hand of [-1, 1]) {
      site.run(GORGE.precinctWall, hand * 9, end * 34, hand * 40, end * 34);
      site.put(GORGE.gatePier, hand * 8, end * 34);
      site.put(GORGE.cypress, hand * 11, end * 39);
    }
    site.run(GORGE.precinctWall, -40, end * 9, -40, end * 34);
    site.put(GORGE.gatePier, -40, end * 8);
    site.put(GORGE.tub, 12, end * 11);
  }
  site.run(GORGE.precinctWall, 40, -34, 40, 34);
  site.put(GORGE.church, 31, -18, { heading: PI, lengthM: 30, widthM: 16 });
  site.put(GORGE.campanile, 20, -30, { heading: PI });
  site.put(GORGE.cloister, 35.5, 21, { heading: -HALF_PI, widthM: 25 });
  site.put(GORGE.cloister, 21.5, 29.5, { widthM: 20, heightM: 4.4 });
  site.put(GORGE.cloister, -27, -29.5, { heading: PI, widthM: 25 });

  site.patch('lawn', -24, -15, 28, 15);
  site.put(PROP.well, -22, -15);
  site.put(GORGE.cypressRow, -36, -17, { lengthM: 13 });
  site.run(GORGE.dryWall, -10, -10, -10, -21);
  site.put(GORGE.lavender, -26, 24, { heading: HALF_PI, widthM: 13, lengthM: 22 });
  site.run(GORGE.dryWall, -12, 14, -24, 14);
  site.put(PROP.fountain, 22, 14);
  site.put(PROP.lamp, 8, -20);
  site.put(GORGE.jars, 12, -20);
  site.put(GORGE.olive, 18, 6);
  site.put(PROP.cart, 12, 20, { heading: 0.3 });
  site.put(GORGE.tub, -11, 9.5);
  site.run(GORGE.dryWall, -14, -8, -28, -8);
}

/** A mill's yard among its groves. Tracks pass ahead and behind, and leave to the right. */
export function oliveMill(site: Site): void {
  site.level(0, 0, 96, 84);
  site.reserve(0, 0, 200, 170);
  site.clear(0, 0, 76, 64);
  site.green(-10, 0, 60, 0.2);
  site.roundPatch('paving', -4, 0, 58, 52);
  site.put(GORGE.cloister, -33, -4, { heading: HALF_PI, widthM: 26, lengthM: 11 });
  site.put(GORGE.house, -33, 14, { heading: HALF_PI, widthM: 10, lengthM: 10, heightM: 9.2 });
  site.put(GORGE.cafe, -20, 29, { widthM: 12, lengthM: 8, heightM: 3.8 });
  site.put(GORGE.windmill, -22, -29);
  site.put(GORGE.cloister, 26, -29, { heading: PI, widthM: 18, heightM: 4.4 });
  site.put(GORGE.house, 26, 28, { widthM: 11 });
  site.put(GORGE.house, 35, 29, { widthM: 7, lengthM: 7, heightM: 3.8 });
  for (const { x, z } of path(-15, -9, -16, 8)) site.put(GORGE.press, x, z, { heading: site.jitter(PI) });
  for (const { x, z } of path(-25, -12, -25, 3, 12, 24)) site.put(GORGE.jars, x, z);
  site.put(GORGE.jars, 24, -22, { heading: HALF_PI, lengthM: 9 });
  site.put(GORGE.van, 14, 12, { heading: 0.9 });
  site.put(PROP.cart, -11, 20, { heading: 0.4 });
  site.put(PROP.well, 27, 14);
  site.put(PROP.crates, 9, -17);
  site.put(GORGE.pergola, 20, -13, { heading: HALF_PI });
  site.put(GORGE.tub, 31, -17);
  site.put(GORGE.pine, -42, 26);
  site.put(PROP.lamp, 7, -7);
  site.put(GORGE.pine, 14, -33);
  site.put(GORGE.tub, -10, -19);
  site.put(GORGE.table, -12, 26);
  site.put(PROP.hay, 40, -26);
  site.run(GORGE.dryWall, 20, 20, 34, 20);

  for (const hand of [-1, 1]) {
    for (const end of [-1, 1]) {
      site.run(GORGE.dryWall, hand * 12, end * 40, hand * 44, end * 40);
      site.put(GORGE.cypressRow, hand * 9, end * 56, { lengthM: 20 });
      for (let x = 20; x < (hand > 0 && end < 0 ? 50 : 90); x += 9)
        site.put(GORGE.estateRow, hand * x, end * 62, { lengthM: 30 });
    }
  }
  for (let z = -31.5; z < 32; z += 9) site.put(GORGE.estateRow, -70, z, { heading: HALF_PI, lengthM: 38 });
}

/** A plot of one crop, walled on one side. It needs 19 m of room. */
export function plotOf(crop: PropType): Blueprint {
  return (site) => {
    const [widthM, lengthM] = [site.between(18, 24), site.between(22, 28)];
    site.patch('dirt', 0, 0, widthM + 8, lengthM + 8);
    site.put(crop, 0, 0, { widthM, lengthM });
    site.run(GORGE.dryWall, widthM / 2 + 2, -lengthM / 2, widthM / 2 + 2, lengthM / 2);
    site.put(GORGE.cypress, -widthM / 2 - 2, site.jitter(8));
  };
}

/** Olives in rows that a vehicle can drive between. It needs 23 m of room. */
export function oliveGrove(site: Site): void {
  site.green(0, 0, 20, -0.14);
  for (const x of [-16.5, -5.5, 5.5, 16.5])
    site.put(GORGE.oliveRow, x, 0, { widthM: 1, lengthM: site.pick([23, 30, 30]) });
}

/** A farmhouse with a wheatfield. It needs 27 m of room. */
export function farmstead(site: Site): void {
  site.patch('wheat', 12, 0, 20, 30);
  site.roundPatch('dirt', -12, 2, 22, 22);
  site.put(GORGE.house, -15, -8, { heading: PI, widthM: 11, lengthM: 8 });
  site.put(GORGE.house, -20, -0.5, { heading: HALF_PI, widthM: 7, lengthM: 6, heightM: 3.6 });
  site.put(GORGE.cypressRow, -12, -15, { heading: HALF_PI, lengthM: 13 });
  site.run(GORGE.dryWall, 0, -15, 0, 12);
  site.put(site.pick([PROP.hay, PROP.cart, GORGE.van, PROP.well]), -11, 8);
  site.put(GORGE.pine, -20, 9);
}

/** What is left of a temple. It needs 15 m of room. */
export function temple(site: Site): void {
  site.patch('paving', 0, 0, 15, 24);
  for (const hand of [-1, 1]) {
    for (let z = -10; z <= 10; z += 4) site.put(PROP.column, hand * 6, z, { heightM: site.pick([2, 6, 6, 6]) });
  }
  site.put(PROP.ruin, 0, -10, { heading: HALF_PI });
  site.put(GORGE.cypress, 10, -6);
}
