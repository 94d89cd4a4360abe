import type { Vec3 } from './description.ts';

// A fraction that is passed to a function, or returned by one, is garbage unless the call is inlined, and few are.
// So code that runs every frame keeps its figures in objects such as these, and passes those.

/**
 * Zero, for a field that may see its first fraction late in a match. Had it started as a whole number, the engine would
 * then lay out every such object anew, and throw away all the code compiled for them.
 */
export const NO_FRACTION = -0;

/** A point or direction that is written again and again. */
export class Vector implements Vec3 {
  x = 0;
  y = 0;
  z = 0;
}

/** The room that something takes, for asking whether it is in view. */
export class Ball extends Vector {
  radiusM = 0;
}
