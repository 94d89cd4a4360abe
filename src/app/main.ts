// The page's entry. It imports next to nothing itself, so that it can still say why the rest did not load.

import { InputError } from '../core/base/input-error.ts';
import { showFailure } from '../ui/failure.ts';
import type { PageApi } from './page-api.ts';

declare global {
  interface Window {
    /** `ready` is there from the start, and the rest once it has resolved. */
    app: { ready: Promise<void> } & Partial<PageApi>;
  }
}

function reasonOf(fault: unknown): string {
  return fault instanceof Error ? fault.message : String(fault);
}

async function start(): Promise<void> {
  const opening = (await import('./early-lobby.ts')).open();
  const { boot } = await import('./boot.ts');
  const api = await boot(opening, (fault) => {
    reportError(fault);
    showFailure('The game stopped', reasonOf(fault));
  });
  Object.defineProperties(window.app, Object.getOwnPropertyDescriptors(api));
  document.querySelector('#loading')!.remove();
}

window.app = { ready: start() };
window.app.ready.catch((fault: unknown) => {
  if (!(fault instanceof InputError)) reportError(fault);
  document.querySelector('#loading')!.replaceChildren();
  showFailure('The game cannot start', reasonOf(fault));
});
