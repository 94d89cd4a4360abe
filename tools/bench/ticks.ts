import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { InputError } from '../../src/core/base/input-error.ts';
import { MAP_CATALOGUE } from '../../src/core/maps/index.ts';
import { readParameters, settingsFrom, type RawParameters } from '../../src/core/protocol/parameters.ts';
import { TEAMS } from '../../src/core/protocol/units.ts';
import { figure } from '../cli/text.ts';
import { playMatch, type MatchReport } from '../match/play.ts';
import { cpuMs, mean, percentile, type Benchmark, type Row } from './row.ts';

const WARM_UP_TICKS = 1000;
const BIG_BATTLE_TICKS = 3000;

type Timing = { report: MatchReport; tickUs: number; ticksMs: number[]; shots: number };

/** The mean CPU time of the floor's tick, or undefined if PIXEL_OPS_FLOOR names no floor program. */
function floorUs(soldiers: number, tickCount: number): number | undefined {
  const program = process.env.PIXEL_OPS_FLOOR;
  if (!program) return undefined;
  if (!existsSync(program)) throw new InputError(`PIXEL_OPS_FLOOR names ${program}, which does not exist.`);
  return JSON.parse(execFileSync(process.execPath, [program, `${soldiers}`, `${tickCount}`], { encoding: 'utf8' }))
    .tickUs;
}

function time(parameters: RawParameters, maxTicks: number, progress: (text: string) => void): Timing {
  const ticksMs: number[] = [];
  let shots = 0;
  let startMs = NaN;
  let startCpuMs = NaN;

  const { report } = playMatch(settingsFrom(readParameters({ cpu: 'both', ...parameters })), {
    maxTicks,
    afterTick(match) {
      // The clock also counts other programs, and CPU time the compiler's threads, so the lesser is the truer.
      if (match.tick > 1) ticksMs.push(Math.min(performance.now() - startMs, cpuMs() - startCpuMs));
      for (const team of TEAMS) {
        for (const event of match.sideView(team).events) if (event.kind === 'shot' && event.team === team) shots++;
      }
      if (match.tick % 50 === 0) progress(`tick ${match.tick}`);
      startCpuMs = cpuMs();
      startMs = performance.now();
    },
  });
  return { report, tickUs: (report.simulateMs * 1000) / report.ticks, ticksMs, shots };
}

function meanRow(what: string, { report, tickUs, shots }: Timing, floor: number | undefined, atMost: number): Row {
  const kills = report.teams[0].kills + report.teams[1].kills;
  const length = `${report.ticks} ticks in ${figure(report.simulateMs / 1000)} s`;
  const facts = `${report.soldiers} soldiers, ${length}, ${shots} shots, ${kills} kills`;
  if (floor === undefined) return { what, value: tickUs, unit: 'µs', yardstick: `no PIXEL_OPS_FLOOR; ${facts}` };
  return {
    what,
    value: tickUs / floor,
    unit: '× floor',
    atMost,
    yardstick: `${figure(tickUs)} µs, floor ${figure(floor)}; ${facts}`,
  };
}

export const wholeMatches: Benchmark = (progress) =>
  MAP_CATALOGUE.filter(({ sandbox }) => !sandbox).flatMap(({ id, name }) => {
    const floor = floorUs(100, 15_000);
    const timing = time({ map: id }, Infinity, progress);
    const warm = timing.ticksMs.slice(WARM_UP_TICKS);
    const spread = `median ${figure(percentile(warm, 0.5))} ms, worst ${figure(percentile(warm, 1))} ms`;
    return [
      meanRow(`Mean tick, whole match, ${name}`, timing, floor, 10),
      {
        what: `Slowest ticks (p99.9), ${name}`,
        value: percentile(warm, 0.999),
        unit: 'ms',
        atMost: 5,
        yardstick: spread,
      },
    ];
  });

export const twoThousand: Benchmark = (progress) => {
  const floor = floorUs(2000, 3000);
  const timing = time({ scale: 25 }, BIG_BATTLE_TICKS, progress);
  const p99 = percentile(timing.ticksMs, 0.99);
  return [
    meanRow('Mean tick, scale 25', timing, floor, 12),
    {
      what: 'p99 tick, scale 25',
      value: p99 / mean(timing.ticksMs),
      unit: '× mean',
      atMost: 3,
      yardstick: `${figure(p99)} ms`,
    },
  ];
};

export const tenThousand: Benchmark = (progress) => {
  const floor = floorUs(10_000, 1500);
  return [meanRow('Mean tick, scale 125', time({ scale: 125 }, BIG_BATTLE_TICKS, progress), floor, 15)];
};
