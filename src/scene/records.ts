/** A list of fixed-size float records that is refilled every frame without allocating. */
export class Records {
  readonly stride: number;
  data: Float32Array;
  count = 0;

  constructor(stride: number, capacity = 256) {
    this.stride = stride;
    this.data = new Float32Array(stride * capacity);
  }

  /** Makes room for one more record and returns its offset. Read `data` afterwards: it may have been replaced. */
  add(): number {
    const offset = this.count++ * this.stride;
    if (offset === this.data.length) {
      const grown = new Float32Array(offset * 2);
      grown.set(this.data);
      this.data = grown;
    }
    return offset;
  }
}
