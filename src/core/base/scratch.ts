/**
 * A point that is written over and over. It is a class because literals with the same keys share one layout, and a
 * schema that is written as `{ x: …, z: … }` makes every such literal allocate for each number that is stored in it.
 */
export class ScratchPoint {
  x = 0.5;
  y = 0.5;
  z = 0.5;

  at(x: number, z: number): this {
    this.x = x;
    this.z = z;
    return this;
  }
}
