import { execFile } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../tools/loader/install.js';

/** An empty folder that is removed when the test ends. */
export function scratchFolder(t) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pixel-ops-')));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the command line as a user would. */
export function cli(...words): Promise<{ status: number; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, [join(ROOT, 'tools/cli.js'), ...words.map(String)], (fault, stdout, stderr) =>
      resolve({ status: fault ? (fault.code ?? -1) : 0, stdout, stderr }),
    );
  });
}
