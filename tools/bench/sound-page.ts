// These run in the page, so they reach the game's modules only through `import()`.

import type { Library } from '../../src/audio/library.ts';
import type { Point } from '../../src/core/base/math.ts';
import type { SideView } from '../../src/core/protocol/view.ts';

type Bench = {
  modules: typeof import('../../src/audio/library.ts') &
    typeof import('../../src/audio/mixer.ts') &
    typeof import('../../src/audio/soundscape.ts') &
    typeof import('../../src/core/match/match.ts') &
    typeof import('../../src/core/protocol/parameters.ts') &
    typeof import('../../src/scene/camera.ts');
  library: Library;
  views: SideView[];
  fight: Point;
};

declare const soundBench: Bench;

export async function loadModules(): Promise<void> {
  const paths = [
    'audio/library',
    'audio/mixer',
    'audio/soundscape',
    'core/match/match',
    'core/protocol/parameters',
    'scene/camera',
  ];
  const modules = Object.assign({}, ...(await Promise.all(paths.map((path) => import(`/src/${path}.ts`)))));
  Object.assign(window, { soundBench: { modules } });
}

/** Returns the wall time that it took. */
export async function prepareLibrary(): Promise<number> {
  const startMs = performance.now();
  const library = (soundBench.library = new soundBench.modules.Library());
  await Promise.all([library.bake(), library.loadClips(new URL('/sounds/', location.href))]);
  return performance.now() - startMs;
}

/** Keeps a copy of each tick's view, so that the simulation is no part of what is timed. Returns events a second. */
export function recordBattle({ scale, warp }: { scale: number; warp: number }, ticks: number): number {
  const { Match, settingsFrom } = soundBench.modules;
  const match = new Match(settingsFrom({ cpu: 'both', start: 'front', seed: 3, scale }));
  match.step(warp * 10);
  const isFighting = (): boolean => match.sideView(0).events.length > scale;
  while (!isFighting() && !match.result) match.step();

  soundBench.views = Array.from({ length: ticks }, () => {
    match.step();
    const view = match.sideView(0);
    const { tick, team, fog, result, map, base, objective, tickets, startTickets } = view;
    const { squads, vehicles, works, contacts, missions, warnings, events } = view;
    const lists = structuredClone({ squads, vehicles, works, contacts, missions, warnings, events });
    const lookUps = { own: view.own.bind(view), contact: view.contact.bind(view) };
    return { tick, team, fog, result, map, base, objective, tickets, startTickets, ...lists, ...lookUps } as SideView;
  });
  const events = soundBench.views.flatMap((view) => view.events);
  soundBench.fight = events.find((event) => event.kind === 'shot')?.from ?? { x: 0, z: 0 };
  return (events.length / ticks) * 10;
}

/** Plays the recorded views through the real mixer, with the camera drifting over the fight. */
export async function playRecording(framesPerTick: number): Promise<void> {
  const { modules, library, views, fight } = soundBench;
  const context = new OfflineAudioContext(2, (views.length + 1) * 3200, 32_000);
  const mixer = new modules.Mixer(context, library, { master: 1, effects: 1, radio: 1, music: 1 });
  const camera = new modules.Camera(views[0].map.terrain);
  const soundscape = new modules.Soundscape(camera, 'side', () => {});

  const playTick = (view: SideView, index: number): Promise<void> => {
    camera.jumpTo(fight.x + index / 5, fight.z);
    soundscape.observe(view);
    for (let frame = 0; frame < framesPerTick; frame++)
      soundscape.update(view, { elapsedS: 0.1 / framesPerTick, speed: 1 }, { mixer });
    return context.resume();
  };
  const ticks = views.map((view, index) => context.suspend(index / 10).then(() => playTick(view, index)));
  await Promise.all([...ticks, context.startRendering()]);
}
