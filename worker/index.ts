// The Cloudflare Worker. Static assets are answered before it runs.

import { InputError } from '../src/core/base/input-error.ts';
import { readConfig } from './config.ts';
import type { Ai, Host } from './host.ts';
import { checkAtDoor, ROOM_PATH } from './room/door.ts';
import { respond } from './router.ts';

export { Ledger } from './ledger.ts';
export { DurableRoom } from './room/durable-room.ts';

type Objects = { getByName(name: string): { fetch: typeof fetch } };

type Bindings = {
  AI?: Ai;
  /** Set by `dev:cf` when it has no login, since the binding is then there but cannot answer. */
  NO_AI?: string;
  LIMIT: { limit(options: { key: string }): Promise<{ success: boolean }> };
  LEDGER: Objects;
  ROOM: Objects;
};

function hostFor(request: Request, env: Bindings): Host {
  return {
    config: readConfig(env),
    ai: env.NO_AI ? undefined : env.AI,
    fetch: (input, init) => fetch(input, init),
    caller: request.headers.get('cf-connecting-ip') ?? '',
    admit: async (key) => (await env.LIMIT.limit({ key })).success,
    async spend(account, perDay) {
      const body = JSON.stringify({ account, perDay });
      const answer = await env.LEDGER.getByName('calls').fetch('https://ledger/', { method: 'POST', body });
      return (await answer.json()) === true;
    },
  };
}

export default {
  async fetch(request: Request, env: Bindings): Promise<Response> {
    try {
      const host = hostFor(request, env);
      if (!new URL(request.url).pathname.startsWith(ROOM_PATH)) return await respond(request, host);

      const code = await checkAtDoor(request, host);
      return typeof code === 'string' ? await env.ROOM.getByName(code).fetch(request) : code;
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      return Response.json({ error: fault.message }, { status: 500 });
    }
  },
};
