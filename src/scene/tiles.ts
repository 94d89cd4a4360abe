import type { Point } from '../core/base/math.ts';
import type { Camera } from './camera.ts';
import { VERTEX_WORDS, type Detail, type Ground, type StaticMesh, type TileList } from './description.ts';
import { plantTufts } from './ground/tufts.ts';
import { TILE_OVERHANG_M, type SceneryLayer, type Tile } from './layers.ts';
import { List } from './list.ts';
import { MeshBuilder } from './mesh-builder.ts';
import { NO_FRACTION, Vector } from './vector.ts';
import { Watch } from './watch.ts';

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

/** The view that the tiles were last chosen for. */
class View extends Vector {
  yaw = NaN;
  pitch = NaN;
  widthCss = NaN;
  heightCss = NaN;
  cssPerM = NaN;
  wanted: Detail = 'far';
}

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
  /** What to draw. */
  readonly visible: TileList = Object.assign(new List<StaticMesh>(), { version: 0 });
  /** What they take in a frame that redraws their shadows. */
  triangles = 0;

  private readonly scenery: SceneryLayer;
  private readonly ground: Ground;
  private readonly builder = new MeshBuilder();
  private readonly roots: Node[] = [];
  /** How many of the roots, from the first, are known to be built. */
  private builtRoots = 0;
  private readonly chosen = new List<StaticMesh>();
  private fallen: ReadonlySet<number> = new Set();
  /** What this frame may spend on building, and has spent. */
  private budgetMs = 0;
  private spentMs = NO_FRACTION;
  /** Whether everything in and around the last view is built, and what that view was. */
  private settled = false;
  /** Where a pan is heading, as a shift of the view. */
  private readonly lead = new Vector();
  private readonly watch = new Watch();
  private panFrames = 0;
  private readonly view = new View();
  private isCoarse = false;
  private hasJumped = false;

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
    const mayDiffer = this.watch.hasChanged(camera) || coarse !== this.isCoarse;
    this.isCoarse = coarse;
    const hasMoved = mayDiffer && this.follow(camera);
    if (!hasMoved && this.panFrames > 0 && --this.panFrames === 0) this.settled = false;

    if (!this.settled) {
      this.refresh(camera, budgetMs);
    } else if (this.panFrames === 0 && this.builtRoots < this.roots.length) {
      // A still view is the time to get ready for a zoom out.
      const spare = this.roots[this.builtRoots++];
      if (!spare.mesh) this.build(spare);
    }
  }

  /** Takes up the camera's view. False if it is too like the last to matter. */
  private follow(camera: Camera): boolean {
    const { view, lead } = this;
    const { target, detail } = camera;
    const wanted = detail >= NEAR_FROM ? 'near' : detail >= MID_FROM && !this.isCoarse ? 'mid' : 'far';
    const eastM = target.x - view.x;
    const southM = target.z - view.z;
    const isSameLens = hasLensOf(view, camera);
    if (Math.abs(eastM) + Math.abs(southM) < UNNOTICED_M && isSameLens && wanted === view.wanted) return false;

    const movedM = Math.sqrt(eastM * eastM + southM * southM);
    this.settled = false;
    this.panFrames = isSameLens && movedM > 0 && movedM < LOOK_AHEAD_M ? PAN_ENDS_AFTER_FRAMES : 0;
    lead.x = (eastM / movedM) * LOOK_AHEAD_M;
    lead.z = (southM / movedM) * LOOK_AHEAD_M;
    view.y = target.y;
    this.hasJumped = !camera.seesBox(view, 0, 0);

    view.x = target.x;
    view.z = target.z;
    view.yaw = camera.yaw;
    view.pitch = camera.pitch;
    view.widthCss = camera.widthCss;
    view.heightCss = camera.heightCss;
    view.cssPerM = camera.cssPerM;
    view.wanted = wanted;
    return true;
  }

  private refresh(camera: Camera, budgetMs: number): void {
    const { roots, chosen } = this;
    const isPanning = this.panFrames > 0;
    this.settled = true;
    this.spentMs = 0;
    this.budgetMs = budgetMs * (this.hasJumped ? JUMP_BUDGET_FACTOR : 1);
    this.hasJumped = false;
    this.prepare(roots, camera, 0, NO_SHIFT);
    this.budgetMs = budgetMs;
    this.prepare(roots, camera, isPanning ? 0 : LOOK_AHEAD_M, isPanning ? this.lead : NO_SHIFT);

    chosen.count = 0;
    for (let i = 0; i < roots.length; i++) {
      if (!this.choose(roots[i], camera)) chosen.add(this.build(roots[i]));
      this.evict(roots[i], camera);
    }
    this.showChosen();
  }

  private showChosen(): void {
    const { chosen, visible } = this;
    let isSame = chosen.count === visible.count;
    for (let i = 0; isSame && i < chosen.count; i++) isSame = chosen.items[i] === visible.items[i];
    if (isSame) return;

    visible.version++;
    visible.count = this.triangles = 0;
    for (let i = 0; i < chosen.count; i++) {
      visible.add(chosen.items[i]);
      this.triangles += trianglesOf(chosen.items[i]);
    }
    visible.release();
    chosen.release();
  }

  /** Builds what is wanted in a view that is widened by `marginM` and moved by `shift`, while there is time. */
  private prepare(nodes: readonly Node[], camera: Camera, marginM: number, shift: Vector): void {
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      if (!inView(node, camera, marginM, shift)) continue;
      if (node.detail !== this.view.wanted) this.prepare(this.childrenOf(node), camera, marginM, shift);
      else if (!node.mesh) this.buildIfTimeAllows(node);
    }
  }

  private buildIfTimeAllows(node: Node): void {
    if (this.spentMs >= this.budgetMs) {
      this.settled = false;
      return;
    }
    const startMs = performance.now();
    this.build(node);
    this.spentMs += performance.now() - startMs;
  }

  /** Lists meshes that cover all of a node that is in view. If it cannot, it lists nothing and returns false. */
  private choose(node: Node, camera: Camera): boolean {
    if (!inView(node, camera, 0, NO_SHIFT)) return true;
    const { chosen } = this;
    const { wanted } = this.view;
    const { children, mesh, detail } = node;
    const fineEnough = detail === wanted || wanted === 'far' || detail === 'near';
    if (children && !(fineEnough && mesh)) {
      const start = chosen.count;
      let covered = 0;
      while (covered < children.length && this.choose(children[covered], camera)) covered++;
      if (covered === children.length) return true;
      chosen.count = start;
    }
    if (mesh) chosen.add(mesh);
    return mesh !== null;
  }

  /** Far tiles are small, and kept for good. */
  private evict(node: Node, camera: Camera): void {
    const { children } = node;
    if (!children) return;
    const { wanted } = this.view;
    const tooFine = node.mesh !== null && (node.detail === wanted || wanted === 'far') && camera.detail < NEAR_FROM / 2;
    if (tooFine || !inView(node, camera, 2 * LOOK_AHEAD_M, NO_SHIFT)) node.children = null;
    else for (let i = 0; i < children.length; i++) this.evict(children[i], camera);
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
    const [x, y, z] = [west + sizeM / 2, Math.round((low + high) / 2) + HEADROOM_M, north + sizeM / 2];
    return {
      west,
      north,
      sizeM,
      detail,
      x,
      y,
      z,
      reliefM: Math.ceil((high - low + 1) / 2),
      mesh: null,
      children: null,
    };
  }
}

/** A quad is four vertices and is drawn twice. A sprite is one, and counts as two triangles. */
function trianglesOf({ quads, sprites }: StaticMesh): number {
  return (quads.length + 2 * sprites.length) / VERTEX_WORDS;
}

function hasLensOf(a: View, b: Camera): boolean {
  const isSameSize = a.widthCss === b.widthCss && a.heightCss === b.heightCss && a.cssPerM === b.cssPerM;
  return isSameSize && a.yaw === b.yaw && a.pitch === b.pitch;
}

const NO_SHIFT = new Vector();
const middle = new Vector();

function inView(node: Node, camera: Camera, marginM: number, viewShift: Vector): boolean {
  middle.x = node.x - viewShift.x;
  middle.y = node.y;
  middle.z = node.z - viewShift.z;
  return camera.seesBox(middle, node.sizeM / 2 + TILE_OVERHANG_M / 2 + marginM, node.reliefM + HEADROOM_M);
}
