import type { Browser, Page, Viewport } from 'puppeteer-core';
import { InputError } from '../../src/core/base/input-error.ts';
import { startServer } from '../server/server.ts';
import { launchChrome } from './launch.ts';

export type PageParameters = Record<string, string | number | boolean>;

export type PageOptions = {
  /** Where the game is. By default a server of its own is started. */
  url?: string;
  /** A browser to share between pages. It is left open. */
  browser?: Pick<Browser, 'newPage'>;
  viewport?: Viewport;
};

export type GameOptions = PageOptions & {
  /** False lets the page's loop run. By default it draws one frame and waits for `app.step` and `app.render`. */
  frozen?: boolean;
};

export type OpenPage = {
  page: Page;
  /** The game's address. */
  url: string;
  /** Uncaught exceptions, console errors and failed requests so far. */
  errors: string[];
  /** Closes whatever was started for this page. */
  close: () => Promise<void>;
};

const START_TIMEOUT_MS = 120_000;
/** The server's "not found" page: a document on the game's origin that loads nothing. */
const BLANK = 'blank';

function collectErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', (fault) => errors.push(fault instanceof Error ? (fault.stack ?? fault.message) : String(fault)));
  page.on('console', (message) => {
    const source = message.location().url ?? '';
    if (message.type() !== 'error' || source.endsWith('/favicon.ico') || source.endsWith(`/${BLANK}`)) return;
    errors.push(`${message.text()} ${source}`.trim());
  });
  return errors;
}

/** Opens a tab and hands it to `load`. If that fails, nothing is left running. */
async function open(options: PageOptions, load: (opened: OpenPage) => Promise<void>): Promise<OpenPage> {
  const started: { close: () => Promise<void> }[] = [];
  const own = <T extends (typeof started)[number]>(thing: T): T => {
    started.unshift(thing);
    return thing;
  };
  const close = async (): Promise<void> => {
    for (const thing of started.splice(0)) await thing.close();
  };

  try {
    const url = options.url ?? own(await startServer()).url;
    const page = options.browser ? own(await options.browser.newPage()) : await own(await launchChrome()).newPage();
    // The default keeps 250, fewer than the game has modules.
    await page.evaluateOnNewDocument('performance.setResourceTimingBufferSize(5000)');
    await page.setViewport(options.viewport ?? { width: 1280, height: 720 });

    const opened = { page, url, errors: collectErrors(page), close };
    await load(opened);
    return opened;
  } catch (fault) {
    await close();
    throw fault;
  }
}

/** An empty page on the game's origin, from which a script can `import('/src/…')` any module. */
export function openBlank(options: PageOptions = {}): Promise<OpenPage> {
  return open(options, async ({ page, url }) => {
    await page.goto(new URL(BLANK, url).href);
  });
}

function addressOf(url: string, parameters: PageParameters): string {
  const address = new URL(url);
  for (const [name, value] of Object.entries(parameters)) {
    address.searchParams.set(name, String(typeof value === 'boolean' ? Number(value) : value));
  }
  return address.href;
}

/** Waits for the first frame of a page that has loaded, and says why if there will be none. */
export async function waitUntilReady({ page, errors }: Pick<OpenPage, 'page' | 'errors'>): Promise<void> {
  const fail = (reason: string): never => {
    throw new InputError(`The game did not start at ${page.url()}: ${errors[0] ?? reason}`);
  };
  const deadline = performance.now() + START_TIMEOUT_MS;
  while (!(await page.evaluate('window.app?.ready !== undefined'))) {
    if (errors.length > 0 || performance.now() > deadline) fail('the page has no window.app');
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  await page.evaluate('app.ready.then(() => {})').catch((fault: Error) => fail(fault.message));
}

/** The game in headless Chrome, with its first frame drawn. */
export function openGame(parameters: PageParameters = {}, options: GameOptions = {}): Promise<OpenPage> {
  const { frozen = true } = options;
  return open(options, async (opened) => {
    const address = addressOf(opened.url, { ...(frozen && { freeze: 1 }), ...parameters });
    await opened.page.goto(address, { timeout: START_TIMEOUT_MS }).catch((fault: Error) => {
      throw new InputError(`The page could not be opened: ${fault.message}`);
    });
    const status = await opened.page.evaluate('performance.getEntriesByType("navigation")[0].responseStatus');
    if (Number(status) >= 400) throw new InputError(`${address} answered ${status}.`);
    await waitUntilReady(opened);
  });
}
