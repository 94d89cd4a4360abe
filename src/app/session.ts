import type { GameMap } from '../core/maps/game-map.ts';
import { forgetMapsBut } from '../core/maps/index.ts';
import type { PageHandlers } from '../input/actions.ts';
import { Emitter } from '../input/emitter.ts';
import { Keymap } from '../input/keymap.ts';
import { Pace } from '../input/pace.ts';
import type { Backend } from '../scene/description.ts';
import { FrameTime } from '../scene/frame-time.ts';
import { Scene, type SceneOptions } from '../scene/scene.ts';
import type { ModelSet } from '../scene/units/index.ts';
import { openingView } from './opening-view.ts';
import { Play, type Source, type Surroundings } from './play.ts';
import { LONGEST_FRAME_S, playDueTicks } from './tick-clock.ts';

/** How the scene is drawn, whichever map it shows. */
export type Looks = SceneOptions & { pixelate: boolean; texelsPerM: number };

/** The page's one game: it holds whichever match is on show, runs the frame loop, and tells others what happens. */
export class Session implements Surroundings {
  readonly canvas: HTMLCanvasElement;
  /** It may be exchanged between frames. */
  backend: Backend;
  readonly keymap = new Keymap();
  readonly pace = new Pace();
  readonly handlers: PageHandlers = {};
  /** Each may be changed at any time. */
  readonly preferences = { edgePan: true, tapOrders: true, mostPixelRatio: Infinity };
  /** Whether the engine panels are on. */
  showsPanels = false;
  /** Main-thread times of the last frame that was drawn by hand or for a meter. `frameMs` includes the other. */
  readonly stats = { frameMs: 0, tickMs: 0 };
  /** How many want the loop's frames timed. Each reading of the clock is garbage. */
  meters = 0;

  readonly started = new Emitter<Play>();
  readonly ticked = new Emitter<Play>();
  /** The match on show has just reached its result. */
  readonly ended = new Emitter<Play>();
  /** A frame has just been drawn, so the canvas can still be read. */
  readonly drawn = new Emitter<Readonly<FrameTime>>();
  /** The loop has stopped on a fault. */
  readonly failed = new Emitter<unknown>();

  private readonly models: ModelSet;
  private readonly time = new FrameTime();
  private looks: Partial<Looks> = {};
  private current: Play | null = null;
  private frameRequest = 0;
  private lastFrameMs = NaN;
  /** Real time that has been drawn, whether by the loop or by hand. */
  private drawnMs = 0;
  private drawnTick = -1;
  private widthCss: number;
  private heightCss: number;
  private screenRatio = devicePixelRatio;

  constructor(canvas: HTMLCanvasElement, backend: Backend, models: ModelSet) {
    this.canvas = canvas;
    this.backend = backend;
    this.models = models;
    this.widthCss = canvas.clientWidth;
    this.heightCss = canvas.clientHeight;
    new ResizeObserver(() => this.measure()).observe(canvas);
    document.addEventListener('visibilitychange', () => {
      this.lastFrameMs = NaN;
      this.pace.holds[document.hidden ? 'add' : 'delete']('hidden');
      if (document.hidden) this.current?.controls.release();
    });
  }

  /** The match on show. There is one from the first `start` on. */
  get play(): Play {
    return this.current!;
  }

  /** Puts a match on the page in place of the last. `keepView` leaves camera and pace as they are, as for a seek. */
  start(source: Source, { keepView = false } = {}): Play {
    const scene = this.sceneFor(source.match.map);
    this.current?.dispose();
    const play = (this.current = new Play(source, scene, this));
    this.time.alpha = 1;
    this.drawnTick = -1;
    if (!keepView) {
      this.pace.reset();
      play.controls.rig.reset();
      play.controls.rig.goTo(openingView(play.view));
    }
    this.started.emit(play);
    return play;
  }

  /** Changes how this scene and every later one is drawn. */
  setLooks(changes: Partial<Looks>): void {
    this.looks = { ...this.looks, ...changes };
    if (this.current) applyLooks(this.current.scene, changes);
  }

  run(): void {
    this.freeze();
    this.lastFrameMs = NaN;
    this.frameRequest = requestAnimationFrame(this.onFrame);
  }

  freeze(): void {
    cancelAnimationFrame(this.frameRequest);
  }

  /** Plays ticks at once, or up to the result. */
  step(ticks: number): void {
    for (let played = 0; played < ticks && this.tick();) played++;
    this.time.alpha = 1;
  }

  /** Draws the last tick by hand, with nothing left to fade in or be built. */
  render(elapsedS: number): void {
    const startMs = performance.now();
    const { scene, hud, controls, view } = this.play;
    if (this.measure()) hud.measure();
    scene.settle();
    this.stats.tickMs = 0;
    if (view.tick !== this.drawnTick) controls.revision++;
    this.time.elapsedS = elapsedS;
    this.draw();
    this.stats.frameMs = performance.now() - startMs;
  }

  /** One turn of the loop: the ticks that are due after so much real time, and a picture. */
  frame(elapsedS: number): void {
    this.time.elapsedS = elapsedS;
    this.turn();
  }

  private readonly onFrame = (nowMs: number): void => {
    this.time.elapsedS = Math.min(LONGEST_FRAME_S, (nowMs - this.lastFrameMs) / 1000 || 0);
    this.lastFrameMs = nowMs;
    this.frameRequest = requestAnimationFrame(this.onFrame);
    try {
      this.turn();
    } catch (fault) {
      this.freeze();
      this.failed.emit(fault);
    }
  };

  private turn(): void {
    const { time, stats } = this;
    const isTimed = this.meters > 0;
    const startMs = isTimed ? performance.now() : 0;
    const { drive } = this.play.source;
    time.speed = this.pace.rate;
    if (drive) time.alpha = drive();
    else if (!this.backend.lost) playDueTicks(time, this.tickAtSamePace);
    if (isTimed) stats.tickMs = performance.now() - startMs;
    this.draw();
    if (isTimed) stats.frameMs = performance.now() - startMs;
  }

  /** A skip that an alert has just ended must not run on to the end of its frame. */
  private readonly tickAtSamePace = (): boolean => this.tick() && this.pace.rate === this.time.speed;

  private tick(): boolean {
    const { play } = this;
    if (!play.tick()) return false;
    this.ticked.emit(play);
    if (play.match.result) {
      this.pace.skipping = false;
      this.ended.emit(play);
    }
    return true;
  }

  private draw(): void {
    const { time } = this;
    const { scene, hud, controls, view } = this.play;
    time.speed = this.pace.rate;
    this.drawnMs += time.elapsedS * 1000;
    // It changes on another monitor. To ask is garbage if it is a fraction, so a battle's quiet frames do not.
    if (view.tick !== this.drawnTick || time.speed === 0) this.screenRatio = devicePixelRatio;
    this.drawnTick = view.tick;
    this.fit(scene);
    controls.rig.update(time);

    hud.mark(Math.round(this.drawnMs));
    scene.draw(this.backend, time);
    this.drawn.emit(time);
    hud.update();
  }

  /** True if the canvas has changed size. */
  private measure(): boolean {
    const { clientWidth, clientHeight } = this.canvas;
    const hasChanged = clientWidth !== this.widthCss || clientHeight !== this.heightCss;
    this.widthCss = clientWidth;
    this.heightCss = clientHeight;
    this.screenRatio = devicePixelRatio;
    return hasChanged;
  }

  private fit({ camera }: Scene): void {
    const { widthCss, heightCss } = this;
    const pixelRatio = Math.min(this.screenRatio, this.preferences.mostPixelRatio);
    if (widthCss !== camera.widthCss || heightCss !== camera.heightCss || pixelRatio !== camera.pixelRatio)
      camera.resize(widthCss, heightCss, pixelRatio);
  }

  private sceneFor(map: GameMap): Scene {
    if (this.current?.scene.map.hash === map.hash) return this.current.scene;
    forgetMapsBut(map.id);
    const scene = new Scene(map, this.models);
    applyLooks(scene, this.looks);
    this.fit(scene);
    return scene;
  }
}

function applyLooks({ options, camera }: Scene, { pixelate, texelsPerM, ...rest }: Partial<Looks>): void {
  Object.assign(options, rest);
  camera.pixelate = pixelate ?? camera.pixelate;
  camera.texelsPerM = texelsPerM ?? camera.texelsPerM;
  camera.refresh();
}
