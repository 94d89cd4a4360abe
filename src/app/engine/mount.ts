// Connects the engine panels to the session.

import type { Backend } from '../../scene/description.ts';
import { createEnginePanels, type Engine } from '../../ui/engine/panels.ts';
import { download } from '../../ui/kit/download.ts';
import { switchBackend } from '../backends.ts';
import type { Play } from '../play.ts';
import type { Session } from '../session.ts';
import { addressOfView } from '../view-parameters.ts';
import { FrameMeter } from './frame-meter.ts';
import { runSurvey } from './survey.ts';

const REFRESH_S = 0.25;

function fileName(what: string, extension: string): string {
  return `pixel-ops-${what}-${new Date().toISOString().slice(0, 19).replace(/\D/g, '-')}.${extension}`;
}

/** Draws one frame without the HUD's marks, and saves it. */
function takePhoto(session: Session, { hud, scene }: Play): void {
  const { captureRings } = scene.options;
  const selected = [...scene.selected];
  const wasShown = hud.isShown;
  hud.isShown = scene.options.captureRings = false;
  scene.selected.clear();

  session.render(0);
  session.canvas.toBlob((photo) => photo && download(fileName('photo', 'png'), photo));

  hud.isShown = wasShown;
  scene.options.captureRings = captureRings;
  for (const id of selected) scene.selected.add(id);
}

async function useBackend(session: Session, play: Play, name: Backend['name']): Promise<void> {
  try {
    await switchBackend(session, name);
    const address = new URL(location.href);
    address.searchParams.set('r', session.backend.name);
    history.replaceState(history.state, '', address);
  } catch {
    play.hud.toasts.show('That renderer could not be fetched.', { tone: 'refusal' });
  }
}

/** Shows the panels in a match's HUD until the signal aborts. */
export function mountPanels(session: Session, play: Play, signal: AbortSignal): void {
  const engine: Engine = {
    controls: play.controls,
    setLooks: (looks) => session.setLooks(looks),
    backend: () => session.backend,
    addressFor: (name) => addressOfView(play, name),
    useBackend: (name) => useBackend(session, play, name),
    takePhoto: () => takePhoto(session, play),
    survey: (onProgress) => runSurvey(session, onProgress, signal),
    saveReport(report) {
      download(fileName('survey', 'json'), new Blob([JSON.stringify(report, null, 2)], { type: 'application/json' }));
    },
  };
  const panels = createEnginePanels(engine);
  play.hud.slots.right.append(panels.element);
  signal.addEventListener('abort', () => panels.element.remove());

  const meter = new FrameMeter(session, signal);
  let sinceS = REFRESH_S;
  session.drawn.on(({ elapsedS }) => {
    sinceS += elapsedS;
    if (sinceS < REFRESH_S) return;
    sinceS = 0;
    panels.update(meter.take());
  }, signal);
  panels.update(meter.take());
}
