// Placing works from a dump. It needs no selection: the footprint is aimed, and the queue finds the engineer.

import { TAU, isWithin, nearest, offset, pointOf, type Point } from '../core/base/math.ts';
import type { PlaceCommand } from '../core/protocol/commands.ts';
import { threatFrom, worksAndJobs } from '../core/protocol/dump.ts';
import type { Site } from '../core/protocol/sites.ts';
import type { SideView } from '../core/protocol/view.ts';
import { WORKS, type BuildKind } from '../core/rules/works.ts';
import type { Controls } from './controls.ts';
import type { Aim } from './orders.ts';

/** `at` is where the footprint sits while no pointer hovers: the last tap. */
export type Placing = Extract<Aim, { at: Point }>;

const TURN = TAU / 16;
const SNAPS_WITHIN_M = 2.2;

export function placingOf({ aim }: Controls): Placing | null {
  return aim && 'at' in aim ? aim : null;
}

export function togglePlacing(controls: Controls, action: BuildKind): void {
  const before = placingOf(controls);
  if (before?.action === action || !controls.seat.order) return controls.cancelAim();
  controls.aim = { action, heading: null, at: before?.at ?? pointOf(controls.scene.camera.target) };
}

/** A wall run near the end of another joins it: in line with it, unless the player has turned it. */
function joinedRun(view: SideView, at: Point, heading: number | null): Site | undefined {
  const halfM = WORKS.wall.widthM / 2;
  const joins = worksAndJobs(view)
    .filter(({ kind }) => kind === 'wall')
    .flatMap((run) => {
      const facing = heading ?? run.heading;
      const ends = [-halfM, halfM].map((rightM) => offset(run, run.heading, 0, rightM));
      return ends
        .flatMap((end) => [-halfM, halfM].map((rightM) => ({ ...offset(end, facing, 0, rightM), heading: facing })))
        .filter((join) => !isWithin(join, run, halfM));
    });
  return nearest(joins, at, (join) => isWithin(join, at, SNAPS_WITHIN_M));
}

/** The command that would put the footprint down where it is now, or at `pointed`. */
export function placeCommand(
  controls: Controls,
  placing: Placing,
  pointed?: Point,
): PlaceCommand & { heading: number } {
  const { view, hover } = controls;
  const at = pointed ?? (hover ? controls.groundAt(hover) : placing.at);
  const site = (placing.action === 'wall' && joinedRun(view, at, placing.heading)) || {
    ...at,
    heading: placing.heading ?? threatFrom(view, at),
  };
  return { kind: 'place', work: placing.action, at: pointOf(site), heading: site.heading };
}

/** By whole steps of the compass, so that runs can be laid square to one another. */
export function turnFootprint(controls: Controls, placing: Placing, isBack: boolean): void {
  const steps = Math.round(placeCommand(controls, placing).heading / TURN);
  placing.heading = ((steps + (isBack ? -1 : 1)) * TURN) % TAU;
}
