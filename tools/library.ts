import { InputError } from '../src/core/base/input-error.ts';
import { ticks } from '../src/core/base/time.ts';
import { MatchHandle } from '../src/core/match/handle.ts';
import { Match } from '../src/core/match/match.ts';
import { Recorder } from '../src/core/match/recorder.ts';
import { openSave, saveMatch } from '../src/core/match/save.ts';
import { readParameters, settingsFrom, type RawParameters } from '../src/core/protocol/parameters.ts';

export { InputError };
export { TICKS_PER_SECOND } from '../src/core/base/time.ts';
export { MAP_IDS } from '../src/core/maps/index.ts';
export { createRouter } from '../src/core/terrain/routes/router.ts';

export type MatchOptions = {
  /** Keeps a replay, so that `save()` returns a file that can be watched from the start. */
  record?: boolean;
};

function recording(recorder: Recorder): MatchHandle {
  const { match } = recorder;
  return new MatchHandle(match, { step: (count) => recorder.step(count), save: () => saveMatch(match, recorder) });
}

/** Takes the address parameters, as an object or as a query such as `map=valley2km&seed=3`. */
export function createMatch(parameters: RawParameters | string = {}, { record }: MatchOptions = {}): MatchHandle {
  const raw = typeof parameters === 'string' ? new URLSearchParams(parameters) : parameters;
  if (typeof raw !== 'object' || raw === null)
    throw new InputError('createMatch takes an object, such as { seed: 3 }.');

  const given = readParameters(raw);
  const match = new Match(settingsFrom(given));
  const handle = record ? recording(new Recorder(match)) : new MatchHandle(match);
  handle.step(ticks(given.warp ?? 0));
  return handle;
}

/** A save that holds a replay goes on recording, so that saving it again loses nothing. */
export function loadMatch(bytes: Uint8Array | ArrayBuffer, { record }: MatchOptions = {}): MatchHandle {
  const file = bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes;
  if (!ArrayBuffer.isView(file)) throw new InputError('loadMatch takes the bytes that match.save() returned.');

  const { match, recorder, notice } = openSave(file);
  if (notice) process.emitWarning(notice);
  return (record ?? recorder.startTick < match.tick) ? recording(recorder) : new MatchHandle(match);
}
