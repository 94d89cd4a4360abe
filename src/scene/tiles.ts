import { distance, type Point } from '../core/base/math.ts';
import { CameraWatch } from './camera-watch.ts';
import type { Camera } from './camera.ts';
import type { Detail, Ground, StaticMesh } from './description.ts';
import { plantTufts } from './ground/tufts.ts';
import { TILE_OVERHANG_M, type SceneryLayer, type Tile } from './layers.ts';
import { MeshBuilder } from './mesh-builder.ts';
import { Vector } from './vector.ts';

const TILE_M: Record<Detail, number> = { far: 256, mid: 128, near: 32 };
/** The least `Camera.detail` at which each is drawn. */
const NEAR_FROM = 2.9;
const MID_FROM = 1;
/** Room for the height of what stands on a tile. */
const HEADROOM_M = 8;
/** Tiles this far outside the view are built ahead of a pan, and those twice as far out are dropped. */
const LOOK_AHEAD_M = 40;
/** A pan builds only the way that it is going. After so many frames with no move, it is over. */
const PAN_ENDS_AFTER_FRAMES = 20;

/** The tiles are left as they are for a pan this short. Each change of them redraws the shadows. */
const UNNOTICED_M = 6;

/** After a cut, one long frame goes unseen, but coarse stand-ins turning into houses do not. */
const JUMP_BUDGET_FACTOR = 12;

type Lens = Pick<Camera, 'yaw' | 'pitch' | 'widthCss' | 'heightCss' | 'cssPerM'>;
type View = Lens & Point & { wanted: Detail };

type Node = Tile & {
  x: number;
  y: number;
  z: number;
  /** Half the spread of the ground's height. */
  reliefM: number;
  mesh: StaticMesh | null;
  children: Node[] | null;
};

/**
 * Keeps the scenery round the view built, at the detail that the zoom calls for, a little each frame.
 * Each far tile splits into four mid tiles and each of those into sixteen near ones. Whichever is ready stands in.
 */
export class Tiles {
  /** What to draw. It is replaced only when it differs. */
  visible: readonly StaticMesh[] = [];

  private readonly scenery: SceneryLayer;
  private readonly ground: Ground;
  private readonly builder = new MeshBuilder();
  private readonly roots: Node[] = [];
  private readonly chosen: StaticMesh[] = [];
  private chosenCount = 0;
  private fallen: ReadonlySet<number> = new Set();
  private deadline = 0;
  /** Whether everything in and around the last view is built, and what that view was. */
  private settled = false;
  /** Where a pan is heading, as a shift of the view. */
  private readonly lead = new Vector();
  private readonly watch = new CameraWatch();
  private panFrames = 0;
  private lastView: View = { x: 0, z: 0, yaw: 0, pitch: 0, widthCss: 0, heightCss: 0, cssPerM: 0, wanted: 'far' };

  constructor(scenery: SceneryLayer, ground: Ground) {
    this.scenery = scenery;
    this.ground = ground;
    const reach = Math.ceil(ground.terrain.sizeM / 2 / TILE_M.far) * TILE_M.far;
    for (let north = -reach; north < reach; north += TILE_M.far) {
      for (let west = -reach; west < reach; west += TILE_M.far) {
        this.roots.push(this.createNode({ west, north, sizeM: TILE_M.far, detail: 'far' }));
      }
    }
  }

  /** Rebuilds the tiles that hold `changed`, now that these props are the ruined ones. */
  setFallen(fallen: ReadonlySet<number>, changed: readonly Point[]): void {
    this.fallen = fallen;
    this.settled = false;
    const rebuild = (node: Node): void => {
      const half = node.sizeM / 2;
      if (!changed.some(({ x, z }) => Math.abs(x - node.x) <= half && Math.abs(z - node.z) <= half)) return;
      if (node.mesh) this.build(node);
      node.children?.forEach(rebuild);
    };
    this.roots.forEach(rebuild);
  }

  /** Spends about `budgetMs` on building: first what is in view, then what a pan would reach next. */
  update(camera: Camera, coarse: boolean, budgetMs: number): void {
    const wanted = camera.detail >= NEAR_FROM ? 'near' : camera.detail >= MID_FROM && !coarse ? 'mid' : 'far';
    const before = this.lastView;
    const mayDiffer = this.watch.hasMoved(camera) || wanted !== before.wanted;
    if (mayDiffer && this.viewHasMoved(camera, wanted)) this.notePan(before, camera);
    else if (this.panFrames > 0 && --this.panFrames === 0) this.settled = false;

    if (!this.settled) {
      this.refresh(camera, wanted, budgetMs, !camera.sees(before.x, camera.target.y, before.z, 0));
    } else if (this.panFrames === 0) {
      // A still view is the time to get ready for a zoom out.
      const spare = this.roots.find(isUnbuilt);
      if (spare) this.build(spare);
    }
  }

  private notePan(before: View, camera: Camera): void {
    const { target } = camera;
    const { lead } = this;
    const movedM = distance(before, target);
    const isPan = isAlike(before, camera) && movedM > 0 && movedM < LOOK_AHEAD_M;
    this.settled = false;
    this.panFrames = isPan ? PAN_ENDS_AFTER_FRAMES : 0;
    if (!isPan) return;
    lead.x = ((target.x - before.x) / movedM) * LOOK_AHEAD_M;
    lead.z = ((target.z - before.z) / movedM) * LOOK_AHEAD_M;
  }

  private refresh(camera: Camera, wanted: Detail, budgetMs: number, hasJumped: boolean): void {
    const isShown = (node: Node): boolean => inView(node, camera, 0);
    const isNext = (node: Node): boolean =>
      this.panFrames > 0 ? inView(node, camera, 0, this.lead) : inView(node, camera, LOOK_AHEAD_M);

    const startMs = performance.now();
    this.deadline = startMs + budgetMs * (hasJumped ? JUMP_BUDGET_FACTOR : 1);
    this.settled = true;
    for (const root of this.roots) this.prepare(root, wanted, isShown);
    this.deadline = startMs + budgetMs;
    for (const root of this.roots) this.prepare(root, wanted, isNext);

    this.chosenCount = 0;
    for (const root of this.roots) {
      if (!this.choose(root, camera, wanted)) this.chosen[this.chosenCount++] = this.build(root);
      this.evict(root, camera, wanted);
    }
    let same = this.chosenCount === this.visible.length;
    for (let i = 0; same && i < this.chosenCount; i++) same = this.chosen[i] === this.visible[i];
    if (same) return;
    this.chosen.length = this.chosenCount;
    this.visible = [...this.chosen];
  }

  private viewHasMoved(camera: Camera, wanted: Detail): boolean {
    const { target, yaw, pitch, widthCss, heightCss, cssPerM } = camera;
    const last = this.lastView;
    const isNear = Math.abs(target.x - last.x) + Math.abs(target.z - last.z) < UNNOTICED_M;
    if (isNear && isAlike(last, camera) && wanted === last.wanted) return false;

    this.lastView = { x: target.x, z: target.z, yaw, pitch, widthCss, heightCss, cssPerM, wanted };
    return true;
  }

  private prepare(node: Node, wanted: Detail, isNeeded: (node: Node) => boolean): void {
    if (!isNeeded(node)) return;
    if (node.detail !== wanted) {
      for (const child of this.childrenOf(node)) this.prepare(child, wanted, isNeeded);
    } else if (!node.mesh) {
      if (performance.now() < this.deadline) this.build(node);
      else this.settled = false;
    }
  }

  /** Lists meshes that cover all of a node that is in view. If it cannot, it lists nothing and returns false. */
  private choose(node: Node, camera: Camera, wanted: Detail): boolean {
    if (!inView(node, camera, 0)) return true;
    const start = this.chosenCount;
    const fineEnough = node.detail === wanted || wanted === 'far' || node.detail === 'near';
    if (node.children && !(fineEnough && node.mesh)) {
      let covered = true;
      for (const child of node.children) covered &&= this.choose(child, camera, wanted);
      if (covered) return true;
      this.chosenCount = start;
    }
    if (node.mesh) this.chosen[this.chosenCount++] = node.mesh;
    return node.mesh !== null;
  }

  /** Far tiles are small, and kept for good. */
  private evict(node: Node, camera: Camera, wanted: Detail): void {
    if (!node.children) return;
    const tooFine = node.mesh !== null && (node.detail === wanted || wanted === 'far');
    if (!inView(node, camera, 2 * LOOK_AHEAD_M) || (tooFine && camera.detail < NEAR_FROM / 2)) node.children = null;
    else for (const child of node.children) this.evict(child, camera, wanted);
  }

  private build(node: Node): StaticMesh {
    this.scenery.build(node, this.builder, this.fallen, this.ground);
    if (node.detail === 'near') plantTufts(this.ground, node, this.builder);
    node.mesh = this.builder.finish();
    return node.mesh;
  }

  private childrenOf(node: Node): Node[] {
    node.children ??= this.split(node);
    return node.children;
  }

  private split({ west, north, sizeM, detail }: Node): Node[] {
    const finer = detail === 'far' ? 'mid' : 'near';
    const side = sizeM / TILE_M[finer];
    return Array.from({ length: side * side }, (_, i) =>
      this.createNode({
        west: west + (i % side) * TILE_M[finer],
        north: north + Math.floor(i / side) * TILE_M[finer],
        sizeM: TILE_M[finer],
        detail: finer,
      }),
    );
  }

  private createNode({ west, north, sizeM, detail }: Tile): Node {
    let low = Infinity;
    let high = -Infinity;
    for (let z = north; z <= north + sizeM; z += 16) {
      for (let x = west; x <= west + sizeM; x += 16) {
        const y = this.ground.terrain.groundY(x, z);
        low = Math.min(low, y);
        high = Math.max(high, y);
      }
    }
    for (const { x, z, heightM } of this.scenery.towers) {
      const isHere = x >= west && x < west + sizeM && z >= north && z < north + sizeM;
      if (isHere) high = Math.max(high, this.ground.terrain.groundY(x, z) + heightM - HEADROOM_M);
    }
    const [x, y, z] = [west + sizeM / 2, (low + high) / 2 + HEADROOM_M, north + sizeM / 2];
    return { west, north, sizeM, detail, x, y, z, reliefM: Math.ceil((high - low) / 2), mesh: null, children: null };
  }
}

function isUnbuilt(node: Node): boolean {
  return node.mesh === null;
}

function isAlike(a: Lens, b: Lens): boolean {
  const isSameSize = a.widthCss === b.widthCss && a.heightCss === b.heightCss && a.cssPerM === b.cssPerM;
  return isSameSize && a.yaw === b.yaw && a.pitch === b.pitch;
}

const NO_SHIFT = new Vector();
const middle = new Vector();

function inView(node: Node, camera: Camera, marginM: number, viewShift = NO_SHIFT): boolean {
  middle.x = node.x - viewShift.x;
  middle.y = node.y;
  middle.z = node.z - viewShift.z;
  return camera.seesBox(middle, node.sizeM / 2 + TILE_OVERHANG_M / 2 + marginM, node.reliefM + HEADROOM_M);
}
