import { readSeeds } from '../balance/fixtures.ts';
import type { Command } from '../cli/command.ts';
import { queryOf, type Trial } from '../soak/trial.ts';
import { PARALLEL, threadCount } from '../threads/option.ts';
import { runAll } from '../threads/pool.ts';

const DEFAULT_SEEDS = '1-30';
const HANGS_AFTER_S = 120;

export const command: Command = {
  options: {
    seeds: { value: 'LIST', help: `One match for each, such as 1,2,3 or 1-1000 (default ${DEFAULT_SEEDS})` },
    parallel: PARALLEL,
  },
  details: 'A fault is a crash, a hang, a broken invariant, a stuck unit, or a restored match that plays differently.',

  async run(input) {
    const seeds = readSeeds(input.options.seeds ?? DEFAULT_SEEDS);
    const trials: Trial[] = [];
    let played = 0;
    await runAll<Trial>(seeds, {
      script: new URL('../soak/play.ts', import.meta.url),
      parallel: threadCount(input),
      silenceS: HANGS_AFTER_S,
      onSettled(outcome, index) {
        trials[index] =
          'answer' in outcome
            ? outcome.answer
            : { query: queryOf(seeds[index]), ticks: 0, kills: 0, faults: [outcome.error] };
        input.progress(`${++played} of ${seeds.length} matches played`);
      },
    });

    const faulty = trials.filter(({ faults }) => faults.length > 0);
    const lines = faulty.map(({ query, ticks, faults }) => `?${query}\n  by tick ${ticks}: ${faults.join('; ')}`);
    const verdict = `${faulty.length} of ${trials.length} matches had a fault.`;
    return {
      json: { matches: trials },
      text: [...lines, verdict].join('\n'),
      failure: faulty.length > 0 ? verdict : undefined,
    };
  },
};
