/**
 * A binary heap of whole numbers, lowest key first. An item may be pushed again with a lower key. New items wait
 * unsorted until one is popped, which many searches never come to.
 */
export class Heap {
  /** Infinity while it is empty. */
  lowestKey = Infinity;

  private size = 0;
  private sorted = 0;
  private keys = new Float64Array(256);
  private items = new Int32Array(256);

  clear(): void {
    this.size = this.sorted = 0;
    this.lowestKey = Infinity;
  }

  push(item: number, key: number): void {
    if (this.size === this.keys.length) this.grow();
    this.keys[this.size] = key;
    this.items[this.size++] = item;
    if (key < this.lowestKey) this.lowestKey = key;
  }

  pop(): number {
    this.sortNewItems();

    const { keys, items } = this;
    const lowest = items[0];
    const size = (this.sorted = --this.size);
    const key = keys[size];
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      // Arithmetic rather than a branch, which would be guessed wrongly half the time.
      child += +(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      keys[hole] = keys[child];
      items[hole] = items[child];
      hole = child;
    }
    keys[hole] = key;
    items[hole] = items[size];
    this.lowestKey = size > 0 ? keys[0] : Infinity;
    return lowest;
  }

  private sortNewItems(): void {
    const { keys, items, size } = this;
    for (let next = this.sorted; next < size; next++) {
      const key = keys[next];
      const item = items[next];
      let hole = next;
      while (hole > 0) {
        const parent = (hole - 1) >> 1;
        if (keys[parent] <= key) break;
        keys[hole] = keys[parent];
        items[hole] = items[parent];
        hole = parent;
      }
      keys[hole] = key;
      items[hole] = item;
    }
  }

  private grow(): void {
    const { keys, items } = this;
    this.keys = new Float64Array(2 * keys.length);
    this.items = new Int32Array(2 * items.length);
    this.keys.set(keys);
    this.items.set(items);
  }
}
