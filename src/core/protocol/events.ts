import type { Nerve } from '../rules/infantry.ts';
import type { SupportKind } from '../rules/support.ts';
import type { Kit, VehicleKind } from '../rules/units.ts';
import type { WeaponKind } from '../rules/weapons.ts';
import type { WorkKind } from '../rules/works.ts';
import type { Why } from './refusals.ts';
import type { BodyKind, Id, Team } from './units.ts';

export type Spot = { x: number; y: number; z: number };
export type SpawnKind = 'base' | 'fob' | 'rally' | 'vehicle';

/**
 * Something that a side saw or was told in one tick. `team` is whom it happened to, or who did it.
 * `unit` is an id from the same view: an own unit, a contact, or NOBODY.
 */
export type GameEvent = { team: Team } & (
  | { kind: 'shot'; unit: Id; weapon: WeaponKind; from: Spot; to: Spot; flightS: number }
  | { kind: 'impact'; weapon: WeaponKind; at: Spot; on: 'ground' | 'man' | 'metal' | 'building' | 'air' }
  /** No weapon: he bled out, or was a passenger. */
  | {
      kind: 'casualty';
      unit: Id;
      kit: Kit;
      outcome: 'wounded' | 'dead';
      weapon: WeaponKind | null;
      at: Spot;
      heading: number;
      aboard: boolean;
    }
  /** No weapon: it was cleared or overrun. */
  | { kind: 'destroyed'; unit: Id; what: VehicleKind | WorkKind; weapon: WeaponKind | null; at: Spot; heading: number }
  | { kind: 'collapsed'; prop: number; at: Spot }
  | { kind: 'place-taken' | 'place-lost' | 'cache-found'; place: number }
  /** The first sight of an enemy that was not known. */
  | { kind: 'contact'; unit: Id; what: BodyKind; at: Spot }
  | { kind: 'nerve'; unit: Id; nerve: Nerve }
  | { kind: 'ambush' | 'revived' | 'reloading' | 'resupplied' | 'repaired'; unit: Id }
  | { kind: 'respawned'; unit: Id; men: number; spawn: SpawnKind }
  | { kind: 'boarded' | 'unloaded'; unit: Id; men: number }
  | { kind: 'built'; unit: Id; what: WorkKind }
  /** An accepted order that could not be carried out, or only in part. */
  | { kind: 'failed'; unit: Id; why: Why }
  /** A side's own call, or the enemy's once it is warned of. */
  | { kind: 'support'; what: SupportKind; at: Spot }
  | { kind: 'recovered'; unit: Id; at: Spot }
  /** Waves count from 1. `from` lists the map's approaches. */
  | { kind: 'wave'; wave: number; from: number[] }
  | { kind: 'wave-held'; wave: number; supplies: number }
  /** A wall run has fallen to fire. */
  | { kind: 'breach'; at: Spot }
  /** Once a second, at each site that is built from a dump. */
  | { kind: 'hammering'; unit: Id; at: Spot }
  | { kind: 'radio'; text: string }
);

/** An event that left a body or a wreck on the field, or took a wreck away, with the tick of the view that told it. */
export type Fate = { tick: number; event: Extract<GameEvent, { kind: 'casualty' | 'destroyed' | 'recovered' }> };
