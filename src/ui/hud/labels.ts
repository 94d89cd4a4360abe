import type { Controls } from '../../input/controls.ts';
import { Pen } from './pen.ts';
import { Pointers } from './pointers.ts';
import type { Rectangle } from './rectangle.ts';
import { Tags } from './tags.ts';

/** What the HUD draws in the picture itself: name tags and edge pointers. */
export class Labels {
  readonly tags: Tags;
  readonly pointers: Pointers;

  private readonly controls: Controls;
  private readonly pen: Pen;
  private readonly dealtFor = { tick: -1, revision: -1, outlook: -1 };

  constructor(controls: Controls) {
    this.controls = controls;
    this.pen = new Pen(controls.scene);
    this.tags = new Tags(controls);
    this.pointers = new Pointers(controls, this.tags);
  }

  /** Tells them which parts of the screen the panels have, and whether there are to be pointers at all. */
  fitAround(panels: readonly Rectangle[], hasPointers: boolean): void {
    this.pointers.keepClear = panels;
    this.pointers.isWanted = hasPointers;
    this.dealtFor.tick = -1;
  }

  draw(): void {
    const { tags, pointers, pen, dealtFor } = this;
    const { view, revision, rig } = this.controls;
    const outlook = rig.moves;
    const isStale = view.tick !== dealtFor.tick || revision !== dealtFor.revision || outlook !== dealtFor.outlook;
    dealtFor.tick = view.tick;
    dealtFor.revision = revision;
    dealtFor.outlook = outlook;

    if (isStale) tags.dealer.deal(view);
    tags.locate();
    if (isStale) pointers.deal(view);
    tags.draw(pen, pointers.keepClear, pointers.boxes);
    pointers.draw(pen, view.team);
  }
}
