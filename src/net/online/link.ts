import {
  decodeRoomMessage,
  FINAL_REASONS,
  PING,
  PONG,
  type FinalReason,
  type PageMessage,
  type RoomMessage,
} from '../../core/protocol/room-messages.ts';

export type SocketEvents = { opened(): void; heard(text: string): void; closed(reason: string): void };

/** The clock and the network, which tests simulate. */
export type Wire = {
  now(): number;
  /** Returns what cancels it. */
  after(ms: number, run: () => void): () => void;
  dial(events: SocketEvents): { send(text: string): void; close(): void };
};

export type LinkEnd = FinalReason | 'unreachable' | 'garbled';

export type LinkEvents = {
  opened(): void;
  heard(message: RoomMessage): void;
  dropped(): void;
  ended(reason: LinkEnd): void;
};

const PING_EVERY_MS = 2000;
const SILENCE_MS = 6000;
/** The longest keeps a page that goes on trying under the server's limit of calls in a minute. */
const RETRY_MS = [200, 500, 1000, 2000, 3000];
/** A room that has never answered is given up after so many tries. One that has is tried for good. */
const FIRST_TRIES = 4;

export function webSocketWire(address: URL | string, Socket = WebSocket): Wire {
  return {
    now: () => performance.now(),
    after(ms, run) {
      const timer = setTimeout(run, ms);
      return () => clearTimeout(timer);
    },
    dial({ opened, heard, closed }) {
      const socket = new Socket(address);
      socket.onopen = opened;
      socket.onmessage = ({ data }) => heard(String(data));
      socket.onclose = ({ reason }) => closed(reason);
      // A close follows every error.
      socket.onerror = () => {};
      return socket;
    },
  };
}

/** A socket to a room that notices silence and dials again. */
export class Link {
  roundTripMs = 0;

  private readonly wire: Wire;
  private readonly events: LinkEvents;
  private socket: ReturnType<Wire['dial']> | null = null;
  private isOpen = false;
  private hasAnswered = false;
  private failures = 0;
  private pingedMs: number | null = null;
  /** Counted in beats, not by the clock: a page that was asleep has not had the chance to hear anything. */
  private silentBeats = 0;
  private cancelTimer = (): void => {};

  constructor(wire: Wire, events: LinkEvents) {
    this.wire = wire;
    this.events = events;
    this.dial();
  }

  /** While the socket is down, the message is lost. */
  send(message: PageMessage): void {
    if (this.isOpen) this.socket?.send(JSON.stringify(message));
  }

  close(): void {
    const { socket } = this;
    this.cancelTimer();
    this.socket = null;
    this.isOpen = false;
    socket?.close();
  }

  /** Closes for good, and says why. */
  end(reason: LinkEnd): void {
    this.close();
    this.events.ended(reason);
  }

  private dial(): void {
    const socket = this.wire.dial({
      opened: () => {
        if (socket !== this.socket) return;
        this.isOpen = true;
        this.events.opened();
      },
      heard: (text) => socket === this.socket && this.hear(text),
      closed: (reason) => socket === this.socket && this.drop(reason),
    });
    this.socket = socket;
    this.pingedMs = null;
    this.silentBeats = 0;
    this.cancelTimer = this.wire.after(PING_EVERY_MS, () => this.beat());
  }

  private hear(text: string): void {
    this.hasAnswered = true;
    this.silentBeats = 0;
    if (text === PONG) return this.hearPong();

    const message = decodeRoomMessage(text);
    if (message) this.events.heard(message);
    else this.end('garbled');
  }

  private hearPong(): void {
    this.roundTripMs = this.wire.now() - (this.pingedMs ?? this.wire.now());
    this.pingedMs = null;
    this.failures = 0;
  }

  private beat(): void {
    if (++this.silentBeats * PING_EVERY_MS > SILENCE_MS) return this.drop('');
    if (this.isOpen && this.pingedMs === null) {
      this.pingedMs = this.wire.now();
      this.socket?.send(PING);
    }
    this.cancelTimer = this.wire.after(PING_EVERY_MS, () => this.beat());
  }

  private drop(reason: string): void {
    if (Object.hasOwn(FINAL_REASONS, reason)) return this.end(reason as FinalReason);
    if (++this.failures >= FIRST_TRIES && !this.hasAnswered) return this.end('unreachable');

    this.close();
    this.cancelTimer = this.wire.after(RETRY_MS[Math.min(this.failures, RETRY_MS.length) - 1], () => this.dial());
    this.events.dropped();
  }
}
