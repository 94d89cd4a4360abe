import { CLOSE_CODE, PING, PONG, type Stamped } from '../../src/core/protocol/room-messages.ts';
import type { Badge, RoomState, RoomStore, Socket } from './host.ts';
import { Room } from './room.ts';

type KeptSocket = WebSocket & { serializeAttachment(badge: Badge): void; deserializeAttachment(): Badge | null };

type Storage = {
  kv: {
    get<T>(key: string): T | undefined;
    put(key: string, value: unknown): void;
    list<T>(options: { prefix: string }): Iterable<[string, T]>;
  };
  setAlarm(atMs: number): Promise<void>;
  deleteAll(): Promise<void>;
};

type Context = {
  storage: Storage;
  acceptWebSocket(socket: WebSocket): void;
  getWebSockets(): KeptSocket[];
  setWebSocketAutoResponse(pair: object): void;
};

declare const WebSocketPair: new () => [WebSocket, KeptSocket];
declare const WebSocketRequestResponsePair: new (request: string, response: string) => object;

const INPUT_PREFIX = 'input ';
const NORMAL_CLOSE = 1000;

/** Cloudflare holds back what is sent until the writes before it are safe. */
function storeIn(storage: Storage): RoomStore {
  const { kv } = storage;
  return {
    load() {
      const state = kv.get<RoomState>('state');
      return state
        ? { state, inputs: Array.from(kv.list<Stamped>({ prefix: INPUT_PREFIX }), ([, each]) => each) }
        : null;
    },
    save: (state) => kv.put('state', state),
    // Keys are listed in the order of their text.
    append: (input, index) => kv.put(INPUT_PREFIX + String(index).padStart(8, '0'), input),
    erase: () => void storage.deleteAll(),
  };
}

/** A room as a Durable Object. It sleeps, with its sockets open, whenever its clock is stopped. */
export class DurableRoom {
  private readonly context: Context;
  private readonly sockets = new WeakMap<KeptSocket, Socket>();
  private readonly room: Room;

  constructor(context: Context) {
    this.context = context;
    context.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    const open = context.getWebSockets().filter(({ readyState }) => readyState === WebSocket.OPEN);
    this.room = new Room(
      {
        store: storeIn(context.storage),
        now: () => Date.now(),
        after(ms, run) {
          const timer = setTimeout(run, ms);
          return () => clearTimeout(timer);
        },
        setAlarm: (atMs) => void context.storage.setAlarm(atMs),
      },
      open.map((socket) => [this.wrap(socket), socket.deserializeAttachment()]),
    );
  }

  fetch(): Response {
    const { 0: theirs, 1: ours } = new WebSocketPair();
    this.context.acceptWebSocket(ours);
    this.room.connect(this.wrap(ours));
    return new Response(null, { status: 101, webSocket: theirs } as ResponseInit);
  }

  webSocketMessage(socket: KeptSocket, message: unknown): void {
    this.room.receive(this.wrap(socket), message);
  }

  webSocketClose(socket: KeptSocket): void {
    const wrapped = this.wrap(socket);
    // A socket whose closing woke the room was not among the open ones, yet the others must hear that it has gone.
    this.room.disconnect(wrapped, socket.deserializeAttachment());
    if (socket.readyState !== WebSocket.CLOSED) socket.close(NORMAL_CLOSE);
  }

  webSocketError(socket: KeptSocket): void {
    this.webSocketClose(socket);
  }

  alarm(): void {
    this.room.alarm();
  }

  private wrap(socket: KeptSocket): Socket {
    const isOpen = (): boolean => socket.readyState === WebSocket.OPEN;
    const wrapped = this.sockets.get(socket) ?? {
      send: (text) => isOpen() && socket.send(text),
      close: (reason) => isOpen() && socket.close(CLOSE_CODE, reason),
      keep: (badge) => socket.serializeAttachment(badge),
    };
    this.sockets.set(socket, wrapped);
    return wrapped;
  }
}
