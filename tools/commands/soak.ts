import type { Command } from '../cli/command.ts';
import { seedsOf, seedsOption } from '../cli/seeds.ts';
import { queryOf, type Trial } from '../soak/trial.ts';
import { PARALLEL, playAll } from '../threads/parallel.ts';

const DEFAULT_SEEDS = '1-30';

export const command: Command = {
  options: {
    seeds: seedsOption('One match for each', DEFAULT_SEEDS),
    parallel: PARALLEL,
  },
  details: 'A fault is a crash, a hang, a broken invariant, a stuck unit, or a restored match that plays differently.',

  async run(input) {
    const seeds = seedsOf(input, DEFAULT_SEEDS);
    const outcomes = await playAll<Trial>(input, new URL('../soak/thread.ts', import.meta.url), seeds);
    const trials = outcomes.map((outcome, index): Trial =>
      'answer' in outcome
        ? outcome.answer
        : { query: queryOf(seeds[index]), ticks: 0, kills: 0, faults: [outcome.error] },
    );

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
