// What a commander that answers to the player remembers, besides all that any commander does.

import { pointOf, type Point } from '../../base/math.ts';
import { LONG_AGO } from '../../base/time.ts';
import type { Intent } from '../../protocol/co.ts';
import type { Command } from '../../protocol/commands.ts';
import type { OrderVerb } from '../../protocol/order-reading.ts';
import type { Plan } from '../../protocol/plan.ts';
import type { Unit } from '../../protocol/units.ts';
import type { SideView } from '../../protocol/view.ts';
import type { Resolve } from '../../rules/co.ts';
import { squadWorth } from '../intel.ts';
import type { CommanderMemory } from '../memory.ts';

export type Standing = {
  verb: Exclude<OrderVerb, Intent | 'land' | 'rejoin'>;
  place: number | null;
  quiet: boolean;
  /** It was given to everyone, so the next intent replaces it. */
  isBlanket: boolean;
};

/** A unit is in the player's hand, or under a standing order, or free for the plan. */
export type Control = { kind: 'free' } | { kind: 'hand' } | ({ kind: 'order' } & Standing);

export type Charge = {
  control: Control;
  /** Whether it is the CO that told it to hold fire. */
  isHushed: boolean;
  /** It has been out of the plan, so it may carry men who are part of no lift. */
  wasAway: boolean;
  /** When it last had anything to do, and when it last fought. */
  busyTick: number;
  foughtTick: number;
  /** Where and when it last got on with its order. */
  progress: Point & { tick: number };
  /** What it was last reported to be doing instead. */
  remarked: string;
};

export type CoMemory = {
  intent: { verb: Intent; place: number | null; quiet: boolean } | null;
  /** The planner's plan, bent to the player's orders. Null until the first tick. */
  plan: Plan | null;
  /** The beach that it has been told to land on. */
  landAt: string | null;
  /** The side's settings that the player has chosen, such as the beach. The CO leaves them so. */
  settled: Command['kind'][];
  answer: string;
  remarkTick: number;
  /** In the order of the view's lists. */
  squads: Charge[];
  vehicles: Charge[];
};

export function createCo(): CoMemory {
  return {
    intent: null,
    plan: null,
    landAt: null,
    settled: [],
    answer: '',
    remarkTick: LONG_AGO,
    squads: [],
    vehicles: [],
  };
}

function openCharges(charges: Charge[], units: readonly Unit[], tick: number): void {
  while (charges.length < units.length) {
    charges.push({
      control: { kind: 'free' },
      isHushed: false,
      wasAway: false,
      busyTick: tick,
      foughtTick: LONG_AGO,
      progress: { ...pointOf(units[charges.length]), tick },
      remarked: '',
    });
  }
}

export function enrolCharges(view: SideView, co: CoMemory): void {
  openCharges(co.squads, view.squads, view.tick);
  openCharges(co.vehicles, view.vehicles, view.tick);
}

/** Every enrolled unit, with the CO's notes on it. */
export function chargesOf(view: SideView, co: CoMemory): { unit: Unit; charge: Charge }[] {
  return [
    ...co.squads.map((charge, index) => ({ unit: view.squads[index], charge })),
    ...co.vehicles.map((charge, index) => ({ unit: view.vehicles[index], charge })),
  ];
}

export function inHand(view: SideView, co: CoMemory): Unit[] {
  return chargesOf(view, co).flatMap(({ unit, charge }) => (charge.control.kind === 'hand' ? unit : []));
}

/** Whether the player has settled what a squad does, so that a planner cannot count on it. */
export function isSpokenFor({ co }: CommanderMemory, squad: number): boolean {
  const control = co?.squads[squad]?.control;
  return control !== undefined && control.kind !== 'free' && (control.kind === 'hand' || control.place !== null);
}

/** The strength that the player's orders already put at a place. */
export function orderedStrength(view: SideView, { co }: CommanderMemory, place: number): number {
  let strength = 0;
  co?.squads.forEach(({ control }, index) => {
    if (control.kind === 'order' && control.place === place) strength += squadWorth(view.squads[index]);
  });
  return strength;
}

export function isPressing({ co }: CommanderMemory): boolean {
  return co?.intent?.verb === 'press';
}

export function resolveOf({ intent }: CoMemory): Resolve {
  if (intent?.verb === 'press') return 'pressing';
  return intent?.verb === 'hold-line' || intent?.verb === 'pull-back' ? 'careful' : 'usual';
}
