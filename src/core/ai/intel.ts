// Boils a side's contacts down to a short list of threats and a guess at each place's garrison.

import { isShort, isWithin, length, lerp, nearest, ramp, type Point } from '../base/math.ts';
import { seconds, ticks } from '../base/time.ts';
import { countFit, isActive, isAircraft, isArmour } from '../protocol/queries.ts';
import { isGun } from '../protocol/sites.ts';
import { NOBODY, enemyOf, type Contact, type Id, type Squad } from '../protocol/units.ts';
import type { PlaceView, SideView } from '../protocol/view.ts';
import { ASSAULT, INTEL, NERVE_WORTH, THINKING, WORTH } from '../rules/commander.ts';
import { SIGHT } from '../rules/infantry.ts';
import { CAPTURE } from '../rules/objectives.ts';
import { nearestPlace } from './geography.ts';
import { BASE, type CommanderMemory, type Intel, type PlaceIntel, type Threat } from './memory.ts';

const ARMED = new Set<Contact['kind']>(['humvee', 'apc', 'amphib', 'tank', 'heavyGun', 'missilePost', 'mortarPit']);

export function createIntel(view: SideView): Intel {
  const blank = { known: 0, estimate: 0, remembered: 0, pressure: 0, friends: 0, massed: 0, coming: 0 };
  return {
    threats: [],
    aircraft: [],
    assets: [],
    armourTrail: [],
    hasSeenArmour: false,
    friends: [],
    places: view.places.map(({ bar }) => ({ ...blank, bar })),
    fobs: [],
    freePosts: [],
  };
}

export function squadWorth(squad: Squad): number {
  return countFit(squad) * NERVE_WORTH[squad.nerve];
}

export function worthNear(forces: readonly (Point & { worth: number })[], { x, z }: Point, rangeM: number): number {
  let worth = 0;
  for (let i = 0; i < forces.length; i++)
    if (isShort(forces[i].x - x, forces[i].z - z, rangeM)) worth += forces[i].worth;
  return worth;
}

/** The nearest threat within range that passes `accept`. */
export function threatNear(
  threats: readonly Threat[],
  point: Point,
  rangeM: number,
  accept?: (threat: Threat) => boolean,
): Threat | undefined {
  if (threats.length === 0) return undefined;

  const { x, z } = point;
  let best: Threat | undefined;
  let limitSquared = rangeM * rangeM;
  for (let i = 0; i < threats.length; i++) {
    const threat = threats[i];
    const squared = (threat.x - x) * (threat.x - x) + (threat.z - z) * (threat.z - z);
    if (squared > limitSquared || (accept && !accept(threat))) continue;
    best = threat;
    limitSquared = Math.sqrt(squared) * Math.sqrt(squared);
  }
  return best;
}

export function isMen(threat: Threat): boolean {
  return threat.men > 0;
}

export function isSeen(threat: Threat): boolean {
  return threat.seen;
}

function cellOf({ x, z }: Point): number {
  return Math.round(x / INTEL.groupM) * 4096 + Math.round(z / INTEL.groupM);
}

function threatOf({ id, kind, x, z, seen }: Contact, worth: number): Threat {
  return { x, z, id, kind, worth, men: 0, launchers: 0, inThicket: false, seen };
}

function addMan(view: SideView, knot: Threat, man: Contact, worth: number): void {
  knot.men++;
  knot.worth += worth;
  knot.x = lerp(knot.x, man.x, 1 / knot.men);
  knot.z = lerp(knot.z, man.z, 1 / knot.men);
  if (man.kit === 'launcher') knot.launchers++;
  knot.inThicket ||= view.field.inThicket(man.x, man.z);
  knot.seen ||= man.seen;
}

function noteArmour(intel: Intel, { id, x, z, seenTick }: Contact): void {
  intel.hasSeenArmour = true;
  const known = intel.armourTrail.find((mark) => mark.id === id);
  if (known) Object.assign(known, { x, z, tick: seenTick });
  else intel.armourTrail.push({ x, z, id, tick: seenTick });
}

function surveyEnemy(view: SideView, intel: Intel): void {
  intel.threats = [];
  intel.aircraft = [];
  intel.assets = [];
  intel.armourTrail = intel.armourTrail.filter((mark) => view.tick - mark.tick < ticks(INTEL.armourTrailS));
  if (view.contacts.length === 0) return;

  // Knots are found through cells, so that a crowd costs one search for each cell and not for each man.
  const knots = new Map<number, Threat>();
  for (let i = 0; i < view.contacts.length; i++) {
    const contact = view.contacts[i];
    if (!isActive(contact)) continue;
    const freshness = lerp(1, INTEL.oldSightingWorth, ramp(view.tick - contact.seenTick, 0, ticks(SIGHT.ghostS)));

    if (contact.kind === 'soldier') {
      const cell = cellOf(contact);
      let knot = knots.get(cell) ?? threatNear(intel.threats, contact, INTEL.groupM, isMen);
      if (!knot) intel.threats.push((knot = threatOf(contact, 0)));
      knots.set(cell, knot);
      addMan(view, knot, contact, freshness);
    } else {
      const isArmed = ARMED.has(contact.kind) && contact.pose !== 'site';
      const list = isAircraft(contact) ? intel.aircraft : isArmed ? intel.threats : intel.assets;
      list.push(threatOf(contact, WORTH[contact.kind] * freshness));
      if (isArmour(contact)) noteArmour(intel, contact);
    }
  }
}

function surveyFriends(view: SideView, memory: CommanderMemory): void {
  const { intel } = memory;
  const groups = new Map<number, Intel['friends'][number]>();
  for (const place of intel.places) place.massed = place.coming = 0;

  const count = (unit: Point, worth: number, { job, place }: CommanderMemory['squads'][number]['duty']): void => {
    if (worth === 0) return;
    const cell = cellOf(unit);
    const group = groups.get(cell);
    if (group) group.worth += worth;
    else groups.set(cell, { x: unit.x, z: unit.z, worth });

    if (job !== 'assault' || place === BASE) return;
    const gapM = length(unit.x - view.places[place].x, unit.z - view.places[place].z);
    if (gapM < ASSAULT.formUpM + ASSAULT.formUpDepthM) intel.places[place].massed += worth;
    else if (gapM < ASSAULT.comingM) intel.places[place].coming += worth;
  };
  view.squads.forEach((squad, index) => {
    const { duty } = memory.squads[index];
    const worth = squadWorth(squad);
    count(squad, worth, duty);
    // Those who are down or shaken will be back.
    if (duty.job === 'assault' && duty.place !== BASE) intel.places[duty.place].coming += squad.men.length - worth;
  });
  view.vehicles.forEach((vehicle, index) => {
    const fights = vehicle.pose === 'ground' && ARMED.has(vehicle.kind);
    if (fights) count(vehicle, WORTH[vehicle.kind], memory.vehicles[index].duty);
  });
  intel.friends = [...groups.values()];
}

function surveyPlace(view: SideView, intel: Intel, place: PlaceView, notes: PlaceIntel): void {
  const reachM = place.radiusM + INTEL.atPlaceM;
  notes.friends = worthNear(intel.friends, place, reachM);
  notes.known = worthNear(intel.threats, place, reachM);

  // The bar's pace tells how many are moving it, even where nobody is watching.
  if (place.taker === enemyOf(view.team)) {
    const pointsPerS = (Math.abs(place.bar - notes.bar) * CAPTURE.bar) / seconds(THINKING.beatTicks);
    notes.known = Math.max(notes.known, 1, Math.min(CAPTURE.mostUnits, pointsPerS / CAPTURE.pointsPerUnitS));
  }
  notes.bar = place.bar;

  const unseenS = seconds(view.tick - place.seenTick);
  const isTheirs = place.owner === enemyOf(view.team);
  if (unseenS < 2 || notes.known > notes.remembered) notes.remembered = notes.known;
  const assumed = isTheirs ? INTEL.unseenGarrison * view.rules.scale : 0;
  const faded = lerp(notes.remembered, assumed, ramp(unseenS, INTEL.unseenAfterS, INTEL.forgottenAfterS));
  notes.estimate = Math.max(notes.known, faded, unseenS > INTEL.unseenAfterS ? assumed : 0);
}

function surveyPressure(view: SideView, intel: Intel): void {
  const seen = intel.places.map(() => 0);
  for (let i = 0; i < intel.threats.length; i++) {
    const threat = intel.threats[i];
    const place = nearestPlace(view, threat);
    if (isShort(place.x - threat.x, place.z - threat.z, INTEL.pressureM)) seen[place.index] += threat.worth;
  }
  intel.places.forEach((notes, index) => {
    notes.pressure = Math.max(seen[index], notes.pressure * INTEL.pressureKeptPerS);
  });
}

function surveyWorks(view: SideView, memory: CommanderMemory): void {
  const { intel } = memory;
  intel.fobs = [];
  intel.freePosts = [];
  const rallies = new Map<Id, Id>();
  const manned = new Set<Id>();
  for (let i = 0; i < view.squads.length; i++) {
    const squad = view.squads[i];
    if (squad.order.kind === 'man' && countFit(squad) > 0)
      for (let k = 0; k < squad.order.works.length; k++) manned.add(squad.order.works[k]);
  }

  for (let i = 0; i < view.works.length; i++) {
    const work = view.works[i];
    const { id, kind, x, z, stage, squad } = work;
    if (kind === 'rally') rallies.set(squad, id);
    else if (stage.kind !== 'ready' || manned.has(id)) continue;
    else if (kind === 'fob') intel.fobs.push({ x, z, id });
    else if (kind === 'sandbags') intel.freePosts.push({ x, z, works: [id], isGuns: false });
    else if (isGun(kind)) {
      const battery = nearest(intel.freePosts, work, (post) => post.isGuns && post.works.length < 3);
      if (battery && isWithin(battery, work, 60)) battery.works.push(id);
      else intel.freePosts.push({ x, z, works: [id], isGuns: true });
    }
  }
  view.squads.forEach((squad, index) => (memory.squads[index].rally = rallies.get(squad.id) ?? NOBODY));
}

export function survey(view: SideView, memory: CommanderMemory): void {
  const { intel } = memory;
  surveyEnemy(view, intel);
  surveyFriends(view, memory);
  surveyPressure(view, intel);
  surveyWorks(view, memory);
  for (let i = 0; i < view.places.length; i++) {
    const place = view.places[i];
    surveyPlace(view, intel, place, intel.places[place.index]);
  }
}

function forgetArmour(intel: Intel, id: Id): void {
  intel.armourTrail = intel.armourTrail.filter((mark) => mark.id !== id);
}

/** Events last one tick, so this runs on every one. */
export function forgetDestroyed({ events }: SideView, intel: Intel): void {
  for (let i = 0; i < events.length; i++) {
    const event = events[i];
    if (event.kind === 'destroyed') forgetArmour(intel, event.unit);
  }
}
