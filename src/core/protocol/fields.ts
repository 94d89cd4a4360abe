// Bounded values, for the schemas of what is sent to a model.

import * as v from 'valibot';

export const NAME_LETTERS = 60;
export const LINE_LETTERS = 160;

export const figure = v.pipe(v.number(), v.minValue(-1e8), v.maxValue(1e8));
export const name = v.pipe(v.string(), v.maxLength(NAME_LETTERS));
export const line = v.pipe(v.string(), v.maxLength(LINE_LETTERS));

export function upTo<Item>(count: number, item: v.GenericSchema<Item>): v.GenericSchema<Item[]> {
  return v.pipe(v.array(item), v.maxLength(count));
}
