import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../src/core/base/input-error.ts';
import { loadModels } from '../../src/scene/models/load.ts';
import type { ModelSet } from '../../src/scene/models/model-set.ts';
import type { Command } from '../cli/command.ts';
import { userPath } from '../cli/files.ts';
import { appIcons, unitPortraits } from '../portraits/icons.ts';
import type { Picture } from '../portraits/paint.ts';
import { VOX_FOLDER } from './export-vox.ts';

const ICONS_FOLDER = fileURLToPath(new URL('../../icons/', import.meta.url));

/** The files as they are now, so that an edited model gets its portrait. */
async function modelsOnDisk(): Promise<ModelSet> {
  const problems: string[] = [];
  const models = await loadModels({
    readFile: (name) => readFile(join(VOX_FOLDER, name)),
    report: (line) => problems.push(line),
  });
  if (problems.length > 0) throw new InputError(problems[0]);
  return models;
}

const SETS: Record<string, () => Promise<[path: string, picture: Picture][]>> = {
  units: async () => unitPortraits(await modelsOnDisk()),
  app: async () => appIcons(await modelsOnDisk()),
  maps: async () => (await import('../portraits/maps.ts')).mapThumbnails(),
};

export const command: Command = {
  args: ['[SET...]'],
  options: { out: { value: 'DIR', help: 'Where to write them (default icons)' } },
  details: `The sets are ${Object.keys(SETS).join(', ')}; by default, all.`,

  async run({ args, options, progress }) {
    const names = args.length > 0 ? args.map((name) => name.trim().toLowerCase()) : Object.keys(SETS);
    const unknown = names.find((name) => !Object.hasOwn(SETS, name));
    if (unknown !== undefined)
      throw new InputError(`There is no set "${unknown}". Use ${Object.keys(SETS).join(', ')}.`);

    const { encode } = await import('fast-png');
    const folder = userPath(options.out ?? ICONS_FOLDER);
    const written: string[] = [];
    for (const name of names) {
      progress(`Drawing ${name}`);
      for (const [path, picture] of await SETS[name]()) {
        await mkdir(dirname(join(folder, path)), { recursive: true });
        await writeFile(join(folder, path), encode(picture, { zlib: { level: 9 } }));
        written.push(path);
      }
    }
    return { json: { folder, written }, text: `Wrote ${written.length} pictures in ${folder}` };
  },
};
