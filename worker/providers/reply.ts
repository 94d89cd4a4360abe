// Finds the plan in what a model said, in whichever shape its provider wraps that.

import * as v from 'valibot';
import { jsonOrUndefined } from '../../src/core/base/json.ts';
import type { Usage } from '../../src/core/protocol/models.ts';
import type { Metadata } from '../host.ts';

export type Question = { system: string; user: string; schema: Record<string, unknown>; metadata: Metadata };

/** `content` is text or an object. `ending` is why the model stopped, if that was not because it had finished. */
export type Reply = { content: unknown; ending: string | null; usage: Usage };

export const CUT_OFF = 'was cut off at its limit of tokens';
export const REFUSED = 'refused to answer';

export function messagesOf({ system, user }: Question): { role: string; content: string }[] {
  return [
    { role: 'system', content: system },
    { role: 'user', content: user },
  ];
}

/** Providers leave out, or set to null, whatever they please. */
function maybe<Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Value | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

const anything = v.optional(v.unknown());
const tokens = maybe(v.number());
const message = v.object({ content: anything, reasoning_content: anything, refusal: anything });
const part = v.object({ type: v.string(), text: anything });

const CompletionSchema = v.fallback(
  v.object({
    choices: maybe(v.array(v.object({ message: maybe(message), finish_reason: anything }))),
    response: anything,
    output: maybe(v.array(v.object({ type: v.string(), content: maybe(v.array(part)) }))),
    status: anything,
    usage: maybe(
      v.object({
        prompt_tokens: tokens,
        completion_tokens: tokens,
        input_tokens: tokens,
        output_tokens: tokens,
        cost: tokens,
      }),
    ),
  }),
  { choices: undefined, output: undefined, usage: undefined },
);

/** Reads a chat completion, Workers AI's own `response`, or the `output` of the Responses API. */
export function readCompletion(body: unknown, mostTokens: number): Reply {
  const { choices, response, output, status, usage: used } = v.parse(CompletionSchema, body);
  const choice = choices?.[0];
  const parts = output?.find(({ type }) => type === 'message')?.content ?? [];
  const usage = {
    inputTokens: used?.prompt_tokens ?? used?.input_tokens ?? 0,
    outputTokens: used?.completion_tokens ?? used?.output_tokens ?? 0,
    dollars: used?.cost ?? 0,
  };

  const isCut = choice?.finish_reason === 'length' || status === 'incomplete' || usage.outputTokens >= mostTokens;
  const isRefusal = Boolean(choice?.message?.refusal) || choice?.finish_reason === 'content_filter';
  // Some servers leave a thinking model's answer among its thoughts. Thoughts that were cut off hold only drafts.
  const said = choice?.message?.content || (!isCut && choice?.message?.reasoning_content);
  return {
    content: said || response || parts.find(({ type }) => type === 'output_text')?.text,
    ending: isRefusal ? REFUSED : isCut ? CUT_OFF : null,
    usage,
  };
}

/** Where the object that opens at `start` ends, or -1. Strings are skipped whole, since they may hold braces. */
function endOfObject(text: string, start: number): number {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(/"(?:[^"\\]|\\.)*"|[{}]/g)) {
    if (token === '{') depth++;
    else if (token === '}' && --depth === 0) return start + index + 1;
  }
  return -1;
}

/** The last JSON object in a text, fenced or after reasoning. Undefined if it is unfinished. */
export function lastObjectIn(text: string): unknown {
  const answer = text.split('</think>').at(-1)!;
  const opening = /\{\s*"/g;
  let found: unknown;
  for (let match = opening.exec(answer); match; match = opening.exec(answer)) {
    const end = endOfObject(answer, match.index);
    if (end < 0) return undefined;
    found = jsonOrUndefined(answer.slice(match.index, end)) ?? found;
    opening.lastIndex = end;
  }
  return found;
}
