// Every match played or imported, each under an id of its own, so that starting one never overwrites another.

import { strFromU8, strToU8 } from 'fflate';
import { InputError } from '../../core/base/input-error.ts';
import { encodeReplay, readReplay, type Replay } from '../../core/match/replay.ts';
import type { Listing } from '../../ui/menus/library.ts';

type Bytes = Uint8Array<ArrayBuffer>;

const DATABASE = { name: 'pixel-ops', version: 1 } as const;
/** Apart, so that a list reads no file. */
const STORES = ['listings', 'files'];
const TAIL_PREFIX = 'pixel-ops:tail:';

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE.name, DATABASE.version);
    request.onupgradeneeded = () => STORES.forEach((store) => request.result.createObjectStore(store));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function tailIds(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(TAIL_PREFIX) ? key.slice(TAIL_PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

function explain(fault: unknown): InputError {
  const isFull = fault instanceof DOMException && fault.name === 'QuotaExceededError';
  return new InputError(isFull ? 'Storage is full.' : 'This browser’s storage is blocked or out of order.');
}

/** Its methods reject with an `InputError` that can be shown as it is. */
export class Archive {
  private database: Promise<IDBDatabase> | null = null;

  /** Newest first. */
  async list(): Promise<Listing[]> {
    for (const id of tailIds())
      await this.recoverTail(id).catch((fault) =>
        console.warn('The last moments of a match were not recovered:', fault),
      );
    const listings = await this.transact<Listing[]>('readonly', (store) => store.getAll());
    return listings.sort((a, b) => b.savedAtMs - a.savedAtMs);
  }

  async read(id: string): Promise<Bytes> {
    const bytes = await this.find(id);
    if (!bytes) throw new InputError('That match is no longer stored.');
    return bytes;
  }

  /** All or nothing: after a failure the last good copy is still there. */
  async write(id: string, replay: Replay): Promise<void> {
    const listing: Listing = { id, savedAtMs: Date.now(), outcome: replay.outcome };
    const bytes = encodeReplay(replay);
    await this.transact('readwrite', (listings, files) => {
      listings.put(listing, id);
      return files.put(bytes, id);
    });
  }

  async remove(id: string): Promise<void> {
    await this.transact('readwrite', (listings, files) => {
      listings.delete(id);
      return files.delete(id);
    });
  }

  /**
   * For a page that may be about to die, and with it any write still under way. The inputs with the first and last
   * snapshots are small enough for synchronous storage, and the next `list` joins them to the stored file.
   */
  writeAtOnce(id: string, replay: Replay): void {
    const tail = encodeReplay({ ...replay, keyframes: [replay.keyframes[0], replay.keyframes.at(-1)!] });
    try {
      localStorage.setItem(TAIL_PREFIX + id, strFromU8(tail, true));
    } catch {
      // The ordinary write that follows reports what is wrong with storage.
    }
  }

  /** Call it once the stored file has caught up with the last `writeAtOnce`. */
  dropTail(id: string): void {
    if (tailIds().includes(id)) localStorage.removeItem(TAIL_PREFIX + id);
  }

  private async recoverTail(id: string): Promise<void> {
    const tail = readReplay(strToU8(localStorage.getItem(TAIL_PREFIX + id)!, true));
    const bytes = await this.find(id);
    const stored = bytes && readReplay(bytes);
    const lead = stored ? tail.outcome.ticks - stored.outcome.ticks || tail.inputs.length - stored.inputs.length : 1;

    const [first, last] = tail.keyframes;
    if (lead > 0) await this.write(id, { ...tail, keyframes: [...(stored?.keyframes ?? [first]), last] });
    this.dropTail(id);
  }

  private find(id: string): Promise<Bytes | undefined> {
    return this.transact('readonly', (_, files) => files.get(id));
  }

  private async transact<T>(
    mode: IDBTransactionMode,
    work: (listings: IDBObjectStore, files: IDBObjectStore) => IDBRequest<T>,
  ): Promise<T> {
    try {
      const transaction = (await (this.database ??= openDatabase())).transaction(STORES, mode);
      return await new Promise<T>((resolve, reject) => {
        transaction.onabort = () => reject(transaction.error);
        try {
          const request = work(transaction.objectStore('listings'), transaction.objectStore('files'));
          transaction.oncomplete = () => resolve(request.result);
        } catch (fault) {
          reject(fault);
          transaction.abort();
        }
      });
    } catch (fault) {
      // Safari drops the connection of a page that has been in the background.
      this.database = null;
      throw explain(fault);
    }
  }
}

/** `crypto.randomUUID` is absent over plain HTTP. */
export function newMatchId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}
