/** Scrambles a 32-bit integer, so that neighbouring inputs give unrelated outputs. Unsigned. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** Sixteen hex digits that tell two texts apart. It catches accidents, not forgery. */
export function hashText(text: string): string {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ (low >>> 11), 0x5bd1e995) + 1;
  }
  return [low, high].map((half) => scramble(half).toString(16).padStart(8, '0')).join('');
}
