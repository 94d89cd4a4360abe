// All that passes between a page and a room, as JSON text. The room checks every message against these schemas.

import * as v from 'valibot';
import { clip } from '../base/text.ts';
import { TICK_S, ticks } from '../base/time.ts';
import type { CoCommand } from './co.ts';
import type { CheatCommand, Command } from './commands.ts';
import { isDirective, OutsideCommandSchema, type OutsideCommand } from './directives.ts';
import { LoadoutSchema } from './loadout.ts';
import type { Settings } from './settings.ts';
import type { Input } from './view.ts';
import { TermsSchema, type Force, type Terms } from './room-terms.ts';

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

/** An input as the room has stamped it. The room's own have no seat. */
export type Stamped = Input & { seat?: SeatIndex; serial?: number };

export type ChatLine = { name: string; seat: SeatIndex | null; text: string };

export type SeatStatus = { name: string; isConnected: boolean; isReady: boolean; isAway: boolean; wantsPause: boolean };

/** The room as one page may know it. */
export type RoomStatus = {
  /** Null for a watcher. */
  seat: SeatIndex | null;
  seats: [SeatStatus, SeatStatus | null];
  watchers: number;
  terms: Terms;
  /** This page's side's. The other is not told until the match starts. */
  force: Force | null;
  /** It rises when the other player changes something that this one must agree to. */
  revision: number;
  /** The serial of the last edit taken from this socket. */
  edited: number;
  hasStarted: boolean;
  /** Null until this page may begin to play the match. */
  settings: Settings | null;
  isRunning: boolean;
  isPaused: boolean;
  /** The tick at which the players' hashes differed. That ends the match. */
  splitTick: number | null;
};

export type RoomMessage =
  /** `ordered` is the serial of the seat's last order that the room has. */
  | { type: 'welcome'; ordered: number; chat: ChatLine[] }
  | { type: 'status'; status: RoomStatus }
  /** Every input before `tick` has now been sent, so the match may be played up to it. */
  | { type: 'turn'; tick: number; inputs?: Stamped[] }
  | { type: 'chat'; line: ChatLine }
  | { type: 'mark'; name: string; x: number; z: number }
  | { type: 'evidence'; evidence: Evidence };

/** A turn with no inputs, which is most of the traffic, goes as its tick alone. */
export function encodeRoomMessage(message: RoomMessage): string {
  return JSON.stringify(message.type === 'turn' && !message.inputs ? message.tick : message);
}

export function decodeRoomMessage(text: string): RoomMessage {
  const sent = JSON.parse(text) as RoomMessage | number;
  return typeof sent === 'number' ? { type: 'turn', tick: sent } : sent;
}
