type Value = string | number | undefined;
type Known = Map<unknown, Known | string>;

/** Past this many lines all are forgotten, so that a long match holds no more than a short one. */
const MOST_LINES = 3000;

const known: Known = new Map();
let lines = 0;

function branchOf(from: Known, key: unknown): Known {
  if (!from.has(key)) from.set(key, new Map());
  return from.get(key) as Known;
}

function spell(parts: readonly string[], values: Value[]): string {
  if (++lines % MOST_LINES === 0) known.clear();
  let line = parts[0];
  for (let index = 1; index < parts.length; index++) line += `${values[index - 1]}${parts[index]}`;
  return line;
}

/**
 * Tags a template of up to four values, and gives the string that it gave before for the same ones. So the HUD can
 * word everything after every tick, and only a new line is garbage. Round a figure before it goes in.
 */
export function say(parts: TemplateStringsArray, a: Value, b?: Value, c?: Value, d?: Value): string {
  let branch = branchOf(known, parts);
  if (parts.length > 4) branch = branchOf(branch, d);
  if (parts.length > 3) branch = branchOf(branch, c);
  if (parts.length > 2) branch = branchOf(branch, b);
  if (!branch.has(a)) branch.set(a, spell(parts, [a, b, c, d]));
  return branch.get(a) as string;
}

/** For a function of one name or whole number, of which there are few: each answer is worked out once. */
export function remembered<K, V>(workOut: (key: K) => V): (key: K) => V {
  const answers = new Map<K, V>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, workOut(key));
    return answers.get(key)!;
  };
}
