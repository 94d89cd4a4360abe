// Every route, as one function from a request to a response. Its paths are also listed in wrangler.jsonc.

import { clip } from '../src/core/base/text.ts';
import { LISTING_FILE } from '../src/core/protocol/models.ts';
import { textUpTo } from '../src/net/bodies.ts';
import { carriesToken, isAllowedOrigin } from './access.ts';
import { withoutSecrets } from './config.ts';
import type { Host, Route } from './host.ts';
import { HttpError } from './http.ts';
import { commander } from './routes/commander.ts';
import { models } from './routes/models.ts';
import { orders } from './routes/orders.ts';
import { style, watch } from './routes/readings.ts';

export type Routes = ReadonlyMap<string, Route>;

export const ROUTES: Routes = new Map([
  ['/commander', commander],
  ['/orders', orders],
  ['/style', style],
  ['/watch', watch],
  ['/models', models],
  [`/${LISTING_FILE}`, models],
]);

/** Just under the time for which the game waits, so that it hears why. */
const TIMEOUT_S = 55;
const RATE_PERIOD_S = 60;
const ERROR_LETTERS = 300;
const MOST_DRAINED_BYTES = 8 * 1024 * 1024;

const PREFLIGHT = {
  'access-control-allow-methods': 'GET, POST',
  'access-control-allow-headers': 'authorization, content-type',
  'access-control-max-age': '7200',
};

async function run(route: Route, request: Request, host: Host): Promise<unknown> {
  const { pathname } = new URL(request.url);
  if (request.method !== route.method) throw new HttpError(405, `${pathname} takes ${route.method}.`);
  if (!(await host.admit(`${pathname} ${host.caller}`))) {
    throw new HttpError(429, 'Too many calls in one minute.', { retryAfterS: RATE_PERIOD_S });
  }

  const timeout = AbortSignal.timeout(TIMEOUT_S * 1000);
  const signal = AbortSignal.any([timeout, request.signal]);
  try {
    return await route.answer({ ...host, request, signal, isOwner: carriesToken(request, host.config) });
  } catch (fault) {
    throw timeout.aborted ? new HttpError(504, `The model gave no answer in ${TIMEOUT_S} s.`) : fault;
  }
}

function failure(fault: unknown, { config }: Host, headers: Headers): Response {
  if (!(fault instanceof HttpError)) console.error(withoutSecrets(String(fault), config));
  const { status, message, details } =
    fault instanceof HttpError ? fault : new HttpError(500, 'The server failed. Its log says why.');
  const { retryAfterS, ...rest } = details;
  if (retryAfterS) headers.set('retry-after', String(retryAfterS));
  return Response.json({ error: clip(withoutSecrets(message, config), ERROR_LETTERS), ...rest }, { status, headers });
}

export async function respond(request: Request, host: Host, routes = ROUTES): Promise<Response> {
  const headers = new Headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff', vary: 'origin' });
  try {
    const route = routes.get(new URL(request.url).pathname);
    if (!route) throw new HttpError(404, 'Not found.');

    const origin = request.headers.get('origin');
    if (origin !== null) {
      if (!isAllowedOrigin(origin, request, host.config)) {
        throw new HttpError(403, 'That page’s origin is not in this server’s ALLOWED_ORIGINS.');
      }
      headers.set('access-control-allow-origin', origin);
      headers.set('access-control-expose-headers', 'retry-after');
    }

    if (request.method !== 'OPTIONS') return Response.json(await run(route, request, host), { headers });
    return new Response(null, { status: 204, headers: [...headers, ...Object.entries(PREFLIGHT)] });
  } catch (fault) {
    // To leave a body unread would reset the connection, and the caller would not hear why.
    await textUpTo(request, MOST_DRAINED_BYTES).catch(() => null);
    return failure(fault, host, headers);
  }
}
