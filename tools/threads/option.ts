import { availableParallelism } from 'node:os';
import { numberOption, type Input, type Option } from '../cli/command.ts';

export const PARALLEL: Option = { value: 'N', help: 'Threads at work at once (default: one for each core)' };

export function threadCount(input: Input): number {
  return numberOption(input, 'parallel', { min: 1, max: 256, whole: true }) ?? availableParallelism();
}
