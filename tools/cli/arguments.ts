import { parseArgs } from 'node:util';
import { InputError } from '../../src/core/base/input-error.ts';
import type { Command, Input, Option } from './command.ts';

export function optionsOf(command: Command): Record<string, Option> {
  return { ...command.options, json: { help: 'Print JSON and nothing else' }, help: { help: 'Show this help' } };
}

/** Sorts a command's words into arguments, options, switches and address parameters. */
export function readArguments(name: string, command: Command, words: string[]): Omit<Input, 'progress'> {
  const known = optionsOf(command);
  const input = { args: [] as string[], options: {} as Input['options'], switches: new Set<string>(), parameters: {} };
  const types = Object.entries(known).map(([key, { value }]) => [key, { type: value ? 'string' : 'boolean' }]);
  const { tokens } = parseArgs({ args: words, options: Object.fromEntries(types), strict: false, tokens: true });

  for (const token of tokens) {
    if (token.kind === 'positional') input.args.push(token.value);
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(known, token.name)) {
      throw new InputError(`Unknown option ${token.rawName}. Valid: --${Object.keys(known).join(', --')}.`);
    }
    if (!known[token.name].value) input.switches.add(token.name);
    else if (token.value === undefined) throw new InputError(`${token.rawName} needs a value.`);
    else input.options[token.name] = token.value;
  }

  checkCount(name, command.args ?? [], input.args);
  return input;
}

function checkCount(name: string, wanted: string[], given: string[]): void {
  const usage = `Usage: pixel-ops ${[name, ...wanted].join(' ')} [options]`;
  const required = wanted.filter((arg) => !arg.startsWith('['));
  if (given.length < required.length) throw new InputError(`${required[given.length]} is missing. ${usage}`);
  if (given.length > wanted.length && !wanted.at(-1)?.includes('...')) {
    throw new InputError(`Unexpected argument "${given[wanted.length]}". ${usage}`);
  }
}
