// The player's intents. Mouse, keys, fingers and buttons all end up here, and nothing here knows which it was.

import type { Point } from '../core/base/math.ts';
import type { Command } from '../core/protocol/commands.ts';
import { crewOf, findUnit, findWork } from '../core/protocol/queries.ts';
import type { Refusal } from '../core/protocol/refusals.ts';
import { NOBODY, type Id, type Unit } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import type { ScreenPoint } from '../scene/projection.ts';
import type { Scene } from '../scene/scene.ts';
import type { PageHandlers } from './actions.ts';
import { Alerts } from './alerts.ts';
import { CameraRig } from './camera-rig.ts';
import { Emitter } from './emitter.ts';
import { aimedCommand, contextCommand, isSupport, lineCommand, onMap, type Aim, type Target } from './orders.ts';
import type { Pace } from './pace.ts';
import { placeCommand, placingOf } from './placing.ts';
import { Selection } from './selection.ts';
import { bodyOf, typeOf } from './units.ts';

/** A match as one seat has it. */
export type Seat = {
  /** Good until the next tick. */
  readonly view: SideView;
  /** Null for a spectator, who can select but not command. */
  readonly order: ((command: Command) => Refusal | null) | null;
};

/** A drag that is under way: a selection box, or the facing of a line. */
export type Drag = { kind: 'box' | 'line'; from: ScreenPoint; to: ScreenPoint };

/** How far a mouse may miss a body by. A finger should pass more. */
export const POINTER_SLACK_CSS = 5;

/** A box catches a body by its feet or at this height. */
const CHEST_M = 1.5;

export class Controls {
  readonly seat: Seat;
  readonly scene: Scene;
  readonly pace: Pace;
  readonly page: PageHandlers;
  readonly rig: CameraRig;
  readonly selection = new Selection();
  readonly alerts = new Alerts();

  /** A command was accepted. */
  readonly ordered = new Emitter<Command>();
  readonly refused = new Emitter<Refusal>();
  /** A line for the player that is no refusal. */
  readonly noticed = new Emitter<string>();

  aim: Aim | null = null;
  drag: Drag | null = null;
  /** Where a hovering pointer is over the field. */
  hover: ScreenPoint | null = null;
  /** A command whose button is hovered, so that its effect can be shown on the ground. */
  considered: Command | null = null;
  /** The buttons that do what Shift does, and the one that makes a finger's next drag a box. */
  readonly toggles = { queue: false, add: false, box: false };
  /** The body whose name tag is at a point. The HUD supplies it. */
  tagAt: (at: ScreenPoint) => Id = () => NOBODY;
  /** Likewise the unit whose edge pointer is at a point. */
  pointerAt: (at: ScreenPoint) => Id = () => NOBODY;
  /** With a CO: the units that it leaves to the player, and what a tap of the key that turns left does. */
  readonly inHand = new Set<Id>();
  onTurnKeyTap: (() => void) | null = null;
  /** Rises with everything that the player does, so that the HUD can answer in the same frame. */
  revision = 0;

  constructor(seat: Seat, scene: Scene, pace: Pace, page: PageHandlers) {
    this.seat = seat;
    this.scene = scene;
    this.pace = pace;
    this.page = page;
    this.rig = new CameraRig(scene.camera);
    this.selection.changed.on(() => {
      this.aim = null;
      this.selection.listBodies(this.view, scene.selected);
      this.revision++;
    });
  }

  get view(): SideView {
    return this.seat.view;
  }

  get selected(): readonly Unit[] {
    return this.selection.units(this.view);
  }

  /** Whether there is anyone in hand to give an order to. */
  get canOrder(): boolean {
    return this.seat.order !== null && this.selection.ids.size > 0;
  }

  /** Call after every tick. */
  observe(view: SideView): void {
    if (this.alerts.observe(view)) this.pace.skipping = false;
    this.rig.observe(view);
    if (this.selection.isEmpty && this.scene.selected.size === 0) return;
    this.selection.prune(view);
    this.selection.listBodies(view, this.scene.selected);
    if (!this.canOrder && !isSupport(this.aim?.action) && !placingOf(this)) this.aim = null;
  }

  groundAt({ x, y }: ScreenPoint): Point {
    return onMap(this.view, this.scene.camera.unproject(x, y));
  }

  bodyAt(at: ScreenPoint, slackCss = POINTER_SLACK_CSS): Id {
    return this.scene.pick(at.x, at.y, slackCss)?.id ?? this.tagAt(at);
  }

  targetAt(at: ScreenPoint, slackCss?: number): Target {
    return { ground: this.groundAt(at), body: this.bodyAt(at, slackCss) };
  }

  /** Goes to the unit whose edge pointer is here. False if there is none, and the press is for the field. */
  pressPointer(at: ScreenPoint): boolean {
    const unit = this.pointerAt(at);
    if (unit !== NOBODY) this.goTo(unit);
    return unit !== NOBODY;
  }

  /** A left click: finishes the order being aimed, selects what is ours, or attacks what is not. */
  choose(target: Target, shift = false): void {
    const { view, selection } = this;
    if (this.aim) this.finishAim(target, shift);
    else if (view.own(target.body)) this.select(target.body, shift);
    else if (this.canOrder && view.contact(target.body)) this.command(target, shift);
    else if (!shift && !this.toggles.add) selection.set([]);
  }

  /** A right click: the order that fits the target. */
  command(target: Target, shift = false, advance = false): void {
    if (isSupport(this.aim?.action) || placingOf(this)) return this.cancelAim();
    if (!this.canOrder) return;
    const { view, selected } = this;
    const queue = shift || this.toggles.queue;
    this.aim = null;
    this.send(
      advance
        ? aimedCommand(view, selected, { action: 'advance' }, target, queue)
        : contextCommand(view, selected, target, queue),
    );
  }

  /** Gives the order being aimed. After a refusal, or with Shift, the next click aims it again. */
  finishAim(target: Target, shift = false): void {
    const { aim } = this;
    if (!aim) return;
    const placing = placingOf(this);
    // The footprint stays in hand, for the next run of a wall.
    if (placing) return void this.send(placeCommand(this, placing, target.ground));

    const command = aimedCommand(this.view, this.selected, aim, target, shift || this.toggles.queue);
    if (!this.send(command)) return;
    if (aim.action === 'here' && aim.isQuiet)
      this.send({ kind: 'hold-fire', units: [...this.selection.ids], on: true });
    if (command.kind === 'board') this.select(command.carrier);
    else if (!shift || command.kind === 'build' || command.kind === 'support') this.aim = null;
  }

  cancelAim(): void {
    this.aim = null;
    this.revision++;
  }

  /** Selects a soldier's squad, a squad, a vehicle or a work. A manned work stands for its crew. */
  select(id: Id, shift = false): void {
    const { view, selection } = this;
    const work = findWork(view, id);
    const unit = findUnit(view, work ? (crewOf(view, id)[0]?.id ?? NOBODY) : id);
    if (unit && (shift || (this.toggles.add && !this.aim))) selection.toggle(unit);
    else if (unit) selection.set([unit]);
    else if (work) selection.setWork(id);
  }

  /** Selects every unit on screen of the same type as this one. */
  selectAlike(id: Id, shift = false): void {
    const model = findUnit(this.view, id);
    if (!model) return;
    const alike = this.unitsOnScreen().filter((unit) => typeOf(unit) === typeOf(model));
    this.selection.set([model, ...alike], shift || this.toggles.add);
  }

  /** Starts or continues a drag: the facing of a line while Face is aimed, else a selection box. */
  dragTo(from: ScreenPoint, to: ScreenPoint): void {
    this.drag = { kind: this.aim?.action === 'face' ? 'line' : 'box', from, to };
  }

  endDrag(shift = false): void {
    const { drag } = this;
    this.drag = null;
    if (!drag) return;

    const { from, to } = drag;
    if (drag.kind === 'box') {
      const isInside = ({ x, y }: ScreenPoint): boolean =>
        (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;
      this.toggles.box = false;
      this.selection.set(this.unitsOnScreen(isInside), shift || this.toggles.add);
    } else if (this.canOrder) {
      this.aim = null;
      this.send(lineCommand(this.selected, this.groundAt(from), this.groundAt(to), shift || this.toggles.queue));
    }
  }

  /** Forgets everything that is held down, giving no order. */
  release(): void {
    this.drag = null;
    this.hover = null;
    this.rig.release();
  }

  /** Moves the camera to an own unit or work. */
  goTo(id: Id): void {
    const unit = findUnit(this.view, id);
    const at = unit ? bodyOf(this.view, unit) : findWork(this.view, id);
    if (at) this.rig.goTo(at);
  }

  /** Sends a command and acknowledges it at once. True if it was accepted. */
  send(command: Command): boolean {
    if (!this.seat.order) return false;
    this.revision++;
    const refusal = this.seat.order(command);
    if (refusal) {
      this.refused.emit(refusal);
      return false;
    }
    this.acknowledge(command);
    this.ordered.emit(command);
    return true;
  }

  private acknowledge(command: Command): void {
    const { view, scene } = this;
    if (command.kind === 'support') scene.ping(command.at.x, command.at.z, 'attack');
    if (command.kind === 'place') scene.ping(command.at.x, command.at.z, 'build');
    if (!('units' in command)) return;

    let at: Point | undefined = view.own(command.units[0]);
    if (command.kind === 'attack') at = view.contact(command.target);
    else if (command.kind === 'board') at = view.own(command.carrier);
    else if (command.kind === 'man') at = view.own(command.works[0]);
    else if (command.kind === 'build') at = command.at ?? at;
    else if ('to' in command) at = command.to ?? at;

    const isHostile = command.kind === 'attack' || command.kind === 'attack-move';
    if (at) scene.ping(at.x, at.z, isHostile ? 'attack' : 'move');
  }

  private unitsOnScreen(accept: (at: ScreenPoint) => boolean = () => true): Unit[] {
    const { scene, view } = this;
    const units = scene
      .onScreen()
      .filter(({ x, y, z }) => accept(scene.camera.project(x, y, z)) || accept(scene.camera.project(x, y + CHEST_M, z)))
      .flatMap(({ id }) => findUnit(view, id) ?? []);
    return [...new Set(units)];
  }
}
