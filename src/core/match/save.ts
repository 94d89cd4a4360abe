import { TEAMS } from '../protocol/units.ts';
import { restoreKeyframe, takeKeyframe, trusting } from './keyframe.ts';
import { Match } from './match.ts';
import { Recorder } from './recorder.ts';
import { encodeReplay, outcomeOf, readReplay, writeReplay } from './replay.ts';
import { rulesStamp } from './versions.ts';

export type OpenedSave = {
  match: Match;
  /** Carries on the save's recording, or starts one here. */
  recorder: Recorder;
  /** What the player should be told, if anything. */
  notice: string | null;
};

const CHANGED = 'This match was saved by another release. It carries on under this release’s rules and map.';

/** Enough for every unit to look twice. Larger forces get fewer, so that no load is slow. */
const TRIAL_TICKS = 12;

/** No schema knows all that a tick relies on, so a copy is played for a moment and thrown away. */
function tryOut(match: Match): void {
  const tickCount = Math.floor(TRIAL_TICKS / match.settings.scale);
  if (tickCount === 0) return;

  const copy = Match.restore(match.snapshot(), match.map);
  copy.step(tickCount);
  for (const team of TEAMS) {
    copy.co(team);
    copy.digest(team);
  }
}

/** With its recorder, the save holds the replay so far too. */
export function saveMatch(match: Match, recorder?: Recorder): Uint8Array<ArrayBuffer> {
  if (recorder) return writeReplay(recorder);
  return encodeReplay({ inputs: [], checks: [], keyframes: [takeKeyframe(match, 0)], outcome: outcomeOf(match) });
}

/** Throws `InputError` on a damaged, foreign or oversized file. */
export function openSave(bytes: Uint8Array): OpenedSave {
  const replay = readReplay(bytes);
  const last = replay.keyframes.at(-1)!;
  const match = restoreKeyframe(last);
  trusting(() => tryOut(match));
  const recorder = new Recorder(match, replay);

  const hasChanged = last.rules !== rulesStamp(match.map);
  if (hasChanged) recorder.cut();
  return { match, recorder, notice: hasChanged ? CHANGED : null };
}
