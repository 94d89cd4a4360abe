import { availableParallelism } from 'node:os';
import { DIFFICULTY_NAMES } from '../../src/core/rules/forces.ts';
import { readSeeds } from '../balance/fixtures.ts';
import { runAll, type Settled } from '../balance/pool.ts';
import { numberOption, type Command } from '../cli/command.ts';
import { columns } from '../cli/text.ts';
import type { Defence, PlayedDefence } from '../hold/defence.ts';

const DEFAULT_SEEDS = '1-6';
const HANGS_AFTER_S = 120;

const CASES = DIFFICULTY_NAMES.flatMap((difficulty) =>
  (['bare', 'standard'] as const).map((works) => ({ difficulty, works })),
);

function tabulate(played: readonly PlayedDefence[]): Record<string, string | number>[] {
  return CASES.map(({ difficulty, works }) => {
    const alike = played.filter((each) => each.difficulty === difficulty && each.works === works);
    const sum = (valueOf: (each: PlayedDefence) => number): number =>
      alike.reduce((total, each) => total + valueOf(each), 0);
    const mean = (valueOf: (each: PlayedDefence) => number): number =>
      Math.round((10 * sum(valueOf)) / alike.length) / 10;
    return {
      difficulty,
      works,
      played: alike.length,
      held: sum((each) => Number(each.isHeld)),
      tickets: mean((each) => (each.isHeld ? each.tickets : 0)),
      waves: mean((each) => each.wavesHeld),
      stuck: sum((each) => each.stuck),
    };
  });
}

export const command: Command = {
  options: {
    seeds: { value: 'LIST', help: `Such as 1,2,3 or 1-200 (default ${DEFAULT_SEEDS})` },
    parallel: { value: 'N', help: 'Matches at once (default: one for each core)' },
  },
  details: 'Tickets left and waves broken are means. A defence that is lost counts as no tickets left.',

  async run(input) {
    const seeds = readSeeds(input.options.seeds ?? DEFAULT_SEEDS);
    const defences = CASES.flatMap((each) => seeds.map((seed): Defence => ({ ...each, seed })));
    const outcomes: Settled<PlayedDefence>[] = [];
    let played = 0;
    await runAll<PlayedDefence>(defences, {
      script: new URL('../hold/play.ts', import.meta.url),
      parallel: numberOption(input, 'parallel', { min: 1, max: 256, whole: true }) ?? availableParallelism(),
      silenceS: HANGS_AFTER_S,
      onSettled(outcome, index) {
        outcomes[index] = outcome;
        input.progress(`${++played} of ${defences.length} matches played`);
      },
    });

    const matches = outcomes.flatMap((outcome) => ('answer' in outcome ? [outcome.answer] : []));
    const errors = outcomes.flatMap((outcome, index) =>
      'error' in outcome ? [{ ...defences[index], ...outcome }] : [],
    );
    const table = tabulate(matches);
    const faults = errors.map(
      ({ difficulty, works, seed, error }) => `${difficulty}, ${works}, seed ${seed}: ${error}`,
    );
    return {
      json: { matches, errors, table },
      text: [columns([Object.keys(table[0]), ...table.map((row) => Object.values(row))]), ...faults].join('\n\n'),
      failure: errors.length > 0 ? `${errors.length} of ${defences.length} matches crashed or hung.` : undefined,
    };
  },
};
