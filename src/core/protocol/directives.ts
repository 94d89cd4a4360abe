// Inputs that speak to a side's commander and not to its units. They are recorded as commands are, so a match
// that a model led replays with no model.

import * as v from 'valibot';
import { CoCommandSchema } from './co.ts';
import { CommandSchema, type Command } from './commands.ts';
import { DIGEST_LIMITS, RefusedSchema } from './digest.ts';
import { upTo } from './fields.ts';
import { PlanSchema } from './plan.ts';
import { StyleSchema, VerdictSchema } from './readings.ts';

export const DirectiveSchema = v.variant('kind', [
  /** `askedTick` is its digest's, from which it ages. `slips` are what had to be mended to make it a plan. */
  v.strictObject({
    kind: v.literal('plan'),
    plan: PlanSchema,
    askedTick: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
    slips: v.optional(upTo(DIGEST_LIMITS.refused, RefusedSchema)),
  }),
  v.strictObject({ kind: v.literal('style'), style: StyleSchema }),
  v.strictObject({ kind: v.literal('watch'), verdict: VerdictSchema }),
  CoCommandSchema,
  /** Online, the side's players have all gone, and its CO takes over; or one of them is back. */
  v.strictObject({ kind: v.literal('stand-in'), on: v.boolean() }),
]);

export type Directive = v.InferOutput<typeof DirectiveSchema>;

/** Anything that may be given to a match from outside. */
export const OutsideCommandSchema = v.variant('kind', [...CommandSchema.options, ...DirectiveSchema.options]);
export type OutsideCommand = Command | Directive;

export function isDirective(command: OutsideCommand): command is Directive {
  return DirectiveSchema.options.some(({ entries }) => entries.kind.literal === command.kind);
}
