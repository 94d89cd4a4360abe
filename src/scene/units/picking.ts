// Finds the body under a point of the screen by following the ray through its posed voxels.
// Scenery is ignored, because a unit behind it is drawn through it.

import type { Camera, ScreenPoint } from '../camera.ts';
import type { Vec3 } from '../description.ts';
import { BONE_FLOATS, isHidden, setCarry, setTurn, transformed, untransformed } from '../models/rigid.ts';
import type { Piece } from '../models/unit-mesh.ts';
import { mix, plus, scaled, type Triple } from '../triples.ts';
import { isFilled } from '../vox/grid.ts';
import { MODEL_HEADING, type Actor } from './actor.ts';
import type { PoseRows } from './pose-rows.ts';
import type { Stage } from './stage.ts';

/** In a piece's own cells. */
type Ray = { from: Triple; toward: Triple };

const STEP_CELLS = 0.25;
const SYMBOL_RADIUS_CSS = 12;
const ORIGIN: Triple = [0, 0, 0];

function tripleOf({ x, y, z }: Vec3): Triple {
  return [x, y, z];
}

/** Where along the ray it enters and leaves a piece's box, grown by `pad`; or null if it misses. */
function throughBox({ from, toward }: Ray, { low, high }: Piece, pad: number): [number, number] | null {
  let [enters, leaves] = [-Infinity, Infinity];
  for (let axis = 0; axis < 3; axis++) {
    const pace = toward[axis] || 1e-9;
    const [a, b] = [(low[axis] - pad - from[axis]) / pace, (high[axis] + pad - from[axis]) / pace];
    enters = Math.max(enters, Math.min(a, b));
    leaves = Math.min(leaves, Math.max(a, b));
  }
  return enters < leaves ? [enters, leaves] : null;
}

function firstVoxel(ray: Ray, piece: Piece): number {
  const [enters, leaves] = throughBox(ray, piece, 0) ?? [0, 0];
  const { origin, strides } = piece.solid;
  const start = plus(plus(ray.from, piece.shift, -1), origin, -1);
  for (let along = enters + 0.01; along < leaves; along += STEP_CELLS) {
    let cell = 0;
    for (let axis = 0; axis < 3; axis++) cell += Math.floor(start[axis] + ray.toward[axis] * along) * strides[axis];
    if (isFilled(piece.solid, cell)) return along;
  }
  return Infinity;
}

export class Picker {
  readonly #stage: Stage;
  readonly #rows: PoseRows;
  readonly #toWorld = new Float32Array(BONE_FLOATS);
  readonly #point: ScreenPoint = { x: 0, y: 0 };

  constructor(stage: Stage, rows: PoseRows) {
    this.#stage = stage;
    this.#rows = rows;
  }

  /** What is drawn at the point; failing that, what comes closest to it within `slackCss`. */
  pick(actors: readonly Actor[], camera: Camera, x: number, y: number, slackCss: number): Actor | undefined {
    const gapCss = (actor: Actor): number => {
      const { back } = this.#stage;
      camera.project(actor.x - actor.dx * back, actor.y - actor.dy * back, actor.z - actor.dz * back, this.#point);
      return Math.hypot(this.#point.x - x, this.#point.y - y);
    };
    if (camera.showsSymbols) return least(actors, gapCss, SYMBOL_RADIUS_CSS + slackCss);

    const near = actors.filter((actor) => gapCss(actor) < actor.figure.model.reachM * camera.cssPerM + slackCss);
    const from = tripleOf(camera.unprojectAt(x, y, camera.target.y));
    const struck = least(near, (actor) => this.#depthM(actor, from, camera, firstVoxel), Infinity);
    if (struck) return struck;

    // The outline is a texel wide, and counts as the unit.
    const inkM = 1 / camera.density;
    for (const share of [0, 1 / 3, 2 / 3, 1]) {
      const padM = inkM + (share * slackCss) / camera.cssPerM;
      const grazes = (actor: Actor): boolean => {
        const pad = padM / actor.figure.model.rig.voxelM / this.#stage.scaleOf(actor);
        return (
          this.#depthM(actor, from, camera, (ray, piece) => throughBox(ray, piece, pad)?.[0] ?? Infinity) < Infinity
        );
      };
      const grazed = least(near.filter(grazes), gapCss, Infinity);
      if (grazed) return grazed;
    }
    return undefined;
  }

  /** Points of the screen on each of an actor's pieces, the body's middle first. */
  pointsOn(actor: Actor, camera: Camera): ScreenPoint[] {
    const { voxelM } = actor.figure.model.rig;
    const shown = this.#shownPieces(actor);
    if (camera.showsSymbols) return [camera.project(...transformed(this.#toWorld, 0, ORIGIN))];

    return [0.5, 0.2, 0.8].flatMap((share) =>
      shown.map(([piece, at]) => {
        const onPiece = scaled(mix(piece.low, piece.high, share), voxelM);
        const onBody = scaled(transformed(this.#rows.table.data, at, onPiece), this.#stage.scaleOf(actor));
        return camera.project(...transformed(this.#toWorld, 0, onBody));
      }),
    );
  }

  /** The pieces that can be struck, each with the offset of its bone. Sets `#toWorld` for the actor. */
  #shownPieces(actor: Actor): [Piece, number][] {
    const { back } = this.#stage;
    setTurn(this.#toWorld, 0, { yaw: actor.heading - actor.dHeading * back - MODEL_HEADING, pitch: 0, roll: 0 });
    setCarry(this.#toWorld, 0, ORIGIN, plus(tripleOf(actor), [actor.dx, actor.dy, actor.dz], -back));

    const start = this.#stage.poseOf(actor) * this.#rows.rowFloats;
    return actor.figure.outfit.pieces
      .map((piece): [Piece, number] => [piece, start + piece.bone * BONE_FLOATS])
      .filter(([{ part }, at]) => part.ink !== 'none' && !isHidden(this.#rows.table.data, at));
  }

  #depthM(actor: Actor, from: Triple, camera: Camera, cellsTo: (ray: Ray, piece: Piece) => number): number {
    const { data } = this.#rows.table;
    const { voxelM } = actor.figure.model.rig;
    const shown = this.#shownPieces(actor);
    const scale = this.#stage.scaleOf(actor);
    const modelFrom = scaled(untransformed(this.#toWorld, 0, from), 1 / scale);
    const modelToward = untransformed(this.#toWorld, 0, tripleOf(camera.forward), 0);

    const depths = shown.map(([piece, at]) => {
      const ray = {
        from: scaled(untransformed(data, at, modelFrom), 1 / voxelM),
        toward: untransformed(data, at, modelToward, 0),
      };
      return cellsTo(ray, piece) * voxelM * scale;
    });
    return Math.min(...depths);
  }
}

/** The first item with the lowest score, if any is under the limit. */
function least<T>(items: readonly T[], scoreOf: (item: T) => number, limit: number): T | undefined {
  let best: T | undefined;
  for (const item of items) {
    const score = scoreOf(item);
    if (score < limit) [best, limit] = [item, score];
  }
  return best;
}
