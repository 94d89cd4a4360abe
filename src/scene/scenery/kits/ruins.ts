// What is left of a building: stumps of its walls round a heap of whatever it was made of.

import { material, type Material } from '../../material.ts';
import { atEveryDetail, onWalls, spaced, type Build, type Kit } from '../kit.ts';
import { ASHLAR, BOARDS, CEMENT, CORD, MUD, RUST, ZINC } from '../materials.ts';
import { BRICKBAT, PALE_STONE, ROCK } from '../parts/rocks.ts';

type Fabric = {
  heap: Material;
  wall: Material;
  lumps: (typeof ROCK)[];
  beam: Material;
  /** Beams that stick out of the heap, for each lump in it. */
  beamShare: number;
};

const MASONRY: Fabric = {
  heap: material('stone', 8, 'masonry'),
  wall: ASHLAR,
  lumps: [BRICKBAT, PALE_STONE],
  beam: CORD,
  beamShare: 0.15,
};

function ruin({ heap, wall, lumps, beam, beamShare }: Fabric): Build {
  return (mesh, { widthM, lengthM, detail, dice }) => {
    mesh.box(0, -0.5, 0, widthM, 1.1, lengthM, heap, { taperM: Math.min(widthM, lengthM) / 4 });
    if (detail !== 'near') return;

    onWalls(mesh, widthM, lengthM, (spanM) => {
      mesh.newObject();
      for (const x of spaced(spanM, 1.1)) {
        const cornerM = (Math.abs(x) / spanM) ** 2 * 7;
        if (dice.chance(0.75)) mesh.box(x, -0.5, -0.25, 1.15, 0.8 + cornerM * dice.between(0.3, 1.2), 0.5, wall);
      }
    });
    for (let left = Math.min(40, widthM * lengthM * 0.5); left > 0; left--) {
      const [x, z] = [dice.jitter(widthM * 0.58), dice.jitter(lengthM * 0.58)];
      const y = Math.max(Math.abs(x) / widthM, Math.abs(z) / lengthM) < 0.35 ? 0.4 : 0;
      if (lumps.length > 0) dice.pick(lumps)(mesh, dice, x, y, z, dice.between(0.3, 0.75));
      if (dice.chance(beamShare)) mesh.rod([x, y, z], [x * 0.3, dice.between(0.8, 1.6), z * 0.3], 0.16, beam);
    }
  };
}

export const RUINS = {
  'stone-ruin': atEveryDetail(ruin(MASONRY)),
  'plaster-ruin': atEveryDetail(ruin({ ...MASONRY, wall: material('plaster', 12, 'plaster') })),
  'mud-ruin': atEveryDetail(ruin({ ...MASONRY, heap: material('adobe', 9, 'stained'), wall: MUD, lumps: [BRICKBAT] })),
  'concrete-ruin': atEveryDetail(
    ruin({ heap: material('concrete', 9, 'stained'), wall: CEMENT, lumps: [ROCK], beam: RUST, beamShare: 0.2 }),
  ),
  'timber-ruin': atEveryDetail(
    ruin({ heap: material('wood', 6, 'planks'), wall: BOARDS, lumps: [], beam: CORD, beamShare: 0.6 }),
  ),
  'steel-ruin': atEveryDetail(
    ruin({ heap: material('steel', 8, 'ribs'), wall: ZINC, lumps: [], beam: RUST, beamShare: 0.4 }),
  ),
} satisfies Kit;

const LEFT_BY: [keyof typeof RUINS, string[]][] = [
  ['plaster-ruin', ['house', 'shop', 'shrine', 'white-cloister', 'fisher-cottage', 'baroque-house']],
  ['mud-ruin', ['mud-house', 'round-hut']],
  ['concrete-ruin', ['panel-block', 'garage-row', 'store']],
  ['timber-ruin', ['timbered-cottage', 'plank-barn', 'dacha', 'hay-shed', 'tent']],
  ['steel-ruin', ['warehouse', 'hangar', 'cabin', 'kiosk']],
];

/** The piece that is drawn in place of a fallen building. */
export function ruinOf(kind: string): string {
  return LEFT_BY.find(([, kinds]) => kinds.includes(kind))?.[0] ?? 'stone-ruin';
}
