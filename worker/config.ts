// The owner's settings, from the Worker's variables or from the environment.

import * as v from 'valibot';
import { InputError } from '../src/core/base/input-error.ts';
import { modelChoice } from '../src/core/protocol/models.ts';

const SHORTEST_TOKEN = 16;

function setting<Value>(otherwise: string, read: v.GenericSchema<string, Value>): v.GenericSchema<unknown, Value> {
  // A variable in wrangler.jsonc may be a number.
  const text = v.transform((given: unknown) => String(given).trim());
  return v.optional(v.pipe(v.unknown(), text, read), otherwise);
}

const text = setting('', v.string());

function isWebAddress(given: string): boolean {
  return /^https?:\/\//i.test(given) && URL.canParse(given);
}

function perDay(otherwise: number): v.GenericSchema<unknown, number> {
  const read = v.transform((given: string) => (given === '' ? otherwise : Number(given)));
  return setting('', v.pipe(v.string(), v.regex(/^\d*$/, 'must be a whole number'), read));
}

const ConfigSchema = v.object({
  MODEL: setting(
    '',
    v.pipe(
      v.string(),
      v.check((given) => given === '' || modelChoice.read(given) !== undefined, `must be ${modelChoice.valid}`),
      v.transform((given) => modelChoice.read(given || 'llama')!),
    ),
  ),
  GATEWAY: setting('pixel-ops', v.string()),
  CLOUDFLARE_API_ACCOUNT: text,
  CF_AIG_TOKEN: text,
  ANTHROPIC_API_KEY: text,
  LOCAL_URL: setting(
    '',
    v.pipe(
      v.string(),
      v.check((given) => given === '' || isWebAddress(given), 'must be an address such as http://127.0.0.1:11434/v1'),
      v.transform((given) => given.replace(/(\/chat\/completions)?\/*$/, '')),
      v.transform((given) => (given !== '' && URL.parse(given)?.pathname === '/' ? `${given}/v1` : given)),
    ),
  ),
  LOCAL_MODEL: text,
  LOCAL_API_KEY: text,
  LOCAL_CLEF: text,
  ACCESS_TOKEN: setting(
    '',
    v.pipe(
      v.string(),
      v.check(
        (given) => given === '' || (given.length >= SHORTEST_TOKEN && /^[!-~]+$/.test(given)),
        `must be at least ${SHORTEST_TOKEN} plain characters, with no spaces`,
      ),
    ),
  ),
  ALLOWED_ORIGINS: setting(
    '',
    v.pipe(
      v.string(),
      v.transform((given) => given.split(/[\s,]+/).filter(Boolean)),
      v.everyItem(isWebAddress, 'must be addresses such as https://example.github.io'),
      v.mapItems((address) => URL.parse(address)?.origin),
    ),
  ),
  GUEST_PLANS_PER_DAY: perDay(25),
  GUEST_READINGS_PER_DAY: perDay(60),
  PAID_PLANS_PER_DAY: perDay(300),
  CALLS_PER_DAY: perDay(5000),
});

export type Config = v.InferOutput<typeof ConfigSchema>;

export const SETTING_NAMES = Object.keys(ConfigSchema.entries) as (keyof Config)[];

/** Its errors name a setting, and never its value. */
export function readConfig(variables: object): Config {
  const { success, output, issues } = v.safeParse(ConfigSchema, variables, { abortEarly: true });
  if (!success) throw new InputError(`The setting ${v.getDotPath(issues[0])} ${issues[0].message}.`);
  if ((output.LOCAL_URL === '') !== (output.LOCAL_MODEL === '' && output.LOCAL_CLEF === '')) {
    throw new InputError('A local model needs both of the settings LOCAL_URL and LOCAL_MODEL.');
  }
  return output;
}

/** A provider may quote a key, an account or an address back in its error. */
export function withoutSecrets(message: string, config: Config, ...others: string[]): string {
  const { CF_AIG_TOKEN, ANTHROPIC_API_KEY, LOCAL_API_KEY, ACCESS_TOKEN, CLOUDFLARE_API_ACCOUNT, LOCAL_URL } = config;
  return [CF_AIG_TOKEN, ANTHROPIC_API_KEY, LOCAL_API_KEY, ACCESS_TOKEN, CLOUDFLARE_API_ACCOUNT, LOCAL_URL, ...others]
    .filter(Boolean)
    .reduce((rest, secret) => rest.replaceAll(secret, '…'), message);
}
