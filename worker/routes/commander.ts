import { InputError } from '../../src/core/base/input-error.ts';
import { DigestSchema, type Digest } from '../../src/core/protocol/digest.ts';
import { modelChoice, MODELS, type Answer, type ModelChoice, type NameAt } from '../../src/core/protocol/models.ts';
import { readPlan, type ReadPlan } from '../../src/core/protocol/read-plan.ts';
import { charge, checkSetUp, defaultModel } from '../access.ts';
import type { Call, Route } from '../host.ts';
import { HttpError, readBody } from '../http.ts';
import { PLAN_JSON_SCHEMA } from '../prompt/plan-schema.ts';
import { PROMPT_VERSION, systemPrompt } from '../prompt/system-prompt.ts';
import { askLocal } from '../providers/local.ts';
import { lastObjectIn, type Question, type Reply } from '../providers/reply.ts';
import { askWorkersAi } from '../providers/workers-ai.ts';

const MOST_DIGEST_BYTES = 24 * 1024;

export function readDigest(request: Request): Promise<Digest> {
  return readBody(request, DigestSchema, 'a digest', MOST_DIGEST_BYTES);
}

function chosenModel(call: Call): ModelChoice {
  const asked = new URL(call.request.url).searchParams.get('model');
  const model = asked ? modelChoice.read(asked) : defaultModel(call);
  if (!model) throw new HttpError(400, `model must be ${modelChoice.valid}.`);
  return model;
}

async function ask(call: Call, { name, effort }: ModelChoice, question: Question): Promise<Reply> {
  switch (MODELS[name].provider) {
    case 'workers-ai':
      return askWorkersAi(call, name as NameAt<'workers-ai'>, question);
    case 'local':
      return askLocal(call, question);
    case 'claude': {
      // The SDK is slow to load, and most servers never need it.
      const { askClaude } = await import('../providers/claude.ts');
      return askClaude(call, name as NameAt<'claude'>, effort, question);
    }
  }
}

/** Only a plan's short fields are passed on, so the route is of no use as a general way to a model. */
function planIn({ content, ending, usage }: Reply): ReadPlan {
  const invalid = (what: string): HttpError => new HttpError(502, `The model ${what}.`, { invalid: true, usage });
  const found = typeof content === 'string' ? lastObjectIn(content) : content;
  if (!found) throw invalid(ending ?? (content ? 'answered with no JSON object' : 'gave an empty reply'));
  try {
    return readPlan(found);
  } catch (fault) {
    throw fault instanceof InputError ? invalid(ending ?? 'gave no place to attack or to hold') : fault;
  }
}

export const commander: Route = {
  method: 'POST',
  async answer(call): Promise<Answer> {
    const model = chosenModel(call);
    const digest = await readDigest(call.request);
    const { title, provider } = MODELS[model.name];
    checkSetUp(call, model.name);
    await charge(call, provider, 'plans');

    const reply = await ask(call, model, {
      system: systemPrompt(digest),
      user: JSON.stringify(digest),
      schema: PLAN_JSON_SCHEMA,
      metadata: { side: digest.match.side, minute: Math.floor(digest.match.minute) },
    });
    const name = provider === 'local' ? call.config.LOCAL_MODEL : title;
    return { ...planIn(reply), model: name, prompt: PROMPT_VERSION, usage: reply.usage };
  },
};
