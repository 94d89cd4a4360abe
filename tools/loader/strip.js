import { createRequire } from 'node:module';

const { transformSync } = createRequire(import.meta.url)('@swc/wasm-typescript');

/** Blanks a file's types in place, so that lines and columns in stack traces stay true. */
export function strip(source, filename) {
  try {
    return transformSync(source, { mode: 'strip-only', filename }).code;
  } catch (fault) {
    // swc throws a plain object, not an Error.
    throw new SyntaxError(`${filename}:${fault.startLine}: ${fault.message}`);
  }
}
