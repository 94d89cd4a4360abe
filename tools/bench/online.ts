// A load test of rooms, against a server of its own on loopback. Its pages talk as real ones do, but play nothing.

import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket as NodeSocket } from 'ws';
import { ticks } from '../../src/core/base/time.ts';
import { CODE_LENGTH, CODE_LETTERS } from '../../src/core/protocol/room-code.ts';
import { ROOM, type Order } from '../../src/core/protocol/room-messages.ts';
import { defaultSettings } from '../../src/core/protocol/settings.ts';
import { PRESETS } from '../../src/core/rules/forces.ts';
import { webSocketWire, type Wire } from '../../src/net/online/link.ts';
import { RoomClient } from '../../src/net/online/room-client.ts';
import { figure } from '../cli/text.ts';
import { playMatch } from '../match/play.ts';
import { percentile, timeCpuMs, type Benchmark, type Row } from './row.ts';

const ROOMS = 200;
const MEASURED_S = 15;
const START_LIMIT_S = 60;
/** WebSocket framing, a TLS record, and TCP and IP headers. */
const PACKET_BYTES = 6 + 22 + 52;
const REJOIN_TICKS = ticks(20 * 60);
const ORDER: Order = { kind: 'move', units: [12, 34, 56], to: { x: -123.45678901234567, z: 456.7890123456789 } };

type Usage = { port: number; cpu: NodeJS.CpuUsage; rss: number };
type Tally = { delaysMs: number[]; bytes: number; messages: number; drops: number };

function codeOf(room: number): string {
  const digits = room.toString(CODE_LETTERS.length).padStart(CODE_LENGTH, '0');
  return digits.replace(/./g, (digit) => CODE_LETTERS[parseInt(digit, CODE_LETTERS.length)]);
}

function metered(wire: Wire, tally: Tally): Wire {
  const count = (text: string): string => {
    tally.bytes += text.length;
    tally.messages++;
    return text;
  };
  return {
    ...wire,
    dial(events) {
      const socket = wire.dial({ ...events, heard: (text) => events.heard(count(text)) });
      return { send: (text) => socket.send(count(text)), close: () => socket.close() };
    },
  };
}

/** Resolves once it is seated. It readies, gives an order a second, and times each until it comes back. */
function seatPlayer(port: number, room: number, isHost: boolean, tally: Tally): Promise<RoomClient> {
  const wire = webSocketWire(`ws://127.0.0.1:${port}/room/${codeOf(room)}`, NodeSocket as unknown as typeof WebSocket);
  const client = new RoomClient(metered(wire, tally), {
    release: 'bench',
    secret: randomBytes(16).toString('hex'),
    earlier: [],
    name: '',
    force: { loadout: PRESETS.balanced, hasCo: false },
    terms: isHost ? { kind: 'versus', choices: {} } : undefined,
  });
  const sentMs: number[] = [];
  let playedTick = 0;

  function play(): void {
    if (playedTick >= client.tick) return;
    playedTick = client.tick;
    if (playedTick % ticks(1) === 0 && client.order(ORDER)) sentMs.push(performance.now());
    const check = playedTick - (playedTick % ticks(ROOM.checkEveryS));
    if (playedTick === check) client.send({ type: 'check', tick: check, hash: '0123456789abcdef' });
  }

  return new Promise((resolve, reject) =>
    client.on((news) => {
      if (news.type === 'ended') reject(new Error(`Room ${room} ended: ${news.reason}`));
      if (news.type === 'dropped') tally.drops++;
      if (news.type === 'status') resolve(client);
      if (news.type !== 'turn') return;
      const own = news.inputs?.filter(({ seat }) => seat === client.status!.seat) ?? [];
      for (const { serial } of own) tally.delaysMs.push(performance.now() - sentMs[serial! - 1]);
      play();
    }),
  );
}

async function loadRows(folder: string, progress: (text: string) => void): Promise<Row[]> {
  const server = fork(new URL('online-server.js', import.meta.url), [folder], { execArgv: [] });
  const answer = async (): Promise<Usage> =>
    (await once(server, 'message', { signal: AbortSignal.timeout(START_LIMIT_S * 1000) }))[0];
  const usage = (): Promise<Usage> => (server.send('usage'), answer());
  const tally: Tally = { delaysMs: [], bytes: 0, messages: 0, drops: 0 };
  const clients: RoomClient[] = [];

  try {
    const idle = await answer();
    for (let room = 0; room < ROOMS; room++) {
      progress(`room ${room + 1}`);
      for (const isHost of [true, false]) clients.push(await seatPlayer(idle.port, room, isHost, tally));
      for (const client of clients.slice(-2)) client.edit({ isReady: true });
    }
    await sleep(1000);

    const before = await usage();
    Object.assign(tally, { delaysMs: [], bytes: 0, messages: 0 });
    await sleep(MEASURED_S * 1000);
    const { delaysMs, bytes, messages, drops } = structuredClone(tally);
    const after = await usage();

    const cpuS = (after.cpu.user + after.cpu.system - before.cpu.user - before.cpu.system) / 1e6;
    const stopped = clients.filter(({ status }) => !status!.isRunning).length / 2;
    const perPlayer = (total: number): number => total / 1000 / clients.length / MEASURED_S;
    return [
      { what: `Rooms stopped or sockets dropped, of ${ROOMS} rooms`, value: stopped + drops, unit: '', atMost: 0 },
      {
        what: 'Relay delay, median',
        value: percentile(delaysMs, 0.5),
        unit: 'ms',
        yardstick: `there and back; p99 ${figure(percentile(delaysMs, 0.99))} ms; ${delaysMs.length} orders`,
      },
      { what: 'The server’s CPU', value: (cpuS / MEASURED_S) * 100, unit: '% of a core' },
      {
        what: 'The server’s memory',
        value: after.rss / 1e6,
        unit: 'MB',
        yardstick: `${figure(idle.rss / 1e6)} MB idle`,
      },
      {
        what: 'A player’s traffic, both ways',
        value: perPlayer(bytes + messages * PACKET_BYTES),
        unit: 'KB/s',
        atMost: 2,
        yardstick: `with ${PACKET_BYTES} bytes of headers a message; ${figure(perPlayer(bytes))} KB/s without`,
      },
    ];
  } finally {
    for (const client of clients) client.close();
    server.kill();
    await once(server, 'exit');
  }
}

function rejoinRow(): Row {
  let played = 0;
  const cpuMs = timeCpuMs(() => {
    played = playMatch({ ...defaultSettings(), cpu: [true, true] }, { maxTicks: REJOIN_TICKS, record: true }).match
      .tick;
  });
  return { what: 'Catching up from the start', value: cpuMs / 1000, unit: 's', yardstick: `CPU time; ${played} ticks` };
}

export const measure: Benchmark = async (progress) => {
  const folder = mkdtempSync(join(tmpdir(), 'pixel-ops-rooms-'));
  try {
    return [...(await loadRows(folder, progress)), rejoinRow()];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
};
