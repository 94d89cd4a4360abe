import { el } from './dom.ts';

/** Safari reads the file only once the player has agreed to save it. */
const KEPT_MS = 60_000;

/** Hands a file to the browser to save. */
export function download(name: string, contents: Blob): void {
  const link = el('a');
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
