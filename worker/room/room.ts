// A room, wherever it is hosted. It trusts nobody: a socket is only ever the seat whose secret it has shown.

import { ticks } from '../../src/core/base/time.ts';
import {
  PING,
  PONG,
  ROOM,
  TICK_MS,
  type CloseReason,
  type PageMessage,
  type RoomStatus,
  type Said,
  type SeatIndex,
  type SeatStatus,
} from '../../src/core/protocol/room-messages.ts';
import type { Badge, RoomHost, RoomState, Socket } from './host.ts';
import { Relay } from './relay.ts';
import { applyEdit, askAgain, claimSeat, createSeat, createState, forceOf, SEATS, startIfAgreed } from './seating.ts';
import { Visitor, type Member } from './visitor.ts';

const IDLE_MS = ROOM.idleMinutes * 60_000;
/** For a socket to a code that has no room. */
const HELLO_MS = 10_000;
const MOST_SILENT = 8;
/** The tick is stored this far ahead, to spare a write for each turn. */
const PROMISE_TICKS = ticks(2);
/** After a longer stall the clock carries on from where it was. */
const MOST_LATE_MS = 1000;

export class Room {
  private readonly host: RoomHost;
  private readonly visitors = new Map<Socket, Visitor>();
  /** Null while no room has this code. Nobody has a badge then. */
  private opened: { state: RoomState; relay: Relay } | null = null;
  private stopClock: (() => void) | null = null;
  private nextTickMs = 0;

  /** Takes up what is stored, with the sockets that stayed open while it slept. */
  constructor(host: RoomHost, sockets: Iterable<[Socket, Badge | null]> = []) {
    this.host = host;
    const stored = host.store.load();
    for (const [socket, badge] of sockets) this.visitors.set(socket, new Visitor(socket, stored && badge));
    if (!stored) return;

    this.opened = { state: stored.state, relay: new Relay(stored.state, stored.inputs, host.store) };
    this.setClock();
  }

  /** Whether it has nothing stored and nobody in it. */
  get isVacant(): boolean {
    return !this.opened && this.visitors.size === 0;
  }

  connect(socket: Socket): void {
    // The oldest makes way, so that sockets which say nothing cannot keep a player out.
    const silent = [...this.visitors.values()].filter(({ badge }) => !badge);
    if (silent.length >= MOST_SILENT) this.dismiss(silent[0], 'silent');
    this.visitors.set(socket, new Visitor(socket, null));
    this.host.setAlarm(this.opened ? this.state.activeMs + IDLE_MS : this.host.now() + HELLO_MS);
  }

  receive(socket: Socket, text: unknown): void {
    const visitor = this.visitors.get(socket);
    if (!visitor) return;
    const nowMs = this.host.now();
    if (text === PING) return visitor.pay(1, nowMs) ? socket.send(PONG) : this.dismiss(visitor, 'too-fast');

    const isWitness = typeof visitor.badge?.seat === 'number' && this.state.splitTick !== null;
    const message = visitor.read(text, isWitness ? ROOM.saveLetters : ROOM.messageLetters, nowMs);
    if (typeof message === 'string') this.dismiss(visitor, message);
    else if (message.type === 'hello') this.admit(visitor, message);
    else this.hear(visitor as Member, message);
  }

  /** `badge` is for a socket that closed while the room slept. */
  disconnect(socket: Socket, badge = this.visitors.get(socket)?.badge): void {
    this.visitors.delete(socket);
    if (!badge || !this.opened) return;
    const { settings, seats } = this.state;
    for (const index of SEATS) if (!settings && seats[index] && !this.playerIn(index)) seats[index].isReady = false;
    this.settle();
  }

  alarm(): void {
    const expiresMs = this.opened ? this.state.activeMs + IDLE_MS : 0;
    if (this.host.now() < expiresMs) this.host.setAlarm(expiresMs);
    else this.shut(this.opened ? 'expired' : 'silent');
  }

  /** Stops its clock, for a host that is going down. What is stored stays. */
  halt(): void {
    this.stopClock?.();
    this.stopClock = null;
    this.visitors.clear();
  }

  private get state(): RoomState {
    return this.opened!.state;
  }

  private get relay(): Relay {
    return this.opened!.relay;
  }

  private get members(): Member[] {
    return [...this.visitors.values()].filter((visitor): visitor is Member => visitor.badge !== null);
  }

  private playerIn(seat: number): Member | undefined {
    return this.members.find(({ badge }) => badge.seat === seat);
  }

  private admit(visitor: Visitor, hello: Said<'hello'>): void {
    const { host } = this;
    if (!this.opened) {
      if (!hello.terms) return this.dismiss(visitor, 'no-room');
      const state = createState(hello, hello.terms, host.now());
      this.opened = { state, relay: new Relay(state, [], host.store) };
      host.setAlarm(host.now() + IDLE_MS);
    }

    const { state, relay } = this;
    if (hello.terms && hello.secret !== state.seats[0].secret) return this.dismiss(visitor, 'taken');
    if (hello.release !== state.release) return this.dismiss(visitor, 'release');
    if (hello.has > relay.inputCount) return this.dismiss(visitor, 'no-room');

    const seat = claimSeat(state, hello, (index) => this.playerIn(index) !== undefined);
    const former = this.members.find(({ badge }) => badge.secret === hello.secret);
    if (former) {
      this.visitors.delete(former.socket);
      former.socket.close('replaced');
    }
    if (seat === null && this.watcherCount() >= ROOM.watchers) return this.dismiss(visitor, 'full');
    if (seat !== null) state.activeMs = host.now();

    const { secret, name, force, has } = hello;
    visitor.note({ seat, secret, name: name || 'Watcher', force, sent: has, edited: 0 });
    const chat = state.chat.flatMap(({ isAside, ...line }) => (isAside && seat !== null ? [] : line));
    host.store.save(state);
    visitor.tell({ type: 'welcome', ordered: seat === null ? 0 : relay.ordered[seat], chat });
    this.settle();
  }

  private hear(member: Member, message: Exclude<PageMessage, Said<'hello'>>): void {
    const { state } = this;
    const { seat } = member.badge;
    if (seat !== null) state.activeMs = this.host.now();

    if (message.type === 'chat') this.chat(member, message.text);
    else if (message.type === 'mark') this.mark(member, message);
    else if (!state.settings) this.hearBeforeStart(member, message);
    else if (seat !== null) this.hearInMatch(member, seat, message);
  }

  /** A message that does not fit the moment is ignored: it may have crossed a change on its way. */
  private hearBeforeStart(member: Member, message: PageMessage): void {
    const { state } = this;
    const { seat } = member.badge;
    if (message.type === 'leave' && seat === 0) return this.shut('closed');

    if (message.type === 'edit' && seat !== null) {
      applyEdit(state, seat, message);
      member.note({ edited: message.serial, name: state.seats[seat]!.name });
    } else if (message.type === 'sit' && seat === null && !state.seats[1]) {
      state.seats[1] = createSeat(member.badge, 1);
      member.note({ seat: 1 });
    } else if ((message.type === 'free-seat' || message.type === 'leave') && seat !== null) {
      this.playerIn(1)?.note({ seat: null });
      state.seats[1] = null;
      askAgain(state.seats[0]);
    } else {
      return;
    }
    this.settle();
  }

  private hearInMatch(member: Member, index: SeatIndex, message: PageMessage): void {
    const { state, relay } = this;
    const seat = state.seats[index]!;
    if (state.splitTick !== null) {
      if (message.type === 'evidence') this.playerIn(1 - index)?.tell(message);
      return;
    }

    switch (message.type) {
      case 'order':
        if (!relay.order(index, message)) return this.dismiss(member, 'spent');
        for (const each of this.members) relay.update(each);
        return;
      case 'check':
        if (!relay.check(index, message)) return;
        break;
      case 'pause':
        for (const each of state.seats) each!.wantsPause = message.on && (each === seat || each!.wantsPause);
        state.isPaused &&= message.on;
        break;
      case 'done':
        seat.doneTick ??= relay.tick;
        break;
      case 'leave':
        seat.isAway = seat.doneTick === null;
        break;
      default:
        return;
    }
    this.settle();
  }

  private nameOf({ badge }: Member): string {
    return badge.seat === null ? badge.name : this.state.seats[badge.seat]!.name;
  }

  /** Watchers see through the fog, so once the match is on they talk only among themselves. */
  private chat(member: Member, text: string): void {
    if (text === '') return;
    const { state } = this;
    const line = { name: this.nameOf(member), seat: member.badge.seat, text };
    const isAside = line.seat === null && state.settings !== null;
    state.chat = [...state.chat, { ...line, isAside }].slice(-ROOM.chatLines);
    this.host.store.save(state);
    for (const each of this.members) if (!isAside || each.badge.seat === null) each.tell({ type: 'chat', line });
  }

  private mark(member: Member, { x, z }: Said<'mark'>): void {
    const isWatcher = ({ badge }: Member): boolean => badge.seat === null;
    for (const each of this.members) {
      if (isWatcher(each) === isWatcher(member)) each.tell({ type: 'mark', name: this.nameOf(member), x, z });
    }
  }

  /** Draws the consequences of a change, stores it, and then tells everyone. */
  private settle(): void {
    const { state, relay } = this;
    if (!state.settings && SEATS.every((index) => this.playerIn(index))) startIfAgreed(state);
    if (state.settings) {
      const voters = SEATS.filter((index) => this.playerIn(index) && !state.seats[index]!.isAway);
      state.isPaused ||= voters.length > 0 && voters.every((index) => state.seats[index]!.wantsPause);
      relay.appointStandIns();
    }
    this.setClock();
    if (!this.stopClock) state.promisedTick = relay.tick;
    this.host.store.save(state);

    for (const member of this.members) {
      member.tell({ type: 'status', status: this.statusFor(member.badge) });
      if (state.settings) relay.update(member);
    }
  }

  private shouldRun(): boolean {
    const { state, relay } = this;
    if (!state.settings || state.splitTick !== null || relay.tick >= ticks(ROOM.longestMatchS)) return false;

    const isPlaying = SEATS.some((index) => this.playerIn(index) && state.seats[index]!.doneTick === null);
    if (isPlaying) return !state.isPaused;
    // One player's word does not end a match. The clock only rests, once the watchers have had time to see the end.
    const lastDoneTick = Math.max(...state.seats.map((seat) => seat!.doneTick ?? -Infinity));
    return this.watcherCount() > 0 && relay.horizonFor(null) < lastDoneTick;
  }

  /** With no timer set, a Durable Object can sleep. */
  private setClock(): void {
    if (this.shouldRun() === (this.stopClock !== null)) return;
    this.stopClock?.();
    this.nextTickMs = this.host.now() + TICK_MS;
    this.stopClock = this.stopClock ? null : this.host.after(TICK_MS, () => this.turn());
  }

  private turn(): void {
    const { host, state, relay } = this;
    const nowMs = host.now();
    const wasHidden = relay.horizonFor(null) < 0;
    if (nowMs - this.nextTickMs > MOST_LATE_MS) this.nextTickMs = nowMs;
    do {
      relay.tick++;
      this.nextTickMs += TICK_MS;
    } while (this.nextTickMs <= nowMs);
    this.stopClock = host.after(Math.min(TICK_MS, this.nextTickMs - nowMs), () => this.turn());

    if (relay.tick > state.promisedTick) {
      state.promisedTick = relay.tick + PROMISE_TICKS;
      host.store.save(state);
    }
    const opensToWatchers = wasHidden && relay.horizonFor(null) >= 0;
    if (relay.markAbsentees() || opensToWatchers || !this.shouldRun()) this.settle();
    else for (const member of this.members) relay.update(member);
  }

  private watcherCount(): number {
    return this.members.filter(({ badge }) => badge.seat === null).length;
  }

  private statusFor({ seat, edited }: Badge): RoomStatus {
    const { state } = this;
    const show = (index: SeatIndex): SeatStatus => {
      const { name, isReady, isAway, wantsPause } = state.seats[index]!;
      return { name, isReady, isAway, wantsPause, isConnected: this.playerIn(index) !== undefined };
    };
    return {
      seat,
      seats: [show(0), state.seats[1] && show(1)],
      watchers: this.watcherCount(),
      terms: state.terms,
      force: seat === null ? null : forceOf(state, seat),
      revision: seat === null ? 0 : state.seats[seat]!.revision,
      edited,
      hasStarted: state.settings !== null,
      settings: this.relay.horizonFor(seat) >= 0 ? state.settings : null,
      isRunning: this.stopClock !== null,
      isPaused: state.isPaused,
      splitTick: state.splitTick,
    };
  }

  private dismiss({ socket }: Visitor, reason: CloseReason): void {
    socket.close(reason);
    this.disconnect(socket);
  }

  private shut(reason: CloseReason): void {
    const sockets = [...this.visitors.keys()];
    this.halt();
    this.opened = null;
    this.host.store.erase();
    for (const socket of sockets) socket.close(reason);
  }
}
