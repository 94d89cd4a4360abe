// Writes the digest from a side's view and its commander's memory, and changes neither.

import { distance } from '../../base/math.ts';
import { clip } from '../../base/text.ts';
import { seconds, ticks } from '../../base/time.ts';
import { DIGEST_LIMITS, DIGEST_VERSION, type Digest, type Refused } from '../../protocol/digest.ts';
import { LINE_LETTERS, NAME_LETTERS } from '../../protocol/fields.ts';
import { PLAN_REFUSALS, type PlanWhy, type RefusedJob } from '../../protocol/plan.ts';
import { countFit, isActive, isAlive, isEngineer, isSupplyTruck } from '../../protocol/queries.ts';
import { enemyOf, TEAM_NAMES, type Team, type Unit } from '../../protocol/units.ts';
import type { PlaceView, SideView } from '../../protocol/view.ts';
import { THINKING } from '../../rules/commander.ts';
import { RESPAWN } from '../../rules/infantry.ts';
import { JOURNAL } from '../../rules/remote.ts';
import { standingOrders } from '../co/report.ts';
import { findPlace } from '../executor/aims.ts';
import { isOurs, nameOf, zoneOf } from '../geography.ts';
import { BASE, type CommanderMemory } from '../memory.ts';
import { enemyEntries, position, squadEntry, vehicleEntry, worksEntries } from './forces.ts';
import { isAtPlace, styleFigures, sumOver } from './journal.ts';
import { landingEntry } from './landing.ts';
import { outcomeOf } from './plan-record.ts';
import { siegeEntry } from './siege.ts';

/** A place that was in sight this lately counts as watched. */
const WATCHED_S = 5;

function bothSides<Value>(view: SideView, valueOf: (team: Team) => Value): { ours: Value; theirs: Value } {
  return { ours: valueOf(view.team), theirs: valueOf(enemyOf(view.team)) };
}

function holderOf(view: SideView, team: Team): 'us' | 'them' {
  return team === view.team ? 'us' : 'them';
}

function secondsSince(view: SideView, tick: number): number {
  return Math.round(seconds(view.tick - Math.max(0, tick)));
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

function matchEntry(view: SideView): Digest['match'] {
  const { loadout, respawnS, ticketPrice } = view.rules;
  return {
    map: view.map.name,
    mode: view.mode,
    side: TEAM_NAMES[view.team],
    doctrine: loadout.doctrine,
    infantryOnly: view.rules.infantryOnly,
    sizeM: view.map.sizeM,
    startTickets: view.startTickets[view.team],
    majorityBleed: view.map.rules.majorityBleed,
    respawnS: Math.round(respawnS),
    ticketsPerMan: tenths(RESPAWN.tickets * ticketPrice),
    bases: { ours: position(view.base), theirs: position(view.enemyBase) },
    minute: tenths(seconds(view.tick) / 60),
    minutesLeft: tenths(seconds(view.endTick - view.tick) / 60),
  };
}

function objectiveEntry(view: SideView): Digest['objective'] {
  const { objective, places, team } = view;
  const roleUnder = (attacker: Team): 'attack' | 'defend' => (attacker === team ? 'attack' : 'defend');
  switch (objective.kind) {
    case 'majority':
    case 'tickets':
      return undefined;
    case 'chain':
      return { chain: objective.places.map((place) => (place === null ? null : places[place].name)) };
    case 'invasion':
      return { role: roleUnder(objective.attacker) };
    case 'caches': {
      const { attacker, caches, place, health } = objective;
      const found = place === null ? {} : { at: places[place].name, health: Math.round(health * 100) };
      return {
        role: roleUnder(attacker),
        caches: { left: caches.filter((is) => is !== 'destroyed').length, ...found },
      };
    }
    case 'waves':
      return siegeEntry(view, objective);
    case 'territory':
      return { hexes: { ours: objective.held[team], theirs: objective.held[enemyOf(team)], land: objective.land } };
  }
}

function placeEntry(view: SideView, memory: CommanderMemory, place: PlaceView): Digest['places'][number] {
  const { index, owner, taker } = place;
  let [ours, enemies] = [0, 0];
  for (const squad of view.squads) if (isAtPlace(place, squad)) ours += countFit(squad);
  for (const man of view.contacts) if (man.kind === 'soldier' && isActive(man) && isAtPlace(place, man)) enemies++;

  const unseenS = secondsSince(view, place.seenTick);
  const capturable = place.capturable && owner !== view.team;
  const bases = bothSides(view, (team) => (team === view.team ? view.base : view.enemyBase).homePlaces.includes(index));
  return {
    name: place.name,
    at: position(place),
    role: place.role === 'objective' ? undefined : place.role,
    owner: owner === null ? 'nobody' : holderOf(view, owner),
    takenBy: taker === null ? undefined : holderOf(view, taker),
    ours: ours || undefined,
    enemies: enemies || undefined,
    peak: Math.max(...memory.journal.spells.map((spell) => spell.peaks[index])) || undefined,
    unseenS: unseenS > WATCHED_S ? unseenS : undefined,
    contested: (ours > 0 && enemies > 0) || undefined,
    capturable: capturable || undefined,
    grabbable: (capturable && enemies === 0 && memory.intel.places[index].known < 1) || undefined,
    touchesBase: bases.ours ? 'us' : bases.theirs ? 'them' : undefined,
    links: place.links.map((link) => view.places[link].name),
  };
}

function whatBlocksFob(view: SideView, place: number): PlanWhy | null {
  if (view.fobKits === 0) return 'no-kit';
  if (!view.vehicles.some(isSupplyTruck)) return 'no-truck';
  if (!view.squads.some(isEngineer)) return 'no-engineer';
  return place !== BASE && isOurs(view, place) ? null : 'not-held';
}

function nextFobEntry(view: SideView, { plan, aims }: CommanderMemory): Digest['nextFob'] {
  if (view.rules.infantryOnly || view.map.rules.siege) return undefined;
  const place = (plan?.fobAt ? findPlace(view, plan.fobAt) : undefined) ?? aims.staging;
  const why = whatBlocksFob(view, place);
  return {
    behind: nameOf(view, place),
    toAttackM: aims.attack === null ? undefined : Math.round(distance(zoneOf(view, place), view.places[aims.attack])),
    blocked: why ? PLAN_REFUSALS[why] : undefined,
  };
}

function trendsEntry(view: SideView, { journal }: CommanderMemory): Digest['trends'] {
  const { everyS, tickets, captures } = view.history;
  const minutesAgo = (minutes: number, team: Team): number =>
    tickets[Math.max(0, Math.round((seconds(view.tick) - minutes * 60) / everyS))][team];
  return {
    tickets: bothSides(view, (team) => [Math.ceil(view.tickets[team]), ...[1, 2, 3].map((n) => minutesAgo(n, team))]),
    deadLastMinute: { ours: sumOver(journal, 60, 'ourDead'), theirs: sumOver(journal, 60, 'theirDead') },
    turned: captures
      .filter(({ tick }) => view.tick - tick <= ticks(JOURNAL.turnedS))
      .slice(-JOURNAL.turned)
      .map(({ place, team, tick }) => ({
        place: view.places[place].name,
        to: holderOf(view, team),
        agoS: secondsSince(view, tick),
      })),
  };
}

function waitEntry(view: SideView, { wait }: CommanderMemory): Digest['wait'] {
  if (!wait) return undefined;
  const waitedS = Math.round(wait.waitedS);
  const state = !wait.isOver ? 'waiting' : waitedS >= THINKING.longestWaitS ? 'given-up' : 'met';
  return { at: nameOf(view, wait.place), waitedS, state };
}

function supportEntry(view: SideView): Digest['supportInS'] {
  const waits = view.rules.support.map((what) => [
    what,
    Math.max(0, -secondsSince(view, view.supportReadyTicks[what])),
  ]);
  return waits.length > 0 ? Object.fromEntries(waits) : undefined;
}

function refusedEntry({ who, asked, why, instead }: RefusedJob): Refused {
  return { who: clip(who, NAME_LETTERS), asked: clip(asked, LINE_LETTERS), why: PLAN_REFUSALS[why], instead };
}

export function makeDigest(view: SideView, memory: CommanderMemory): Digest {
  const { journal, aims } = memory;
  const isListed = (unit: Unit): boolean => !view.rules.expendable || isAlive(unit);
  const [allSquads, allVehicles] = [view.squads.filter(isListed), view.vehicles.filter(isListed)];
  const squads = allSquads.slice(0, DIGEST_LIMITS.squads);
  const vehicles = allVehicles.slice(0, DIGEST_LIMITS.vehicles);
  const refused = [...journal.slips, ...journal.refused.map(refusedEntry)];
  const worksButRallies = view.works.filter(({ kind }) => kind !== 'rally');

  const digest: Digest = {
    version: DIGEST_VERSION,
    match: matchEntry(view),
    objective: objectiveEntry(view),
    landing: landingEntry(view),
    tickets: bothSides(view, (team) => Math.ceil(view.tickets[team])),
    bleedPerMinute: bothSides(view, (team) => Math.round(view.bleed[team])),
    places: view.places.map((place) => placeEntry(view, memory, place)),
    front: { attack: aims.attack === null ? null : nameOf(view, aims.attack), from: nameOf(view, aims.staging) },
    squads: squads.map((squad) => squadEntry(view, squad, memory.squads[view.squads.indexOf(squad)])),
    vehicles: vehicles.map((vehicle) => vehicleEntry(view, vehicle, memory.vehicles[view.vehicles.indexOf(vehicle)])),
    unlistedUnits: allSquads.length + allVehicles.length - squads.length - vehicles.length || undefined,
    enemy: { ...enemyEntries(view), style: journal.style, lately: styleFigures(view, journal) },
    works: worksEntries(view, worksButRallies),
    fobKits: view.fobKits,
    supportInS: supportEntry(view),
    nextFob: nextFobEntry(view, memory),
    trends: trendsEntry(view, memory),
    events: journal.events.map(({ tick, text }) => `${secondsSince(view, tick)} s ago: ${text}`),
    inCommand: view.tick < memory.givenUntilTick ? 'you' : 'fallback',
    plans: journal.plans.map((record) => ({
      ageS: secondsSince(view, record.tick),
      ...record.gist,
      outcome: record.outcome ?? outcomeOf(view, record),
    })),
    wait: waitEntry(view, memory),
    orders: memory.co ? standingOrders(view, memory).slice(0, DIGEST_LIMITS.orders) : undefined,
    refused: refused.slice(0, DIGEST_LIMITS.refused),
    moreRefused: Math.max(0, refused.length - DIGEST_LIMITS.refused) || undefined,
    watch: journal.verdict ?? undefined,
    notes: journal.notes,
  };
  // As it would come off the wire: with no undefined fields, and sharing nothing with the match.
  return JSON.parse(JSON.stringify(digest)) as Digest;
}
