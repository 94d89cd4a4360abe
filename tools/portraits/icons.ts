import { TEAMS, type Team } from '../../src/core/protocol/units.ts';
import { SQUAD_KINDS, SQUADS, ALL_VEHICLE_KINDS, type Kit, type VehicleKind } from '../../src/core/rules/units.ts';
import { WORKS, type WorkKind } from '../../src/core/rules/works.ts';
import { MachinePose } from '../../src/scene/models/machine-bones.ts';
import type { ModelSet } from '../../src/scene/models/model-set.ts';
import { MODEL_OF } from '../../src/scene/models/names.ts';
import { CLIPS, rowOf } from '../../src/scene/models/soldier-clips.ts';
import { Palette, rampColour, type Rgb } from '../../src/scene/palette.ts';
import { fitted, paint, type Picture } from './paint.ts';
import { machineSubject, soldierSubject } from './subjects.ts';

const PORTRAIT_SIDE = 48;
const palette = new Palette('oasis');

const AIMING = { poseRow: CLIPS.aim.firstRow, turn: 0.75, aheadM: 0.45 };
const OVER_SHOULDER = { poseRow: rowOf(CLIPS.watch, { share: 0.25 }), turn: 2.3, aheadM: -0.05 };

/** Each is posed to show what marks his kit. */
const SITTINGS: Record<Kit, typeof AIMING> = {
  rifle: AIMING,
  machineGun: AIMING,
  marksman: AIMING,
  launcher: { poseRow: CLIPS.aimLauncher.firstRow, turn: 0.62, aheadM: 0.15 },
  medic: OVER_SHOULDER,
  engineer: { poseRow: CLIPS.watch.firstRow, turn: 0.75, aheadM: 0 },
};

function bust(models: ModelSet, team: Team, kit: Kit, skin: number): Picture {
  const { poseRow, turn, aheadM } = SITTINGS[kit];
  const frame = { width: PORTRAIT_SIDE, height: PORTRAIT_SIDE, texelsPerM: 25 };
  const subject = soldierSubject(models.soldier, palette, { team, kit, skin, poseRow });
  return paint(subject, { ...frame, turn, rise: 0.14, centre: [aheadM, 1.78, 0] }, palette);
}

function machine(models: ModelSet, team: Team, kind: VehicleKind | WorkKind, side: number): Picture {
  const pose = new MachinePose();
  pose.turret = kind === 'chinook' ? 0 : -0.75;
  pose.elevation = 0.2;
  const subject = machineSubject(models[MODEL_OF[kind]], palette, team, pose);
  // A whole row of traps would be a line of specks.
  const closer = kind === 'traps' ? 2.6 : 1;
  const shot = fitted(subject, { width: side, height: side, turn: 0.8, rise: 0.5 });
  return paint(subject, { ...shot, texelsPerM: shot.texelsPerM * closer }, palette);
}

/** The pictures on the unit cards, by their paths under icons/. A squad is shown by its specialist. */
export function unitPortraits(models: ModelSet): [string, Picture][] {
  return TEAMS.flatMap((team) => [
    ...SQUAD_KINDS.map((squad, index): [string, Picture] => {
      const kits: readonly Kit[] = SQUADS[squad].kits;
      const specialist = squad === 'rifle' ? 'rifle' : kits.find((kit) => kit !== 'rifle');
      return [`units/${squad}-${team}.png`, bust(models, team, specialist ?? 'rifle', index + team)];
    }),
    ...[...ALL_VEHICLE_KINDS, ...(Object.keys(WORKS) as WorkKind[])].map((kind): [string, Picture] => [
      `units/${kind}-${team}.png`,
      machine(models, team, kind, PORTRAIT_SIDE),
    ]),
  ]);
}

/** A banded sky with a low sun over a dune, at a point of the unit square. */
function backdrop(x: number, y: number): Rgb {
  const dune = 0.5 + 0.035 * Math.sin(x * 6 + 2.4);
  if (y > dune) return rampColour('soil', y > dune + 0.03 ? 12 : 14);
  if (Math.hypot(x - 0.7, y - 0.24) < 0.13) return rampColour('gold', 13);
  return rampColour('blue', 5 + Math.floor(y * 11));
}

/** The tank on the backdrop, `texels` a side, each enlarged to a block of `zoom` pixels. */
function appIcon(models: ModelSet, texels: number, zoom: number, margin: number): Picture {
  const tank = machine(models, 0, 'tank', texels - 2 * margin);
  const tankAt = (column: number, row: number): Uint8Array | undefined => {
    const at = (row * tank.width + column) * 4;
    return column >= 0 && column < tank.width && tank.data[at + 3] ? tank.data.subarray(at, at + 4) : undefined;
  };

  const side = texels * zoom;
  const data = new Uint8Array(side * side * 4);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const [x, y] = [Math.floor((pixel % side) / zoom), Math.floor(pixel / side / zoom)];
    const [column, row] = [x - margin, y - margin - Math.round(texels * 0.09)];
    const shaded = tankAt(column - 2, row - 3) && row > tank.height / 2;
    const ground = shaded ? rampColour('soil', 6) : backdrop(x / texels, y / texels);
    data.set(tankAt(column, row) ?? [...ground, 255], pixel * 4);
  }
  return { width: side, height: side, data };
}

/** All are opaque. The maskable one keeps the tank inside the circle that every launcher shows. */
export function appIcons(models: ModelSet): [string, Picture][] {
  return [
    ['icon-192.png', appIcon(models, 64, 3, 2)],
    ['icon-512.png', appIcon(models, 64, 8, 2)],
    ['icon-maskable-512.png', appIcon(models, 64, 8, 8)],
    ['apple-touch-icon.png', appIcon(models, 60, 3, 3)],
    ['favicon.png', appIcon(models, 32, 1, 0)],
  ];
}
