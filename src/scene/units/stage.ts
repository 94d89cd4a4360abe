// Writes the frame's instance records.

import { HALF_PI } from '../../core/base/math.ts';
import { TICK_S } from '../../core/base/time.ts';
import { SIGHT } from '../../core/rules/infantry.ts';
import type { Field } from '../../core/terrain/field.ts';
import type { Terrain } from '../../core/terrain/terrain.ts';
import type { Camera } from '../camera.ts';
import { UNIT_STYLE } from '../description.ts';
import type { UnitBatch } from '../description.ts';
import { List } from '../list.ts';
import { MachinePose } from '../models/machine-bones.ts';
import { CLIPS, rowOf } from '../models/soldier-clips.ts';
import { Plumb } from '../plumb.ts';
import type { Actor, Moment } from './actor.ts';
import { Crowd, FINE_TRIANGLES } from './crowd.ts';
import { SHADOW_REACH } from './figures.ts';
import type { Landmark } from './landmarks.ts';
import { leanOnGround, poseMachine } from './machine-motion.ts';
import type { Tilt } from '../models/rigid.ts';
import type { PoseRows } from './pose-rows.ts';
import { ageRelic, WRECK } from './remains.ts';
import type { Relic } from './remains.ts';
import { Surveyor } from './slopes.ts';
import { soldierRow } from './soldier-motion.ts';

/** A model faces east when it is not turned. */
export const MODEL_HEADING = HALF_PI;

const LEVEL_BELOW = 0.08;
const WRECK_SETTLES_M = 0.25;

function isLevel({ pitch, roll }: Tilt): boolean {
  return Math.abs(pitch) + Math.abs(roll) < LEVEL_BELOW;
}

/** Lists those that show, or whose shadow may. */
function cull(actors: List<Actor>, camera: Camera, inView: List<Actor>): List<Actor> {
  inView.count = 0;
  for (let index = 0; index < actors.count; index++) {
    const actor = actors.items[index];
    const { reachM, heightM } = actor.figure.model;
    if (camera.sees(actor.x, actor.y, actor.z, reachM + (heightM + actor.aloftM) * SHADOW_REACH)) inView.add(actor);
  }
  return inView;
}

const playhead = { share: 0 };

function fallingRow({ faceDown, wasDown, ageS }: Relic): number {
  playhead.share = wasDown ? 1 : ageS / CLIPS.fallBack.length;
  return rowOf(faceDown ? CLIPS.fallForward : CLIPS.fallBack, playhead);
}

export class Stage implements Moment {
  tick = 0;
  back = 0;
  field: Field | null = null;
  #manScale = 1;

  readonly #rows: PoseRows;
  readonly #surveyor: Surveyor;
  readonly #pose = new MachinePose();
  readonly #landmarkPose = new MachinePose();
  readonly #inView = new List<Actor>();
  #posed: Actor | null = null;
  readonly #men = new Crowd();
  readonly #machines = new Crowd();

  constructor(rows: PoseRows, terrain: Terrain) {
    this.#rows = rows;
    this.#surveyor = new Surveyor(terrain);
    const plumb = new Plumb(terrain);
    this.#pose.setOnGround = ({ 0: aheadM, 2: rightM }, move, at) => {
      const actor = this.#posed;
      if (!actor) return;
      plumb.x = actor.x + Math.sin(actor.heading) * aheadM + Math.cos(actor.heading) * rightM;
      plumb.z = actor.z - Math.cos(actor.heading) * aheadM + Math.sin(actor.heading) * rightM;
      const planeY = actor.y + aheadM * Math.sin(this.#pose.pitch) - rightM * Math.sin(this.#pose.roll);
      move[at + 7] += plumb.toGround().y - planeY;
    };
  }

  begin(camera: Camera, batches: readonly UnitBatch[]): void {
    this.#manScale = camera.manScale;
    this.#machines.begin(camera, FINE_TRIANGLES.all - Math.min(this.#men.triangles, FINE_TRIANGLES.men));
    this.#men.begin(camera, FINE_TRIANGLES.men);
    this.#rows.table.liveRows = 0;
    for (let index = 0; index < batches.length; index++) batches[index].instances.count = 0;
  }

  /** How much larger than its model an actor is drawn. */
  scaleOf({ gait }: Actor): number {
    return gait ? 1 : this.#manScale;
  }

  /** The row that holds an actor's bones as they are drawn. It is good until the next call. */
  poseOf(actor: Actor): number {
    const { spareRow } = this.#rows;
    if (actor.gait) return this.#machineRow(actor, spareRow);
    const row = soldierRow(actor, this);
    if (!actor.lies || isLevel(this.#slopeUnder(actor))) return row;
    this.#rows.writeTilted(spareRow, row, actor.slope);
    return spareRow;
  }

  drawSoldiers(soldiers: List<Actor>, camera: Camera): void {
    const { items, count } = cull(soldiers, camera, this.#inView);
    for (let index = 0; index < count; index++) {
      const actor = items[index];
      const row = soldierRow(actor, this);
      this.#addActor(this.#men.join(actor.figure), actor, actor.lies ? this.#laid(row, this.#slopeUnder(actor)) : row);
    }
  }

  drawMachines(machines: List<Actor>, camera: Camera): void {
    const { items, count } = cull(machines, camera, this.#inView);
    for (let index = 0; index < count; index++) {
      const actor = items[index];
      const row = this.#rows.take();
      if (row >= 0) this.#addActor(this.#machines.join(actor.figure), actor, this.#machineRow(actor, row));
    }
  }

  drawLandmarks(landmarks: readonly Landmark[], camera: Camera): void {
    for (let index = 0; index < landmarks.length; index++) {
      if (camera.seesBall(landmarks[index].bounds)) this.#drawLandmark(landmarks[index]);
    }
  }

  drawRelics(relics: readonly Relic[], camera: Camera): void {
    for (let index = 0; index < relics.length; index++) {
      const relic = relics[index];
      if (!camera.seesBall(relic.bounds)) continue;
      ageRelic(relic, this);
      if (relic.life === WRECK) this.#drawWreck(relic);
      else this.#drawCorpse(relic);
    }
  }

  #drawLandmark({ figure, bounds: { x, y, z }, heading }: Landmark): void {
    const row = this.#rows.take();
    if (row < 0) return;
    this.#landmarkPose.rotorS = (this.tick - this.back) * TICK_S;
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

  #drawCorpse(corpse: Relic): void {
    const row = this.#laid(fallingRow(corpse), corpse.slope);
    this.#addRelic(this.#men.join(corpse.figure), corpse, row, corpse.paintRow);
  }

  #drawWreck(wreck: Relic): void {
    const row = this.#rows.take();
    if (row < 0) return;

    const { figure, slope, quirk } = wreck;
    const pose = this.#pose;
    pose.wreck();
    pose.pitch = slope.pitch - 0.04 - 0.03 * Math.max(0, wreck.liftM);
    pose.roll = slope.roll + (quirk < 0.5 ? -1 : 1) * (wreck.dropM > 2 ? 0.4 : 0.06);
    pose.liftM = -WRECK_SETTLES_M;
    pose.quirk = quirk;
    this.#posed = null;
    this.#rows.writeMachine(row, figure.model, pose);
    const paint = wreck.ageS < WRECK.burnsS ? figure.paints.burning : figure.paints.cold;
    this.#addRelic(this.#machines.join(figure), wreck, row, paint);
  }

  #slopeUnder(man: Actor): Tilt {
    return this.#surveyor.measure(man.slope, man, 'soldier');
  }

  #laid(bakedRow: number, tilt: Tilt): number {
    const row = isLevel(tilt) ? -1 : this.#rows.take();
    if (row < 0) return bakedRow;
    this.#rows.writeTilted(row, bakedRow, tilt);
    return row;
  }

  #machineRow(actor: Actor, row: number): number {
    this.#posed = actor;
    leanOnGround(actor, this.#surveyor, this.tick);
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
  #addRelic({ instances }: UnitBatch, { slope, liftM, dropM, quirk }: Relic, row: number, paint: number): void {
    const at = instances.add();
    const { data } = instances;
    data[at] = slope.x;
    data[at + 1] = slope.groundY + liftM;
    data[at + 2] = slope.z;
    data[at + 3] = slope.heading + 0.15 * (dropM - Math.max(0, liftM)) - MODEL_HEADING;
    data[at + 4] = row;
    data[at + 5] = paint;
    data[at + 6] = Math.floor(quirk * 128);
    data[at + 7] = UNIT_STYLE.prop;
  }
}
