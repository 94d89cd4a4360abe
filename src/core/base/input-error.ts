/** A fault in what a user typed or supplied. Its message is one line, fit to show as it is. */
export class InputError extends Error {
  override name = 'InputError';
}
