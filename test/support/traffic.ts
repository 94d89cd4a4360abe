// Ground and checks that the tests of vehicles share.

import assert from 'node:assert/strict';
import { VEHICLES } from '../../src/core/rules/units.ts';
import { Hull, overlaps } from '../../src/core/sim/vehicles/hull.ts';

export const GROUND_KINDS = ['truck', 'apc', 'humvee', 'tank'];

/** Deep water 30 m wide, from west to east through the middle of the field. */
export const RIVER = {
  kind: 'river',
  points: [
    { x: -500, z: 0, widthM: 30 },
    { x: 500, z: 0, widthM: 30 },
  ],
  depthM: 3,
  bankY: 2,
  bankM: 5,
  valleyM: 30,
};

export function bridge(x, widthM, footOnly = false) {
  return { kind: 'deck', name: `Bridge at ${x}`, x, z: 0, heading: 0, widthM, lengthM: 50, y: 2, riseM: 0.5, footOnly };
}

export function wall(x, z, widthM, lengthM, heading = 0) {
  return { class: 'solid', x, z, widthM, lengthM, heightM: 3, heading };
}

export const isAtRest = (vehicle) => vehicle.order.kind === 'idle' && vehicle.speed === 0;

const hullOf = (vehicle) => new Hull().fit(VEHICLES[vehicle.kind], vehicle);

export function assertApart(vehicles) {
  const hulls = vehicles.map(hullOf);
  hulls.forEach((hull, i) => {
    const other = hulls.findIndex((earlier, j) => j < i && overlaps(hull, earlier));
    assert.equal(other, -1, `${vehicles[i].label} overlaps ${vehicles[other]?.label}`);
  });
}

/** Ranks of eight, of every kind, with the first rank at `z`. */
export function addCrowd(game, count, z) {
  return Array.from({ length: count }, (_, i) =>
    game.addVehicle(0, GROUND_KINDS[i % 4], { x: (i % 8) * 10 - 35, z: z + Math.floor(i / 8) * 14 }),
  );
}
