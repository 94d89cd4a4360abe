import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonOrUndefined } from '../../src/core/base/json.ts';
import type { Stamped } from '../../src/core/protocol/room-messages.ts';
import type { RoomState, RoomStore } from '../../worker/room/host.ts';

/** For a server that is given no folder. Its rooms last as long as it does. */
export const NO_STORE: RoomStore = { load: () => null, save() {}, append() {}, erase() {} };

/** A room as two files, which survive the process being killed at any moment. They hold the seats' secrets. */
export function roomFiles(folder: string, code: string): RoomStore {
  const stateFile = join(folder, `${code}.json`);
  const inputFile = join(folder, `${code}.jsonl`);
  const draftFile = join(folder, `${code}.new`);
  const read = (file: string): string => (existsSync(file) ? readFileSync(file, 'utf8') : '');

  return {
    load() {
      const state = jsonOrUndefined(read(stateFile)) as RoomState | undefined;
      const lines = read(inputFile).split('\n');
      return state ? { state, inputs: lines.flatMap((line) => (jsonOrUndefined(line) as Stamped) ?? []) } : null;
    },
    save(state) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeFileSync(draftFile, JSON.stringify(state));
      renameSync(draftFile, stateFile);
    },
    // The break comes first, so that a line cut short, which nobody was sent, does not spoil the next.
    append: (input) => appendFileSync(inputFile, `\n${JSON.stringify(input)}`),
    erase: () => [inputFile, draftFile, stateFile].forEach((file) => rmSync(file, { force: true })),
  };
}
