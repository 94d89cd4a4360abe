import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { InputError } from '../../src/core/base/input-error.ts';
import { ensurePackages, packageFolder, ROOT } from '../loader/install.js';
import type { Environment } from './environment.ts';

const QUIET = { WRANGLER_SEND_METRICS: 'false', WRANGLER_SEND_ERROR_REPORTS: 'false' };

/** Runs Wrangler to its end. Its output goes to stderr, which keeps --json clean. */
export async function runWrangler(words: string[], environment: Environment): Promise<void> {
  ensurePackages({ development: true });
  // To Wrangler, CLOUDFLARE_API_KEY would be a global key that needs an e-mail address. Ours is a token.
  const { CLOUDFLARE_API_KEY: token, CLOUDFLARE_API_ACCOUNT: account, ...rest } = environment;
  const login = { ...(token && { CLOUDFLARE_API_TOKEN: token }), ...(account && { CLOUDFLARE_ACCOUNT_ID: account }) };

  const script = join(packageFolder('wrangler')!, 'bin/wrangler.js');
  const env = { ...QUIET, ...rest, ...login };
  const child = spawn(process.execPath, [script, ...words], { cwd: ROOT, env, stdio: ['inherit', 2, 2] });
  process.once('SIGTERM', () => child.kill());
  const [status] = await once(child, 'exit');
  if (status) throw new InputError(`wrangler ${words[0]} failed. Its messages are above.`);
}
