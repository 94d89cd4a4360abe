import { InputError } from '../../src/core/base/input-error.ts';
import { openGame } from '../browser/open-game.ts';
import { splitAddress } from '../browser/address.ts';
import type { Command } from '../cli/command.ts';
import { readUserText } from '../cli/files.ts';

const AsyncFunction = (async () => {}).constructor;

export const command: Command = {
  args: ['[URL]', 'FILE'],
  takesParameters: true,
  details: [
    'FILE is the body of an async function of (a, m, step): the app, its match, and a function that plays n ticks.',
    'URL is a page, or just a query such as "?seed=3" for a server of its own.',
  ].join('\n'),

  async run({ args, parameters, progress }) {
    const path = args.at(-1)!;
    const body = readUserText(path);
    try {
      // Compiled here but not run, so that a slip is named before a browser starts.
      AsyncFunction('a', 'm', 'step', body);
    } catch (fault) {
      throw new InputError(`${path}: ${fault}`);
    }

    progress('Opening the page');
    const address = splitAddress(args.length > 1 ? args[0] : '');
    const { page, errors, close } = await openGame({ ...address.parameters, ...parameters }, { url: address.url });
    try {
      progress(`Running ${path}`);
      const call = `(async (a, m, step) => {${body}\n})(app, app.match, (n) => app.step(n))`;
      const text = await page.evaluate(`${call}.then((result) => JSON.stringify(result))`).catch((fault) => {
        errors.push(`${path}: ${String(fault).split('\n')[0]}`);
      });
      const result = typeof text === 'string' ? JSON.parse(text) : null;
      return {
        json: { result, errors },
        text: [JSON.stringify(result, null, 2), ...errors.map((error) => `Page error: ${error}`)].join('\n'),
        failure: errors[0]?.split('\n')[0],
      };
    } finally {
      await close();
    }
  },
};
