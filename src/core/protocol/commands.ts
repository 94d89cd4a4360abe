import * as v from 'valibot';
import { SPAWN_KINDS } from '../rules/sandbox.ts';
import { SUPPORT_KINDS } from '../rules/support.ts';
import { BUILD_KINDS } from '../rules/works.ts';

export const COMMAND_LIMITS = { units: 4000, queued: 16, radioLetters: 160 } as const;
export const SPAWN_CHOICES = ['nearest', 'base', 'vehicle'] as const;
export type SpawnChoice = (typeof SPAWN_CHOICES)[number];
const CHEATS = ['autonomous', 'freeBuilds', 'instantBuilds'] as const;
export type Cheat = (typeof CHEATS)[number];

const finite = v.pipe(v.number(), v.finite());
const angle = v.pipe(finite, v.minValue(-1000), v.maxValue(1000));
const id = v.pipe(v.number(), v.integer());
const point = v.object({ x: finite, z: finite });
/** Squads and vehicles. A soldier's id means his squad. */
const units = v.pipe(v.array(id), v.minLength(1), v.maxLength(COMMAND_LIMITS.units));
const queue = v.optional(v.boolean());

export const CommandSchema = v.variant('kind', [
  v.strictObject({ kind: v.picklist(['move', 'attack-move', 'patrol']), units, to: point, queue }),
  v.strictObject({ kind: v.literal('attack'), units, target: id, queue }),
  /** With `to`, the units spread along a line centred there, `widthM` long if that leaves them room. */
  v.strictObject({
    kind: v.literal('face'),
    units,
    heading: angle,
    to: v.optional(point),
    widthM: v.optional(finite),
    queue,
  }),
  v.strictObject({ kind: v.picklist(['stop', 'retreat', 'rally', 'refill', 'cancel-build']), units }),
  v.strictObject({ kind: v.literal('hold-fire'), units, on: v.boolean() }),
  v.strictObject({ kind: v.literal('board'), units, carrier: id }),
  /** Unload, land or leave a position: whichever fits each unit. */
  v.strictObject({ kind: v.literal('unload'), units, queue }),
  /** One sandbag position, or up to three guns with a man to each. */
  v.strictObject({
    kind: v.literal('man'),
    units,
    works: v.pipe(v.array(id), v.minLength(1), v.maxLength(4)),
    target: v.optional(id),
  }),
  /** Without `at`, it goes up beside the engineer. Without `heading`, it faces the enemy's base. */
  v.strictObject({
    kind: v.literal('build'),
    units,
    work: v.picklist(BUILD_KINDS),
    at: v.optional(point),
    heading: v.optional(angle),
  }),
  /** Queues a work at the dump, for the nearest free engineer. Without `heading`, it faces the nearer approach. */
  v.strictObject({ kind: v.literal('place'), work: v.picklist(BUILD_KINDS), at: point, heading: v.optional(angle) }),
  v.strictObject({ kind: v.literal('cancel-job'), job: id }),
  /** Names the map's approaches by which the next wave comes. */
  v.strictObject({ kind: v.literal('next-wave'), from: v.pipe(v.array(id), v.minLength(1), v.maxLength(8)) }),
  /** `work` is an own work or a contact. Without it, the one that the engineer stands at. */
  v.strictObject({ kind: v.literal('clear'), units, work: v.optional(id) }),
  /** Without `vehicle`, the wreck that the engineer stands at. */
  v.strictObject({ kind: v.literal('recover'), units, vehicle: v.optional(id) }),
  /** Without `heading`, an air strike runs in from the side's base. */
  v.strictObject({
    kind: v.literal('support'),
    what: v.picklist(SUPPORT_KINDS),
    at: point,
    heading: v.optional(angle),
  }),
  v.strictObject({ kind: v.literal('spawn-at'), choice: v.picklist(SPAWN_CHOICES) }),
  /** `beach` counts along the map's list. Craft that have cast off keep their course. */
  v.strictObject({ kind: v.literal('land-at'), beach: id }),
  v.strictObject({ kind: v.literal('radio'), text: v.pipe(v.string(), v.maxLength(COMMAND_LIMITS.radioLetters)) }),
  /** These two need the `cheats` setting. */
  v.strictObject({ kind: v.literal('cheat'), cheat: v.picklist(CHEATS), on: v.boolean() }),
  v.strictObject({
    kind: v.literal('spawn'),
    unit: v.picklist(SPAWN_KINDS),
    at: point,
    enemy: v.optional(v.boolean()),
  }),
]);

export type Command = v.InferOutput<typeof CommandSchema>;
export type UnitCommand = Extract<Command, { units: unknown }>;
export type CheatCommand = Extract<Command, { kind: 'cheat' | 'spawn' }>;
export type BuildCommand = Extract<Command, { kind: 'build' }>;
export type PlaceCommand = Extract<Command, { kind: 'place' }>;
