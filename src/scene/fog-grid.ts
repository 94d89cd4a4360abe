import { eyeY, sightM } from '../core/protocol/queries.ts';
import type { Body, Contact } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import type { Field } from '../core/terrain/field.ts';
import { eachOwnUnit } from './bodies.ts';
import type { FogShade } from './description.ts';
import type { FrameTime } from './frame-time.ts';
import { List } from './list.ts';
import { Viewsheds, Watcher } from './viewsheds.ts';

const LIT = 255;
/** Ground comes into sight quickly and fades slowly. */
const REVEAL_S = 0.25;
const FADE_S = 0.8;
/** Eyes in one cell share a viewshed unless they differ by about this much in height. */
const STOREY_M = 4;
/** After an edit to the field, viewsheds are redone a few at a time, so that no frame hitches. */
const RENEWALS_PER_LOOK = 6;
/** In a big battle there are edits all the time, so they are taken up together, at most this often. */
const LOOKS_BETWEEN_EDITS = 30;

export type FogView = Pick<SideView, 'fog' | 'field' | 'squads' | 'vehicles' | 'works' | 'contacts'>;

/** Cells that are lit for as long as each look at the view asks for them again. */
type Patch = { readonly cells: List<number>; madeAt: number; wantedAt: number };

/** What a side can see of the ground, for shading it and the minimap. It plays no part in the rules. */
export class FogGrid implements FogShade {
  readonly cells: number;
  readonly sizeM: number;
  readonly seen: Uint8Array;
  version = 0;
  readonly changedRows = { first: 0, count: 0 };

  private readonly viewsheds: Viewsheds;
  private readonly patches = new Map<number, Patch>();
  /** Those that have been dropped, to be used again: those of viewsheds, and those of one cell. */
  private readonly spares = [new List<Patch>(), new List<Patch>()];
  private readonly watcher = new Watcher();
  private field: Field | null = null;
  /** How many patches light each cell. */
  private readonly lights: Uint16Array;
  /** The cells whose shade has yet to catch up with their lights. */
  private readonly easing: Int32Array;
  private readonly isEasing: Uint8Array;
  private easingCount = 0;
  private looks = 0;
  private editedAt = 0;
  private nextEditAt = 0;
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
    if (view.field.revision !== this.revision && this.looks >= this.nextEditAt) {
      if (this.revision) this.nextEditAt = this.looks + LOOKS_BETWEEN_EDITS;
      this.revision = view.field.revision;
      this.viewsheds.forget();
      this.editedAt = this.looks;
    }
    this.renewalsLeft = RENEWALS_PER_LOOK;

    this.field = view.field;
    if (view.fog) {
      eachOwnUnit(view, this.watchFrom);
      view.works.forEach(this.watchFrom);
      view.contacts.forEach(this.lightCellOf);
    }
    this.patches.forEach(this.dropIfUnwanted);
    if (this.looks === 1) this.settle();
  }

  /** Call once a frame. It costs nothing when nothing is changing. */
  ease(time: FrameTime): void {
    if (this.easingCount === 0) return;
    this.shade(Math.ceil((LIT * time.elapsedS) / REVEAL_S), Math.ceil((LIT * time.elapsedS) / FADE_S));
  }

  settle(): void {
    this.shade(LIT, LIT);
  }

  /** Moves each cell so many steps toward its light, or its shade. */
  private shade(rise: number, fall: number): void {
    if (rise === 0) return;
    const { seen, easing } = this;
    let kept = 0;
    let first = seen.length;
    let last = -1;
    for (let i = 0; i < this.easingCount; i++) {
      const cell = easing[i];
      const wanted = this.isCellLit(cell) ? LIT : 0;
      if (seen[cell] !== wanted) {
        first = Math.min(first, cell);
        last = Math.max(last, cell);
      }
      seen[cell] = wanted === LIT ? Math.min(seen[cell] + rise, LIT) : Math.max(seen[cell] - fall, 0);
      if (seen[cell] === wanted) this.isEasing[cell] = 0;
      else easing[kept++] = cell;
    }
    this.easingCount = kept;
    if (last < 0) return;
    this.version++;
    this.changedRows.first = Math.floor(first / this.cells);
    this.changedRows.count = Math.floor(last / this.cells) - this.changedRows.first + 1;
  }

  /** Whether a point is in sight as of the last look, however far its shade has eased. */
  isLit(x: number, z: number): boolean {
    this.watcher.x = x;
    this.watcher.z = z;
    return this.isCellLit(this.viewsheds.cellOf(this.watcher));
  }

  private isCellLit(cell: number): boolean {
    return !this.hasFog || this.lights[cell] > 0;
  }

  private readonly watchFrom = (body: Body): void => {
    const { watcher, viewsheds } = this;
    watcher.rangeM = sightM(body);
    if (watcher.rangeM === 0) return;

    watcher.x = body.x;
    watcher.z = body.z;
    watcher.eyeY = eyeY(body);
    watcher.isFlying = body.pose === 'flying';
    const storey = Math.round(watcher.eyeY / STOREY_M) & 7;
    const key = (viewsheds.cellOf(watcher) * 8 + storey) * 512 + watcher.rangeM;
    if (this.keep(key)) return;

    const patch = this.open(key);
    viewsheds.find(this.field!, watcher, patch.cells);
    this.light(patch);
  };

  private readonly lightCellOf = (contact: Contact): void => {
    if (!contact.seen) return;
    this.watcher.x = contact.x;
    this.watcher.z = contact.z;
    const cell = this.viewsheds.cellOf(this.watcher);
    if (this.keep(-1 - cell)) return;

    const patch = this.open(-1 - cell);
    patch.cells.add(cell);
    this.light(patch);
  };

  private readonly dropIfUnwanted = (patch: Patch, key: number): void => {
    if (patch.wantedAt !== this.looks) this.drop(key, patch);
  };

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

  /** An empty patch, filed under a key. */
  private open(key: number): Patch {
    const spares = this.spares[Number(key < 0)];
    const patch =
      spares.count > 0 ? spares.items[--spares.count] : { cells: new List<number>(), madeAt: 0, wantedAt: 0 };
    patch.cells.count = 0;
    patch.madeAt = patch.wantedAt = this.looks;
    this.patches.set(key, patch);
    return patch;
  }

  private light({ cells: { items, count } }: Patch): void {
    for (let i = 0; i < count; i++) if (this.lights[items[i]]++ === 0) this.startEasing(items[i]);
  }

  private drop(key: number, patch: Patch): void {
    const { items, count } = patch.cells;
    for (let i = 0; i < count; i++) if (--this.lights[items[i]] === 0) this.startEasing(items[i]);
    this.patches.delete(key);
    this.spares[Number(key < 0)].add(patch);
  }

  private startEasing(cell: number): void {
    if (!this.isEasing[cell]) this.easing[this.easingCount++] = cell;
    this.isEasing[cell] = 1;
  }
}
