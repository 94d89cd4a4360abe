// A soldier stands at ease with his arms down. What only some kits carry is laid out in a row beside him.

import type { Triple } from '../../triples.ts';
import { across, Clay } from './clay.ts';
import type { Span } from './clay.ts';
import type { Description, PartDescription } from './description.ts';
import { ACCENT, AMMO_BOX, AMMO_STRAP, BRASS, METAL, mottle, plain, RUBBER, stripes, team } from './paints.ts';
import { TIMBER, WHITE } from './paints.ts';
import type { Paint } from './paints.ts';

const SHIRT = team(['tan', 13], ['olive', 13]);
const TROUSERS = team(['tan', 12], ['olive', 12]);
const HELMET = team(['tan', 14], ['olive', 14]);
const HELMET_RIM = team(['tan', 10], ['olive', 10]);
const VEST = team(['tan', 7], ['olive', 7]);
const POUCH = team(['tan', 9], ['olive', 11]);
const PACK = team(['wood', 8], ['sandbag', 8]);
const SCRIM = team(['dry', 13], ['sage', 6]);
const SCRIM_DARK = team(['dry', 8], ['sage', 3]);
const FIRST_AID = plain('leaf', 9);
const BOOT = plain('wood', 5);
const EYE = plain('wood', 2);
const GUN = plain('steel', 9);
const SKIN: Paint = {
  shade: ['skin', 12],
  variants: { skin1: ['skin', 14], skin2: ['skin', 10], skin3: ['skin', 8] },
};

const NECK: Triple = [0.5, 19, 0];
const HIPS: Triple = [0.5, 11, 0];

function torso(): Clay {
  return new Clay()
    .fill([-2, 2], [10, 19], across(3), SHIRT)
    .fill([-2, 3], [11, 16], across(3), VEST)
    .pair([3, 4], [12, 14], [1, 3], POUCH)
    .fill([2, 3], [16, 18], across(3), ACCENT);
}

function face(): Clay {
  return new Clay()
    .fill([-1, 3], [19, 23], across(3), SKIN)
    .fill([3, 4], [19, 23], across(2), SKIN)
    .pair([3, 4], [21, 22], [1, 2], EYE)
    .pair([-1, 1], [19, 22], [2, 3], BOOT);
}

/** Deep at the back and sides, and open over the face. */
function helmet(crown: (x: number, y: number, z: number) => Paint): Clay {
  return new Clay().ball([0.8, 22.6, 0], [4.1, 4, 4], (x, y, z) => {
    const rim = x > 1.5 ? 22 : 21;
    return y > rim && (y < rim + 1 ? HELMET_RIM : crown(x, y, z));
  });
}

function boonie(): Clay {
  return new Clay()
    .drum(0.5, [22, 23], 0, 5.3, SCRIM)
    .drum(0.5, [23, 24], 0, 3.4, ACCENT)
    .drum(0.5, [24, 26], 0, 3.2, SCRIM);
}

function limbs(side: 'L' | 'R'): Record<string, PartDescription> {
  const sign = side === 'R' ? 1 : -1;
  const out = (from: number, to: number): Span => (sign > 0 ? [from, to] : [-to, -from]);
  const sleeve = new Clay().fill([-1, 1], [12, 16], out(3, 5), SHIRT).fill([-1, 2], [16, 19], out(3, 5), ACCENT);
  const forearm = new Clay().fill([-1, 1], [9, 13], out(3, 5), SHIRT).fill([-1, 1], [7, 9], out(3, 5), SKIN);
  const thigh = new Clay().fill([-1, 2], [5, 12], out(0, 3), TROUSERS);
  const shin = new Clay().fill([-1, 2], [2, 6], out(1, 3), TROUSERS).fill([-1, 3], [0, 2], out(1, 3), BOOT);

  return {
    [`arm${side}`]: { clay: sleeve, pivot: [0, 17.5, 4 * sign] },
    [`elbow${side}`]: { clay: forearm, parent: `arm${side}`, pivot: [0, 12.5, 4 * sign], tip: [0, 7.5, 4 * sign] },
    [`leg${side}`]: { clay: thigh, pivot: [0.5, 11, 2 * sign] },
    [`knee${side}`]: { clay: shin, parent: `leg${side}`, pivot: [0.5, 6, 2 * sign], tip: [0.5, 0, 2 * sign] },
  };
}

/** Packs are what tell kits apart from above. */
function packs(): Record<string, [kits: string[], clay: Clay]> {
  // The stripe keeps his side's colour in view when he lies down.
  const bag = (paint: Paint): Clay =>
    new Clay().fill([-5, -2], [11, 16], across(3), paint).fill([-5, -4], [12, 16], across(1), ACCENT);
  const bedroll = (clay: Clay): Clay => clay.fill([-6, -2], [16, 19], across(3), ACCENT);
  const scrim = (x: number, y: number, z: number): Paint => (mottle(z / 2, (x + y) / 3) > 0.55 ? SCRIM_DARK : SCRIM);
  const belt = (_: number, y: number): Paint => stripes(y, 2, BRASS, RUBBER);

  const aidBag = bedroll(new Clay().fill([-6, -2], [10, 17], across(3), WHITE))
    .fill([3, 5], [10, 14], [-3, 2], WHITE)
    .fill([-6, -5], [11, 17], across(1), FIRST_AID)
    .fill([-6, -5], [13, 15], across(3), FIRST_AID);
  const cape = new Clay()
    .fill([-4, -2], [10, 19], across(4), scrim)
    .fill([-5, -2], [16, 19], across(4), ACCENT)
    .fill([-4, -2], [7, 10], across(4), (x, y, z) => y > 7 + (Math.floor(z + 4) % 3) && scrim(x, y, z));
  const tools = bedroll(bag(BRASS)).fill([-7, -5], [12, 22], [1, 2], TIMBER).fill([-7, -5], [22, 24], [-2, 5], METAL);
  const belts = bedroll(bag(AMMO_STRAP))
    .pair([-6, -5], [12, 19], [1, 3], belt)
    .pair([-2, 4], [18, 20], [2, 3], BRASS)
    .pair([3, 4], [14, 18], [1, 3], belt);

  return {
    pack: [['rifle', 'launcher'], bedroll(bag(PACK))],
    belts: [['machineGun'], belts],
    aidBag: [['medic'], aidBag],
    cape: [['marksman'], cape],
    tools: [['engineer'], tools],
  };
}

function hats(): Record<string, [kits: string[], clay: Clay]> {
  return {
    helmet: [['rifle', 'machineGun', 'launcher'], helmet(() => HELMET)],
    medic: [['medic'], helmet((_x, y) => (Math.floor(y) === 23 ? FIRST_AID : y < 25 ? WHITE : HELMET))],
    engineer: [['engineer'], helmet((_x, _y, z) => (Math.abs(z) < 2 ? BRASS : HELMET))],
    boonie: [['marksman'], boonie()],
  };
}

/** Weapons point ahead, with the right hand's grip at the origin. */
function weapons(): Record<string, PartDescription> {
  const thick = across(1);
  const stock = (paint: Paint): Clay => new Clay().fill([-3, 6], [0, 2], thick, paint);
  const rifle = stock(GUN).fill([6, 11], [1, 2], thick, GUN).fill([2, 4], [-2, 0], thick, RUBBER);
  const longRifle = stock(TIMBER).fill([6, 17], [1, 2], thick, GUN).fill([1, 6], [2, 4], thick, RUBBER);
  const mg = stock(RUBBER).fill([0, 8], [1, 3], thick, GUN).fill([8, 14], [1, 3], thick, RUBBER);
  const launcher = new Clay()
    .tube([-8, 7], 2.5, 0.5, 1.3, AMMO_STRAP)
    .tube([-10, -8], 2.5, 0.5, 1.6, RUBBER)
    .tube([6, 7], 2.5, 0.5, 1.6, BRASS)
    .ball([9.5, 2.5, 0.5], [3.4, 2.1, 2.1], AMMO_BOX);
  const shovel = new Clay().fill([-2, 9], [0, 1], thick, TIMBER).fill([9, 14], [0, 1], across(2), METAL);

  const held = (clay: Clay, kits: string[], muzzle: Triple): PartDescription => {
    return { clay, kits, pivot: [0, 0, 0], tip: [3.5, 0, 0], muzzles: { main: muzzle } };
  };
  return {
    rifle: held(rifle, ['rifle', 'launcher', 'medic', 'engineer'], [11, 1.5, 0]),
    longRifle: held(longRifle, ['marksman'], [17, 1.5, 0]),
    launcher: held(launcher, ['launcher'], [13, 2.5, 0.5]),
    mg: held(mg.fill([1, 5], [-3, 1], [-2, 2], AMMO_BOX), ['machineGun'], [14, 2, 0]),
    shovel: { clay: shovel, pivot: [0, 0, 0], tip: [3.5, 0, 0] },
  };
}

function movedPart({ clay, pivot = [0, 0, 0], tip, muzzles, ...rest }: PartDescription, by: Triple): PartDescription {
  const move = ([x, y, z]: Triple): Triple => [x + by[0], y + by[1], z + by[2]];
  return {
    clay: clay.moved(by),
    pivot: move(pivot),
    ...(tip && { tip: move(tip) }),
    ...(muzzles && { muzzles: { main: move(muzzles.main) } }),
    ...rest,
  };
}

function extras(): Record<string, PartDescription> {
  const worn = (bone: string, pivot: Triple, choices: ReturnType<typeof packs>): [string, PartDescription][] =>
    Object.entries(choices).map(([name, [kits, clay]], index) => {
      return [`${bone}.${name}`, movedPart({ clay, pivot, kits }, [0, 0, -14 * index])];
    });
  const rack = (index: number): Triple => [0, 10, 14 + 8 * index];
  const racked = Object.entries(weapons()).map(([name, part], index) => [name, movedPart(part, rack(index))]);

  const legs = new Clay().rod([11, 1, 0], [11, -4, 2], 1, GUN).rod([11, 1, -1], [11, -4, -3], 1, GUN);
  const underMg = rack(Object.keys(weapons()).indexOf('mg'));
  const bipod = movedPart({ clay: legs, pivot: [11, 1, 0], parent: 'mg', kits: ['machineGun'] }, underMg);
  return { ...Object.fromEntries([...worn('head', NECK, hats()), ...worn('torso', HIPS, packs()), ...racked]), bipod };
}

export function soldier(): Description {
  return {
    voxelM: 0.1,
    ringRadiusM: 1.15,
    parts: {
      torso: { clay: torso(), pivot: HIPS },
      head: { clay: face(), pivot: NECK },
      ...limbs('L'),
      ...limbs('R'),
      ...extras(),
    },
  };
}
