import { ticks, TICK_S } from '../../core/base/time.ts';
import type { Id, Team } from '../../core/protocol/units.ts';
import { REMAINS } from '../../core/rules/infantry.ts';
import { INSTANCE_FLOATS, UNIT_STYLE } from '../description.ts';
import { MachinePose } from '../models/machine-bones.ts';
import { CLIPS } from '../models/soldier-clips.ts';
import { NO_FRACTION, type Ball } from '../vector.ts';
import { MODEL_HEADING, quirkOf, type Moment } from './actor.ts';
import { boundsOf, paintRowOf, type Figure } from './figures.ts';
import type { PoseRows } from './pose-rows.ts';
import type { Slope } from './slopes.ts';

export type Life = { readonly lastsTicks: number; readonly sinksTicks: number; readonly most: number };

export const CORPSE: Life = { lastsTicks: ticks(REMAINS.corpseS), sinksTicks: ticks(3), most: 300 };
export const WRECK: Life = { lastsTicks: ticks(REMAINS.wreckS), sinksTicks: ticks(6), most: 48 };
export const WRECK_BURNS_S = 45;
export const GRAVITY_MPS2 = 14;

const BURNS_TICKS = ticks(WRECK_BURNS_S);
const LEAST_DROP_M = 0.05;
const WRECK_SETTLES_M = 0.25;

const TICK_MS = Math.round(TICK_S * 1000);
const FALL_MS = Math.round(CLIPS.fallBack.length * 1000);
/** A falling man's frame at each millisecond. Men fall too seldom for code with fractions in it to be compiled. */
const FALL_FRAMES = Uint8Array.from(
  { length: FALL_MS + 1 },
  (_, ms) => (ms / FALL_MS) * (CLIPS.fallBack.frames - 1) + 0.5,
);

const pose = new MachinePose();

/** Whose end it was, at what height and when. */
type End = { team: Team; unit: Id; y: number; tick: number };

/** A corpse or a wreck. It falls, lies, and at last sinks out of sight. While it lies, it is posed only once. */
export class Relic {
  readonly figure: Figure;
  readonly life: Life;
  /** Where and how it rests. */
  readonly slope: Slope;
  readonly bounds: Ball;
  readonly sinceTick: number;
  /** A man who was already down does not fall again. */
  wasDown = false;
  faceDown = false;

  /** How it is drawn, but for its row of the pose table. */
  readonly instance = new Float32Array(INSTANCE_FLOATS);
  /** That row's contents. Null for a man on level ground, whose baked row will do. */
  bones: Float32Array | null = null;
  bakedRow = -1;

  readonly #paintRow: number;
  readonly #quirk: number;
  /** How far above its resting place it met its end, and how far it is above it now. */
  readonly #dropM: number = NO_FRACTION;
  #liftM = NO_FRACTION;
  /** False for what met its end on the ground. */
  readonly #falls: boolean;
  readonly #landedTick: number;
  #placedTick = -1;

  constructor(figure: Figure, life: Life, slope: Slope, { team, unit, y, tick }: End) {
    this.figure = figure;
    this.life = life;
    this.slope = slope;
    this.sinceTick = tick - 1;
    this.#quirk = quirkOf(unit);
    this.#paintRow = paintRowOf(figure, team, this.#quirk);
    this.#falls = y - slope.groundY > LEAST_DROP_M;
    this.#dropM = this.#falls ? y - slope.groundY : 0;
    this.bounds = boundsOf(figure, { x: slope.x, y: slope.groundY, z: slope.z }, this.#dropM);
    const fallsS = Math.max(CLIPS.fallBack.length, Math.sqrt((2 * this.#dropM) / GRAVITY_MPS2));
    this.#landedTick = this.sinceTick + Math.ceil(fallsS / TICK_S);
  }

  paintAt(tick: number): number {
    const { burning, cold } = this.figure.paints;
    return this.life === CORPSE ? this.#paintRow : tick - this.sinceTick <= BURNS_TICKS ? burning : cold;
  }

  /** Brings `instance`, `bones` and `bakedRow` to a frame's moment. */
  age(moment: Moment, rows: PoseRows): void {
    const { tick } = moment;
    const { lastsTicks, sinksTicks } = this.life;
    // It sinks by much less than a texel in a tick, so only its fall is worked out for every frame.
    const isSinking = tick - this.sinceTick > lastsTicks - sinksTicks;
    const isDown = this.#placedTick > this.#landedTick;
    if (isDown && (!isSinking || tick === this.#placedTick)) return;

    if (this.#falls || isSinking || this.#placedTick < 0) this.#place(moment);
    this.#placedTick = tick;
    if (isDown) return;
    if (this.life === CORPSE) this.#poseCorpse(moment, rows);
    else this.#poseWreck(rows);
  }

  #place({ tick, back }: Moment): void {
    const { slope, instance, life } = this;
    const age = Math.max(0, tick - back - this.sinceTick);
    const fallenM = Math.min(this.#dropM, 0.5 * GRAVITY_MPS2 * (age * TICK_S) ** 2);
    const sunk = Math.max(0, age - life.lastsTicks + life.sinksTicks) / life.sinksTicks;
    const { heightM } = this.figure.model;
    this.#liftM = this.#dropM - fallenM - sunk * (life === CORPSE ? 1 : heightM);

    instance[0] = slope.x;
    instance[1] = slope.groundY + this.#liftM;
    instance[2] = slope.z;
    // A falling aircraft spins.
    instance[3] = slope.heading + 0.15 * fallenM - MODEL_HEADING;
    instance[6] = Math.floor(this.#quirk * 128);
    instance[7] = UNIT_STYLE.prop;
  }

  #poseCorpse({ tick, backMs }: Moment, rows: PoseRows): void {
    const { fallBack, fallForward } = CLIPS;
    const ageMs = this.wasDown ? FALL_MS : (tick - this.sinceTick) * TICK_MS - backMs;
    const before = this.bakedRow;
    this.bakedRow = (this.faceDown ? fallForward : fallBack).firstRow + FALL_FRAMES[Math.min(ageMs, FALL_MS)];
    if (this.bakedRow !== before && !this.slope.isLevel) this.#layOnSlope(rows);
  }

  #layOnSlope(rows: PoseRows): void {
    rows.writeTilted(rows.spareRow, this.bakedRow, this.slope);
    this.#keepBones(rows);
  }

  #poseWreck(rows: PoseRows): void {
    const { slope } = this;
    pose.wreck();
    pose.pitch = slope.pitch - 0.04 - 0.03 * Math.max(0, this.#liftM);
    pose.roll = slope.roll + (this.#quirk < 0.5 ? -1 : 1) * (this.#dropM > 2 ? 0.4 : 0.06);
    pose.liftM = -WRECK_SETTLES_M;
    pose.quirk = this.#quirk;
    rows.writeMachine(rows.spareRow, this.figure.model, pose);
    this.#keepBones(rows);
  }

  #keepBones({ spare }: PoseRows): void {
    this.bones ??= new Float32Array(spare.length);
    this.bones.set(spare);
  }
}
