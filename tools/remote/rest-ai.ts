// Workers AI from outside Cloudflare, behaving as the Worker's binding does.

import * as v from 'valibot';
import { withoutSecrets, type Config } from '../../worker/config.ts';
import type { Ai } from '../../worker/host.ts';

const EnvelopeSchema = v.object({
  result: v.optional(v.unknown()),
  errors: v.optional(v.array(v.object({ code: v.number(), message: v.string() })), []),
});

export function restAi(config: Config, key: string, send: typeof fetch): Ai {
  const { CLOUDFLARE_API_ACCOUNT: account, CF_AIG_TOKEN } = config;
  return {
    async run(model, input, { gateway, signal }) {
      const headers = new Headers({ authorization: `Bearer ${key}`, 'content-type': 'application/json' });
      let url = `https://api.cloudflare.com/client/v4/accounts/${account}/ai/run/${model}`;
      if (gateway) {
        url = `https://gateway.ai.cloudflare.com/v1/${account}/${gateway.id}/workers-ai/${model}`;
        headers.set('cf-aig-metadata', JSON.stringify(gateway.metadata));
        headers.set('cf-aig-skip-cache', String(gateway.skipCache));
        if (CF_AIG_TOKEN) headers.set('cf-aig-authorization', `Bearer ${CF_AIG_TOKEN}`);
      }

      const response = await send(url, { method: 'POST', headers, body: JSON.stringify(input), signal });
      const body: unknown = await response.json().catch(() => null);
      const { result, errors } = v.parse(v.fallback(EnvelopeSchema, { errors: [] }), body);
      if (response.ok) return result ?? body;
      const reason = errors[0] ? `${errors[0].code}: ${errors[0].message}` : `status ${response.status}`;
      throw new Error(withoutSecrets(reason, config, key));
    },
  };
}
