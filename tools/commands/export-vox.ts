import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../src/core/base/input-error.ts';
import { builtInSource } from '../../src/scene/models/built-in.ts';
import { MODEL_NAMES, type ModelName } from '../../src/scene/models/names.ts';
import { formatRig } from '../../src/scene/models/rig.ts';
import { fileOfSource } from '../../src/scene/models/source.ts';
import { writeVox } from '../../src/scene/vox/write.ts';
import type { Command } from '../cli/command.ts';
import { userPath } from '../cli/files.ts';

export const VOX_FOLDER = fileURLToPath(new URL('../../models/vox/', import.meta.url));

/** A model's two files, by name. */
export function exportModel(name: ModelName): Record<string, Buffer> {
  const source = builtInSource(name);
  return {
    [`${name}.vox`]: Buffer.from(writeVox(fileOfSource(source))),
    [`${name}.json`]: Buffer.from(formatRig(source.rig)),
  };
}

function modelNamed(typed: string): ModelName {
  const name = MODEL_NAMES.find(
    (known) =>
      known.toLowerCase() ===
      typed
        .trim()
        .toLowerCase()
        .replace(/\.vox$/, ''),
  );
  if (!name) throw new InputError(`There is no model "${typed}". The models are ${MODEL_NAMES.join(', ')}.`);
  return name;
}

export const command: Command = {
  args: ['[NAME...]'],
  options: { out: { value: 'DIR', help: 'Where to write them (default models/vox)' } },
  details:
    'A file that differs from its export may hold your edits, so it is kept as FILE.1.bak, FILE.2.bak and so on.',

  async run({ args, options }) {
    const names = args.length > 0 ? args.map(modelNamed) : MODEL_NAMES;
    const folder = userPath(options.out ?? VOX_FOLDER);
    await mkdir(folder, { recursive: true });

    const written: string[] = [];
    const kept: string[] = [];
    for (const [file, bytes] of names.flatMap((name) => Object.entries(exportModel(name)))) {
      const path = join(folder, file);
      const before = existsSync(path) ? await readFile(path) : null;
      if (before?.equals(bytes)) continue;

      if (before) {
        let copy = 1;
        while (existsSync(`${path}.${copy}.bak`)) copy++;
        await rename(path, `${path}.${copy}.bak`);
        kept.push(`${file}.${copy}.bak`);
      }
      await writeFile(path, bytes);
      written.push(file);
    }

    const lines = [written.length > 0 ? `Wrote ${written.join(', ')} in ${folder}` : 'Every file is up to date.'];
    if (kept.length > 0) lines.push(`Kept the files that they replace as ${kept.join(', ')}`);
    return { json: { folder, written, kept }, text: lines.join('\n') };
  },
};
