// Writes the frame's instance records. Nothing here allocates.

import { HALF_PI, offset } from '../../core/base/math.ts';
import { TICK_S } from '../../core/base/time.ts';
import { SIGHT } from '../../core/rules/infantry.ts';
import type { Terrain } from '../../core/terrain/terrain.ts';
import type { Camera } from '../camera.ts';
import { UNIT_STYLE } from '../description.ts';
import type { UnitBatch } from '../description.ts';
import { MachinePose } from '../models/machine-bones.ts';
import { CLIPS, rowOf } from '../models/soldier-clips.ts';
import type { Actor, Moment } from './actor.ts';
import type { Figure } from './figures.ts';
import type { Landmark } from './landmarks.ts';
import { poseMachine } from './machine-motion.ts';
import type { Tilt } from '../models/rigid.ts';
import type { PoseRows } from './pose-rows.ts';
import { CORPSE, relicLiftM, WRECK } from './remains.ts';
import type { Relic } from './remains.ts';
import { soldierRow } from './soldier-motion.ts';

/** A model faces east when it is not turned. */
export const MODEL_HEADING = HALF_PI;

/** Coarse meshes are drawn once the fine ones in view pass this many triangles, or below this many texels a metre. */
const CROWD = { men: 220_000, machines: 260_000 };
const FINE_FROM_DENSITY = 3;
/** How far beyond the screen a thing may still cast its shadow onto it, for each metre of its height. */
const SHADOW_REACH = 2;
const LEVEL_BELOW = 0.08;
const WRECK_SETTLES_M = 0.25;

function isLevel({ pitch, roll }: Tilt): boolean {
  return Math.abs(pitch) + Math.abs(roll) < LEVEL_BELOW;
}

/**
 * Lists those that show, or whose shadow may, and returns their count.
 * The loop stands alone so that the engine inlines `sees`; otherwise it boxes every argument.
 */
function cull(actors: readonly Actor[], camera: Camera, inView: Actor[]): number {
  let count = 0;
  for (let index = 0; index < actors.length; index++) {
    const actor = actors[index];
    const { reachM, heightM } = actor.figure.model;
    if (camera.sees(actor.x, actor.y, actor.z, reachM + (heightM + actor.aloftM) * SHADOW_REACH))
      inView[count++] = actor;
  }
  return count;
}

/** Chooses between fine and coarse meshes by what the last frame held. */
class Crowd {
  #triangles = 0;
  #coarse = false;
  readonly #limit: number;
  #crowded = false;

  constructor(limit: number) {
    this.#limit = limit;
  }

  begin(density: number): void {
    // The way back is lower, so that a count near the limit does not flicker.
    this.#crowded = this.#triangles > this.#limit * (this.#crowded ? 0.8 : 1);
    this.#coarse = this.#crowded || density < FINE_FROM_DENSITY;
    this.#triangles = 0;
  }

  join({ fine, coarse }: Figure): UnitBatch {
    this.#triangles += fine.mesh.indices.length / 3;
    return this.#triangles > this.#limit || this.#coarse ? coarse : fine;
  }
}

export class Stage implements Moment {
  tick = 0;
  back = 0;

  readonly #rows: PoseRows;
  readonly #pose = new MachinePose();
  readonly #landmarkPose = new MachinePose();
  readonly #inView: Actor[] = [];
  #posed: Actor | null = null;
  readonly #men = new Crowd(CROWD.men);
  readonly #machines = new Crowd(CROWD.machines);

  constructor(rows: PoseRows, terrain: Terrain) {
    this.#rows = rows;
    this.#pose.groundAbove = (aheadM, rightM) => {
      const actor = this.#posed;
      if (!actor) return 0;
      const { x, z } = offset(actor, actor.heading, aheadM, rightM);
      const planeY = actor.y + aheadM * Math.sin(this.#pose.pitch) - rightM * Math.sin(this.#pose.roll);
      return terrain.walkY(x, z) - planeY;
    };
  }

  begin(tick: number, back: number, camera: Camera, batches: readonly UnitBatch[]): void {
    this.tick = tick;
    this.back = back;
    this.#men.begin(camera.density);
    this.#machines.begin(camera.density);
    this.#rows.table.liveRows = 0;
    for (const batch of batches) batch.instances.count = 0;
  }

  /** The row that holds an actor's bones as they are drawn. It is good until the next call. */
  poseOf(actor: Actor): number {
    const { spareRow } = this.#rows;
    if (actor.gait) return this.#machineRow(actor, spareRow);
    const row = soldierRow(actor, this);
    if (isLevel(actor.lie)) return row;
    this.#rows.writeTilted(spareRow, row, actor.lie);
    return spareRow;
  }

  drawSoldiers(soldiers: readonly Actor[], camera: Camera): void {
    const count = cull(soldiers, camera, this.#inView);
    for (let index = 0; index < count; index++) {
      const actor = this.#inView[index];
      this.#addActor(this.#men.join(actor.figure), actor, this.#laid(soldierRow(actor, this), actor.lie));
    }
  }

  drawMachines(machines: readonly Actor[], camera: Camera): void {
    const count = cull(machines, camera, this.#inView);
    for (let index = 0; index < count; index++) {
      const actor = this.#inView[index];
      const row = this.#rows.take();
      if (row >= 0) this.#addActor(this.#machines.join(actor.figure), actor, this.#machineRow(actor, row));
    }
  }

  drawLandmarks(landmarks: readonly Landmark[], camera: Camera): void {
    this.#landmarkPose.rotorS = (this.tick - this.back) * TICK_S;
    for (const { figure, x, y, z, heading } of landmarks) {
      const { reachM, heightM } = figure.model;
      const row = camera.sees(x, y, z, reachM + heightM * SHADOW_REACH) ? this.#rows.take() : -1;
      if (row < 0) continue;
      this.#rows.writeMachine(row, figure.model, this.#landmarkPose);
      const at = figure.fine.instances.add();
      const { data } = figure.fine.instances;
      data[at] = x;
      data[at + 1] = y;
      data[at + 2] = z;
      data[at + 3] = heading - MODEL_HEADING;
      data[at + 4] = row;
      data[at + 5] = figure.paints.teams[0];
      data[at + 6] = 0;
      data[at + 7] = UNIT_STYLE.prop;
    }
  }

  drawCorpses(corpses: readonly Relic[], camera: Camera): void {
    for (const corpse of corpses) {
      const { figure } = corpse;
      if (!camera.sees(corpse.x, corpse.y, corpse.z, figure.model.reachM)) continue;

      const ageS = this.#ageS(corpse);
      const frame = rowOf(
        corpse.faceDown ? CLIPS.fallForward : CLIPS.fallBack,
        corpse.wasDown ? 1 : ageS / CLIPS.fallBack.length,
      );
      const liftM = relicLiftM(corpse, ageS, CORPSE, 1);
      this.#addRelic(this.#men.join(figure), corpse, liftM, this.#laid(frame, corpse), corpse.paintRow);
    }
  }

  drawWrecks(wrecks: readonly Relic[], camera: Camera): void {
    const pose = this.#pose;
    for (const wreck of wrecks) {
      const { model, paints } = wreck.figure;
      const row = camera.sees(wreck.x, wreck.y, wreck.z, model.reachM * 2 + wreck.dropM) ? this.#rows.take() : -1;
      if (row < 0) continue;

      const ageS = this.#ageS(wreck);
      const liftM = relicLiftM(wreck, ageS, WRECK, model.heightM);
      const list = (wreck.quirk < 0.5 ? -1 : 1) * (wreck.dropM > 2 ? 0.4 : 0.06);
      pose.wreck(wreck.pitch - 0.04 - 0.03 * Math.max(0, liftM), wreck.roll + list, -WRECK_SETTLES_M, wreck.quirk);
      this.#posed = null;
      this.#rows.writeMachine(row, model, pose);
      this.#addRelic(
        this.#machines.join(wreck.figure),
        wreck,
        liftM,
        row,
        ageS < WRECK.burnsS ? paints.burning : paints.cold,
      );
    }
  }

  #ageS({ sinceTick }: Relic): number {
    return Math.max(0, this.tick - this.back - sinceTick) * TICK_S;
  }

  #laid(bakedRow: number, tilt: Tilt): number {
    const row = isLevel(tilt) ? -1 : this.#rows.take();
    if (row < 0) return bakedRow;
    this.#rows.writeTilted(row, bakedRow, tilt);
    return row;
  }

  #machineRow(actor: Actor, row: number): number {
    this.#posed = actor;
    poseMachine(actor, this, this.#pose);
    this.#rows.writeMachine(row, actor.figure.model, this.#pose);
    return row;
  }

  #addActor({ instances }: UnitBatch, actor: Actor, row: number): void {
    const { back } = this;
    const { team } = actor;
    const at = instances.add();
    const { data } = instances;
    data[at] = actor.x - actor.dx * back;
    data[at + 1] = actor.y - actor.dy * back;
    data[at + 2] = actor.z - actor.dz * back;
    data[at + 3] = actor.heading - actor.dHeading * back - MODEL_HEADING;
    data[at + 4] = row;
    data[at + 5] = actor.paintRow;
    data[at + 6] = actor.inkId;
    data[at + 7] = team === 0 ? UNIT_STYLE.blufor : UNIT_STYLE.opfor;

    if (actor.ghost) {
      data[at + 5] = Math.min(1, (actor.unseenTicks * TICK_S) / SIGHT.ghostS);
      data[at + 7] = team === 0 ? UNIT_STYLE.bluforGhost : UNIT_STYLE.opforGhost;
    }
  }

  /** A falling aircraft spins. */
  #addRelic({ instances }: UnitBatch, relic: Relic, liftM: number, row: number, paint: number): void {
    const at = instances.add();
    const { data } = instances;
    data[at] = relic.x;
    data[at + 1] = relic.y + liftM;
    data[at + 2] = relic.z;
    data[at + 3] = relic.heading + 0.15 * (relic.dropM - Math.max(0, liftM)) - MODEL_HEADING;
    data[at + 4] = row;
    data[at + 5] = paint;
    data[at + 6] = Math.floor(relic.quirk * 128);
    data[at + 7] = UNIT_STYLE.prop;
  }
}
