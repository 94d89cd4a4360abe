// What a planner wants of its side. Places go by name and units by label, as a language model would write them.

import * as v from 'valibot';
import { InputError } from '../base/input-error.ts';
import { clamp } from '../base/math.ts';
import { clip } from '../base/text.ts';
import { SUPPORT_KINDS } from '../rules/support.ts';
import { BUILD_KINDS } from '../rules/works.ts';
import { COMMAND_LIMITS } from './commands.ts';
import { NAME_LETTERS } from './fields.ts';

export const POSTURES = ['cautious', 'balanced', 'aggressive'] as const;
export const SQUAD_JOBS = ['assault', 'hold', 'reserve', 'screen', 'raid', 'escort', 'grab', 'anti-air'] as const;
export const ARMOUR_JOBS = ['attack', 'hold'] as const;
export const BUILD_CHOICES = [...BUILD_KINDS, 'nothing'] as const;
export const PLAN_LIMITS = {
  holds: 3,
  noteLetters: 300,
  reviewS: [10, 60],
  waitS: [5, 120],
  waitEnemies: [1, 40],
} as const;
const DEFAULT_REVIEW_S = 20;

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
  const cut = v.transform((given: string) => clip(given, letters));
  return v.fallback(v.pipe(v.string(), cut), '');
}

/** A list that keeps its valid entries. */
function listOf<Entry>(entry: v.GenericSchema<unknown, Entry>): v.GenericSchema<unknown, Entry[]> {
  const valid = v.transform((entries: (Entry | null)[]) => entries.filter((kept): kept is Entry => kept !== null));
  return v.fallback(v.pipe(v.array(v.fallback(v.nullable(entry), null)), valid), () => []);
}

const name = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(NAME_LETTERS));
const placeName = v.pipe(
  name,
  v.check((given) => nameKey(given) !== 'none'),
);
const nameOrNull = v.fallback(v.nullable(placeName), null);

/** The words go to models with the schema, so they state the limits that a provider's schema cannot. */
function described<Value>(schema: v.GenericSchema<unknown, Value>, words: string): v.GenericSchema<unknown, Value> {
  return v.pipe(schema, v.description(words));
}

const WaitSchema = v.variant('until', [
  v.object({ until: oneOf(['gathered']), squads: clamped(1, COMMAND_LIMITS.units), place: name }),
  v.object({ until: oneOf(['few-enemies']), enemies: clamped(...PLAN_LIMITS.waitEnemies) }),
  v.object({ until: oneOf(['apc']) }),
  v.object({ until: oneOf(['seconds']), seconds: clamped(...PLAN_LIMITS.waitS) }),
]);

const holds = v.pipe(
  listOf(placeName),
  v.transform((places) => places.slice(0, PLAN_LIMITS.holds)),
);

/** A field that is missing or invalid takes its default, so that one slip does not cost the whole plan. */
export const PlanFields = v.object(
  {
    attack: described(nameOrNull, 'The name of the place to attack, or "none".'),
    hold: described(holds, `Up to ${PLAN_LIMITS.holds} places to hold, the most important first.`),
    attackShare: described(
      v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.65),
      'From 0 to 1: the share of squads with no job of their own, engineers apart, that attack. 0 sends nobody.',
    ),
    posture: described(v.fallback(oneOf(POSTURES), 'balanced'), 'How closely squads press the enemy.'),
    build: described(v.fallback(oneOf(BUILD_CHOICES), 'fob'), 'What the engineers build.'),
    fobAt: described(nameOrNull, 'The place that a FOB goes behind, or "none" for the one the attack starts from.'),
    lifts: described(v.fallback(v.boolean(), true), 'Whether vehicles may carry squads.'),
    radio: described(
      text(COMMAND_LIMITS.radioLetters),
      `One line to your troops, of at most ${COMMAND_LIMITS.radioLetters} characters.`,
    ),
    notes: described(
      text(PLAN_LIMITS.noteLetters),
      `To yourself, for the next digest, in at most ${PLAN_LIMITS.noteLetters} characters.`,
    ),
    reviewS: described(
      v.fallback(clamped(...PLAN_LIMITS.reviewS), DEFAULT_REVIEW_S),
      `Seconds until you are asked again, ${PLAN_LIMITS.reviewS.join(' to ')}; usually ${DEFAULT_REVIEW_S}.`,
    ),
    wait: described(
      v.fallback(v.nullable(WaitSchema), null),
      'What the attack gathers and waits for. until is "none", "gathered" (so many squads at a place), ' +
        `"few-enemies" (under so many enemies at the objective, ${PLAN_LIMITS.waitEnemies.join(' to ')}), ` +
        `"apc" (an APC is alive) or "seconds" (${PLAN_LIMITS.waitS.join(' to ')}). Unused fields are ignored.`,
    ),
    squads: described(
      listOf(v.object({ id: name, job: oneOf(SQUAD_JOBS), place: nameOrNull })),
      'Jobs for single squads, one each, by id. A place of "none" is the attack’s, or the first hold.',
    ),
    armour: described(
      listOf(v.object({ id: name, job: oneOf(ARMOUR_JOBS), place: nameOrNull })),
      'Jobs for single APCs and tanks, one each, by id.',
    ),
    waveFrom: described(
      nameOrNull,
      'Only when you lead waves: the side that the next one comes from, or "both". "none" keeps the schedule.',
    ),
    landAt: described(
      nameOrNull,
      'Only when you come from the sea: the beach to land on. "none" is the one closest to the attack.',
    ),
    support: described(
      listOf(v.object({ what: oneOf(SUPPORT_KINDS), place: nameOrNull })),
      'Off-map support to call at once, on the thickest known enemy at a place. Usually empty.',
    ),
  },
  'A plan must be an object.',
);

export const PlanSchema = v.pipe(
  PlanFields,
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
  'support-not-ready': 'That support is not ready, or cannot be called there.',
  'wave-goes-together': 'Every unit of a wave storms the HQ. Choose its side, posture and moment instead.',
  'no-apc': 'The force has no APC.',
  'no-engineer': 'No engineer is free to build.',
  'no-truck': 'The force has no supply truck.',
  'no-kit': 'No FOB kit is left.',
  'not-held': 'That place is not ours yet.',
  'no-fob': 'No FOB has room for a gun.',
  'no-dump': 'That can only be built from a dump.',
  'no-supplies': 'The dump has too few supplies.',
  'no-wave': 'No wave is left to send, or the map has no such side.',
  'no-beach': 'Our side has no such beach to land on.',
  'no-site': 'There is nowhere left to build that.',
} as const;

export type PlanWhy = keyof typeof PLAN_REFUSALS;

/** `who` is a unit's label or a field of the plan. `asked` and `instead` read like "hold Depot". */
export type RefusedJob = { who: string; asked: string; why: PlanWhy; instead: string };
