import { findUnit, findWork } from '../core/protocol/queries.ts';
import { NOBODY, type Id, type Unit } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import { Emitter } from './emitter.ts';
import { Signature } from './signature.ts';

export const GROUP_COUNT = 9;

/** A bit for each of a squad's dead. */
function deadIn(unit: Unit): number {
  if (unit.kind !== 'squad') return 0;
  let dead = 0;
  for (let index = 0; index < unit.men.length; index++)
    if (unit.men[index].condition.kind === 'dead') dead |= 1 << index;
  return dead;
}

/** The squads and vehicles in hand, or else one work being looked at; and the numbered groups. */
export class Selection {
  /** In the order in which they were chosen. */
  readonly ids = new Set<Id>();
  work: Id = NOBODY;
  /** A group keeps its fallen, who return under the same ids. */
  readonly groups = new Map<number, readonly Id[]>();
  /** The player chose something, or nothing. */
  readonly changed = new Emitter();

  /** The units of `ids`, until either changes. */
  private listed: readonly Unit[] | null = null;
  private readonly roll = new Signature();

  get isEmpty(): boolean {
    return this.ids.size === 0 && this.work === NOBODY;
  }

  isOnly(id: Id): boolean {
    return this.work === id || (this.ids.size === 1 && this.ids.has(id));
  }

  set(units: readonly Unit[], add = false): void {
    if (!add) this.ids.clear();
    for (const unit of units) this.ids.add(unit.id);
    this.work = NOBODY;
    this.listed = null;
    this.changed.emit();
  }

  toggle(unit: Unit): void {
    this.set(this.ids.delete(unit.id) ? [] : [unit], true);
  }

  setWork(id: Id): void {
    this.ids.clear();
    this.work = id;
    this.listed = null;
    this.changed.emit();
  }

  /** Drops whatever has been lost. */
  prune(view: SideView): void {
    const units = this.units(view);
    if (units.length < this.ids.size) for (const id of this.ids) if (!findUnit(view, id)) this.ids.delete(id);
    for (let index = 0; index < units.length; index++) {
      const found = findUnit(view, units[index].id);
      if (!found) this.ids.delete(units[index].id);
      if (found !== units[index]) this.listed = null;
    }
    if (this.work !== NOBODY && !findWork(view, this.work)) this.work = NOBODY;
  }

  units(view: SideView): readonly Unit[] {
    return (this.listed ??= livingOf(view, this.ids));
  }

  /** Makes `bodies` the ids of what is selected, as the scene knows them: soldiers, vehicles or a work. */
  listBodies(view: SideView, bodies: Set<Id>): void {
    const units = this.units(view);
    const { roll } = this;
    roll.note(this.work);
    for (let index = 0; index < units.length; index++) roll.note(units[index]).note(deadIn(units[index]));
    if (!roll.hasChanged()) return;

    bodies.clear();
    if (this.work !== NOBODY) bodies.add(this.work);
    for (const unit of units) {
      if (unit.kind !== 'squad') bodies.add(unit.id);
      else for (const man of unit.men) if (man.condition.kind !== 'dead') bodies.add(man.id);
    }
  }

  /** Makes the selection a group; with nothing selected, removes the group. */
  setGroup(number: number): void {
    if (this.ids.size > 0) this.groups.set(number, [...this.ids]);
    else this.groups.delete(number);
  }

  freeGroup(): number | undefined {
    for (let number = 1; number <= GROUP_COUNT; number++) if (!this.groups.has(number)) return number;
    return undefined;
  }
}

export function livingOf(view: SideView, ids: Iterable<Id>): Unit[] {
  const units: Unit[] = [];
  for (const id of ids) {
    const unit = findUnit(view, id);
    if (unit) units.push(unit);
  }
  return units;
}
