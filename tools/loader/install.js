import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));
/** Whether this is a package in another project, whose folder may be read-only and is replaced by an update. */
export const IS_INSTALLED = ROOT.includes('node_modules');

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** The folder of an installed package, wherever npm hoisted it, or undefined. */
export function packageFolder(name) {
  const folders = createRequire(import.meta.url).resolve.paths(name) ?? [];
  return folders.map((folder) => join(folder, name)).find((folder) => existsSync(join(folder, 'package.json')));
}

export function readManifest(folder = ROOT) {
  return readJson(join(folder, 'package.json'));
}

/** Installs the pinned packages if any is absent or stale, so that a fresh clone needs no step of its own. */
export function ensurePackages({ development = false } = {}) {
  // In another project's node_modules, what the game runs on is that project's business.
  if (!development && IS_INSTALLED) return;

  const { dependencies, devDependencies } = readManifest();
  const wanted = Object.entries({ ...dependencies, ...(development && devDependencies) });
  const isStale = ([name, version]) => {
    const folder = packageFolder(name);
    return !folder || readManifest(folder).version !== version;
  };
  if (!wanted.some(isStale)) return;

  console.error('Installing packages…');
  // npm is a batch file on Windows, hence the shell. Its output goes to stderr, which keeps --json clean.
  const command = 'npm install --no-save --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error';
  if (spawnSync(command, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] }).status === 0) return;

  console.error(`The packages could not be installed. Run "npm install" in ${ROOT} to see why.`);
  process.exit(1);
}
