import { InputError } from '../../core/base/input-error.ts';
import { checkFileSize } from '../../core/match/container.ts';
import { restoreKeyframe } from '../../core/match/keyframe.ts';
import { FILE_EXTENSION, readReplay, type Replay } from '../../core/match/replay.ts';
import { download } from '../../ui/kit/download.ts';

export function exportMatch(bytes: Uint8Array<ArrayBuffer>, mapId: string, atMs = Date.now()): void {
  // The Swedish way is year first, which sorts.
  const stamp = new Date(atMs).toLocaleString('sv').replace(' ', '-').replaceAll(':', '');
  download(`${mapId}-${stamp}${FILE_EXTENSION}`, new Blob([bytes], { type: 'application/octet-stream' }));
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
