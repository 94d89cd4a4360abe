import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { isIP, type AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { lookup } from 'mrmime';
import { InputError } from '../../src/core/base/input-error.ts';
import { ROOT } from '../loader/install.js';
import { createRouteHandler, type RouteHandler } from '../remote/node-host.ts';
import { servedFiles, WORKER_PATH, workerFor } from '../site/release.ts';
import { locate, readGameFile } from './game-files.ts';
import { Rooms, turnAway } from './rooms.ts';

export type ServerOptions = {
  /** 0, the default, takes any free port. */
  port?: number;
  /** Listens on every interface rather than on loopback. */
  lan?: boolean;
  root?: string;
  /** The Worker's routes. By default they have no model behind them. */
  routes?: RouteHandler;
  /** Where online rooms are kept, so that they outlast the server. By default they do not. */
  roomFolder?: string;
};

export type GameServer = { url: string; port: number; close: () => Promise<void> };

type Served = { etag: string; body: Buffer };

/** A hostile site can point a name of its own at this machine, so only addresses and our own names are answered. */
function isOwnHost(header: string | undefined, lan: boolean): boolean {
  const name = URL.parse(`http://${header ?? ''}`)?.hostname ?? '';
  if (name === 'localhost' || isIP(name.replace(/^\[|\]$/g, ''))) return true;

  const machine = hostname().toLowerCase();
  return lan && (name === machine || name === `${machine}.local`);
}

function contentType(path: string): string {
  const type = path.endsWith('.ts') ? 'text/javascript' : (lookup(path) ?? 'application/octet-stream');
  return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(`${reason}\n`);
}

/** Serves the game's files and the Worker's routes and rooms, and nothing else. An edit shows on the next reload. */
export async function startServer(options: ServerOptions = {}): Promise<GameServer> {
  const { port = 0, lan = false, root = ROOT, routes = createRouteHandler() } = options;
  const cache = new Map<string, Served>();

  function find(path: string): Served | undefined {
    if (path === WORKER_PATH) return { etag: `"${Date.now()}"`, body: workerFor(servedFiles(root)) };

    const file = locate(path, root);
    if (!file) return undefined;

    const { mtimeMs, size } = statSync(file);
    const etag = `"${size}-${mtimeMs}"`;
    if (cache.get(path)?.etag !== etag) cache.set(path, { etag, body: readGameFile(path, file) });
    return cache.get(path);
  }

  function answer(request: IncomingMessage, response: ServerResponse): void {
    const { method, headers, url = '' } = request;
    response.setHeader('x-content-type-options', 'nosniff');
    if (!isOwnHost(headers.host, lan)) return refuse(response, 403, 'Open the game by the address that it printed.');
    if (routes(request, response)) return;
    if (method !== 'GET' && method !== 'HEAD') return refuse(response, 405, 'Only GET and HEAD are served.');

    const path = url.split('?')[0].slice(1) || 'index.html';
    const served = find(path);
    if (!served) return refuse(response, 404, 'Not found.');

    const { etag, body } = served;
    response.setHeader('etag', etag).setHeader('cache-control', 'no-cache');
    if (headers['if-none-match'] === etag) response.writeHead(304).end();
    else response.writeHead(200, { 'content-type': contentType(path), 'content-length': body.length }).end(body);
  }

  const server = createServer((request, response) => {
    try {
      answer(request, response);
    } catch (fault) {
      console.error(String(fault));
      refuse(response, 500, 'This file could not be served. The terminal says why.');
    }
  });

  await once(server.listen(port, lan ? '0.0.0.0' : '127.0.0.1'), 'listening').catch((fault) => {
    if (fault.code !== 'EADDRINUSE') throw fault;
    throw new InputError(`Port ${port} is in use. Stop what holds it, or choose another with --port.`);
  });

  const rooms = new Rooms(options.roomFolder);
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    if (isOwnHost(request.headers.host, lan)) rooms.upgrade(request, stream, head).catch(() => turnAway(stream, 400));
    else turnAway(stream, 403);
  });

  const bound = (server.address() as AddressInfo).port;
  return {
    url: `http://127.0.0.1:${bound}/`,
    port: bound,
    close() {
      rooms.close();
      return new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
    },
  };
}
