// The .json beside each .vox file: how its named shapes hang together, move and change colour.

import * as v from 'valibot';
import { InputError } from '../../core/base/input-error.ts';
import type { Triple } from '../triples.ts';

export const RIG_VERSION = 1;
const MAX_PARTS = 48;

const figure = v.pipe(v.number(), v.minValue(-4096), v.maxValue(4096));
const positive = v.pipe(figure, v.gtValue(0));

/** The file gives points in the editor's axes (x ahead, y left, z up). In memory they are ahead, up, right. */
const point = v.pipe(
  v.strictTuple([figure, figure, figure]),
  v.transform(([x, y, z]): Triple => [x, z, 0 - y]),
);

const colour = v.pipe(
  v.string(),
  v.transform((text) => text.trim().replace(/^#/, '').toLowerCase()),
  v.regex(/^[\da-f]{6}$/, 'Expected a colour of six hex digits'),
);

const motion = v.variant('kind', [
  v.object({ kind: v.literal('turret') }),
  /** Elevates, and slides back by `recoil` cells when it fires. */
  v.object({ kind: v.literal('gun'), recoil: figure, fixed: v.optional(v.boolean()) }),
  v.object({ kind: v.literal('wheel'), radius: positive, steer: figure }),
  /** Two phases take turns, once for each `link` cells driven. */
  v.object({ kind: v.literal('track'), phase: v.picklist([0, 1]), link: positive }),
  v.object({ kind: v.literal('rotor'), axis: v.picklist(['up', 'side']), turnsPerS: figure }),
  /** See-through, and shown only at speed. */
  v.object({ kind: v.literal('disc') }),
  v.object({ kind: v.literal('ramp'), degrees: figure }),
  v.object({ kind: v.literal('flag') }),
  /** Shown while the share of supplies aboard is above this. */
  v.object({ kind: v.literal('load'), above: figure }),
  /** Rests on the ground under its own pivot. */
  v.object({ kind: v.literal('footing') }),
]);

const part = v.strictObject({
  /** The first part, unless given. */
  parent: v.optional(v.string()),
  pivot: v.optional(point),
  /** The far end of a limb, or where the left hand holds a weapon. */
  tip: v.optional(point),
  muzzles: v.optional(v.record(v.string(), point)),
  motion: v.optional(motion),
  ink: v.optional(v.picklist(['own', 'none', 'prop'])),
  wreck: v.optional(v.picklist(['lost', 'askew', 'only'])),
  /** The share of a work's building at which the part appears, and that at which it goes. */
  builtAt: v.optional(figure),
  goneAt: v.optional(figure),
  /** The soldiers who carry it; all, unless given. */
  kits: v.optional(v.array(v.string())),
});

const rig = v.strictObject({
  version: v.literal(RIG_VERSION),
  voxelM: positive,
  ringRadiusM: positive,
  parts: v.pipe(v.record(v.string(), part), v.minEntries(1), v.maxEntries(MAX_PARTS)),
  glow: v.array(colour),
  /** For each variant, the colours that it replaces. */
  variants: v.record(v.string(), v.record(colour, colour)),
});

export type Rig = v.InferOutput<typeof rig>;
export type PartRig = v.InferOutput<typeof part>;
export type Motion = v.InferOutput<typeof motion>;

/** Parts are posed in this order, and an editor may have sorted them. */
function parentsFirst(parts: Rig['parts']): Rig['parts'] {
  const placed = new Map<string, PartRig>();
  const place = (name: string, children: string[]): void => {
    const { parent } = parts[name];
    if (parent !== undefined && !placed.has(parent)) {
      if (!Object.hasOwn(parts, parent)) throw new InputError(`the parent of "${name}", "${parent}", is not a part`);
      if (children.includes(name)) throw new InputError(`"${name}" is its own parent, or its parent's`);
      place(parent, [...children, name]);
    }
    placed.set(name, parts[name]);
  };
  for (const name of Object.keys(parts)) place(name, []);
  return Object.fromEntries(placed);
}

export function parseRig(text: string): Rig {
  const result = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson(), rig), text);
  if (!result.success) {
    const [issue] = result.issues;
    throw new InputError(`${v.getDotPath(issue) ?? 'the text'}: ${issue.message}`);
  }

  return { ...result.output, parts: parentsFirst(result.output.parts) };
}

/** One line for each part and each variant. */
export function formatRig({ parts, variants, ...figures }: Rig): string {
  const toEditorAxes = (_: string, value: unknown): unknown =>
    Array.isArray(value) && typeof value[0] === 'number' ? [value[0], -value[2], value[1]] : value;
  const oneLine = (value: unknown): string => JSON.stringify(value, toEditorAxes).replaceAll(/[,:]/g, '$& ');
  const lines = (entries: object, indent: string): string[] =>
    Object.entries(entries).map(([key, value]) => `${indent}"${key}": ${oneLine(value)}`);
  const block = (name: string, entries: object): string => `  "${name}": {\n${lines(entries, '    ').join(',\n')}\n  }`;

  return `{\n${[...lines(figures, '  '), block('parts', parts), block('variants', variants)].join(',\n')}\n}\n`;
}
