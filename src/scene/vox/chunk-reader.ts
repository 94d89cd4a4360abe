import { InputError } from '../../core/base/input-error.ts';

const decoder = new TextDecoder();

/** Reads the fields of one chunk in order, and refuses to run past its end. */
export class ChunkReader {
  readonly #bytes: Uint8Array;
  readonly #label: string;
  #at = 0;

  constructor(bytes: Uint8Array, label: string) {
    this.#bytes = bytes;
    this.#label = label;
  }

  get done(): boolean {
    return this.#at === this.#bytes.length;
  }

  bytes(count: number): Uint8Array {
    this.#need(count);
    this.#at += count;
    return this.#bytes.subarray(this.#at - count, this.#at);
  }

  int(): number {
    const [a, b, c, d] = this.bytes(4);
    return a | (b << 8) | (c << 16) | (d << 24);
  }

  id(): string {
    return String.fromCharCode(...this.bytes(4));
  }

  text(): string {
    return decoder.decode(this.bytes(this.int()));
  }

  /** A count, then that many items. Every item takes four bytes or more, so a wild count fails at once. */
  list<T>(readItem: () => T): T[] {
    const count = this.int();
    this.#need(count * 4);
    return Array.from({ length: count }, readItem);
  }

  dict(): Map<string, string> {
    return new Map(this.list(() => [this.text(), this.text()]));
  }

  #need(count: number): void {
    if (count < 0 || this.#at + count > this.#bytes.length) {
      throw new InputError(`${this.#label} ends too soon: the file is cut off or damaged`);
    }
  }
}
