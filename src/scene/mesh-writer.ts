import { LAMP_FLOATS, VERTEX_WORDS, type StaticMesh } from './description.ts';
import type { Material } from './material.ts';
import { Records } from './records.ts';
import { SPRITE, type SpriteName } from './sprites.ts';
import { cross, UP, type Triple } from './triples.ts';

const NO_BEAM: Triple = [0, 0, 0];

/** Across its diagonals, so that it serves a triangle with one corner given twice. */
function normalOf(a: Triple, b: Triple, c: Triple, d: Triple): Triple {
  return cross([c[0] - a[0], c[1] - a[1], c[2] - a[2]], [d[0] - b[0], d[1] - b[1], d[2] - b[2]]);
}

function packBytes(first: number, second: number, third: number): number {
  return (first & 255) | ((second & 255) << 8) | ((third & 255) << 16);
}

/** Vertices, as floats and as words over the same growing memory. */
class VertexList {
  words = new Uint32Array(VERTEX_WORDS * 1024);
  floats = new Float32Array(this.words.buffer);
  length = 0;

  /** Makes room for so many words, and returns where they start. */
  add(words: number): number {
    const at = this.length;
    this.length += words;
    if (this.length > this.words.length) {
      const grown = new Uint32Array(this.length * 2);
      grown.set(this.words);
      this.words = grown;
      this.floats = new Float32Array(grown.buffer);
    }
    return at;
  }
}

/** Writes vertices, sprites and lamps through a stack of transforms. Locally x is right, y up and -z ahead. */
export class MeshWriter {
  /** How far the wind moves what is written next, 0 to 1. At 1 it is about 0.3 m. */
  sway = 0;
  private object = 1;
  private normal = 0;
  /** Three rows of four. */
  private matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0];
  private readonly quads = new VertexList();
  private readonly sprites = new VertexList();
  private readonly lamps = new Records(LAMP_FLOATS, 16);

  get quadCount(): number {
    return this.quads.length / VERTEX_WORDS / 4;
  }

  /** Starts a new thing: it is outlined against what was written before, even where the two touch. */
  newObject(): void {
    this.object = (this.object % 255) + 1;
  }

  /** Draws in a frame moved to a point and turned clockwise, seen from above, by `heading`. */
  at(x: number, y: number, z: number, heading: number, draw: () => void): void {
    const s = Math.sin(heading);
    const c = Math.cos(heading);
    this.within([c, 0, -s, x, 0, 1, 0, y, s, 0, c, z], draw);
  }

  /** Draws in a frame with its nose (-z) raised by `pitch`, and its right side (+x) raised by `roll`. */
  tilted(pitch: number, roll: number, draw: () => void): void {
    const [sp, cp, sr, cr] = [Math.sin(pitch), Math.cos(pitch), Math.sin(roll), Math.cos(roll)];
    this.within([cr, -sr, 0, 0, cp * sr, cp * cr, -sp, 0, sp * sr, sp * cr, cp, 0], draw);
  }

  scaled(scale: number, draw: () => void): void {
    this.within([scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, scale, 0], draw);
  }

  /** Flat unless given a normal, which foliage uses to look round. A normal may have any length. */
  quad(a: Triple, b: Triple, c: Triple, d: Triple, surface: Material, normal?: Triple): void {
    this.face(normal ?? normalOf(a, b, c, d));
    this.write(this.quads, a, surface);
    this.write(this.quads, b, surface);
    this.write(this.quads, c, surface);
    this.write(this.quads, d, surface);
  }

  /** One corner of a quad that is not flat; write four in a row. */
  vertex(point: Triple, normal: Triple, surface: Material): void {
    this.face(normal);
    this.write(this.quads, point, surface);
  }

  /** A few texels that face the screen, lit as a surface with this normal. Only near views draw them. */
  sprite(x: number, y: number, z: number, shape: SpriteName, surface: Material, normal: Triple = UP): void {
    this.face(normal);
    this.write(this.sprites, [x, y, z], (surface & 0xffff) | (SPRITE[shape] << 16));
  }

  /** A light after dusk: a window reaches 3 m at 0.6, a street lamp 9 m at 1. With a beam it is a spotlight. */
  lamp(x: number, y: number, z: number, radiusM: number, strength = 1, beam: Triple = NO_BEAM): void {
    const m = this.matrix;
    const at = this.lamps.add();
    const data = this.lamps.data;
    for (let axis = 0; axis < 3; axis++) {
      const row = axis * 4;
      data[at + axis] = m[row] * x + m[row + 1] * y + m[row + 2] * z + m[row + 3];
      data[at + 4 + axis] = m[row] * beam[0] + m[row + 1] * beam[1] + m[row + 2] * beam[2];
    }
    data[at + 3] = radiusM;
    data[at + 7] = strength;
  }

  /** Copies a finished mesh to a spot. This is many times faster than building a tree or rock afresh. */
  stamp(prefab: StaticMesh, x: number, y: number, z: number, heading = 0, scale = 1): void {
    const s = Math.sin(heading) * scale;
    const c = Math.cos(heading) * scale;
    this.newObject();
    this.within([c, 0, -s, x, 0, scale, 0, y, s, 0, c, z], () => {
      this.copy(prefab.quads, this.quads);
      this.copy(prefab.sprites, this.sprites);
      const lamps = prefab.lamps;
      for (let i = 0; i < lamps.length; i += LAMP_FLOATS) {
        const beam: Triple = [lamps[i + 4], lamps[i + 5], lamps[i + 6]];
        this.lamp(lamps[i], lamps[i + 1], lamps[i + 2], lamps[i + 3], lamps[i + 7], beam);
      }
    });
  }

  /** Hands over what has been written, and starts afresh. */
  finish(): StaticMesh {
    const mesh = {
      quads: this.quads.words.slice(0, this.quads.length),
      sprites: this.sprites.words.slice(0, this.sprites.length),
      lamps: this.lamps.data.slice(0, this.lamps.count * LAMP_FLOATS),
    };
    this.quads.length = this.sprites.length = this.lamps.count = this.sway = 0;
    this.object = 1;
    return mesh;
  }

  private within(local: readonly number[], draw: () => void): void {
    const outer = this.matrix;
    const inner = outer.slice();
    for (let row = 0; row < 12; row += 4) {
      for (let column = 0; column < 4; column++) {
        const turned = outer[row] * local[column] + outer[row + 1] * local[4 + column];
        inner[row + column] = turned + outer[row + 2] * local[8 + column] + (column === 3 ? outer[row + 3] : 0);
      }
    }
    this.matrix = inner;
    draw();
    this.matrix = outer;
  }

  /** The frame only turns and scales evenly, so every normal needs the same factor to keep its length. */
  private copy(source: Uint32Array, list: VertexList): void {
    if (source.length === 0) return;
    const [xx, xy, xz, east, yx, yy, yz, up, zx, zy, zz, south] = this.matrix;
    const shrink = 1 / Math.sqrt(xx * xx + yx * yx + zx * zx);
    // The prefab's own objects stay apart, counted on from this one.
    const object = (this.object - 1) << 24;
    const start = list.add(source.length);
    const { words, floats, length } = list;
    words.set(source, start);

    let normal = -1;
    let turned = 0;
    for (let at = start; at < length; at += VERTEX_WORDS) {
      const x = floats[at];
      const y = floats[at + 1];
      const z = floats[at + 2];
      floats[at] = xx * x + xy * y + xz * z + east;
      floats[at + 1] = yx * x + yy * y + yz * z + up;
      floats[at + 2] = zx * x + zy * y + zz * z + south;

      // The corners of a flat face share their normal.
      if ((words[at + 3] & 0xffffff) !== normal) {
        normal = words[at + 3] & 0xffffff;
        const nx = ((normal << 24) >> 24) * shrink;
        const ny = ((normal << 16) >> 24) * shrink;
        const nz = ((normal << 8) >> 24) * shrink;
        turned = packBytes(xx * nx + xy * ny + xz * nz, yx * nx + yy * ny + yz * nz, zx * nx + zy * ny + zz * nz);
      }
      words[at + 3] = turned | (words[at + 3] & 0xff000000);
      words[at + 4] += object;
    }
  }

  /** Sets the normal of the vertices that follow. */
  private face({ 0: x, 1: y, 2: z }: Triple): void {
    const m = this.matrix;
    const east = m[0] * x + m[1] * y + m[2] * z;
    const up = m[4] * x + m[5] * y + m[6] * z;
    const south = m[8] * x + m[9] * y + m[10] * z;
    const toByte = 127.4 / (Math.sqrt(east * east + up * up + south * south) || 1);
    this.normal = packBytes((east * toByte) | 0, (up * toByte) | 0, (south * toByte) | 0);
  }

  private write(list: VertexList, { 0: x, 1: y, 2: z }: Triple, bits: number): void {
    const m = this.matrix;
    const at = list.add(VERTEX_WORDS);
    const { floats, words } = list;
    floats[at] = m[0] * x + m[1] * y + m[2] * z + m[3];
    floats[at + 1] = m[4] * x + m[5] * y + m[6] * z + m[7];
    floats[at + 2] = m[8] * x + m[9] * y + m[10] * z + m[11];
    words[at + 3] = this.normal | (Math.min(127, this.sway * 127.4) << 24);
    words[at + 4] = bits + (this.object << 24);
  }
}
