import type { GameMap, MainBase, MapPlace } from '../maps/game-map.ts';
import type { Loadout } from '../rules/forces.ts';
import type { ModeId } from '../rules/modes.ts';
import type { SupportKind } from '../rules/support.ts';
import type { VehicleKind } from '../rules/units.ts';
import type { BuildKind } from '../rules/works.ts';
import type { Field } from '../terrain/field.ts';
import type { Cheat, SpawnChoice } from './commands.ts';
import type { OutsideCommand } from './directives.ts';
import type { Dump } from './dump.ts';
import type { Fate, GameEvent } from './events.ts';
import type { LandingState } from './landing.ts';
import type { Holding, Objective } from './objective.ts';
import type { PerTeam } from './settings.ts';
import type { Mission } from './support.ts';
import type { Contact, Id, Soldier, Squad, Team, Vehicle, Work } from './units.ts';

/** A side's doctrine and difficulty, resolved into figures once at the start. */
export type SideRules = {
  /** The force as fielded, before any scale. */
  loadout: Loadout;
  scale: number;
  /** No vehicles and no works, by the map's rule or the match's. */
  infantryOnly: boolean;
  hit: number;
  damage: number;
  respawnS: number;
  /** A factor on the ticket price of a man. */
  ticketPrice: number;
  /** The price of a man who returns at a rally point. */
  rallyTickets: number;
  /** Its losses cost no tickets, and never return. */
  expendable: boolean;
  vehicleRespawnS: Record<VehicleKind, number>;
  buildS: Record<BuildKind, number>;
  spawnVehicles: VehicleKind[];
  airliftTickets: number;
  /** What it may call for, and whether its engineers lay mines and recover wrecks. */
  support: SupportKind[];
  fieldcraft: boolean;
  /** No combat, tickets or clock. */
  peaceful: boolean;
  hasCo: boolean;
};

/** Which cheats a side has on, and how many units it has spawned. */
export type Cheats = Record<Cheat, boolean> & { spawned: number };

/** The map's places, in order, then any that the mode adds. A mode may move one from tick to tick. */
export type PlaceView = MapPlace &
  Holding & {
    index: number;
    /**
     * Only an objective is fought over and shown. Ground is a name on the map, and a front a spot that the mode
     * suggests; for both, the fields below are advice to a commander.
     */
    role: 'objective' | 'ground' | 'front';
    /** Whether this side may take it, and whether the enemy may. */
    capturable: boolean;
    threatened: boolean;
    /** When this side last had eyes on it. */
    seenTick: number;
  };

export type Result = {
  winner: Team | null;
  reason: 'clock' | 'tickets' | 'places' | 'caches' | 'territory' | 'hq' | 'waves';
};

/** What the debrief shows of a side. */
export type SideStats = {
  kills: number;
  captures: number;
  placesLost: number;
  caches: number;
  support: number;
  recovered: number;
  lifts: number;
  rallies: number;
  built: { fob: number; sandbags: number; gun: number; traps: number; mines: number; wall: number; platform: number };
  lost: { men: number; vehicles: number; works: number };
  /** Its wall runs that fire brought down. */
  breaches: number;
  /** Units that had somewhere reachable to go and did not get on. */
  stuck: number;
};

/** Public facts of a match so far: tickets every `everyS`, and places taken. */
export type History = {
  everyS: number;
  tickets: PerTeam<number>[];
  captures: { tick: number; place: number; team: Team }[];
};

/**
 * All that one side knows. It is a window on the live match, good for one tick: never write through it, and
 * copy what you keep. Records carry the simulation's own notes under `inner`, which are no part of the view.
 */
export type SideView = {
  readonly tick: number;
  readonly endTick: number;
  readonly team: Team;
  readonly mode: ModeId;
  readonly result: Result | null;
  /** False when nothing is hidden. */
  readonly fog: boolean;
  readonly map: GameMap;
  /** The map with the works and rubble that this side knows of. `fieldVersion` changes when it does. */
  readonly field: Field;
  readonly fieldVersion: number;
  /** The ids of the map's props that have collapsed. */
  readonly rubble: readonly number[];
  readonly rules: Readonly<SideRules>;
  readonly base: MainBase;
  readonly enemyBase: MainBase;

  /** Exact, with fractions: round up to show. */
  readonly tickets: Readonly<PerTeam<number>>;
  readonly startTickets: Readonly<PerTeam<number>>;
  /** Tickets a minute that each side is losing to the other's majority. */
  readonly bleed: Readonly<PerTeam<number>>;
  readonly objective: Objective;
  readonly places: readonly Readonly<PlaceView>[];
  readonly history: Readonly<History>;

  /** Dead men, wiped-out squads and lost vehicles stay listed until they return under the same ids. */
  readonly squads: readonly Readonly<Squad>[];
  readonly vehicles: readonly Readonly<Vehicle>[];
  readonly works: readonly Readonly<Work>[];
  readonly contacts: readonly Readonly<Contact>[];
  readonly fobKits: number;
  /** Null for a side that builds from trucks. */
  readonly dump: Readonly<Dump> | null;
  readonly supportReadyTicks: Readonly<Record<SupportKind, number>>;
  /** Its own calls, and those of the enemy's that it has been warned of or, for smoke, has seen. */
  readonly missions: readonly Readonly<Mission>[];
  readonly warnings: readonly Readonly<Mission>[];
  readonly spawnChoice: SpawnChoice;
  /** Null unless this side comes from the sea. */
  readonly landing: Readonly<LandingState> | null;
  /** Null in a match that allows none. */
  readonly cheats: Readonly<Cheats> | null;
  /** What happened in the last tick, with the orders given just before it. */
  readonly events: readonly GameEvent[];
  /** The deaths and wrecks that it has seen lately, oldest first, for a picture that joins the match midway. */
  readonly fates: readonly Fate[];

  /** An own soldier, squad, vehicle or work. */
  own(id: Id): Readonly<Soldier | Squad | Vehicle | Work> | undefined;
  contact(id: Id): Readonly<Contact> | undefined;
};

/** An outside input: a command, stamped with the tick after which it was given. */
export type Input = { tick: number; team: Team; command: OutsideCommand };
