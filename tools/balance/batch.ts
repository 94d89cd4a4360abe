// Plays a batch. Each finished match goes into a journal at once, from which an interrupted batch carries on.

import { createHash } from 'node:crypto';
import { appendFileSync, createReadStream, mkdirSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { hashText } from '../../src/core/base/hash.ts';
import { cacheFolder } from '../cli/files.ts';
import { ROOT } from '../loader/install.js';
import { runAll } from '../threads/pool.ts';
import type { Fixture } from './fixtures.ts';
import { HeatTotals } from './heat.ts';
import type { Overrides } from './overrides.ts';
import type { Answer, PlayedMatch } from './play.ts';
import { RUN_FORMAT, type Batch, type Crash, type Run } from './run.ts';
import { tabulate } from './tables.ts';

export type BatchJob = {
  batch: Batch;
  /** The batch's fixtures, or one shard of them. */
  fixtures: Fixture[];
  rules: Overrides;
  parallel: number;
  onProgress: (played: number) => void;
};

const HANGS_AFTER_S = 120;

export function idOfFixtures(fixtures: readonly Fixture[]): string {
  return hashText(fixtures.map(({ id }) => id).join());
}

/** Any edit to the core may change how matches play. Paths and line ends are made the same on every system. */
function sourceStamp(): string {
  const core = join(ROOT, 'src/core');
  const files = readdirSync(core, { recursive: true, encoding: 'utf8' }).map((file) => file.replaceAll('\\', '/'));
  const hash = createHash('sha1');
  for (const file of files.filter((name) => name.endsWith('.ts')).sort()) {
    hash.update(readFileSync(join(core, file), 'utf8').replaceAll('\r', ''));
  }
  return hash.digest('hex').slice(0, 16);
}

function openJournal(key: string): string {
  const folder = cacheFolder();
  const journal = join(folder, `balance-${key}.jsonl`);
  mkdirSync(folder, { recursive: true });
  // Ends any line that an interruption cut short.
  appendFileSync(journal, '\n');
  return journal;
}

async function* readJournal(journal: string): AsyncGenerator<Answer> {
  for await (const line of createInterface(createReadStream(journal))) {
    try {
      yield JSON.parse(line) as Answer;
    } catch {
      // A line that was cut short: its match is played again.
    }
  }
}

export async function playBatch(job: BatchJob): Promise<{ run: Run; resumed: number; discardJournal: () => void }> {
  const { batch, fixtures, rules, parallel, onProgress } = job;
  const source = sourceStamp();
  const journal = openJournal(hashText(JSON.stringify([RUN_FORMAT, source, rules, idOfFixtures(fixtures)])));
  const played = new Map<string, PlayedMatch>();
  const faults = new Map<string, string>();
  const heat = new HeatTotals();

  const keep = (answer: Answer): void => {
    if (played.has(answer.match.id)) return;
    played.set(answer.match.id, answer.match);
    heat.add(answer.match.map, answer.heat);
  };
  for await (const answer of readJournal(journal)) keep(answer);
  const resumed = played.size;
  onProgress(resumed);

  const left = fixtures.filter(({ id }) => !played.has(id));
  await runAll<Answer>(left, {
    script: new URL('thread.ts', import.meta.url),
    workerData: rules,
    parallel,
    silenceS: HANGS_AFTER_S,
    onSettled(outcome, index) {
      if ('error' in outcome) {
        faults.set(left[index].id, outcome.error);
      } else {
        appendFileSync(journal, `${JSON.stringify(outcome.answer)}\n`);
        keep(outcome.answer);
      }
      onProgress(played.size + faults.size);
    },
  });

  const matches = fixtures.flatMap(({ id }) => played.get(id) ?? []);
  const errors = fixtures.flatMap(({ id, presets, swap, settings: { map, seed } }): Crash[] => {
    const error = faults.get(id);
    return error === undefined ? [] : [{ id, map, presets, seed, swap, error }];
  });
  const tables = tabulate(matches);
  return {
    run: { format: RUN_FORMAT, source, rules, batches: [batch], matches, errors, heat: heat.pack(), tables },
    resumed,
    discardJournal: () => rmSync(journal, { force: true }),
  };
}
