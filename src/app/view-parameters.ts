// The address parameters that say how a match is looked at.

import { InputError } from '../core/base/input-error.ts';
import type { GameParameters } from '../core/protocol/parameters.ts';
import { findUnit } from '../core/protocol/queries.ts';
import { openingView } from './opening-view.ts';
import type { Play } from './play.ts';
import type { Looks } from './session.ts';

const MOST_LABELS_LISTED = 30;
const STAGE_ZOOM = { men: 6, machines: 4 };

export function looksFrom({ hour, pixel, tpu, fogshade, adapt, coarse }: GameParameters): Partial<Looks> {
  const looks = { hour, pixelate: pixel, texelsPerM: tpu, fogShade: fogshade, adapt, coarse };
  return Object.fromEntries(Object.entries(looks).filter(([, value]) => value !== undefined));
}

/** Closes in on the one thing on the stage, and follows it unless the address looks elsewhere. */
function viewStage({ view, scene, controls }: Play, { x, z, zoom, yaw, pitch }: GameParameters): void {
  const unit = view.vehicles[0] ?? view.squads[0];
  const star = unit ?? view.works[0];
  const closeness = view.squads.length > 0 ? STAGE_ZOOM.men : STAGE_ZOOM.machines;
  scene.camera.setView({ x: x ?? star.x, z: z ?? star.z, zoom: zoom ?? closeness, yaw, pitch });
  if (x === undefined && z === undefined) controls.rig.follow(view, unit);
}

export function applyView(play: Play, parameters: GameParameters): void {
  if (parameters.stage && parameters.follow === undefined) return viewStage(play, parameters);

  const { view, scene, controls } = play;
  const { x, z, zoom, yaw, pitch, follow } = parameters;
  const opening = openingView(view);
  scene.camera.setView({ x: x ?? opening.x, z: z ?? opening.z, zoom, yaw, pitch });
  if (follow === undefined) return;

  const units = [...view.vehicles, ...view.squads];
  const unit = units.find(({ label }) => label === follow);
  if (!unit) {
    const labels = units.slice(0, MOST_LABELS_LISTED).map(({ label }) => label);
    throw new InputError(`follow must be a unit of this force (${labels.join(', ')}), not "${follow}".`);
  }
  controls.rig.follow(view, unit);
}

/** The page's address, with what is now on the screen as its View parameters. */
export function addressOfView({ scene, view, controls }: Play, backend: GameParameters['r']): string {
  const { camera, options } = scene;
  const { target, zoom, yaw, pitch } = camera;
  const figures = { x: target.x, z: target.z, zoom, yaw, pitch, hour: options.hour, tpu: camera.texelsPerM };
  const flags = { pixel: camera.pixelate, fogshade: options.fogShade };
  const followed = findUnit(view, controls.rig.followed);

  const address = new URL(location.href);
  const { searchParams } = address;
  searchParams.set('r', backend ?? 'gl');
  for (const [name, value] of Object.entries({ ...figures, ...flags })) {
    searchParams.set(name, String(Number(Number(value).toFixed(3))));
  }
  if (followed) searchParams.set('follow', followed.label);
  else searchParams.delete('follow');
  return address.href;
}
