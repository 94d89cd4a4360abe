// Who sits where, and what the players agree on before the start.

import type { Said, SeatIndex } from '../../src/core/protocol/room-messages.ts';
import { settingsOf, teamOf, type Force, type Terms } from '../../src/core/protocol/room-terms.ts';
import { isSame } from '../access.ts';
import type { Badge, RoomState, Seat } from './host.ts';

export const SEATS = [0, 1] as const;

export function createSeat({ secret, name, force }: Pick<Badge, 'secret' | 'name' | 'force'>, index: SeatIndex): Seat {
  return {
    secret,
    name: name || `Player ${index + 1}`,
    force,
    revision: 0,
    isReady: false,
    isAway: false,
    wantsPause: false,
    doneTick: null,
  };
}

export function createState(hello: Said<'hello'>, terms: Terms, nowMs: number): RoomState {
  return {
    release: hello.release,
    terms,
    seats: [createSeat(hello, 0), null],
    settings: null,
    promisedTick: 0,
    isPaused: false,
    splitTick: null,
    chat: [],
    activeMs: nowMs,
  };
}

/** The seat that a hello has a right to. An earlier window's secret opens only a seat that nobody is in. */
export function claimSeat(
  state: RoomState,
  hello: Said<'hello'>,
  isOccupied: (seat: SeatIndex) => boolean,
): SeatIndex | null {
  const opens = (index: SeatIndex, secret: string): boolean => {
    const seat = state.seats[index];
    return seat !== null && isSame(secret, seat.secret);
  };
  const own =
    SEATS.find((index) => opens(index, hello.secret)) ??
    SEATS.find((index) => !isOccupied(index) && hello.earlier.some((secret) => opens(index, secret)));
  if (own !== undefined) {
    state.seats[own]!.secret = hello.secret;
    return own;
  }
  if (state.seats[1]) return null;
  state.seats[1] = createSeat(hello, 1);
  return 1;
}

export function forceOf({ terms, seats }: RoomState, index: SeatIndex): Force {
  return seats[teamOf(terms, index)]!.force;
}

/** Has a player agree afresh, because the other has changed something. */
export function askAgain(seat: Seat | null): void {
  if (!seat) return;
  seat.isReady = false;
  seat.revision++;
}

export function applyEdit(state: RoomState, index: SeatIndex, { name, terms, force, readyFor }: Said<'edit'>): void {
  const seat = state.seats[index]!;
  const other = state.seats[1 - index];
  if (name) seat.name = name;
  if (terms && index === 0) {
    state.terms = terms;
    askAgain(other);
  }
  if (force) {
    state.seats[teamOf(state.terms, index)]!.force = force;
    if (state.terms.kind === 'together') askAgain(other);
  }
  if (readyFor !== undefined) seat.isReady = readyFor === seat.revision;
}

export function startIfAgreed(state: RoomState): void {
  const [host, guest] = state.seats;
  if (!host.isReady || !guest?.isReady) return;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  state.settings = settingsOf(state.terms, [host.force, guest.force], seed);
}
