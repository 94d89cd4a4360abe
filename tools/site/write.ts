import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { InputError } from '../../src/core/base/input-error.ts';
import { ROOT } from '../loader/install.js';
import { FOLDERS, PLAIN_PATH } from '../server/game-files.ts';
import type { Files } from './release.ts';

/** Lists what was written, so that the next run replaces these files and no others. */
const LIST = 'pixel-ops-files.txt';

function writtenBefore(folder: string): string[] {
  const list = join(folder, LIST);
  return existsSync(list)
    ? readFileSync(list, 'utf8')
        .split(/\r?\n/)
        .filter((path) => PLAIN_PATH.test(path))
    : [];
}

export function writeSite(folder: string, files: Files): void {
  if (existsSync(folder) && !statSync(folder).isDirectory()) throw new InputError(`${folder} is not a folder.`);
  if (FOLDERS.includes(relative(ROOT, folder).split(sep)[0])) {
    throw new InputError(`${folder} is among the game's own files. Choose another folder.`);
  }

  const ours = writtenBefore(folder);
  const inTheWay = [...files.keys()].find((path) => !ours.includes(path) && existsSync(join(folder, path)));
  if (inTheWay) throw new InputError(`${join(folder, inTheWay)} would be overwritten. Choose an empty folder.`);

  for (const path of ours) rmSync(join(folder, path), { force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, LIST), `${[...files.keys()].join('\n')}\n`);
  for (const [path, body] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), body);
  }
}
