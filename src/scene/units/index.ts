import type { Body, Id } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import type { WeaponKind } from '../../core/rules/weapons.ts';
import type { Terrain } from '../../core/terrain/terrain.ts';
import type { Camera } from '../camera.ts';
import type { Units, Vec3 } from '../description.ts';
import type { FrameTime } from '../frame-time.ts';
import type { Placement } from '../layers.ts';
import type { List } from '../list.ts';
import type { ModelSet } from '../models/model-set.ts';
import { BONE_FLOATS, transform } from '../models/rigid.ts';
import type { Palette } from '../palette.ts';
import type { ScreenPoint } from '../projection.ts';
import type { Actor } from './actor.ts';
import { Cast } from './cast.ts';
import { Figures, type Figure } from './figures.ts';
import { landmarksOf, type Landmark } from './landmarks.ts';
import { Picker } from './picking.ts';
import { PoseRows } from './pose-rows.ts';
import { Remains } from './remains.ts';
import { Stage } from './stage.ts';

export { loadModels } from '../models/load.ts';
export type { ModelSet } from '../models/model-set.ts';

/** The first bone that has a muzzle of this name, or -1. */
function boneWith({ model, outfit: { armed } }: Figure, muzzle: string): number {
  for (let i = 0; i < armed.length; i++) if (muzzle in model.bones[armed[i]].muzzles) return armed[i];
  return -1;
}

/** The men, vehicles and works of one side's view, with the dead and the wrecks that it has seen. */
export class UnitLayer {
  readonly units: Units;

  readonly #cast: Cast;
  readonly #remains: Remains;
  readonly #landmarks: readonly Landmark[];
  readonly #rows: PoseRows;
  readonly #stage: Stage;
  readonly #picker: Picker;
  #team = -1;
  #fog = false;

  constructor(map: { terrain: Terrain }, palette: Palette, models: ModelSet) {
    const { terrain } = map;
    const figures = new Figures(models, palette);
    this.#cast = new Cast(figures);
    this.#landmarks = landmarksOf(map, figures);
    this.#remains = new Remains(figures, terrain);
    this.#rows = new PoseRows(models);
    this.#stage = new Stage(this.#rows, terrain);
    this.#picker = new Picker(this.#cast, this.#stage, this.#rows);
    this.units = { batches: figures.batches, poses: this.#rows.table, paints: figures.paints };
  }

  /** Every man of the last view, ghosts too. */
  get soldiers(): List<Actor> {
    return this.#cast.soldiers;
  }

  /** Every vehicle and work of the last view, ghosts too. */
  get machines(): List<Actor> {
    return this.#cast.machines;
  }

  actor(id: Id): Actor | undefined {
    return this.#cast.get(id);
  }

  /** Forgets the match so far, before another is shown. */
  reset(): void {
    this.#cast.clear();
    this.#remains.clear();
  }

  /** Puts back the dead and the wrecks that a view tells of. Call it after first observing a match under way. */
  restore(view: SideView): void {
    this.#remains.restore(view);
  }

  /** Call it after each tick. A skipped tick costs only its smoothing and its events. */
  observe(view: SideView): void {
    const sameSide = view.team === this.#team && view.fog === this.#fog;
    if (sameSide && view.tick === this.#cast.tick) return;

    // Ids mean nothing from another side, and after a seek backward the dead have yet to die.
    if (!sameSide || view.tick < this.#cast.tick) this.reset();
    this.#team = view.team;
    this.#fog = view.fog;

    this.#remains.observe(view, this.#cast);
    this.#cast.observe(view);
    this.#stage.tick = view.tick;
    this.#stage.field = view.field;
  }

  /** Fills `units`. The more scenery there is, the smaller the crowd that is drawn coarsely. */
  update(view: SideView, time: FrameTime, camera: Camera, sceneryTriangles = 0): void {
    this.observe(view);
    const stage = this.#stage;
    stage.windTo(time);
    stage.begin(camera, this.units.batches, sceneryTriangles);
    stage.drawLandmarks(this.#landmarks, camera);
    if (camera.showsSymbols) return;

    stage.drawMachines(this.#cast.machines, camera);
    stage.drawRelics(this.#remains.wrecks, camera);
    stage.drawSoldiers(this.#cast.soldiers, camera);
    stage.drawRelics(this.#remains.corpses, camera);
  }

  /** Where a body or a ghost is drawn, on the screen or off it. False when it is not on the field. */
  place(id: Id, out: Placement): boolean {
    const actor = this.#cast.get(id);
    if (actor) this.placeActor(actor, out);
    return actor !== undefined;
  }

  placeActor(actor: Actor, out: Placement): Placement {
    const { back } = this.#stage;
    const { heightM, rig } = actor.figure.model;
    out.x = actor.x - actor.dx * back;
    out.y = actor.y - actor.dy * back;
    out.z = actor.z - actor.dz * back;
    out.heading = actor.heading - actor.dHeading * back;
    const scale = this.#stage.scaleOf(actor);
    out.heightM = heightM * scale * (1 - 0.5 * actor.low);
    out.radiusM = rig.ringRadiusM * scale;
    return out;
  }

  /** The mouth of a seen body's weapon, as it is drawn. False when it has none to show. */
  muzzleOf(id: Id, out: Vec3, weapon?: WeaponKind): boolean {
    const actor = this.#cast.seen(id);
    if (!actor || weapon === 'grenade') return false;

    const own = weapon ? boneWith(actor.figure, weapon) : -1;
    const bone = own >= 0 ? own : boneWith(actor.figure, 'main');
    if (bone < 0) return false;
    const mouth = actor.figure.model.bones[bone].muzzles[own >= 0 ? weapon! : 'main']!;

    const at = this.#stage.poseOf(actor) * this.#rows.rowFloats + bone * BONE_FLOATS;
    const { x: ahead, y, z: right } = transform(this.#rows.table.data, at, mouth, out);

    const { back } = this.#stage;
    const scale = this.#stage.scaleOf(actor);
    const heading = actor.heading - actor.dHeading * back;
    out.x = actor.x - actor.dx * back + (ahead * Math.sin(heading) + right * Math.cos(heading)) * scale;
    out.y = actor.y - actor.dy * back + y * scale;
    out.z = actor.z - actor.dz * back + (right * Math.sin(heading) - ahead * Math.cos(heading)) * scale;
    return true;
  }

  /** The seen body under a point of the screen, or failing that the nearest within `slackCss` of it. */
  pick(camera: Camera, xCss: number, yCss: number, slackCss = 0): Readonly<Body> | undefined {
    return this.#picker.pick(camera, xCss, yCss, slackCss)?.body;
  }

  /** The seen bodies that stand on the screen. */
  onScreen(camera: Camera): Readonly<Body>[] {
    const inView = ({ ghost, x, y, z }: Actor): boolean => !ghost && camera.sees(x, y, z, 0);
    return [...this.#cast.soldiers.filter(inView), ...this.#cast.machines.filter(inView)].map(({ body }) => body);
  }

  /** A point of the screen at which a body shows. Undefined when it is off the screen, or other units hide it all. */
  showsAt(id: Id, camera: Camera): ScreenPoint | undefined {
    const actor = this.#cast.seen(id);
    const shows = ({ x, y }: ScreenPoint): boolean =>
      Math.min(x, y, camera.widthCss - x, camera.heightCss - y) > 0 && this.#picker.pick(camera, x, y, 0) === actor;
    return actor && this.#picker.pointsOn(actor, camera).find(shows);
  }
}
