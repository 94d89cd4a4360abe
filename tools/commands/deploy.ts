import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readConfig, SETTING_NAMES } from '../../worker/config.ts';
import type { Command } from '../cli/command.ts';
import { readEnvFile, readEnvironment } from '../remote/environment.ts';
import { runWrangler } from '../remote/wrangler.ts';

const SECRETS = ['ACCESS_TOKEN', 'CF_AIG_TOKEN', 'ANTHROPIC_API_KEY', 'LOCAL_API_KEY', 'CLOUDFLARE_API_ACCOUNT'];

export const command: Command = {
  options: { 'dry-run': { help: 'Build and check everything, and publish nothing' } },
  details:
    'The settings in .env go with it, keys and tokens as secrets. CLOUDFLARE_API_KEY only signs in, and stays here.',

  async run({ switches }) {
    // Only the file's settings are published: a key that happens to be in the shell is not meant for this.
    const file = readEnvFile();
    readConfig(file);
    const given = SETTING_NAMES.filter((name) => file[name] !== undefined);
    const secrets = given.filter((name) => SECRETS.includes(name) && file[name]);
    const variables = given.filter((name) => !SECRETS.includes(name));

    const folder = mkdtempSync(join(tmpdir(), 'pixel-ops-'));
    const secretsFile = join(folder, 'secrets.json');
    const isDry = switches.has('dry-run');
    try {
      writeFileSync(secretsFile, JSON.stringify(Object.fromEntries(secrets.map((name) => [name, file[name]]))));
      const words = [
        ...variables.flatMap((name) => ['--var', `${name}:${file[name]}`]),
        ...(secrets.length > 0 ? ['--secrets-file', secretsFile] : []),
        ...(isDry ? ['--dry-run'] : []),
      ];
      await runWrangler(['deploy', ...words], readEnvironment());
    } finally {
      rmSync(folder, { recursive: true });
    }
    return { json: { published: !isDry, variables, secrets }, text: isDry ? 'It is ready to publish.' : 'Published.' };
  },
};
