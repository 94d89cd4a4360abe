// These functions are sent to the page as text, so they may use nothing from outside themselves but types.

import type { PageApi } from '../../src/app/page-api.ts';
import type { ScreenPoint } from '../../src/scene/projection.ts';

declare const app: PageApi;
declare const monkey: { ticks: number; matches: number; frames: number; loser: WEBGL_lose_context };

/** What there is to press, and how things stand. */
export type Sight = {
  /** Of the topmost menu, or else of the HUD. */
  buttons: (ScreenPoint & { name: string })[];
  bodies: ScreenPoint[];
  /** The topmost menu's first class but `sheet` and `card`. */
  menu: string | null;
  /** The code of the room that the page is in. */
  room: string | null;
  isStopped: boolean;
  /** Played in matches and replays, and not behind the force builder. */
  ticks: number;
  matches: number;
  faults: string[];
};

export function prepare(): void {
  const { session } = app;
  const gl = session.canvas.getContext('webgl2')!;
  Object.assign(window, { monkey: { ticks: 0, matches: 0, frames: 0, loser: gl.getExtension('WEBGL_lose_context') } });
  app.freeze();
  session.ticked.on(({ source }) => source.isBackdrop || monkey.ticks++);
  session.started.on(({ source }) => source.isCommanded && monkey.matches++);

  // Nothing may leave the page, open a window of the system's, or reach a speech service.
  const LEAVES = '[data-do=sandbox], [data-do=reload], select, a';
  const guard = (event: Event): void => {
    const target = (event.target as Element).closest?.(LEAVES);
    if (
      !target ||
      !event.isTrusted ||
      (target.matches('a') && event.type === 'click' && !(event as MouseEvent).shiftKey)
    )
      return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ['click', 'auxclick', 'mousedown', 'keydown']) addEventListener(type, guard, { capture: true });
  // The browser would also hold what its menu last pointed at, and with it that match.
  addEventListener('contextmenu', (event) => event.preventDefault());
  Object.assign(window, { SpeechRecognition: undefined, webkitSpeechRecognition: undefined });
}

/** Plays turns of the real loop. Software GL is slow, so few of them reach the back end, and none fills a pixel. */
export function advance(frames: number[], drawsEvery: number): void {
  const { session } = app;
  for (const elapsedS of frames) {
    const { backend, canvas } = session;
    const { draw } = backend;
    const gl = canvas.getContext('webgl2')!;
    if (monkey.frames++ % drawsEvery === 0) gl.enable(gl.RASTERIZER_DISCARD);
    else backend.draw = () => {};
    try {
      session.frame(elapsedS);
    } finally {
      backend.draw = draw;
    }
  }
}

export function look(): Sight {
  const { session } = app;
  const { scene, source, match } = session.play;
  const menus = [...document.querySelectorAll('dialog[open]')];
  const top = menus.at(-1);
  const root = top ?? document.querySelector('.hud')!;
  const buttons = [...root.querySelectorAll<HTMLElement>('button, input, canvas, summary, a')].flatMap((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const at = { x: x + width / 2, y: y + height / 2 };
    const name = each.dataset.do ?? each.dataset.action ?? each.dataset.label ?? each.textContent.slice(0, 24);
    return width > 0 && at.x > 0 && at.y > 0 && at.x < innerWidth && at.y < innerHeight ? { ...at, name } : [];
  });

  const faults: string[] = [];
  const garbled = /.{0,30}(\bundefined\b|\bNaN\b|\bInfinity\b|\bnull\b|\[object ).{0,30}/.exec(
    [...document.querySelectorAll<HTMLElement>('.hud, dialog[open]')].map((part) => part.innerText).join('\n'),
  );
  if (garbled) faults.push(`the page says "${garbled[0]}"`);
  if (!Object.values({ ...app.camera }).every(Number.isFinite)) faults.push('the camera is nowhere');
  if (document.querySelectorAll('.hud').length !== 1) faults.push('there is not exactly one HUD');
  if (source.isBackdrop && menus.length === 0) faults.push('the force builder has gone, and no match has begun');
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');

  return {
    buttons,
    bodies: scene.onScreen().map(({ x, y, z }) => scene.camera.project(x, y + 1, z)),
    menu: top ? ([...top.classList].find((name) => name !== 'sheet' && name !== 'card') ?? 'sheet') : null,
    room: new URLSearchParams(location.search).get('room'),
    isStopped: session.pace.rate === 0 || match.result !== null,
    ticks: monkey.ticks,
    matches: monkey.matches,
    faults,
  };
}

export function setContextLost(isLost: boolean): Promise<unknown> {
  const { canvas, backend } = app.session;
  if (backend.lost === isLost) return Promise.resolve();
  // A context can be restored only after the event of its loss has run to its end.
  const event = isLost ? 'webglcontextlost' : 'webglcontextrestored';
  const done = new Promise((resolve) => canvas.addEventListener(event, () => setTimeout(resolve), { once: true }));
  if (isLost) monkey.loser.loseContext();
  else monkey.loser.restoreContext();
  return done;
}

export function setHidden(value: boolean): void {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
  if (value) dispatchEvent(new Event('blur'));
}

/** Goes to the force builder by its buttons, from wherever the page is. */
export async function leaveForLobby(): Promise<void> {
  const settle = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, 30));
  for (;;) {
    for (const sheet of document.querySelectorAll<HTMLDialogElement>('dialog:not(.lobby)')) sheet.close();
    document.querySelector<HTMLElement>('.room [data-do=leave]')?.click();
    await settle();
    if (document.querySelector('.lobby')) return;

    const { play, handlers } = app.session;
    handlers.menu!();
    document.querySelector<HTMLElement>('dialog [data-do=leave]')!.click();
    while (app.session.play === play) await settle();
  }
}

/** False if no open menu has that button. */
export function pressNamed(name: string): boolean {
  const button = document.querySelector<HTMLElement>(`dialog[open] [data-do=${name}]`);
  button?.click();
  return button !== null;
}

/** Chooses a map, and in each other row the offer that is so far along, by one of `shares`. */
export function chooseBattle(map: string, shares: number[]): void {
  document.querySelector<HTMLElement>(`[data-row=map] [value=${map}]`)!.click();
  const rows = [...document.querySelectorAll<HTMLElement>('[data-row]')].filter(({ dataset }) => dataset.row !== 'map');
  shares.slice(0, rows.length).forEach((share, index) => {
    const list = rows[index].querySelector('select');
    const buttons = rows[index].querySelectorAll('button');
    if (!list) return buttons[Math.floor(share * buttons.length)]?.click();
    list.selectedIndex = Math.floor(share * list.length);
    list.dispatchEvent(new Event('change'));
  });
}

/** The clock's holds with no menu open, which would stop a match for good. */
export function strayHolds(): string[] {
  return document.querySelector('dialog:not(.lobby)') ? [] : [...app.session.pace.holds];
}
