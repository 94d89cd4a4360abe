import type { Point } from '../core/base/math.ts';
import type { Command } from '../core/protocol/commands.ts';
import { validate } from '../core/protocol/validate.ts';
import type { ScreenPoint } from '../scene/projection.ts';
import type { Controls, Drag } from './controls.ts';
import { aimedCommand, contextCommand, lineCommand } from './orders.ts';
import { placeCommand, placingOf } from './placing.ts';
import { sketchCommand } from './sketch-command.ts';
import { sketchOrders } from './sketch-orders.ts';
import { Sketch } from './sketch.ts';

/** How soon what is under a still pointer is looked at again: when the ground slides, and when the battle moves on. */
const RETRY_MS = { slid: 100, ticked: 280 } as const;

/** What the selection is doing, and what a click would have it do. Each is sketched anew only when it may differ. */
export class Preview {
  /** The command that a click would give now; null with no pointer over the field. */
  command: Command | null = null;
  isRefused = false;

  private readonly controls: Controls;
  private readonly orders = new Sketch();
  private readonly trial = new Sketch();
  private tick = -1;
  private revision = -1;
  private readonly tried = {
    atMs: 0,
    moves: -1,
    hover: null as ScreenPoint | null,
    drag: null as Drag | null,
  };
  /** The ground under the pointer, which is slow to find. */
  private ground: Point | null = null;

  constructor(controls: Controls) {
    this.controls = controls;
  }

  draw(nowMs: number): void {
    const { controls, tried } = this;
    const { view, revision, hover, drag, rig, scene } = controls;
    const isAnswer = revision !== this.revision;
    const hasTicked = view.tick !== this.tick;
    if (isAnswer || hasTicked) {
      this.orders.clear();
      sketchOrders(this.orders, controls);
    }
    this.revision = revision;
    this.tick = view.tick;

    const hasMoved = hover !== tried.hover || drag !== tried.drag;
    const hasSlid = rig.moves !== tried.moves;
    const isStale = (hasSlid || hasTicked) && nowMs - tried.atMs > RETRY_MS[hasSlid ? 'slid' : 'ticked'];
    if (isAnswer || hasMoved || isStale) {
      if (hasMoved || hasSlid) this.ground = null;
      tried.atMs = nowMs;
      tried.moves = rig.moves;
      tried.hover = hover;
      tried.drag = drag;
      this.tryNextCommand();
    }

    this.orders.draw(scene.marks, rig.moves);
    this.trial.draw(scene.marks, rig.moves);
  }

  private tryNextCommand(): void {
    const { view, selected } = this.controls;
    const command = (this.command = this.nextCommand());
    const isRefused = (this.isRefused = command !== null && validate(view, command) !== null);
    this.trial.clear();
    if (command) sketchCommand({ sketch: this.trial, view, selected, isRefused }, command);
  }

  private nextCommand(): Command | null {
    const { controls } = this;
    const { view, selected, aim, drag, hover } = controls;
    if (!controls.canOrder && !aim) return null;
    const placing = placingOf(controls);
    if (placing) return placeCommand(controls, placing);
    if (drag?.kind === 'line')
      return lineCommand(selected, controls.groundAt(drag.from), controls.groundAt(drag.to), false);
    if (!hover) return controls.considered;

    const target = { ground: (this.ground ??= controls.groundAt(hover)), body: controls.bodyAt(hover) };
    return aim ? aimedCommand(view, selected, aim, target, false) : contextCommand(view, selected, target, false);
  }
}
