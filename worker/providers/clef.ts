// Clef answers closed questions about a small state, with a probability for each option.

import * as v from 'valibot';
import type { Provider } from '../../src/core/protocol/models.ts';
import { charge } from '../access.ts';
import type { Call, Host } from '../host.ts';
import { HttpError } from '../http.ts';
import { postLocal } from './local.ts';
import { runWorkersAi } from './workers-ai.ts';

type Question =
  | { type: 'choice'; instructions: string; criteria: Record<string, string | null> }
  | { type: 'noul'; instructions: string };

export type Ranking = { value: string; probability: number }[];

/** A choice gives its options, the likeliest first. A yes or no gives the probability of yes. */
type Answers<Questions> = { [Id in keyof Questions]: Questions[Id] extends { type: 'noul' } ? number : Ranking };

const ReplySchema = v.object({
  answers: v.record(
    v.string(),
    v.object({ noul: v.optional(v.number()), probabilities: v.optional(v.record(v.string(), v.number()), {}) }),
  ),
});

export function choice(instructions: string, criteria: Record<string, string | null>): Question & { type: 'choice' } {
  return { type: 'choice', instructions, criteria };
}

export function yesOrNo(instructions: string): Question & { type: 'noul' } {
  return { type: 'noul', instructions };
}

export function clefProvider({ config, ai }: Host): Provider | null {
  return config.LOCAL_CLEF ? 'local' : ai ? 'workers-ai' : null;
}

/** Clef refuses a choice of one. */
function isOpen(question: Question): boolean {
  return question.type === 'noul' || Object.keys(question.criteria).length > 1;
}

function unreadable(): never {
  throw new HttpError(502, 'Clef’s answer could not be read.');
}

/** `confidence` is left aside: hosts work it out differently. */
function readAnswers(questions: Record<string, Question>, reply: unknown): Record<string, number | Ranking> {
  const parsed = v.safeParse(ReplySchema, reply);
  const answers = parsed.success ? parsed.output.answers : unreadable();

  const read = (id: string, question: Question): number | Ranking => {
    if (question.type === 'choice' && !isOpen(question))
      return [{ value: Object.keys(question.criteria)[0], probability: 1 }];
    const { noul, probabilities } = answers[id] ?? unreadable();
    if (question.type === 'noul') return noul ?? unreadable();
    const ranking = Object.entries(probabilities)
      .filter(([value]) => Object.hasOwn(question.criteria, value))
      .map(([value, probability]) => ({ value, probability }));
    return ranking.length > 0 ? ranking.sort((a, b) => b.probability - a.probability) : unreadable();
  };
  return Object.fromEntries(Object.entries(questions).map(([id, question]) => [id, read(id, question)]));
}

export async function askClef<Questions extends Record<string, Question>>(
  call: Call,
  model: 'clef' | 'clef-flash',
  state: object,
  questions: Questions,
): Promise<Answers<Questions>> {
  const provider = clefProvider(call);
  if (!provider) throw new HttpError(501, 'This server has no Clef. It needs Workers AI, or the setting LOCAL_CLEF.');
  await charge(call, provider, 'readings');

  const open = Object.fromEntries(Object.entries(questions).filter(([, question]) => isOpen(question)));
  const metadata = { route: new URL(call.request.url).pathname };
  const reply = await (provider === 'local'
    ? postLocal(call, '/systemone', { model: call.config.LOCAL_CLEF, state, questions: open })
    : runWorkersAi(call, `@cf/cloudflare/${model}`, { model, state, questions: open }, metadata));
  return readAnswers(questions, reply) as Answers<Questions>;
}
