import { InputError } from '../../src/core/base/input-error.ts';

export type Option = {
  /** What the help calls its value (`FILE`, `N`). An option without one is a switch. */
  value?: string;
  help: string;
};

export type Input = {
  args: string[];
  /** The options given with a value. */
  options: Partial<Record<string, string>>;
  /** The switches given, `json` included. */
  switches: ReadonlySet<string>;
  /** The address parameters given, as typed. They have been checked. */
  parameters: Record<string, string>;
  /** Shows one line of progress, on a terminal only. Cheap enough to call often. */
  progress: (text: string) => void;
};

export type Outcome = {
  /** Printed under `--json`. */
  json: unknown;
  /** Printed otherwise. */
  text: string;
  /** One line on why the command should exit non-zero, though it has something to print. */
  failure?: string;
};

/** Each file in `commands/` exports one of these as `command`. It throws `InputError` on bad input. */
export type Command = {
  /** Its arguments, as the help shows them: `FILE` is required, `[FILE]` optional, `[NAME...]` any number. */
  args?: string[];
  options?: Record<string, Option>;
  /** Whether it takes the address parameters as options. */
  takesParameters?: boolean;
  /** More help, under the summary. */
  details?: string;
  run(input: Input): Outcome | Promise<Outcome>;
};

type Range = { min: number; max: number; whole?: boolean };

/** An option's value as a number, or undefined if it was not given. */
export function numberOption({ options }: Input, name: string, { min, max, whole }: Range): number | undefined {
  const text = options[name];
  if (text === undefined) return undefined;

  const value = text.trim() === '' ? NaN : Number(text);
  if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
  throw new InputError(`--${name} must be a ${whole ? 'whole ' : ''}number from ${min} to ${max}, not "${text}".`);
}
