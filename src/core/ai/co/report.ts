// What the CO tells of itself when asked. Nothing here changes its memory.

import { nearest } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import {
  checkCoOrder,
  spellOrder,
  type CoGlance,
  type CoOrder,
  type CoSuggestion,
  type CoView,
} from '../../protocol/co.ts';
import type { OrderVerb } from '../../protocol/order-reading.ts';
import { countFit, isAlive, isSupplyTruck } from '../../protocol/queries.ts';
import { enemyOf } from '../../protocol/units.ts';
import type { PlaceView, SideView } from '../../protocol/view.ts';
import { CO } from '../../rules/co.ts';
import { SUPPLY } from '../../rules/works.ts';
import { nameOf } from '../geography.ts';
import type { CommanderMemory } from '../memory.ts';
import { chargesOf, inHand, type Charge, type CoMemory } from './memory.ts';
import { nextObjective } from './steer.ts';

const MOST_NAMED = 3;
const JOB_WORDS: Partial<Record<string, string>> = { assault: 'attacking', grab: 'attacking', hold: 'holding' };

function orderOf(
  view: SideView,
  who: string | null,
  terms: { verb: OrderVerb; place: number | null; quiet: boolean },
): CoOrder {
  const { verb, place, quiet } = terms;
  return { who, verb, place: place === null ? null : nameOf(view, place), quiet };
}

function suggestion(who: string | null, verb: OrderVerb, place: PlaceView | null, reason: string): CoSuggestion {
  return { order: { who, verb, place: place?.name ?? null, quiet: false }, reason };
}

function listed(labels: string[]): string {
  const more = labels.length - MOST_NAMED;
  return labels.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` +${more}` : '');
}

function tellPlan(view: SideView, memory: CommanderMemory, co: CoMemory): string[] {
  const parties = new Map<string, number>();
  co.squads.forEach(({ control }, index) => {
    const { job, place } = memory.squads[index].duty;
    if (control.kind === 'hand' || job === 'build') return;
    const task = `${JOB_WORDS[job] ?? 'covering'} ${nameOf(view, place)}`;
    parties.set(task, (parties.get(task) ?? 0) + 1);
  });
  const largest = [...parties].sort((a, b) => b[1] - a[1]).slice(0, MOST_NAMED);
  const tasks = largest.map(
    ([task, count], rank) => `${count}${rank > 0 ? '' : count > 1 ? ' squads' : ' squad'} ${task}`,
  );
  const held = inHand(view, co);

  if (!co.plan) return ['Still looking at the map.'];
  return [
    co.landAt && `We land at ${co.landAt}.`,
    co.intent && `Your orders: ${spellOrder(orderOf(view, null, co.intent))}.`,
    tasks.length > 0 && `${tasks.join(', ')}.`,
    held.length > 0 && `In your hand: ${listed(held.map(({ label }) => label))}.`,
  ].filter((line) => typeof line === 'string');
}

/** Orders that fit the battle, the most pressing first. */
function ideas(view: SideView, memory: CommanderMemory, co: CoMemory): CoSuggestion[] {
  const free = view.squads.filter((squad, index) => co.squads[index]?.control.kind === 'free' && countFit(squad) > 1);
  const isOrdered = ({ index }: PlaceView): boolean =>
    co.squads.some(({ control }) => control.kind === 'order' && control.place === index);
  const send = (verb: OrderVerb, place: PlaceView | undefined, reason: string): CoSuggestion | undefined => {
    const squad = place && nearest(free, place, ({ role }) => role !== 'engineer');
    return squad && suggestion(squad.label, verb, place, reason);
  };

  const known = ({ index }: PlaceView): number => memory.intel.places[index].estimate;
  const places = view.places.filter((place) => !isOrdered(place));
  const ours = places.filter((place) => place.owner === view.team);
  const attacked = ours.find((place) => place.taker === enemyOf(view.team) || known(place) >= 1);
  const objective = nextObjective(view, memory);
  const empty = places.filter((place) => place !== objective && place.capturable && place.owner !== view.team);
  const dry = view.vehicles.find(
    (truck) => isSupplyTruck(truck) && truck.supplies < SUPPLY.goHomeBelow && truck.order.kind !== 'refill',
  );
  const living = view.squads.filter(isAlive);
  const isShaky = living.reduce((sum, squad) => sum + squad.morale, 0) < living.length * CO.shakyMorale;
  const isBleeding = view.bleed[view.team] > 0;

  return [
    send('hold', attacked, 'Under attack'),
    isShaky && suggestion(null, 'pull-back', null, 'The men are shaken'),
    view.bleed[enemyOf(view.team)] > 0 && suggestion(null, 'bleed', null, 'We have the majority'),
    objective && suggestion(null, 'take', objective, isBleeding ? 'We are bleeding' : 'Next in reach'),
    send(
      'grab',
      nearest(empty, view.base, (place) => known(place) < 1),
      'It looks empty',
    ),
    dry && suggestion(dry.label, 'home', null, 'Out of supplies'),
    objective && !isShaky && suggestion(null, 'press', null, 'The men are steady'),
    send(
      'screen',
      ours.find((place) => place.threatened),
      'Open to attack',
    ),
    suggestion(null, 'hold-line', null, 'Keep what we have'),
    (co.intent || co.landAt) && suggestion(null, 'rejoin', null, 'Let the CO decide'),
    suggestion(null, 'go-quiet', null, 'Set an ambush'),
    suggestion(null, 'pull-back', null, 'Regroup'),
  ].flatMap((idea) => idea || []);
}

function suggest(view: SideView, memory: CommanderMemory, co: CoMemory): CoSuggestion[] {
  const chosen = new Map<string, CoSuggestion>();
  for (const idea of ideas(view, memory, co)) {
    const { who, verb } = idea.order;
    const isInForce = who === null && verb === co.intent?.verb;
    if (!isInForce && !chosen.has(who ?? verb) && !checkCoOrder(view, idea.order)) chosen.set(who ?? verb, idea);
  }
  return [...chosen.values()].slice(0, CO.suggestions);
}

function offers(view: SideView, co: CoMemory): CoSuggestion[] {
  return chargesOf(view, co).flatMap(({ unit, charge: { control, busyTick, progress } }) => {
    if (control.kind === 'free' || !isAlive(unit)) return [];
    if (control.kind === 'order' && view.tick - progress.tick >= ticks(CO.stuckS)) {
      return suggestion(unit.label, 'rejoin', null, `${unit.label} is stuck. Release it?`);
    }
    const isWaiting = control.kind === 'hand' || control.verb === 'move' || control.verb === 'home';
    const isIdle = isWaiting && view.tick - busyTick >= ticks(CO.offerAfterS);
    return isIdle ? suggestion(unit.label, 'rejoin', null, `${unit.label} is idle. Rejoin?`) : [];
  });
}

function isFree({ control }: Charge): boolean {
  return control.kind === 'free';
}

export function glanceAtCo(view: SideView, co: CoMemory): CoGlance {
  const intent = co.intent && orderOf(view, null, co.intent);
  if (co.squads.every(isFree) && co.vehicles.every(isFree)) return { intent, inHand: [], offers: [] };
  return { intent, inHand: inHand(view, co).map(({ id }) => id), offers: offers(view, co).slice(0, CO.offers) };
}

export function showCo(view: SideView, memory: CommanderMemory, co: CoMemory): CoView {
  return {
    ...glanceAtCo(view, co),
    orders: chargesOf(view, co).flatMap(({ unit, charge: { control } }) =>
      control.kind === 'order' ? orderOf(view, unit.label, control) : [],
    ),
    answer: co.answer,
    plan: tellPlan(view, memory, co),
    suggestions: suggest(view, memory, co),
  };
}

/** The player's orders as lines for a model, which must plan round them. */
export function standingOrders(view: SideView, { co }: CommanderMemory): string[] {
  if (!co) return [];
  const lines = chargesOf(view, co).flatMap(({ unit, charge: { control } }) => {
    if (control.kind === 'free') return [];
    return control.kind === 'hand'
      ? `${unit.label} is in the player's hand`
      : spellOrder(orderOf(view, unit.label, control));
  });
  if (co.landAt) lines.unshift(`Land at ${co.landAt}`);
  return co.intent ? [spellOrder(orderOf(view, null, co.intent)), ...lines] : lines;
}
