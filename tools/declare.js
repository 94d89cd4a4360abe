// Writes the library's type declarations to types/. npm runs it when it packs the game or installs it from git.
// Users cannot be pointed at the source, which their compiler would check by their own project's options.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages, packageFolder, readManifest, ROOT } from './loader/install.js';

if (['pack', 'publish'].includes(process.env.npm_command ?? '')) ensurePackages({ development: true });

// An install with --omit=dev has no use for declarations. It lacks some of these, though the compiler comes as a peer.
if (Object.keys(readManifest().devDependencies).every(packageFolder)) {
  rmSync(join(ROOT, 'types'), { recursive: true, force: true });
  const words = [join(packageFolder('typescript'), 'bin/tsc'), '-p', join(ROOT, 'tools/tsconfig.library.json')];
  process.exitCode = spawnSync(process.execPath, words, { stdio: ['ignore', 2, 2] }).status ?? 1;
}
