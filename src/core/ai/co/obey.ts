// Takes in what the player does: orders to the CO, and units moved by hand.

import { pointOf } from '../../base/math.ts';
import { checkCoOrder, placeNamed, unitsMeant, whoWords, type CoOrder, type Intent } from '../../protocol/co.ts';
import type { Command } from '../../protocol/commands.ts';
import { beachNamed, landingOf } from '../../protocol/landing.ts';
import { nameKey } from '../../protocol/plan.ts';
import { findUnit, isAlive, isSupplyTruck } from '../../protocol/queries.ts';
import type { Refusal } from '../../protocol/refusals.ts';
import type { Unit } from '../../protocol/units.ts';
import type { PlaceView, SideView } from '../../protocol/view.ts';
import { enrol, type CommanderMemory } from '../memory.ts';
import { chargesOf, enrolCharges, inHand, type CoMemory, type Control, type Standing } from './memory.ts';
import { hasMajority } from './steer.ts';

/** These leave a unit where it is, and with whoever has it. */
const MOVES_NOBODY = new Set<Command['kind']>(['hold-fire', 'rally']);
const SIDE_SETTINGS = new Set<Command['kind']>(['land-at', 'spawn-at']);

/** Passes units to another master, and has the plan made afresh on the next tick. */
export function handOver(view: SideView, memory: CommanderMemory, units: readonly Unit[], control: Control): void {
  const co = memory.co!;
  enrol(view, memory);
  enrolCharges(view, co);

  const notes = [...memory.squads, ...memory.vehicles];
  const chosen = new Set(units);
  chargesOf(view, co).forEach(({ unit, charge }, index) => {
    if (!chosen.has(unit)) return;
    if (charge.control.kind !== 'hand' || control.kind !== 'hand') memory.reviewTick = view.tick;
    charge.control = { ...control };
    charge.busyTick = view.tick;
    charge.progress = { ...pointOf(unit), tick: view.tick };
    charge.remarked = '';
    charge.wasAway ||= control.kind !== 'free';
    notes[index].sent = null;
  });
}

/** Call with each accepted command that the player gave to units directly. */
export function takeInHand(view: SideView, memory: CommanderMemory | null, command: Command): void {
  if (!memory?.co) return;
  const { settled } = memory.co;
  if (SIDE_SETTINGS.has(command.kind) && !settled.includes(command.kind)) settled.push(command.kind);
  if (command.kind === 'land-at') memory.co.landAt = null;
  if (!('units' in command) || MOVES_NOBODY.has(command.kind)) return;

  // The CO must not drive off with a vehicle that the player is loading.
  const ids = command.kind === 'board' ? [...command.units, command.carrier] : command.units;
  const units = ids.flatMap((id) => findUnit(view, id) ?? []);
  handOver(view, memory, units, { kind: 'hand' });
}

/** The commands that touch nothing of the player's, whichever of the executor's skills gave them. */
export function withinRemit(view: SideView, co: CoMemory, commands: Command[]): Command[] {
  if (commands.length === 0) return commands;
  const held = new Set(inHand(view, co).map(({ id }) => id));
  return commands.filter((command) =>
    'units' in command ? !command.units.some((id) => held.has(id)) : !co.settled.includes(command.kind),
  );
}

function intentAnswer(view: SideView, verb: Intent, place: PlaceView | undefined): string {
  switch (verb) {
    case 'take':
      return `Going for ${place!.name}`;
    case 'press':
      return 'Pressing on, whatever it costs';
    case 'pull-back':
      return 'Pulling back';
    case 'hold-line':
      return 'Holding the line';
    case 'go-quiet':
      return 'Going quiet';
    case 'bleed':
      return hasMajority(view) ? 'Sitting on the majority' : 'First the majority, then we bleed them';
  }
}

function unitAnswer(view: SideView, verb: Standing['verb'], unit: Unit, place: PlaceView | undefined): string {
  switch (verb) {
    case 'hold':
      if (!place) return 'holding there';
      return `${unit.kind === 'squad' && place.owner !== view.team ? 'taking and holding' : 'holding'} ${place.name}`;
    case 'screen':
      return `screening ${place!.name}`;
    case 'grab':
      return `going for ${place!.name}`;
    case 'join':
      return 'joining the attack';
    case 'move':
      return `moving to ${place!.name}`;
    case 'home':
      return isSupplyTruck(unit) ? 'going home to refill' : 'going home';
  }
}

function setIntent(view: SideView, memory: CommanderMemory, intent: NonNullable<CoMemory['intent']>): void {
  const isOverruled = ({ isBlanket, verb }: Standing): boolean =>
    isBlanket || (intent.verb === 'pull-back' && (verb === 'join' || verb === 'grab'));
  const freed = chargesOf(view, memory.co!)
    .filter(({ charge: { control } }) => control.kind === 'order' && isOverruled(control))
    .map(({ unit }) => unit);
  handOver(view, memory, freed, { kind: 'free' });
  memory.co!.intent = intent;
}

/** With null, the choice is the CO's again. Either way it overrules a beach that was picked by hand. */
function setBeach(co: CoMemory, name: string | null): void {
  co.landAt = name;
  co.settled = co.settled.filter((kind) => kind !== 'land-at');
}

function carryOut(view: SideView, memory: CommanderMemory, { who, verb, place: name, quiet }: CoOrder): string {
  const place = placeNamed(view, name);
  const terms = { place: place?.index ?? null, quiet };
  const manner = quiet && verb !== 'go-quiet' ? ', quietly' : '';
  if (who === null) {
    if (verb === 'land') {
      const beach = landingOf(view)!.beaches[beachNamed(view, name!)];
      setBeach(memory.co!, beach.name);
      return `Landing at ${beach.name}${beach.takesVehicles ? '' : ', infantry only'}`;
    }
    if (verb === 'rejoin') {
      if (memory.co!.landAt) setBeach(memory.co!, null);
      memory.co!.intent = null;
      return 'Back to my own plan';
    }
    setIntent(view, memory, { verb: verb as Intent, ...terms });
    return intentAnswer(view, verb as Intent, place) + manner;
  }

  const units = unitsMeant(view, who);
  const isBlanket = nameKey(who) === 'everyone';
  const called = units.length === 1 ? units[0].label : whoWords(nameKey(who));
  if (verb === 'rejoin') {
    handOver(view, memory, isBlanket ? [...units, ...view.vehicles] : units, { kind: 'free' });
    return `${called} back with me`;
  }

  const standing = { verb: verb as Standing['verb'], ...terms, isBlanket };
  handOver(view, memory, units, { kind: 'order', ...standing });
  const delay = units.some(isAlive) ? '' : ' once it is back';
  return `${called} ${unitAnswer(view, standing.verb, units[0], place)}${manner}${delay}`;
}

/** Null if the CO accepts, and its answer is then in its memory. A refusal changes nothing. */
export function obey(view: SideView, memory: CommanderMemory, order: CoOrder): Refusal | null {
  const refusal = checkCoOrder(view, order);
  if (refusal) return refusal;
  memory.co!.answer = `Roger. ${carryOut(view, memory, order)}.`;
  memory.reviewTick = view.tick;
  return null;
}
