import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../src/core/base/input-error.ts';
import { numberOption, type Command } from '../cli/command.ts';
import { cacheFolder } from '../cli/files.ts';
import { IS_INSTALLED, ROOT } from '../loader/install.js';
import { readEnvironment } from '../remote/environment.ts';
import { createRouteHandler, type RouteHandler } from '../remote/node-host.ts';
import { startServer } from '../server/server.ts';

const DEFAULT_PORT = 8787;

function lanAddresses(): string[] {
  const links = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  const addresses = links.filter((link) => link.family === 'IPv4' && !link.internal).map((link) => link.address);
  // Home networks come first: the other ranges are more often a VPN or a container bridge.
  return addresses.sort((a, b) => Number(b.startsWith('192.168.')) - Number(a.startsWith('192.168.')));
}

async function invitation(lanUrls: string[]): Promise<string> {
  if (lanUrls.length === 0) return 'This machine is on no network, so no other device can reach it.';
  const { renderANSI } = await import('uqr');
  return `On the same network, open ${lanUrls.join(' or ')}\n\n${renderANSI(lanUrls[0], { border: 2 })}`;
}

/** A variable such as MODEL may be meant for another program, and that must not keep the game from starting. */
function modelRoutes(): RouteHandler | undefined {
  try {
    return createRouteHandler({ environment: readEnvironment() });
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    console.error(`Language models are off. ${fault.message}`);
    return undefined;
  }
}

export const command: Command = {
  options: {
    port: { value: 'N', help: `The port (default ${DEFAULT_PORT}; 0 takes any free one)` },
    lan: { help: 'Open it to other devices on the network, and print the address as a QR code' },
  },
  takesParameters: true,

  async run(input) {
    const port = numberOption(input, 'port', { min: 0, max: 65535, whole: true }) ?? DEFAULT_PORT;
    const lan = input.switches.has('lan');
    const roomFolder = IS_INSTALLED ? join(cacheFolder(), 'rooms') : join(ROOT, '.rooms');
    const server = await startServer({ port, lan, routes: modelRoutes(), roomFolder });

    const query = String(new URLSearchParams(input.parameters));
    const urlOn = (host: string): string => `http://${host}:${server.port}/${query && `?${query}`}`;
    const url = urlOn('127.0.0.1');
    const lanUrls = lan ? lanAddresses().map(urlOn) : [];

    const lines = [`Pixel Ops is at ${url}`, ...(lan ? [await invitation(lanUrls)] : []), 'Press Ctrl+C to stop.'];
    return { json: { url, lan: lanUrls }, text: lines.join('\n') };
  },
};
