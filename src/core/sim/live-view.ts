import { withFractions } from '../base/fractions.ts';
import type { GameMap, MainBase } from '../maps/game-map.ts';
import type { SpawnChoice } from '../protocol/commands.ts';
import type { GameEvent } from '../protocol/events.ts';
import type { ModeId, PerTeam } from '../protocol/settings.ts';
import type { Contact, Id, Soldier, Squad, Team, Vehicle, Work } from '../protocol/units.ts';
import type { Cheats, History, PlaceView, Result, SideRules, SideView } from '../protocol/view.ts';
import type { Field } from '../terrain/field.ts';
import type { Army } from './army.ts';

/** A side's window on the running match. It copies nothing but the places. */
export class LiveView implements SideView {
  readonly team: Team;
  readonly mode: ModeId;
  readonly fog: boolean;
  readonly map: GameMap;
  readonly field: Field;
  readonly base: MainBase;
  readonly enemyBase: MainBase;
  readonly rules: SideRules;
  readonly places: PlaceView[];
  readonly #army: Army;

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
    this.places = map.places.map(({ name, x, z, radiusM, links, digSpots }, index) => ({
      index,
      name,
      x,
      z,
      radiusM,
      links,
      digSpots,
      owner: null,
      bar: 0,
      taker: null,
      capturable: false,
      threatened: false,
      seenTick: 0,
    }));
    for (const place of [...this.places, ...world.places]) withFractions(place, 'bar');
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
    return [sides[0].tickets, sides[1].tickets];
  }

  get startTickets(): PerTeam<number> {
    return this.#army.world.startTickets;
  }

  get bleed(): PerTeam<number> {
    return this.#army.world.bleed;
  }

  get history(): History {
    return this.#army.world.history;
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

  get fobKits(): number {
    return this.#army.side.fobKits;
  }

  get spawnChoice(): SpawnChoice {
    return this.#army.side.spawnChoice;
  }

  get cheats(): Cheats | null {
    return this.#army.side.cheats;
  }

  get events(): GameEvent[] {
    return this.#army.side.events;
  }

  own(id: Id): Soldier | Squad | Vehicle | Work | undefined {
    return this.#army.own(id);
  }

  contact(id: Id): Contact | undefined {
    return this.#army.contact(id);
  }
}
