// What the utility planner weighs. It is worked out once for a plan, and shared by all its decisions.

import { clamp, distance, isWithin, nearest, type Point } from '../../base/math.ts';
import { seconds } from '../../base/time.ts';
import { countFit, isAlive, isArmour } from '../../protocol/queries.ts';
import { enemyOf, type Squad } from '../../protocol/units.ts';
import type { PlaceView, SideView } from '../../protocol/view.ts';
import { DANGER_M, PERSONA_WEIGHTS, PLANNING, WORTH } from '../../rules/commander.ts';
import { DIFFICULTIES } from '../../rules/forces.ts';
import { SOLDIER } from '../../rules/infantry.ts';
import { squadWorth } from '../intel.ts';
import type { CommanderMemory, Duty } from '../memory.ts';
import { rank, type Option, type Scored } from './scoring.ts';

export type PlaceOutlook = {
  place: PlaceView;
  isOurs: boolean;
  /** Whether the side can take it now. */
  isOpen: boolean;
  /** The enemy thought to be at it, and the enemy near enough to be coming for it. */
  garrison: number;
  approaching: number;
  friends: number;
  /** The enemy armour that overlooks it, as strength. */
  armour: number;
  spawnM: number;
};

/** A squad where it next can act: a wiped-out one is at its spawn, after a wait. */
export type SquadOutlook = Point & { squad: Squad; duty: Duty; worth: number; delayS: number };

export type Outlook = {
  view: SideView;
  memory: CommanderMemory;
  weights: (typeof PERSONA_WEIGHTS)[keyof typeof PERSONA_WEIGHTS];
  places: PlaceOutlook[];
  squads: SquadOutlook[];
  /** The whole force when fit, and the share of its men that is. */
  strength: number;
  readiness: number;
  /** Places held beyond the enemy's. */
  placeLead: number;
  hasMajority: boolean;
  /** The lead in tickets at the clock if things go on as they have lately, as a share of the starting pool. */
  prospect: number;
  leftS: number;
};

const APPROACH_M = 330;

export function travelS(from: SquadOutlook, to: Point): number {
  return from.delayS + distance(from, to) / SOLDIER.speedMps;
}

/** Ranks options with the noise of the side's difficulty. */
export function weigh<Choice>({ memory }: Outlook, options: Option<Choice>[]): Scored<Choice>[] {
  return rank(options, memory.random, DIFFICULTIES[memory.difficulty].scoreNoise);
}

function placeOutlooks(view: SideView, { intel }: CommanderMemory, spawns: Point[]): PlaceOutlook[] {
  const outlooks = view.places.map((place) => ({
    place,
    isOurs: place.owner === view.team,
    isOpen: place.capturable && place.owner !== view.team,
    garrison: intel.places[place.index].estimate,
    approaching: 0,
    friends: intel.places[place.index].friends,
    armour: 0,
    spawnM: distance(place, nearest(spawns, place)!),
  }));
  for (const threat of intel.threats) {
    const closest = nearest(view.places, threat)!;
    if (isWithin(closest, threat, APPROACH_M)) outlooks[closest.index].approaching += threat.worth;
    if (isArmour(threat) && isWithin(closest, threat, DANGER_M.apc)) outlooks[closest.index].armour += threat.worth;
  }
  return outlooks;
}

function squadOutlook(view: SideView, squad: Squad, duty: Duty, spawns: Point[]): SquadOutlook {
  const isDown = countFit(squad) === 0;
  const { x, z } = isDown ? nearest(spawns, squad)! : squad;
  const delayS = isDown ? view.rules.respawnS : squad.nerve === 'broken' ? 30 : 0;
  return { x, z, squad, duty, worth: squadWorth(squad), delayS };
}

function prospectOf(view: SideView, leftS: number): number {
  const enemy = enemyOf(view.team);
  const { tickets, everyS } = view.history;
  const lead = view.tickets[view.team] - view.tickets[enemy];
  const earlier = tickets.at(-1 - Math.round(PLANNING.trendS / everyS)) ?? view.startTickets;
  const trendPerS = (lead - (earlier[view.team] - earlier[enemy])) / PLANNING.trendS;
  const bleedPerS = (view.bleed[enemy] - view.bleed[view.team]) / 60;
  return clamp((lead + (0.75 * bleedPerS + 0.25 * trendPerS) * leftS) / view.startTickets[view.team], -1, 1);
}

export function assess(view: SideView, memory: CommanderMemory): Outlook {
  const spawns: Point[] = [view.base, ...memory.intel.fobs];
  const squads = view.squads.map((squad, index) => squadOutlook(view, squad, memory.squads[index].duty, spawns));
  const men = view.squads.reduce((sum, squad) => sum + squad.men.length, 0);
  const armour = view.vehicles.reduce((sum, unit) => sum + (isArmour(unit) && isAlive(unit) ? WORTH[unit.kind] : 0), 0);
  const held = (team: number): number => view.places.filter((place) => place.owner === team).length;
  const leftS = seconds(view.endTick - view.tick);

  return {
    view,
    memory,
    weights: PERSONA_WEIGHTS[memory.persona],
    places: placeOutlooks(view, memory, spawns),
    squads,
    strength: men + armour,
    readiness: squads.reduce((sum, { worth }) => sum + worth, 0) / Math.max(1, men),
    placeLead: held(view.team) - held(enemyOf(view.team)),
    hasMajority: held(view.team) > view.places.length / 2,
    prospect: prospectOf(view, leftS),
    leftS,
  };
}
