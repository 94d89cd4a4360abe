import type { Point } from '../../core/base/math.ts';
import type { Controls } from '../../input/controls.ts';
import { onMap } from '../../input/orders.ts';
import type { ChatLine, PageMessage, RoomStatus } from '../../core/protocol/room-messages.ts';
import type { Hud } from '../hud/hud.ts';
import { liveLine, namedButton } from '../kit/choices.ts';
import { el, setPressed, setShown, setText } from '../kit/dom.ts';
import { percent } from '../kit/format.ts';
import { Chat } from './chat.ts';

export type MatchSight = {
  status: RoomStatus;
  chat: readonly ChatLine[];
  isConnected: boolean;
  inputDelayMs: number;
  /** The share of the match so far that this page has played. */
  caughtUp: number;
};

type Host = { hud: Hud; controls: Controls; signal: AbortSignal };

/** A line for the player, and the label of a button that answers it by turning his wish for a pause round. */
type Banner = [text: string, answer?: string];

const LINE_SHOWN_MS = 12_000;
const PULSES = { count: 6, everyMs: 500 } as const;

function bannerOf({ status, isConnected, caughtUp }: MatchSight): Banner {
  const { seat, seats, isPaused, isRunning, splitTick } = status;
  const other = seat === null ? null : seats[1 - seat]!;
  if (splitTick !== null) return ['The match has stopped: the games differ.'];
  if (!isConnected) return ['The connection is lost. Trying again…'];
  if (caughtUp < 1) return [`Catching up: ${percent(caughtUp)}`];
  if (!other) return [isRunning ? '' : isPaused ? 'The players have paused.' : 'Waiting for the players.'];
  if (isPaused) return ['Paused by agreement.', 'Play on'];
  if (seats[seat!]!.wantsPause) return [`Asking ${other.name} for a pause…`, 'Never mind'];
  if (other.wantsPause) return [`${other.name} asks for a pause.`, 'Agree'];
  if (other.isAway) return [`${other.name} is away.${status.terms.kind === 'versus' ? ' Their CO has the side.' : ''}`];
  return [other.isConnected ? '' : `${other.name} has lost the connection.`];
}

/** The room's part of the HUD: the connection, pauses, chat and pings. */
export class MatchPanel {
  private readonly host: Host;
  private readonly send: (message: PageMessage) => void;
  private readonly chat: Chat;
  private readonly delay = el('span', 'delay');
  private readonly words = liveLine('');
  private readonly answer = namedButton('answer-pause', 'primary', () => this.togglePause());
  private readonly decline = namedButton('decline-pause', '', () => this.send({ type: 'pause', on: false }), 'No');
  private readonly banner = el('div', 'room-banner card solid', this.words, this.answer, this.decline);
  private readonly chatButton = namedButton('chat', '', () => this.openChat(this.chat.form.hidden === true), 'Chat');
  private readonly pingButton = namedButton('ping', '', () => this.aimPing(this.pingCatcher.hidden === true), 'Ping');
  /** It lies over the field while a ping is aimed, so that the press is no order. */
  private readonly pingCatcher = el('div', 'ping-catcher solid');
  private readonly element: HTMLElement;
  private status: RoomStatus | null = null;

  constructor(host: Host, send: MatchPanel['send']) {
    const { hud, controls, signal } = host;
    this.host = host;
    this.send = send;
    this.chat = new Chat(
      (text) => send({ type: 'chat', text }),
      () => this.openChat(false),
    );
    this.chat.form.classList.add('solid');
    this.chatButton.title = 'Chat (Enter)';
    this.pingButton.title = 'Point out a place on the field';

    const tools = el('div', 'row solid', this.chatButton, this.pingButton, el('span', 'link tape', this.delay));
    this.element = el('div', 'room-panel', tools, this.chat.form, this.chat.log);
    hud.element.classList.add('online');
    hud.element.prepend(this.pingCatcher);
    // Above the feed, whose lines would otherwise move the buttons about.
    hud.feed.element.before(this.element);
    hud.toasts.element.before(this.banner);
    this.openChat(false);
    this.aimPing(false);

    this.pingCatcher.addEventListener('click', ({ clientX: x, clientY: y }) => {
      const at = controls.groundAt({ x, y });
      send({ type: 'mark', x: Math.round(at.x), z: Math.round(at.z) });
      this.aimPing(false);
    });
    addEventListener('keydown', (event) => this.press(event), { signal });
  }

  togglePause(): void {
    const { status } = this;
    if (!status || status.seat === null) return this.host.hud.toasts.show('Only the players can pause.');
    this.send({ type: 'pause', on: !status.isPaused && !status.seats[status.seat]!.wantsPause });
  }

  show(sight: MatchSight): void {
    const { status, chat, isConnected, inputDelayMs } = sight;
    const [text, answer] = this.host.controls.view.result ? [''] : bannerOf(sight);
    this.status = status;
    setText(this.words, text);
    setText(this.answer, answer ?? '');
    setShown(this.banner, text !== '');
    setShown(this.answer, answer !== undefined);
    setShown(this.decline, answer === 'Agree');

    const link = status.seat === null ? 'A minute behind' : `Delay ${Math.round(inputDelayMs / 10) * 10} ms`;
    const audience = status.watchers > 0 ? ` · ${status.watchers} watching` : '';
    setText(this.delay, isConnected ? link + audience : 'Offline');
    this.chat.canSend = isConnected;
    for (const line of this.chat.show(chat, status.terms)) this.later(LINE_SHOWN_MS, () => line.classList.add('old'));
  }

  /** Shows a ping on the field and on the minimap. */
  mark(name: string, point: Point): void {
    const { hud, controls } = this.host;
    const at = onMap(controls.view, point);
    controls.alerts.last = { ...at, tick: controls.view.tick };
    for (let pulse = 0; pulse < PULSES.count; pulse++) {
      this.later(pulse * PULSES.everyMs, () => controls.scene.ping(at.x, at.z, 'build'));
    }
    const action = { label: 'Go there', run: () => controls.rig.goTo(at) };
    hud.toasts.show(`${name} points out a place.`, { action, topic: 'ping' });
  }

  /** A timer left running would keep the whole match in memory. */
  private later(ms: number, run: () => void): void {
    const timer = setTimeout(run, ms);
    this.host.signal.addEventListener('abort', () => clearTimeout(timer));
  }

  private press({ key, target }: KeyboardEvent): void {
    if (key === 'Enter' && target === document.body) this.openChat(true);
    if (key !== 'Escape') return;
    this.openChat(false);
    this.aimPing(false);
  }

  private openChat(isOpen: boolean): void {
    const { form, box } = this.chat;
    setShown(form, isOpen);
    setPressed(this.chatButton, isOpen);
    this.element.classList.toggle('open', isOpen);
    if (isOpen) box.focus();
    else box.blur();
    this.host.hud.measure();
  }

  private aimPing(isAiming: boolean): void {
    setShown(this.pingCatcher, isAiming);
    setPressed(this.pingButton, isAiming);
    if (isAiming) this.host.hud.toasts.show('Press a place on the field.', { topic: 'ping' });
  }
}
