// What a room needs of the place where it runs: a Durable Object, or Node under `npm start`.

import type { Settings } from '../../src/core/protocol/settings.ts';
import type { ChatLine, CloseReason, SeatIndex, Stamped } from '../../src/core/protocol/room-messages.ts';
import type { Force, Terms } from '../../src/core/protocol/room-terms.ts';

export type Seat = {
  secret: string;
  name: string;
  force: Force;
  revision: number;
  isReady: boolean;
  isAway: boolean;
  wantsPause: boolean;
  /** The room's tick when this player said that the match was over. */
  doneTick: number | null;
};

/** All of a room but the match's inputs. */
export type RoomState = {
  release: string;
  terms: Terms;
  seats: [Seat, Seat | null];
  settings: Settings | null;
  /** No page has been let past this tick, so a restarted room carries on from it. */
  promisedTick: number;
  isPaused: boolean;
  splitTick: number | null;
  chat: (ChatLine & { isAside: boolean })[];
  activeMs: number;
};

/** A write must be safe before anything sent after it can arrive. */
export type RoomStore = {
  load(): { state: RoomState; inputs: Stamped[] } | null;
  save(state: RoomState): void;
  append(input: Stamped, index: number): void;
  erase(): void;
};

export type RoomHost = {
  store: RoomStore;
  now(): number;
  /** Returns what cancels it. */
  after(ms: number, run: () => void): () => void;
  /** Calls the room's `alarm` then, in place of any earlier request, even if the room has been put to sleep. */
  setAlarm(atMs: number): void;
};

/** What a room knows of a socket that has said hello. It outlasts the room's sleep. */
export type Badge = {
  seat: SeatIndex | null;
  secret: string;
  name: string;
  force: Force;
  /** How many of the match's inputs it has been sent. */
  sent: number;
  edited: number;
};

export type Socket = {
  send(text: string): void;
  close(reason: CloseReason): void;
  keep?(badge: Badge): void;
};
