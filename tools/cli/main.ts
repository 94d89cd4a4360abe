import { InputError } from '../../src/core/base/input-error.ts';
import { readManifest } from '../loader/install.js';
import { readArguments } from './arguments.ts';
import { commandHelp, generalHelp } from './help.ts';
import { createProgress } from './progress.ts';
import { COMMANDS } from './table.ts';

const EXIT = { done: 0, failed: 1, badInput: 2 };

const isHelp = (word: string): boolean => word === '--help' || word === '-h';

/** Runs a command line and returns its exit status. Only a fault of our own shows a stack trace. */
export async function main(words: string[]): Promise<number> {
  try {
    return await dispatch(words);
  } catch (fault) {
    const isSystemError = fault instanceof Error && 'syscall' in fault;
    if (!(fault instanceof InputError || isSystemError)) throw fault;
    console.error(fault.message.replace(/\s*\n\s*/g, ' '));
    return EXIT.badInput;
  }
}

async function dispatch(words: string[]): Promise<number> {
  const [first = '--', ...rest] = words;
  if (first === 'help' && rest.length > 0) return dispatch([rest[0], '--help']);
  if (first === 'help' || isHelp(first)) return print(generalHelp());
  if (first === '--version') return print(readManifest().version);
  if (first.startsWith('-')) return dispatch(['serve', ...words]);

  const name = first.trim().toLowerCase();
  if (!Object.hasOwn(COMMANDS, name)) {
    throw new InputError(`Unknown command "${first}". Valid: ${Object.keys(COMMANDS).join(', ')}.`);
  }
  const { command } = await COMMANDS[name][1]();
  if (rest.some(isHelp)) return print(commandHelp(name, command));

  const input = readArguments(name, command, rest);
  const progress = createProgress();
  let outcome;
  try {
    outcome = await command.run({ ...input, progress: progress.show });
  } finally {
    progress.clear();
  }

  print(input.switches.has('json') ? JSON.stringify(outcome.json ?? null) : outcome.text);
  if (outcome.failure === undefined) return EXIT.done;
  console.error(outcome.failure);
  return EXIT.failed;
}

function print(text: string): number {
  console.log(text);
  return EXIT.done;
}
