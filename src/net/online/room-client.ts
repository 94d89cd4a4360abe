import { Link, type LinkEnd, type Wire } from './link.ts';
import {
  ROOM,
  TICK_MS,
  type ChatLine,
  type Edit,
  type Order,
  type PageMessage,
  type RoomMessage,
  type RoomStatus,
  type Said,
  type Stamped,
} from '../../core/protocol/room-messages.ts';
import { Playout } from './playout.ts';

export type Greeting = Omit<Said<'hello'>, 'type' | 'has'>;

export type RoomNews = RoomMessage | { type: 'dropped' } | { type: 'ended'; reason: LinkEnd };

/** So many can be sent again at once on a new socket, within the room's rate limit. */
const MOST_UNCONFIRMED = 40;

/** A page's side of a room: what it has been told, and its orders until they are confirmed. */
export class RoomClient {
  /** The match's inputs so far, in the room's order. */
  readonly inputs: Stamped[] = [];
  readonly playout = new Playout();
  readonly wire: Wire;
  /** The match may be played up to here. For a watcher it counts up from a minute before the start. */
  tick = 0;
  chat: ChatLine[] = [];
  isConnected = false;
  hasEnded = false;

  private readonly link: Link;
  private readonly listeners = new Set<(news: RoomNews) => void>();
  private greeting: Greeting;
  private told: RoomStatus | null = null;
  private unconfirmed: Said<'order'>[] = [];
  private ordered = 0;
  private draft: Edit = {};
  private edited = 0;

  constructor(wire: Wire, greeting: Greeting) {
    this.wire = wire;
    this.greeting = greeting;
    this.link = new Link(wire, {
      opened: () => this.send({ type: 'hello', ...this.greeting, has: this.inputs.length }),
      heard: (message) => (this.isOfAnotherRoom(message) ? this.link.end('no-room') : this.tell(message)),
      dropped: () => this.tell({ type: 'dropped' }),
      ended: (reason) => this.tell({ type: 'ended', reason }),
    });
  }

  /** The room as last told, with this page's edits that are still on their way. Null until it has answered. */
  get status(): RoomStatus | null {
    const { told, draft } = this;
    if (!told || told.seat === null || told.hasStarted || told.edited >= this.edited) return told;

    const seats: RoomStatus['seats'] = [...told.seats];
    const own = seats[told.seat]!;
    seats[told.seat] = { ...own, name: draft.name ?? own.name, isReady: draft.isReady ?? own.isReady };
    return { ...told, seats, terms: draft.terms ?? told.terms, force: draft.force ?? told.force };
  }

  /** From giving an order to seeing it obeyed, on average. */
  get inputDelayMs(): number {
    return this.link.roundTripMs + this.playout.bufferMs + TICK_MS / 2;
  }

  on(listener: (news: RoomNews) => void, signal?: AbortSignal): void {
    this.listeners.add(listener);
    signal?.addEventListener('abort', () => this.listeners.delete(listener));
  }

  send(message: PageMessage): void {
    this.link.send(message);
  }

  edit({ isReady, ...changes }: Edit): void {
    if (!this.told || !this.isConnected) return;
    if (this.told.edited >= this.edited) this.draft = {};
    if (changes.terms || changes.force) isReady ??= false;
    this.draft = { ...this.draft, ...changes, ...(isReady !== undefined && { isReady }) };
    const readyFor = isReady === undefined ? undefined : isReady ? this.told.revision : null;
    this.send({ type: 'edit', serial: ++this.edited, ...changes, readyFor });
  }

  /** It reaches the match once, however often the socket drops. False if too many are waiting already. */
  order(command: Order): boolean {
    if (this.unconfirmed.length >= MOST_UNCONFIRMED) return false;
    const message = { type: 'order', serial: ++this.ordered, command: structuredClone(command) } as const;
    this.unconfirmed.push(message);
    if (this.isConnected) this.send(message);
    return true;
  }

  /** Gives the side to its CO at once, or before the start gives up the seat. */
  leave(): void {
    this.send({ type: 'leave' });
    this.close();
  }

  close(): void {
    this.isConnected = false;
    this.link.close();
  }

  /** Once a match is on, neither it nor the seat changes, unless the room has expired and its code is used again. */
  private isOfAnotherRoom(message: RoomMessage): boolean {
    const { told } = this;
    if (message.type !== 'status' || !told?.settings) return false;
    const { seat, settings } = message.status;
    return seat !== told.seat || JSON.stringify(settings) !== JSON.stringify(told.settings);
  }

  private tell(news: RoomNews): void {
    this.take(news);
    for (const listener of this.listeners) listener(news);
  }

  private take(news: RoomNews): void {
    switch (news.type) {
      case 'welcome':
        // With its terms, a later hello would open afresh a room that had expired.
        this.greeting = { ...this.greeting, terms: undefined };
        this.isConnected = true;
        this.chat = news.chat;
        this.edited = 0;
        this.ordered = Math.max(this.ordered, news.ordered);
        this.confirm(news.ordered);
        this.playout.reset();
        for (const message of this.unconfirmed) this.send(message);
        break;
      case 'status':
        if (news.status.isRunning !== this.told?.isRunning) this.playout.reset();
        this.told = news.status;
        break;
      case 'turn':
        if (news.tick > this.tick && !news.inputs) this.playout.arrived(news.tick, this.wire.now());
        this.tick = news.tick;
        for (const input of news.inputs ?? []) {
          this.inputs.push(input);
          if (input.seat === this.told?.seat) this.confirm(input.serial!);
        }
        break;
      case 'chat':
        this.chat = [...this.chat, news.line].slice(-ROOM.chatLines);
        break;
      case 'dropped':
      case 'ended':
        this.isConnected = false;
        this.hasEnded = news.type === 'ended';
        break;
      default:
    }
  }

  private confirm(upTo: number): void {
    this.unconfirmed = this.unconfirmed.filter(({ serial }) => serial > upTo);
  }
}
