import { numberOption, type Command } from '../cli/command.ts';
import { createRouteHandler } from '../remote/node-host.ts';
import { STUB_ROUTES } from '../remote/stub.ts';
import { startServer } from '../server/server.ts';

const DEFAULT_PORT = 8788;

export const command: Command = {
  options: { port: { value: 'N', help: `The port (default ${DEFAULT_PORT}; 0 takes any free one)` } },

  async run(input) {
    const port = numberOption(input, 'port', { min: 0, max: 65535, whole: true }) ?? DEFAULT_PORT;
    const { url } = await startServer({ port, routes: createRouteHandler({ routes: STUB_ROUTES }) });
    const lines = [
      `The stub commander is at ${url}. It is a few fixed rules, and no model.`,
      `Play it at ${url}?commander=1, or run: npm run arena -- --commander ${url}`,
      'Press Ctrl+C to stop.',
    ];
    return { json: { url }, text: lines.join('\n') };
  },
};
