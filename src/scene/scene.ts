import type { GameMap } from '../core/maps/game-map.ts';
import type { Body, Id } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import { Camera } from './camera.ts';
import { lightAt } from './daylight.ts';
import { LAMP_FLOATS, LAMPS_LIT_FROM, TIME_WRAP_S, type Backend, type Frame, type StaticMesh } from './description.ts';
import { Effects } from './effects/effects.ts';
import { shineHeadlamps } from './effects/headlamps.ts';
import { Lighthouses } from './effects/lighthouses.ts';
import { FogGrid } from './fog-grid.ts';
import type { FrameTime } from './frame-time.ts';
import { GroundMarks } from './ground-marks.ts';
import { buildGround } from './ground/ground.ts';
import { Placement, type GroundLook } from './layers.ts';
import { Marks, type MarkStyle } from './marks.ts';
import { Overlay } from './overlay.ts';
import { Palette } from './palette.ts';
import type { ScreenPoint } from './projection.ts';
import { createScenery } from './scenery/index.ts';
import { isLate, ShadowQuality } from './shadow-quality.ts';
import { Tiles } from './tiles.ts';
import { UnitMarks } from './unit-marks.ts';
import { UnitLayer, type ModelSet } from './units/index.ts';
import { Ball } from './vector.ts';

/** Each may be changed at any time. */
export const DEFAULT_OPTIONS = {
  hour: 14,
  outline: true,
  shadows: true,
  fogShade: true,
  captureRings: true,
  /** Shrinks the shadow map while frames are slow. */
  adapt: true,
  /** Goes straight from full detail to the 256 m tiles of the far view. */
  coarse: false,
  maxShadowSize: 4096,
  /** No camera shake. */
  reducedMotion: false,
};

export type SceneOptions = typeof DEFAULT_OPTIONS;

/** The share of a frame's interval that may go on building scenery. */
const BUILD_SHARE = 0.2;
const LEAST_BUILD_MS = 1;
/** Further out, a shadow is under a texel and only adds speckle. */
const SHADOWS_FROM_DETAIL = 0.6;
/** The sun moves in steps of a minute, so that shadows can be kept between them. */
const LIGHT_STEPS_PER_HOUR = 60;

/** One map as one side sees it. Show it each tick's view, and it describes frames to a back end. */
export class Scene {
  readonly map: GameMap;
  readonly look: GroundLook;
  readonly camera: Camera;
  readonly options: SceneOptions;
  readonly marks: Marks;
  readonly overlay = new Overlay();
  /** The bodies that wear a selection ring. */
  readonly selected = new Set<Id>();
  readonly frame: Frame;
  /** Kept up to date even when it does not shade the ground. */
  fog: FogGrid;

  private readonly units: UnitLayer;
  private readonly tiles: Tiles;
  private readonly effects: Effects;
  private readonly lighthouses: Lighthouses;
  private readonly groundMarks: GroundMarks;
  private readonly unitMarks: UnitMarks;
  private readonly shadowQuality = new ShadowQuality();
  private readonly followed = new Placement();
  private readonly lamp = new Ball();
  private view: SideView | null = null;
  private observed = { tick: -1, team: -1, fog: false };
  private rubble: readonly number[] = [];
  private lightStep = NaN;
  private isFresh = true;

  constructor(map: GameMap, models: ModelSet, options: Partial<SceneOptions> = {}) {
    const scenery = createScenery(map);
    const palette = new Palette(scenery.look.biome);
    const ground = buildGround(map, scenery.look);
    this.map = map;
    this.look = scenery.look;
    this.options = { ...DEFAULT_OPTIONS, ...options };
    this.camera = new Camera(map.terrain);
    this.marks = new Marks(this.camera);
    this.fog = new FogGrid(map.sizeM);
    this.units = new UnitLayer(map, palette, models);
    this.tiles = new Tiles(scenery, ground);
    this.effects = new Effects(map, ground, this.camera);
    this.lighthouses = new Lighthouses(map);
    this.groundMarks = new GroundMarks(this.marks, this.camera);
    this.unitMarks = new UnitMarks(this.marks, this.units, this.camera, this.selected);
    this.frame = {
      camera: this.camera,
      palette,
      ground,
      scenery: this.tiles.visible,
      units: this.units.units,
      particles: this.effects.canvas.particles,
      stains: this.effects.stains,
      lamps: this.effects.canvas.lamps,
      marks: this.marks.records,
      overlay: this.overlay,
      light: lightAt(this.options.hour),
      fog: null,
      timeS: 0,
      outline: true,
      shadowSize: 0,
      isLate: false,
    };
  }

  get stats(): { bufferWidth: number; bufferHeight: number; shadowSize: number } {
    const { bufferWidth, bufferHeight } = this.camera;
    return { bufferWidth, bufferHeight, shadowSize: this.frame.shadowSize };
  }

  /** Forgets the match so far, before a rematch or a seek. */
  reset(): void {
    this.view = null;
    this.observed.tick = -1;
    this.fog = new FogGrid(this.map.sizeM);
    this.units.reset();
    this.effects.clear();
    this.setRubble([]);
    this.settle();
  }

  /** Makes the next frame build all its scenery at once, with no fog left to ease, as for a photograph. */
  settle(): void {
    this.isFresh = true;
    this.fog.settle();
  }

  /** Call it after every tick. The view is read until the next call. */
  observe(view: SideView): void {
    const { observed } = this;
    const isSameSide = view.team === observed.team && view.fog === observed.fog;
    if (observed.tick >= 0 && (!isSameSide || view.tick < observed.tick)) this.reset();

    this.view = view;
    this.units.observe(view);
    this.fog.observe(view);
    this.unitMarks.observe();
    if (view.tick !== observed.tick) this.effects.observe(view);
    if (this.effects.joltM > 0 && !this.options.reducedMotion) this.camera.shake(this.effects.joltM);
    this.effects.joltM = 0;
    if (observed.tick < 0) {
      this.units.restore(view);
      this.effects.restore(view);
    }
    if (view.rubble.length !== this.rubble.length) this.setRubble(view.rubble);
    observed.tick = view.tick;
    observed.team = view.team;
    observed.fog = view.fog;
  }

  draw(backend: Backend, time: FrameTime): void {
    const { frame, options, shadowQuality } = this;
    if (options.adapt) shadowQuality.record(time, backend.stats.behind, options.maxShadowSize);
    const shadowSize = options.adapt ? shadowQuality.size(options.maxShadowSize) : options.maxShadowSize;
    frame.shadowSize = options.shadows && this.camera.detail >= SHADOWS_FROM_DETAIL ? shadowSize : 0;
    frame.outline = options.outline;
    frame.isLate = options.adapt && isLate(time);
    if (time.speed > 0) frame.timeS = (frame.timeS + time.elapsedS) % TIME_WRAP_S;

    this.moveCamera(time);
    this.describeScenery(time);
    this.describeMatch(time);
    this.describeLight();
    frame.overlay.quads.count = 0;
    frame.overlay.compose?.();
    backend.draw(frame);
    frame.marks.count = 0;
  }

  /** An animated marker where an order was given. */
  ping(x: number, z: number, style: MarkStyle): void {
    this.marks.ping(x, z, style);
  }

  /** The seen body under a point of the screen, or failing that the nearest within `slackCss` of it. */
  pick(xCss: number, yCss: number, slackCss = 0): Readonly<Body> | undefined {
    return this.units.pick(this.camera, xCss, yCss, slackCss);
  }

  onScreen(): Readonly<Body>[] {
    return this.units.onScreen(this.camera);
  }

  /** A point of the screen at which `pick` finds this body, if there is one. */
  showsAt(id: Id): ScreenPoint | undefined {
    return this.units.showsAt(id, this.camera);
  }

  /** Where a body was drawn in the last frame. False when it is not on the field. */
  place(id: Id, out: Placement): boolean {
    return this.units.place(id, out);
  }

  private moveCamera(time: FrameTime): void {
    const { camera, units, view } = this;
    let isFollowing = false;
    if (view && camera.following !== null) {
      // The body must be placed for this frame before the camera can go to it.
      units.update(view, time, camera, this.tiles.triangles);
      isFollowing = units.place(camera.following, this.followed);
    }
    camera.update(time, isFollowing ? this.followed : undefined);
  }

  private describeMatch(time: FrameTime): void {
    const { frame, view, units, options } = this;
    this.fog.ease(time);
    frame.fog = view?.fog && options.fogShade ? this.fog : null;
    if (view) {
      units.update(view, time, this.camera, this.tiles.triangles);
      if (options.captureRings) this.groundMarks.drawRings(view);
      this.groundMarks.drawDangerAreas(view);
      this.unitMarks.draw(view);
    } else {
      for (const batch of frame.units.batches) batch.instances.count = 0;
    }
    this.effects.draw(time, units);
    this.marks.drawPings(time);
  }

  private describeScenery({ elapsedS }: FrameTime): void {
    const budgetMs = this.isFresh ? Infinity : Math.max(LEAST_BUILD_MS, Math.round(elapsedS * 1000 * BUILD_SHARE));
    this.isFresh = false;
    this.tiles.update(this.camera, this.options.coarse, budgetMs);
  }

  private describeLight(): void {
    const { frame, options } = this;
    const lightStep = Math.round(options.hour * LIGHT_STEPS_PER_HOUR);
    if (lightStep !== this.lightStep) frame.light = lightAt(lightStep / LIGHT_STEPS_PER_HOUR);
    this.lightStep = lightStep;
    if (frame.light.darkness <= LAMPS_LIT_FROM) return;
    for (let i = 0; i < frame.scenery.count; i++) this.lightLamps(frame.scenery.items[i]);
    this.lighthouses.shine(frame, this.camera);
    if (this.view && !this.camera.showsSymbols) shineHeadlamps(this.units, this.camera, frame.lamps);
  }

  private lightLamps({ lamps }: StaticMesh): void {
    const { lamp } = this;
    const lit = this.frame.lamps;
    for (let from = 0; from < lamps.length; from += LAMP_FLOATS) {
      lamp.x = lamps[from];
      lamp.y = lamps[from + 1];
      lamp.z = lamps[from + 2];
      lamp.radiusM = lamps[from + 3];
      if (!this.camera.seesBall(lamp)) continue;
      const to = lit.add();
      for (let i = 0; i < LAMP_FLOATS; i++) lit.data[to + i] = lamps[from + i];
    }
  }

  private setRubble(rubble: readonly number[]): void {
    const before = new Set(this.rubble);
    const now = new Set(rubble);
    const changed = [...before, ...now].filter((id) => before.has(id) !== now.has(id));
    this.rubble = [...rubble];
    this.tiles.setFallen(
      now,
      changed.map((id) => this.map.props[id]),
    );
  }
}
