// The whole state of a match: plain records that refer to each other by id, saved and hashed as JSON.
// So it holds no undefined, NaN or Infinity, and no object that changes is reachable by two paths.

import type { Point } from '../base/math.ts';
import type { Random } from '../base/random.ts';
import type { SpawnChoice } from '../protocol/commands.ts';
import type { Dump } from '../protocol/dump.ts';
import type { Fate, GameEvent, Spot } from '../protocol/events.ts';
import type { LandingState } from '../protocol/landing.ts';
import type { Holding } from '../protocol/objective.ts';
import type { PerTeam, Settings } from '../protocol/settings.ts';
import type { Mission } from '../protocol/support.ts';
import type { Contact, Id, Soldier, Squad, Team, Vehicle, Work } from '../protocol/units.ts';
import type { Cheats, History, Result, SideRules, SideStats } from '../protocol/view.ts';
import type { SupportKind } from '../rules/support.ts';
import type { Resolve } from '../rules/co.ts';
import type { WeaponKind } from '../rules/weapons.ts';
import type { Helm } from './vehicles/helm.ts';

/** How the enemy sees a body. Its own side must never learn this. */
export type Exposure = {
  /** The id of the enemy's contact for it. */
  contact: Id;
  /** The enemy who saw it last, and so is asked first. */
  spotter: Id;
  revealedUntil: number;
};

/** A unit's place on its route. */
export type Journey = {
  /** What the route was searched for; null until it has been. */
  goal: Point | null;
  /** The index in `route` of the x of the next corner. */
  next: number;
  /** The length of the route beyond that corner. */
  beyondM: number;
  /** Ground gained since `gainTick`, for telling when it is stuck. */
  gainedM: number;
  gainTick: number;
  leftM: number;
};

/** What a man is doing apart from his squad. */
export type Task =
  | { kind: 'formation' }
  | { kind: 'tend'; patient: Id }
  | { kind: 'repair'; vehicle: Id }
  | { kind: 'board'; carrier: Id }
  /** Walking to a slot of a position, by way of its open rear, or standing in it. */
  | { kind: 'post'; work: Id; slot: number; entered: boolean }
  /** Building or clearing, from his spot. */
  | { kind: 'dig'; facing: number; sinceTick: number };

/** The ladder of the platform that a man is on, and how far up it he is. */
export type Perch = Point & { work: Id; baseY: number; heading: number; rung: number };

export type SimSoldier = Soldier & {
  inner: Exposure & {
    task: Task;
    perch: Perch | null;
    /** Where he stands when the squad is halted. */
    spotX: number;
    spotZ: number;
    /** His own way, flat `[x, z, ...]` from the next corner, when he cannot walk straight to his place. */
    path: number[];
    /** The parked vehicle that he is walking round. */
    skirting: Id;
    blockedTicks: number;
    movedTick: number;
    /** When he last had to jump clear of a vehicle. */
    dodgedTick: number;
    throwUntil: number;
    /** Back on his feet after a wound, and slower for it. */
    patched: boolean;
    airliftedUntil: number;
    /** Who last set out to tend him. */
    tender: Id;
  };
};

export type SimSquad = Omit<Squad, 'men'> & {
  men: SimSoldier[];
  inner: {
    journey: Journey;
    gait: 'wedge' | 'file';
    /** Its share of full pace, lower while it lets another squad draw ahead. */
    givingWay: number;
    haltUntil: number;
    /** The nearest enemy that it knows of, whether or not it can shoot at him. */
    threat: Id;
    /** The men's spots were chosen for this many men, then. Null while it walks. */
    settled: { men: number; tick: number } | null;
    /** The heading that it was told to keep while no enemy is known. */
    facing: number | null;
    grenadeReadyTick: number;
  };
};

export type SimVehicle = Vehicle & { inner: Exposure & { journey: Journey; helm: Helm } };
export type SimWork = Work & { inner: Exposure };
export type SimContact = Contact & { inner: { body: Id } };

/** `isKnown` is whether the enemy has learned of it. */
export type SimMission = Mission & { inner: { aircraft: Id; isKnown: boolean } };

export type SimBody = SimSoldier | SimVehicle | SimWork;
export type SimUnit = SimSquad | SimVehicle;

export type Round = {
  weapon: WeaponKind;
  landTick: number;
  /** The enemy that it will hit, as rolled at the trigger. */
  hits: Id;
  /** The heading from its target back to the shooter. */
  from: number;
  /** Where it passes its target, and where it ends. */
  near: Point;
  at: Spot;
};

export type Side = {
  team: Team;
  rules: SideRules;
  tickets: number;
  /** Where every ticket went, so that they add up. */
  ledger: {
    men: number;
    vehicles: number;
    works: number;
    places: number;
    bleed: number;
    support: number;
    earned: number;
  };
  random: Random;
  serials: { unit: number; contact: number; labels: Record<string, number> };
  squads: SimSquad[];
  vehicles: SimVehicle[];
  works: SimWork[];
  contacts: SimContact[];
  rounds: Round[];
  missions: SimMission[];
  supportReadyTicks: Record<SupportKind, number>;
  fobKits: number;
  dump: Dump | null;
  spawnChoice: SpawnChoice;
  landing: LandingState | null;
  /** It follows the intent that the side's CO is under. */
  resolve: Resolve;
  cheats: Cheats | null;
  routesLeft: number;
  fieldVersion: number;
  placeSeenTicks: number[];
  /** Those of the last tick, and those gathering for the next. */
  events: GameEvent[];
  pending: GameEvent[];
  fates: Fate[];
  stats: SideStats;
};

export type World = {
  tick: number;
  endTick: number;
  settings: Settings;
  mapHash: string;
  result: Result | null;
  startTickets: PerTeam<number>;
  bleed: PerTeam<number>;
  places: Holding[];
  /** The mode's own state. */
  objective: unknown;
  history: History;
  /** Shells taken by buildings that still stand, by prop id. */
  shelled: Record<number, number>;
  rubble: number[];
  sides: PerTeam<Side>;
};
