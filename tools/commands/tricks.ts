import { ticks } from '../../src/core/base/time.ts';
import { InputError } from '../../src/core/base/input-error.ts';
import { checkEnds } from '../../src/core/match/handle.ts';
import { percent } from '../../src/ui/kit/format.ts';
import { interval, span } from '../balance/tables.ts';
import { TRICKS, trickOrders, type Trick } from '../balance/tricks.ts';
import type { Command } from '../cli/command.ts';
import { seedsOf, seedsOption } from '../cli/seeds.ts';
import { columns } from '../cli/text.ts';
import { createMatch } from '../library.ts';

const DEFAULT_SEEDS = '1-3';
const ORDERS_EVERY_S = 5;
const SET_BY_TRICKS = ['loadout', 'cpu', 'swap'];

/** 1 for a win, and a half for a draw. */
function play(trick: Trick, parameters: Record<string, string | number>): number {
  const match = createMatch({ ...parameters, loadout: trick.loadout });
  checkEnds(match.settings, Infinity);
  while (!match.result) {
    for (const order of trickOrders(trick, match.view(0))) match.order(0, order);
    match.step(ticks(ORDERS_EVERY_S));
  }
  return match.result.winner === null ? 0.5 : 1 - match.result.winner;
}

export const command: Command = {
  takesParameters: true,
  options: { seeds: seedsOption('Each is played from both bases', DEFAULT_SEEDS) },
  details: `The tricks are: ${Object.keys(TRICKS).join(', ')}. The CPU picks its force as it would against you.`,

  run(input) {
    const { parameters, progress } = input;
    const taken = SET_BY_TRICKS.find((name) => name in parameters);
    if (taken) throw new InputError(`tricks sets ${taken} itself.`);
    const fixtures = seedsOf(input, DEFAULT_SEEDS).flatMap((seed) => [0, 1].map((swap) => ({ seed, swap })));

    const rows = Object.entries(TRICKS).map(([name, trick]) => {
      let wins = 0;
      for (const [index, fixture] of fixtures.entries()) {
        progress(`${name}: ${index} of ${fixtures.length} matches played`);
        wins += play(trick, { ...parameters, ...fixture });
      }
      const rate = wins / fixtures.length;
      return { name, matches: fixtures.length, rate, ...interval(rate, fixtures.length) };
    });
    const cells = rows.map((row) => [row.name, row.matches, percent(row.rate), span(row)]);
    return { json: { tricks: rows }, text: columns([['Trick', 'Matches', 'Won', '95% interval'], ...cells]) };
  },
};
