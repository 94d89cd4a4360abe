import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { readUserText } from '../cli/files.ts';

export type Environment = Partial<Record<string, string>>;

/** The `.env` file of the working folder. */
export function readEnvFile(): Environment {
  return existsSync('.env') ? { ...parseEnv(readUserText(resolve('.env'))) } : {};
}

export function readEnvironment(): Environment {
  return { ...readEnvFile(), ...process.env };
}
