// Both ends of the Worker's routes: what a caller posts, and what a model answers. Nothing reaches a network.

import assert from 'node:assert/strict';
import * as v from 'valibot';
import { InputError } from '../../../src/core/base/input-error.ts';
import { chance, pick, type Random } from '../../../src/core/base/random.ts';
import { Match } from '../../../src/core/match/match.ts';
import { DigestSchema } from '../../../src/core/protocol/digest.ts';
import { AnswerSchema } from '../../../src/core/protocol/models.ts';
import { OrderQuestionSchema, OrderReadingSchema } from '../../../src/core/protocol/order-reading.ts';
import { PlanFields } from '../../../src/core/protocol/plan.ts';
import {
  StyleFiguresSchema,
  StyleSchema,
  VerdictSchema,
  WatchFiguresSchema,
} from '../../../src/core/protocol/readings.ts';
import { readConfig } from '../../../worker/config.ts';
import type { Host } from '../../../worker/host.ts';
import { respond } from '../../../worker/router.ts';
import { battleFor } from '../battles.ts';
import { invent, type Hints } from '../invent.ts';
import { maybeSpoilt, spoilText } from '../spoil.ts';
import type { Target } from '../target.ts';
import { hintsFrom } from './orders.ts';

type Asked = { questions?: Record<string, { criteria?: object }> };

const ROUTES = [
  { path: '/commander', asks: DigestSchema, answers: AnswerSchema },
  { path: '/commander', asks: null, answers: AnswerSchema },
  { path: '/commander', asks: null, answers: AnswerSchema },
  { path: '/orders', asks: OrderQuestionSchema, answers: OrderReadingSchema },
  { path: '/style', asks: StyleFiguresSchema, answers: v.object({ style: StyleSchema }) },
  { path: '/watch', asks: WatchFiguresSchema, answers: VerdictSchema },
];
const CONFIG = readConfig({ MODEL: 'local', LOCAL_URL: 'http://model.invalid', LOCAL_MODEL: 'a', LOCAL_CLEF: 'b' });

function completion(stream: Random, hints: Hints): object {
  const plan = maybeSpoilt(stream, invent(stream, PlanFields, hints));
  const wrapped = pick(stream, [plan, `\`\`\`json\n${plan}\n\`\`\``, `<think>{"a":</think> So: ${plan} Done.`]);
  const content = chance(stream, 0.2) ? spoilText(stream, wrapped) : wrapped;
  const usage = { prompt_tokens: 900, completion_tokens: 90, cost: 0.01 };
  return { choices: [{ message: { content }, finish_reason: 'stop' }], usage };
}

function reading(stream: Random, questions: NonNullable<Asked['questions']>): object {
  const odds = (): number => pick(stream, [0, 0.5, 0.9, 1]);
  const answers = Object.entries(questions).map(([id, { criteria = {} }]) => [
    id,
    { noul: odds(), probabilities: Object.fromEntries(Object.keys(criteria).map((value) => [value, odds()])) },
  ]);
  return { answers: Object.fromEntries(answers) };
}

export const worker: Target = (stream, seed) => {
  const match = Match.restore(battleFor(seed).snapshot);
  const hints = hintsFrom(stream, match.sideView(1));
  const { path, asks, answers } = pick(stream, ROUTES);
  const body = maybeSpoilt(stream, asks ? invent(stream, asks) : match.digest(1));

  const model = async (_: unknown, sent?: RequestInit): Promise<Response> => {
    const { questions } = JSON.parse(String(sent!.body)) as Asked;
    return new Response(maybeSpoilt(stream, questions ? reading(stream, questions) : completion(stream, hints), 0.3));
  };
  const yes = async (): Promise<boolean> => true;
  const host: Host = { config: CONFIG, ai: undefined, fetch: model, caller: 'fuzz', admit: yes, spend: yes };

  async function run(): Promise<void> {
    const response = await respond(new Request(`http://game.invalid${path}`, { method: 'POST', body }), host);
    const answer = await response.json();
    assert.notEqual(response.status, 500, 'The route failed.');
    if (!response.ok) throw new InputError(answer.error);
    // The game must be able to take whatever its own server passes on.
    v.parse(answers, answer);
  }
  return { input: `${path} ${body}`, run };
};
