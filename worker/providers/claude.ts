import Anthropic, { type ClientOptions } from '@anthropic-ai/sdk';
import type { ModelChoice, NameAt, Usage } from '../../src/core/protocol/models.ts';
import type { Call } from '../host.ts';
import { HttpError } from '../http.ts';
import { CUT_OFF, REFUSED, type Question, type Reply } from './reply.ts';

/** Prices are dollars for a million tokens. They serve only the running total that a player sees. */
const CLAUDE_MODELS: Record<NameAt<'claude'>, { id: string; input: number; output: number }> = {
  haiku: { id: 'claude-haiku-5-5', input: 0.1, output: 0.5 },
  sonnet: { id: 'claude-sonnet-5-5', input: 2, output: 10 },
  opus: { id: 'claude-opus-5-5', input: 4, output: 20 },
};
const CACHE_PRICE = { write: 1.25, read: 0.1 };

/** Thinking counts against it, so it bounds what any effort can cost. */
const MOST_TOKENS = 8000;
const RETRY_AFTER_S = 60;

const ENDINGS: Record<string, string> = {
  refusal: REFUSED,
  max_tokens: CUT_OFF,
  schema_enforcement_failed: 'could not keep to the plan’s schema',
};

function connection({ config }: Call): ClientOptions {
  if (!config.GATEWAY) return { baseURL: 'https://api.anthropic.com', apiKey: config.ANTHROPIC_API_KEY };
  return {
    baseURL: `https://gateway.ai.cloudflare.com/v1/${config.CLOUDFLARE_API_ACCOUNT}/${config.GATEWAY}/anthropic`,
    // The gateway adds the real key. This one stops the SDK from looking for another, and is never sent.
    apiKey: 'unused',
    defaultHeaders: {
      Authorization: null,
      'cf-aig-authorization': `Bearer ${config.CF_AIG_TOKEN}`,
      'cf-aig-skip-cache': 'true',
    },
  };
}

function usageOf({ usage }: Anthropic.Message, name: NameAt<'claude'>): Usage {
  const { input, output } = CLAUDE_MODELS[name];
  const written = usage.cache_creation_input_tokens ?? 0;
  const read = usage.cache_read_input_tokens ?? 0;
  const charged = usage.input_tokens + written * CACHE_PRICE.write + read * CACHE_PRICE.read;
  return {
    inputTokens: usage.input_tokens + written + read,
    outputTokens: usage.output_tokens,
    dollars: (charged * input + usage.output_tokens * output) / 1e6,
  };
}

function explain(fault: unknown): unknown {
  if (!(fault instanceof Anthropic.APIError)) return fault;
  if (fault.status === undefined) return new HttpError(502, 'Claude could not be reached.');

  const message = `Claude answered ${fault.status}: ${fault.apiMessage ?? fault.message}`;
  return fault.status === 429
    ? new HttpError(429, message, { retryAfterS: RETRY_AFTER_S })
    : new HttpError(502, message);
}

export async function askClaude(
  call: Call,
  name: NameAt<'claude'>,
  effort: ModelChoice['effort'],
  { system, user, schema, metadata }: Question,
): Promise<Reply> {
  // The game backs off and asks again with a fresh digest, so nothing is retried here.
  const client = new Anthropic({ ...connection(call), authToken: null, fetch: call.fetch, maxRetries: 0 });
  const headers = call.config.GATEWAY ? { 'cf-aig-metadata': JSON.stringify(metadata) } : {};
  const message = await client.messages
    .create(
      {
        model: CLAUDE_MODELS[name].id,
        max_tokens: MOST_TOKENS,
        system: [{ type: 'text', text: system, cache_control: { type: 'ephemeral' } }],
        messages: [{ role: 'user', content: user }],
        output_config: { effort: effort ?? 'low', format: { type: 'json_schema', schema } },
      },
      { headers, signal: call.signal },
    )
    .catch((fault: unknown) => Promise.reject(explain(fault)));

  if (!message.content || !message.usage) throw new HttpError(502, 'The gateway answered with no message.');

  const stop = String(message.stop_reason);
  const ending = stop === 'end_turn' ? null : (ENDINGS[stop] ?? `stopped early (${stop})`);
  const text = message.content.find((block) => block.type === 'text')?.text;
  return { content: ending ? undefined : text, ending, usage: usageOf(message, name) };
}
