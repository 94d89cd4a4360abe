import { ReplayPlayer } from '../../src/core/match/replay-player.ts';
import { readReplay } from '../../src/core/match/replay.ts';
import { openSave, saveMatch } from '../../src/core/match/save.ts';
import { defaultSettings } from '../../src/core/protocol/settings.ts';
import { figure } from '../cli/text.ts';
import { playMatch } from '../match/play.ts';
import { percentile, timeCpuMs, type Benchmark, type Row } from './row.ts';

const REPEATS = 25;
const MAX_TICKS = 12_000;
/** Its multiples spread evenly over a range, in no order. */
const GOLDEN_SHARE = 0.618034;

function repeat(work: (i: number) => unknown): number[] {
  return Array.from({ length: REPEATS }, (_, i) => timeCpuMs(() => work(i)));
}

function medianRow(what: string, atMost: number, bytes: Uint8Array, work: () => unknown): Row {
  const times = repeat(work);
  const yardstick = `median CPU time, first ${figure(times[0])} ms; ${figure(bytes.length / 1000)} KB`;
  return { what, value: percentile(times, 0.5), unit: 'ms', atMost, yardstick };
}

export const measure: Benchmark = (progress) => {
  const { match, recorder } = playMatch(
    { ...defaultSettings(), cpu: [true, true] },
    { maxTicks: MAX_TICKS, record: true, afterTick: ({ tick }) => progress(`recording tick ${tick}`) },
  );
  const [bare, whole] = [saveMatch(match), saveMatch(match, recorder)];
  const player = new ReplayPlayer(readReplay(whole));
  const seeks = repeat((i) => player.seek((((i + 1) * GOLDEN_SHARE) % 1) * player.endTick));

  return [
    medianRow('Save', 10, bare, () => saveMatch(match)),
    medianRow('Save, with its replay', 10, whole, () => saveMatch(match, recorder)),
    medianRow('Load, with its replay, and one tick', 50, whole, () => openSave(whole).match.step()),
    {
      what: `Seek, worst of ${REPEATS}`,
      value: percentile(seeks, 1),
      unit: 'ms',
      atMost: 300,
      yardstick: `CPU time; median ${figure(percentile(seeks, 0.5))} ms over ${player.endTick} ticks`,
    },
  ];
};
