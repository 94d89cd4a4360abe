import { InputError } from '../../core/base/input-error.ts';
import { checkFileSize } from '../../core/match/container.ts';
import { restoreKeyframe } from '../../core/match/keyframe.ts';
import { FILE_EXTENSION, readReplay, type Replay } from '../../core/match/replay.ts';

/** Long enough for Safari to ask where the file should go. */
const LINK_LIFE_MS = 120_000;

export function exportMatch(bytes: Uint8Array<ArrayBuffer>, mapId: string, atMs = Date.now()): void {
  // The Swedish way is year first, which sorts.
  const stamp = new Date(atMs).toLocaleString('sv').replace(' ', '-').replaceAll(':', '');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  link.download = `${mapId}-${stamp}${FILE_EXTENSION}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}

/** Rejects with an `InputError` that names the file and what is wrong with it. */
export async function readMatchFile(file: File): Promise<Replay> {
  try {
    checkFileSize(file.size);
    const replay = readReplay(new Uint8Array(await file.arrayBuffer()));
    for (const keyframe of [replay.keyframes[0], replay.keyframes.at(-1)!]) restoreKeyframe(keyframe);
    return replay;
  } catch (fault) {
    const reason = fault instanceof InputError ? fault.message : 'The file could not be read.';
    throw new InputError(`“${file.name}” was not imported. ${reason}`);
  }
}
