import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { nearestWords } from '../../src/core/ai/reader/spelling.ts';
import { InputError } from '../../src/core/base/input-error.ts';
import { SETTING_NAMES } from '../../worker/config.ts';
import { readUserText } from '../cli/files.ts';

export type Environment = Partial<Record<string, string>>;

/** The file may hold other programs' settings too, so only a line that is nearly one of ours is refused. */
function readLine(line: string, index: number): [string, string | undefined][] {
  const settings = Object.entries(parseEnv(line)).map(([name, value]): [string, string | undefined] => [
    name.toUpperCase(),
    value,
  ]);
  const typed = /^(?:(?:export|set) +)?([\w-]+)/i.exec(line)?.[1].toUpperCase() ?? '';
  const [meant] = nearestWords(
    typed,
    SETTING_NAMES.filter((name) => name === typed || name.includes('_')),
  );
  if (!meant || settings[0]?.[0] === meant) return settings;
  throw new InputError(`Line ${index + 1} of .env is no setting. Write it as ${meant}=VALUE.`);
}

/** Node's reader loses a setting after a line of spaces or a bare CR, and a lost cap is money spent. */
export function parseEnvText(text: string): Environment {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  return Object.fromEntries(lines.flatMap(readLine));
}

/** The `.env` file of the working folder. */
export function readEnvFile(): Environment {
  return existsSync('.env') ? parseEnvText(readUserText(resolve('.env'))) : {};
}

export function readEnvironment(): Environment {
  return { ...readEnvFile(), ...process.env };
}
