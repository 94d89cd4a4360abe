import type { Browser } from 'puppeteer-core';
import type { CameraView, PageApi } from '../../src/app/page-api.ts';
import { ticks } from '../../src/core/base/time.ts';
import { splitAddress } from '../browser/address.ts';
import { readJobs, type Job } from '../browser/jobs.ts';
import { launchChrome } from '../browser/launch.ts';
import { openGame, type PageParameters } from '../browser/open-game.ts';
import type { Command } from '../cli/command.ts';
import { prepareOutput } from '../cli/files.ts';
import { startServer } from '../server/server.ts';

declare const app: PageApi;

/** Runs in the page. Returns the tick that it stopped at. */
function stage(until: string, camera: Job['camera'], maxTicks: number): number {
  const compile = (code: string): (() => unknown) => {
    const evaluate = new Function('app', `return (${code}\n)`);
    return () => {
      const value = evaluate(app);
      return typeof value === 'function' ? value(app) : value;
    };
  };

  const holds = compile(until);
  for (let played = 0; !holds(); played++) {
    if (app.match.result || played >= maxTicks) throw new Error(`"${until}" never held, up to tick ${app.match.tick}`);
    app.step(1);
  }

  app.camera = (typeof camera === 'string' ? compile(camera)() : camera) as Partial<CameraView>;
  app.render();
  return app.match.tick;
}

async function shoot(
  job: Job,
  parameters: PageParameters,
  url: string,
  browser: Browser,
): Promise<{ tick: number; png: Uint8Array }> {
  const viewport = { width: job.width, height: job.height, deviceScaleFactor: job.pixelRatio };
  const { page, errors, close } = await openGame({ manual: 0, ...parameters }, { url, browser, viewport });
  try {
    const tick = await page.evaluate(stage, job.until, job.camera, ticks(job.seconds));
    const png = await page.screenshot();
    if (errors.length > 0) throw new Error(errors[0]);
    return { tick, png };
  } finally {
    await close();
  }
}

export const command: Command = {
  args: ['JOBS.json'],
  takesParameters: true,
  details: [
    'A job: { "url": "?cpu=both&seed=3", "until": "app.match.tick >= 900", "camera": { "zoom": 2 }, "out": "a.png" }.',
    'Only out is required. The camera may be an expression too. Also: width, height, pixelRatio, seconds.',
  ].join('\n'),

  async run({ args: [path], parameters, progress }) {
    const jobs = readJobs(path).map((job) => ({ job, address: splitAddress(job.url), write: prepareOutput(job.out) }));
    const shots: { out: string; tick: number }[] = [];
    const errors: string[] = [];

    const browser = await launchChrome();
    const server = await startServer();
    try {
      for (const [i, { job, address, write }] of jobs.entries()) {
        progress(`${job.out} (${i + 1} of ${jobs.length})`);
        try {
          const { tick, png } = await shoot(
            job,
            { ...address.parameters, ...parameters },
            address.url ?? server.url,
            browser,
          );
          write(png);
          shots.push({ out: job.out, tick });
        } catch (fault) {
          errors.push(`${job.out}: ${(fault as Error).message.split('\n')[0]}`);
        }
      }
    } finally {
      await Promise.all([browser.close(), server.close()]);
    }

    return {
      json: { shots, errors },
      text: [...shots.map(({ out, tick }) => `${out}: tick ${tick}`), ...errors].join('\n'),
      failure: errors.length > 0 ? `${errors.length} of ${jobs.length} jobs failed. ${errors[0]}` : undefined,
    };
  },
};
