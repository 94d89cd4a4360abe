// All that passes between a page and a room, as JSON text. Each checks what it gets against these schemas.

import * as v from 'valibot';
import { jsonOrUndefined } from '../base/json.ts';
import { clip } from '../base/text.ts';
import { TICK_S, ticks } from '../base/time.ts';
import type { CoCommand } from './co.ts';
import type { CheatCommand, Command } from './commands.ts';
import { isDirective, OutsideCommandSchema, type OutsideCommand } from './directives.ts';
import { LoadoutSchema } from './loadout.ts';
import { isMatchOf, TermsSchema } from './room-terms.ts';
import type { Settings } from './settings.ts';
import { TEAMS } from './units.ts';

export const TICK_MS = TICK_S * 1000;

export const ROOM = {
  watcherDelayS: 60,
  checkEveryS: 2,
  /** A player this far behind the room's clock is away, and back once he is within `backWithinS` of it. */
  awayAfterS: 8,
  backWithinS: 4,
  /** How many of its last states a page keeps, to find where a mismatch began. */
  trailTicks: ticks(12),
  idleMinutes: 30,
  longestMatchS: 3 * 3600,
  watchers: 24,
  nameLetters: 16,
  chatLetters: 200,
  chatLines: 20,
  messageLetters: 2048,
  /** A save is sent only after a mismatch. */
  saveLetters: 256 * 1024,
  /** Of each player's orders in one match. */
  orderLetters: 2_000_000,
} as const;

/** These two are bare words, which Cloudflare answers without waking the room. */
export const PING = 'ping';
export const PONG = 'pong';

/** Why a room closed a socket. After those in `FINAL_REASONS` it is no use to try again. */
export const FINAL_REASONS = {
  'no-room': 'There is no room with that code. It may have closed.',
  taken: 'That code is in use.',
  release: 'That room runs another release of the game. Both of you should reload, and update if it is offered.',
  full: 'That room is full.',
  replaced: 'Your seat has been taken up in another window.',
  closed: 'The host has closed the room.',
  expired: `The room closed after ${ROOM.idleMinutes} idle minutes.`,
  invalid: 'The room refused a message from this page.',
  spent: 'You have given more orders than a room keeps.',
} as const;
export type FinalReason = keyof typeof FINAL_REASONS;
export type CloseReason = FinalReason | 'too-fast' | 'silent' | 'failed';
export const CLOSE_CODE = 4000;

/** The marks that reverse the text after them, with which a name could pose as another. */
const DIRECTION_MARKS = /[\u202a-\u202e\u2066-\u2069]/g;

const line = (letters: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.transform((text) => clip(text.replace(DIRECTION_MARKS, '').trim(), letters).trim()),
  );
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const metres = v.pipe(v.number(), v.minValue(-10_000), v.maxValue(10_000));
const secret = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
const hash = v.pipe(v.string(), v.regex(/^\w{1,32}$/));

const ForceSchema = v.strictObject({ loadout: LoadoutSchema, hasCo: v.boolean() });

export type Order = Exclude<Command, CheatCommand> | CoCommand;

/** No cheat, no model's plan, and no handing over of a side: only the room does that. */
export function isOrder(command: OutsideCommand): command is Order {
  return isDirective(command) ? command.kind === 'co' : command.kind !== 'cheat' && command.kind !== 'spawn';
}

const OrderSchema = v.pipe(
  OutsideCommandSchema,
  v.check((command) => isOrder(command)),
) as v.GenericSchema<unknown, Order>;

const EvidenceSchema = v.variant('kind', [
  v.strictObject({
    kind: v.literal('trail'),
    hashes: v.pipe(v.array(v.strictTuple([count, hash])), v.maxLength(ROOM.trailTicks + 1)),
  }),
  v.strictObject({ kind: v.literal('save'), base64: v.string() }),
]);

export const PageMessageSchema = v.variant('type', [
  v.strictObject({
    type: v.literal('hello'),
    release: v.pipe(v.string(), v.maxLength(64)),
    /** The page makes it up, so that a welcome lost on the way costs no seat. */
    secret,
    /** Those of seats that this browser held in windows since closed. */
    earlier: v.pipe(v.array(secret), v.maxLength(4)),
    name: line(ROOM.nameLetters),
    force: ForceSchema,
    /** With these it opens the room. */
    terms: v.optional(TermsSchema),
    /** How many of the match's inputs it has already. */
    has: count,
  }),
  v.strictObject({
    type: v.literal('edit'),
    serial: count,
    name: v.optional(line(ROOM.nameLetters)),
    terms: v.optional(TermsSchema),
    force: v.optional(ForceSchema),
    /** The revision that the player agrees to, or null to take that back. */
    readyFor: v.optional(v.nullable(count)),
  }),
  v.strictObject({ type: v.picklist(['sit', 'free-seat', 'leave', 'done']) }),
  v.strictObject({ type: v.literal('order'), serial: count, command: OrderSchema }),
  v.strictObject({ type: v.literal('check'), tick: count, hash }),
  v.strictObject({ type: v.literal('pause'), on: v.boolean() }),
  v.strictObject({ type: v.literal('chat'), text: line(ROOM.chatLetters) }),
  v.strictObject({ type: v.literal('mark'), x: metres, z: metres }),
  v.strictObject({ type: v.literal('evidence'), evidence: EvidenceSchema }),
]);

export type PageMessage = v.InferOutput<typeof PageMessageSchema>;
export type Said<Type extends PageMessage['type']> = Extract<PageMessage, { type: Type }>;
export type Edit = Pick<Said<'edit'>, 'name' | 'terms' | 'force'> & { isReady?: boolean };
export type Evidence = v.InferOutput<typeof EvidenceSchema>;

/** Seat 0 is the host's. */
export type SeatIndex = 0 | 1;

/** A restarted room skips ahead a little, so its clock can stop past the longest match. */
const LAST_TICK = ticks(ROOM.longestMatchS + 60);

const seatIndex = v.picklist([0, 1]);
const roomTick = v.pipe(count, v.maxValue(LAST_TICK));

/** An input as the room has stamped it. The room's own have no seat. */
const StampedSchema = v.object({
  tick: roomTick,
  team: v.picklist(TEAMS),
  command: OutsideCommandSchema as v.GenericSchema<unknown, OutsideCommand>,
  seat: v.optional(seatIndex),
  serial: v.optional(count),
});

const ChatLineSchema = v.object({
  name: line(ROOM.nameLetters),
  seat: v.nullable(seatIndex),
  text: line(ROOM.chatLetters),
});

const SeatStatusSchema = v.object({
  name: line(ROOM.nameLetters),
  isConnected: v.boolean(),
  isReady: v.boolean(),
  isAway: v.boolean(),
  wantsPause: v.boolean(),
});

/** The room as one page may know it. */
const RoomStatusSchema = v.pipe(
  v.object({
    /** Null for a watcher. */
    seat: v.nullable(seatIndex),
    seats: v.strictTuple([SeatStatusSchema, v.nullable(SeatStatusSchema)]),
    watchers: count,
    terms: TermsSchema,
    /** This page's side's. The other is not told until the match starts. */
    force: v.nullable(ForceSchema),
    /** It rises when the other player changes something that this one must agree to. */
    revision: count,
    /** The serial of the last edit taken from this socket. */
    edited: count,
    hasStarted: v.boolean(),
    /** Null until this page may begin to play the match. It is checked below, against the terms. */
    settings: v.nullable(v.custom<Settings>(() => true)),
    isRunning: v.boolean(),
    isPaused: v.boolean(),
    /** The tick at which the players' hashes differed. That ends the match. */
    splitTick: v.nullable(roomTick),
  }),
  v.check(({ seat, force }) => (seat === null) === (force === null)),
  v.check(({ seat, seats, hasStarted }) => seats[1] !== null || (seat !== 1 && !hasStarted)),
  v.check(({ settings, terms, hasStarted }) => settings === null || (hasStarted && isMatchOf(terms, settings))),
);

export const RoomMessageSchema = v.variant('type', [
  /** `ordered` is the serial of the seat's last order that the room has. */
  v.object({ type: v.literal('welcome'), ordered: count, chat: v.array(ChatLineSchema) }),
  v.object({ type: v.literal('status'), status: RoomStatusSchema }),
  /** Every input before `tick` has now been sent, so the match may be played up to it. */
  v.object({
    type: v.literal('turn'),
    /** A watcher's count up from a minute before the start. */
    tick: v.pipe(v.number(), v.integer(), v.minValue(-ticks(ROOM.watcherDelayS)), v.maxValue(LAST_TICK)),
    inputs: v.optional(v.array(StampedSchema)),
  }),
  v.object({ type: v.literal('chat'), line: ChatLineSchema }),
  v.object({ type: v.literal('mark'), name: line(ROOM.nameLetters), x: metres, z: metres }),
  v.object({ type: v.literal('evidence'), evidence: EvidenceSchema }),
]);

export type RoomMessage = v.InferOutput<typeof RoomMessageSchema>;
export type Stamped = v.InferOutput<typeof StampedSchema>;
export type ChatLine = v.InferOutput<typeof ChatLineSchema>;
export type SeatStatus = v.InferOutput<typeof SeatStatusSchema>;
export type RoomStatus = v.InferOutput<typeof RoomStatusSchema>;

/** A turn with no inputs, which is most of the traffic, goes as its tick alone. */
export function encodeRoomMessage(message: RoomMessage): string {
  return JSON.stringify(message.type === 'turn' && !message.inputs ? message.tick : message);
}

/** Null for what is no message: after an update, a page may meet a room of another release than its own. */
export function decodeRoomMessage(text: string): RoomMessage | null {
  const sent = jsonOrUndefined(text);
  const message = typeof sent === 'number' ? { type: 'turn', tick: sent } : sent;
  const { success, output } = v.safeParse(RoomMessageSchema, message, { abortEarly: true });
  return success ? output : null;
}
