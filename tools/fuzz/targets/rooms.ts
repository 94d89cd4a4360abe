// Pages that say anything to a room, on a clock and sockets that are only pretended.

import assert from 'node:assert/strict';
import { chance, pick, type Random } from '../../../src/core/base/random.ts';
import { Match } from '../../../src/core/match/match.ts';
import { decodeRoomMessage, PageMessageSchema, PING } from '../../../src/core/protocol/room-messages.ts';
import { PRESETS } from '../../../src/core/rules/forces.ts';
import type { RoomHost, RoomState, Socket } from '../../../worker/room/host.ts';
import { Room } from '../../../worker/room/room.ts';
import { battleFor } from '../battles.ts';
import { invent, type Hints } from '../invent.ts';
import { maybeSpoilt, spoilText } from '../spoil.ts';
import { below, several, type Target } from '../target.ts';
import { hintsFrom } from './orders.ts';

type Step = { page: number; text: string; waitMs: number; restarts: boolean };

const PAGES = 3;
const FORCE = { loadout: PRESETS.balanced, hasCo: false };
const CHOICES = [{ map: 'hollow' }, { map: 'peninsula', side: 'defend' }, { map: 'hilltop' }, { mode: 'territory' }];

const secretOf = (page: number): string => String(page).repeat(32);

function hello(page: number, terms?: object): object {
  return { type: 'hello', release: 'one', secret: secretOf(page), earlier: [], name: '', force: FORCE, terms, has: 0 };
}

/** It keeps what a room stores as text, as a disk would. */
class Host implements RoomHost {
  state = 'null';
  inputs: string[] = [];
  private nowMs = 1_000_000;
  private timer: { atMs: number; run: () => void } | null = null;

  readonly store: RoomHost['store'] = {
    load: () =>
      JSON.parse(this.state) && { state: JSON.parse(this.state), inputs: this.inputs.map((text) => JSON.parse(text)) },
    save: (state) => void (this.state = JSON.stringify(state)),
    append: (input) => void this.inputs.push(JSON.stringify(input)),
    erase: () => void Object.assign(this, { state: 'null', inputs: [] }),
  };

  now(): number {
    return this.nowMs;
  }

  after(ms: number, run: () => void): () => void {
    this.timer = { atMs: this.nowMs + ms, run };
    return () => (this.timer = null);
  }

  setAlarm(): void {}

  wait(ms: number): void {
    const untilMs = this.nowMs + ms;
    while (this.timer && this.timer.atMs <= untilMs) {
      const { atMs, run } = this.timer;
      [this.nowMs, this.timer] = [atMs, null];
      run();
    }
    this.nowMs = untilMs;
  }
}

function play(terms: object, steps: Step[]): void {
  const host = new Host();
  let room = new Room(host);
  const sockets = new Map<number, Socket>();
  const dial = (page: number): Socket => {
    const socket = {
      send: (text: string) => text === 'pong' || decodeRoomMessage(text),
      close: () => sockets.delete(page),
    };
    sockets.set(page, socket);
    room.connect(socket);
    return socket;
  };

  for (const { page, text, waitMs, restarts } of steps) {
    if (restarts) {
      room.halt();
      sockets.clear();
      room = new Room(host);
    }
    const socket = sockets.get(page) ?? dial(page);
    const isNew = !('greeted' in socket) && !text.includes('"hello"');
    if (isNew) room.receive(socket, JSON.stringify(hello(page, page === 0 ? terms : undefined)));
    room.receive(Object.assign(socket, { greeted: true }), text);
    host.wait(waitMs);
  }

  // Every page would now play what the room has agreed and logged. Its seed is the room's own, and not repeatable.
  const { settings } = (JSON.parse(host.state) as RoomState | null) ?? {};
  if (!settings) return;
  const match = new Match({ ...settings, seed: 1 });
  for (const { team, command } of host.store.load()!.inputs) {
    match.order(team, command);
    match.step();
  }
}

function inventStep(stream: Random, hints: Hints): Step {
  const orders = PageMessageSchema.options.filter(({ entries }) => 'command' in entries);
  const whole = maybeSpoilt(stream, invent(stream, chance(stream, 0.3) ? orders[0] : PageMessageSchema, hints), 0.2);
  const text = chance(stream, 0.05) ? pick(stream, [PING, spoilText(stream, whole)]) : whole;
  return {
    page: below(stream, PAGES),
    text,
    waitMs: pick(stream, [0, 100, 500, 9000]),
    restarts: chance(stream, 0.03),
  };
}

export const rooms: Target = (stream, seed) => {
  let serial = 0;
  const hints = {
    ...hintsFrom(stream, Match.restore(battleFor(seed).snapshot).sideView(0)),
    secret: () => secretOf(below(stream, PAGES)),
    earlier: () => secretOf(below(stream, PAGES)),
    release: () => 'one',
    has: () => 0,
    serial: () => ++serial,
    readyFor: () => below(stream, 2),
    choices: () => pick(stream, CHOICES),
  };
  const ready = JSON.stringify({ type: 'edit', serial: 1, readyFor: 0 });
  const start = [0, 1].map((page) => ({ page, text: ready, waitMs: 0, restarts: false }));
  const steps = [
    ...start.slice(0, chance(stream, 0.6) ? 2 : 1),
    ...several(stream, 60, () => inventStep(stream, hints)),
  ];
  const terms = { kind: pick(stream, ['versus', 'together']), choices: pick(stream, CHOICES) };
  return { input: `${steps.length} messages`, run: () => assert.doesNotThrow(() => play(terms, steps)) };
};
