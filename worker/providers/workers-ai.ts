import type { NameAt } from '../../src/core/protocol/models.ts';
import type { Call, Metadata } from '../host.ts';
import { HttpError } from '../http.ts';
import { messagesOf, readCompletion, type Question, type Reply } from './reply.ts';

type Schema = Question['schema'];

/** Each family of models takes its schema in a different place. */
const bare = (schema: Schema): object => ({ response_format: { type: 'json_schema', json_schema: schema } });
const wrapped = (schema: Schema): object => bare({ name: 'plan', schema });
const guided = (schema: Schema): object => ({ guided_json: schema });

type Model = { id: string; format: (schema: Schema) => object; mostTokens: number; options?: object };

const WORKERS_AI_MODELS: Record<NameAt<'workers-ai'>, Model> = {
  llama: { id: '@cf/meta/llama-3.3-70b-instruct-fp8-fast', format: bare, mostTokens: 900 },
  'mistral-small': { id: '@cf/mistralai/mistral-small-3.1-24b-instruct', format: guided, mostTokens: 900 },
  // It always thinks, and its thoughts count against the limit.
  'gpt-oss-120b': {
    id: '@cf/openai/gpt-oss-120b',
    format: wrapped,
    mostTokens: 3000,
    options: { reasoning_effort: 'low' },
  },
  qwen: {
    id: '@cf/qwen/qwen3.8-27b',
    format: wrapped,
    mostTokens: 1200,
    options: { chat_template_kwargs: { enable_thinking: false } },
  },
};

const HOUR_S = 3600;
const MINUTE_S = 60;

/** The wording of an error varies, so it is known by its code. */
const FAILURES: [codes: number[], status: number, meaning: string, retryAfterS?: number][] = [
  [[3036, 4006], 429, 'The day’s free allowance of Workers AI is spent', HOUR_S],
  [[3040], 503, 'Workers AI is out of capacity'],
  [[3021, 2003], 429, 'The provider’s limit for one minute is reached', MINUTE_S],
  [[2045], 429, 'The gateway’s spending limit is reached', HOUR_S],
  [[5024], 502, 'The model could not keep to the plan’s schema'],
  [[5025], 501, 'The model takes no schema'],
  [[5028, 5007], 501, 'Workers AI no longer has that model'],
  [[5035], 501, 'That model needs Cloudflare’s paid plan'],
  [[3007], 504, 'Workers AI timed out'],
];

function explain(fault: unknown): HttpError {
  const message = fault instanceof Error ? fault.message : String(fault);
  const code = Number(/\b\d{4}(?=:)/.exec(message));
  const known = FAILURES.find(([codes]) => codes.includes(code));
  if (!known) return new HttpError(502, `Workers AI failed: ${message}`);

  const [, status, meaning, retryAfterS] = known;
  return new HttpError(status, `${meaning} (${code}).`, { retryAfterS, invalid: code === 5024 || undefined });
}

export async function runWorkersAi(call: Call, id: string, input: object, metadata: Metadata): Promise<unknown> {
  const { GATEWAY } = call.config;
  const gateway = GATEWAY ? { gateway: { id: GATEWAY, metadata, skipCache: true } } : {};
  try {
    return await call.ai!.run(id, input, { ...gateway, signal: call.signal });
  } catch (fault) {
    throw explain(fault);
  }
}

export async function askWorkersAi(call: Call, name: NameAt<'workers-ai'>, question: Question): Promise<Reply> {
  const { id, format, mostTokens, options } = WORKERS_AI_MODELS[name];
  const input = { messages: messagesOf(question), max_tokens: mostTokens, ...format(question.schema), ...options };
  return readCompletion(await runWorkersAi(call, id, input, question.metadata), mostTokens);
}
