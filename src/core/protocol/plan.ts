// What a planner wants of its side. Places go by name and units by label, as a language model would write them.

import * as v from 'valibot';
import { InputError } from '../base/input-error.ts';
import { clamp } from '../base/math.ts';
import { BUILD_KINDS } from '../rules/works.ts';
import { COMMAND_LIMITS } from './commands.ts';

export const POSTURES = ['cautious', 'balanced', 'aggressive'] as const;
export const SQUAD_JOBS = ['assault', 'hold', 'reserve', 'screen', 'raid', 'escort', 'grab', 'anti-air'] as const;
export const ARMOUR_JOBS = ['attack', 'hold'] as const;
export const BUILD_CHOICES = [...BUILD_KINDS, 'nothing'] as const;
export const PLAN_LIMITS = { holds: 3, noteLetters: 300 } as const;

export type Posture = (typeof POSTURES)[number];
export type SquadJob = (typeof SQUAD_JOBS)[number];
export type BuildChoice = (typeof BUILD_CHOICES)[number];

/** Names are compared without case, spaces, hyphens or leading zeros, so that "sq 3" is SQ-03. */
export function nameKey(name: string): string {
  return name.toLowerCase().replace(/[\s_-]+|(?<!\d)0+(?=\d)/g, '');
}

function oneOf<const Word extends string>(words: readonly Word[]): v.GenericSchema<string, Word> {
  const spelledRight = (given: string): string => words.find((word) => nameKey(word) === nameKey(given)) ?? given;
  return v.pipe(v.string(), v.transform(spelledRight), v.picklist(words));
}

function clamped(low: number, high: number): v.GenericSchema<number> {
  return v.pipe(
    v.number(),
    v.transform((value) => clamp(value, low, high)),
  );
}

function text(letters: number): v.GenericSchema<unknown, string> {
  const cut = v.transform((given: string) => given.slice(0, letters));
  return v.fallback(v.pipe(v.string(), cut), '');
}

/** A list that keeps its valid entries. */
function listOf<Entry>(entry: v.GenericSchema<unknown, Entry>): v.GenericSchema<unknown, Entry[]> {
  const valid = v.transform((entries: (Entry | null)[]) => entries.filter((kept): kept is Entry => kept !== null));
  return v.fallback(v.pipe(v.array(v.fallback(v.nullable(entry), null)), valid), () => []);
}

const name = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(60));
const nameOrNull = v.fallback(
  v.nullable(
    v.pipe(
      name,
      v.check((given) => nameKey(given) !== 'none'),
    ),
  ),
  null,
);

const WaitSchema = v.variant('until', [
  v.object({ until: v.literal('gathered'), squads: clamped(1, COMMAND_LIMITS.units), place: name }),
  v.object({ until: v.literal('few-enemies'), enemies: clamped(1, 40) }),
  v.object({ until: v.literal('apc') }),
  v.object({ until: v.literal('seconds'), seconds: clamped(5, 120) }),
]);

/** A field that is missing or invalid takes its default, so that one slip does not cost the whole plan. */
export const PlanSchema = v.pipe(
  v.object(
    {
      attack: nameOrNull,
      /** By priority. */
      hold: v.pipe(
        listOf(name),
        v.transform((places) => places.slice(0, PLAN_LIMITS.holds)),
      ),
      /** Of the squads that have no job of their own, engineers apart. */
      attackShare: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.65),
      posture: v.fallback(oneOf(POSTURES), 'balanced'),
      build: v.fallback(oneOf(BUILD_CHOICES), 'fob'),
      /** The place that a FOB goes behind. Null is the place that the attack starts from. */
      fobAt: nameOrNull,
      /** Whether vehicles may carry squads. */
      lifts: v.fallback(v.boolean(), true),
      radio: text(COMMAND_LIMITS.radioLetters),
      notes: text(PLAN_LIMITS.noteLetters),
      /** Seconds until the planner wants to be asked again. */
      reviewS: v.fallback(clamped(10, 60), 20),
      /** The attack gathers until this holds. */
      wait: v.fallback(v.nullable(WaitSchema), null),
      squads: listOf(v.object({ id: name, job: oneOf(SQUAD_JOBS), place: nameOrNull })),
      armour: listOf(v.object({ id: name, job: oneOf(ARMOUR_JOBS), place: nameOrNull })),
    },
    'A plan must be an object.',
  ),
  v.check((plan) => plan.attack !== null || plan.hold.length > 0, 'A plan needs a place to attack or to hold.'),
);

export type Plan = v.InferOutput<typeof PlanSchema>;
export type Wait = v.InferOutput<typeof WaitSchema>;

export function parsePlan(input: unknown): Plan {
  const result = v.safeParse(PlanSchema, input);
  if (!result.success) throw new InputError(result.issues[0].message);
  return result.output;
}

/** Every reason that part of a plan cannot be carried out. */
export const PLAN_REFUSALS = {
  'unknown-place': 'There is no such place.',
  'unknown-unit': 'There is no such squad or armoured vehicle.',
  duplicate: 'It already has a job in this plan.',
  'already-ours': 'That place is already ours.',
  locked: 'That place cannot be taken until a neighbour is ours.',
  'enemy-held': 'The enemy holds that place.',
  defended: 'That place is defended, so it cannot be grabbed.',
  'no-fob-known': 'No enemy FOB is known.',
  'nothing-to-escort': 'There is no armour or supply truck to escort.',
  'no-launcher': 'Only an anti-tank squad can bring down a helicopter.',
  'no-apc': 'The force has no APC.',
  'no-engineer': 'No engineer is free to build.',
  'no-truck': 'The force has no supply truck.',
  'no-kit': 'No FOB kit is left.',
  'not-held': 'That place is not ours yet.',
  'no-fob': 'No FOB has room for a gun.',
  'no-site': 'There is nowhere left to build that.',
} as const;

export type PlanWhy = keyof typeof PLAN_REFUSALS;

/** `who` is a unit's label or a field of the plan. `asked` and `instead` read like "hold Depot". */
export type RefusedJob = { who: string; asked: string; why: PlanWhy; instead: string };
