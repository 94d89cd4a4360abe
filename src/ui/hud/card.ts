import { ticks } from '../../core/base/time.ts';
import { freeSeats, isAlive, isWork } from '../../core/protocol/queries.ts';
import { NOBODY, type Squad, type Unit, type Vehicle, type Work } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { VEHICLES } from '../../core/rules/units.ts';
import type { Controls } from '../../input/controls.ts';
import { button, el, onHold, setAttribute, setLabel, setPressed, setShare, setShown, setText } from '../kit/dom.ts';
import { count } from '../kit/format.ts';
import { portraitOf, typeName } from '../words/names.ts';
import { returnOf, shareOf, statusOf } from '../words/status.ts';

const FLASH_S = 1.5;
const BLINK_TICKS = ticks(0.5);
const MEN_IN_A_SQUAD = 4;

/** A card for a squad, a vehicle or a work. The strip keeps a few and deals units to them. */
export class Card {
  private id = NOBODY;
  private said: { text: string; cargo: number | null } = { text: '', cargo: null };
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
    const { element } = this;
    const { selection } = this.controls;
    const { text, short, tone } = statusOf(view, thing);
    const unit = isWork(thing) ? null : (thing as Unit);
    const wait = unit && !isAlive(unit) ? returnOf(unit) : undefined;
    const isPinned = thing.kind === 'squad' && (thing.nerve === 'pinned' || thing.nerve === 'broken');
    const isHit = !wait && (isPinned || view.tick - thing.hitTick < ticks(FLASH_S));

    if (thing.id !== this.id) this.introduce(thing);
    const hit = !isHit ? '' : view.tick % (2 * BLINK_TICKS) < BLINK_TICKS ? ' hit' : ' hit flash';
    const hand = this.controls.inHand.has(thing.id) ? ' in-hand' : '';
    setAttribute(element, 'class', `unit ${tone}${unit ? '' : ' built'}${hit}${hand}`);
    setPressed(element, selection.ids.has(thing.id) || selection.work === thing.id);
    setText(this.status, text.length <= mostLetters ? text : short);
    setShown(this.dial, wait !== undefined);
    if (wait) setShare(this.dial, shareOf(view, wait));

    if (thing.kind === 'squad') this.showMen(thing);
    else setShare(this.health, wait ? 0 : thing.health);

    const cargo = unit && unit.kind !== 'squad' && !wait ? cargoOf(view, unit) : null;
    setShown(this.cargo, cargo !== null);
    if (text === this.said.text && cargo === this.said.cargo) return;

    this.said = { text, cargo };
    setText(this.cargo, String(cargo));
    const load = cargo === null ? '' : `, ${cargoWords(thing as Vehicle, cargo)}`;
    setLabel(element, `${thing.label}, ${typeName(thing)}: ${text}${load}`);
  }

  /** Shows what never changes of a thing. */
  private introduce(thing: Unit | Work): void {
    const { id, label, kind } = thing;
    const numberAt = label.indexOf('-') + 1;
    this.id = id;
    this.said = { text: '', cargo: null };
    this.element.dataset.label = label;
    this.portrait.src = portraitOf(thing);
    this.label.classList.toggle('long', label.length > 'SQ-01'.length);
    setText(this.prefix, label.slice(0, numberAt));
    setText(this.number, label.slice(numberAt));
    setShown(this.pips, kind === 'squad');
    setShown(this.health, kind !== 'squad');
  }

  private showMen({ men }: Squad): void {
    for (let index = 0; index < MEN_IN_A_SQUAD; index++)
      setAttribute(this.men[index], 'class', men[index]?.condition.kind ?? 'none');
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

/** Its supplies, or else its free seats. */
function cargoOf(view: SideView, vehicle: Vehicle): number | null {
  const { seats, supplies } = VEHICLES[vehicle.kind];
  return supplies > 0 ? Math.floor(vehicle.supplies) : seats > 0 ? freeSeats(view, vehicle) : null;
}

function cargoWords({ kind }: Vehicle, amount: number): string {
  return VEHICLES[kind].supplies > 0 ? `${amount} supplies` : `${count(amount, 'seat')} free`;
}
