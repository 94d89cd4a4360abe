import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { MANIFEST_FILE, MANIFEST_VERSION, ManifestSchema, type Manifest } from '../../src/audio/manifest.ts';
import { InputError } from '../../src/core/base/input-error.ts';
import { prepareOutput, readUserText } from '../cli/files.ts';
import type { Recording } from './maker.ts';

const CREDITS_HEAD = `# Credits

\`npm run sounds\` writes this page from the manifest. Every sound that is not listed is synthesized by the game.
Flite and its voices are the work of the Language Technologies Institute at Carnegie Mellon University (CMU).

| File | Origin | Licence |
|---|---|---|
`;

function readManifest(path: string): Manifest {
  if (!existsSync(path)) return { version: MANIFEST_VERSION, clips: {} };
  try {
    return v.parse(ManifestSchema, JSON.parse(readUserText(path)));
  } catch (fault) {
    throw new InputError(`${path} cannot be read, so mend or delete it: ${(fault as Error).message}`);
  }
}

function creditsOf({ clips }: Manifest): string {
  const cell = (text: string): string => text.replace(/\s+/g, ' ').replace(/[|<[\\]/g, '\\$&');
  const rows = Object.values(clips)
    .flat()
    .map(({ file, origin, licence }) => `| ${file} | ${cell(origin)} | ${cell(licence)} |\n`);
  return CREDITS_HEAD + rows.join('');
}

/** A folder of clips, whose manifest and credits are whole after each sound that is stored. */
export class ClipFolder {
  private readonly path: string;
  private readonly manifest: Manifest;

  constructor(path: string) {
    this.path = path;
    this.manifest = readManifest(join(path, MANIFEST_FILE));
  }

  /** Replaces a sound's takes, and returns their files. Of the old files, only those named as its own are removed. */
  store(name: string, takes: Recording[]): string[] {
    const fileOf = (index: number): string => `${name}-${index + 1}.mp3`;
    const old = this.manifest.clips[name] ?? [];
    takes.forEach(({ bytes }, index) => this.write(fileOf(index), bytes));
    this.manifest.clips[name] = takes.map(({ origin, licence }, index) => ({ file: fileOf(index), origin, licence }));
    this.write(MANIFEST_FILE, `${JSON.stringify(this.manifest, null, 2)}\n`);
    this.write('CREDITS.md', creditsOf(this.manifest));

    old.forEach(({ file }, index) => {
      if (index >= takes.length && file === fileOf(index)) rmSync(join(this.path, file), { force: true });
    });
    return takes.map((_, index) => fileOf(index));
  }

  private write(file: string, data: Uint8Array | string): void {
    prepareOutput(join(this.path, file))(data);
  }
}
