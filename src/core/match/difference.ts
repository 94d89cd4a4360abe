function firstIn(a: unknown, b: unknown, path: string): string | null {
  if (a === b) return null;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) {
    return `${path}: ${JSON.stringify(a)} against ${JSON.stringify(b)}`;
  }
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    const found = firstIn(Reflect.get(a, key), Reflect.get(b, key), path ? `${path}.${key}` : key);
    if (found) return found;
  }
  return null;
}

/** Names the first field in which two snapshots differ, with both values; null if they agree. */
export function firstDifference(snapshot: string, other: string): string | null {
  return snapshot === other ? null : firstIn(JSON.parse(snapshot), JSON.parse(other), '');
}
