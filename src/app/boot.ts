import { settingsFrom } from '../core/protocol/parameters.ts';
import type { Keymap } from '../input/keymap.ts';
import { loadModels } from '../scene/units/index.ts';
import { loadBackend } from './backends.ts';
import type { Opening } from './early-lobby.ts';
import { attachEnginePanels } from './engine/attach.ts';
import { Flow } from './flow.ts';
import { applyView, looksFrom } from './view-parameters.ts';
import { createPageApi, type PageApi } from './page-api.ts';
import { registerServiceWorker } from './service-worker.ts';
import { Session } from './session.ts';

type KeyboardLayout = { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };

/** Only Chromium tells the layout, and not inside a frame. Elsewhere each key's name is learnt as it is pressed. */
function learnLayout(keymap: Keymap): void {
  (navigator as KeyboardLayout).keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((character, code) => keymap.learn(code, character)),
    () => {},
  );
}

/** Puts a match or the force builder on the page, and draws its first frame. */
export async function boot(
  { parameters, wantsLobby, early }: Opening,
  onFault: (fault: unknown) => void,
): Promise<PageApi> {
  const canvas = document.querySelector<HTMLCanvasElement>('#field')!;
  const modelProblems: string[] = [];
  const loadingModels = loadModels({ useFiles: parameters.vox, report: (line) => modelProblems.push(line) });
  const backend = (await loadBackend(parameters.r))(canvas);

  const session = new Session(canvas, backend, await loadingModels);
  session.failed.on(onFault);
  session.setLooks(looksFrom(parameters));
  if (parameters.hud === false) session.started.on(({ hud }) => (hud.isShown = false));
  learnLayout(session.keymap);
  const flow = new Flow(session, parameters);
  await attachEnginePanels(session, parameters);

  if (wantsLobby) {
    void flow.showLobby(early);
    if (parameters.room) void flow.playOnline(parameters.room);
  } else {
    flow.startMatch(settingsFrom(parameters), parameters.warp);
    applyView(session.play, parameters);
  }
  for (const line of modelProblems) flow.notify(line);
  await document.fonts.ready;
  session.render(0);
  if (!parameters.freeze) {
    session.run();
    import('./sound.ts').then(({ attachSound }) => attachSound(flow)).catch(reportError);
  }
  void registerServiceWorker(parameters.sw).then((installation) => (flow.installation = installation));
  return createPageApi(session);
}
