import type { TakeName } from '../../src/audio/library.ts';

/** One take as an MP3 file, and its credit. */
export type Recording = { bytes: Uint8Array; origin: string; licence: string };

/** Makes every take of a sound. It throws `InputError` if it cannot. */
export type Maker = (name: TakeName) => Promise<Recording[]>;
