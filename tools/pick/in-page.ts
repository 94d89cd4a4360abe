// Each of these is sent to the page as text, so it may use nothing from outside its own body.
import type { CameraView, PageApi } from '../../src/app/page-api.ts';
import type { Body, Id } from '../../src/core/protocol/units.ts';

declare const app: PageApi;

/** A body that is drawn, and where its middle falls on the screen by the simulation's own position. */
export type Sighting = { id: Id; unit: Id; kind: string; isOwn: boolean; x: number; y: number; world: Body };

/** The index of the subject picks an own man, an own vehicle or an enemy in turn. */
export function lookAt(subject: number, view: Partial<CameraView>): Sighting[] {
  const { view: known, scene } = app.session.play;
  const men = known.squads.flatMap((squad) => squad.men);
  const groups = [men, known.vehicles, known.contacts.filter((contact) => contact.seen)].map((group: readonly Body[]) =>
    group.filter((body) => body.pose !== 'absent'),
  );
  const { x, z } = groups[subject % groups.length][0] ?? groups[0][0];
  app.camera = { ...view, x, z };
  app.render();

  return groups.flat().flatMap((body) => {
    const isLying = body.pose === 'prone' || body.pose === 'wounded';
    const at = scene.camera.project(body.x, body.y + (isLying ? 0.2 : 0.9), body.z);
    if (Math.min(at.x, at.y, innerWidth - at.x, innerHeight - at.y) < 20) return [];

    const unit = men.find((man) => man.id === body.id)?.squad ?? body.id;
    return { id: body.id, unit, kind: body.kind, isOwn: body.team === known.team, ...at, world: body };
  });
}

/** What `pick` finds at each unit that the page lists as drawn, and at each sighting. */
export function pickAll(sightings: Sighting[]): { listed: [id: Id, picked: Id | null][]; atMiddle: (Id | null)[] } {
  return {
    listed: app.onScreen().map(({ id, x, y }) => [id, app.pick(x, y)]),
    atMiddle: sightings.map(({ x, y }) => app.pick(x, y)),
  };
}

/** The squads and vehicles that the selected bodies belong to. */
export function selectedUnits(): Id[] {
  const men = app.session.play.view.squads.flatMap((squad) => squad.men);
  return [...new Set(app.selection.map((id) => men.find((man) => man.id === id)?.squad ?? id))];
}

/** A spot of bare ground in view, at least 60 pixels from any unit. */
export function bareGround(): { x: number; y: number; world: { x: number; z: number } } | null {
  const { camera } = app.session.play.scene;
  const units = app.onScreen();
  for (let step = 1; step < 400; step++) {
    const world = {
      x: camera.target.x + Math.sin(step) * step * 0.25,
      z: camera.target.z + Math.cos(step) * step * 0.25,
    };
    const at = camera.project(world.x, camera.surfaceY(world.x, world.z), world.z);
    const isClear = units.every(({ x, y }) => Math.hypot(x - at.x, y - at.y) > 60) && app.pick(at.x, at.y) === null;
    if (isClear && Math.min(at.x, at.y, innerWidth - at.x, innerHeight - at.y) > 20) return { ...at, world };
  }
  return null;
}
