import { createChoices, createDropDown, field, liveLine, picture, type Choices } from '../kit/choices.ts';
import { el, setShown, setText } from '../kit/dom.ts';
import { mapListing, ROWS, type Offer, type ResolvedRow, type Row } from './setup.ts';

type ShownRow = { element: HTMLElement; offered: string; choices?: Choices<string> };

/** A row with more than this to say becomes a drop-down list. */
const MOST_LETTERS_IN_A_ROW = 24;

/** The map cards, and the board of the other rows. */
export class BattlePanel {
  readonly element: HTMLElement;
  readonly maps: HTMLElement;
  private readonly onChoose: (row: Row, value: string) => void;
  private readonly shown = ROWS.map((): ShownRow => ({ element: el('div'), offered: '' }));
  private readonly facts = el('span', 'note');
  private readonly summary = el('p', 'map-summary');
  private readonly help = liveLine('help');
  private explained: Row['parameter'] = 'mode';

  constructor(onChoose: BattlePanel['onChoose']) {
    this.onChoose = onChoose;
    const heading = el('h2', 'tape', el('span', 'name', 'BATTLE'), this.facts);
    const [maps, ...others] = this.shown.map(({ element }) => element);
    const board = el('div', 'board card', this.summary, ...others, this.help);
    this.maps = maps;
    this.element = el('section', 'battle', heading, board);
  }

  show(rows: readonly ResolvedRow[], mapId: string): void {
    const { name, sizeM, summary } = mapListing(mapId)!;
    setText(this.facts, `${name} · ${sizeM < 1000 ? `${sizeM} m` : `${sizeM / 1000} km`}`);
    setText(this.summary, summary);

    rows.forEach(({ row, offers, chosen }, index) => {
      const shown = this.shown[index];
      const offered = JSON.stringify(offers);
      // Rebuilding a row would take the keyboard's focus from it.
      if (offered !== shown.offered) Object.assign(shown, { offered, choices: this.build(row, offers, shown.element) });
      shown.choices!.show(chosen?.value);
      setShown(shown.element, offers.length > 0);
      if (row.parameter === this.explained) setText(this.help, chosen?.help ?? '');
    });
  }

  private build(row: Row, offers: readonly Offer[], holder: HTMLElement): Choices<string> {
    const isMaps = row.parameter === 'map';
    const isLong = offers.map(({ label }) => label).join('').length > MOST_LETTERS_IN_A_ROW;
    const choices = (isLong && !isMaps ? createDropDown : createChoices)(
      row.name,
      offers.map((each) => ({ ...each, picture: isMaps && picture(`icons/maps/${each.value}.png`) })),
      (value) => {
        this.explained = isMaps ? 'mode' : row.parameter;
        this.onChoose(row, value);
      },
    );
    holder.dataset.row = row.parameter;
    holder.replaceChildren(isMaps ? choices.element : field(row.name, choices.element));
    return choices;
  }
}
