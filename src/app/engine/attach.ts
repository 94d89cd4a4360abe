import { isSandbox, type GameParameters } from '../../core/protocol/parameters.ts';
import { Life } from '../life.ts';
import type { Play } from '../play.ts';
import type { Session } from '../session.ts';

/**
 * Gives every match the engine panels, on their key and button. They are fetched when first shown.
 * Call it before the first match starts; it resolves once panels that start open can be shown.
 */
export async function attachEnginePanels(session: Session, parameters: GameParameters): Promise<void> {
  const isMobile = document.documentElement.classList.contains('mobile');
  session.showsPanels = isSandbox(parameters) && !parameters.stage && !isMobile;
  let mount: typeof import('./mount.ts') | undefined;
  let shown: Life | undefined;

  function show(play: Play): void {
    shown?.abort();
    shown = undefined;
    if (!session.showsPanels || !mount) return;
    shown = new Life();
    mount.mountPanels(session, play, shown.signal);
  }

  async function toggle(): Promise<void> {
    session.showsPanels = !session.showsPanels;
    try {
      mount ??= await import('./mount.ts');
      show(session.play);
    } catch {
      session.showsPanels = false;
      session.play.hud.toasts.show('The engine panels could not be fetched.', { tone: 'refusal' });
    }
  }

  session.handlers.panels = () => void toggle();
  session.started.on(show);
  if (session.showsPanels) mount = await import('./mount.ts');
}
