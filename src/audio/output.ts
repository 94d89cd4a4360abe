// The live audio context, and keeping it alive.

import type { Volumes } from './buses.ts';
import type { Library } from './library.ts';
import { Mixer } from './mixer.ts';

/** Safari counts a touch as a gesture only when it ends. */
const GESTURES = ['pointerup', 'touchend', 'mousedown', 'keydown'] as const;
/** A context whose clock stands this long, though it should be running, is taken for dead. */
const FROZEN_AFTER_MS = 1500;

type WithSession = { audioSession?: { type: string } };

export class Output {
  private readonly library: Library;
  private volumes: Volumes;
  private live: { context: AudioContext; mixer: Mixer } | null = null;
  /** The context's clock when it was last seen to move, and when that was. */
  private readonly clock = { readS: 0, atMs: 0 };

  constructor(library: Library, volumes: Volumes) {
    this.library = library;
    this.volumes = volumes;
    for (const type of GESTURES) addEventListener(type, () => this.wake(), { capture: true, passive: true });
    document.addEventListener('visibilitychange', () => this.followWish());
    if (navigator.userActivation?.hasBeenActive) this.wake();
  }

  /** Null while nothing would be heard. Sounds given to a stopped context would all play when it started. */
  get mixer(): Mixer | null {
    const { live } = this;
    return live && this.isWanted && !this.isFrozen(live.context) && live.context.state === 'running'
      ? live.mixer
      : null;
  }

  setVolumes(volumes: Volumes): void {
    const wasWanted = this.isWanted;
    this.volumes = volumes;
    this.live?.mixer.setVolumes(volumes);
    if (wasWanted === this.isWanted) return;
    this.followWish();
    if (navigator.userActivation?.isActive) this.wake();
  }

  /** Ends whatever is ringing or due. */
  hush(): void {
    this.live?.mixer.hush();
  }

  private get isWanted(): boolean {
    return this.volumes.master > 0 && !document.hidden;
  }

  private isFrozen({ currentTime }: AudioContext): boolean {
    const { clock } = this;
    if (currentTime !== clock.readS) this.noteClock(currentTime);
    return performance.now() - clock.atMs > FROZEN_AFTER_MS;
  }

  private noteClock(readS: number): void {
    this.clock.readS = readS;
    this.clock.atMs = performance.now();
  }

  /** A silent page lets go of the audio device, which saves a tablet's battery. */
  private followWish(): void {
    if (!this.live) return;
    const { context, mixer } = this.live;
    mixer.hush();
    this.noteClock(context.currentTime);
    // A refusal is put right at the next gesture.
    (this.isWanted ? context.resume() : context.suspend()).catch(() => {});
  }

  /** After a call or a lock, an iPad may leave a context interrupted, or running with its clock stopped. */
  private wake(): void {
    if (!this.isWanted || this.mixer) return;
    if (this.live && !this.isFrozen(this.live.context)) return void this.live.context.resume().catch(() => {});

    this.live?.context.close().catch(() => {});
    // Without this, an iPad in silent mode plays nothing.
    const { audioSession } = navigator as WithSession;
    if (audioSession?.type === 'auto') audioSession.type = 'playback';
    const context = new AudioContext();
    this.live = { context, mixer: new Mixer(context, this.library, this.volumes) };
    this.followWish();
  }
}
