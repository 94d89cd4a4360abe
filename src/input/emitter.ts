/** One kind of news, and those who listen for it. */
export class Emitter<T = void> {
  /** It is replaced and never changed, so that a listener may come or go while news is being told. */
  private listeners: readonly { hear: (value: T) => void; signal: AbortSignal | undefined }[] = [];

  /** Listens until `signal` aborts, or for good without one. */
  on(hear: (value: T) => void, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    const listener = { hear, signal };
    this.listeners = [...this.listeners, listener];
    signal?.addEventListener('abort', () => (this.listeners = this.listeners.filter((each) => each !== listener)));
  }

  emit(value: T): void {
    const { listeners } = this;
    for (let index = 0; index < listeners.length; index++) {
      const { hear, signal } = listeners[index];
      if (listeners === this.listeners || !signal?.aborted) hear(value);
    }
  }
}
