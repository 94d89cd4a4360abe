// The page that a remote commander reads: what its side knows, in a size that does not grow with the match.
// A flag or a count is left out where it would be false or 0. Positions are [x east, z south] in metres.

import * as v from 'valibot';
import { DOCTRINE_KINDS } from '../rules/forces.ts';
import { MODE_IDS } from '../rules/modes.ts';
import { JOURNAL } from '../rules/remote.ts';
import { SUPPORT_KINDS } from '../rules/support.ts';
import { SQUAD_KINDS, ALL_VEHICLE_KINDS } from '../rules/units.ts';
import { WORKS, type WorkKind } from '../rules/works.ts';
import { figure, line, name, upTo } from './fields.ts';
import { BUILD_CHOICES, PLAN_LIMITS, POSTURES } from './plan.ts';
import { MOST_PLACES, StyleFiguresSchema, StyleSchema, VerdictSchema, type WatchFigures } from './readings.ts';
import { TEAM_NAMES } from './units.ts';

export const DIGEST_VERSION = 1;
export const DIGEST_LIMITS = {
  squads: 24,
  vehicles: 12,
  groups: 8,
  helicopters: 4,
  works: 10,
  layout: 48,
  refused: 16,
  orders: 20,
} as const;

const flag = v.optional(v.boolean());
const some = v.optional(figure);
const at = v.strictTuple([figure, figure]);
const workKind = v.picklist(Object.keys(WORKS) as WorkKind[]);
const holder = v.picklist(['us', 'them']);
const bothSides = <Item>(item: v.GenericSchema<Item>): v.GenericSchema<{ ours: Item; theirs: Item }> =>
  v.object({ ours: item, theirs: item });

const MatchSchema = v.object({
  map: name,
  mode: v.picklist(MODE_IDS),
  side: v.picklist(TEAM_NAMES),
  doctrine: v.picklist(DOCTRINE_KINDS),
  infantryOnly: v.boolean(),
  sizeM: figure,
  startTickets: figure,
  majorityBleed: figure,
  respawnS: figure,
  ticketsPerMan: figure,
  bases: bothSides(at),
  minute: figure,
  minutesLeft: figure,
});

/** How the side stands in its mode, where the places and tickets do not tell it all. */
const ObjectiveSchema = v.object({
  role: v.optional(v.picklist(['attack', 'defend'])),
  /** From this side's end; null for a place not yet found. */
  chain: v.optional(upTo(MOST_PLACES, v.nullable(name))),
  /** `at` and `health` are the live one's, once the side knows where it is. */
  caches: v.optional(v.object({ left: figure, at: v.optional(name), health: some })),
  waves: v.optional(
    v.object({
      launched: figure,
      broken: figure,
      coming: upTo(
        DIGEST_LIMITS.groups,
        v.object({ inS: figure, from: upTo(4, name), squads: figure, apcs: some, mortars: some }),
      ),
    }),
  ),
  supplies: some,
  /** The besieged base, work by work. `facing` is a compass bearing. */
  layout: v.optional(
    upTo(DIGEST_LIMITS.layout, v.object({ kind: workKind, at, facing: figure, men: some, unfinished: flag })),
  ),
  hexes: v.optional(v.object({ ours: figure, theirs: figure, land: figure })),
});

const BeachSchema = v.object({ name, at, leadsTo: name, laneM: figure, infantryOnly: flag, supplies: flag });

/** Only the side that comes from the sea has `landingAt`. */
const LandingSchema = v.object({
  beaches: upTo(MOST_PLACES, BeachSchema),
  landingAt: v.optional(name),
  squadsAtSea: some,
});

const PlaceSchema = v.object({
  name,
  at,
  /** Left out for an objective. Ground is only a name on the map, and a front is a spot worth taking. */
  role: v.optional(v.picklist(['ground', 'front'])),
  owner: v.picklist(['us', 'them', 'nobody']),
  takenBy: v.optional(holder),
  /** Men at it now: own, and the enemy's as far as they are known. */
  ours: some,
  enemies: some,
  /** The most enemies seen there at one look in the last two minutes. */
  peak: some,
  /** How long since the side had eyes on it. */
  unseenS: some,
  contested: flag,
  capturable: flag,
  grabbable: flag,
  touchesBase: v.optional(holder),
  links: upTo(MOST_PLACES, name),
});

const SquadSchema = v.object({
  id: name,
  kind: v.picklist(SQUAD_KINDS),
  fit: figure,
  wounded: some,
  job: line,
  /** Only for a squad that is wiped out, which then has no more fields. */
  backInS: some,
  at: v.optional(at),
  near: v.optional(name),
  /** What has taken it from its job. */
  doing: v.optional(line),
  nerve: v.optional(name),
  /** Percentages. */
  morale: some,
  ammo: some,
  rally: flag,
});

const VehicleSchema = v.object({
  id: name,
  kind: v.picklist(ALL_VEHICLE_KINDS),
  backInS: some,
  at: v.optional(at),
  to: v.optional(at),
  job: v.optional(line),
  health: some,
  ammo: some,
  supplies: some,
  refilling: flag,
  passengers: some,
});

const GroupSchema = v.object({
  at,
  near: name,
  men: some,
  launchers: some,
  inThickets: some,
  vehicles: v.optional(upTo(DIGEST_LIMITS.vehicles, v.picklist(ALL_VEHICLE_KINDS))),
  /** Seconds ago; 0 is in sight now. */
  lastSeen: figure,
});

/** The works of one kind at one place. */
const WorksSchema = v.object({
  kind: workKind,
  near: name,
  count: figure,
  manned: some,
  unfinished: some,
});

const PlanRecordSchema = v.object({
  /** Since it was first given. A plan that is repeated keeps its entry. */
  ageS: figure,
  attack: v.nullable(name),
  hold: upTo(PLAN_LIMITS.holds, name),
  attackShare: figure,
  posture: v.picklist(POSTURES),
  build: v.picklist(BUILD_CHOICES),
  outcome: line,
});

/** A part of a plan that was not carried out as it was written. `who` is a unit or a field. */
export const RefusedSchema = v.object({ who: name, asked: line, why: line, instead: line });
export type Refused = v.InferOutput<typeof RefusedSchema>;

export const DigestSchema = v.object({
  version: v.literal(DIGEST_VERSION),
  match: MatchSchema,
  objective: v.optional(ObjectiveSchema),
  landing: v.optional(LandingSchema),
  tickets: bothSides(figure),
  bleedPerMinute: bothSides(figure),
  places: v.pipe(upTo(MOST_PLACES, PlaceSchema), v.minLength(1)),
  /** The place under attack, and the one that an attack starts from. */
  front: v.object({ attack: v.nullable(name), from: name }),
  squads: upTo(DIGEST_LIMITS.squads, SquadSchema),
  vehicles: upTo(DIGEST_LIMITS.vehicles, VehicleSchema),
  /** Those of a scaled-up force that did not fit. They follow the attack share. */
  unlistedUnits: some,
  enemy: v.object({
    groups: upTo(DIGEST_LIMITS.groups, GroupSchema),
    helicopters: upTo(DIGEST_LIMITS.helicopters, GroupSchema),
    works: upTo(DIGEST_LIMITS.works, WorksSchema),
    style: StyleSchema,
    lately: StyleFiguresSchema,
  }),
  works: upTo(DIGEST_LIMITS.works, WorksSchema),
  fobKits: figure,
  /** Seconds until each kind of support that the match offers is ready; 0 is now. */
  supportInS: v.optional(v.record(v.picklist(SUPPORT_KINDS), figure)),
  nextFob: v.optional(v.object({ behind: name, toAttackM: some, blocked: v.optional(line) })),
  trends: v.object({
    /** Now, and 1, 2 and 3 minutes ago. */
    tickets: bothSides(upTo(4, figure)),
    /** The enemy's are those that were seen. */
    deadLastMinute: bothSides(figure),
    turned: upTo(JOURNAL.turned, v.object({ place: name, to: holder, agoS: figure })),
  }),
  events: upTo(JOURNAL.events, line),
  /** Whose plan is being carried out. */
  inCommand: v.picklist(['you', 'fallback']),
  /** The latest is last. */
  plans: upTo(JOURNAL.plans, PlanRecordSchema),
  wait: v.optional(v.object({ at: name, waitedS: figure, state: v.picklist(['waiting', 'met', 'given-up']) })),
  /** For the player's CO: the orders that it must plan round. */
  orders: v.optional(upTo(DIGEST_LIMITS.orders, line)),
  refused: upTo(DIGEST_LIMITS.refused, RefusedSchema),
  moreRefused: some,
  watch: v.optional(VerdictSchema),
  notes: v.pipe(v.string(), v.maxLength(PLAN_LIMITS.noteLetters)),
});

export type Digest = v.InferOutput<typeof DigestSchema>;

type Forces = { name: string; ours: number; enemies: number };

function forces({ name, ours = 0, enemies = 0 }: Digest['places'][number]): Forces {
  return { name, ours, enemies };
}

export function watchFiguresOf({ places, front, squads, plans, trends }: Digest): WatchFigures {
  const target = places.find((place) => place.name === front.attack && place.owner !== 'us');
  return {
    outcome: plans.at(-1)?.outcome ?? '',
    attack: target ? { ...forces(target), beingTaken: target.takenBy === 'us' } : null,
    idleSquads: squads.filter(({ job, fit }) => fit > 0 && /^(hold|reserve) /.test(job)).length,
    openPlaces: places.filter((place) => place.grabbable).length,
    ourLossesPerMinute: trends.deadLastMinute.ours,
    theirLossesPerMinute: trends.deadLastMinute.theirs,
    held: places
      .filter((place) => place.owner === 'us')
      .map((place) => ({ ...forces(place), beingLost: place.takenBy === 'them' })),
  };
}
