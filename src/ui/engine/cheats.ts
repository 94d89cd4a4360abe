import type { Cheat } from '../../core/protocol/commands.ts';
import { SQUAD_KINDS, SQUADS, VEHICLE_KINDS, VEHICLES } from '../../core/rules/units.ts';
import type { SpawnedKind } from '../../core/rules/sandbox.ts';
import type { Controls } from '../../input/controls.ts';
import { onMap } from '../../input/orders.ts';
import { button, el } from '../kit/dom.ts';
import { buttons, section, toggle, type Field } from './fields.ts';

const CHEAT_LABELS: Record<Cheat, string> = {
  autonomous: 'Autonomous orders',
  freeBuilds: 'Free builds',
  instantBuilds: 'Instant builds',
};

/** Each of these gives a command, like any order, so that a replay repeats it. */
export function createCheats(controls: Controls): Field[] {
  if (!controls.view.cheats || !controls.seat.order) {
    const note = el(
      'p',
      '',
      'Spawns and free builds need the sandbox, or your own match with cheats=1 in its address.',
    );
    return [{ element: section('Cheats', note), refresh: () => {} }];
  }

  const switches = (Object.keys(CHEAT_LABELS) as Cheat[]).map((cheat) =>
    toggle(CHEAT_LABELS[cheat], {
      get: () => controls.view.cheats![cheat],
      set: (on) => void controls.send({ kind: 'cheat', cheat, on }),
    }),
  );

  let enemy = false;
  const side = toggle('As OPFOR', { get: () => enemy, set: (on) => void (enemy = on) });
  const spawner = (unit: SpawnedKind, name: string): HTMLElement => {
    const spawn = (): void => {
      const at = onMap(controls.view, controls.scene.camera.target);
      if (controls.send({ kind: 'spawn', unit, at, enemy })) controls.scene.ping(at.x, at.z, 'move');
    };
    return Object.assign(button('', spawn, name), { title: `Adds one in the middle of the view: ${name}` });
  };
  const spawners = [
    ...SQUAD_KINDS.map((kind) => spawner(kind, SQUADS[kind].name)),
    ...VEHICLE_KINDS.map((kind) => spawner(kind, VEHICLES[kind].name)),
  ];

  return [
    {
      element: section('Cheats', buttons(...switches.map(({ element }) => element))),
      refresh: () => switches.forEach((field) => field.refresh()),
    },
    { element: section('Spawn', buttons(...spawners, side.element)), refresh: side.refresh },
  ];
}
