import { readFile, stat } from 'node:fs/promises';
import { InputError } from '../../src/core/base/input-error.ts';
import { checkVoxLength, readVox } from '../../src/scene/vox/read.ts';
import { summariseVox, type VoxSummary } from '../../src/scene/vox/summary.ts';
import type { Command } from '../cli/command.ts';
import { userPath } from '../cli/files.ts';

async function summaryOf(path: string): Promise<VoxSummary> {
  const file = await stat(path).catch(() => null);
  if (!file) throw new InputError('there is no such file');
  if (!file.isFile()) throw new InputError('it is not a plain file');
  checkVoxLength(file.size);
  return summariseVox(readVox(await readFile(path)));
}

function describe({ models, instances, names, voxels, size, colours }: VoxSummary): string {
  const commonest = Object.entries(colours).toSorted((a, b) => b[1] - a[1]);
  return [
    `Models   ${models}`,
    `Visible  ${instances}`,
    // Quoted, so that a name cannot pass for more output or steer the terminal.
    `Names    ${names.map((name) => JSON.stringify(name)).join(', ') || 'none'}`,
    `Voxels   ${voxels}`,
    `Size     ${size.join(' x ')} (z is up)`,
    `Colours  ${commonest.map(([hex, count]) => `#${hex} (${count})`).join(', ') || 'none'}`,
  ].join('\n');
}

export const command: Command = {
  args: ['FILE'],
  details: 'Every figure but the count of models is of what is visible, at the first frame of any animation.',

  async run({ args: [path] }) {
    try {
      const summary = await summaryOf(userPath(path));
      return { json: summary, text: describe(summary) };
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${path}: ${error.message}.`) : error;
    }
  },
};
