// The CO's own rounds: ends orders that are done or impossible, keeps quiet units quiet, and says what it sees.

import { isWithin, pointOf } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import type { Command } from '../../protocol/commands.ts';
import { isAlive, isSupplyTruck } from '../../protocol/queries.ts';
import { NOBODY, type Unit } from '../../protocol/units.ts';
import { validate } from '../../protocol/validate.ts';
import type { SideView } from '../../protocol/view.ts';
import { CO } from '../../rules/co.ts';
import { THINKING } from '../../rules/commander.ts';
import { VEHICLES } from '../../rules/units.ts';
import { isOurs, nameOf, zoneOf } from '../geography.ts';
import type { CommanderMemory, SquadNotes } from '../memory.ts';
import { chargesOf, enrolCharges, type Charge, type CoMemory, type Standing } from './memory.ts';
import { handOver } from './obey.ts';

type Round = { view: SideView; memory: CommanderMemory; co: CoMemory; commands: Command[] };

const WORTH_A_REMARK = new Set(['hiding from armour', 'falling back', 'fetching ammunition', 'going round the enemy']);

function say({ commands }: Round, text: string): void {
  commands.push({ kind: 'radio', text });
}

function isShut(view: SideView, place: number): boolean {
  return !isOurs(view, place) && !view.places[place].capturable;
}

function reportPlaces(round: Round): void {
  const { view, memory, co } = round;
  for (const event of view.events) {
    if ((event.kind !== 'place-taken' && event.kind !== 'place-lost') || event.team !== view.team) continue;
    const name = nameOf(view, event.place);
    say(round, event.kind === 'place-taken' ? `${name} is ours.` : `We have lost ${name}.`);
  }

  const place = co.intent?.place ?? null;
  if (place === null || !(isOurs(view, place) || isShut(view, place))) return;
  if (!isOurs(view, place)) say(round, `We have lost our link to ${nameOf(view, place)}. The attack is off.`);
  co.intent = null;
  memory.reviewTick = view.tick;
}

/** Why a standing order is at an end, if it is. */
function endOfOrder(view: SideView, unit: Unit, { verb, place }: Standing): string | null {
  if (unit.kind !== 'squad') {
    if (!isAlive(unit)) return `${unit.label} is lost. Its replacement is with me.`;
    const isFull = isSupplyTruck(unit) && unit.supplies >= VEHICLES.supplyTruck.supplies;
    return verb === 'home' && isFull ? `${unit.label} is full, and back with me.` : null;
  }
  if (place === null || verb === 'screen') return null;
  if (isShut(view, place)) return `We have no link to ${nameOf(view, place)} now. Those sent there are back with me.`;
  return verb === 'grab' && isOurs(view, place) ? `${nameOf(view, place)} is grabbed. They are back with me.` : null;
}

function endOfControl(view: SideView, unit: Unit, { control, busyTick }: Charge): string | null {
  if (control.kind === 'order') return endOfOrder(view, unit, control);
  const isForgotten = control.kind === 'hand' && unit.kind === 'squad' && view.tick - busyTick >= ticks(CO.handIdleS);
  return isForgotten ? `${unit.label} was idle, so it is back with me.` : null;
}

function noteActivity(view: SideView, unit: Unit, charge: Charge): void {
  const isSquad = unit.kind === 'squad';
  const hasTarget = isSquad ? unit.target !== NOBODY : unit.guns.some((gun) => gun.target !== NOBODY);
  const isFighting = hasTarget || view.tick - unit.firedOnTick <= THINKING.beatTicks;
  const isRiding = isSquad && unit.men.some((man) => man.location.kind === 'aboard');
  if (isFighting) charge.foughtTick = view.tick;
  if (isAlive(unit) && (isFighting || isRiding || unit.order.kind !== 'idle')) charge.busyTick = view.tick;

  const { control } = charge;
  const zone = control.kind === 'order' && control.place !== null ? zoneOf(view, control.place) : null;
  const isThere = !zone || isWithin(unit, zone, zone.radiusM + CO.atPlaceM);
  if (isThere || !isAlive(unit) || !isWithin(unit, charge.progress, CO.stuckM)) {
    charge.progress = { ...pointOf(unit), tick: view.tick };
  }
}

function keepQuiet({ view, co, commands }: Round, unit: Unit, charge: Charge): void {
  const { control } = charge;
  if (control.kind === 'hand') return;
  const isAllQuiet = co.intent !== null && (co.intent.quiet || co.intent.verb === 'go-quiet');
  const wantsQuiet = isAllQuiet || (control.kind === 'order' && control.quiet);

  // One that has sprung its ambush is left to finish the fight.
  const isCalm = view.tick - charge.foughtTick >= ticks(CO.quietAgainS);
  const isDue = wantsQuiet ? unit.fire === 'at-will' && (isCalm || !charge.isHushed) : charge.isHushed;
  const command: Command = { kind: 'hold-fire', units: [unit.id], on: wantsQuiet };
  if (!isDue || validate(view, command)) return;
  commands.push(command);
  charge.isHushed = wantsQuiet;
}

/** What a squad is doing in place of its job, if that is worth the radio. */
function detourOf({ doing, formedUpS, sent }: SquadNotes): string {
  if (WORTH_A_REMARK.has(doing)) return doing;
  const isFormingUp = doing === 'assault' && formedUpS > 0 && sent === null;
  return doing === 'gathering' || isFormingUp ? 'gathering with the others before it goes in' : '';
}

function remark(round: Round): void {
  const { view, memory, co } = round;
  co.squads.forEach((charge, index) => {
    const detour = detourOf(memory.squads[index]);
    if (detour === '' || detour === charge.remarked || view.tick - co.remarkTick < ticks(CO.remarkGapS)) return;
    // Left to itself the CO need not explain every step.
    if (charge.control.kind !== 'order' && co.intent === null && detour !== 'hiding from armour') return;
    say(round, `${view.squads[index].label} is ${detour}.`);
    charge.remarked = detour;
    co.remarkTick = view.tick;
  });
}

/** Call on every tick, before the plan is reviewed. */
export function makeRounds(view: SideView, memory: CommanderMemory, co: CoMemory, commands: Command[]): void {
  const round = { view, memory, co, commands };
  enrolCharges(view, co);
  reportPlaces(round);
  if (view.tick % THINKING.beatTicks !== 0 && view.tick < memory.reviewTick) return;

  const endings = new Set<string>();
  const freed: Unit[] = [];
  for (const { unit, charge } of chargesOf(view, co)) {
    noteActivity(view, unit, charge);
    keepQuiet(round, unit, charge);
    const ending = endOfControl(view, unit, charge);
    if (ending === null) continue;
    endings.add(ending);
    freed.push(unit);
  }
  if (freed.length > 0) handOver(view, memory, freed, { kind: 'free' });
  for (const ending of [...endings].slice(0, 2)) say(round, ending);
  remark(round);
}
