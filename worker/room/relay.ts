import { ticks } from '../../src/core/base/time.ts';
import { TEAMS, type Team } from '../../src/core/protocol/units.ts';
import { ROOM, type Said, type SeatIndex, type Stamped } from '../../src/core/protocol/room-messages.ts';
import { teamOf } from '../../src/core/protocol/room-terms.ts';
import type { RoomState, RoomStore } from './host.ts';
import { SEATS } from './seating.ts';
import type { Member } from './visitor.ts';

const INPUTS_IN_A_MESSAGE = 200;
const HASHES_KEPT = 32;

/** The match as a room has it: a tick, a log of inputs, and the players' hashes. It simulates nothing. */
export class Relay {
  /** Pages may play up to this tick, and an input that arrives now is given at it. */
  tick: number;
  /** The serial of each seat's last order. */
  readonly ordered = [0, 0];

  private readonly state: RoomState;
  private readonly store: RoomStore;
  private readonly inputs: Stamped[] = [];
  private readonly orderLetters = [0, 0];
  private readonly hasStandIn = [false, false];
  private readonly checkedTicks: number[];
  private readonly hashes = SEATS.map(() => new Map<number, string>());

  constructor(state: RoomState, inputs: Stamped[], store: RoomStore) {
    this.state = state;
    this.store = store;
    this.tick = state.promisedTick;
    this.checkedTicks = [this.tick, this.tick];
    for (const input of inputs) this.remember(input);
  }

  get inputCount(): number {
    return this.inputs.length;
  }

  /** How far a page may play. */
  horizonFor(seat: SeatIndex | null): number {
    return seat !== null || this.state.splitTick !== null ? this.tick : this.tick - ticks(ROOM.watcherDelayS);
  }

  /** An order is for its sender's side, and one that comes twice counts once. False if the seat may give no more. */
  order(seat: SeatIndex, { serial, command }: Said<'order'>): boolean {
    if (this.orderLetters[seat] > ROOM.orderLetters) return false;
    if (serial > this.ordered[seat]) {
      this.log({ tick: this.tick, team: teamOf(this.state.terms, seat), command, seat, serial });
    }
    return true;
  }

  /** Takes a player's hash, which also shows how far he has played. True if that changed the room's state. */
  check(index: SeatIndex, { tick, hash }: Said<'check'>): boolean {
    if (tick > this.tick) return false;
    const own = this.hashes[index];
    own.set(tick, hash);
    if (own.size > HASHES_KEPT) own.delete(own.keys().next().value!);
    this.checkedTicks[index] = Math.max(this.checkedTicks[index], tick);

    if ((this.hashes[1 - index].get(tick) ?? hash) !== hash) {
      this.state.splitTick = tick;
      return true;
    }
    const seat = this.state.seats[index]!;
    if (!seat.isAway || this.tick - tick > ticks(ROOM.backWithinS)) return false;
    seat.isAway = false;
    return true;
  }

  /** A lost socket, a frozen page and a machine that is too slow all show as checks that stop. True if any have. */
  markAbsentees(): boolean {
    const absent = SEATS.filter((index) => {
      const { isAway, doneTick } = this.state.seats[index]!;
      return !isAway && doneTick === null && this.tick - this.checkedTicks[index] > ticks(ROOM.awayAfterS);
    });
    for (const index of absent) this.state.seats[index]!.isAway = true;
    return absent.length > 0;
  }

  /** Gives each side whose players are all away to its CO, and takes back the others. */
  appointStandIns(): void {
    const { terms, seats } = this.state;
    const playersOf = (team: Team): SeatIndex[] => SEATS.filter((index) => teamOf(terms, index) === team);
    for (const team of TEAMS) {
      const on = playersOf(team).length > 0 && playersOf(team).every((index) => seats[index]!.isAway);
      if (on !== this.hasStandIn[team]) this.log({ tick: this.tick, team, command: { kind: 'stand-in', on } });
    }
  }

  /** Sends a page whatever it may now know and has not been told. */
  update(member: Member): void {
    const { inputs } = this;
    const horizon = this.horizonFor(member.badge.seat);
    const isDue = (index: number): boolean => index < inputs.length && inputs[index].tick <= horizon;

    while (isDue(member.badge.sent)) {
      const from = member.badge.sent;
      let to = from;
      while (isDue(to) && to - from < INPUTS_IN_A_MESSAGE) to++;
      member.toldTick = isDue(to) ? inputs[to].tick : horizon;
      member.tell({ type: 'turn', tick: member.toldTick, inputs: inputs.slice(from, to) });
      member.note({ sent: to });
    }
    if (member.toldTick !== horizon) member.tell({ type: 'turn', tick: horizon });
    member.toldTick = horizon;
  }

  private log(input: Stamped): void {
    this.store.append(input, this.inputs.length);
    this.remember(input);
  }

  private remember(input: Stamped): void {
    const { seat, serial, team, command } = input;
    this.inputs.push(input);
    if (command.kind === 'stand-in') this.hasStandIn[team] = command.on;
    if (seat === undefined) return;
    this.ordered[seat] = serial!;
    this.orderLetters[seat] += JSON.stringify(input).length;
  }
}
