import { HALF_PI } from '../../../../core/base/math.ts';
import { material, shade, withPattern, type Material } from '../../../material.ts';
import type { MeshBuilder } from '../../../mesh-builder.ts';
import type { Triple } from '../../../triples.ts';
import { BOTH_HANDS, nearAndMid, onWalls, spaced, type Kit, type Thing } from '../../kit.ts';
import { BOARDS, CEMENT, COPING, DARK_PANE, IRON, LANTERN, SOOT, YELLOW, ZINC } from '../../materials.ts';
import { panel } from '../../parts/facade.ts';
import { posts, rim } from '../../parts/frames.ts';
import { BUSH } from '../../parts/shrubs.ts';
import { FOAM, GREEN_TIN, GREY_TIN, SIGNAL_RED, STUCCO } from './materials.ts';

const ENAMELS = [
  STUCCO,
  material('cloth', 9),
  material('gold', 12),
  material('trim', 10),
  material('water', 10),
  material('plaster', 12),
];
const WINDSCREEN = material('water', 5);

function tyres(mesh: MeshBuilder, widthM: number, axles: readonly number[], radiusM: number): void {
  for (const z of axles) {
    mesh.rod([-widthM / 2 - 0.05, radiusM, z], [widthM / 2 + 0.05, radiusM, z], radiusM, SOOT, { sides: 6 });
  }
}

function car(mesh: MeshBuilder, { widthM, lengthM, detail, dice }: Thing): void {
  const enamel = dice.pick(ENAMELS);
  const isEstate = dice.chance(0.3);
  mesh.box(0, 0.3, 0, widthM, 0.7, lengthM, enamel, { taperM: 0.06 });
  mesh.box(0, 1, isEstate ? 0.7 : 0.2, widthM - 0.15, 0.65, isEstate ? 3.2 : 2.5, WINDSCREEN, {
    taperM: 0.25,
    top: shade(enamel, 1),
  });
  if (detail !== 'near') return;

  tyres(mesh, widthM, [-1.5, 1.4], 0.42);
  mesh.box(0, 0.35, 0, widthM - 0.1, 0.18, lengthM + 0.3, ZINC);
}

function bus(mesh: MeshBuilder, { widthM, lengthM, heightM }: Thing): void {
  mesh.box(0, 0.5, 0, widthM, heightM - 0.5, lengthM, YELLOW, { top: STUCCO });
  tyres(mesh, widthM, [-3.2, 3], 0.6);
  for (const z of [-3, 0, 3]) mesh.box(0, heightM, z, 1.1, 0.18, 1.1, ZINC);
  onWalls(mesh, widthM, lengthM, (spanM) => {
    for (const x of spaced(spanM - 0.4, 1.5)) panel(mesh, [x, 1.7, 0.06], 1.15, 1.1, DARK_PANE);
  });
}

function lorry(mesh: MeshBuilder, { widthM, lengthM, heightM, dice }: Thing): void {
  const [cab, tilt] = [dice.pick(ENAMELS), dice.pick(ENAMELS)];
  const cabZ = 1.3 - lengthM / 2;
  mesh.box(0, 0.6, 0, widthM - 0.8, 0.6, lengthM, SOOT);
  mesh.box(0, 0.7, cabZ, widthM - 0.2, 1.3, 2.6, cab);
  mesh.box(0, 2, cabZ, widthM - 0.2, 1.1, 2.6, WINDSCREEN, { taperM: 0.15, top: cab });
  tyres(mesh, widthM, [cabZ, -2, 4, 5.4], 0.6);
  mesh.newObject();
  mesh.box(0, 1.3, 1.6, widthM, heightM - 1.3, lengthM - 3.2, withPattern(tilt, 'planks'), { top: shade(tilt, 1) });
}

function busStop(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM } = thing;
  posts(mesh, widthM, lengthM, 0, 2.6, IRON);
  mesh.box(0, 0, lengthM / 2, widthM, 1.3, 0.25, material('trim', 11, 'grid'));
  mesh.box(0, 2.6, 0, widthM + 0.6, 0.25, lengthM + 0.6, YELLOW, { top: GREY_TIN });
  bench(mesh, { ...thing, widthM: widthM - 1 });
}

function bench(mesh: MeshBuilder, { widthM }: Thing): void {
  mesh.box(0, 0.4, 0, widthM, 0.15, 0.7, BOARDS);
  mesh.box(0, 0.5, 0.35, widthM, 0.55, 0.12, material('trim', 9));
}

function flowerBed(mesh: MeshBuilder, { widthM, lengthM, heightM, detail, dice }: Thing): void {
  mesh.box(0, -0.5, 0, widthM, heightM + 0.5, lengthM, CEMENT, { top: null });
  rim(mesh, [widthM, heightM, lengthM], 0.1, COPING, material('leaf', 8, 'foliage'));
  if (detail !== 'near') return;

  const bloom = dice.pick([material('cloth', 11), material('gold', 13), material('lavender', 11)]);
  for (let i = 0; i < 44; i++)
    mesh.sprite(dice.jitter(widthM / 2 - 0.5), heightM, dice.jitter(lengthM / 2 - 0.5), 'blossom', bloom);
  BUSH(mesh, dice, 0, heightM, 0, 0.7);
}

/** A rocket to climb, a swing, and a sandpit under a toadstool. */
function playground(mesh: MeshBuilder): void {
  mesh.cylinder(-4, 0.8, -1, 0.9, 2.6, material('water', 12, 'grid'), { sides: 6 });
  mesh.cone(-4, 3.4, -1, 1, 1.8, SIGNAL_RED, 6);
  mesh.quad([-4.5, 2, 0], [-3.5, 2, 0], [-3.5, 0, 4], [-4.5, 0, 4], YELLOW);
  for (const hand of BOTH_HANDS) {
    mesh.rod([-4 + hand * 1.4, 0, -1], [-4 + hand * 0.7, 1.6, -1], 0.2, SIGNAL_RED);
    for (const foot of BOTH_HANDS)
      mesh.wire([2 + hand * 2, 0, -3 + foot], [2 + hand * 2, 2.8, -3], 0, material('trim', 9));
    mesh.wire([2 + hand * 0.8, 2.8, -3], [2 + hand * 0.8, 0.7, -3], 0, SOOT);
    mesh.box(2 + hand * 0.8, 0.6, -3, 0.8, 0.12, 0.5, SIGNAL_RED);
  }
  mesh.rod([0, 2.8, -3], [4, 2.8, -3], 0.13, YELLOW);
  mesh.newObject();
  mesh.box(2.5, -0.2, 2.4, 3.6, 0.55, 3.6, BOARDS, { top: material('gold', 14) });
  mesh.box(2.5, 0, 2.4, 0.25, 2.2, 0.25, STUCCO);
  mesh.cone(2.5, 2.1, 2.4, 1.4, 0.7, material('cloth', 10), 6);
}

function washing(mesh: MeshBuilder, { widthM, lengthM, heightM, dice }: Thing): void {
  for (const hand of BOTH_HANDS) {
    const [x, z] = [(hand * widthM) / 3, (hand * lengthM) / 2];
    mesh.wire([0, 0, z], [0, heightM, z], 0, IRON);
    mesh.wire([-widthM / 2, heightM, z], [widthM / 2, heightM, z], 0, IRON);
    mesh.wire([x, heightM, -z], [x, heightM, z], 0, ZINC);
    mesh.sway = 0.5;
    mesh.at(x, 0, 0, HALF_PI, () => {
      for (const along of spaced(lengthM - 1, 1.7)) {
        const dropM = dice.between(0.8, 1.4);
        if (dice.chance(0.75))
          panel(mesh, [along, heightM - dropM, 0], 1.3, dropM, withPattern(dice.pick(ENAMELS), 'bright'));
      }
    });
    mesh.sway = 0;
  }
}

function goal(mesh: MeshBuilder, { widthM, lengthM, heightM }: Thing): void {
  mesh.rod([-widthM / 2, heightM, 0], [widthM / 2, heightM, 0], 0.14, STUCCO);
  for (const x of [-widthM / 2, widthM / 2]) {
    mesh.rod([x, 0, 0], [x, heightM, 0], 0.14, STUCCO);
    mesh.wire([x, heightM, 0], [x, 0, lengthM], 0, ZINC);
  }
}

/** A concrete post that leans its lamp out toward -z. */
export function streetLamp(mesh: MeshBuilder, { heightM }: Pick<Thing, 'heightM'>): void {
  mesh.box(0, -0.5, 0, 0.36, heightM, 0.36, CEMENT, { taperM: 0.06 });
  mesh.wire([0, heightM - 0.5, 0], [0, heightM, -1.6], 0, IRON);
  mesh.box(0, heightM - 0.2, -1.9, 0.5, 0.3, 1.1, LANTERN, { top: ZINC });
  mesh.lamp(0, heightM - 3, -2, 13);
}

function obelisk(mesh: MeshBuilder, { widthM, heightM }: Thing): void {
  const granite = material('brick', 9);
  mesh.box(0, -0.5, 0, widthM + 1.4, 0.9, widthM + 1.4, CEMENT);
  mesh.box(0, 0.4, 0, widthM * 0.8, 1.6, widthM * 0.8, granite, { taperM: 0.15 });
  mesh.box(0, 2, 0, widthM * 0.5, heightM - 2, widthM * 0.5, COPING, { taperM: widthM * 0.12 });
  mesh.cone(0, heightM, 0, widthM * 0.22, 1.2, YELLOW, 4);
}

/** A roof over the lanes, which run along z. It is open in the middle, so that what drives under it shows. */
function customsCanopy(mesh: MeshBuilder, { widthM, lengthM, heightM }: Thing): void {
  posts(mesh, widthM - 1, lengthM - 2, 0, heightM, STUCCO);
  for (const hand of BOTH_HANDS) {
    mesh.box(hand * (widthM / 2 - 1), heightM, 0, 7, 0.7, lengthM, STUCCO, { top: GREEN_TIN });
    mesh.box(0, heightM, (hand * (lengthM - 1)) / 2, widthM - 8, 1.1, 1, material('trim', 9), { top: STUCCO });
    for (const x of [-3, 3])
      mesh.box(x, heightM - 0.7, (hand * lengthM) / 2, 0.9, 0.7, 0.4, material(x < 0 ? 'leaf' : 'fire', 10, 'glow'));
    mesh.lamp(hand * 6, heightM - 3, 0, 12);
  }
}

function borderPost(mesh: MeshBuilder, { widthM, heightM }: Thing): void {
  for (let band = 0; band < 6; band++) {
    mesh.box(0, (band * heightM) / 6, 0, widthM, heightM / 6, widthM, band % 2 === 0 ? SOOT : STUCCO);
  }
}

/** The border guard's boat, at anchor. */
function patrolLaunch(mesh: MeshBuilder, { widthM, lengthM, waterY }: Thing): void {
  const outline = (y: number, scale: number): Triple[] =>
    [
      [0, -0.5],
      [0.5, -0.15],
      [0.45, 0.5],
      [-0.45, 0.5],
      [-0.5, -0.15],
    ].map(([x, z]) => [x * widthM * scale, waterY + y, z * lengthM * scale]);
  mesh.polygon(outline(0.05, 1.06), FOAM);
  mesh.loft(outline(0, 0.88), outline(1.2, 1), STUCCO, BOARDS);
  mesh.newObject();
  mesh.box(0, waterY + 1.2, 0.4, 2.4, 0.8, 4.6, STUCCO);
  mesh.box(0, waterY + 2, 0, 2.3, 0.9, 2.8, WINDSCREEN, { taperM: 0.2, top: material('trim', 10) });
  mesh.wire([0, waterY + 2.9, 0.8], [0, waterY + 5.2, 1.2], 0, ZINC);
  mesh.cylinder(0, waterY + 1.2, 4.6, 0.7, 0.35, material('gold', 11), { sides: 6, top: SOOT });
}

/** Three bands, from the top. */
function tricolour(...bands: Material[]): (mesh: MeshBuilder, pole: Pick<Thing, 'heightM'>) => void {
  return (mesh, { heightM }) => {
    mesh.rod([0, -0.5, 0], [0, heightM, 0], 0.12, ZINC);
    bands.forEach((band, i) => {
      for (let fold = 0; fold < 3; fold++) {
        const [fromZ, toZ] = [(fold % 2) * 0.4, ((fold + 1) % 2) * 0.4];
        const [fromX, toX, y] = [fold * 1.2, (fold + 1) * 1.2, heightM - (i + 1) * 0.75];
        mesh.sway = 0.6;
        mesh.quad(
          [fromX, y, fromZ],
          [toX, y, toZ],
          [toX, y + 0.75, toZ],
          [fromX, y + 0.75, fromZ],
          withPattern(band, 'bright'),
        );
      }
    });
  };
}

export const ESTONIAN_FLAG = tricolour(material('blue', 9), material('steel', 3), STUCCO);
const RUSSIAN_FLAG = tricolour(STUCCO, material('blue', 6), SIGNAL_RED);

export const STREETS: Kit = {
  car: nearAndMid(car),
  bus: nearAndMid(bus),
  lorry: nearAndMid(lorry),
  'bus-stop': nearAndMid(busStop),
  bench: { near: bench },
  'flower-bed': nearAndMid(flowerBed),
  playground: { near: playground },
  'drying-lines': { near: washing },
  goal: { near: goal },
  'street-lamp': { near: streetLamp },
  obelisk: nearAndMid(obelisk),
  'customs-canopy': nearAndMid(customsCanopy),
  'patrol-launch': nearAndMid(patrolLaunch),
  'border-post': { near: borderPost },
  'estonian-flag': nearAndMid(ESTONIAN_FLAG),
  'russian-flag': nearAndMid(RUSSIAN_FLAG),
};
