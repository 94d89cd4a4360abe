/**
 * Tells the engine that these fields of a new record will hold fractions, though they start whole. Left to find out
 * in mid-match, at the first scratch on a truck, it reshapes every such record and recompiles all code that reads one.
 */
export function withFractions<T extends Record<K, number>, K extends keyof T>(record: T, ...keys: K[]): T {
  for (const key of keys) {
    const value = record[key];
    record[key] = 0.5 as T[K];
    record[key] = value;
  }
  return record;
}
