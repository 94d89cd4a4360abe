type Versioned = { readonly version: number };

/** Tells whether a thing that counts its changes, such as a camera, may have changed since it was last asked. */
export class Watch {
  #watched: Versioned | null = null;
  #version = 0;

  hasChanged(thing: Versioned): boolean {
    const hasChanged = thing !== this.#watched || thing.version !== this.#version;
    this.#watched = thing;
    this.#version = thing.version;
    return hasChanged;
  }

  /** Makes the next answer yes. */
  reset(): void {
    this.#watched = null;
  }
}
