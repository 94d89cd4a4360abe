import { defaultSettings } from '../../src/core/protocol/settings.ts';
import { TEAMS } from '../../src/core/protocol/units.ts';
import { systemPrompt } from '../../worker/prompt/system-prompt.ts';
import { figure } from '../cli/text.ts';
import { playLedMatch } from '../remote/led-match.ts';
import { advisorOf } from '../remote/bots.ts';
import { stubPlan } from '../remote/stub.ts';
import { mean, percentile, timeCpuMs, type Benchmark, type Row } from './row.ts';

/** The clock of CPU time is too coarse for one digest. */
const BATCH = 20;

async function rowsFor(what: string, scale: number, seconds?: number): Promise<Row[]> {
  const [timesMs, sizes] = [[], []] as number[][];
  let promptBytes = 0;
  const stub = advisorOf(stubPlan);
  await playLedMatch({ ...defaultSettings(), cpu: [true, true], scale }, [stub, stub], {
    seconds,
    onAnswer(match) {
      const makeBatch = (): unknown => Array.from({ length: BATCH }, (_, i) => match.digest(TEAMS[i % 2]));
      timesMs.push(timeCpuMs(makeBatch) / BATCH);
      sizes.push(...TEAMS.map((team) => Buffer.byteLength(JSON.stringify(match.digest(team))) / 1000));
      promptBytes ||= Buffer.byteLength(systemPrompt(match.digest(0)!));
    },
  });

  const isUsual = scale === 1;
  return [
    {
      what: `Making a digest, ${what}`,
      value: mean(timesMs),
      unit: 'ms',
      atMost: isUsual ? 1 : undefined,
      yardstick: `mean CPU time; p99 ${figure(percentile(timesMs, 0.99))} ms`,
    },
    {
      what: `Largest digest, ${what}`,
      value: percentile(sizes, 1),
      unit: 'KB',
      atMost: isUsual ? 7 : undefined,
      yardstick: `mean ${figure(mean(sizes))} KB; the prompt is ${figure(promptBytes / 1000)} KB`,
    },
  ];
}

export const measure: Benchmark = async () => [
  ...(await rowsFor('a whole match', 1)),
  ...(await rowsFor('25 times the forces', 25, 120)),
];
