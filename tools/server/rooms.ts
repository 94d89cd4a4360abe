// The Worker's rooms on a Node server.

import { existsSync, readdirSync } from 'node:fs';
import { STATUS_CODES, type IncomingMessage } from 'node:http';
import { basename } from 'node:path';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { roomCode } from '../../src/core/protocol/room-code.ts';
import { CLOSE_CODE, ROOM } from '../../src/core/protocol/room-messages.ts';
import { readConfig } from '../../worker/config.ts';
import { checkAtDoor } from '../../worker/room/door.ts';
import type { Socket } from '../../worker/room/host.ts';
import { Room } from '../../worker/room/room.ts';
import { callLimiter, headersOf } from '../remote/node-host.ts';
import { NO_STORE, roomFiles } from './room-files.ts';

const MOST_ROOMS = 1000;
/** More than a whole match's inputs. A page that lets so much pile up is not reading. */
const MOST_UNSENT_BYTES = 8 * 1024 * 1024;

type Hosted = { room: Room; sockets: Set<WebSocket>; alarm?: NodeJS.Timeout };

export class Rooms {
  private readonly folder: string | undefined;
  private readonly hosted = new Map<string, Hosted>();
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: ROOM.saveLetters });
  private readonly config = readConfig({});
  private readonly limiter = callLimiter();

  /** With a folder, rooms are kept in it, and those that it holds are taken up. */
  constructor(folder?: string) {
    this.folder = folder;
    for (const file of folder && existsSync(folder) ? readdirSync(folder) : []) {
      const code = roomCode.read(basename(file, '.json'));
      if (code) this.within(code, ({ room }) => room.alarm());
    }
  }

  async upgrade(incoming: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const caller = incoming.socket.remoteAddress ?? '';
    const request = new Request(`http://${incoming.headers.host}${incoming.url}`, { headers: headersOf(incoming) });
    const code = await checkAtDoor(request, { config: this.config, caller, admit: this.limiter(caller) });
    if (typeof code !== 'string') return turnAway(stream, code.status);
    if (!this.hosted.has(code) && this.hosted.size >= MOST_ROOMS) return turnAway(stream, 503);
    this.server.handleUpgrade(incoming, stream, head, (socket) => this.seat(code, socket));
  }

  close(): void {
    for (const code of this.hosted.keys()) this.unload(code);
    this.server.close();
    for (const socket of this.server.clients) socket.terminate();
  }

  private seat(code: string, socket: WebSocket): void {
    const wrapped: Socket = {
      send: (text) => (socket.bufferedAmount > MOST_UNSENT_BYTES ? socket.terminate() : socket.send(text)),
      close: (reason) => socket.close(CLOSE_CODE, reason),
    };
    const ifHosted = (work: (hosted: Hosted) => void): void => {
      if (this.hosted.get(code)?.sockets.has(socket)) this.within(code, work);
    };
    // The library closes the socket after any error.
    socket.on('error', () => {});
    socket.on('message', (data, isBinary) => ifHosted(({ room }) => room.receive(wrapped, !isBinary && String(data))));
    socket.on('close', () =>
      ifHosted(({ room, sockets }) => {
        sockets.delete(socket);
        room.disconnect(wrapped);
      }),
    );
    this.within(code, ({ room, sockets }) => {
      sockets.add(socket);
      room.connect(wrapped);
    });
  }

  /** A fault, such as a full disk, restarts that one room from what it has stored. */
  private within(code: string, work: (hosted: Hosted) => void): void {
    try {
      const hosted = this.hosted.get(code) ?? this.load(code);
      work(hosted);
      if (hosted.room.isVacant) this.unload(code);
    } catch (fault) {
      console.error(`Room ${code} failed: ${String(fault)}`);
      for (const socket of this.hosted.get(code)?.sockets ?? []) socket.close(CLOSE_CODE, 'failed');
      this.unload(code);
    }
  }

  private load(code: string): Hosted {
    const later = (ms: number, run: () => void): NodeJS.Timeout => setTimeout(() => this.within(code, run), ms);
    const room = new Room({
      store: this.folder ? roomFiles(this.folder, code) : NO_STORE,
      now: Date.now,
      after(ms, run) {
        const timer = later(ms, run);
        return () => clearTimeout(timer);
      },
      setAlarm(atMs) {
        clearTimeout(hosted.alarm);
        hosted.alarm = later(atMs - Date.now(), () => room.alarm()).unref();
      },
    });
    const hosted: Hosted = { room, sockets: new Set() };
    this.hosted.set(code, hosted);
    return hosted;
  }

  private unload(code: string): void {
    const hosted = this.hosted.get(code);
    hosted?.room.halt();
    clearTimeout(hosted?.alarm);
    this.hosted.delete(code);
  }
}

export function turnAway(stream: Duplex, status: number): void {
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n\r\n`, () => stream.destroy());
}
