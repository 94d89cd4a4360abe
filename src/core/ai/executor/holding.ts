// Standing guard: in a place's positions and cover, ahead of it as a screen, behind it in reserve, or by a vehicle.

import { distance, isWithin, nearest, offset, type Point } from '../../base/math.ts';
import { findWork, isAlive, isArmour, isSupplyTruck } from '../../protocol/queries.ts';
import { NOBODY, type Squad } from '../../protocol/units.ts';
import type { SideView } from '../../protocol/view.ts';
import { HOLDING } from '../../rules/commander.ts';
import { FORMATION } from '../../rules/infantry.ts';
import { FIRE } from '../../rules/weapons.ts';
import { along, frontHeading, threatSource, zoneOf } from '../geography.ts';
import { isMen, threatNear } from '../intel.ts';
import { BASE, type SquadNotes, type Turn } from '../memory.ts';
import { attempt, send, spiral } from './orders.ts';

/** Spots within `rangeM` of a point that have low cover between them and a threat, those nearest to it first. */
function coverSpots({ field }: SideView, near: Point, rangeM: number, threat: Point): Point[] {
  const shelters = ({ x, z }: Point): boolean =>
    field.canStand('foot', x, z) && field.hasCover(x, z, threat.x, threat.z, FIRE.coverReachM);
  const spots = field
    .obstaclesNear(near.x, near.z, rangeM)
    .filter((obstacle) => obstacle.class === 'cover')
    .map((cover) => along(cover, threat, -Math.min(cover.widthM, cover.lengthM) / 2 - 1.2))
    .filter((spot) => isWithin(spot, near, rangeM) && shelters(spot))
    .sort((a, b) => distance(a, threat) - distance(b, threat));

  const spaced: Point[] = [];
  for (const spot of spots) if (!spaced.some((other) => isWithin(other, spot, FORMATION.squadGapM))) spaced.push(spot);
  return spaced;
}

function choosePost(view: SideView, { duty }: SquadNotes, place: number): Point {
  const zone = zoneOf(view, place);
  const heading = frontHeading(view, place);
  const threat = threatSource(view, place);
  if (place === BASE || (duty.job !== 'screen' && duty.job !== 'reserve')) {
    const spots = duty.slot < HOLDING.mostInCover ? coverSpots(view, zone, zone.radiusM, threat) : [];
    return spots[duty.slot] ?? spiral(zone, heading, duty.slot, 11);
  }
  const line = offset(zone, heading, duty.job === 'screen' ? HOLDING.screenM : -HOLDING.reserveM);
  const spot = spiral(line, heading, duty.slot, 11);
  return coverSpots(view, spot, HOLDING.coverM, threat)[0] ?? spot;
}

/** Mans a position or a FOB's guns at a place, or stays in the one that it has. */
function manPost(turn: Turn, squad: Squad, notes: SquadNotes, place: number): boolean {
  const { view, memory } = turn;
  const zone = zoneOf(view, place);
  const isHere = (point: Point): boolean => isWithin(point, zone, zone.radiusM + HOLDING.postsM);
  const { freePosts } = memory.intel;
  const guns = freePosts.find((post) => post.isGuns && isHere(post));

  let works: number[] = [];
  if (squad.order.kind === 'man') {
    const held = squad.order.works.flatMap((id) => findWork(view, id) ?? []).filter(isHere);
    const takesMore = held.length > 0 && held.length < 3 && held[0].kind !== 'sandbags';
    if (held.length > 0 && !(guns && takesMore)) return true;
    works = held.map((work) => work.id);
  }

  const post = guns ?? nearest(freePosts, squad, (free) => !free.isGuns && isHere(free));
  if (!post || !isWithin(squad, post, 3 * HOLDING.postsM)) return works.length > 0;
  freePosts.splice(freePosts.indexOf(post), 1);
  notes.sent = null;
  return attempt(turn, { kind: 'man', units: [squad.id], works: [...works, ...post.works].slice(0, 3) });
}

export function hold(turn: Turn, squad: Squad, notes: SquadNotes, place: number): void {
  const { view, memory } = turn;
  const zone = zoneOf(view, place);
  const { job } = notes.duty;
  const { owner, taker, bar } = view.places[place] ?? { owner: view.team, taker: null, bar: 1 };

  // Whoever is in the zone unseen has to be found, and a bar that he has moved has to be moved back.
  const intruder = job === 'screen' ? undefined : threatNear(memory.intel.threats, zone, zone.radiusM, isMen);
  if (intruder && squad.target === NOBODY) return send(turn, squad, notes, 'attack-move', intruder, 12);
  const isSecure = owner === view.team && Math.abs(bar) === 1;
  if (job !== 'screen' && taker !== null && taker !== view.team) {
    return send(turn, squad, notes, 'attack-move', spiral(zone, 0, notes.duty.slot), 8);
  }

  const usesPosts = (job === 'hold' || job === 'build') && (isSecure || squad.order.kind === 'man');
  if (usesPosts && manPost(turn, squad, notes, place)) return;
  notes.post ??= choosePost(view, notes, place);
  send(turn, squad, notes, 'attack-move', notes.post, 5);
}

/** Squads that are not attacking or dug in turn out for an enemy at a FOB near them. */
export function guardFob(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  const { fobs, threats } = turn.memory.intel;
  const { job } = notes.duty;
  if ((job !== 'hold' && job !== 'reserve') || squad.order.kind === 'man') return false;
  if (squad.target !== NOBODY && notes.doing === job) return false;

  const fob = nearest(fobs, squad);
  const raider = fob && isWithin(fob, squad, HOLDING.guardFobM) && threatNear(threats, fob, HOLDING.atFobM, isMen);
  if (raider) send(turn, squad, notes, 'attack-move', raider, 15);
  return Boolean(raider);
}

/** Keeps just ahead of the armour nearest to its place, or of the supply truck. */
export function escort(turn: Turn, squad: Squad, notes: SquadNotes): void {
  const { view } = turn;
  const zone = zoneOf(view, notes.duty.place);
  const charge =
    nearest(view.vehicles, zone, (vehicle) => isArmour(vehicle) && isAlive(vehicle)) ??
    nearest(view.vehicles, zone, (vehicle) => isSupplyTruck(vehicle) && isAlive(vehicle));
  if (!charge) return hold(turn, squad, notes, notes.duty.place);
  const slackM = isWithin(squad, charge, 100) ? 15 : 60;
  send(turn, squad, notes, 'attack-move', offset(charge, charge.heading, 15, 10), slackM);
}
