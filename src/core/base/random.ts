import { hashText, scramble } from './hash.ts';

/** A random stream is plain data, so that it is saved with whatever owns it. */
export type Random = { state: number };

/** Streams of one seed and different names are unrelated. */
export function createRandom(seed: number, name: string): Random {
  return { state: parseInt(hashText(`${name}:${seed}`).slice(0, 8), 16) | 0 };
}

/** Scratch: see "Garbage" in docs/architecture.md. */
const die = { roll: 0.5 };

function throwDie(stream: Random): void {
  stream.state = (stream.state + 0x9e3779b9) | 0;
  die.roll = scramble(stream.state) / 0x100000000;
}

/** From 0 up to, but never, 1. */
export function random(stream: Random): number {
  throwDie(stream);
  return die.roll;
}

export function between(stream: Random, low: number, high: number): number {
  return low + (high - low) * random(stream);
}

export function chance(stream: Random, probability: number): boolean {
  return random(stream) < probability;
}

export function pick<T>(stream: Random, items: readonly T[]): T {
  return items[Math.floor(random(stream) * items.length)];
}
