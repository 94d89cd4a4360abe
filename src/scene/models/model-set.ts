import type { Model } from './model.ts';
import { MODEL_NAMES } from './names.ts';
import type { ModelName } from './names.ts';

/** It never changes, so one set serves every scene of a page. */
export type ModelSet = Readonly<Record<ModelName, Model>>;

export function assembleModels(modelOf: (name: ModelName, index: number) => Model): ModelSet {
  return Object.fromEntries(MODEL_NAMES.map((name, index) => [name, modelOf(name, index)])) as ModelSet;
}
