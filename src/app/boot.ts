import { ticks } from '../core/base/time.ts';
import { Match } from '../core/match/match.ts';
import { readParameters, settingsFrom, type GameParameters } from '../core/protocol/parameters.ts';
import type { Keymap } from '../input/keymap.ts';
import { loadModels } from '../scene/units/index.ts';
import { loadBackend } from './backends.ts';
import { attachEnginePanels } from './engine/attach.ts';
import { Flow, liveSource } from './flow.ts';
import { applyView, looksFrom } from './view-parameters.ts';
import { createPageApi, type PageApi } from './page-api.ts';
import { Session } from './session.ts';

/** The end of a warp is played in view of the scene, so that it has its fallen, its wrecks and its smoke. */
const WARP_WATCHED_S = 30;

type KeyboardLayout = { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };

/** Only Chromium tells the layout, and not inside a frame. Elsewhere each key's name is learnt as it is pressed. */
function learnLayout(keymap: Keymap): void {
  (navigator as KeyboardLayout).keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((character, code) => keymap.learn(code, character)),
    () => {},
  );
}

function startFromAddress(session: Session, match: Match, parameters: GameParameters): void {
  const warpTicks = ticks(parameters.warp ?? 0);
  match.step(warpTicks - ticks(WARP_WATCHED_S));
  session.start(liveSource(match, parameters));
  session.step(warpTicks - match.tick);
  applyView(session.play, parameters);
}

/** Reads the address, puts a match on the page and draws its first frame. */
export async function boot(onFault: (fault: unknown) => void): Promise<PageApi> {
  const parameters = readParameters(new URLSearchParams(location.search));
  const canvas = document.querySelector<HTMLCanvasElement>('#field')!;
  const modelProblems: string[] = [];
  const loadingModels = loadModels({ useFiles: parameters.vox, report: (line) => modelProblems.push(line) });
  const backend = (await loadBackend(parameters.r))(canvas);
  const match = new Match(settingsFrom(parameters));

  const session = new Session(canvas, backend, await loadingModels);
  session.failed.on(onFault);
  session.setLooks(looksFrom(parameters));
  if (parameters.hud === false) session.started.on(({ hud }) => (hud.isShown = false));
  document.documentElement.classList.toggle('mobile', parameters.mobile ?? false);
  learnLayout(session.keymap);
  new Flow(session, parameters);
  await attachEnginePanels(session, parameters);

  startFromAddress(session, match, parameters);
  for (const line of modelProblems) session.play.hud.toasts.show(line, { tone: 'refusal' });
  await document.fonts.ready;
  session.render(0);
  if (!parameters.freeze) session.run();
  return createPageApi(session);
}
