import { clock } from '../../src/ui/kit/format.ts';
import { launchChrome } from '../browser/launch.ts';
import { numberOption, type Command } from '../cli/command.ts';
import { seedsOf, seedsOption } from '../cli/seeds.ts';
import { columns, figure } from '../cli/text.ts';
import { romp, type Plan, type Report } from '../monkey/romp.ts';
import { ticks } from '../../src/core/base/time.ts';

const DEFAULT_SEEDS = '1-4';
const DEFAULT_MINUTES = 15;

/** Any four seeds in a row cover both back ends, both profiles, matches that end soon, and the cheats. */
function planOf(seed: number, matchS: number): Plan {
  const isTouch = seed % 4 >= 2;
  const r = seed % 2 === 0 ? 'gl' : 'three';
  const rules = [{ cheats: 1 }, { tickets: 6 }, { tickets: 10 }, {}][seed % 4];
  return { seed, matchS, isTouch, parameters: { r, mobile: isTouch, ...(rules as Plan['parameters']) } };
}

function rowOf(page: Plan & Report): (string | number)[] {
  const { seed, isTouch, parameters, matchS, onlineS, matches, antics, fileChoosers, memory } = page;
  const total = Object.values(antics).reduce((sum, count) => sum + count, 0);
  const megabytes = memory.map((held) => figure(held.megabytes)).join(' to ');
  const device = `${parameters.r}, ${isTouch ? 'tablet' : 'desktop'}`;
  const times = [matchS, onlineS].map((timeS) => clock(ticks(timeS)));
  return [seed, device, ...times, matches, total, antics.resize ?? 0, antics.lostContext ?? 0, fileChoosers, megabytes];
}

export const command: Command = {
  options: {
    seeds: seedsOption('One page for each', DEFAULT_SEEDS),
    minutes: { value: 'N', help: `Of match time on each page (default ${DEFAULT_MINUTES})` },
  },
  details:
    'A fault is a page error, a hang, a leak, a clock that stays stopped, games that differ in a room, or ' +
    '"undefined" or "NaN" on the screen.',

  async run(input) {
    const minutes = numberOption(input, 'minutes', { min: 0.1, max: 600 }) ?? DEFAULT_MINUTES;
    const plans = seedsOf(input, DEFAULT_SEEDS).map((seed) => planOf(seed, minutes * 60));
    const pages: (Plan & Report)[] = [];
    const browser = await launchChrome();
    try {
      for (const plan of plans) {
        const progress = (matchS: number): void => input.progress(`seed ${plan.seed}: ${clock(ticks(matchS))} played`);
        pages.push({ ...plan, ...(await romp(browser, plan, progress)) });
      }
    } finally {
      await browser.close();
    }

    const faulty = pages.filter(({ faults }) => faults.length > 0);
    const heading = [
      'Seed',
      'Page',
      'Played',
      'Online',
      'Matches',
      'Inputs',
      'Resizes',
      'Lost contexts',
      'Files',
      'MB',
    ];
    const accounts = faulty.map(({ seed, faults, lastSteps }) =>
      [`Seed ${seed}: ${faults.join('\n')}`, 'after:', ...lastSteps].join('\n  '),
    );
    const verdict = `${faulty.length} of ${pages.length} pages had a fault.`;
    return {
      json: { pages },
      text: [columns([heading, ...pages.map(rowOf)]), ...accounts].join('\n'),
      failure: faulty.length > 0 ? verdict : undefined,
    };
  },
};
