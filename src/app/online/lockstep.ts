import { hashText } from '../../core/base/hash.ts';
import { ticks } from '../../core/base/time.ts';
import { Match } from '../../core/match/match.ts';
import { Recorder } from '../../core/match/recorder.ts';
import { RULES_VERSION, STATE_VERSION } from '../../core/match/versions.ts';
import { checkCoOrder } from '../../core/protocol/co.ts';
import type { OutsideCommand } from '../../core/protocol/directives.ts';
import { refuse, type Refusal } from '../../core/protocol/refusals.ts';
import type { Team } from '../../core/protocol/units.ts';
import { validate } from '../../core/protocol/validate.ts';
import { isOrder, ROOM, type Said } from '../../core/protocol/room-messages.ts';
import type { RoomClient } from '../../net/online/room-client.ts';
import { teamOf } from '../../core/protocol/room-terms.ts';
import { Emitter } from '../../input/emitter.ts';

/** Only pages that give the same may share a room. Under `npm start` there is no build id. */
export function releaseOf(buildId: string | undefined): string {
  return `${buildId ?? 'development'}/${RULES_VERSION}/${STATE_VERSION}`;
}

/** One page's copy of a room's match. It moves only by the room's turns and inputs, so every copy is the same. */
export class Lockstep {
  readonly match: Match;
  readonly recorder: Recorder;
  /** Null for a watcher. */
  readonly team: Team | null;
  /** A player's last states, by tick. */
  readonly trail = new Map<number, string>();
  /** An order of this page's that was in order when it was given, but no longer when its tick came. */
  readonly refused = new Emitter<Refusal>();

  private readonly client: RoomClient;
  private given = 0;
  private lastCheck: Said<'check'> | null = null;

  /** The client must have been told the match's settings. */
  constructor(client: RoomClient) {
    const { settings, seat, terms } = client.status!;
    this.client = client;
    this.match = new Match(settings!);
    this.recorder = new Recorder(this.match);
    this.team = seat === null ? null : teamOf(terms, seat);
    client.on(({ type }) => type === 'welcome' && this.report());
  }

  /** How many ticks the room has allowed that are still to be played. */
  get backlog(): number {
    const { match, client } = this;
    return match.result || client.status!.splitTick !== null ? 0 : client.tick - match.tick;
  }

  /** Judges an order at once, and sends it if it stands. It is obeyed when the room gives it back. */
  order(command: OutsideCommand): Refusal | null {
    if (this.team === null || !isOrder(command)) return refuse('not-online');
    if (this.client.status!.splitTick !== null || this.client.hasEnded) return refuse('match-over');

    const view = this.match.sideView(this.team);
    const refusal = command.kind === 'co' ? checkCoOrder(view, command) : validate(view, command);
    return refusal ?? (this.client.order(command) ? null : refuse('no-link'));
  }

  /** Gives the inputs that have come for the present tick. True if there were any. */
  giveInputs(): boolean {
    const { match, client, given: before } = this;
    for (; client.inputs[this.given]?.tick <= match.tick; this.given++) {
      const { team, command, seat } = client.inputs[this.given];
      const refusal = match.order(team, command);
      if (refusal && seat === client.status!.seat && this.isCurrent) this.refused.emit(refusal);
    }
    return this.given > before;
  }

  /** Plays one tick, if the room has allowed it. */
  step(): boolean {
    if (this.backlog <= 0) return false;
    this.giveInputs();
    this.recorder.step();
    if (this.team !== null && this.isCurrent) this.record();
    return true;
  }

  private get isCurrent(): boolean {
    return this.backlog <= ROOM.trailTicks;
  }

  private record(): void {
    const { match, trail } = this;
    const { tick } = match;
    const snapshot = match.snapshot();
    trail.set(tick, snapshot);
    if (trail.size > ROOM.trailTicks) trail.delete(trail.keys().next().value!);
    if (tick % ticks(ROOM.checkEveryS) !== 0 && !match.result) return;

    this.lastCheck = { type: 'check', tick, hash: hashText(snapshot) };
    this.report();
  }

  private report(): void {
    const { client, lastCheck } = this;
    if (!client.isConnected || !lastCheck) return;
    client.send(lastCheck);
    if (this.match.result) client.send({ type: 'done' });
  }
}
