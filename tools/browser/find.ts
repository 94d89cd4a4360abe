import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { InputError } from '../../src/core/base/input-error.ts';

const CHROMES = [
  'chromium',
  'google-chrome',
  'google-chrome-stable',
  'chromium-browser',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];
const FIREFOXES = [
  'firefox-esr',
  'firefox',
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];
/** Mesa's EGL draws several times faster than Chrome's own software renderer. */
const DEBIAN_PACKAGES = ['chromium', 'libegl1', 'libegl-mesa0', 'libgles2', 'libgl1-mesa-dri'];

function findProgram(variable: string, names: string[]): string | undefined {
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen)) throw new InputError(`${variable} names ${chosen}, which does not exist.`);

  const folders = (process.env.PATH ?? '').split(delimiter);
  const places = names.flatMap((name) => (/[/\\]/.test(name) ? name : folders.map((folder) => join(folder, name))));
  return chosen || places.find((place) => existsSync(place));
}

const findChrome = (): string | undefined => findProgram('CHROME_PATH', CHROMES);

export const findFirefox = (): string | undefined => findProgram('FIREFOX_PATH', FIREFOXES);

function installFromDebian(): string | undefined {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return undefined;

  console.error('Installing Chromium with apt-get…');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const words of [['update'], ['install', '-y', '--no-install-recommends', ...DEBIAN_PACKAGES]]) {
    spawnSync('apt-get', ['-qq', ...words], { env, stdio: ['ignore', 'ignore', 2] });
  }
  return findChrome();
}

/** Downloads once; after that it returns the copy in the cache. */
async function download(): Promise<string> {
  const { Browser, install } = await import('@puppeteer/browsers');
  const { PUPPETEER_REVISIONS } = await import('puppeteer-core/internal/revisions.js');
  const cacheDir = join(homedir(), '.cache', 'puppeteer');
  try {
    const wanted = { browser: Browser.CHROME, buildId: PUPPETEER_REVISIONS.chrome, cacheDir };
    return (await install({ ...wanted, downloadProgressCallback: 'default' })).executablePath;
  } catch (fault) {
    throw new InputError(
      `No Chrome was found, and none could be downloaded (${fault}). Install one, or set CHROME_PATH.`,
    );
  }
}

/** The path of a Chrome or Chromium, which is installed if there is none. */
export async function ensureChrome(): Promise<string> {
  return findChrome() ?? installFromDebian() ?? download();
}
