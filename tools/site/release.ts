import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { EMPTY_LISTING, LISTING_FILE } from '../../src/core/protocol/models.ts';
import { strip } from '../loader/strip.js';
import { listGameFiles, locate, readGameFile } from '../server/game-files.ts';

/** Paths from the site's root, and their contents. */
export type Files = Map<string, Buffer>;

export const WORKER_PATH = 'sw.js';

const RELATIVE_IMPORT = /((?:from |import |import\()(['"])\.\.?\/[^'"\n]+)\.[jt]s\2/g;
const PAGE_LINK = /((?:src|href)="src\/[^"]+)\.(ts|css)"/g;

function integrity(body: Buffer | string): string {
  return `sha256-${createHash('sha256').update(body).digest('base64')}`;
}

function hashesOf(files: Files): Record<string, string> {
  return Object.fromEntries([...files].map(([path, body]) => [path, integrity(body)]));
}

function workerCode(): string {
  return strip(readFileSync(new URL('worker/sw.ts', import.meta.url), 'utf8'), 'sw.ts');
}

function idOf(files: Files): string {
  return createHash('sha256')
    .update(JSON.stringify(hashesOf(files)))
    .update(workerCode())
    .digest('hex')
    .slice(0, 10);
}

/** The game's files as the server gives them. */
export function servedFiles(root?: string): Files {
  return new Map(listGameFiles(root).map((path) => [path, readGameFile(path, locate(path, root)!)]));
}

/** The service worker for exactly these files. */
export function workerFor(files: Files, id = idOf(files), pageMark = ''): Buffer {
  const release = { id, pageMark, listing: LISTING_FILE, files: hashesOf(files) };
  return Buffer.from(`const RELEASE = ${JSON.stringify(release)};\n${workerCode()}`);
}

/**
 * The game for any static host. Modules become `.js`, since hosts take `.ts` for video, and each link to code names
 * the release, so that a browser's cache cannot give a new page an old module.
 */
export function buildRelease(root?: string): { id: string; files: Files } {
  const served = servedFiles(root);
  const id = idOf(served);
  const mark = `<meta name="build" content="${id}" />`;

  const files: Files = new Map();
  for (const [path, body] of served) {
    if (/\.[jt]s$/.test(path)) {
      files.set(path.replace(/ts$/, 'js'), Buffer.from(String(body).replace(RELATIVE_IMPORT, `$1.js?v=${id}$2`)));
    } else if (path === 'index.html') {
      const page = String(body).replace(PAGE_LINK, (_, link, type) => `${link}.${type.replace('ts', 'js')}?v=${id}"`);
      files.set(path, Buffer.from(page.replace('<title>', `${mark}\n    <title>`)));
    } else {
      files.set(path, body);
    }
  }
  files.set(WORKER_PATH, workerFor(files, id, id));
  // The service worker must not keep this one: where there is a Worker, that answers in its place.
  files.set(LISTING_FILE, Buffer.from(JSON.stringify(EMPTY_LISTING)));
  return { id, files };
}
