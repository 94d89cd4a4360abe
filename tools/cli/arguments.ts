import { parseArgs } from 'node:util';
import { InputError } from '../../src/core/base/input-error.ts';
import { PARAMETERS, readParameters } from '../../src/core/protocol/parameters.ts';
import { flag } from '../../src/core/protocol/readers.ts';
import type { Command, Input, Option } from './command.ts';

export function optionsOf(command: Command): Record<string, Option> {
  return { ...command.options, json: { help: 'Print JSON and nothing else' }, help: { help: 'Show this help' } };
}

/** Option names are read in any letter case, and after one dash or a typeset one. `--swap` alone means `--swap 1`. */
function tidy(words: string[], names: string[], flags: string[]): string[] {
  return words.map((word, i) => {
    const lower = word.replace(/^(?:--|[-–—])([^=]+)/, (typed, name: string) =>
      names.includes(name.toLowerCase()) ? `--${name.toLowerCase()}` : typed,
    );
    const hasValue = flag.read(words[i + 1] ?? '--json') !== undefined;
    return flags.some((name) => lower === `--${name}`) && !hasValue ? `${lower}=1` : lower;
  });
}

/** Sorts a command's words into arguments, options, switches and address parameters. */
export function readArguments(name: string, command: Command, words: string[]): Omit<Input, 'progress'> {
  const own = optionsOf(command);
  const parameters = command.takesParameters ? Object.entries(PARAMETERS) : [];
  const flags = parameters.filter(([, [reader]]) => reader === flag).map(([key]) => key);
  const types: Record<string, { type: 'string' | 'boolean' }> = Object.fromEntries([
    ...parameters.map(([key]) => [key, { type: 'string' }]),
    ...Object.entries(own).map(([key, { value }]) => [key, { type: value ? 'string' : 'boolean' }]),
  ]);

  checkNoneKeptByNpm(name, Object.keys(types));

  const input = { args: [] as string[], options: {}, switches: new Set<string>(), parameters: {} };
  // Not strict, which would refuse `--x -40` and word its errors at length.
  for (const token of parseArgs({
    args: tidy(words, Object.keys(types), flags),
    options: types,
    strict: false,
    tokens: true,
  }).tokens) {
    if (token.kind === 'positional') input.args.push(token.value);
    if (token.kind !== 'option') continue;

    const { name: key, rawName, value } = token;
    if (!Object.hasOwn(types, key)) {
      throw new InputError(`Unknown option ${rawName}. Valid: --${Object.keys(types).join(', --')}.`);
    } else if (types[key].type === 'boolean') {
      if (value !== undefined) throw new InputError(`${rawName} takes no value.`);
      input.switches.add(key);
    } else {
      if (value === undefined || value.startsWith('--')) throw new InputError(`${rawName} needs a value.`);
      Object.assign(Object.hasOwn(own, key) ? input.options : input.parameters, { [key]: value });
    }
  }

  readParameters(input.parameters);
  checkCount(name, command.args ?? [], input.args);
  return input;
}

/** In `npm run deploy --dry-run` the option is npm's, and the command would run as if it had not been typed. */
function checkNoneKeptByNpm(name: string, options: string[]): void {
  const { env } = process;
  if (env.npm_lifecycle_script !== `node tools/cli.js ${name}`) return;
  const kept = options.find((option) => `npm_config_${option.replaceAll('-', '_')}` in env);
  if (kept) throw new InputError(`npm kept --${kept} for itself. Put -- first: npm run ${name} -- --${kept} …`);
}

function checkCount(name: string, wanted: string[], given: string[]): void {
  const usage = `Usage: pixel-ops ${[name, ...wanted].join(' ')} [options]`;
  const required = wanted.filter((arg) => !arg.startsWith('['));
  if (given.length < required.length) throw new InputError(`${required[given.length]} is missing. ${usage}`);
  if (given.length > wanted.length && !wanted.at(-1)?.includes('...')) {
    throw new InputError(`Unexpected argument "${given[wanted.length]}". ${usage}`);
  }
}
