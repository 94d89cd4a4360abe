import { splitAddress } from '../browser/address.ts';
import { openGame } from '../browser/open-game.ts';
import type { Command } from '../cli/command.ts';
import { columns } from '../cli/text.ts';
import { checkTouch, TOUCH_SCENE, type TouchResult } from '../touch/checks.ts';
import { Fingers, IPAD } from '../touch/fingers.ts';

export const command: Command = {
  args: ['[URL]'],
  takesParameters: true,
  details: 'It tries both back ends, or the one named by --r. The force needs a squad and a vehicle with seats.',

  async run({ args, parameters, progress }) {
    const address = splitAddress(args[0] ?? '');
    const given = { ...TOUCH_SCENE, ...address.parameters, ...parameters };
    const results: (TouchResult & { r: string })[] = [];

    for (const r of 'r' in given ? [String(given.r)] : ['gl', 'three']) {
      progress(`Touching the ${r} back end`);
      const { page, errors, close } = await openGame({ ...given, r }, { url: address.url, viewport: IPAD });
      const checks = await Fingers.on(page)
        .then((fingers) => checkTouch(page, fingers))
        .finally(close);
      checks.push({ check: 'the page reports no error', failure: errors[0] ?? null });
      results.push(...checks.map((result) => ({ r, ...result })));
    }

    const failures = results.flatMap(({ r, check, failure }) => (failure === null ? [] : `${r}, ${check}: ${failure}`));
    const rows = results.map(({ r, check, failure }) => [failure === null ? 'ok' : 'FAILED', r, check]);
    return {
      json: { checked: results.length, failures, results },
      text: [columns(rows), ...failures].join('\n'),
      failure: failures.length > 0 ? `${failures.length} of ${results.length} checks failed.` : undefined,
    };
  },
};
