import type { Point } from '../base/math.ts';
import type { Nerve } from '../rules/infantry.ts';
import type { Kit, SquadKind, VehicleKind } from '../rules/units.ts';
import type { WeaponKind } from '../rules/weapons.ts';
import type { BuildKind, WorkKind } from '../rules/works.ts';

export type Team = 0 | 1;
export const TEAMS = [0, 1] as const;
export const TEAM_NAMES = ['BLUFOR', 'OPFOR'] as const;

export function enemyOf(team: Team): Team {
  return team === 0 ? 1 : 0;
}

/** Names a soldier, squad, vehicle, work or contact. No two share one, and none is 0. */
export type Id = number;
export const NOBODY: Id = 0;

export type BodyKind = 'soldier' | VehicleKind | WorkKind;

/**
 * What a body is seen to be doing. An absent one (dead, lost or aboard) is not on the field.
 * Men use `stand` to `wounded`; vehicles `ground` and `flying`; works `site` and `ground`.
 */
export type Pose =
  | 'absent'
  | 'stand'
  | 'kneel'
  | 'prone'
  | 'throw'
  | 'dig'
  | 'climb'
  | 'tend'
  | 'wounded'
  | 'ground'
  | 'flying'
  | 'site';

/** All that can be told of a man, vehicle or work by looking at it. */
export type Body = {
  id: Id;
  team: Team;
  kind: BodyKind;
  kit: Kit | 'none';
  x: number;
  /** Of its feet, wheels or skids. */
  y: number;
  z: number;
  heading: number;
  /** Metres a second; negative in reverse. */
  speed: number;
  /** The heading of its weapon or turret, from north. */
  aim: number;
  aiming: boolean;
  pose: Pose;
  /** From 0 to 1. For a site, how much is built. */
  health: number;
};

/** What a squad or vehicle has been told to do. */
export type Order =
  | { kind: 'idle' }
  /** `facing` is the heading to take on arrival; a vehicle near enough keeps its front to it and reverses. */
  | { kind: 'move'; to: Point; facing: number | null }
  | { kind: 'attack-move'; to: Point }
  | { kind: 'attack'; target: Id; to: Point }
  | { kind: 'patrol'; to: Point; from: Point }
  /** Stops for nothing. */
  | { kind: 'retreat'; to: Point }
  /** A broken squad's flight: to cover, then to `home`. */
  | { kind: 'rout'; to: Point; home: Point }
  /** When only part of a scattered squad goes, the squad keeps its order instead. */
  | { kind: 'board'; carrier: Id }
  /** The guns fire on `target` whenever they can. */
  | { kind: 'man'; works: Id[]; target: Id }
  /** `site` is NOBODY until the engineer has arrived and begun. */
  | { kind: 'build'; work: BuildKind; to: Point; heading: number; site: Id }
  | { kind: 'clear'; work: Id; to: Point; doneTick: number | null }
  | { kind: 'recover'; vehicle: Id; to: Point; doneTick: number | null }
  /** A helicopter lands first. */
  | { kind: 'unload' }
  | { kind: 'no-room' }
  | { kind: 'refill'; phase: 'going' | 'filling' | 'returning'; back: Point };

export type Condition =
  | { kind: 'fit' }
  /** `aid` runs from 0 to 1 while he is tended. */
  | { kind: 'wounded'; sinceTick: number; aid: number }
  | { kind: 'dead'; sinceTick: number; dueTick: number };

export type Location =
  | { kind: 'field' }
  | { kind: 'aboard'; carrier: Id }
  /** In a landing craft, or in the ship's dock if that is NOBODY. */
  | { kind: 'embarked'; craft: Id }
  | { kind: 'post'; work: Id; slot: number };

export type Gun = {
  weapon: WeaponKind;
  /** All the rounds left, loaded or not. A weapon with no magazine ignores it. */
  rounds: number;
  /** The contact that it is on. */
  target: Id;
  readyTick: number;
  burstLeft: number;
};

export type Soldier = Body & {
  kind: 'soldier';
  kit: Kit;
  squad: Id;
  condition: Condition;
  location: Location;
  /** From 0 to 1. */
  suppression: number;
  inCover: boolean;
  gun: Gun;
  grenades: number;
};

/** What squads and vehicles share: they take orders. */
export type Commanded = {
  label: string;
  order: Order;
  queue: Order[];
  /** The way that it is going, flat `[x, z, ...]`; empty at rest. */
  route: number[];
  /** When its order last changed. */
  orderTick: number;
  /** When fire last came its way, and from which heading. */
  firedOnTick: number;
  firedOnFrom: number;
  /** When it last took damage or a casualty. */
  hitTick: number;
};

/** Its position is the point of its wedge. */
export type Squad = Point &
  Commanded & {
    id: Id;
    team: Team;
    kind: 'squad';
    role: SquadKind;
    heading: number;
    men: Soldier[];
    /** From 0 to 1. */
    morale: number;
    nerve: Nerve;
    fire: 'at-will' | 'hold';
    /** Whether it has stopped to fight, or lies pinned, on its way somewhere. */
    halted: boolean;
    /** The nearest seen contact that one of its men is on. */
    target: Id;
    rallyReadyTick: number;
  };

export type Vehicle = Body &
  Commanded & {
    kind: VehicleKind;
    condition: { kind: 'fit' } | { kind: 'lost'; sinceTick: number; dueTick: number };
    hp: number;
    supplies: number;
    /** The landing craft that it is in, or NOBODY for the ship's dock, where it is absent. Null on its own wheels. */
    embarked: Id | null;
    fire: 'at-will' | 'hold';
    guns: Gun[];
  };

export type Work = Body & {
  kind: WorkKind;
  label: string;
  /** A suspended rally point has enemy armour near it. `truck` paid for a site, and takes the refund. */
  stage: { kind: 'site'; startTick: number; doneTick: number; truck: Id } | { kind: 'ready' } | { kind: 'suspended' };
  /** When it was begun. A rally point's waves count from then. */
  sinceTick: number;
  /** The squad that dropped or built it, or last manned it. */
  squad: Id;
  hp: number;
  hitTick: number;
  guns: Gun[];
};

/** An enemy as it was last seen. Its id means nothing to the other side. Works are remembered; the rest fade. */
export type Contact = Body & { seen: boolean; seenTick: number };

export type Unit = Squad | Vehicle;
