import { seconds } from '../../core/base/time.ts';
import { readParameters, settingsFrom } from '../../core/protocol/parameters.ts';
import type { ChatLine, RoomStatus } from '../../core/protocol/room-messages.ts';
import { teamOf } from '../../core/protocol/room-terms.ts';
import { liveLine, namedButton } from '../kit/choices.ts';
import { el, setPressed, setShare, setShown, setText } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';
import { showModal } from '../kit/sheet.ts';
import { BattlePanel } from '../lobby/battle-panel.ts';
import { ForcePanel } from '../lobby/force-panel.ts';
import { mapListing } from '../lobby/setup.ts';
import { Chat, textBox } from './chat.ts';
import { createRoster, type RoomActions } from './roster.ts';
import { rowsFor, termsFor, withEmptyChoices } from './rows.ts';

export type RoomOptions = RoomActions & { code: string; link: string; isLinkLocal: boolean; leave(): void };

export type RoomSight = { status: RoomStatus; chat: readonly ChatLine[]; isConnected: boolean; tick: number };

const COPIED_MS = 2000;

function nextStep({ status: { seat, seats, hasStarted }, isConnected, tick }: RoomSight): string {
  if (!isConnected) return 'The connection is lost. Trying again…';
  if (hasStarted) return `Watchers are a minute behind. The match shows in ${Math.ceil(seconds(-tick))} s.`;
  if (seat === null) return 'You will watch, a minute behind the players.';

  const other = seats[1 - seat];
  if (!other) return 'Give a friend the code or the link.';
  return seats[seat]!.isReady ? `Waiting for ${other.name}.` : 'The match starts when you are both ready.';
}

/** The link in a box, since a page on plain HTTP has no clipboard but what is selected in it. */
function createInvitation({ link, isLinkLocal }: RoomOptions): HTMLElement[] {
  const box = Object.assign(textBox('The room’s link', link.length), { value: link, readOnly: true });
  const label = el('span', '', 'Copy link');
  const copy = (): void => {
    box.select();
    setText(label, document.execCommand('copy') ? 'Copied' : 'Selected');
    setTimeout(() => setText(label, 'Copy link'), COPIED_MS);
  };
  const caveat = isLinkLocal && el('small', '', 'For this machine only');
  return [box, namedButton('copy-link', 'urged', copy, icon('add'), el('span', 'words', label, caveat))];
}

/** A room before its match: the force builder, with seats and chat. */
export class RoomScreen {
  readonly element: HTMLDialogElement;
  /** The part of the screen where the map shows through. */
  readonly window = el('div', 'room-window');

  private readonly battle: BattlePanel;
  private readonly force: ForcePanel;
  private readonly roster: ReturnType<typeof createRoster>;
  private readonly chat: Chat;
  private readonly ready: HTMLElement;
  private readonly launch: HTMLElement;
  private readonly points = el('span', 'figure');
  private readonly spent = el('span', 'meter');
  private readonly facts = el('span', 'note');
  private readonly step = liveLine('help');
  private status!: RoomStatus;
  private shownChoices = '';

  constructor(options: RoomOptions) {
    const { code, leave, edit, send } = options;
    this.force = new ForcePanel((loadout) => edit({ force: { ...this.status.force!, loadout } }));
    this.battle = new BattlePanel(({ parameter }, value) => {
      const { terms, force, seat } = this.status;
      const choices = { ...withEmptyChoices(terms.choices), [parameter]: value };
      if (parameter === 'hybrid') edit({ force: { ...force!, hasCo: value !== '0' } });
      else if (seat === 0) edit({ terms: termsFor(terms.kind, choices) });
    });
    this.roster = createRoster(options);
    this.chat = new Chat((text) => send({ type: 'chat', text }));

    const toggleReady = (): void => edit({ isReady: !this.status.seats[this.status.seat!]!.isReady });
    this.ready = namedButton('ready', 'start figure', toggleReady, el('span', '', 'READY'), icon('advance'));
    const purse = el('p', 'purse card', this.points, el('span', '', 'points left'), this.spent);
    this.launch = el('div', 'launch', purse, this.ready);

    const brand = el('div', 'brand', el('h1', 'room-code', code), el('p', 'tape build', 'Room code'));
    const doors = el(
      'nav',
      'doors',
      ...createInvitation(options),
      namedButton('leave', '', leave, icon('retreat'), 'Leave'),
    );
    const players = el(
      'section',
      'players',
      el('h2', 'tape', el('span', 'name', 'PLAYERS'), this.facts),
      el('div', 'board card', this.roster.element, el('div', 'chat', this.chat.log, this.chat.form), this.step),
    );
    const parts = [
      el('header', '', brand, doors),
      this.battle.maps,
      el('div', 'room-middle', players, this.window),
      this.battle.element,
      this.force.element,
      this.launch,
    ];
    this.element = el('dialog', 'lobby room', el('div', 'lobby-grid', ...parts));
    this.element.ariaLabel = `Room ${code}`;
    showModal(this.element, false);
    this.ready.focus({ preventScroll: true });
  }

  show(sight: RoomSight): void {
    const { status, chat, isConnected } = sight;
    const { seat, seats, force, terms, watchers } = status;
    this.status = status;
    this.element.classList.toggle('team-1', seat !== null && teamOf(terms, seat) === 1);
    this.roster.show(status);
    this.chat.show(chat, terms);
    this.chat.canSend = isConnected;
    setText(this.step, nextStep(sight));
    this.step.classList.toggle('warning', !isConnected);
    const { tickets } = terms.choices;
    const facts = [tickets && `${tickets} tickets each`, watchers > 0 && `${watchers} watching`];
    setText(this.facts, facts.filter(Boolean).join(' · '));
    setShown(this.force.element, force !== null);
    setShown(this.launch, force !== null);
    setPressed(this.ready, seat !== null && seats[seat]!.isReady);

    // Showing the same again would wipe out what a panel is saying.
    const choices = JSON.stringify([seat, terms, force]);
    if (choices !== this.shownChoices) this.showChoices(status);
    this.shownChoices = choices;
  }

  private showChoices(status: RoomStatus): void {
    const { map } = settingsFrom(readParameters(status.terms.choices));
    const { rules } = mapListing(map)!;
    this.battle.show(rowsFor(status), map);
    if (!status.force) return;

    const left = this.force.show(status.force.loadout, rules);
    setText(this.points, String(left));
    setShare(this.spent, 1 - left / rules.points);
  }
}
