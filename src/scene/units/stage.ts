// Writes the frame's instance records.

import { TICK_S } from '../../core/base/time.ts';
import { SIGHT } from '../../core/rules/infantry.ts';
import type { Field } from '../../core/terrain/field.ts';
import type { Terrain } from '../../core/terrain/terrain.ts';
import type { Camera } from '../camera.ts';
import { UNIT_STYLE } from '../description.ts';
import type { UnitBatch } from '../description.ts';
import type { FrameTime } from '../frame-time.ts';
import { List } from '../list.ts';
import { MachinePose } from '../models/machine-bones.ts';
import { Plumb } from '../plumb.ts';
import { Ball, NO_FRACTION } from '../vector.ts';
import { MODEL_HEADING, type Actor, type Moment } from './actor.ts';
import { Crowd, fineTriangles, MEN_SHARE } from './crowd.ts';
import { SHADOW_REACH } from './figures.ts';
import type { Landmark } from './landmarks.ts';
import { leanOnGround, poseMachine } from './machine-motion.ts';
import type { PoseRows } from './pose-rows.ts';
import { WRECK, type Relic } from './relic.ts';
import { Surveyor, type Slope } from './slopes.ts';
import { soldierRow } from './soldier-motion.ts';

const STYLES = [UNIT_STYLE.blufor, UNIT_STYLE.opfor];
const GHOST_STYLES = [UNIT_STYLE.bluforGhost, UNIT_STYLE.opforGhost];

const bounds = new Ball();

/** Lists those that show, or whose shadow may. */
function cull(actors: List<Actor>, camera: Camera, inView: List<Actor>): List<Actor> {
  inView.count = 0;
  for (let index = 0; index < actors.count; index++) {
    const actor = actors.items[index];
    const { reachM, heightM } = actor.figure.model;
    bounds.x = actor.x;
    bounds.y = actor.y;
    bounds.z = actor.z;
    bounds.radiusM = reachM + (heightM + actor.aloftM) * SHADOW_REACH;
    if (camera.seesBall(bounds)) inView.add(actor);
  }
  return inView;
}

export class Stage implements Moment {
  tick = 0;
  back = NO_FRACTION;
  backMs = 0;
  field: Field | null = null;
  /** By a model's `growthThirds`. */
  readonly #scales = Float64Array.of(1, 1, 1, 1);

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

  windTo({ alpha }: FrameTime): void {
    this.back = 1 - Math.min(1, Math.max(0, alpha));
    this.backMs = Math.round(this.back * TICK_S * 1000) | 0;
  }

  begin(camera: Camera, batches: readonly UnitBatch[], sceneryTriangles: number): void {
    for (let thirds = 0; thirds <= 3; thirds++) this.#scales[thirds] = camera.manScale ** (thirds / 3);
    const forAll = fineTriangles(sceneryTriangles);
    const forMen = Math.round(forAll * MEN_SHARE);
    this.#machines.begin(camera, forAll - Math.min(this.#men.triangles, forMen));
    this.#men.begin(camera, forMen);
    this.#rows.table.liveRows = 0;
    for (let index = 0; index < batches.length; index++) batches[index].instances.count = 0;
  }

  /** How much larger than its model an actor is drawn. */
  scaleOf({ figure }: Actor): number {
    return this.#scales[figure.model.growthThirds];
  }

  /** The row that holds an actor's bones as they are drawn. It is good until the next call. */
  poseOf(actor: Actor): number {
    const { spareRow } = this.#rows;
    if (actor.gait) return this.#machineRow(actor, spareRow);
    const row = soldierRow(actor, this);
    if (!actor.lies || this.#slopeUnder(actor).isLevel) return row;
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
      if (camera.seesBall(relics[index].bounds)) this.#drawRelic(relics[index]);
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

  #drawRelic(relic: Relic): void {
    const rows = this.#rows;
    relic.age(this, rows);
    const row = relic.bones ? rows.take() : relic.bakedRow;
    if (row < 0) return;
    if (relic.bones) rows.table.data.set(relic.bones, row * rows.rowFloats);

    const { instances } = (relic.life === WRECK ? this.#machines : this.#men).join(relic.figure);
    const at = instances.add();
    instances.data.set(relic.instance, at);
    instances.data[at + 4] = row;
    instances.data[at + 5] = relic.paintAt(this.tick);
  }

  #slopeUnder(man: Actor): Slope {
    return this.#surveyor.measure(man.slope, 'soldier');
  }

  #laid(bakedRow: number, slope: Slope): number {
    const row = slope.isLevel ? -1 : this.#rows.take();
    if (row < 0) return bakedRow;
    this.#rows.writeTilted(row, bakedRow, slope);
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
    const { team, ghost } = actor;
    const faded = Math.min(1, (actor.unseenTicks * TICK_S) / SIGHT.ghostS);
    const at = instances.add();
    const { data } = instances;
    data[at] = actor.x - actor.dx * back;
    data[at + 1] = actor.y - actor.dy * back;
    data[at + 2] = actor.z - actor.dz * back;
    data[at + 3] = actor.heading - actor.dHeading * back - MODEL_HEADING;
    data[at + 4] = row;
    data[at + 5] = actor.paintRow;
    if (ghost) data[at + 5] = faded;
    data[at + 6] = actor.inkId;
    data[at + 7] = (ghost ? GHOST_STYLES : STYLES)[team];
  }
}
