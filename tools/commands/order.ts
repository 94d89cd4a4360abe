import { readOrder } from '../../src/core/ai/reader/read-order.ts';
import { InputError } from '../../src/core/base/input-error.ts';
import { Match } from '../../src/core/match/match.ts';
import { spellOrder } from '../../src/core/protocol/co.ts';
import { LINE_LETTERS } from '../../src/core/protocol/fields.ts';
import { readParameters, settingsFrom } from '../../src/core/protocol/parameters.ts';
import type { Command } from '../cli/command.ts';

export const command: Command = {
  args: ['TEXT...'],
  takesParameters: true,
  details: 'It reads for team 0 at the start of a match, so --map and --loadout decide which places and units exist.',

  run({ args, parameters }) {
    const text = args.join(' ').trim();
    if (text === '') throw new InputError('Give a sentence to read, such as "squad 3 hold the depot".');
    if (text.length > LINE_LETTERS) throw new InputError(`An order has at most ${LINE_LETTERS} letters.`);

    const match = new Match({ ...settingsFrom(readParameters(parameters)), cpu: [false, false] });
    const { sure, orders, doubt } = readOrder(text, match.sideView(0));
    const lines = sure ? [`Sure: ${spellOrder(orders[0])}`] : [`Unsure. ${doubt}`, ...orders.map(spellOrder)];
    return { json: { sure, orders, doubt }, text: lines.join('\n  ') };
  },
};
