import { expandMap } from '../../src/core/maps/expand.ts';

/** A flat field at 2 m, with whatever the test adds. */
export function smallMap(more = {}) {
  const bases = [120, -120].map((z) => ({ x: 0, z, radiusM: 15, heading: 0, homePlaces: [] }));
  return expandMap({ id: 'small', name: 'Small', sizeM: 300, bases: more.symmetry ? [bases[0]] : bases, ...more });
}

export const RIVER = {
  kind: 'river',
  points: [-200, 200].map((x) => ({ x, z: 0, widthM: 24 })),
  depthM: 2.5,
  bankY: 1.8,
  bankM: 8,
  valleyM: 30,
};

export const DECK = { kind: 'deck', name: 'Span', x: 0, z: 0, heading: 0, widthM: 12, lengthM: 48, y: 2, riseM: 1 };
