import type { GameParameters } from '../../core/protocol/parameters.ts';
import { liveLine, namedButton } from '../kit/choices.ts';
import { el, setShare, setShown, setText } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';
import { showModal } from '../kit/sheet.ts';
import { BattlePanel } from './battle-panel.ts';
import { ForcePanel } from './force-panel.ts';
import { mapListing, resolveSetup, type FoundOffers, type Setup } from './setup.ts';

/** A way out of the force builder other than Start. */
export type Door = { name: string; label: string; icon: string; detail?: string; isUrged?: boolean; open(): void };

export type LobbyOptions = {
  setup: Setup;
  /** What the address asked for. It holds until the player chooses otherwise in that row. */
  given: GameParameters;
  build: string;
  onChange(setup: Setup, parameters: GameParameters): void;
  onStart(parameters: GameParameters): void;
};

/** The force builder, over whatever the page is showing. */
export class Lobby {
  readonly element: HTMLDialogElement;
  /** The part of the screen where the map shows through. */
  readonly window = el('div', 'lobby-window');
  parameters: GameParameters = {};

  private readonly options: LobbyOptions;
  private readonly battle: BattlePanel;
  private readonly force: ForcePanel;
  private readonly doors = el('nav', 'doors');
  private readonly notice = liveLine('notice card');
  private readonly points = el('span', 'figure');
  private readonly spent = el('span', 'meter');
  private readonly purse = el('p', 'purse card', this.points, el('span', '', 'points left'), this.spent);
  private setup: Setup;
  private found: FoundOffers = {};

  constructor(options: LobbyOptions) {
    this.options = options;
    this.setup = options.setup;
    this.force = new ForcePanel((loadout) => {
      delete options.given.loadout;
      this.change({ ...this.setup, [mapListing(this.parameters.map)!.rules.siege ? 'garrison' : 'loadout']: loadout });
    });
    this.battle = new BattlePanel(({ parameter }, value) => {
      // What the address asked of one map may mean nothing on another.
      if (parameter === 'map') delete options.given.mode;
      if (parameter === 'map' || parameter === 'mode') delete options.given.side;
      delete options.given[parameter];
      this.change({ ...this.setup, choices: { ...this.setup.choices, [parameter]: value } });
    });

    const start = namedButton(
      'start',
      'start primary figure',
      () => options.onStart(this.parameters),
      'START',
      icon('advance'),
    );
    const brand = el('div', 'brand', el('h1', '', 'PIXEL OPS'), el('p', 'tape build', options.build));
    this.window.append(this.notice);
    const parts = [
      el('header', '', brand, this.doors),
      this.battle.maps,
      this.window,
      this.battle.element,
      this.force.element,
    ];
    this.element = el('dialog', 'lobby', el('div', 'lobby-grid', ...parts, el('div', 'launch', this.purse, start)));
    this.element.ariaLabel = 'Force builder';

    this.show();
    showModal(this.element, false);
    start.focus({ preventScroll: true });
  }

  /** From now on, changes and Start go to these. */
  handTo({ onChange, onStart }: LobbyOptions): void {
    Object.assign(this.options, { onChange, onStart });
  }

  setDoors(doors: readonly Door[]): void {
    const focused = this.doors.querySelector<HTMLElement>(':focus')?.dataset.do;
    const buttons = doors.map((door) => {
      const words = el('span', 'words', door.label, door.detail && el('small', '', door.detail));
      return namedButton(door.name, door.isUrged ? 'urged' : '', door.open, icon(door.icon), words);
    });
    this.doors.replaceChildren(...buttons);
    buttons.find((each) => each.dataset.do === focused)?.focus();
  }

  offer(found: FoundOffers): void {
    this.found = found;
    this.show();
  }

  tell(text: string): void {
    if (!this.notice.textContent.includes(text)) this.notice.append(el('span', '', text));
  }

  private change(setup: Setup): void {
    this.setup = setup;
    this.show();
    this.options.onChange(setup, this.parameters);
  }

  private show(): void {
    const { rows, parameters } = resolveSetup(this.setup, this.options.given, this.found);
    const { rules } = mapListing(parameters.map)!;
    this.parameters = parameters;
    this.battle.show(rows, parameters.map!);

    const limits = { ...rules, infantryOnly: rules.infantryOnly || (parameters.infantry ?? false) };
    const left = this.force.show(parameters.loadout!, limits);
    setText(this.points, String(left));
    setShare(this.spent, 1 - left / rules.points);

    // The waves are given, not bought.
    const isBought = !(rules.siege && parameters.swap);
    for (const part of [this.force.element, this.purse]) setShown(part, isBought);
  }
}
