// Stand-ins for the providers, which answer as their documentation says. No test reaches a real one.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { cpuMatch } from '../ai/support.ts';

export const TOKEN = 'owner-token-0123456789';

/** As a model writes it: every field, with "none" for null. */
export const MODEL_PLAN = {
  attack: 'Pumps',
  hold: [],
  attackShare: 0.8,
  posture: 'Aggressive',
  build: 'heavygun',
  fobAt: 'none',
  lifts: true,
  radio: 'Take the {pumps}, "now".',
  notes: 'Then the bridge.',
  reviewS: 20,
  wait: { until: 'none', squads: 0, place: 'none', enemies: 0, seconds: 0 },
  squads: [{ id: 'SQ-01', job: 'grab', place: 'Souk' }],
  armour: [],
  support: [],
};
export const PLAN_TEXT = JSON.stringify(MODEL_PLAN);

export function openingDigest(parameters = {}) {
  const match = cpuMatch(parameters);
  match.step(20);
  return match.digest(1);
}

export function completion(message, finish = 'stop') {
  return { choices: [{ message, finish_reason: finish }], usage: { prompt_tokens: 2000, completion_tokens: 150 } };
}

export function claudeMessage(words, stop = 'end_turn') {
  return {
    id: 'msg_1',
    type: 'message',
    role: 'assistant',
    model: 'claude',
    content: [
      { type: 'thinking', thinking: '', signature: 's' },
      { type: 'text', text: words },
    ],
    stop_reason: stop,
    usage: { input_tokens: 1000, output_tokens: 500, cache_creation_input_tokens: 0, cache_read_input_tokens: 2000 },
  };
}

/** Checks a question as Clef does. `picks` gives each choice as `[option, probability]`, and each yes as a number. */
export function clefAnswer(id, input, picks = {}) {
  const { model, state, questions, ...unknown } = input;
  if (!id.endsWith(model) || !state || Object.keys(unknown).length > 0) throw new Error('5012: Validation failed');

  const answers = Object.entries(questions).map(([key, { type, instructions, criteria }]) => {
    if (type === 'noul') return [key, { type, noul: picks[key] ?? 0.02 }];
    const options = Object.keys(criteria);
    if (options.length < 2 || !instructions) throw new Error('5012: Validation failed');
    const [choice, chance] = picks[key] ?? [options.at(-1), 0.95];
    const rest = (1 - chance) / (options.length - 1);
    const probabilities = Object.fromEntries(options.map((option) => [option, option === choice ? chance : rest]));
    return [key, { type, choice, probabilities, confidence: 0.1 }];
  });
  return { model, answers: Object.fromEntries(answers), usage: { input_tokens: 240, output_tokens: 0 } };
}

/** A server on a free port of this machine, until the test ends. `answer` gets the body and the response. */
export async function standIn(t, answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    requests.push({ method: request.method, url: request.url, headers: request.headers, body });
    const reply = answer(body && JSON.parse(body), response, request);
    if (reply) response.setHeader('content-type', 'application/json').end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  t.after(close);
  return { url: `http://127.0.0.1:${server.address().port}/`, requests, close };
}
