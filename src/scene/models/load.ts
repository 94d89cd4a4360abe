import { InputError } from '../../core/base/input-error.ts';
import { readVox } from '../vox/read.ts';
import { assembleModels } from './model-set.ts';
import type { ModelSet } from './model-set.ts';
import { buildModel } from './model.ts';
import type { Model } from './model.ts';
import { MODEL_NAMES } from './names.ts';
import type { ModelName } from './names.ts';
import { parseRig } from './rig.ts';
import { sourceOfFile } from './source.ts';

export type LoadOptions = {
  /** False meshes the built-in descriptions and reads no file. */
  useFiles?: boolean;
  /** Hears one line for each model whose files could not be used. */
  report: (problem: string) => void;
  /** Gives the bytes of a file in models/vox/. By default they are fetched. */
  readFile?: (fileName: string) => Promise<Uint8Array>;
};

async function fetchFile(fileName: string): Promise<Uint8Array> {
  const response = await fetch(new URL(`../../../models/vox/${fileName}`, import.meta.url));
  if (!response.ok) throw new InputError(`it could not be fetched (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The descriptions are loaded only when they are needed. */
async function builtIn(name: ModelName): Promise<Model> {
  const { builtInSource } = await import('./built-in.ts');
  return buildModel(name, builtInSource(name));
}

async function fromFiles(name: ModelName, { report, readFile = fetchFile }: LoadOptions): Promise<Model> {
  const [json, vox] = await Promise.allSettled([readFile(`${name}.json`), readFile(`${name}.vox`)]);
  const bytesOf = (result: PromiseSettledResult<Uint8Array>): Uint8Array => {
    if (result.status === 'rejected') throw result.reason;
    return result.value;
  };

  let blamed = `${name}.json`;
  try {
    const rig = parseRig(new TextDecoder().decode(bytesOf(json)));
    blamed = `${name}.vox`;
    const source = sourceOfFile(readVox(bytesOf(vox)), rig);
    blamed = `${name}.vox with its .json`;
    return buildModel(name, source);
  } catch (error) {
    report(`models/vox/${blamed}: ${error instanceof Error ? error.message : error}. Using the built-in model.`);
    return builtIn(name);
  }
}

/** Never fails for a bad file: that model is reported, and the built-in one takes its place. */
export async function loadModels(options: LoadOptions): Promise<ModelSet> {
  const load = (name: ModelName): Promise<Model> =>
    options.useFiles === false ? builtIn(name) : fromFiles(name, options);
  const models = await Promise.all(MODEL_NAMES.map(load));
  return assembleModels((_, index) => models[index]);
}
