// A model made ready to draw, pose and pick.

import { InputError } from '../../core/base/input-error.ts';
import { KITS } from '../../core/rules/units.ts';
import type { Kit } from '../../core/rules/units.ts';
import { INK_GROUP, type UnitMesh } from '../description.ts';
import { MAN_SCALE } from '../projection.ts';
import { plus, scaled, type Triple } from '../triples.ts';
import { MARGIN, solidOf } from '../vox/grid.ts';
import type { VoxelGrid } from '../vox/grid.ts';
import { meshGrid } from '../vox/mesher.ts';
import type { Quad } from '../vox/mesher.ts';
import { boxAround, halved } from './coarse.ts';
import { GROWTH_THIRDS, type ModelName } from './names.ts';
import type { Motion, PartRig, Rig } from './rig.ts';
import { bakeClips, SOLDIER_BONES } from './soldier-bones.ts';
import type { ModelSource, Shape } from './source.ts';
import { packMesh } from './unit-mesh.ts';
import type { FacedPiece, Piece } from './unit-mesh.ts';

/** A part of the rig, in metres, with every field filled in so that all bones have one shape. */
export type Bone = {
  /** The index of a bone, or -1 for one that rides on the whole model. */
  parent: number;
  pivot: Triple;
  motion: Motion | undefined;
  wreck: PartRig['wreck'];
  builtAt: number;
  goneAt: number;
  muzzles: Partial<Record<string, Triple>>;
};

/** One way to draw a model: a vehicle has one, and a soldier has one for each kit. */
export type Outfit = {
  mesh: UnitMesh;
  /** For crowds and far views. */
  coarse: UnitMesh;
  pieces: readonly Piece[];
  /** The bones that have muzzles, last first: a launcher comes before the carbine that goes with it. */
  armed: readonly number[];
};

export type Colour = { rgb: number; glows: boolean };

export type Model = {
  name: ModelName;
  rig: Rig;
  bones: readonly Bone[];
  /** By the paint slot of the meshes. */
  colours: readonly Colour[];
  outfits: Partial<Record<Kit | 'none', Outfit>>;
  /** A soldier's poses, a row of bones for each frame of each clip. */
  baked: readonly Float32Array[];
  /** Of the body, without masts and rotors; and a ball round the origin that holds everything in any pose. */
  heightM: number;
  reachM: number;
  /** See `GROWTH_THIRDS`. */
  growthThirds: number;
};

const ORIGIN: Triple = [0, 0, 0];
const MAX_QUADS = 60_000;
const SOLDIER_REACH_M = 3;
const INKS = { shared: INK_GROUP.hull, own: INK_GROUP.turret, none: INK_GROUP.thin, prop: INK_GROUP.prop } as const;

type Meshed = { fine: FacedPiece; coarse: FacedPiece };

function bonesOf(rig: Rig, names: readonly string[]): Bone[] {
  const inMetres = (point: Triple): Triple => scaled(point, rig.voxelM);
  return names.map((name) => {
    const { parent, pivot = ORIGIN, muzzles = {}, motion, wreck, builtAt = 0, goneAt = Infinity } = rig.parts[name];
    return {
      motion,
      wreck,
      builtAt,
      goneAt,
      parent: parent === undefined ? -1 : names.indexOf(parent),
      pivot: inMetres(pivot),
      muzzles: Object.fromEntries(Object.entries(muzzles).map(([weapon, point]) => [weapon, inMetres(point)])),
    };
  });
}

/** Gives each colour a slot, and a second one where it glows. */
function repaint(quads: Quad[], { glows }: Shape, { rig, palette }: ModelSource, colours: Colour[]): void {
  const glowing = rig.glow.map((hex) => parseInt(hex, 16));
  const slots = new Map<number, number>();
  for (const quad of quads) {
    if (!slots.has(quad.slot)) {
      const colour = { rgb: palette[quad.slot], glows: glows || glowing.includes(palette[quad.slot]) };
      const known = colours.findIndex((other) => other.rgb === colour.rgb && other.glows === colour.glows);
      slots.set(quad.slot, known < 0 ? colours.push(colour) - 1 : known);
    }
    quad.slot = slots.get(quad.slot) ?? 0;
  }
  if (colours.length > 256) throw new InputError('it has more than 256 colours, counting glowing ones apart');
}

/** `torso.cape` follows the bone `torso`, with its own pivot on the torso's, unless it is a bone itself. */
function pieceOf(shape: Shape, { parts }: Rig, boneNames: readonly string[]): Piece {
  const part = parts[shape.part];
  const boneName = boneNames.includes(shape.part) ? shape.part : shape.part.split('.')[0];
  if (!boneNames.includes(boneName)) throw new InputError(`"${shape.part}" is not named after a part of the body`);

  const shift = part.pivot ? plus(parts[boneName].pivot ?? ORIGIN, part.pivot, -1) : ORIGIN;
  const { origin, size } = shape.grid;
  const low = plus(plus(origin, shift), [MARGIN, MARGIN, MARGIN]);
  return {
    bone: boneNames.indexOf(boneName),
    inkGroup: part.motion?.kind === 'disc' ? INK_GROUP.sheer : INKS[part.ink ?? 'shared'],
    shift,
    solid: solidOf(shape.grid),
    low,
    high: plus(plus(low, size), [MARGIN, MARGIN, MARGIN], -2),
    part,
  };
}

function outfitOf(name: string, meshed: readonly Meshed[], voxelM: number, growthThirds: number): Outfit {
  const fine = meshed.map((faced) => faced.fine);
  const coarse = meshed.map((faced) => faced.coarse);
  const pieces = fine.map(({ piece }) => piece);
  const armed = pieces.flatMap(({ part, bone }) => (part.muzzles ? bone : [])).toSorted((a, b) => b - a);
  const mesh = packMesh(name, fine, voxelM, growthThirds);
  return { mesh, coarse: packMesh(`${name} (coarse)`, coarse, voxelM, growthThirds), pieces, armed };
}

/** The faces of a grid's voxels taken two at a time, back at full size. */
function halfDetail(grid: VoxelGrid): Quad[] {
  const small = halved(grid);
  return (small ? meshGrid(small) : []).map(({ corners: [a, b, c, d], normal, slot }) => {
    return { corners: [scaled(a, 2), scaled(b, 2), scaled(c, 2), scaled(d, 2)], normal, slot };
  });
}

/** Throws an `InputError` when the source cannot serve as this model. */
export function buildModel(name: ModelName, source: ModelSource): Model {
  const { rig } = source;
  const isSoldier = name === 'soldier';
  const growthThirds = GROWTH_THIRDS[name] ?? 0;
  const baked = isSoldier ? bakeClips(rig) : [];
  const boneNames = isSoldier ? SOLDIER_BONES : Object.keys(rig.parts);

  const colours: Colour[] = [];
  let quadCount = 0;
  const meshed = source.shapes.map((shape): Meshed => {
    const quads = meshGrid(shape.grid);
    quadCount += quads.length;
    if (quadCount > MAX_QUADS) throw new InputError(`it has more than ${MAX_QUADS} faces, even when merged`);

    const coarseQuads = isSoldier ? boxAround(quads) : halfDetail(shape.grid);
    repaint([...quads, ...coarseQuads], shape, source, colours);
    const piece = pieceOf(shape, rig, boneNames);
    return { fine: { piece, quads }, coarse: { piece, quads: coarseQuads } };
  });

  const kitted = (kit: string): [string, Outfit] => {
    const carried = meshed.filter(({ fine }) => fine.piece.part.kits?.includes(kit) ?? true);
    return [kit, outfitOf(`soldier ${kit}`, carried, rig.voxelM, growthThirds)];
  };
  const outfits = isSoldier
    ? Object.fromEntries(Object.keys(KITS).map(kitted))
    : { none: outfitOf(name, meshed, rig.voxelM, growthThirds) };

  const pieces = meshed.map(({ fine }) => fine.piece);
  const solid = pieces.filter(({ part }) => part.ink !== 'none');
  const farthest = ({ low, high }: Piece): number =>
    Math.hypot(...low.map((from, axis) => Math.max(-from, high[axis])));
  const reachM = isSoldier ? SOLDIER_REACH_M : Math.max(...pieces.map(farthest)) * rig.voxelM;
  return {
    name,
    rig,
    bones: bonesOf(rig, boneNames),
    colours,
    outfits,
    baked,
    heightM: Math.max(1, ...solid.map(({ high }) => high[1])) * rig.voxelM,
    reachM: reachM * MAN_SCALE.most ** (growthThirds / 3),
    growthThirds,
  };
}
