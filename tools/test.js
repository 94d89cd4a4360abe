// Runs the tests: all of them, or those whose path holds one of the words given (`npm test -- saves router`).
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensurePackages, ROOT } from './loader/install.js';
import { SHORT_RUN_FLAGS } from './loader/engine.js';
import { writeBatches } from './test-batches.js';

const words = process.argv.slice(2);
const files = readdirSync(join(ROOT, 'test'), { recursive: true, encoding: 'utf8' })
  .map((file) => `test/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && (words.length === 0 || words.some((word) => file.includes(word))))
  .sort();
if (files.length === 0) {
  console.error(`No test file's path holds ${words.map((word) => `"${word}"`).join(' or ')}.`);
  process.exit(2);
}

ensurePackages({ development: true });
await import('./loader/register.js');
const { ensureChrome } = await import('./browser/find.ts');
// Found once, here, so that test files running side by side never race to install it.
process.env.CHROME_PATH = await ensureChrome();

const loader = new URL('loader/register.js', import.meta.url).href;
// One more than the cores, since browser tests spend a while waiting.
const concurrency = Math.min(availableParallelism() + 1, 6);
const runner = ['--test', '--test-reporter=spec', `--test-concurrency=${concurrency}`];

const folder = mkdtempSync(join(tmpdir(), 'pixel-ops-tests-'));
const batches = writeBatches(
  files.map((file) => join(ROOT, file)),
  folder,
);
const { status } = spawnSync(process.execPath, [...SHORT_RUN_FLAGS, '--import', loader, ...runner, ...batches], {
  cwd: ROOT,
  stdio: 'inherit',
});
rmSync(folder, { recursive: true });
process.exit(status ?? 1);
