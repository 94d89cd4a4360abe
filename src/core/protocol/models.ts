// The models that a commander's server may be asked for, and the shapes of its answers.

import * as v from 'valibot';
import { clip } from '../base/text.ts';
import { DIGEST_LIMITS, RefusedSchema } from './digest.ts';
import { figure, LINE_LETTERS, NAME_LETTERS, upTo } from './fields.ts';
import { flag, inWords, oneOf, plainWord, type Reader } from './readers.ts';

export const MODELS = {
  llama: { title: 'Llama 3.3', provider: 'workers-ai' },
  'gpt-oss-120b': { title: 'gpt-oss', provider: 'workers-ai' },
  qwen: { title: 'Qwen 3.8', provider: 'workers-ai' },
  'mistral-small': { title: 'Mistral Small', provider: 'workers-ai' },
  haiku: { title: 'Claude Haiku', provider: 'claude' },
  sonnet: { title: 'Claude Sonnet', provider: 'claude' },
  opus: { title: 'Claude Opus', provider: 'claude' },
  local: { title: 'Local model', provider: 'local' },
} as const;

export type ModelName = keyof typeof MODELS;
export type Provider = (typeof MODELS)[ModelName]['provider'];
export type NameAt<At extends Provider> = {
  [Name in ModelName]: (typeof MODELS)[Name]['provider'] extends At ? Name : never;
}[ModelName];

export const MODEL_NAMES = Object.keys(MODELS) as ModelName[];
const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const;

export type ModelChoice = { name: ModelName; effort?: (typeof EFFORTS)[number] };

export function spellModel({ name, effort }: ModelChoice): string {
  return effort ? `${name}:${effort}` : name;
}

export const modelChoice: Reader<ModelChoice> = {
  valid: `${inWords(MODEL_NAMES)}; a Claude name may end in :${EFFORTS.join(', :')}`,
  read(text) {
    const [given, ...rest] = text.split(':');
    // That model is retired, and its name means its successor.
    const name = plainWord(given) === plainWord('qwen3-30b') ? 'qwen' : oneOf(MODEL_NAMES).read(given);
    if (!name || rest.length === 0) return name && { name };
    const effort = oneOf(EFFORTS).read(rest.join(':'));
    return effort && MODELS[name].provider === 'claude' ? { name, effort } : undefined;
  },
};

/** A model for each team, or null for the built-in commander. One name alone is team 1's. */
export const modelsByTeam: Reader<[ModelChoice | null, ModelChoice | null]> = {
  valid: `${modelChoice.valid} (one for team 1, or one for each team with a comma, where cpu is no model)`,
  read(text) {
    const choices = text.split(',').map((item) => (plainWord(item) === 'cpu' ? null : modelChoice.read(item)));
    if (choices.length > 2 || choices.includes(undefined)) return undefined;
    return [choices.at(-2) ?? null, choices.at(-1) ?? null];
  },
};

const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const HOST = String.raw`(?:[a-z\d-]+\.)*[a-z][a-z\d-]*|(?:${OCTET}\.){3}${OCTET}|\[::1\]`;
/** A host and a folder, with no user, password or query. A pasted `/commander` at its end is left off. */
const ADDRESS = new RegExp(String.raw`^(https?://)?(${HOST})(:\d+)?((?:/[\w.~-]+)*?)(?:/commander)?/?$`, 'i');

/** True is the page's own origin. An address comes out as the folder that the routes are in, ending in a slash. */
export const commanderAddress: Reader<string | boolean> = {
  valid: '1, or an address such as http://localhost:8788',
  read(text) {
    const isOn = flag.read(text);
    if (isOn !== undefined) return isOn;

    const [, scheme, host, port = '', folder] = ADDRESS.exec(text.trim()) ?? [];
    if (!host || !(scheme || port || host.includes('.')) || Number(port.slice(1)) > 0xffff) return undefined;
    return `${scheme ?? (port ? 'http://' : 'https://')}${host}${port}`.toLowerCase() + `${folder}/`;
  },
};

function shown(letters: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.transform((given) => clip(given, letters)),
  );
}

const amount = v.fallback(v.pipe(figure, v.minValue(0)), 0);
const UsageSchema = v.object({ inputTokens: amount, outputTokens: amount, dollars: amount });
export type Usage = v.InferOutput<typeof UsageSchema>;

export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0, dollars: 0 };

/** What `/commander` answers. A server of one's own need give only `plan`. */
export const AnswerSchema = v.object({
  plan: v.unknown(),
  slips: v.fallback(upTo(DIGEST_LIMITS.refused, RefusedSchema), () => []),
  /** Who made it, for the screen. */
  model: v.fallback(shown(NAME_LETTERS), ''),
  /** The version of the prompt that it was given. */
  prompt: v.fallback(shown(NAME_LETTERS), ''),
  usage: v.fallback(UsageSchema, NO_USAGE),
});
export type Answer = v.InferOutput<typeof AnswerSchema>;

/** What any route answers with a status of 400 or more. `invalid` marks a model's reply that was no plan. */
export const FailureSchema = v.object({
  error: shown(LINE_LETTERS * 2),
  invalid: v.optional(v.boolean()),
  usage: v.optional(UsageSchema),
});

const OfferSchema = v.object({ name: v.picklist(MODEL_NAMES), title: shown(NAME_LETTERS), paid: v.boolean() });

/** What `/models` answers. */
export const ListingSchema = v.object({
  /** Those that this caller may use. */
  models: upTo(MODEL_NAMES.length, OfferSchema),
  /** Whether there is an access token that this caller has not given. */
  locked: v.boolean(),
  default: v.nullable(v.picklist(MODEL_NAMES)),
  /** Whether `/orders`, `/style` and `/watch` have a model behind them. */
  readings: v.boolean(),
});
export type Listing = v.InferOutput<typeof ListingSchema>;

/** Another name for `/models`. The static site has a file of that name, so that asking it is no error. */
export const LISTING_FILE = 'models.json';
export const EMPTY_LISTING: Listing = { models: [], locked: false, default: null, readings: false };
