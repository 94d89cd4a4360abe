import { distance } from '../../core/base/math.ts';
import { createRandom, random } from '../../core/base/random.ts';
import { seconds, TICK_S } from '../../core/base/time.ts';
import type { GameMap } from '../../core/maps/game-map.ts';
import type { GameEvent } from '../../core/protocol/events.ts';
import { isAfloat } from '../../core/protocol/landing.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { VEHICLES, type VehicleKind } from '../../core/rules/units.ts';
import { WATER_Y } from '../../core/terrain/terrain.ts';
import type { Camera } from '../camera.ts';
import { STAIN_FLOATS, type Ground, type Vec3 } from '../description.ts';
import type { FrameTime } from '../frame-time.ts';
import { Records } from '../records.ts';
import type { UnitLayer } from '../units/index.ts';
import { GRAVITY_MPS2, WRECK_BURNS_S } from '../units/relic.ts';
import { NO_FRACTION, Vector } from '../vector.ts';
import { BLAST_M, collapse, explode, strike, type Struck } from './blasts.ts';
import { EffectCanvas } from './canvas.ts';
import { Fires, rehearseFire } from './fires.ts';
import { fire, type Shot } from './gunfire.ts';
import { Motes } from './motes.ts';
import { Screens } from './screens.ts';
import { Surf } from './surf.ts';
import { Trails } from './trails.ts';

const MOST_STAINS = 256;
/** What happens further than this outside the view is not worth a particle. */
const NOTICED_WITHIN_M = 40;
/** A shot that waited longer than this for a frame is stale. */
const STALE_SHOT_S = 0.5;
const SHAKING_BLAST_M = 1.8;
const VEHICLE_BLAST_M = 3.4;
const FUEL_BLAST_SHARE = 0.8;
const WORK_BLAST_M = 1.8;
const FLAMES_AT_HEIGHT = 0.8;
const RUIN_BURNS_S = 8;

type EventOf<Kind> = Extract<GameEvent, { kind: Kind }>;

/** Turns a side's events into flashes, streaks, blasts, smoke and scorch marks. It never touches the match. */
export class Effects {
  readonly canvas = new EffectCanvas();
  readonly stains = new Records(STAIN_FLOATS, MOST_STAINS);
  /** The strongest jolt since it was last set to 0. */
  joltM = NO_FRACTION;

  private readonly map: GameMap;
  private readonly camera: Camera;
  private readonly stream = createRandom(0, 'effects');
  private readonly motes = new Motes(this.stream);
  private readonly fires = new Fires();
  private readonly surf: Surf;
  /** Shots wait for the next frame, which knows where their muzzles are drawn. */
  private readonly waiting: { shot: Shot; startS: number }[] = [];
  private readonly muzzle = new Vector();
  private stainsMade = 0;
  private readonly screens: Screens;
  private readonly trails: Trails;
  private tick = 0;

  constructor(map: GameMap, ground: Ground, camera: Camera) {
    this.map = map;
    this.camera = camera;
    this.surf = new Surf(map);
    this.screens = new Screens(map.terrain);
    this.trails = new Trails(this.motes, ground, camera);
    rehearseFire(camera, this.canvas);
  }

  clear(): void {
    this.screens.clear();
    this.motes.count = this.waiting.length = this.stains.count = this.stainsMade = 0;
    this.fires.clear();
  }

  /** Lights the fires of the wrecks from before a view's own tick, after a load or a seek. */
  restore({ fates, tick: now }: SideView): void {
    for (const { event, tick } of fates) {
      if (tick === now) continue;
      this.motes.startS = seconds(tick);
      if (event.kind === 'recovered') this.fires.putOut(event.at);
      if (event.kind !== 'destroyed' || !(event.what in VEHICLES) || isAfloat(this.map, event.at)) continue;
      this.burnWreck(event.what as VehicleKind, event.at, event.heading);
      this.scorch(event.at, VEHICLE_BLAST_M * FUEL_BLAST_SHARE);
    }
  }

  /** Call it once for each tick. */
  observe(view: SideView): void {
    // The picture runs a tick behind, easing toward this one.
    const startS = seconds(view.tick - 1);
    this.motes.startS = startS;
    this.motes.expire();
    this.tick = view.tick;
    this.screens.observe(view);
    while (this.waiting.length > 0 && this.waiting[0].startS < startS - STALE_SHOT_S) this.waiting.shift();

    for (let i = 0; i < view.events.length; i++) {
      const event = view.events[i];
      // Spread over the tick, so that a volley crackles instead of beating ten times a second.
      this.motes.startS = startS + random(this.stream) * TICK_S;
      if (event.kind === 'shot') this.onShot(event);
      else if (event.kind === 'impact') this.onImpact(event);
      else if (event.kind === 'destroyed') this.onDestroyed(event);
      else if (event.kind === 'collapsed') this.onCollapsed(event);
      else if (event.kind === 'recovered') this.fires.putOut(event.at);
    }

    this.motes.startS = startS;
    if (this.camera.showsSymbols) return;
    this.surf.roll(this.motes, this.camera, view.tick);
    this.trails.observe(view);
  }

  /** Fills `canvas` for a moment up to the last tick. */
  draw(time: FrameTime, units: Pick<UnitLayer, 'muzzleOf'>): void {
    const { camera, canvas } = this;
    if (this.waiting.length > 0) this.fireWaiting(units);

    canvas.begin(time, this.tick);
    this.motes.draw(camera, canvas);
    this.fires.draw(camera, canvas);
    this.screens.draw(camera, canvas);
  }

  private fireWaiting(units: Pick<UnitLayer, 'muzzleOf'>): void {
    const { motes, muzzle, camera } = this;
    for (const { shot, startS } of this.waiting) {
      motes.startS = startS;
      fire(motes, shot, !camera.showsSymbols && units.muzzleOf(shot.unit, muzzle, shot.weapon) ? muzzle : shot.from);
    }
    this.waiting.length = 0;
  }

  private onShot(shot: Shot): void {
    if (this.isNoticed(shot.from) || this.isNoticed(shot.to)) this.waiting.push({ shot, startS: this.motes.startS });
  }

  private onImpact({ weapon, at, on }: EventOf<'impact'>): void {
    const surfaceY = this.camera.surfaceY(at.x, at.z);
    const isWet = on === 'ground' && surfaceY > this.map.terrain.walkY(at.x, at.z) + 0.05;
    const point = isWet ? { ...at, y: surfaceY } : at;
    const radiusM = BLAST_M[weapon];
    if (radiusM) this.blast(point, radiusM, isWet ? 'water' : on);
    else if (!this.camera.showsSymbols && this.isNoticed(at)) strike(this.motes, point, isWet ? 'water' : on);
  }

  private onDestroyed({ what, weapon, at, heading }: EventOf<'destroyed'>): void {
    if (!(what in VEHICLES)) {
      if (weapon) this.blast(at, WORK_BLAST_M, 'building');
      return;
    }
    const restY = this.map.terrain.walkY(at.x, at.z);
    const fallS = Math.sqrt((2 * Math.max(0, at.y - restY)) / GRAVITY_MPS2);
    this.blast({ ...at, y: at.y + 1 }, VEHICLE_BLAST_M, fallS > 0.5 && at.y > WATER_Y + 1 ? 'air' : 'metal');

    if (isAfloat(this.map, at)) return this.blast({ ...at, y: WATER_Y }, VEHICLE_BLAST_M * 1.3, 'water');

    // A second blast follows as the wreck lands, or as its fuel goes up.
    this.motes.startS += Math.max(0.3, fallS);
    this.blast({ ...at, y: restY + 1 }, VEHICLE_BLAST_M * FUEL_BLAST_SHARE, 'ground');
    this.burnWreck(what as VehicleKind, at, heading);
  }

  private burnWreck(kind: VehicleKind, { x, z }: Vec3, heading: number): void {
    const y = this.map.terrain.walkY(x, z) + VEHICLES[kind].heightM * FLAMES_AT_HEIGHT;
    this.ignite({ x, y, z }, heading, WRECK_BURNS_S);
  }

  private onCollapsed({ prop, at }: EventOf<'collapsed'>): void {
    const building = this.map.props[prop];
    const groundY = this.map.terrain.groundY(building.x, building.z);
    if (this.isNoticed(at)) collapse(this.motes, building, groundY);
    this.ignite({ x: building.x, y: groundY + 0.8, z: building.z }, building.heading, RUIN_BURNS_S);
    this.jolt(at, VEHICLE_BLAST_M);
  }

  private ignite(at: Vec3, heading: number, burnsS: number): void {
    const seed = Math.floor(random(this.stream) * 0x10000);
    this.fires.add({ ...at, heading, sizeM: 2.8, litS: this.motes.startS, burnsS, seed });
  }

  private blast(at: Vec3, radiusM: number, struck: Struck): void {
    if (this.isNoticed(at)) explode(this.motes, at, radiusM, struck);
    if (radiusM >= SHAKING_BLAST_M) this.jolt(at, radiusM);
    if (struck === 'ground' || struck === 'man') this.scorch(at, radiusM);
  }

  private scorch(at: Vec3, radiusM: number): void {
    const { stains } = this;
    stains.data.set(
      [at.x, this.map.terrain.groundY(at.x, at.z), at.z, radiusM * 1.5],
      (this.stainsMade % MOST_STAINS) * STAIN_FLOATS,
    );
    stains.count = Math.min(MOST_STAINS, ++this.stainsMade);
  }

  private jolt(at: Vec3, radiusM: number): void {
    const nearness = Math.max(0, 1 - distance(at, this.camera.target) / 90);
    this.joltM = Math.max(this.joltM, radiusM * 0.12 * nearness);
  }

  private isNoticed({ x, y, z }: Vec3): boolean {
    return this.camera.sees(x, y, z, NOTICED_WITHIN_M);
  }
}
