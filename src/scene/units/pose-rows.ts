import type { PoseTable } from '../description.ts';
import { machineBones } from '../models/machine-bones.ts';
import type { MachinePose } from '../models/machine-bones.ts';
import type { ModelSet } from '../models/model-set.ts';
import type { Model } from '../models/model.ts';
import { BONE_FLOATS, nestIn, setTurn } from '../models/rigid.ts';
import type { Tilt, Turn } from '../models/rigid.ts';
import { NO_FRACTION } from '../vector.ts';

const ROWS = 2048;

/** Laid out as the turns of machines' parts are, which `setTurn` has been compiled for. */
const turn: Turn = { yaw: 0, pitch: NO_FRACTION, roll: NO_FRACTION };

/** The pose table: the soldier's baked frames, and then a row for each thing that is posed afresh this frame. */
export class PoseRows {
  readonly table: PoseTable;
  readonly rowFloats: number;
  /** The contents of `spareRow`. */
  readonly spare: Float32Array;
  readonly #soldierBones: number;
  readonly #slope = new Float32Array(BONE_FLOATS);

  constructor(models: ModelSet) {
    const { baked, bones } = models.soldier;
    const bonesPerRow = Math.max(...Object.values(models).map((model) => model.bones.length));
    this.rowFloats = bonesPerRow * BONE_FLOATS;
    this.#soldierBones = bones.length;

    const data = new Float32Array(ROWS * this.rowFloats);
    baked.forEach((row, index) => data.set(row, index * this.rowFloats));
    this.spare = data.subarray(this.spareRow * this.rowFloats);
    this.table = { data, bonesPerRow, rows: ROWS, bakedRows: baked.length, liveRows: 0, version: 1 };
  }

  /** The last row is never drawn: picking, muzzles and relics pose a body in it. */
  get spareRow(): number {
    return ROWS - 1;
  }

  /** A row for this frame, or -1 when the table is full. */
  take(): number {
    const row = this.table.bakedRows + this.table.liveRows;
    if (row === this.spareRow) return -1;
    this.table.liveRows++;
    return row;
  }

  writeMachine(row: number, model: Model, pose: MachinePose): void {
    machineBones(model, pose, this.table.data, row * this.rowFloats);
  }

  /** A baked frame laid on a slope, so that a lying man is neither buried nor afloat. */
  writeTilted(row: number, bakedRow: number, { pitch, roll }: Tilt): void {
    const { data } = this.table;
    const start = row * this.rowFloats;
    data.copyWithin(start, bakedRow * this.rowFloats, (bakedRow + 1) * this.rowFloats);
    turn.pitch = pitch;
    turn.roll = roll;
    setTurn(this.#slope, 0, turn);
    for (let bone = 0; bone < this.#soldierBones; bone++) nestIn(data, start + bone * BONE_FLOATS, this.#slope, 0);
  }
}
