import { PARAMETERS } from '../../src/core/protocol/parameters.ts';
import { optionsOf } from './arguments.ts';
import type { Command } from './command.ts';
import { COMMANDS } from './table.ts';
import { columns } from './text.ts';

export function generalHelp(): string {
  const rows = Object.entries(COMMANDS).map(([name, [summary]]) => [name, summary]);
  return `Usage: pixel-ops COMMAND [options]\n\n${columns(rows, '  ')}\n\nEvery command has --help and --json.`;
}

export function commandHelp(name: string, command: Command): string {
  const options = Object.entries(optionsOf(command)).map(([key, { value = '', help }]) => [`--${key} ${value}`, help]);
  const parameters = Object.entries(PARAMETERS).map(([key, [{ valid }, help]]) => [`--${key}`, `${help}: ${valid}`]);
  const sections = [
    `Usage: pixel-ops ${[name, ...(command.args ?? [])].join(' ')} [options]`,
    `${COMMANDS[name][0]}.`,
    command.details,
    `Options:\n${columns(options, '  ')}`,
    command.takesParameters && `Address parameters:\n${columns(parameters, '  ')}`,
  ];
  return sections.filter(Boolean).join('\n\n');
}
