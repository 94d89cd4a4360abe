import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { readUserText } from '../cli/files.ts';

export type Environment = Partial<Record<string, string>>;

/** Node's reader loses a setting after a line of spaces or a bare CR, and a lost cap is money spent. */
export function parseEnvText(text: string): Environment {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  const settings = lines.flatMap((line) => Object.entries(parseEnv(line)));
  return Object.fromEntries(settings.map(([name, value]) => [name.toUpperCase(), value]));
}

/** The `.env` file of the working folder. */
export function readEnvFile(): Environment {
  return existsSync('.env') ? parseEnvText(readUserText(resolve('.env'))) : {};
}

export function readEnvironment(): Environment {
  return { ...readEnvFile(), ...process.env };
}
