import { isAlive } from '../../core/protocol/queries.ts';
import type { Unit, Work } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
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
  isFolded = innerHeight < FOLDED_BELOW_CSS;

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
  private readonly things: (Unit | Work)[] = [];
  private page = 0;
  private widthCss = innerWidth;
  private rows = 1;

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
    const { widthCss, rows } = this;
    this.widthCss = this.element.clientWidth;
    this.rows = Number(getComputedStyle(this.element).getPropertyValue('--rows'));
    return widthCss !== this.widthCss || rows !== this.rows;
  }

  open(tab: Tab): void {
    this.tab = tab;
    this.page = 0;
    this.isFolded = false;
  }

  update(view: SideView): void {
    const { things, cards, widthCss, rows } = this;
    this.list(view);
    setShown(this.hand, things.length > 0);

    const units = this.tab === 'All' ? view.squads.length + view.vehicles.length : things.length;
    const { size, columns, cardCss, pageSize, letters } = layOutCards(things.length, units, widthCss, rows);
    const pages = Math.max(1, Math.ceil(things.length / pageSize));
    this.page = (this.page + pages) % pages;

    setAttribute(this.hand, 'data-size', size);
    setVariable(this.hand, '--columns', String(columns));
    setVariable(this.hand, '--card-width', `${cardCss}px`);
    setShown(this.pager, pages > 1);
    setText(this.pageNumber, `${this.page + 1}/${pages}`);

    const first = this.page * pageSize;
    const shown = Math.min(pageSize, things.length - first);
    while (cards.length < shown) this.addCard();
    for (let index = 0; index < cards.length; index++) {
      setShown(cards[index].element, index < shown);
      if (index < shown) cards[index].show(view, things[first + index], letters);
    }
  }

  private list(view: SideView): void {
    const { things, tab } = this;
    things.length = 0;
    if (this.isFolded) return;
    const isListed = (unit: Unit): boolean => !view.rules.expendable || isAlive(unit);
    if (typeof tab === 'number') {
      const group = this.context.controls.selection.groups.get(tab);
      if (group) for (const id of group) things.push(view.own(id) as Unit);
      else this.tab = 'All';
    }
    if (this.tab === 'All' || tab === 'Squads') things.push(...view.squads.filter(isListed));
    if (this.tab === 'All' || tab === 'Vehicles') things.push(...view.vehicles.filter(isListed));
    if (this.tab === 'All' || tab === 'Built') things.push(...view.works.filter((work) => hasCard(work, tab)));
  }

  private addCard(): void {
    const card = new Card(this.context.controls);
    card.element.hidden = true;
    this.cards.push(card);
    this.hand.append(card.element);
  }
}
