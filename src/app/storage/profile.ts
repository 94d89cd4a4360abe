// What the browser remembers of its player: options, keys, the force builder's choices and what has been taught.

import * as v from 'valibot';
import { jsonOrUndefined } from '../../core/base/json.ts';
import { ACTION_IDS } from '../../input/actions.ts';
import { Emitter } from '../../input/emitter.ts';
import { SetupSchema } from '../../ui/lobby/setup.ts';
import { OptionsSchema } from '../../ui/menus/options.ts';

export const PROFILE_KEY = 'pixel-ops:profile';
const PROFILE_VERSION = 1;

/** Each part falls back by itself, so that one bad value costs no other. */
const ProfileSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  options: OptionsSchema,
  setup: SetupSchema,
  keys: v.fallback(v.record(v.string(), v.array(v.string())), () => ({})),
  /** Hints that have been shown, `manual` and `tutorial`. */
  seen: v.fallback(v.array(v.string()), () => []),
});

const NewerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(PROFILE_VERSION)) });

export type ProfileData = v.InferOutput<typeof ProfileSchema>;

const PROBLEMS = {
  blocked: 'This browser blocks storage, so settings last only until the page closes.',
  unwritable: 'Settings could not be saved, because storage is full or blocked.',
  damaged: 'Your stored settings were damaged, so the defaults are in use. The damaged copy has been kept.',
  newer: 'Your stored settings come from a newer release. They are left untouched, and changes will not be saved.',
} as const;

export class Profile {
  readonly changed = new Emitter<ProfileData>();
  data: ProfileData = v.parse(ProfileSchema, { version: PROFILE_VERSION, options: {}, setup: {} });

  private readonly storage: () => Pick<Storage, 'getItem' | 'setItem'>;
  private readonly report: (problem: string) => void;
  private readonly reported = new Set<string>();
  /** Whether `data` holds changes that storage does not. */
  private isAhead = false;

  /** `storage` is a function because even naming `localStorage` throws where it is blocked. */
  constructor(storage: Profile['storage'], report: Profile['report']) {
    this.storage = storage;
    this.report = report;
    this.read();
  }

  /** Only the keys of actions that this release has. */
  get bindings(): ProfileData['keys'] {
    return Object.fromEntries(Object.entries(this.data.keys).filter(([id]) => (ACTION_IDS as string[]).includes(id)));
  }

  /** Reads before it writes, so that two tabs keep each other's changes. */
  update(change: (data: ProfileData) => void): void {
    const mayWrite = this.read();
    change(this.data);
    this.isAhead = true;
    try {
      if (mayWrite) this.storage().setItem(PROFILE_KEY, JSON.stringify(this.data));
      this.isAhead = !mayWrite;
    } catch {
      this.tell('unwritable');
    }
    this.changed.emit(this.data);
  }

  hasSeen(name: string): boolean {
    return this.data.seen.includes(name);
  }

  markSeen(name: string): void {
    if (!this.hasSeen(name)) this.update(({ seen }) => seen.push(name));
  }

  /** False if what is stored must not be overwritten. */
  private read(): boolean {
    try {
      const text = this.storage().getItem(PROFILE_KEY);
      if (text === null) return true;

      const stored = jsonOrUndefined(text);
      const { success, output } = v.safeParse(ProfileSchema, stored);
      if (success && !this.isAhead) this.data = output;
      if (v.is(NewerSchema, stored)) return this.tell('newer');
      if (success) return true;

      this.storage().setItem(`${PROFILE_KEY}:damaged`, text);
      this.storage().setItem(PROFILE_KEY, JSON.stringify(this.data));
      this.tell('damaged');
      return true;
    } catch {
      return this.tell('blocked');
    }
  }

  private tell(problem: keyof typeof PROBLEMS): false {
    if (!this.reported.has(problem)) this.report(PROBLEMS[problem]);
    this.reported.add(problem);
    return false;
  }
}
