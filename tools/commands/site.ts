import type { Command } from '../cli/command.ts';
import { userPath } from '../cli/files.ts';
import { figure } from '../cli/text.ts';
import { buildRelease } from '../site/release.ts';
import { writeSite } from '../site/write.ts';

export const command: Command = {
  options: { out: { value: 'DIR', help: 'Where to write it (default dist)' } },
  details: 'It replaces an earlier site in that folder, and never a file that it did not write.',

  run({ options }) {
    const out = userPath(options.out ?? 'dist');
    const { id, files } = buildRelease();
    writeSite(out, files);

    const bytes = [...files.values()].reduce((sum, body) => sum + body.length, 0);
    return {
      json: { out, build: id, files: files.size, bytes },
      text: `Wrote build ${id} to ${out}: ${files.size} files, ${figure(bytes / 1e6)} MB.`,
    };
  },
};
