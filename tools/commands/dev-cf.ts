import { numberOption, type Command } from '../cli/command.ts';
import { readEnvironment } from '../remote/environment.ts';
import { runWrangler } from '../remote/wrangler.ts';

const DEFAULT_PORT = 8789;

export const command: Command = {
  options: { port: { value: 'N', help: `The port (default ${DEFAULT_PORT})` } },
  details: 'Workers AI has no local mode: it answers only when .env holds CLOUDFLARE_API_KEY.',

  async run(input) {
    const port = numberOption(input, 'port', { min: 0, max: 65535, whole: true }) ?? DEFAULT_PORT;
    const environment = readEnvironment();
    // Without a login, Wrangler would refuse to start for the sake of the AI binding.
    const offline = environment.CLOUDFLARE_API_KEY ? [] : ['--local', '--var', 'NO_AI:1'];
    await runWrangler(['dev', '--port', String(port), ...offline], {
      CLOUDFLARE_CF_FETCH_ENABLED: 'false',
      ...environment,
    });
    return { json: {}, text: 'The Worker has stopped.' };
  },
};
