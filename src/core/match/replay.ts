import type { InferOutput } from 'valibot';
import type { Input } from '../protocol/view.ts';
import { damaged, packText, readContainer, tooNew, unpackText, writeContainer } from './container.ts';
import type { Keyframe } from './keyframe.ts';
import type { Match } from './match.ts';
import type { Recorder } from './recorder.ts';
import { checked, HeadSchema, parseSection } from './schemas.ts';
import { STATE_VERSION } from './versions.ts';

/** A recorded match. Its last keyframe is the moment at which it was written, so a save is a replay too. */
export type Replay = {
  inputs: Input[];
  /** The state's hash just after these ticks. */
  checks: { tick: number; hash: string }[];
  /** In order. The first holds the settings. */
  keyframes: Keyframe[];
  /** How it stood at the end, for a list of replays to show without unpacking one. */
  outcome: InferOutput<typeof HeadSchema>['outcome'];
};

export const FILE_EXTENSION = '.pixelops';

export function outcomeOf(match: Match): Replay['outcome'] {
  const { map, mode, seed, ticks, winner, reason, tickets, hash } = match.summary();
  return { map, mode, seed, ticks, winner, reason, tickets, hash };
}

export function encodeReplay({ keyframes, ...rest }: Replay): Uint8Array<ArrayBuffer> {
  const head = { ...rest, keyframes: keyframes.map((keyframe) => ({ ...keyframe, snapshot: undefined })) };
  return writeContainer([packText(JSON.stringify(head)), ...keyframes.map(({ snapshot }) => snapshot)]);
}

/** The match so far, as a file. Recording carries on. */
export function writeReplay(recorder: Recorder): Uint8Array<ArrayBuffer> {
  return encodeReplay(recorder.replay());
}

function isInOrder(list: readonly { tick: number }[]): boolean {
  return list.every(({ tick }, i) => i === 0 || list[i - 1].tick <= tick);
}

/** Checks all but the snapshots, which are checked as they are unpacked. Throws `InputError` on a bad file. */
export function readReplay(bytes: Uint8Array): Replay {
  const [first, ...snapshots] = readContainer(bytes);
  if (!first) throw damaged('it holds nothing');

  const { inputs, checks, keyframes, outcome } = checked(HeadSchema, parseSection(unpackText(first)));
  if (keyframes.some(({ stateVersion }) => stateVersion > STATE_VERSION)) throw tooNew();

  const isWhole = keyframes.length === snapshots.length && keyframes.at(-1)!.tick === outcome.ticks;
  if (!isWhole || ![inputs, checks, keyframes].every(isInOrder)) throw damaged('its parts do not agree');
  return {
    inputs,
    checks,
    outcome,
    keyframes: keyframes.map((keyframe, i) => ({ ...keyframe, snapshot: snapshots[i] })),
  };
}
