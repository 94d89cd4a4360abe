import { TAU } from '../../../core/base/math.ts';
import { material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import { atEveryDetail, nearAndMid, spaced, type Kit, type Thing } from '../kit.ts';
import { TIMBER } from '../materials.ts';
import { PALM } from '../parts/palm.ts';
import { outcrop, PALE_STONE, ROCK } from '../parts/rocks.ts';
import { ACACIA, BUSH, bushLump, OLEANDER, SCRUB } from '../parts/shrubs.ts';

/** Two or three palms that lean away from each other, with a bush at their feet. */
function palms(mesh: MeshBuilder, thing: Thing): void {
  const { detail, dice } = thing;
  if (detail === 'far') return PALM.far(mesh, dice, 0, -2, 0, 1.35);

  const count = dice.pick([2, 2, 3]);
  for (let i = 0; i < count; i++) {
    const heading = (i / count) * TAU + dice.jitter(0.5);
    const [x, z] = [Math.sin(heading) * 1.4, -Math.cos(heading) * 1.4];
    PALM[detail](mesh, dice, x, thing.groundY(x, z), z, 1.05 - i * 0.12, heading);
  }
  if (detail === 'near' && dice.chance(0.7)) BUSH(mesh, dice, 0.6, 0, 0.3, dice.between(0.8, 1.2));
}

/** Many palms, young and old, over bushes. */
function palmStand(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, detail, dice } = thing;
  for (const across of spaced(widthM, detail === 'far' ? widthM : 4.4)) {
    for (const along of spaced(lengthM, detail === 'far' ? 6 : 4)) {
      const [x, z] = [across + dice.jitter(1.8), along + dice.jitter(1.8)];
      PALM[detail](mesh, dice, x, thing.groundY(x, z), z, detail === 'far' ? 1.3 : dice.between(0.75, 1.15));
    }
  }
  for (let i = detail === 'near' ? 4 : 0; i > 0; i--) {
    const [x, z] = [dice.jitter(widthM / 2), dice.jitter(lengthM / 2)];
    dice.pick([BUSH, BUSH, OLEANDER])(mesh, dice, x, thing.groundY(x, z), z, dice.between(0.7, 1.1));
  }
}

/** Stones and striped poles along the edge of a ford. */
function fordMarks(mesh: MeshBuilder, { lengthM, heightM, waterY, dice }: Thing): void {
  spaced(lengthM, 2.2).forEach((z, i) => {
    PALE_STONE(mesh, dice, dice.jitter(0.8), waterY - 0.15, z + dice.jitter(0.5), dice.between(0.5, 1));
    for (let band = 0; i % 4 === 2 && band < 4; band++) {
      const paint = material(band % 2 === 0 ? 'plaster' : 'cloth', 11, 'bright');
      mesh.box(0, waterY + 0.5 + (band * heightM) / 4, z, 0.3, heightM / 4, 0.3, paint);
    }
  });
}

function acacia(mesh: MeshBuilder, { heightM, detail, dice }: Thing): void {
  if (detail === 'near') return ACACIA(mesh, dice, 0, 0, 0, dice.between(0.85, 1.2));
  if (detail === 'mid') mesh.rod([0, 0, 0], [0, heightM - 1, 0], 0.3, TIMBER, { sides: 3, top: null });
  mesh.dome(0, heightM - 1.2, 0, [3.8, 1.6, 3.8], material('grass', 10, 'foliage'), {
    sides: detail === 'mid' ? 7 : 4,
    rings: 1,
  });
}

function thicket(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail, dice } = thing;
  if (detail === 'far') {
    return mesh.dome(0, 0, 0, [widthM / 2, heightM, lengthM / 2], material('leaf', 9, 'foliage'), {
      sides: 6,
      rings: 1,
    });
  }
  if (dice.chance(0.7)) PALM[detail](mesh, dice, dice.jitter(widthM / 5), 0, dice.jitter(lengthM / 5));
  for (const across of spaced(widthM, 2.9)) {
    for (const along of spaced(lengthM, 2.9)) {
      const outward = Math.hypot(across / widthM, along / lengthM) * 2;
      if (outward > 0.95) continue;
      const [x, z] = [across + dice.jitter(0.8), along + dice.jitter(0.8)];
      const size = heightM * (0.82 - outward * 0.3) * dice.between(0.8, 1.15);
      if (detail === 'mid') bushLump(mesh, x, thing.groundY(x, z), z, size, 'leaf');
      else (dice.chance(0.15) ? OLEANDER : BUSH)(mesh, dice, x, thing.groundY(x, z), z, size);
    }
  }
}

function boulders(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, dice } = thing;
  for (const z of spaced(lengthM, 2))
    ROCK(mesh, dice, dice.jitter(0.4), thing.groundY(0, z), z, heightM * dice.between(0.85, 1.2));
  if (thing.detail !== 'near') return;

  for (let i = 0; i < 3; i++) {
    const [x, z] = [dice.jitter(widthM * 0.8), dice.jitter(lengthM * 0.7)];
    ROCK(mesh, dice, x, thing.groundY(x, z), z, dice.between(0.3, 0.65));
  }
  SCRUB(mesh, dice, widthM * 0.55, 0, dice.jitter(lengthM / 2));
}

function crag(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail, dice } = thing;
  const bedM = { near: 1.2, mid: 2.4, far: heightM }[detail];
  // A tall stack with a lower one against it, and a stump beside the two.
  const stacks = [
    { x: 0, z: -0.17, size: 0.72, height: 1 },
    { x: 0.05, z: 0.24, size: 0.56, height: 0.55 },
    { x: -0.3, z: 0.08, size: 0.34, height: 0.25 },
  ];
  for (const { x, z, size, height } of detail === 'far' ? stacks.slice(0, 1) : stacks) {
    const bounds = [widthM * (size + 0.28), heightM * height, lengthM * size] as const;
    mesh.newObject();
    mesh.at(x * widthM, 0, z * lengthM, 0, () => outcrop(mesh, dice, bounds, bedM, detail === 'near' ? 9 : 6));
  }
  for (let i = detail === 'near' ? 9 : 0; i > 0; i--) {
    const [around, outward] = [dice.between(0, TAU), dice.between(0.55, 0.8)];
    const [x, z] = [Math.cos(around) * widthM * outward, Math.sin(around) * lengthM * outward];
    (i > 2 ? ROCK : SCRUB)(mesh, dice, x, thing.groundY(x, z), z, dice.between(0.4, 1.1));
  }
}

export const NATURE: Kit = {
  palm: atEveryDetail((mesh, { detail, dice }) => PALM[detail](mesh, dice, 0, 0, 0)),
  palms: atEveryDetail(palms),
  'palm-stand': atEveryDetail(palmStand),
  'ford-marks': nearAndMid(fordMarks),
  acacia: atEveryDetail(acacia),
  thicket: atEveryDetail(thicket),
  boulders: nearAndMid(boulders),
  crag: atEveryDetail(crag),
};
