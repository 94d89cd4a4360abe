// What one frame shows, in terms that any back end can draw. Metres throughout: x east, y up, z south.
// A back end only reads all this, and can rebuild every GPU object from it at any time.

import type { Terrain } from '../core/terrain/terrain.ts';
import type { Camera } from './camera.ts';
import type { List } from './list.ts';
import type { Overlay } from './overlay.ts';
import type { Palette } from './palette.ts';
import type { Records } from './records.ts';

export type Vec3 = { x: number; y: number; z: number };

// Scenery

/**
 * A scenery vertex is five 32-bit words:
 * 0-2, position (floats); 3, normal and sway (signed bytes, 127 is 1); 4, ramp, tone, pattern, object (bytes).
 * An outline is drawn where `object` changes. A sprite is one such vertex, with its shape in place of the pattern.
 */
export const VERTEX_WORDS = 5;

/** A lamp is: x, y, z, radius; the direction of its beam (zero for a bulb), and its strength. */
export const LAMP_FLOATS = 8;

/** How much is drawn: everything, the main forms, or a box a building and a lump a tree. */
export type Detail = 'near' | 'mid' | 'far';

/** Baked scenery. It never changes: an edit makes a new one, so a back end may cache by identity. */
export type StaticMesh = {
  /** Four vertices a quad, drawn as triangles 0 1 2 and 0 2 3, from both sides. */
  readonly quads: Uint32Array;
  readonly sprites: Uint32Array;
  /** Lit after dusk. The scene copies those in view into the frame's lamps. */
  readonly lamps: Float32Array;
};

// Ground

export { CELL_M } from '../core/terrain/terrain.ts';

/** What a decal paints on the ground. */
export const DECAL = {
  paved: 0,
  track: 1,
  rail: 2,
  paving: 3,
  field: 4,
  wheat: 5,
  tarmac: 6,
  concrete: 7,
  gravel: 8,
  dirt: 9,
  lawn: 10,
  marking: 11,
} as const;

/**
 * A decal vertex is: x, y, z, kind; metres across and along from its middle; half its width and half its length.
 * A negative half length makes it an ellipse.
 */
export const DECAL_FLOATS = 8;

/** `Ground.cover` holds 128 at the waterline, and this much more for each metre out into the water. */
export const SHORE_STEPS_PER_M = 6;

export type Ground = {
  readonly terrain: Terrain;
  readonly lowY: number;
  readonly highY: number;
  /** Two bytes for each corner of the terrain's grid: moisture (dry grass over 38%, green over 50%), and shore. */
  readonly cover: Uint8Array;
  /** Level rectangles that together cover all water, as quads of x, y, z. Land hides what overlaps it. */
  readonly water: Float32Array;
  /** Roads, fields and yards as quads draped on the ground, to be painted in order. */
  readonly decals: Float32Array;
};

// Units

/**
 * How a part is outlined. A turret is inked apart from its hull. Thin parts (aerials, blades) take no ink, and
 * sheer ones (rotor discs) are also half clear and cast no shadow. A prop part is scenery, even on a living unit.
 */
export const INK_GROUP = { hull: 0, turret: 1, thin: 2, sheer: 3, prop: 4 } as const;

/** A voxel model whose every vertex follows one bone. An instance's heading turns it clockwise from above. */
export type UnitMesh = {
  readonly name: string;
  readonly positions: Float32Array;
  /** Four signed bytes a vertex; the last is unused. */
  readonly normals: Int8Array;
  /** Four bytes a vertex: paint slot, bone, `INK_GROUP`, and the model's `GROWTH_THIRDS`. */
  readonly info: Uint8Array;
  /** Triangles, anticlockwise from outside. */
  readonly indices: Uint16Array | Uint32Array;
};

/** An instance is 32 bytes: x, y, z, heading; pose row, paint row, ink id (0 to 127), `UNIT_STYLE`. */
export const INSTANCE_FLOATS = 8;

/**
 * The living are inked, and show through scenery in their team's colour.
 * A ghost is a last known position; in place of a paint row it carries how far it has faded, from 0 to 1.
 */
export const UNIT_STYLE = { prop: 0, blufor: 1, opfor: 2, bluforGhost: 3, opforGhost: 4 } as const;

export type UnitBatch = { readonly mesh: UnitMesh; readonly instances: Records };

/** A row for each pose. A bone is the three rows of a 3x4 matrix, 12 floats; all zeros hides its part. */
export type PoseTable = {
  data: Float32Array;
  bonesPerRow: number;
  /** At most 2,048. */
  rows: number;
  /** Rows below this are baked. The next `liveRows` are rewritten every frame. */
  bakedRows: number;
  liveRows: number;
  /** Rises whenever the baked rows or the table's size change. */
  version: number;
};

export const PAINT_SLOTS = 256;

/** Rows of `PAINT_SLOTS` slots, four bytes each: ramp, tone, `PATTERN` (plain, bright, glow or window), unused. */
export type PaintTable = { data: Uint8Array; rows: number; version: number };

export type Units = { readonly batches: readonly UnitBatch[]; readonly poses: PoseTable; readonly paints: PaintTable };

// Effects and marks

/** Opaque, banded shapes that face the screen. */
export const PARTICLE = { puff: 0, fireball: 1, flame: 2, flash: 3, streak: 4, chip: 5, ripple: 6, foam: 7 } as const;

/** A particle is: x, y, z, radius; a vector (a streak's tail, a flash's aim), kind; ramp, tone, age (0 to 1), seed. */
export const PARTICLE_FLOATS = 12;

/** A stain darkens the ground: x, y, z, radius. */
export const STAIN_FLOATS = 4;

export const MARK = { ring: 0, line: 1, symbol: 2 } as const;

/**
 * A mark is drawn over the lit scene: x, y, z, kind; four figures; ramp, tone, width in texels, dash in texels.
 * - ring: radius, and the shares of a turn, clockwise from north, at which its arc starts and ends.
 * - line: x, y and z of its other end, and the metres of line before it, for dashes.
 * - symbol: its `symbolIndex`, and how many texels above the point it floats.
 */
export const MARK_FLOATS = 12;

// Light

/** The darkness at which lamps and windows come on. */
export const LAMPS_LIT_FROM = 0.3;

export type Light = {
  /** The unit vector toward the sun, or by night the moon. It is replaced, never changed, when it moves. */
  readonly sun: Vec3;
  /** 0 by day, 1 at night. */
  readonly darkness: number;
  /**
   * How daylight colours are graded for the hour, for the world and then for units, which stay brighter.
   * Each is eight floats: red, green and blue to multiply by, and saturation; the same to add, and a power.
   */
  readonly grades: Float32Array;
};

/** How well each square of the map is seen, 0 to 255, west to east and then north to south. */
export type FogShade = {
  readonly cells: number;
  readonly sizeM: number;
  readonly seen: Uint8Array;
  version: number;
  /** All that differs from the version before. */
  readonly changedRows: { first: number; count: number };
};

/** Its version rises whenever it changes. */
export type TileList = List<StaticMesh> & { version: number };

export type Frame = {
  readonly camera: Camera;
  readonly palette: Palette;
  readonly ground: Ground;
  /** The tiles in and just around the view. */
  readonly scenery: TileList;
  units: Units;
  readonly particles: Records;
  readonly stains: Records;
  readonly lamps: Records;
  readonly marks: Records;
  readonly overlay: Overlay;
  light: Light;
  fog: FogShade | null;
  /** Drives water, wind and clouds. It wraps at `TIME_WRAP_S`. */
  timeS: number;
  outline: boolean;
  /** The side of the shadow map in texels, or 0 for no shadows. */
  shadowSize: number;
  /** It comes too long after the last for a smooth picture. */
  isLate: boolean;
};

export const TIME_WRAP_S = 3600;

export type DrawStats = {
  drawCalls: number;
  triangles: number;
  /** Bytes sent to the GPU. */
  uploadBytes: number;
  /** Buffers, textures, programs and the like that are now alive. */
  gpuObjects: number;
  /** The GPU was still busy with earlier frames when this one was drawn. */
  behind: boolean;
};

/** Uploads and draws. It sizes its canvas's buffer to the frame's camera, and serves any number of scenes in turn. */
export type Backend = {
  readonly name: 'gl' | 'three';
  /** Of the last frame, all passes. */
  readonly stats: DrawStats;
  /** True while the context is lost. Drawing then does nothing, and resumes by itself. */
  readonly lost: boolean;
  draw(frame: Frame): void;
  dispose(): void;
};
