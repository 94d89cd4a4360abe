// Values that fit a schema, or nearly, made by reading the schema itself. So a new field is tried with no change here.

import { between, chance, pick, type Random } from '../../src/core/base/random.ts';
import { ODD_NUMBERS, ODD_TEXTS } from './spoil.ts';
import { below } from './target.ts';

/** The parts of a valibot schema that are read here. */
type Schema = {
  type: string;
  literal: unknown;
  entries: Record<string, Schema>;
  options: unknown[];
  wrapped: Schema;
  item: Schema;
  items: Schema[];
  key: Schema;
  value: Schema;
  requirement?: number;
  pipe?: Schema[];
};

/** Likely values by a field's name, such as the ids that exist. That of a list gives one of its items. */
export type Hints = Partial<Record<string, () => unknown>>;

function limit({ pipe = [] }: Schema, type: string): number | undefined {
  return pipe.find((step) => step.type === type)?.requirement;
}

function inventNumber(stream: Random, schema: Schema): number {
  const [low, high] = [limit(schema, 'min_value'), limit(schema, 'max_value')];
  const usual = between(stream, Math.max(low ?? -2, -2), Math.min(high ?? 60, 60));
  const value = chance(stream, 0.15) ? pick(stream, [low ?? 0, high ?? pick(stream, ODD_NUMBERS)]) : usual;
  return chance(stream, 0.7) || schema.pipe?.some(({ type }) => type.endsWith('integer')) ? Math.round(value) : value;
}

export function invent(stream: Random, given: object, hints: Hints = {}, name = ''): unknown {
  const outer = given as Schema;
  // Some choices are a text that is tidied first.
  const schema = outer.pipe?.find(({ type }) => type === 'picklist') ?? outer;
  const part = (inner: unknown, key = name): unknown => invent(stream, inner as Schema, hints, key);
  const some = <T>(make: () => T): T[] =>
    Array.from({ length: (limit(schema, 'min_length') ?? Number(chance(stream, 0.8))) + below(stream, 2) }, make);

  switch (schema.type) {
    case 'optional':
      return chance(stream, 0.3) ? undefined : part(schema.wrapped);
    case 'nullable':
      return chance(stream, 0.2) ? null : part(schema.wrapped);
    case 'array':
      return some(() => part(schema.item));
    case 'strict_tuple':
      return schema.items.map((item) => part(item));
    case 'literal':
      return schema.literal;
    case 'picklist':
      return pick(stream, schema.options);
    case 'variant':
    case 'union':
      return part(pick(stream, schema.options));
  }

  const hint = hints[name];
  if (hint && chance(stream, 0.97)) return hint();
  if (schema.entries) {
    return Object.fromEntries(Object.entries(schema.entries).map(([key, entry]) => [key, part(entry, key)]));
  }
  if (schema.type === 'record') return Object.fromEntries(some(() => [part(schema.key, ''), part(schema.value)]));
  if (schema.type === 'number') return inventNumber(stream, schema);
  if (schema.type === 'boolean') return chance(stream, 0.5);
  return chance(stream, 0.8) ? 'word' : pick(stream, ODD_TEXTS);
}
