// What the utility planner weighs. It is worked out once for a plan, and shared by all its decisions.

import { clamp, distance, isWithin, length, lerp, nearest, ramp, type Point } from '../../base/math.ts';
import { seconds, ticks } from '../../base/time.ts';
import { attackerIn } from '../../protocol/objective.ts';
import { countFit, isAlive, isArmour } from '../../protocol/queries.ts';
import { NOBODY, enemyOf, type Squad } from '../../protocol/units.ts';
import type { PlaceView, SideView } from '../../protocol/view.ts';
import { DANGER_M, INTEL, PERSONA_WEIGHTS, PLANNING, WORTH } from '../../rules/commander.ts';
import { DIFFICULTIES } from '../../rules/forces.ts';
import { WOUNDS } from '../../rules/infantry.ts';
import { judgementOf, type Judgement } from '../../rules/judgement.ts';
import { WORKS } from '../../rules/works.ts';
import { isTheirs, nearestPlace, neighboursOf } from '../geography.ts';
import { squadWorth } from '../intel.ts';
import type { CommanderMemory, SquadNotes } from '../memory.ts';
import { wayBetween, type Ways } from '../ways.ts';
import { rank, type Option, type Scored } from './scoring.ts';

export type PlaceOutlook = {
  place: PlaceView;
  /** What troops sent there would be for. A `race` is for a neutral place that the side cannot take quite yet. */
  stake: 'take' | 'race' | 'keep' | 'none';
  /** The enemy thought to be at it, and the strength that a fight for it would be against. */
  garrison: number;
  opposition: number;
  /** The enemy armour that overlooks it, as strength. */
  armour: number;
  /** The side's own positions and guns there, as strength. */
  works: number;
  /** Whether the side has a FOB there, and whether it knows of one of the enemy's. */
  hasFob: boolean;
  hasEnemyFob: boolean;
  spawnM: number;
};

/** A unit where it next can act: a wiped-out squad is at its spawn, after a wait. */
export type Whereabouts = Point & { nearPlace: number; delayS: number };
export type SquadOutlook = Whereabouts & {
  squad: Squad;
  boundFor: number;
  worth: number;
  isEngaged: boolean;
  /** This is added to its journey to any place but the one that it is bound for. */
  turningS: number;
};

export type Outlook = {
  view: SideView;
  memory: CommanderMemory;
  weights: (typeof PERSONA_WEIGHTS)[keyof typeof PERSONA_WEIGHTS];
  judgement: Judgement;
  /** Above 1, it prizes attacks more and trusts smaller garrisons. It comes from the difficulty. */
  boldness: number;
  /** A factor on the worth of its attacks, where one side wins by lasting to the clock. */
  haste: number;
  places: PlaceOutlook[];
  squads: SquadOutlook[];
  /** The share of the side's men that is fit to fight. */
  readiness: number;
  /** The strength of its armour, counting one man more so that it can be divided by. */
  ownArmour: number;
  hasMajority: boolean;
  /** The lead in tickets at the clock if things go on as they have lately, as a share of the starting pool. */
  prospect: number;
  /** From 0 to 1: how sure it is that holding what it has will lose the match. */
  desperation: number;
  leftS: number;
};

export function travelS(view: SideView, ways: Ways, from: Whereabouts, to: PlaceView, speedMps: number): number {
  const { winding, passes } = wayBetween(ways, from.nearPlace, to.index);
  let barredS = 0;
  for (let i = 0; i < passes.length; i++) if (isTheirs(view, passes[i])) barredS = PLANNING.barredS;
  return from.delayS + (length(from.x - to.x, from.z - to.z) * winding) / speedMps + barredS;
}

export function whereabouts(view: SideView, at: Point, delayS = 0): Whereabouts {
  return { x: at.x, z: at.z, nearPlace: nearestPlace(view, at).index, delayS };
}

/** Ranks options with the noise of the side's difficulty. */
export function weigh<Choice>({ memory }: Outlook, options: Option<Choice>[]): Scored<Choice>[] {
  return rank(options, memory.random, DIFFICULTIES[memory.difficulty].scoreNoise);
}

function stakeOf(view: SideView, place: PlaceView): PlaceOutlook['stake'] {
  if (place.owner === view.team) return place.threatened ? 'keep' : 'none';
  if (place.capturable) return 'take';
  const isNext = neighboursOf(view, place.index).some((other) => other.capturable && other.owner === null);
  const isMidway = distance(place, view.base) < 1.1 * distance(place, view.enemyBase);
  return place.owner === null && isNext && isMidway ? 'race' : 'none';
}

/** How sure it is that the enemy is not at a place, because so much of a force like its own has been seen at others. */
function seenElsewhere({ intel }: CommanderMemory, place: PlaceView, men: number): number {
  const seen = intel.places.reduce((sum, { pressure }) => sum + pressure, 0) - intel.places[place.index].pressure;
  return ramp(seen, 0, men * PLANNING.mostOfAForce);
}

function oppositionAt(view: SideView, memory: CommanderMemory, place: PlaceView, men: number): number {
  const { intel } = memory;
  const { known, estimate, pressure } = intel.places[place.index];
  const near = Math.max(estimate, lerp(estimate, pressure, PLANNING.nearbyCounts));
  if (isTheirs(view, place.index)) {
    return lerp(near, known, judgementOf(memory).counting * seenElsewhere(memory, place, men)) * PLANNING.defenderBonus;
  }

  // The enemy will make for a free place in the middle, and what he has to spare next door may come to one of ours.
  if (place.owner === null) {
    const isMidway = ramp(distance(place, view.base) / distance(place, view.enemyBase), 0.7, 1);
    const isFirstRush = view.history.captures.every((capture) => capture.place !== place.index);
    return Math.max(near, isFirstRush ? isMidway * men * PLANNING.rushShare : 0);
  }
  const spare = neighboursOf(view, place.index).map(
    ({ index }) => intel.places[index].estimate - INTEL.unseenGarrison * view.rules.scale,
  );
  return Math.max(estimate, pressure, PLANNING.nextDoorCounts * Math.max(0, ...spare));
}

function placeOutlooks(view: SideView, memory: CommanderMemory, men: number): PlaceOutlook[] {
  const { intel } = memory;
  const spawns: Point[] = [view.base, ...intel.fobs];
  const outlooks = view.places.map((place) => ({
    place,
    stake: stakeOf(view, place),
    garrison: intel.places[place.index].estimate,
    opposition: oppositionAt(view, memory, place, men),
    armour: 0,
    works: 0,
    hasFob: intel.fobs.some((fob) => isWithin(fob, place, DANGER_M.apc)),
    hasEnemyFob: intel.assets.some((asset) => asset.kind === 'fob' && isWithin(asset, place, DANGER_M.apc)),
    spawnM: distance(place, nearest(spawns, place)!),
  }));
  for (const threat of intel.threats) {
    const overlooked =
      isArmour(threat) && nearest(view.places, threat, (place) => isWithin(place, threat, DANGER_M.tank));
    if (!overlooked) continue;
    // Most men cannot hurt armour at all, so it counts again.
    outlooks[overlooked.index].armour += threat.worth;
    outlooks[overlooked.index].opposition += threat.worth * PLANNING.armourCountsAgain;
  }
  for (const work of view.works) {
    if (work.kind === 'fob' || WORKS[work.kind].slots.length > 0) outlooks[nearestPlace(view, work).index].works++;
  }
  return outlooks;
}

/** How long until a squad with nobody fit has men again. The wounded must bleed out first. */
function returnS(view: SideView, { men }: Squad): number {
  const waitsS = men.map(({ condition }) =>
    condition.kind === 'wounded' ? WOUNDS.bleedOutS - seconds(view.tick - condition.sinceTick) : 0,
  );
  return PLANNING.recoveryS + waitsS.reduce((sum, waitS) => sum + waitS, 0) / men.length;
}

function squadOutlook(view: SideView, { intel }: CommanderMemory, squad: Squad, notes: SquadNotes): SquadOutlook {
  const isDown = countFit(squad) === 0;
  const at = isDown ? (view.own(notes.rally) ?? nearest<Point>([view.base, ...intel.fobs], squad)!) : squad;
  const { x, z, nearPlace, delayS } = whereabouts(
    view,
    at,
    isDown ? returnS(view, squad) : squad.nerve === 'broken' ? PLANNING.recoveryS : 0,
  );
  // The fallen return within the time that a plan looks ahead, so they count for much of a fit man.
  const worth = lerp(squadWorth(squad), squad.men.length, PLANNING.fallenCount);
  const isEngaged = squad.target !== NOBODY || view.tick - squad.firedOnTick < ticks(10);
  const newness = ramp(seconds(view.tick - notes.duty.sinceTick), PLANNING.ordersNewForS, 0);
  const turningS = PLANNING.changeOfPlanS + (isEngaged ? PLANNING.disengageS : 0) + PLANNING.newOrdersS * newness;
  return { x, z, nearPlace, delayS, squad, boundFor: notes.duty.place, worth, isEngaged, turningS };
}

function prospectOf(view: SideView, leftS: number): number {
  // Where the clock is the defender's, a lead in tickets is no comfort to the attacker.
  const attacker = attackerIn(view.objective);
  if (attacker !== null) return attacker === view.team ? -PLANNING.clockProspect : PLANNING.clockProspect;

  const enemy = enemyOf(view.team);
  const { tickets, everyS } = view.history;
  const lead = view.tickets[view.team] - view.tickets[enemy];
  const earlier = tickets.at(-1 - Math.round(PLANNING.trendS / everyS)) ?? view.startTickets;
  const trendPerS = (lead - (earlier[view.team] - earlier[enemy])) / PLANNING.trendS;
  const bleedPerS = (view.bleed[enemy] - view.bleed[view.team]) / 60;
  return clamp((lead + (0.75 * bleedPerS + 0.25 * trendPerS) * leftS) / view.startTickets[view.team], -1, 1);
}

function desperationOf(view: SideView, memory: CommanderMemory, prospect: number): number {
  // Among woods, with every place a short walk from the enemy, one that is stripped is lost at once.
  if (view.map.rules.closeCountry) return 0;
  const isBleeding = view.bleed[view.team] > 0 && attackerIn(view.objective) === null;
  return isBleeding && judgementOf(memory).stakesAll ? ramp(-prospect, PLANNING.worriedAt, PLANNING.desperateAt) : 0;
}

function hasteOf({ objective, team, landing }: SideView): number {
  const attacker = attackerIn(objective);
  if (attacker === null) return 1;
  if (attacker !== team) return PLANNING.withClock;
  // A landing cannot be hurried: its squads would come ashore one by one.
  return landing ? 1 : PLANNING.againstClock;
}

export function assess(view: SideView, memory: CommanderMemory): Outlook {
  const men = view.squads.reduce((sum, squad) => sum + squad.men.length, 0);
  const leftS = seconds(view.endTick - view.tick);
  const prospect = prospectOf(view, leftS);
  return {
    view,
    memory,
    weights: PERSONA_WEIGHTS[memory.persona],
    judgement: judgementOf(memory),
    boldness: 1 + PLANNING.boldnessPerShare * DIFFICULTIES[memory.difficulty].attackShare,
    haste: hasteOf(view),
    places: placeOutlooks(view, memory, men),
    squads: view.squads.map((squad, index) => squadOutlook(view, memory, squad, memory.squads[index])),
    readiness: view.squads.reduce((sum, squad) => sum + squadWorth(squad), 0) / Math.max(1, men),
    ownArmour: view.vehicles.reduce((sum, own) => sum + (isArmour(own) && isAlive(own) ? WORTH[own.kind] : 0), 1),
    hasMajority: view.bleed[enemyOf(view.team)] > 0 || attackerIn(view.objective) === enemyOf(view.team),
    prospect,
    desperation: desperationOf(view, memory, prospect),
    leftS,
  };
}
