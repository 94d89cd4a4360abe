import { InputError } from '../../src/core/base/input-error.ts';
import { readParameters, type GameParameters } from '../../src/core/protocol/parameters.ts';
import { DIFFICULTY_NAMES } from '../../src/core/rules/forces.ts';
import type { Command } from '../cli/command.ts';
import { seedsOf, seedsOption } from '../cli/seeds.ts';
import { columns } from '../cli/text.ts';
import type { Defence, PlayedDefence } from '../hold/defence.ts';
import { PARALLEL, playAll } from '../threads/parallel.ts';

const DEFAULT_SEEDS = '1-6';

type Case = Pick<Defence, 'difficulty' | 'works'>;

function casesFor({ map, mode, side, swap, difficulty }: GameParameters): Case[] {
  if (map || mode || side || swap) throw new InputError('hold-balance always defends Hilltop Farm.');
  const levels = difficulty ? [difficulty[1]] : DIFFICULTY_NAMES;
  return levels.flatMap((level) => (['bare', 'standard'] as const).map((works) => ({ difficulty: level, works })));
}

function tabulate(cases: Case[], played: readonly PlayedDefence[]): Record<string, string | number>[] {
  return cases.map(({ difficulty, works }) => {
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
    seeds: seedsOption('One match for each', DEFAULT_SEEDS),
    parallel: PARALLEL,
  },
  takesParameters: true,
  details:
    '--difficulty plays that one alone.\nTickets left and waves broken are means. A defence that is lost counts as no tickets left.',

  async run(input) {
    const given = readParameters(input.parameters);
    const seeds = seedsOf(input, DEFAULT_SEEDS);
    const cases = casesFor(given);
    const defences = cases.flatMap((each) => seeds.map((seed): Defence => ({ ...each, seed, given })));
    const outcomes = await playAll<PlayedDefence>(input, new URL('../hold/thread.ts', import.meta.url), defences);

    const matches = outcomes.flatMap((outcome) => ('answer' in outcome ? [outcome.answer] : []));
    const errors = outcomes.flatMap((outcome, index) =>
      'error' in outcome ? [{ ...defences[index], ...outcome }] : [],
    );
    const table = tabulate(cases, matches);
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
