import type { Team } from '../../src/core/protocol/units.ts';
import type { Kit } from '../../src/core/rules/units.ts';
import { PAINT_SLOTS, type PaintTable } from '../../src/scene/description.ts';
import { MachinePose, machineBones } from '../../src/scene/models/machine-bones.ts';
import type { Model } from '../../src/scene/models/model.ts';
import { addPaintRows, type PaintRows } from '../../src/scene/models/paint-rows.ts';
import { BONE_FLOATS } from '../../src/scene/models/rigid.ts';
import type { Palette } from '../../src/scene/palette.ts';
import type { Subject } from './paint.ts';

function materialsOf(model: Model, palette: Palette, rowOf: (rows: PaintRows) => number): Uint32Array {
  const table: PaintTable = { data: new Uint8Array(), rows: 0, version: 0 };
  const row = rowOf(addPaintRows(table, model, palette));
  return new Uint32Array(table.data.buffer, row * PAINT_SLOTS * 4, PAINT_SLOTS);
}

type Man = { team: Team; kit: Kit; skin: number; poseRow: number };

export function soldierSubject(model: Model, palette: Palette, { team, kit, skin, poseRow }: Man): Subject {
  return {
    mesh: model.outfits[kit]!.mesh,
    bones: model.baked[poseRow],
    materials: materialsOf(model, palette, ({ teams, skins }) => teams[team] + (skin % skins)),
  };
}

export function machineSubject(model: Model, palette: Palette, team: Team, pose = new MachinePose()): Subject {
  const bones = new Float32Array(model.bones.length * BONE_FLOATS);
  machineBones(model, pose, bones, 0);
  return {
    mesh: model.outfits.none!.mesh,
    bones,
    materials: materialsOf(model, palette, ({ teams, burning }) => (pose.wrecked ? burning : teams[team])),
  };
}
