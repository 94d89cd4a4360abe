import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../../src/core/base/input-error.ts';
import { parseJson } from '../../src/core/base/json.ts';

const MAX_TEXT_BYTES = 10_000_000;

/**
 * `npm run` moves to the package's folder, but a path means what it meant where it was typed. A shell leaves the `~`
 * in `--out=~/run.csv` as it is.
 */
export function userPath(path: string): string {
  const { INIT_CWD, npm_lifecycle_script: script = '' } = process.env;
  const typedIn = INIT_CWD && script.startsWith('node tools/cli.js') ? INIT_CWD : '.';
  return resolve(typedIn, path.replace(/^~(?=$|[/\\])/, homedir));
}

/** For what a command keeps between runs. */
export function cacheFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'pixel-ops');
}

/** Runs `work`, and puts the file's name before any complaint. */
export function aboutFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (fault) {
    throw fault instanceof InputError ? new InputError(`${path}: ${fault.message}`) : fault;
  }
}

export function readUserFile(path: string, maxBytes: number): Buffer {
  const stats = statSync(userPath(path), { throwIfNoEntry: false });
  if (!stats) throw new InputError(`${path}: There is no such file.`);
  if (!stats.isFile()) throw new InputError(`${path}: That is not a file.`);
  if (stats.size > maxBytes) throw new InputError(`${path}: The file is too large; the limit is ${maxBytes / 1e6} MB.`);
  return readFileSync(userPath(path));
}

/** Windows editors and shells write a byte-order mark, and sometimes UTF-16. */
export function readUserText(path: string, maxBytes = MAX_TEXT_BYTES): string {
  const bytes = readUserFile(path, maxBytes);
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
}

/** Hands a JSON file's value to `read`. Every complaint names the file. */
export function readUserJson<T>(path: string, read: (given: unknown) => T, maxBytes?: number): T {
  const text = readUserText(path, maxBytes);
  return aboutFile(path, () => read(parseJson(text)));
}

/** Checks the place now, before any long work, and returns a function that writes the file whole or not at all. */
export function prepareOutput(path: string): (data: Uint8Array | string) => void {
  const file = userPath(path);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new InputError(`${path}: That is not a file. Give a file's name.`);
  mkdirSync(dirname(file), { recursive: true });

  return (data) => {
    const partial = `${file}.${process.pid}.part`;
    writeFileSync(partial, data);
    renameSync(partial, file);
  };
}
