import { launch, type Browser } from 'puppeteer-core';
import { InputError } from '../../src/core/base/input-error.ts';
import { ensureChrome } from './find.ts';

const QUIET = ['--disable-quic', '--disable-component-update', '--disable-background-networking', '--mute-audio'];
const SYSTEM_GL = ['--ignore-gpu-blocklist', ...(process.platform === 'linux' ? ['--use-angle=gl-egl'] : [])];
const SWIFTSHADER = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
/** One call may play a whole match on a slow machine. */
const CALL_TIMEOUT_MS = 600_000;

async function hasWebGl2(browser: Browser): Promise<boolean> {
  const [page] = await browser.pages();
  return page.evaluate(() => document.createElement('canvas').getContext('webgl2') !== null);
}

/** Headless Chrome with WebGL2: the system's GL where there is one, else Chrome's slower software renderer. */
export async function launchChrome(flags: string[] = []): Promise<Browser> {
  const executablePath = await ensureChrome();
  // Chrome refuses to start its sandbox as root.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

  for (const gl of [SYSTEM_GL, SWIFTSHADER]) {
    const args = [...QUIET, ...sandbox, ...gl, ...flags];
    // Reporting each of the game's several hundred requests would cost a third as much again as loading them.
    const browser = await launch({
      executablePath,
      args,
      networkEnabled: false,
      timeout: 120_000,
      protocolTimeout: CALL_TIMEOUT_MS,
    });
    if (await hasWebGl2(browser)) return browser;
    await browser.close();
  }
  throw new InputError(`${executablePath} offers no WebGL2. Set CHROME_PATH to a browser that does.`);
}

/** Headless Firefox, which runs the core but has no WebGL2 without a display. */
export function launchFirefox(executablePath: string): Promise<Browser> {
  return launch({ browser: 'firefox', executablePath, timeout: 120_000, protocolTimeout: CALL_TIMEOUT_MS });
}
