import { splitAddress } from '../browser/address.ts';
import { launchChrome } from '../browser/launch.ts';
import { openGame } from '../browser/open-game.ts';
import type { Command } from '../cli/command.ts';
import { columns } from '../cli/text.ts';
import { CHECK_KINDS, checkPage, PICK_SCENE, type Tally } from '../pick/checks.ts';

const BACK_ENDS = ['gl', 'three'];
const PIXEL_RATIOS = [1, 2];

export const command: Command = {
  args: ['[URL]'],
  takesParameters: true,
  details: 'It tries both back ends (or the one named by --r), pixel ratios 1 and 2, and three zooms.',

  async run({ args, parameters, progress }) {
    const address = splitAddress(args[0] ?? '');
    const given = { ...address.parameters, ...parameters };
    const runs: (Tally & { r: string; pixelRatio: number })[] = [];

    const browser = await launchChrome();
    try {
      for (const r of given.r ? [given.r] : BACK_ENDS) {
        for (const pixelRatio of PIXEL_RATIOS) {
          progress(`${r}, pixel ratio ${pixelRatio}`);
          const viewport = { width: 800, height: 500, deviceScaleFactor: pixelRatio };
          const { page, errors, close } = await openGame(
            { ...PICK_SCENE, ...given, r },
            { url: address.url, browser, viewport },
          );
          const tally = await checkPage(page).finally(close);
          runs.push({ r, pixelRatio, ...tally, failures: [...tally.failures, ...errors] });
        }
      }
    } finally {
      await browser.close();
    }

    const failures = runs.flatMap((run) => run.failures.map((line) => `${run.r} at ratio ${run.pixelRatio}, ${line}`));
    const checked = runs.flatMap((run) => CHECK_KINDS.map((kind) => run[kind])).reduce((sum, count) => sum + count);
    const rows = runs.map((run) => [
      run.r,
      run.pixelRatio,
      ...CHECK_KINDS.map((kind) => run[kind]),
      run.failures.length,
    ]);
    return {
      json: { checked, failures, runs },
      text: [columns([['back end', 'ratio', ...CHECK_KINDS, 'failed'], ...rows]), ...failures].join('\n'),
      failure: failures.length > 0 ? `${failures.length} of ${checked} checks failed.` : undefined,
    };
  },
};
