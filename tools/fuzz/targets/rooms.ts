// Pages that say anything to a room, and a room that says anything to a page, on pretended sockets.

import assert from 'node:assert/strict';
import { holdInquest } from '../../../src/app/online/inquest.ts';
import { Lockstep } from '../../../src/app/online/lockstep.ts';
import { InputError } from '../../../src/core/base/input-error.ts';
import { jsonOrUndefined } from '../../../src/core/base/json.ts';
import { chance, pick, type Random } from '../../../src/core/base/random.ts';
import { Match } from '../../../src/core/match/match.ts';
import {
  decodeRoomMessage,
  PageMessageSchema,
  PING,
  PONG,
  RoomMessageSchema,
} from '../../../src/core/protocol/room-messages.ts';
import { PRESETS } from '../../../src/core/rules/forces.ts';
import type { SocketEvents, Wire } from '../../../src/net/online/link.ts';
import { RoomClient, type Greeting } from '../../../src/net/online/room-client.ts';
import type { RoomState, Socket } from '../../../worker/room/host.ts';
import { Room } from '../../../worker/room/room.ts';
import { battleFor } from '../battles.ts';
import { invent, type Hints } from '../invent.ts';
import { PretendHost } from '../pretend-host.ts';
import { maybeSpoilt, spoilText } from '../spoil.ts';
import { below, several, type Target } from '../target.ts';
import { hintsFrom } from './orders.ts';

type Step = { page: number; text: string; waitMs: number; restarts: boolean };
type Talk = { terms: object; steps: Step[]; hints: Hints };

const PAGES = 3;
const MOST_HEARD = 200;
const TICKS_FOR_A_MESSAGE = 5;
const FORCE = { loadout: PRESETS.balanced, hasCo: false };
const CHOICES = [{ map: 'hollow' }, { map: 'peninsula', side: 'defend' }, { map: 'hilltop' }, { mode: 'territory' }];

const secretOf = (page: number): string => String(page).repeat(32);

function greeting(page: number): Greeting {
  return { release: 'one', secret: secretOf(page), earlier: [], name: '', force: FORCE };
}

function hello(page: number, terms?: object): object {
  return { type: 'hello', ...greeting(page), terms, has: 0 };
}

function stepOf(page: number, message: object): Step {
  return { page, text: JSON.stringify(message), waitMs: 0, restarts: false };
}

/** Gives what the room stored, and what it said to each page on that page's first socket. */
function converse({ terms, steps }: Talk): { host: PretendHost; heard: string[][] } {
  const host = new PretendHost();
  const heard: string[][] = [];
  let room = new Room(host);
  const sockets = new Map<number, Socket>();
  const dial = (page: number): Socket => {
    const texts: string[] = [];
    heard[page] ??= texts;
    const socket = {
      send(text: string) {
        assert.ok(text === PONG || decodeRoomMessage(text), `A page cannot read ${text}`);
        texts.push(text);
      },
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
  return { host, heard };
}

/** As every page would. The seed is the room's own, and not repeatable. */
function playLog(host: PretendHost): void {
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

function inventTalk(stream: Random, seed: number): Talk {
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
  const start = [0, 1].map((page) => stepOf(page, { type: 'edit', serial: 1, readyFor: 0 }));
  const steps = [
    ...start.slice(0, chance(stream, 0.6) ? 2 : 1),
    ...several(stream, 60, () => inventStep(stream, hints)),
  ];
  const terms = { kind: pick(stream, ['versus', 'together']), choices: pick(stream, CHOICES) };
  return { terms, steps, hints };
}

export const rooms: Target = (stream, seed) => {
  const talk = inventTalk(stream, seed);
  return { input: `${talk.steps.length} messages`, run: () => assert.doesNotThrow(() => playLog(converse(talk).host)) };
};

/** A page that plays what it is told, but only a few ticks for each message. */
function listen(texts: string[]): void {
  let socket!: SocketEvents;
  const wire: Wire = {
    now: () => 0,
    after: () => () => {},
    dial(events) {
      socket = events;
      return { send() {}, close() {} };
    },
  };
  const client = new RoomClient(wire, greeting(0));
  let lockstep: Lockstep | undefined;
  client.on((news) => {
    if (news.type === 'ended') throw new InputError(`The page left the room: ${news.reason}.`);
    if (!lockstep && client.status?.settings) holdInquest(client, (lockstep = new Lockstep(client)), () => {});
    if (!lockstep) return client.edit({ isReady: true });

    assert.deepEqual(client.status!.settings, lockstep.match.settings);
    assert.equal(client.status!.seat === null, lockstep.team === null);
    for (let left = TICKS_FOR_A_MESSAGE; left > 0 && lockstep.step(); left--);
    lockstep.giveInputs();
  });
  socket.opened();
  for (const text of texts) socket.heard(text);
}

/** One message of the room's is changed, lost, moved, or joined by one that is invented. */
function garble(stream: Random, texts: string[], hints: Hints): string {
  if (texts.length < 2) return 'nothing';
  const wordy = [...texts.keys()].filter((index) => texts[index].startsWith('{'));
  const at = wordy.length > 0 && chance(stream, 0.8) ? pick(stream, wordy) : below(stream, texts.length);
  const changes: (() => unknown)[] = [
    () => (texts[at] = maybeSpoilt(stream, jsonOrUndefined(texts[at]) ?? texts[at], 1)),
    () => (texts[at] = maybeSpoilt(stream, jsonOrUndefined(texts[at]) ?? texts[at], 1)),
    () => (texts[at] = spoilText(stream, texts[at])),
    () => texts.splice(at, 0, JSON.stringify(invent(stream, RoomMessageSchema, hints))),
    () => texts.splice(at, 0, pick(stream, texts)),
    () => texts.splice(at, 1),
  ];
  pick(stream, changes)();
  return `${at}: ${texts[at]}`;
}

export const pages: Target = (stream, seed) => {
  const talk = inventTalk(stream, seed);
  const mismatch = [0, 1].map((page) => stepOf(page, { type: 'check', tick: 0, hash: `hash${page}` }));
  if (chance(stream, 0.3)) talk.steps.splice(2 + below(stream, 10), 0, ...mismatch);

  const heard =
    pick(
      stream,
      converse(talk).heard.filter((texts) => texts.length > 1),
    ) ?? [];
  const texts = heard.slice(0, MOST_HEARD).map((text) => text.replace(/"seed":[0-9]+/, '"seed":1'));
  const changes = several(stream, 2, () => garble(stream, texts, talk.hints));
  return { input: changes.join('; '), run: () => listen(texts) };
};
