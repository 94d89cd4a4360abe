// What this browser remembers of online play: the player's name, and the secrets of his last seats.

import * as v from 'valibot';
import { jsonOrUndefined } from '../../core/base/json.ts';

const KEY = 'pixel-ops:online';
const SEATS_KEPT = 4;

const MemorySchema = v.object({
  format: v.literal(1),
  name: v.string(),
  /** Newest first. */
  seats: v.array(v.object({ code: v.string(), secret: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)) })),
});

type Memory = v.InferOutput<typeof MemorySchema>;

/** A browser may refuse its storage. The game is still playable then, but a reload loses the seat. */
function read(storage: () => Storage): Memory {
  try {
    return v.parse(MemorySchema, jsonOrUndefined(storage().getItem(KEY) ?? ''));
  } catch {
    return { format: 1, name: '', seats: [] };
  }
}

function update(storage: () => Storage, change: (memory: Memory) => Partial<Memory>): void {
  const memory = read(storage);
  try {
    storage().setItem(KEY, JSON.stringify({ ...memory, ...change(memory) }));
  } catch (fault) {
    console.warn('Your seat will not be remembered:', fault);
  }
}

const ofBrowser = (): Storage => localStorage;
const ofTab = (): Storage => sessionStorage;

export function rememberedName(): string {
  return read(ofBrowser).name;
}

export function rememberName(name: string): void {
  update(ofBrowser, () => ({ name }));
}

export function lastRoom(): string | undefined {
  return read(ofBrowser).seats[0]?.code;
}

/** Each tab is a player of its own, but can take up a seat that another tab has left empty. */
export function secretsFor(code: string): { secret: string; earlier: string[] } {
  const heldIn = (storage: () => Storage): string[] =>
    read(storage).seats.flatMap((seat) => (seat.code === code ? seat.secret : []));
  const fresh = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0'));
  return { secret: heldIn(ofTab)[0] ?? fresh.join(''), earlier: heldIn(ofBrowser).slice(0, SEATS_KEPT) };
}

export function rememberSeat(code: string, secret: string): void {
  for (const storage of [ofTab, ofBrowser]) {
    update(storage, ({ seats }) => ({
      seats: [{ code, secret }, ...seats.filter((seat) => seat.secret !== secret)].slice(0, SEATS_KEPT),
    }));
  }
}

export function forgetRoom(code: string): void {
  update(ofBrowser, ({ seats }) => ({ seats: seats.filter((seat) => seat.code !== code) }));
}
