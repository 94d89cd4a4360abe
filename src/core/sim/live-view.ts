import { expectChanges, withFractions } from '../base/fractions.ts';
import type { GameMap, MainBase, MapPlace } from '../maps/game-map.ts';
import type { SpawnChoice } from '../protocol/commands.ts';
import type { Dump } from '../protocol/dump.ts';
import type { Fate, GameEvent } from '../protocol/events.ts';
import type { LandingState } from '../protocol/landing.ts';
import type { Objective } from '../protocol/objective.ts';
import type { PerTeam } from '../protocol/settings.ts';
import type { Mission } from '../protocol/support.ts';
import type { Contact, Id, Soldier, Squad, Team, Vehicle, Work } from '../protocol/units.ts';
import type { Cheats, History, PlaceView, Result, SideRules, SideView } from '../protocol/view.ts';
import type { ModeId } from '../rules/modes.ts';
import type { SupportKind } from '../rules/support.ts';
import type { Field } from '../terrain/field.ts';
import type { Army } from './army.ts';

/** A side's window on the running match. The mode writes its objective and places; the rest is not copied. */
export class LiveView implements SideView {
  readonly team: Team;
  readonly mode: ModeId;
  readonly fog: boolean;
  readonly map: GameMap;
  readonly field: Field;
  readonly base: MainBase;
  readonly enemyBase: MainBase;
  readonly rules: SideRules;
  readonly places: PlaceView[] = [];
  objective: Objective = { kind: 'majority' };
  history: History;
  readonly #army: Army;
  #tickets: PerTeam<number> = [-1, -1];

  constructor(army: Army) {
    const { map, world } = army;
    this.#army = army;
    this.team = army.team;
    this.mode = world.settings.mode;
    this.fog = world.settings.fog;
    this.map = map;
    this.field = army.knownGround;
    this.base = army.base;
    this.enemyBase = map.bases.find((base) => base !== army.base)!;
    this.rules = army.side.rules;
    this.history = world.history;
    for (const place of map.places) this.addPlace(place);
    for (const place of world.places) withFractions(place, 'bar');
  }

  addPlace({ name, x, z, radiusM, links, digSpots }: MapPlace): PlaceView {
    const index = this.places.length;
    const place: PlaceView = {
      index,
      name,
      x,
      z,
      radiusM,
      links,
      digSpots,
      role: 'objective',
      owner: null,
      bar: 0,
      taker: null,
      capturable: false,
      threatened: false,
      seenTick: 0,
    };
    expectChanges(place);
    this.places.push(withFractions(place, 'x', 'z', 'bar'));
    return place;
  }

  get tick(): number {
    return this.#army.world.tick;
  }

  get endTick(): number {
    return this.#army.world.endTick;
  }

  get result(): Result | null {
    return this.#army.world.result;
  }

  get fieldVersion(): number {
    return this.#army.side.fieldVersion;
  }

  get rubble(): number[] {
    return this.#army.world.rubble;
  }

  get tickets(): PerTeam<number> {
    const { sides } = this.#army.world;
    if (this.#tickets[0] !== sides[0].tickets || this.#tickets[1] !== sides[1].tickets)
      this.#tickets = [sides[0].tickets, sides[1].tickets];
    return this.#tickets;
  }

  get startTickets(): PerTeam<number> {
    return this.#army.world.startTickets;
  }

  get bleed(): PerTeam<number> {
    return this.#army.world.bleed;
  }

  get squads(): Squad[] {
    return this.#army.side.squads;
  }

  get vehicles(): Vehicle[] {
    return this.#army.side.vehicles;
  }

  get works(): Work[] {
    return this.#army.side.works;
  }

  get contacts(): Contact[] {
    return this.#army.side.contacts;
  }

  get supportReadyTicks(): Record<SupportKind, number> {
    return this.#army.side.supportReadyTicks;
  }

  get missions(): Mission[] {
    return this.#army.side.missions;
  }

  get warnings(): Mission[] {
    return this.fog ? this.#army.warnings : this.#army.enemy.side.missions;
  }

  get fobKits(): number {
    return this.#army.side.fobKits;
  }

  get dump(): Dump | null {
    return this.#army.side.dump;
  }

  get spawnChoice(): SpawnChoice {
    return this.#army.side.spawnChoice;
  }

  get landing(): LandingState | null {
    return this.#army.side.landing;
  }

  get cheats(): Cheats | null {
    return this.#army.side.cheats;
  }

  get events(): GameEvent[] {
    return this.#army.side.events;
  }

  get fates(): Fate[] {
    return this.#army.side.fates;
  }

  own(id: Id): Soldier | Squad | Vehicle | Work | undefined {
    return this.#army.own(id);
  }

  contact(id: Id): Contact | undefined {
    return this.#army.contact(id);
  }
}
