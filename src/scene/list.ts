/** A list that is refilled again and again. An array that is emptied gives its memory back; this keeps it. */
export class List<T> {
  /** Only the first `count` are in the list. */
  readonly items: T[] = [];
  count = 0;

  add(item: T): void {
    this.items[this.count++] = item;
  }

  has(item: T): boolean {
    for (let index = 0; index < this.count; index++) if (this.items[index] === item) return true;
    return false;
  }

  /** Lets go of whatever it held before that is no longer in it. */
  release(): void {
    (this.items as unknown[]).fill(null, this.count);
  }

  filter(accept: (item: T) => boolean): T[] {
    return this.items.filter((item, index) => index < this.count && accept(item));
  }
}
