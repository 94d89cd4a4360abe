/** One kind of news, and those who listen for it. */
export class Emitter<T = void> {
  private readonly listeners = new Set<(value: T) => void>();

  /** Listens until `signal` aborts, or for good without one. */
  on(listener: (value: T) => void, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    this.listeners.add(listener);
    signal?.addEventListener('abort', () => this.listeners.delete(listener));
  }

  emit(value: T): void {
    for (const listener of this.listeners) listener(value);
  }
}
