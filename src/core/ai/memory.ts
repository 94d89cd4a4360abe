// All that a commander remembers. It is saved and hashed with the match, so it is plain JSON and shares no object.

import type { Point } from '../base/math.ts';
import type { Random } from '../base/random.ts';
import { LONG_AGO } from '../base/time.ts';
import type { Command } from '../protocol/commands.ts';
import type { Plan, RefusedJob, SquadJob } from '../protocol/plan.ts';
import type { Settings } from '../protocol/settings.ts';
import type { Site } from '../protocol/sites.ts';
import { NOBODY, type BodyKind, type Id } from '../protocol/units.ts';
import type { SideView } from '../protocol/view.ts';
import type { Difficulty } from '../rules/forces.ts';
import type { BuildKind } from '../rules/works.ts';
import type { CoMemory } from './co/memory.ts';
import type { Journal } from './staff/journal.ts';
import type { Ways } from './ways.ts';

/** Stands for the main base where a place's index is expected. */
export const BASE = -1;

/** A knot of men, or one vehicle or work. `id` is a contact in it. */
export type Threat = Point & {
  id: Id;
  kind: BodyKind;
  worth: number;
  men: number;
  launchers: number;
  inThicket: boolean;
  seen: boolean;
};

export type PlaceIntel = {
  /** The strength known to be there now, and the best guess. */
  known: number;
  estimate: number;
  /** What was there when the side last had eyes on it. */
  remembered: number;
  /** The most that has lately been seen at it or coming for it. */
  pressure: number;
  bar: number;
  friends: number;
  /** The strength of its attackers that is at hand, and that is still on its way. */
  massed: number;
  coming: number;
};

export type Intel = {
  /** The enemy on the ground that can shoot, in the air, and what is left: trucks, FOBs and other works. */
  threats: Threat[];
  aircraft: Threat[];
  assets: Threat[];
  /** Where each living armoured vehicle was last seen. */
  armourTrail: (Point & { id: Id; tick: number })[];
  hasSeenArmour: boolean;
  friends: (Point & { worth: number })[];
  places: PlaceIntel[];
  fobs: (Point & { id: Id })[];
  /** Finished positions, and each FOB's guns, that nobody has been told to man. */
  freePosts: (Point & { works: Id[]; isGuns: boolean })[];
};

/** A unit's part in the plan, and when it was posted to that place. Units at one place have different slots. */
export type Duty = { job: SquadJob | 'build'; place: number; slot: number; sinceTick: number };

type UnitNotes = {
  duty: Duty;
  /** The last place that it was sent to. */
  sent: (Point & { kind: string; tick: number }) | null;
};

export type Project = Site & { work: BuildKind; sinceTick: number; begun: boolean };

export type SquadNotes = UnitNotes & {
  /** What it is about at this moment: its job, or what has taken it from that. */
  doing: string;
  /** The spot chosen for its duty, and where its place was at the time. */
  post: Point | null;
  postFor: Point;
  via: Point | null;
  detourTick: number;
  hiding: (Point & { sinceTick: number }) | null;
  boldUntilTick: number;
  formedUpS: number;
  pinnedS: number;
  rescueS: number;
  ride: Id;
  rally: Id;
  project: Project | null;
};

export type Lift = {
  phase: 'fetching' | 'loading' | 'carrying' | 'dropping';
  sinceTick: number;
  /** Indices of squads. */
  riders: number[];
};

export type VehicleNotes = UnitNotes & {
  lift: Lift | null;
  nextLiftTick: number;
  /** On its way to be repaired or rearmed, or waiting for that. */
  recovering: boolean;
  /** Where the front was when it parked, and where it parked. */
  parked: { front: Point; at: Point } | null;
  /** It keeps to a withdrawal until then. */
  fleeUntilTick: number;
};

export type CommanderOptions = {
  planner: Settings['planner'][number];
  persona: Settings['persona'][number];
  difficulty: Difficulty;
  seed: number;
};

/** The plan's places, as indices, after what is impossible has been replaced. */
export type Aims = {
  attack: number | null;
  holds: number[];
  /** Where the attack starts from. */
  staging: number;
  build: BuildKind | null;
  buildAt: number;
};

export type CommanderMemory = Omit<CommanderOptions, 'seed'> & {
  random: Random;
  footWays: Ways;
  roadWays: Ways;
  intel: Intel;
  journal: Journal;
  /** Set for a commander that answers to the player. */
  co: CoMemory | null;
  /** Null until the first tick. */
  plan: Plan | null;
  reviewTick: number;
  givenUntilTick: number;
  aims: Aims;
  refused: RefusedJob[];
  wait: { key: string; sinceTick: number; place: number; waitedS: number; isOver: boolean } | null;
  /** The utility planner's choice of attack fades from this tick. */
  commitment: { sinceTick: number; captures: number };
  radio: { text: string; tick: number };
  siteSearch: { work: BuildKind; place: number; tried: number; tick: number };
  /** Chokes whose traps the side has cleared, so that it never lays them again. */
  reopened: Point[];
  /** The enemy's wall run that its guns are to bring down. */
  breach: Id;
  /** For the side that comes from the sea: the beach that it last chose, and until when it shuns each. */
  landing: { beach: number; defendedUntil: number[] } | null;
  /** The road from the base to the side's objective, flat `[x, z, ...]`. */
  wayForward: { to: number; route: number[] };
  /** In the order of the view's lists. */
  squads: SquadNotes[];
  vehicles: VehicleNotes[];
};

/** One tick of thought: what is known, and the commands given so far. */
export type Turn = { view: SideView; memory: CommanderMemory; plan: Plan; commands: Command[] };

/** Opens notes on any unit that has joined the force. */
export function enrol(view: SideView, { squads, vehicles }: CommanderMemory): void {
  while (squads.length < view.squads.length) {
    squads.push({
      duty: { job: 'reserve', place: BASE, slot: squads.length, sinceTick: LONG_AGO },
      sent: null,
      doing: 'reserve',
      post: null,
      postFor: { x: 0, z: 0 },
      via: null,
      detourTick: LONG_AGO,
      hiding: null,
      boldUntilTick: LONG_AGO,
      formedUpS: 0,
      pinnedS: 0,
      rescueS: 0,
      ride: NOBODY,
      rally: NOBODY,
      project: null,
    });
  }
  while (vehicles.length < view.vehicles.length) {
    vehicles.push({
      duty: { job: 'hold', place: BASE, slot: vehicles.length, sinceTick: LONG_AGO },
      sent: null,
      lift: null,
      nextLiftTick: LONG_AGO,
      recovering: false,
      parked: null,
      fleeUntilTick: LONG_AGO,
    });
  }
}
