// The one list of what a player's browser may fetch. The server and the static site both read it.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { packageFolder, ROOT } from '../loader/install.js';
import { strip } from '../loader/strip.js';

const TOP_FILES = ['index.html', 'manifest.webmanifest'];
export const FOLDERS = ['src', 'models', 'icons', 'sounds'];
/** No name starts with a dot, so neither a dotfile nor `..` gets through. */
export const PLAIN_PATH = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;
const NOT_FOR_PLAYERS = /(^|\/)tsconfig[^/]*$|\.d\.ts$/;

const font = (name: string, weight: number): [string, string] => [
  `@fontsource/${name}`,
  `files/${name}-latin-${weight}-normal.woff2`,
];

const VENDOR = new Map<string, [packageName: string, file: string]>([
  ['vendor/valibot.js', ['valibot', 'dist/index.min.mjs']],
  ['vendor/fflate.js', ['fflate', 'esm/browser.js']],
  ['vendor/three.js', ['three', 'build/three.module.js']],
  ['vendor/three.core.js', ['three', 'build/three.core.js']],
  ['vendor/fonts/jersey-10.woff2', font('jersey-10', 400)],
  ['vendor/fonts/jersey-15.woff2', font('jersey-15', 400)],
  ['vendor/fonts/barlow-semi-condensed-600.woff2', font('barlow-semi-condensed', 600)],
]);
// Their licences ask to travel with them.
for (const [name] of new Map(VENDOR.values()))
  VENDOR.set(`vendor/licences/${posix.basename(name)}.txt`, [name, name === 'valibot' ? 'LICENSE.md' : 'LICENSE']);

const BARE_IMPORT = /(from |import\()(['"])(valibot|fflate|three)\2/g;

/** Where a path of the game (`src/app/main.ts`) lies on disk, or undefined if it is not one of the game's files. */
export function locate(path: string, root = ROOT): string | undefined {
  const vendor = VENDOR.get(path);
  if (vendor) return join(packageFolder(vendor[0])!, vendor[1]);

  const isListed = TOP_FILES.includes(path) || FOLDERS.includes(path.split('/')[0]);
  if (!isListed || !PLAIN_PATH.test(path) || NOT_FOR_PLAYERS.test(path)) return undefined;

  const file = join(realpathSync(root), path);
  // A link could lead anywhere on the disk.
  return existsSync(file) && realpathSync(file) === file && statSync(file).isFile() ? file : undefined;
}

export function listGameFiles(root = ROOT): string[] {
  const inFolders = FOLDERS.filter((folder) => existsSync(join(root, folder))).flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map(
      (file) => `${folder}/${file.replaceAll('\\', '/')}`,
    ),
  );
  return [...TOP_FILES, ...inFolders, ...VENDOR.keys()].filter((path) => locate(path, root)).sort();
}

/** What the browser gets: a module with its types blanked and its packages on our origin, anything else as it is. */
export function readGameFile(path: string, file: string): Buffer {
  if (!path.endsWith('.ts')) return readFileSync(file);

  const toVendor = posix.relative(posix.dirname(path), 'vendor');
  const code = strip(readFileSync(file, 'utf8'), path);
  return Buffer.from(code.replace(BARE_IMPORT, `$1$2${toVendor}/$3.js$2`));
}
