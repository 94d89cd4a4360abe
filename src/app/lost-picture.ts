import { openMenu } from '../ui/menus/menu.ts';
import type { Session } from './session.ts';

/** A browser that means to give the context back does so well within this. */
const PATIENCE_MS = 5000;

/** Whether there is a match to store, and if so whether it is stored. */
export type Kept = 'saved' | 'unsaved' | 'nothing';

const ADVICE: Record<Kept, string> = {
  saved: 'The match is saved: reload, then press Resume.',
  unsaved: 'This match is not saved, so a reload would lose it. Wait, and export it from the menu.',
  nothing: 'A reload should bring it back.',
};

/** When the GPU's context is lost, saves at once; if it stays lost, offers a reload. */
export function watchForLostPicture(session: Session, keep: () => Promise<Kept>): void {
  const { canvas } = session;
  let timer = 0;
  let sheet: HTMLDialogElement | undefined;

  async function offerReload(): Promise<void> {
    const kept = await keep();
    if (!session.backend.lost) return;
    // An installed app has no reload button. The address would start a new match, where the lobby offers Resume.
    const run = (): void => (kept === 'saved' ? location.replace(location.pathname) : location.reload());
    const items = [
      { name: 'reload', label: 'Reload', run },
      { name: 'close', label: 'Wait' },
    ];
    if (kept === 'unsaved') items.reverse();
    const text = `The browser has taken the graphics away, and has not given them back. ${ADVICE[kept]}`;
    sheet = openMenu({ title: 'No picture', text, items });
  }

  function onLost(): void {
    session.play.hud.toasts.show('The picture was lost. The match waits until it is back.');
    void keep();
    timer = window.setTimeout(offerReload, PATIENCE_MS);
  }

  // It may have gone while the page was loading.
  if (session.backend.lost) onLost();
  canvas.addEventListener('webglcontextlost', onLost);
  canvas.addEventListener('webglcontextrestored', () => {
    clearTimeout(timer);
    sheet?.close();
  });
}
