// Looks at each unit once a beat, a few on every tick, and lets the most pressing skill command it.

import { embarkedIn } from '../../protocol/landing.ts';
import { isActive, isAlive, isEngineer } from '../../protocol/queries.ts';
import { NOBODY, type Squad, type Vehicle } from '../../protocol/units.ts';
import type { SideView } from '../../protocol/view.ts';
import { THINKING } from '../../rules/commander.ts';
import { allowsErrand, overseeSquad, overseeVehicle } from '../co/units.ts';
import { zoneOf } from '../geography.ts';
import type { SquadNotes, Turn, VehicleNotes } from '../memory.ts';
import { garrison } from '../siege/garrison.ts';
import { isStorming, storm, stormWithArmour } from '../siege/storm.ts';
import { lieInWait } from './ambush.ts';
import { engageAircraft } from './anti-air.ts';
import { commandArmour } from './armour.ts';
import { assault, fallBack } from './assault.ts';
import { detour } from './detours.ts';
import { engineer, finishWork, repair } from './engineers.ts';
import { awaitRide, endLift } from './ferrying.ts';
import { commandChinook, commandLittleBird } from './helicopters.ts';
import { hide } from './hiding.ts';
import { escort, guardFob, hold } from './holding.ts';
import { commandHumvee } from './humvees.ts';
import { hasRockets, hunt } from './hunting.ts';
import { defendsCoast, getAshore, meetLanding } from './landing.ts';
import { raid, tendRally } from './rallies.ts';
import { commandSupplyTruck, fetchAmmunition, needsAmmunition } from './supply.ts';
import { dodge, recover } from './support.ts';
import { commandTruck } from './trucks.ts';
import { destinationOf, updateWait } from './waiting.ts';
import { rescue } from './wounded.ts';

/** Returns whether it has taken charge of the squad. */
type Skill = (turn: Turn, squad: Squad, notes: SquadNotes) => boolean;

/** A skill is tried only on the squads that it `concerns`, or else on all. */
type Interruption = { doing: string; skill: Skill; concerns?: (squad: Squad, view: SideView) => boolean };

/** What can take a squad from its job, most pressing first. */
const INTERRUPTIONS: readonly Interruption[] = [
  { doing: 'getting out from under a strike', skill: dodge },
  { doing: 'storming the HQ', skill: storm, concerns: (_, view) => isStorming(view) },
  { doing: 'defending the HQ', skill: garrison },
  { doing: 'build', skill: finishWork },
  { doing: 'catching a lift', skill: awaitRide },
  { doing: 'falling back', skill: fallBack },
  { doing: 'hunting armour', skill: hunt, concerns: hasRockets },
  { doing: 'engaging a helicopter', skill: engageAircraft, concerns: hasRockets },
  { doing: 'hiding from armour', skill: hide },
  { doing: 'going back for the wounded', skill: rescue },
  { doing: 'recovering a wreck', skill: recover, concerns: isEngineer },
  { doing: 'repairing', skill: repair, concerns: isEngineer },
  { doing: 'fetching ammunition', skill: fetchAmmunition, concerns: needsAmmunition },
  { doing: 'guarding the FOB', skill: guardFob },
  { doing: 'covering the beach', skill: meetLanding, concerns: defendsCoast },
  { doing: 'going round the enemy', skill: detour },
];

const DRIVERS: Record<Vehicle['kind'], (turn: Turn, vehicle: Vehicle, notes: VehicleNotes) => void> = {
  truck: commandTruck,
  supplyTruck: commandSupplyTruck,
  humvee: commandHumvee,
  apc: commandArmour,
  amphib: commandArmour,
  amphibSupply: commandSupplyTruck,
  // They keep to their lanes.
  craft: () => {},
  tank: commandArmour,
  chinook: commandChinook,
  littleBird: commandLittleBird,
};

function doJob(turn: Turn, squad: Squad, notes: SquadNotes): void {
  const { job, place } = notes.duty;
  const destination = destinationOf(turn, notes.duty);
  const doing = destination === place ? job : 'gathering';
  // A mode may move a place.
  const { x, z } = zoneOf(turn.view, destination);
  if (doing !== notes.doing || x !== notes.postFor.x || z !== notes.postFor.z) {
    notes.post = null;
    notes.postFor = { x, z };
  }
  notes.doing = doing;

  if (doing === 'assault' || doing === 'grab') assault(turn, squad, notes);
  else if (doing === 'raid') raid(turn, squad, notes);
  else if (doing === 'escort') escort(turn, squad, notes);
  else if (doing === 'build') engineer(turn, squad, notes);
  else hold(turn, squad, notes, destination);
}

function commandSquad(turn: Turn, squad: Squad, notes: SquadNotes, index: number): void {
  if (squad.nerve === 'broken' || !squad.men.some(isActive)) {
    const isAboard = squad.men.some((man) => man.location.kind === 'aboard');
    notes.doing = isAboard
      ? 'riding'
      : embarkedIn(squad) !== null
        ? 'waiting to land'
        : squad.men.some(isActive)
          ? 'fleeing'
          : 'down';
    notes.sent = notes.via = notes.hiding = null;
    notes.formedUpS = 0;
    if (!isAboard) notes.ride = NOBODY;
    return;
  }

  // A garrison returns at its HQ, and a wave does not return at all.
  if (!turn.view.map.rules.siege) tendRally(turn, squad, notes);
  for (let i = 0; i < INTERRUPTIONS.length; i++) {
    const { doing, skill, concerns } = INTERRUPTIONS[i];
    if (concerns && !concerns(squad, turn.view)) continue;
    if (!allowsErrand(turn, index, doing) || !skill(turn, squad, notes)) continue;
    notes.doing = doing;
    return;
  }
  doJob(turn, squad, notes);
}

function commandVehicle(turn: Turn, vehicle: Vehicle, notes: VehicleNotes): void {
  if (isAlive(vehicle) && isStorming(turn.view)) return stormWithArmour(turn, vehicle, notes);
  if (isAlive(vehicle) && (vehicle.kind === 'craft' || getAshore(turn, vehicle, notes))) return;
  if (isAlive(vehicle)) return dodge(turn, vehicle, notes) ? undefined : DRIVERS[vehicle.kind](turn, vehicle, notes);
  endLift(turn, notes);
  notes.sent = null;
  notes.recovering = false;
}

export function execute(turn: Turn): void {
  const { view, memory } = turn;
  const { beatTicks } = THINKING;
  const phase = view.tick % beatTicks;
  updateWait(turn);

  for (let index = phase; index < view.squads.length; index += beatTicks) {
    if (!overseeSquad(turn, index)) commandSquad(turn, view.squads[index], memory.squads[index], index);
    lieInWait(turn, view.squads[index], memory.squads[index]);
  }
  for (let index = beatTicks - 1 - phase; index < view.vehicles.length; index += beatTicks) {
    if (!overseeVehicle(turn, index)) commandVehicle(turn, view.vehicles[index], memory.vehicles[index]);
  }
}
