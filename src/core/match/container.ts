// The envelope of saves and replays: a header, then deflated texts that are unpacked only when wanted.
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { InputError } from '../base/input-error.ts';

const FORMAT_VERSION = 1;
export const FILE_LIMITS = { fileBytes: 64_000_000, textBytes: 64_000_000, sections: 10_000 } as const;

/** A deflated text. */
export type Section = { packed: Uint8Array; textBytes: number };

const MAGIC = strToU8('PIXELOPS');
const AT = { format: 8, checksum: 12, sections: 16 };
const SECTION_HEADER_BYTES = 8;
/** Deflate expands at most about a thousandfold, so a piece this small cannot run far past a limit. */
const INFLATE_STEP_BYTES = 4096;

export function damaged(detail: string): InputError {
  return new InputError(`The file is damaged: ${detail}.`);
}

export function tooNew(): InputError {
  return new InputError('The file comes from a newer release of Pixel Ops. Update the game to open it.');
}

/** Call it before reading a file into memory. */
export function checkFileSize(byteCount: number): void {
  if (byteCount <= FILE_LIMITS.fileBytes) return;
  throw new InputError(`The file is too large: a save or replay is at most ${FILE_LIMITS.fileBytes / 1e6} MB.`);
}

export function packText(text: string): Section {
  const bytes = strToU8(text);
  return { packed: deflateSync(bytes, { level: 1, mem: 4 }), textBytes: bytes.length };
}

export function unpackText({ packed, textBytes }: Section): string {
  const bytes = new Uint8Array(textBytes);
  let filled = 0;
  // Writing past the end throws, which is what stops a bomb.
  const inflate = new Inflate((piece) => {
    bytes.set(piece, filled);
    filled += piece.length;
  });
  try {
    for (let at = 0; at < packed.length; at += INFLATE_STEP_BYTES) {
      inflate.push(packed.subarray(at, at + INFLATE_STEP_BYTES), at + INFLATE_STEP_BYTES >= packed.length);
    }
  } catch {
    filled = -1;
  }
  if (filled !== textBytes) throw damaged('a part of it does not unpack to its stated size');
  return strFromU8(bytes);
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Catches accidents, not forgery. */
function checksum(bytes: Uint8Array): number {
  const view = viewOf(bytes);
  let sum = bytes.length;
  for (let at = 0; at < bytes.length; at += 4) {
    const word =
      at + 4 <= bytes.length ? view.getInt32(at, true) : bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);
    sum = Math.imul(sum ^ word, 0x9e3779b1);
    sum ^= sum >>> 15;
  }
  return sum >>> 0;
}

export function writeContainer(sections: readonly Section[]): Uint8Array<ArrayBuffer> {
  const size = sections.reduce((sum, { packed }) => sum + SECTION_HEADER_BYTES + packed.length, AT.sections);
  const bytes = new Uint8Array(size);
  const view = viewOf(bytes);

  let at = AT.sections;
  for (const { packed, textBytes } of sections) {
    view.setUint32(at, packed.length, true);
    view.setUint32(at + 4, textBytes, true);
    bytes.set(packed, at + SECTION_HEADER_BYTES);
    at += SECTION_HEADER_BYTES + packed.length;
  }

  bytes.set(MAGIC);
  view.setUint32(AT.format, FORMAT_VERSION, true);
  view.setUint32(AT.checksum, checksum(bytes.subarray(AT.sections)), true);
  return bytes;
}

/** The sections are copies, so the caller may reuse `bytes`. */
export function readContainer(bytes: Uint8Array): Section[] {
  checkFileSize(bytes.length);
  if (bytes.length === 0) throw new InputError('The file is empty.');
  if (!MAGIC.every((byte, i) => bytes[i] === byte)) throw new InputError('The file is not a Pixel Ops save or replay.');
  if (bytes.length < AT.sections) throw damaged('it is cut short');

  const view = viewOf(bytes);
  const format = view.getUint32(AT.format, true);
  if (format > FORMAT_VERSION) throw tooNew();
  if (format === 0 || view.getUint32(AT.checksum, true) !== checksum(bytes.subarray(AT.sections))) {
    throw damaged('it was cut short or altered');
  }

  const sections: Section[] = [];
  for (let at = AT.sections; at < bytes.length;) {
    const start = at + SECTION_HEADER_BYTES;
    const end = start > bytes.length ? Infinity : start + view.getUint32(at, true);
    if (end > bytes.length) throw damaged('a part of it runs past its end');

    const textBytes = view.getUint32(at + 4, true);
    if (textBytes > FILE_LIMITS.textBytes || sections.length === FILE_LIMITS.sections) {
      throw new InputError('The file unpacks to more than any match could hold.');
    }
    sections.push({ packed: new Uint8Array(bytes.subarray(start, end)), textBytes });
    at = end;
  }
  return sections;
}
