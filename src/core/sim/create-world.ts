import { createRandom } from '../base/random.ts';
import { LONG_AGO, ticks } from '../base/time.ts';
import type { GameMap } from '../maps/game-map.ts';
import { counterPick, fitLoadout, type ForceLimits } from '../protocol/loadout.ts';
import type { Settings } from '../protocol/settings.ts';
import { enemyOf, type Team } from '../protocol/units.ts';
import type { SideRules } from '../protocol/view.ts';
import { DIFFICULTIES, DOCTRINES, PRESETS, type Doctrine, type Loadout } from '../rules/forces.ts';
import { RESPAWN } from '../rules/infantry.ts';
import { MODE_RULES, type ModeRules } from '../rules/modes.ts';
import { SUPPORT, SUPPORT_KINDS } from '../rules/support.ts';
import { VEHICLES, ALL_VEHICLE_KINDS } from '../rules/units.ts';
import { BUILD_KINDS, RALLY, WORKS } from '../rules/works.ts';
import type { Side, World } from './world.ts';

const HISTORY_EVERY_S = 10;

function tableOf<K extends string>(keys: readonly K[], valueOf: (key: K) => number): Record<K, number> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<K, number>;
}

function resolveRules(settings: Settings, team: Team, loadout: Loadout, limits: ForceLimits): SideRules {
  const doctrine: Doctrine = DOCTRINES[loadout.doctrine];
  const difficulty = DIFFICULTIES[settings.cpu[team] ? settings.difficulty[team] : 'normal'];
  const hasSupport = settings.support && !MODE_RULES[settings.mode].peaceful;
  const infantryRespawn = limits.infantryOnly ? doctrine.infantryOnlyRespawn : doctrine.infantryRespawn;

  return {
    loadout: { ...loadout, fobKits: loadout.fobKits + difficulty.extraFobKits },
    scale: settings.scale,
    infantryOnly: limits.infantryOnly,
    hit: difficulty.hit,
    damage: difficulty.damage,
    respawnS: RESPAWN.waitS * infantryRespawn * difficulty.respawn,
    ticketPrice: infantryRespawn,
    rallyTickets: RALLY.tickets * infantryRespawn,
    expendable: false,
    vehicleRespawnS: tableOf(ALL_VEHICLE_KINDS, (kind) =>
      kind === 'craft'
        ? VEHICLES.craft.respawnS
        : VEHICLES[kind].respawnS *
          difficulty.respawn *
          (VEHICLES[kind].travel === 'air' ? doctrine.airRespawn : doctrine.groundRespawn),
    ),
    buildS: tableOf(
      BUILD_KINDS,
      (kind) => WORKS[kind].buildS * (kind === 'fob' || kind === 'sandbags' ? doctrine.digTime : 1),
    ),
    spawnVehicles: [...doctrine.spawnVehicles],
    airliftTickets: doctrine.airliftTickets,
    support: !hasSupport ? [] : limits.infantryOnly || limits.siege ? ['smoke'] : [...SUPPORT_KINDS],
    fieldcraft: hasSupport && !limits.infantryOnly,
    peaceful: MODE_RULES[settings.mode].peaceful,
    hasCo: settings.co[team] && !settings.cpu[team] && !MODE_RULES[settings.mode].peaceful,
  };
}

function createSide(settings: Settings, map: GameMap, team: Team, rules: SideRules, tickets: number): Side {
  return {
    team,
    rules,
    tickets,
    ledger: { men: 0, vehicles: 0, works: 0, places: 0, bleed: 0, support: 0, earned: 0 },
    random: createRandom(settings.seed, `fire ${team}`),
    serials: { unit: 0, contact: 0, labels: {} },
    squads: [],
    vehicles: [],
    works: [],
    contacts: [],
    rounds: [],
    missions: [],
    supportReadyTicks: tableOf(SUPPORT_KINDS, (kind) => ticks(SUPPORT[kind].cooldownS)),
    fobKits: rules.loadout.fobKits * settings.scale,
    dump: null,
    spawnChoice: 'nearest',
    landing: null,
    resolve: 'usual',
    cheats: settings.cheats
      ? { autonomous: rules.peaceful, freeBuilds: false, instantBuilds: false, spawned: 0 }
      : null,
    routesLeft: 0,
    fieldVersion: 0,
    placeSeenTicks: map.places.map(() => LONG_AGO),
    events: [],
    pending: [],
    fates: [],
    stats: {
      kills: 0,
      captures: 0,
      placesLost: 0,
      caches: 0,
      support: 0,
      recovered: 0,
      lifts: 0,
      rallies: 0,
      built: { fob: 0, sandbags: 0, gun: 0, traps: 0, mines: 0, wall: 0, platform: 0 },
      lost: { men: 0, vehicles: 0, works: 0 },
      breaches: 0,
      stuck: 0,
    },
  };
}

/** A world at tick 0, with its forces chosen but not yet on the ground. */
export function createWorld(settings: Settings, map: GameMap): World {
  const limits = { ...map.rules, infantryOnly: map.rules.infantryOnly || (settings.infantryOnly && !map.rules.siege) };
  const first = fitLoadout(settings.loadouts[0], limits);
  const second = fitLoadout(
    settings.loadouts[1] ?? PRESETS[counterPick(first, limits, createRandom(settings.seed, 'counter-pick'))],
    limits,
  );
  const mode: ModeRules = MODE_RULES[settings.mode];
  // A map made for one mode sets that mode's clock.
  const minutes = map.rules.modes.length === 1 ? map.rules.minutes : (mode.minutes ?? map.rules.minutes);
  const ticketsOf = (team: Team): number =>
    (settings.tickets ?? mode.tickets?.[settings.swap ? enemyOf(team) : team] ?? map.rules.tickets) * settings.scale;

  return {
    tick: 0,
    endTick: ticks(minutes * 60),
    settings: JSON.parse(JSON.stringify(settings)) as Settings,
    mapHash: map.hash,
    result: null,
    startTickets: [ticketsOf(0), ticketsOf(1)],
    bleed: [0, 0],
    places: map.places.map(() => ({ owner: null, bar: 0, taker: null })),
    history: { everyS: HISTORY_EVERY_S, tickets: [[ticketsOf(0), ticketsOf(1)]], captures: [] },
    objective: null,
    shelled: {},
    rubble: [],
    sides: [
      createSide(settings, map, 0, resolveRules(settings, 0, first, limits), ticketsOf(0)),
      createSide(settings, map, 1, resolveRules(settings, 1, second, limits), ticketsOf(1)),
    ],
  };
}
