import { createField } from '../../src/core/terrain/create-field.ts';
import { createTerrain } from '../../src/core/terrain/create-terrain.ts';

export const GROUND_Y = 2;

export function terrainOf(features = [], sizeM = 200) {
  return createTerrain({ sizeM, seed: 1, symmetry: 'none', levelY: GROUND_Y, rollM: 0, features });
}

/** A solid 3 m high box at the centre, unless told otherwise. */
export function obstacle(details) {
  return { id: 0, class: 'solid', x: 0, z: 0, heading: 0, widthM: 1, lengthM: 1, heightM: 3, ...details };
}

export function fieldOf(things = [], features = []) {
  return createField(
    terrainOf(features),
    things.map((thing, id) => obstacle({ ...thing, id })),
  );
}

export function endOf(route) {
  return { x: route.at(-2), z: route.at(-1) };
}

export function pointsOf(route) {
  return Array.from({ length: route.length / 2 }, (_, i) => ({ x: route[2 * i], z: route[2 * i + 1] }));
}

/** Every leg is clear, but for a first one that leads out of a blocked cell. */
export function isWalkable(field, mover, route) {
  const points = pointsOf(route).slice(field.canStand(mover, route[0], route[1]) ? 0 : 1);
  return points.slice(1).every((to, i) => field.canCross(mover, points[i].x, points[i].z, to.x, to.z));
}
