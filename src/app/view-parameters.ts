// The address parameters that say how a match is looked at.

import { InputError } from '../core/base/input-error.ts';
import type { GameParameters } from '../core/protocol/parameters.ts';
import { openingView } from './opening-view.ts';
import type { Play } from './play.ts';
import type { Looks } from './session.ts';

const MOST_LABELS_LISTED = 30;

export function looksFrom({ hour, pixel, tpu, fogshade, adapt, coarse }: GameParameters): Partial<Looks> {
  const looks = { hour, pixelate: pixel, texelsPerM: tpu, fogShade: fogshade, adapt, coarse };
  return Object.fromEntries(Object.entries(looks).filter(([, value]) => value !== undefined));
}

export function applyView({ view, scene, controls }: Play, { x, z, zoom, yaw, pitch, follow }: GameParameters): void {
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
