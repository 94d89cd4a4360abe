// Finds the body under a point of the screen by following the ray through its posed voxels.
// Scenery is ignored, because a unit behind it is drawn through it.

import type { Camera } from '../camera.ts';
import type { Vec3 } from '../description.ts';
import { List } from '../list.ts';
import { BONE_FLOATS, isHidden, setCarry, setTurn, transformed, untransformed } from '../models/rigid.ts';
import type { Piece } from '../models/unit-mesh.ts';
import type { ScreenPoint } from '../projection.ts';
import { mix, plus, scaled, type Triple } from '../triples.ts';
import { Vector } from '../vector.ts';
import { isFilled } from '../vox/grid.ts';
import { MODEL_HEADING, type Actor } from './actor.ts';
import type { Cast } from './cast.ts';
import type { PoseRows } from './pose-rows.ts';
import type { Stage } from './stage.ts';

/** In a piece's own cells. */
type Ray = { from: Triple; toward: Triple };

const STEP_CELLS = 0.25;
const SYMBOL_RADIUS_CSS = 12;
const ORIGIN: Triple = [0, 0, 0];

/** The pointer asks about every unit in the field, so the answer is a record that is written over. */
const gap = { css: NaN };
const feet = new Vector();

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
  readonly #cast: Cast;
  readonly #stage: Stage;
  readonly #rows: PoseRows;
  readonly #toWorld = new Float32Array(BONE_FLOATS);
  /** The point of the screen in hand, and those who are drawn near it. */
  readonly #point = new Vector();
  readonly #near = new List<Actor>();

  constructor(cast: Cast, stage: Stage, rows: PoseRows) {
    this.#cast = cast;
    this.#stage = stage;
    this.#rows = rows;
  }

  /** What is drawn at the point; failing that, what comes closest to it within `slackCss`. */
  pick(camera: Camera, x: number, y: number, slackCss: number): Actor | undefined {
    this.#point.x = x;
    this.#point.y = y;
    this.#near.count = 0;
    this.#gather(this.#cast.soldiers, camera, slackCss);
    this.#gather(this.#cast.machines, camera, slackCss);
    return this.#near.count > 0 ? this.#pickAmong(this.#near.filter(Boolean), camera, slackCss) : undefined;
  }

  #gather({ items, count }: List<Actor>, camera: Camera, slackCss: number): void {
    for (let index = 0; index < count; index++) {
      const actor = items[index];
      const reachCss = camera.showsSymbols ? SYMBOL_RADIUS_CSS : actor.figure.model.reachM * camera.cssPerM;
      if (!actor.ghost && this.#gapTo(actor, camera).css < reachCss + slackCss) this.#near.add(actor);
    }
  }

  #pickAmong(near: readonly Actor[], camera: Camera, slackCss: number): Actor | undefined {
    const { x, y } = this.#point;
    const gapCss = (actor: Actor): number => this.#gapTo(actor, camera).css;
    if (camera.showsSymbols) return least(near, gapCss, Infinity);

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

  /** From the point in hand to an actor's feet, in CSS pixels. */
  #gapTo({ x, y, z, dx, dy, dz }: Actor, camera: Camera): typeof gap {
    const { back } = this.#stage;
    feet.x = x - dx * back;
    feet.y = y - dy * back;
    feet.z = z - dz * back;
    camera.projectPoint(feet, feet);
    gap.css = Math.sqrt((feet.x - this.#point.x) ** 2 + (feet.y - this.#point.y) ** 2);
    return gap;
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
