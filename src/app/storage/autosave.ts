import type { Recorder } from '../../core/match/recorder.ts';
import type { Session } from '../session.ts';
import type { Archive } from './archive.ts';

const SAVE_EVERY_MS = 15_000;

/** Keeps one recorded match in the archive: on a timer, when the page hides, at its result, and when it leaves. */
export class Autosave {
  /** Why the last write failed; null if it did not. */
  problem: string | null = null;

  private readonly archive: Archive;
  private readonly id: string;
  private readonly recorder: Recorder;
  private readonly warn: (problem: string) => void;
  private savedProgress: string;
  private writing: Promise<void> = Promise.resolve();

  /** Call it just after the session has started the match. `warn` hears of the first failure in a row. */
  constructor(session: Session, archive: Archive, id: string, recorder: Recorder, warn: Autosave['warn']) {
    this.archive = archive;
    this.id = id;
    this.recorder = recorder;
    this.warn = warn;
    this.savedProgress = this.progress;

    const { signal } = session.play;
    const save = (): void => void this.save();
    const timer = setInterval(save, SAVE_EVERY_MS);
    session.ended.on(save, signal);
    document.addEventListener('visibilitychange', () => document.hidden && this.saveBeforeHiding(), { signal });
    addEventListener('pagehide', () => this.saveBeforeHiding(), { signal });
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      save();
    });
  }

  /** Resolves once the match as it now stands is stored, or `problem` says why it is not. */
  save(): Promise<void> {
    if (this.progress === this.savedProgress) return this.writing;
    const progress = (this.savedProgress = this.progress);
    this.writing = this.archive.write(this.id, this.recorder.replay()).then(
      () => {
        this.problem = null;
        if (progress === this.savedProgress) this.archive.dropTail(this.id);
      },
      ({ message }: Error) => {
        if (this.problem === null) this.warn(message);
        this.problem = message;
        this.savedProgress = '';
      },
    );
    return this.writing;
  }

  /** Changes with every tick and every order, so that a forgotten tab never overwrites a match played on elsewhere. */
  private get progress(): string {
    const { tick, inputs } = this.recorder.match;
    return `${tick} ${inputs.length}`;
  }

  private saveBeforeHiding(): void {
    if (this.progress === this.savedProgress) return;
    this.archive.writeAtOnce(this.id, this.recorder.replay());
    void this.save();
  }
}
