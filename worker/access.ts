// Who may use which model, and how often.

import { MODEL_NAMES, MODELS, type ModelName, type Provider } from '../src/core/protocol/models.ts';
import { isLoopback } from '../src/net/bodies.ts';
import type { Config } from './config.ts';
import type { Call, Host } from './host.ts';
import { HttpError } from './http.ts';
import { DAY_MS } from './ledger.ts';

type Kind = 'plans' | 'readings';

const NEEDS: Record<Provider, string> = {
  'workers-ai': 'CLOUDFLARE_API_KEY and CLOUDFLARE_API_ACCOUNT',
  claude: 'CF_AIG_TOKEN and CLOUDFLARE_API_ACCOUNT, or ANTHROPIC_API_KEY with an empty GATEWAY',
  local: 'LOCAL_URL and LOCAL_MODEL',
};

/** A page on another site can make a browser send a request even if it cannot read the answer. */
export function isAllowedOrigin(origin: string, request: Request, config: Config): boolean {
  const page = URL.parse(origin);
  if (!page) return false;
  return page.host === new URL(request.url).host || isLoopback(page) || config.ALLOWED_ORIGINS.includes(page.origin);
}

/** Takes the same time wherever the two differ. */
export function isSame(given: string, secret: string): boolean {
  let difference = given.length ^ secret.length;
  for (let i = 0; i < secret.length; i++) difference |= given.charCodeAt(i) ^ secret.charCodeAt(i);
  return difference === 0;
}

export function carriesToken(request: Request, { ACCESS_TOKEN }: Config): boolean {
  const given = request.headers.get('authorization')?.replace(/^bearer\s+/i, '') ?? '';
  return ACCESS_TOKEN !== '' && isSame(given, ACCESS_TOKEN);
}

export function isSetUp({ config, ai }: Host, provider: Provider): boolean {
  switch (provider) {
    case 'workers-ai':
      return ai !== undefined;
    case 'claude':
      return Boolean(config.GATEWAY ? config.CF_AIG_TOKEN && config.CLOUDFLARE_API_ACCOUNT : config.ANTHROPIC_API_KEY);
    case 'local':
      return config.LOCAL_MODEL !== '';
  }
}

export function isPaid({ config }: Host, provider: Provider): boolean {
  return provider === 'claude' || (provider === 'local' && config.LOCAL_API_KEY !== '');
}

function accountFor(call: Call, provider: Provider, kind: Kind): keyof Config & `${string}_PER_DAY` {
  if (provider === 'workers-ai' && !call.isOwner) {
    return kind === 'plans' ? 'GUEST_PLANS_PER_DAY' : 'GUEST_READINGS_PER_DAY';
  }
  return isPaid(call, provider) && kind === 'plans' ? 'PAID_PLANS_PER_DAY' : 'CALLS_PER_DAY';
}

export function mayUse(call: Call, provider: Provider, kind: Kind): boolean {
  return call.isOwner || (!isPaid(call, provider) && call.config[accountFor(call, provider, kind)] > 0);
}

export function modelsSetUp(host: Host): ModelName[] {
  return MODEL_NAMES.filter((name) => isSetUp(host, MODELS[name].provider));
}

/** The owner's choice, or failing that whichever free model there is. */
export function defaultModel(host: Host): Config['MODEL'] {
  const { MODEL } = host.config;
  const names = modelsSetUp(host);
  if (names.includes(MODEL.name)) return MODEL;
  return { name: names.find((name) => MODELS[name].provider !== 'claude') ?? MODEL.name };
}

export function checkSetUp(call: Call, name: ModelName): void {
  const { provider } = MODELS[name];
  // A stranger is not told which paid providers there are.
  if (isSetUp(call, provider) || (isPaid(call, provider) && !call.isOwner)) return;
  if (modelsSetUp(call).length === 0) {
    throw new HttpError(501, `This server has no model. Set ${NEEDS.local}, or see .env.example for the others.`);
  }
  throw new HttpError(501, `This server has no ${MODELS[name].title}. It needs the settings ${NEEDS[provider]}.`);
}

/** Throws unless the caller may make one more call to that provider today. */
export async function charge(call: Call, provider: Provider, kind: Kind): Promise<void> {
  if (!mayUse(call, provider, kind)) {
    const wasGiven = call.request.headers.has('authorization');
    throw new HttpError(401, wasGiven ? 'The access token is wrong.' : 'That model needs the owner’s access token.');
  }

  const account = accountFor(call, provider, kind);
  if (await call.spend(account, call.config[account])) return;
  const advice = account.startsWith('GUEST') ? ' The owner’s access token lifts it.' : '';
  const retryAfterS = Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / 1000);
  throw new HttpError(429, `Today’s cap of ${call.config[account]} is reached (${account}).${advice}`, { retryAfterS });
}
