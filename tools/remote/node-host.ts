// The Worker's routes on a Node server. Its limits are counted in memory, and so start afresh with the process.

import type { IncomingMessage, ServerResponse } from 'node:http';
import { readConfig } from '../../worker/config.ts';
import type { Host } from '../../worker/host.ts';
import { counted, DAY_MS, type Tally } from '../../worker/ledger.ts';
import { respond, ROUTES, type Routes } from '../../worker/router.ts';
import type { Environment } from './environment.ts';
import { restAi } from './rest-ai.ts';

/** A benchmark on this machine may go as fast as its model does. */
const CALLS_PER_MINUTE = { thisMachine: 3000, others: 30 };
const MINUTE_MS = 60_000;

export type HostOptions = { environment?: Environment; routes?: Routes; fetch?: typeof fetch };

/** Answers a request for one of the routes and returns true, or leaves any other alone. */
export type RouteHandler = (request: IncomingMessage, response: ServerResponse) => boolean;

function counter(periodMs: number): (key: string, limit: number) => Promise<boolean> {
  let tally: Tally | undefined;
  return async (key, limit) => {
    const next = counted(tally, Math.floor(Date.now() / periodMs), key, limit);
    tally = next ?? tally;
    return next !== null;
  };
}

/** Gives each caller's `admit`. */
export function callLimiter(): (caller: string) => Host['admit'] {
  const admit = counter(MINUTE_MS);
  return (caller) => (key) => admit(key, CALLS_PER_MINUTE[caller === '127.0.0.1' ? 'thisMachine' : 'others']);
}

export function headersOf({ headersDistinct }: IncomingMessage): [string, string][] {
  return Object.entries(headersDistinct).map(([name, values]) => [name, values!.join(', ')]);
}

function toRequest(incoming: IncomingMessage, response: ServerResponse): Request {
  const { method, url } = incoming;
  const headers = headersOf(incoming);
  const connection = new AbortController();
  response.on('close', () => connection.abort());
  const body = method === 'POST' ? { body: incoming as unknown as BodyInit, duplex: 'half' } : {};
  return new Request(`http://${incoming.headers.host}${url}`, { method, headers, signal: connection.signal, ...body });
}

/** Throws an `InputError` on a bad setting. */
export function createRouteHandler({
  environment = {},
  routes = ROUTES,
  fetch: send = fetch,
}: HostOptions = {}): RouteHandler {
  const config = readConfig(environment);
  const key = environment.CLOUDFLARE_API_KEY?.trim();
  const ai = key && config.CLOUDFLARE_API_ACCOUNT ? restAi(config, key, send) : undefined;
  const limiter = callLimiter();
  const spend = counter(DAY_MS);

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const caller = incoming.socket.remoteAddress ?? '';
    const host: Host = { config, ai, fetch: send, caller, spend, admit: limiter(caller) };
    const reply = await respond(toRequest(incoming, response), host, routes);

    // What is left of a refused body would be read as the next request.
    if (!incoming.complete) response.setHeader('connection', 'close');
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  }

  return (incoming, response) => {
    if (!routes.has(incoming.url!.split('?')[0])) return false;
    answer(incoming, response).catch(() => response.writeHead(400).end());
    return true;
  };
}
