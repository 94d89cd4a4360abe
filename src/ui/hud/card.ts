import { ticks } from '../../core/base/time.ts';
import { freeSeats, isAlive, isWork } from '../../core/protocol/queries.ts';
import { NOBODY, type Squad, type Unit, type Vehicle, type Work } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { VEHICLES } from '../../core/rules/units.ts';
import type { Controls } from '../../input/controls.ts';
import { Signature } from '../../input/signature.ts';
import { button, el, onHold, setAttribute, setLabel, setPercent, setPressed, setShown, setText } from '../kit/dom.ts';
import { count } from '../kit/format.ts';
import { say } from '../kit/say.ts';
import { portraitOf, typeName } from '../words/names.ts';
import { percentOf, returnOf, statusOf } from '../words/status.ts';

const FLASH_TICKS = ticks(1.5);
const BLINK_TICKS = ticks(0.5);
const MEN_IN_A_SQUAD = 4;

/** A card for a squad, a vehicle or a work. The strip keeps a few and deals units to them. */
export class Card {
  private id = NOBODY;
  private readonly signature = new Signature();
  private readonly controls: Controls;
  private readonly portrait = el('img');
  private readonly dial = el('span', 'dial');
  private readonly cargo = el('span', 'cargo');
  private readonly prefix = el('span', 'prefix');
  private readonly number = el('span');
  private readonly label = el('span', 'name', this.prefix, this.number);
  private readonly status = el('span', 'status');
  private readonly health = el('span', 'meter');
  private readonly men = Array.from({ length: MEN_IN_A_SQUAD }, () => el('i'));
  private readonly pips = el('span', 'pips', ...this.men);
  readonly element: HTMLButtonElement;

  constructor(controls: Controls) {
    this.controls = controls;
    this.portrait.alt = '';
    this.portrait.draggable = false;
    const picture = el('span', 'portrait', this.portrait, this.dial, this.cargo);
    const parts = [picture, this.label, this.status, this.pips, this.health];
    this.element = button('unit', (event) => this.press(event.shiftKey), ...parts);
    onHold(this.element, () => this.follow());
    this.element.addEventListener('pointerup', (event) => event.button === 2 && this.orderTo(event.shiftKey));
  }

  /** `mostLetters` is how long a status line fits. */
  show(view: SideView, thing: Unit | Work, mostLetters: number): void {
    const { element, signature } = this;
    const { selection, inHand } = this.controls;
    const { text, short, tone } = statusOf(view, thing);
    const unit = isWork(thing) ? null : (thing as Unit);
    const wait = unit && !isAlive(unit) ? returnOf(unit) : undefined;
    const line = text.length <= mostLetters ? text : short;
    const alarm = wait ? '' : alarmOf(view, thing);
    const isSelected = selection.ids.has(thing.id) || selection.work === thing.id;
    const isInHand = inHand.has(thing.id);
    const percent = wait ? percentOf(view, wait) : thing.kind === 'squad' ? 0 : Math.round(thing.health * 100);
    const cargo = unit && unit.kind !== 'squad' && !wait ? cargoOf(view, unit) : null;

    signature.note(thing.id).note(text).note(line).note(tone).note(alarm);
    signature.note(isSelected).note(isInHand).note(percent).note(cargo);
    if (thing.kind === 'squad') for (let man = 0; man < MEN_IN_A_SQUAD; man++) signature.note(conditionOf(thing, man));
    if (!signature.hasChanged()) return;

    if (thing.id !== this.id) this.introduce(thing);
    setAttribute(element, 'class', say`unit ${tone}${unit ? '' : ' built'}${alarm}${isInHand ? ' in-hand' : ''}`);
    setPressed(element, isSelected);
    setText(this.status, line);
    setShown(this.dial, wait !== undefined);
    if (wait) setPercent(this.dial, percent);
    if (thing.kind !== 'squad') setPercent(this.health, wait ? 0 : percent);
    else for (let man = 0; man < MEN_IN_A_SQUAD; man++) setAttribute(this.men[man], 'class', conditionOf(thing, man));

    setShown(this.cargo, cargo !== null);
    setText(this.cargo, say`${cargo ?? ''}`);
    const load = cargo === null ? '' : cargoWords(thing as Vehicle, cargo);
    setLabel(element, `${thing.label}, ${typeName(thing)}: ${text}${load}`);
  }

  /** Shows what never changes of a thing. */
  private introduce(thing: Unit | Work): void {
    const { id, label, kind } = thing;
    const numberAt = label.indexOf('-') + 1;
    this.id = id;
    this.element.dataset.label = label;
    this.portrait.src = portraitOf(thing);
    this.label.classList.toggle('long', label.length > 'SQ-01'.length);
    setText(this.prefix, label.slice(0, numberAt));
    setText(this.number, label.slice(numberAt));
    setShown(this.pips, kind === 'squad');
    setShown(this.health, kind !== 'squad');
  }

  private press(shift: boolean): void {
    const { controls, id } = this;
    const thing = controls.view.own(id);
    if (!thing) return;
    if (controls.aim?.action === 'load') return controls.finishAim({ ground: thing, body: id });

    const isAgain = controls.selection.isOnly(id) && !shift && !controls.toggles.add;
    if (isAgain) controls.goTo(id);
    else if (isWork(thing)) controls.selection.setWork(id);
    else controls.select(id, shift);
  }

  /** A right click on a card is a right click on its unit. */
  private orderTo(shift: boolean): void {
    const thing = this.controls.view.own(this.id);
    if (thing) this.controls.command({ ground: thing, body: this.id }, shift);
  }

  private follow(): void {
    const { controls, id } = this;
    if (!controls.selection.ids.has(id)) controls.select(id);
    controls.goTo(id);
    controls.rig.follow(
      controls.view,
      controls.selected.find((unit) => unit.id === id),
    );
  }
}

/** The classes of a card that is flashing red. */
function alarmOf({ tick }: SideView, thing: Unit | Work): string {
  const isPinned = thing.kind === 'squad' && (thing.nerve === 'pinned' || thing.nerve === 'broken');
  if (!isPinned && tick - thing.hitTick >= FLASH_TICKS) return '';
  return tick % (2 * BLINK_TICKS) < BLINK_TICKS ? ' hit' : ' hit flash';
}

function conditionOf({ men }: Squad, index: number): string {
  return index < men.length ? men[index].condition.kind : 'none';
}

/** Its supplies, or else its free seats. */
function cargoOf(view: SideView, vehicle: Vehicle): number | null {
  const { seats, supplies } = VEHICLES[vehicle.kind];
  return supplies > 0 ? Math.floor(vehicle.supplies) : seats > 0 ? freeSeats(view, vehicle) : null;
}

function cargoWords({ kind }: Vehicle, amount: number): string {
  return VEHICLES[kind].supplies > 0 ? say`, ${amount} supplies` : say`, ${count(amount, 'seat')} free`;
}
