import { eyeY, sightM } from '../core/protocol/queries.ts';
import type { Body } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import type { FogShade } from './description.ts';
import { Viewsheds } from './viewsheds.ts';

const LIT = 255;
/** Ground comes into sight quickly and fades slowly. */
const REVEAL_S = 0.25;
const FADE_S = 0.8;
/** Eyes in one cell share a viewshed unless they differ by about this much in height. */
const STOREY_M = 4;
/** After an edit to the field, viewsheds are redone a few at a time, so that no frame hitches. */
const RENEWALS_PER_LOOK = 6;

export type FogView = Pick<SideView, 'fog' | 'field' | 'squads' | 'vehicles' | 'works' | 'contacts'>;

/** Cells that are lit for as long as each look at the view asks for them again. */
type Patch = { readonly cells: readonly number[]; readonly madeAt: number; wantedAt: number };

/** What a side can see of the ground, for shading it and the minimap. It plays no part in the rules. */
export class FogGrid implements FogShade {
  readonly cells: number;
  readonly sizeM: number;
  readonly seen: Uint8Array;
  version = 0;

  private readonly viewsheds: Viewsheds;
  private readonly patches = new Map<number, Patch>();
  /** How many patches light each cell. */
  private readonly lights: Uint16Array;
  /** The cells whose shade has yet to catch up with their lights. */
  private readonly easing: Int32Array;
  private readonly isEasing: Uint8Array;
  private easingCount = 0;
  private looks = 0;
  private editedAt = 0;
  private renewalsLeft = 0;
  private hasFog = true;
  private revision: object | undefined;

  constructor(sizeM: number) {
    this.sizeM = sizeM;
    this.viewsheds = new Viewsheds(sizeM);
    this.cells = this.viewsheds.cells;
    this.seen = new Uint8Array(this.cells ** 2);
    this.lights = new Uint16Array(this.seen.length);
    this.easing = new Int32Array(this.seen.length);
    this.isEasing = new Uint8Array(this.seen.length);
  }

  /** Call once a tick. The first look shows at once; later changes come in through `ease`. */
  observe(view: FogView): void {
    this.looks++;
    if (view.fog !== this.hasFog) {
      this.hasFog = view.fog;
      for (let cell = 0; cell < this.seen.length; cell++) this.startEasing(cell);
    }
    if (view.field.revision !== this.revision) {
      this.revision = view.field.revision;
      this.viewsheds.forget();
      this.editedAt = this.looks;
    }
    this.renewalsLeft = RENEWALS_PER_LOOK;

    if (view.fog) {
      for (const squad of view.squads) for (const man of squad.men) this.watchFrom(view, man);
      for (const vehicle of view.vehicles) this.watchFrom(view, vehicle);
      for (const work of view.works) this.watchFrom(view, work);
      for (const contact of view.contacts) if (contact.seen) this.lightCellOf(contact);
    }
    this.patches.forEach((patch, key) => {
      if (patch.wantedAt !== this.looks) this.drop(key, patch);
    });
    if (this.looks === 1) this.ease(Infinity);
  }

  /** Call once a frame; `Infinity` settles at once. It costs nothing when nothing is changing. */
  ease(dtS: number): void {
    if (this.easingCount === 0 || dtS <= 0) return;
    const { seen, easing } = this;
    const rise = Math.ceil((LIT * dtS) / REVEAL_S);
    const fall = Math.ceil((LIT * dtS) / FADE_S);
    let kept = 0;
    let hasChanged = false;
    for (let i = 0; i < this.easingCount; i++) {
      const cell = easing[i];
      const wanted = this.isCellLit(cell) ? LIT : 0;
      hasChanged ||= seen[cell] !== wanted;
      seen[cell] = wanted === LIT ? Math.min(seen[cell] + rise, LIT) : Math.max(seen[cell] - fall, 0);
      if (seen[cell] === wanted) this.isEasing[cell] = 0;
      else easing[kept++] = cell;
    }
    this.easingCount = kept;
    if (hasChanged) this.version++;
  }

  /** Whether a point is in sight as of the last look, however far its shade has eased. */
  isLit(x: number, z: number): boolean {
    return this.isCellLit(this.viewsheds.cellAt(x, z));
  }

  private isCellLit(cell: number): boolean {
    return !this.hasFog || this.lights[cell] > 0;
  }

  private watchFrom({ field }: FogView, body: Body): void {
    const rangeM = sightM(body);
    if (rangeM === 0) return;
    const { x, z } = body;
    const isFlying = body.pose === 'flying';
    const storey = Math.round((eyeY(body) - field.terrain.walkY(x, z) - 1) / STOREY_M) & 7;
    const key = (this.viewsheds.cellAt(x, z) * 8 + storey) * 512 + rangeM;
    if (!this.keep(key)) this.add(key, this.viewsheds.of(field, { x, eyeY: eyeY(body), z, rangeM, isFlying }));
  }

  private lightCellOf({ x, z }: Body): void {
    const cell = this.viewsheds.cellAt(x, z);
    if (!this.keep(-1 - cell)) this.add(-1 - cell, [cell]);
  }

  /** Whether there is a patch under this key that will do for now. */
  private keep(key: number): boolean {
    const patch = this.patches.get(key);
    if (!patch) return false;
    if (patch.madeAt < this.editedAt && this.renewalsLeft-- > 0) {
      this.drop(key, patch);
      return false;
    }
    patch.wantedAt = this.looks;
    return true;
  }

  private add(key: number, cells: readonly number[]): void {
    this.patches.set(key, { cells, madeAt: this.looks, wantedAt: this.looks });
    for (const cell of cells) if (this.lights[cell]++ === 0) this.startEasing(cell);
  }

  private drop(key: number, { cells }: Patch): void {
    this.patches.delete(key);
    for (const cell of cells) if (--this.lights[cell] === 0) this.startEasing(cell);
  }

  private startEasing(cell: number): void {
    if (!this.isEasing[cell]) this.easing[this.easingCount++] = cell;
    this.isEasing[cell] = 1;
  }
}
