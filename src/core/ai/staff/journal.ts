// What a commander notes down as the match goes, so that a digest can speak of the past. None of it grows.

import { isWithin } from '../../base/math.ts';
import { LONG_AGO, seconds, ticks } from '../../base/time.ts';
import type { Refused } from '../../protocol/digest.ts';
import type { GameEvent } from '../../protocol/events.ts';
import type { RefusedJob } from '../../protocol/plan.ts';
import { isActive } from '../../protocol/queries.ts';
import { estimateStyle, type Style, type StyleFigures, type Verdict } from '../../protocol/readings.ts';
import { enemyOf } from '../../protocol/units.ts';
import type { PlaceView, SideView } from '../../protocol/view.ts';
import { INTEL, THINKING } from '../../rules/commander.ts';
import { JOURNAL, STYLE_READ } from '../../rules/remote.ts';
import { nearestPlace } from '../geography.ts';
import type { CommanderMemory, CommanderOptions } from '../memory.ts';
import type { PlanRecord } from './plan-record.ts';

/** What was seen in one spell. `peaks` are by place; `looks` count each man at each look. */
type Spell = {
  peaks: number[];
  mostSeen: number;
  looks: number;
  looksForward: number;
  looksBehindFront: number;
  ourDead: number;
  theirDead: number;
};

export type Journal = {
  /** The latest of each is last. */
  spells: Spell[];
  events: { tick: number; text: string }[];
  plans: PlanRecord[];
  plansTaken: number;
  ticksUnderPlans: number;
  /** Of the latest plan from outside. The executor's own list goes when the side's planner takes over. */
  askedTick: number;
  notes: string;
  slips: Refused[];
  refused: RefusedJob[];
  verdict: Verdict | null;
  style: Style;
  styleStandsUntilTick: number;
  /** Whether the persona follows the enemy's style. One that was asked for stays. */
  adapts: boolean;
};

const ANSWERS: Partial<Record<Style, CommanderMemory['persona']>> = { rusher: 'patient', turtle: 'aggressive' };

function blankSpell(view: SideView): Spell {
  const peaks = view.places.map(() => 0);
  return { peaks, mostSeen: 0, looks: 0, looksForward: 0, looksBehindFront: 0, ourDead: 0, theirDead: 0 };
}

export function createJournal(view: SideView, { planner, persona }: CommanderOptions): Journal {
  return {
    spells: [blankSpell(view)],
    events: [],
    plans: [],
    plansTaken: 0,
    ticksUnderPlans: 0,
    askedTick: LONG_AGO,
    notes: '',
    slips: [],
    refused: [],
    verdict: null,
    style: 'balanced',
    styleStandsUntilTick: LONG_AGO,
    adapts: planner !== 'rules' && persona === 'balanced',
  };
}

export function pushKeeping<Item>(list: Item[], item: Item, most: number): void {
  if (list.push(item) > most) list.shift();
}

export function isAtPlace(place: PlaceView, point: { x: number; z: number }): boolean {
  return isWithin(place, point, place.radiusM + INTEL.atPlaceM);
}

export function sumOver(journal: Journal, windowS: number, field: Exclude<keyof Spell, 'peaks'>): number {
  return journal.spells.slice(-windowS / JOURNAL.spellS).reduce((sum, spell) => sum + spell[field], 0);
}

export function styleFigures(view: SideView, journal: Journal): StyleFigures {
  const { windowS } = STYLE_READ;
  const looks = Math.max(1, sumOver(journal, windowS, 'looks'));
  const share = (count: number): number => Math.round((count / looks) * 100) / 100;
  const taken = view.history.captures.filter(
    ({ tick, team }) => team !== view.team && view.tick - tick < ticks(windowS),
  );
  return {
    matchS: Math.round(seconds(view.tick)),
    ourMen: view.squads.reduce((men, squad) => men + squad.men.length, 0),
    mostSeenAtOnce: Math.max(...journal.spells.slice(-windowS / JOURNAL.spellS).map((spell) => spell.mostSeen)),
    shareForward: share(sumOver(journal, windowS, 'looksForward')),
    shareBehindFront: share(sumOver(journal, windowS, 'looksBehindFront')),
    placesTaken: taken.length,
    seenKilled: sumOver(journal, windowS, 'theirDead'),
  };
}

export function adoptStyle(memory: CommanderMemory, style: Style): void {
  memory.journal.style = style;
  if (memory.journal.adapts) memory.persona = ANSWERS[style] ?? 'balanced';
}

function look(view: SideView, spell: Spell): void {
  const counts = view.places.map(() => 0);
  let seen = 0;
  for (let i = 0; i < view.contacts.length; i++) {
    const contact = view.contacts[i];
    if (!contact.seen || contact.kind !== 'soldier' || !isActive(contact)) continue;
    const place = nearestPlace(view, contact);
    seen++;
    if (place.owner !== enemyOf(view.team)) spell.looksForward++;
    if (place.owner === view.team && !place.threatened) spell.looksBehindFront++;
    if (isAtPlace(place, contact)) spell.peaks[place.index] = Math.max(spell.peaks[place.index], ++counts[place.index]);
  }
  spell.looks += seen;
  spell.mostSeen = Math.max(spell.mostSeen, seen);
}

/** Places that change hands are left to the trends. */
function newsOf(view: SideView, event: GameEvent): string | null {
  const isOurs = event.team === view.team;
  switch (event.kind) {
    case 'destroyed':
      return `${isOurs ? 'our' : 'enemy'} ${event.what} destroyed near ${nearestPlace(view, event.at).name}`;
    case 'contact':
      return event.what === 'soldier' ? null : `enemy ${event.what} seen near ${nearestPlace(view, event.at).name}`;
    case 'built':
      return isOurs && event.what !== 'rally' ? `our ${event.what} finished` : null;
    case 'nerve': {
      const squad = event.nerve === 'broken' ? view.own(event.unit) : undefined;
      return squad?.kind === 'squad' ? `${squad.label} broke near ${nearestPlace(view, squad).name}` : null;
    }
    default:
      return null;
  }
}

function noteNews(journal: Journal, text: string, tick: number): void {
  journal.events = journal.events.filter((earlier) => earlier.text !== text);
  pushKeeping(journal.events, { tick, text }, JOURNAL.events);
}

function noteEvent(view: SideView, journal: Journal, event: GameEvent): void {
  if (event.kind === 'casualty' && event.outcome === 'dead') {
    journal.spells.at(-1)![event.team === view.team ? 'ourDead' : 'theirDead']++;
  }
  const text = newsOf(view, event);
  if (text !== null) noteNews(journal, text, view.tick);
}

function followGivenPlan(memory: CommanderMemory): void {
  const { journal } = memory;
  journal.ticksUnderPlans++;
  // Calls for support are tried only once, so the executor soon forgets their refusals.
  const isCall = ({ who }: RefusedJob): boolean => who === 'support';
  const calls = (memory.refused.some(isCall) ? memory : journal).refused.filter(isCall);
  journal.refused = [...memory.refused.filter((job) => !isCall(job)), ...calls].map((job) => ({ ...job }));
}

/** Call it on every tick, once the plan has been acted on. */
export function keepJournal(view: SideView, memory: CommanderMemory): void {
  const { journal } = memory;
  for (let i = 0; i < view.events.length; i++) noteEvent(view, journal, view.events[i]);
  if (view.tick < memory.givenUntilTick) followGivenPlan(memory);

  if (view.tick % THINKING.beatTicks !== 0) return;
  look(view, journal.spells.at(-1)!);
  if (view.tick % ticks(STYLE_READ.everyS) === 0 && view.tick >= journal.styleStandsUntilTick) {
    adoptStyle(memory, estimateStyle(styleFigures(view, journal)));
  }
  if (view.tick % ticks(JOURNAL.spellS) === 0) pushKeeping(journal.spells, blankSpell(view), JOURNAL.spells);
}
