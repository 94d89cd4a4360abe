// Any OpenAI-compatible server. Its address is the owner's setting, and never the caller's.

import * as v from 'valibot';
import { jsonOrUndefined } from '../../src/core/base/json.ts';
import { textUpTo } from '../../src/net/bodies.ts';
import type { Call } from '../host.ts';
import { HttpError } from '../http.ts';
import { messagesOf, readCompletion, type Question, type Reply } from './reply.ts';

const MOST_TOKENS = 4000;
const MOST_REPLY_BYTES = 256 * 1024;

const ErrorSchema = v.object({ error: v.union([v.string(), v.object({ message: v.string() })]) });

export async function postLocal({ config, fetch, signal }: Call, path: string, input: object): Promise<unknown> {
  const key: Record<string, string> = config.LOCAL_API_KEY ? { authorization: `Bearer ${config.LOCAL_API_KEY}` } : {};
  const request = { method: 'POST', headers: { 'content-type': 'application/json', ...key }, signal };
  const response = await fetch(config.LOCAL_URL + path, { ...request, body: JSON.stringify(input) }).catch(() => {
    throw new HttpError(502, 'Nothing answers at LOCAL_URL. Is the model’s server running?');
  });

  const body = jsonOrUndefined((await textUpTo(response, MOST_REPLY_BYTES)) ?? '');
  if (v.is(ErrorSchema, body)) {
    const reason = typeof body.error === 'string' ? body.error : body.error.message;
    throw new HttpError(502, `The model’s server answered ${response.status}: ${reason}`);
  }
  if (response.ok && body !== undefined) return body;
  throw new HttpError(502, `The model’s server answered ${response.status}, with no completion. Check LOCAL_URL.`);
}

export async function askLocal(call: Call, question: Question): Promise<Reply> {
  const { LOCAL_URL, LOCAL_MODEL } = call.config;
  // Without this, OpenRouter may pass the call to a host that ignores the schema.
  const routing = new URL(LOCAL_URL).hostname === 'openrouter.ai' ? { provider: { require_parameters: true } } : {};
  const body = await postLocal(call, '/chat/completions', {
    model: LOCAL_MODEL,
    messages: messagesOf(question),
    max_tokens: MOST_TOKENS,
    temperature: 0.3,
    response_format: { type: 'json_schema', json_schema: { name: 'plan', strict: true, schema: question.schema } },
    ...routing,
  });
  return readCompletion(body, MOST_TOKENS);
}
