import { offset, pointOf, TAU, type Point } from '../base/math.ts';
import { ScratchPoint } from '../base/scratch.ts';
import type { EditableField, Field, FieldEdits } from './field.ts';
import { blockersOf, CELL, OFF_MAP, routeCostsOf } from './grid/cell.ts';
import { type Footprint, gapTo, holds, Ray } from './grid/footprint.ts';
import { surveyGround } from './grid/ground.ts';
import { type Layout, layOut, printsInBlock, withEdits } from './grid/layout.ts';
import { tilesUnder } from './grid/raster.ts';
import { blockOf, isClear, meetsCover } from './grid/sight.ts';
import { GridRouter } from './routes/grid-router.ts';
import { createLine, trace } from './routes/line.ts';
import { codeAt, isOnGrid } from './routes/tile-grid.ts';
import { CELL_M, type Mover, type Obstacle, type Terrain } from './terrain.ts';

const OPEN_PACE = 1;
const SLOW_PACE = 0.5;
const AFLOAT_PACE = 0.45;
/** What may slow a mover that a cell does not stop. */
const ROUGH = CELL.deep | CELL.shallow | CELL.nearThicket | CELL.nearCover;
const REHEARSALS = 12;

type Routers = Readonly<Record<Mover, GridRouter>>;

function byId(a: Obstacle, b: Obstacle): number {
  return a.id - b.id;
}

function routersFrom(make: (mover: Mover) => GridRouter): Routers {
  return { foot: make('foot'), vehicle: make('vehicle'), amphibian: make('amphibian') };
}

/**
 * The field of an untouched map. Routes are made ready for `movers`, which should name all that the map fields:
 * any other mover's first route pays for its whole layer.
 */
export function createField(
  terrain: Terrain,
  obstacles: readonly Obstacle[],
  movers: readonly Mover[] = ['foot', 'vehicle'],
): EditableField {
  const layout = layOut(surveyGround(terrain), obstacles);
  const routers = routersFrom((mover) => GridRouter.over(layout, routeCostsOf(mover)));
  const field = new GridField(layout, routers);
  for (const mover of movers) rehearse(field, mover);
  return field;
}

/** Builds a mover's layer, and has the engine compile the search now rather than in a match's first ticks. */
function rehearse(field: Field, mover: Mover): void {
  const centre = { x: 0, z: 0 };
  const reachM = 0.4 * field.terrain.sizeM;
  for (let heading = 0; heading < TAU; heading += TAU / REHEARSALS) {
    field.route(mover, offset(centre, heading, reachM), offset(centre, heading, -reachM));
  }
}

class GridField implements EditableField {
  readonly terrain: Terrain;
  private readonly centre: number;
  private readonly ray = new Ray();
  private readonly spot = new ScratchPoint();
  private readonly line = createLine();
  private layout: Layout;
  private routers: Routers;

  constructor(layout: Layout, routers: Routers) {
    this.terrain = layout.ground.terrain;
    this.centre = layout.ground.centre;
    this.layout = layout;
    this.routers = routers;
  }

  get revision(): object {
    return this.layout;
  }

  fork(): EditableField {
    return new GridField(this.layout, this.routers);
  }

  setEdits(edits: FieldEdits): void {
    const layout = withEdits(this.layout, edits);
    if (layout === this.layout) return;
    this.layout = layout;
    this.routers = routersFrom((mover) => this.routers[mover].movedTo(layout));
  }

  footY(x: number, z: number): number {
    return this.plant(this.spot.at(x, z)).y;
  }

  plant(spot: ScratchPoint): ScratchPoint {
    const cover = this.coverUnder(spot);
    spot.y = this.terrain.walkY(spot.x, spot.z);
    if (cover && cover.topY > spot.y) spot.y = cover.topY;
    return spot;
  }

  canStand(mover: Mover, x: number, z: number): boolean {
    return this.isOpenTo(mover, this.spot.at(x, z));
  }

  paceAt(mover: Mover, x: number, z: number): number {
    return this.paceOn(mover, this.spot.at(x, z));
  }

  canCross(mover: Mover, fromX: number, fromZ: number, toX: number, toZ: number): boolean {
    const { line } = this;
    line.x0 = fromX;
    line.y0 = fromZ;
    line.x1 = toX;
    line.y1 = toZ;
    return this.isLineOpen(mover);
  }

  inSight(fromX: number, fromY: number, fromZ: number, toX: number, toY: number, toZ: number): boolean {
    const { ray } = this;
    ray.x = fromX;
    ray.y = fromY;
    ray.z = fromZ;
    ray.dx = toX;
    ray.dy = toY;
    ray.dz = toZ;
    return this.castBetweenEnds();
  }

  inSightOf(from: Point & { y: number }, to: Point & { y: number }): boolean {
    return this.inSight(from.x, from.y, from.z, to.x, to.y, to.z);
  }

  topY(x: number, z: number): number {
    return this.perch(this.spot.at(x, z)).y;
  }

  inThicket(x: number, z: number): boolean {
    return this.isOvergrown(this.spot.at(x, z));
  }

  onCover(x: number, z: number): boolean {
    return this.coverUnder(this.spot.at(x, z)) !== undefined;
  }

  hasCover(x: number, z: number, threatX: number, threatZ: number, reachM: number): boolean {
    const { ray } = this;
    ray.x = x;
    ray.z = z;
    ray.dx = threatX - x;
    ray.dz = threatZ - z;
    return meetsCover(this.layout, ray, reachM);
  }

  obstaclesNear(x: number, z: number, rangeM: number): Obstacle[] {
    const near: Obstacle[] = [];
    const tiles = tilesUnder(this.layout.ground, x, z, rangeM, rangeM);
    for (let i = 0; i < tiles.length; i++) {
      const prints = this.layout.contents[tiles[i]].all;
      for (let k = 0; k < prints.length; k++) {
        const print = prints[k];
        // The gap to a long thicket is only roughly known, and may come out less than that to its box.
        const outM = Math.max(Math.abs(print.x - x) - print.halfX, Math.abs(print.z - z) - print.halfZ);
        if ((outM > rangeM + 0.01 && !print.isThicket) || gapTo(print, x, z) > rangeM) continue;
        if (i === 0 || !near.includes(print.obstacle)) near.push(print.obstacle);
      }
    }
    return near.length > 1 ? near.sort(byId) : near;
  }

  nearestOpen(mover: Mover, to: Point): Point {
    if (this.canStand(mover, to.x, to.z)) return pointOf(to);
    const { x, y } = this.routerFor(mover).nearestOpen(this.toGrid(to.x), this.toGrid(to.z));
    return { x: this.toMetres(x, to.x), z: this.toMetres(y, to.z) };
  }

  nearestReachable(mover: Mover, from: Point, to: Point): Point {
    const { x, y } = this.routerFor(mover).nearestReachable(
      this.toGrid(from.x),
      this.toGrid(from.z),
      this.toGrid(to.x),
      this.toGrid(to.z),
    );
    return { x: this.toMetres(x, to.x), z: this.toMetres(y, to.z) };
  }

  route(mover: Mover, from: Point, to: Point): number[] {
    const router = this.routerFor(mover);
    const route = router.route(this.toGrid(from.x), this.toGrid(from.z), this.toGrid(to.x), this.toGrid(to.z));
    for (let i = 0; i < route.length; i += 2) {
      const end = i === 0 ? from : to;
      route[i] = this.toMetres(route[i], end.x);
      route[i + 1] = this.toMetres(route[i + 1], end.z);
    }
    return route;
  }

  private routerFor(mover: Mover): GridRouter {
    const { routers } = this;
    return mover === 'foot' ? routers.foot : mover === 'vehicle' ? routers.vehicle : routers.amphibian;
  }

  private toGrid(metres: number): number {
    return metres / CELL_M + this.centre;
  }

  /** Gives back `askedM` to the last bit if that is where the position came from. */
  private toMetres(position: number, askedM: number): number {
    return position === this.toGrid(askedM) ? askedM : (position - this.centre) * CELL_M;
  }

  private codeUnder({ x, z }: ScratchPoint): number {
    const column = Math.floor(this.toGrid(x));
    const row = Math.floor(this.toGrid(z));
    return isOnGrid(this.layout, column, row) ? codeAt(this.layout, column, row) : OFF_MAP;
  }

  private isOpenTo(mover: Mover, spot: ScratchPoint): boolean {
    return (this.codeUnder(spot) & blockersOf(mover)) === 0;
  }

  private paceOn(mover: Mover, spot: ScratchPoint): number {
    const code = this.codeUnder(spot);
    if (code & blockersOf(mover)) return 0;
    if ((code & ROUGH) === 0) return OPEN_PACE;
    if (code & CELL.deep) return AFLOAT_PACE;
    return code & CELL.shallow || this.isOvergrown(spot) || this.coverUnder(spot) ? SLOW_PACE : OPEN_PACE;
  }

  /** The line's ends are in metres until now. */
  private isLineOpen(mover: Mover): boolean {
    const { layout, line } = this;
    const column = Math.floor((line.x0 = this.toGrid(line.x0)));
    const row = Math.floor((line.y0 = this.toGrid(line.y0)));
    const lastColumn = Math.floor((line.x1 = this.toGrid(line.x1)));
    const lastRow = Math.floor((line.y1 = this.toGrid(line.y1)));
    if (!isOnGrid(layout, column, row) || !isOnGrid(layout, lastColumn, lastRow)) return false;
    if ((codeAt(layout, column, row) | codeAt(layout, lastColumn, lastRow)) & blockersOf(mover)) return false;

    // Most lines are a single stride, with no cell between their ends.
    if (Math.abs(lastColumn - column) + Math.abs(lastRow - row) <= 1) return true;
    return trace(layout, this.routerFor(mover).costs, line);
  }

  /** The ray holds its far end in place of its run until now. */
  private castBetweenEnds(): boolean {
    const { ray } = this;
    const { x, y, z, dx: toX, dy: toY, dz: toZ } = ray;
    // Always cast from the same end, so that rounding cannot let one see the other unseen.
    const isForward = x < toX || (x === toX && z <= toZ);
    const sign = isForward ? 1 : -1;
    ray.x = isForward ? x : toX;
    ray.y = isForward ? y : toY;
    ray.z = isForward ? z : toZ;
    ray.dx = sign * (toX - x);
    ray.dy = sign * (toY - y);
    ray.dz = sign * (toZ - z);
    return Math.abs(ray.dx + ray.dz) < Infinity && isClear(this.layout, ray);
  }

  private printsAt({ x, z }: ScratchPoint): readonly Footprint[] {
    const { ground } = this.layout;
    return printsInBlock(this.layout, blockOf(ground, x), blockOf(ground, z));
  }

  private isOvergrown(spot: ScratchPoint): boolean {
    if ((this.codeUnder(spot) & CELL.nearThicket) === 0) return false;
    const prints = this.printsAt(spot);
    for (let i = 0; i < prints.length; i++) if (prints[i].isThicket && holds(prints[i], spot)) return true;
    return false;
  }

  /** The highest low cover at a spot. */
  private coverUnder(spot: ScratchPoint): Footprint | undefined {
    if ((this.codeUnder(spot) & CELL.nearCover) === 0) return undefined;
    const prints = this.printsAt(spot);
    let top: Footprint | undefined;
    for (let i = 0; i < prints.length; i++) {
      if (prints[i].isCover && (!top || prints[i].topY > top.topY) && holds(prints[i], spot)) top = prints[i];
    }
    return top;
  }

  /** Sets a spot on top of whatever stands there. */
  private perch(spot: ScratchPoint): ScratchPoint {
    const prints = this.printsAt(spot);
    spot.y = this.terrain.walkY(spot.x, spot.z);
    for (let i = 0; i < prints.length; i++) {
      if (prints[i].topY > spot.y && holds(prints[i], spot)) spot.y = prints[i].topY;
    }
    return spot;
  }
}
