// A room and its pages on a simulated clock and network. The room, the client and the match are the real ones.

import { holdInquest } from '../../src/app/online/inquest.ts';
import { Lockstep } from '../../src/app/online/lockstep.ts';
import { between, createRandom } from '../../src/core/base/random.ts';
import { PRESETS } from '../../src/core/rules/forces.ts';
import { RoomClient } from '../../src/net/online/room-client.ts';
import { Room } from '../../worker/room/room.ts';

export const FORCE = { loadout: PRESETS.balanced, hasCo: false };
export const VERSUS = { kind: 'versus', choices: { map: 'valley2km', start: 'front' } };
export const TOGETHER = { ...VERSUS, kind: 'together' };

export const secretOf = (name) => Buffer.from(name.padEnd(16)).toString('hex');

export function greeting(name, more = {}) {
  return { release: 'one', secret: secretOf(name), earlier: [], name, force: FORCE, ...more };
}

export class Net {
  nowMs = 1_000_000;
  /** What the room has stored, as text. */
  disk = { state: null, inputs: [] };
  saves = 0;
  /** The room's ends of the open sockets, and their badges. */
  sockets = new Map();
  pages = [];
  #timers = [];
  #dice = createRandom(1, 'network');
  #cancelAlarm = () => {};

  constructor() {
    this.room = new Room(this.#host());
  }

  after = (ms, run) => {
    const timer = { atMs: this.nowMs + ms, run };
    this.#timers.splice(this.#timers.findLastIndex(({ atMs }) => atMs <= timer.atMs) + 1, 0, timer);
    return () => (timer.run = null);
  };

  runS(seconds) {
    const untilMs = this.nowMs + seconds * 1000;
    while (this.#timers[0]?.atMs <= untilMs) {
      const { atMs, run } = this.#timers.shift();
      this.nowMs = atMs;
      run?.();
    }
    this.nowMs = untilMs;
  }

  /** Kills the room with no warning, along with all that is on its way to or from it. */
  crash(downS = 0) {
    this.room.halt();
    this.room = null;
    for (const socket of this.sockets.keys()) socket.cut();
    this.runS(downS);
    this.room = new Room(this.#host());
  }

  /** Drops the room's memory and keeps its sockets, as Cloudflare does to an idle one. */
  hibernate() {
    this.room.halt();
    this.room = new Room(this.#host(), structuredBadges(this.sockets));
  }

  /** `line` is `{ delayMs, jitterMs, isDown }` for each way, and may be changed at any time. */
  dial(line, { opened, heard, closed }) {
    const lastMs = { up: 0, down: 0 };
    let isCut = false;
    const carry = (way, deliver) => {
      if (line.isDown) isCut = true;
      const atMs = this.nowMs + (line.delayMs ?? 5) + between(this.#dice, 0, line.jitterMs ?? 0);
      lastMs[way] = Math.max(lastMs[way], atMs);
      this.after(lastMs[way] - this.nowMs, () => isCut || deliver());
    };
    const hangUp = () => this.sockets.delete(socket) && this.room?.disconnect(socket);
    const socket = {
      line,
      send(text) {
        line.bytes = (line.bytes ?? 0) + text.length;
        carry('down', () => heard(text));
      },
      close: (reason) => {
        this.sockets.delete(socket);
        carry('down', () => closed(reason));
      },
      keep: (badge) => this.sockets.set(socket, badge),
      cut: () => {
        isCut = true;
        hangUp();
        this.after(1, () => closed(''));
      },
    };
    carry('up', () => {
      if (!this.room) return socket.cut();
      this.sockets.set(socket, null);
      this.room.connect(socket);
      carry('down', opened);
    });
    return {
      send: (text) => {
        line.bytes = (line.bytes ?? 0) + text.length;
        carry('up', () => this.room.receive(socket, text));
      },
      close: () => carry('up', hangUp),
    };
  }

  /** A page that plays each turn as it comes, as a hidden tab does. `plays: false` leaves the match out. */
  join(name, { line = {}, plays = true, ...more } = {}) {
    const wire = { now: () => this.nowMs, after: this.after, dial: (events) => this.dial(line, events) };
    const client = new RoomClient(wire, greeting(name, more));
    const page = { client, line, plays, news: [], lockstep: null, match: null, finding: null, end: null };
    page.drop = () => [...this.sockets.keys()].find((socket) => socket.line === line).cut();

    client.on((news) => {
      page.news.push(news);
      if (news.type === 'ended') page.end = news.reason;
      if (!page.plays || !client.status?.settings) return;
      if (!page.lockstep) {
        page.lockstep = new Lockstep(client);
        page.match = page.lockstep.match;
        holdInquest(client, page.lockstep, (finding) => (page.finding = finding));
      }
      while (page.lockstep.step());
      page.lockstep.giveInputs();
    });
    this.runS(2);
    return page;
  }

  /** Two players, seated and ready. */
  start(terms = VERSUS, hostOptions = {}, guestOptions = hostOptions) {
    const players = [this.join('Ada', { terms, ...structuredClone(hostOptions) })];
    players.push(this.join('Bo', structuredClone(guestOptions)));
    for (const { client } of players) client.edit({ isReady: true });
    this.runS(1);
    return players;
  }

  /** A socket that says whatever the test likes. */
  raw(hello) {
    const raw = { heard: [], reason: null };
    const socket = this.dial(
      {},
      { opened() {}, heard: (text) => raw.heard.push(text), closed: (reason) => (raw.reason = reason) },
    );
    raw.say = (message, waitS = 0.02) => {
      socket.send(typeof message === 'object' && !ArrayBuffer.isView(message) ? JSON.stringify(message) : message);
      this.runS(waitS);
      return raw;
    };
    this.runS(0.02);
    return hello ? raw.say({ type: 'hello', has: 0, ...hello }) : raw;
  }

  /** Stops the clock by agreement, so that every page comes to rest on one tick. */
  pause(...players) {
    for (const { client } of players) client.send({ type: 'pause', on: true });
    this.runS(2);
  }

  #host() {
    const store = {
      load: () =>
        this.disk.state && { state: JSON.parse(this.disk.state), inputs: this.disk.inputs.map((t) => JSON.parse(t)) },
      save: (state) => {
        this.disk.state = JSON.stringify(state);
        this.saves++;
      },
      append: (input) => this.disk.inputs.push(JSON.stringify(input)),
      erase: () => (this.disk = { state: null, inputs: [] }),
    };
    const setAlarm = (atMs) => {
      this.#cancelAlarm();
      this.#cancelAlarm = this.after(atMs - this.nowMs, () => this.room?.alarm());
    };
    return { store, now: () => this.nowMs, after: this.after, setAlarm };
  }
}

function structuredBadges(sockets) {
  return [...sockets].map(([socket, badge]) => [socket, structuredClone(badge)]);
}

/** An order for a page's first squad. */
export function moveOrder({ match, lockstep }, x = 0) {
  return { kind: 'move', units: [match.sideView(lockstep.team).squads[0].id], to: { x, z: 0 } };
}

export const standIns = ({ client }) =>
  client.inputs.flatMap(({ team, command }) => (command.kind === 'stand-in' ? [[team, command.on]] : []));
