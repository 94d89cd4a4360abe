import { isAlive } from '../../core/protocol/queries.ts';
import type { Unit, Work } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { Signature } from '../../input/signature.ts';
import { button, el, onHold, setAttribute, setLabel, setShown, setText, setVariable } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';
import { layOutCards } from './card-layout.ts';
import { Card } from './card.ts';
import type { HudContext, Panel } from './panel.ts';

export const TABS = ['All', 'Squads', 'Vehicles', 'Built'] as const;
/** A kind of card, or a group's number. */
export type Tab = (typeof TABS)[number] | number;

/** Enough for any strip's first page, so that none is made in the thick of a match. */
const CARDS_AT_FIRST = 24;
const FOLDED_BELOW_CSS = 560;

/** Wall runs are too many to stand among the squads. */
function hasCard({ kind }: Work, tab: Tab): boolean {
  return kind !== 'jet' && kind !== 'rubble' && (kind !== 'wall' || tab === 'Built');
}

/** A card for every unit and work of a tab. Cards shrink to fit, and what still does not fit goes on further pages. */
export class Strip implements Panel {
  readonly element: HTMLElement;
  tab: Tab = 'All';
  isFolded = false;

  private readonly context: HudContext;
  private readonly cards: Card[] = [];
  private readonly hand = el('div', 'hand solid');
  private readonly pageNumber = el('span');
  private readonly pager = button(
    'pager solid',
    ({ shiftKey }) => (this.page += shiftKey ? -1 : 1),
    icon('next'),
    this.pageNumber,
  );
  /** What the tab has cards for is the first `listed` of these: an array that was emptied would be made anew. */
  private readonly things: (Unit | Work)[] = [];
  private listed = 0;
  private readonly signature = new Signature();
  private dealt = { first: 0, shown: 0, letters: 0 };
  private page = 0;
  private widthCss = innerWidth;
  private rows = 1;
  private isShort = false;

  constructor(context: HudContext) {
    this.context = context;
    this.element = el('div', 'strip', this.hand, this.pager);
    setLabel(this.pager, 'Next page of cards. Shift goes back, and holding goes to the first.');
    onHold(this.pager, () => {
      this.page = 0;
      context.controls.revision++;
    });
    while (this.cards.length < CARDS_AT_FIRST) this.addCard();
  }

  /** Reads the room that the layout has given it. True if that has changed. */
  measure(): boolean {
    const { widthCss, rows, isShort } = this;
    this.isShort = innerHeight < FOLDED_BELOW_CSS;
    // As when a phone is turned.
    if (isShort !== this.isShort) this.isFolded = this.isShort;
    this.widthCss = this.element.clientWidth;
    this.rows = Number(getComputedStyle(this.element).getPropertyValue('--rows'));
    return widthCss !== this.widthCss || rows !== this.rows || isShort !== this.isShort;
  }

  open(tab: Tab): void {
    this.tab = tab;
    this.page = 0;
    this.isFolded = false;
  }

  update(view: SideView): void {
    const { things, cards, signature } = this;
    this.list(view);
    const units = this.tab === 'All' ? view.squads.length + view.vehicles.length : this.listed;
    if (signature.note(this.listed).note(units).note(this.widthCss).note(this.rows).note(this.page).hasChanged())
      this.layOut(units);

    const { first, shown, letters } = this.dealt;
    for (let index = 0; index < shown; index++) cards[index].show(view, things[first + index], letters);
  }

  private layOut(units: number): void {
    const { listed, cards, widthCss, rows } = this;
    const { size, columns, cardCss, pageSize, letters } = layOutCards(listed, units, widthCss, rows);
    const pages = Math.max(1, Math.ceil(listed / pageSize));
    this.page = (this.page + pages) % pages;

    setShown(this.hand, listed > 0);
    setAttribute(this.hand, 'data-size', size);
    setVariable(this.hand, '--columns', String(columns));
    setVariable(this.hand, '--card-width', `${cardCss}px`);
    setShown(this.pager, pages > 1);
    setText(this.pageNumber, `${this.page + 1}/${pages}`);

    const first = this.page * pageSize;
    const shown = Math.min(pageSize, listed - first);
    while (cards.length < shown) this.addCard();
    cards.forEach((card, index) => setShown(card.element, index < shown));
    this.dealt = { first, shown, letters };
  }

  private list(view: SideView): void {
    this.listed = 0;
    if (this.isFolded) return;
    const group = typeof this.tab === 'number' ? this.context.controls.selection.groups.get(this.tab) : null;
    if (group === undefined) this.tab = 'All';

    const { tab, things } = this;
    if (group)
      for (let index = 0; index < group.length; index++) things[this.listed++] = view.own(group[index]) as Unit;
    if (tab === 'All' || tab === 'Squads') this.listUnits(view, view.squads);
    if (tab === 'All' || tab === 'Vehicles') this.listUnits(view, view.vehicles);
    if (tab !== 'All' && tab !== 'Built') return;
    const { works } = view;
    for (let index = 0; index < works.length; index++)
      if (hasCard(works[index], tab)) things[this.listed++] = works[index];
  }

  private listUnits({ rules }: SideView, units: readonly Unit[]): void {
    for (let index = 0; index < units.length; index++)
      if (!rules.expendable || isAlive(units[index])) this.things[this.listed++] = units[index];
  }

  private addCard(): void {
    const card = new Card(this.context.controls);
    card.element.hidden = true;
    this.cards.push(card);
    this.hand.append(card.element);
  }
}
