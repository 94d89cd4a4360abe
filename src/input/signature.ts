/**
 * Tells whether what a part is made from has changed. Note the same things in the same order each time, as whole
 * numbers, names or objects: a fraction would be garbage.
 */
export class Signature {
  private readonly values: unknown[] = [];
  private noted = 0;
  private differs = true;

  note(value: unknown): this {
    if (this.values[this.noted] !== value || this.noted === this.values.length) {
      this.values[this.noted] = value;
      this.differs = true;
    }
    this.noted++;
    return this;
  }

  /** Ends a round of notes. */
  hasChanged(): boolean {
    const hasChanged = this.differs || this.noted !== this.values.length;
    if (this.noted < this.values.length) this.values.length = this.noted;
    this.noted = 0;
    this.differs = false;
    return hasChanged;
  }
}
