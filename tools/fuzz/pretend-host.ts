import type { RoomHost } from '../../worker/room/host.ts';

/** A room's host whose clock moves only in `wait`. It keeps what the room stores as text, as a disk would. */
export class PretendHost implements RoomHost {
  state = 'null';
  inputs: string[] = [];
  private nowMs = 1_000_000;
  private timer: { atMs: number; run: () => void } | null = null;

  readonly store: RoomHost['store'] = {
    load: () =>
      JSON.parse(this.state) && { state: JSON.parse(this.state), inputs: this.inputs.map((text) => JSON.parse(text)) },
    save: (state) => void (this.state = JSON.stringify(state)),
    append: (input) => void this.inputs.push(JSON.stringify(input)),
    erase: () => void Object.assign(this, { state: 'null', inputs: [] }),
  };

  now(): number {
    return this.nowMs;
  }

  after(ms: number, run: () => void): () => void {
    this.timer = { atMs: this.nowMs + ms, run };
    return () => (this.timer = null);
  }

  setAlarm(): void {}

  wait(ms: number): void {
    const untilMs = this.nowMs + ms;
    while (this.timer && this.timer.atMs <= untilMs) {
      const { atMs, run } = this.timer;
      [this.nowMs, this.timer] = [atMs, null];
      run();
    }
    this.nowMs = untilMs;
  }
}
