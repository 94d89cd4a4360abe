// One-tap orders: the three suggestions beside the wheel, and the CO's own chips over the field.

import { spellOrder, type CoGlance, type CoOrder, type CoSuggestion } from '../../core/protocol/co.ts';
import type { Controls } from '../../input/controls.ts';
import { button, el } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';
import { VERB_TILES } from './draft.ts';

/** `text` is all that it shows, so that an unchanged chip is left alone. */
export type Chip = { orders: CoOrder[]; text: string; content: () => (HTMLElement | string)[] };

export function suggestionChip({ order, reason }: CoSuggestion): Chip {
  const words = (): HTMLElement => el('span', '', spellOrder(order), el('small', '', reason));
  return { orders: [order], text: reason, content: () => [icon(VERB_TILES[order.verb][1]), words()] };
}

function ownChip(text: string, orders: CoOrder[]): Chip {
  return { orders, text, content: () => [el('span', 'badge name', 'CO'), text] };
}

/** Rejoin for the selected units that are in the player's hand, or else the CO's offers. */
export function ownChips({ selected, inHand }: Controls, { offers }: CoGlance): Chip[] {
  const held = selected.filter(({ id }) => inHand.has(id)).map(({ label }) => label);
  if (held.length === 0) return offers.map(({ order, reason }) => ownChip(reason, [order]));

  const orders = held.map((who): CoOrder => ({ who, verb: 'rejoin', place: null, quiet: false }));
  return [ownChip('Rejoin', orders)];
}

export class Chips {
  readonly element: HTMLElement;
  private readonly send: (orders: CoOrder[]) => void;
  private shown = '';

  constructor(className: string, send: (orders: CoOrder[]) => void) {
    this.element = el('div', className);
    this.send = send;
  }

  show(chips: Chip[]): void {
    const key = JSON.stringify(chips);
    if (key === this.shown) return;
    this.shown = key;
    this.element.replaceChildren(
      ...chips.map(({ orders, content }) => button('', () => this.send(orders), ...content())),
    );
  }
}
