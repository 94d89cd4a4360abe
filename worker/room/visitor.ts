import * as v from 'valibot';
import { jsonOrUndefined } from '../../src/core/base/json.ts';
import {
  encodeRoomMessage,
  PageMessageSchema,
  ROOM,
  type PageMessage,
  type RoomMessage,
} from '../../src/core/protocol/room-messages.ts';
import type { Badge, Socket } from './host.ts';

/** A socket's allowance, in tokens. A message costs one, or more if it is long or others must read it. */
const ALLOWANCE = { perS: 20, most: 120, lettersPerToken: 4096 } as const;
const EXTRA_COST: Partial<Record<PageMessage['type'], number>> = { chat: 9, mark: 4, pause: 4, edit: 1 };

/** A socket in a room, and its limits. */
export class Visitor {
  readonly socket: Socket;
  /** Null until it has said hello. */
  badge: Badge | null;
  /** The last tick that it has been told. */
  toldTick = NaN;
  private tokens: number = ALLOWANCE.most;
  private countedMs = 0;

  constructor(socket: Socket, badge: Badge | null) {
    this.socket = socket;
    this.badge = badge;
  }

  tell(message: RoomMessage): void {
    this.socket.send(encodeRoomMessage(message));
  }

  note(changes: Partial<Badge>): void {
    this.badge = { ...this.badge!, ...changes };
    this.socket.keep?.(this.badge);
  }

  /** False if the allowance is spent. */
  pay(tokens: number, nowMs: number): boolean {
    const earned = (Math.max(0, nowMs - this.countedMs) / 1000) * ALLOWANCE.perS;
    this.tokens = Math.min(ALLOWANCE.most, this.tokens + earned) - tokens;
    this.countedMs = nowMs;
    return this.tokens >= 0;
  }

  /** The message, or why the socket is to be closed. */
  read(text: unknown, mostLetters: number, nowMs: number): PageMessage | 'invalid' | 'too-fast' {
    if (typeof text !== 'string' || text.length > mostLetters) return 'invalid';
    if (!this.pay(Math.ceil(text.length / ALLOWANCE.lettersPerToken), nowMs)) return 'too-fast';

    const { success, output } = v.safeParse(PageMessageSchema, jsonOrUndefined(text), { abortEarly: true });
    if (!success || (text.length > ROOM.messageLetters && output.type !== 'evidence')) return 'invalid';
    if ((output.type === 'hello') !== (this.badge === null)) return 'invalid';
    return this.pay(EXTRA_COST[output.type] ?? 0, nowMs) ? output : 'too-fast';
  }
}

export type Member = Visitor & { badge: Badge };
