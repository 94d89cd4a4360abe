// What a stored match must look like before the game will run it.
import * as v from 'valibot';
import { jsonOrUndefined } from '../base/json.ts';
import { OutsideCommandSchema } from '../protocol/directives.ts';
import { LoadoutSchema } from '../protocol/loadout.ts';
import { SETTING_LIMITS } from '../protocol/parameters.ts';
import { PERSONAS, PLANNERS, type Settings } from '../protocol/settings.ts';
import { TEAMS } from '../protocol/units.ts';
import { DIFFICULTY_NAMES } from '../rules/forces.ts';
import { MODE_IDS } from '../rules/modes.ts';
import { STAGE_KINDS } from '../rules/sandbox.ts';
import { SQUAD_KINDS, ALL_VEHICLE_KINDS } from '../rules/units.ts';
import { damaged } from './container.ts';

/** A day of play. */
export const MAX_TICK = 864_000;
const MOST_ROUTE_NUMBERS = 100_000;

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const pair = <T>(item: v.GenericSchema<T>): v.GenericSchema<[T, T]> => v.strictTuple([item, item]);

const tick = whole(0, MAX_TICK);
const count = whole(0, 0xffffffff);
const name = v.pipe(v.string(), v.regex(/^[\w/.-]{1,64}$/));
const team = v.picklist(TEAMS);
const metres = v.pipe(v.number(), v.minValue(-100_000), v.maxValue(100_000));

const SettingsSchema: v.GenericSchema<Settings> = v.object({
  map: name,
  mode: v.picklist(MODE_IDS),
  chain: v.nullable(v.array(v.string())),
  seed: whole(0, SETTING_LIMITS.seed),
  loadouts: v.strictTuple([LoadoutSchema, v.nullable(LoadoutSchema)]),
  cpu: pair(v.boolean()),
  co: pair(v.boolean()),
  difficulty: pair(v.picklist(DIFFICULTY_NAMES)),
  planner: pair(v.picklist(PLANNERS)),
  persona: pair(v.picklist(PERSONAS)),
  swap: v.boolean(),
  infantryOnly: v.boolean(),
  tickets: v.nullable(whole(1, SETTING_LIMITS.tickets)),
  start: v.picklist(['base', 'front']),
  fog: v.boolean(),
  support: v.boolean(),
  routesPerTick: v.nullable(whole(1, SETTING_LIMITS.routesPerTick)),
  scale: whole(1, SETTING_LIMITS.scale),
  cheats: v.boolean(),
  stage: v.nullable(v.picklist(STAGE_KINDS)),
});

const record = v.object({});
const placed = { id: count, team, x: metres, z: metres, inner: record };
const commanded = {
  ...placed,
  label: v.string(),
  order: v.object({ kind: name }),
  route: v.array(metres),
  // Loops count from this, so a wild one would hang a tick where any other slip only breaks it.
  inner: v.object({ journey: v.object({ next: whole(0, MOST_ROUTE_NUMBERS) }) }),
};
const commander = v.object({
  planner: v.picklist(PLANNERS),
  persona: v.picklist(PERSONAS),
  difficulty: v.picklist(DIFFICULTY_NAMES),
  intel: record,
  journal: record,
  aims: record,
  squads: v.array(record),
  vehicles: v.array(record),
});

/** The outline of the state. The checksum vouches for the rest against accidents. */
export const StateSchema = v.object({
  world: v.object({
    tick,
    endTick: tick,
    settings: SettingsSchema,
    mapHash: name,
    result: v.nullable(v.object({ winner: v.nullable(team), reason: name })),
    places: v.array(v.object({ owner: v.nullable(team), bar: v.number() })),
    history: v.object({ everyS: whole(1, 3600), tickets: v.array(pair(v.number())), captures: v.array(record) }),
    rubble: v.array(count),
    sides: pair(
      v.object({
        team,
        tickets: v.number(),
        rules: record,
        random: v.object({ state: v.number() }),
        stats: record,
        squads: v.array(v.object({ ...commanded, role: v.picklist(SQUAD_KINDS), men: v.array(v.object(placed)) })),
        vehicles: v.array(v.object({ ...commanded, kind: v.picklist(ALL_VEHICLE_KINDS) })),
        works: v.array(v.object(placed)),
        contacts: v.array(v.object(placed)),
        missions: v.array(record),
        fates: v.array(record),
      }),
    ),
  }),
  commanders: pair(v.nullable(commander)),
});

/** The first section of a file. Each keyframe's snapshot is a section after it. */
export const HeadSchema = v.object({
  inputs: v.array(v.object({ tick, team, command: OutsideCommandSchema })),
  checks: v.array(v.object({ tick, hash: name })),
  keyframes: v.pipe(
    v.array(v.object({ tick, inputCount: count, rules: name, stateVersion: whole(1, 0xffff), isCut: v.boolean() })),
    v.minLength(1),
  ),
  outcome: v.object({
    map: name,
    mode: name,
    seed: count,
    ticks: tick,
    winner: v.nullable(team),
    reason: v.nullable(name),
    tickets: pair(v.number()),
    hash: name,
  }),
});

export function parseSection(text: string): unknown {
  const value = jsonOrUndefined(text);
  if (value === undefined) throw damaged('a part of it is not JSON');
  return value;
}

export function checked<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (!success) throw damaged(`${v.getDotPath(issues[0])?.slice(0, 80) ?? 'a part of it'} is not valid`);
  return output;
}
