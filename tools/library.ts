import { isUint8Array } from 'node:util/types';
import { InputError } from '../src/core/base/input-error.ts';
import { ticks } from '../src/core/base/time.ts';
import { MatchHandle, type MatchDriver } from '../src/core/match/handle.ts';
import { trusting } from '../src/core/match/keyframe.ts';
import { Match } from '../src/core/match/match.ts';
import { Recorder } from '../src/core/match/recorder.ts';
import { openSave, saveMatch } from '../src/core/match/save.ts';
import {
  readParameters,
  settingsFrom,
  type GameParameters,
  type ParameterName,
} from '../src/core/protocol/parameters.ts';
import { advisorOf, type Bot } from './remote/bots.ts';
import { playLedMatch, type LedOptions, type LedReport } from './remote/led-match.ts';

export { InputError };
export { TICKS_PER_SECOND } from '../src/core/base/time.ts';
export { MAP_IDS } from '../src/core/maps/index.ts';
export { createRouter } from '../src/core/terrain/routes/router.ts';
export { PLAN_JSON_SCHEMA } from '../worker/prompt/plan-schema.ts';
export { systemPrompt } from '../worker/prompt/system-prompt.ts';

export type { Bot, LedReport, MatchHandle };
export type { Malformed, PlainView } from '../src/core/match/handle.ts';
export type { MatchSummary } from '../src/core/match/match.ts';
export type { Digest } from '../src/core/protocol/digest.ts';
export type { OutsideCommand } from '../src/core/protocol/directives.ts';
export type { Plan } from '../src/core/protocol/plan.ts';
export type { Refusal } from '../src/core/protocol/refusals.ts';
export type { Contact, Soldier, Squad, Team, Vehicle, Work } from '../src/core/protocol/units.ts';

/** The address parameters, as an object or as a query. */
export type MatchParameters =
  | { [Name in ParameterName]?: string | number | boolean | undefined }
  | URLSearchParams
  | string;

export type MatchOptions = {
  /** Keeps a replay, so that `save()` returns a file that can be watched from the start. */
  record?: boolean;
};

function recording(recorder: Recorder, driver?: MatchDriver): MatchHandle {
  const { match } = recorder;
  return new MatchHandle(match, {
    ...driver,
    step: (count) => recorder.step(count),
    save: () => saveMatch(match, recorder),
  });
}

function readGiven(parameters: MatchParameters): GameParameters {
  const raw = typeof parameters === 'string' ? new URLSearchParams(parameters) : parameters;
  if (typeof raw !== 'object' || raw === null || Array.isArray(raw))
    throw new InputError('A match takes an object, such as { seed: 3 }.');

  const given = readParameters(raw);
  if (given.commander || given.model) throw new InputError('The library calls no model. Use playBots, or arena.');
  return given;
}

/** Takes the address parameters, as an object or as a query such as `map=valley2km&seed=3`. */
export function createMatch(parameters: MatchParameters = {}, options?: MatchOptions): MatchHandle {
  const given = readGiven(parameters);
  const match = new Match(settingsFrom(given));
  const handle = options?.record ? recording(new Recorder(match)) : new MatchHandle(match);
  handle.step(ticks(given.warp ?? 0));
  return handle;
}

/** A save that holds a replay goes on recording, so that saving it again loses nothing. */
export function loadMatch(bytes: Uint8Array | ArrayBuffer, options?: MatchOptions): MatchHandle {
  const file = bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes;
  if (!isUint8Array(file)) throw new InputError('loadMatch takes the bytes that match.save() returned.');

  const { match, recorder, notice } = openSave(file);
  if (notice) process.emitWarning(notice);
  const driver = { guard: trusting };
  const records = options?.record ?? recorder.startTick < match.tick;
  return records ? recording(recorder, driver) : new MatchHandle(match, driver);
}

/** Plays a match in which each of `bots` commands a team, by the rules that a model plays by. Null is the CPU. */
export async function playBots(
  parameters: MatchParameters,
  bots: readonly [Bot | null, Bot | null],
  { delayS, seconds, record }: Pick<LedOptions, 'delayS' | 'seconds' | 'record'> = {},
): Promise<LedReport & { match: MatchHandle }> {
  if (!Array.isArray(bots) || bots.length !== 2 || !bots.every((bot) => bot === null || typeof bot === 'function')) {
    throw new InputError('playBots takes a function or null for each team, such as [myBot, null].');
  }
  if (![delayS, seconds].every((time) => time === undefined || (typeof time === 'number' && time >= 0))) {
    throw new InputError('delayS and seconds must be numbers, 0 or more.');
  }

  const settings = settingsFrom({ ...readGiven(parameters), cpu: 'both' });
  const [blue, red] = bots.map((bot) => bot && advisorOf(bot));
  const { report, match, recorder } = await playLedMatch(settings, [blue, red], { delayS, seconds, record });
  return { ...report, match: recorder ? recording(recorder) : new MatchHandle(match) };
}
