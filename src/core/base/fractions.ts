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

/**
 * Tells the engine that every field of a record, and of those inside it, will change. It takes one that has not yet
 * done so for a constant, and throws away all code that reads it at the first wound, the first wreck and so on.
 */
export function expectChanges(record: object): void {
  const fields = record as Record<string, unknown>;
  for (const [key, value] of Object.entries(record)) {
    fields[key] = typeof value === 'number' ? value + 1 : value === null ? 0 : null;
    fields[key] = value;
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) expectChanges(value);
  }
}
