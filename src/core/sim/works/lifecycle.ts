// A work from its first spadeful to its end.

import { isWithin } from '../../base/math.ts';
import { LONG_AGO, ticks } from '../../base/time.ts';
import { crewOf } from '../../protocol/queries.ts';
import { isGun, type Site } from '../../protocol/sites.ts';
import { NOBODY, type Id } from '../../protocol/units.ts';
import { VEHICLES } from '../../rules/units.ts';
import type { WeaponKind } from '../../rules/weapons.ts';
import { WORKS, type BuildKind, type WorkKind } from '../../rules/works.ts';
import type { Army } from '../army.ts';
import { createExposure, reportFate, spotOf } from '../fog/contacts.ts';
import { createGun } from '../infantry/muster.ts';
import type { SimVehicle, SimWork } from '../world.ts';

/** A site, not yet paid for or finished. */
export function addWork(army: Army, kind: WorkKind, { x, z, heading }: Site, squad: Id): SimWork {
  const { tick } = army.world;
  const work: SimWork = {
    id: army.newId(),
    team: army.team,
    kind,
    kit: 'none',
    x,
    y: army.ground.terrain.walkY(x, z),
    z,
    heading,
    speed: 0,
    aim: heading,
    aiming: false,
    pose: 'site',
    health: 0,
    label: army.newLabel(WORKS[kind].prefix),
    stage: { kind: 'site', startTick: tick, doneTick: tick, truck: NOBODY },
    sinceTick: tick,
    squad,
    hp: WORKS[kind].hp,
    hitTick: LONG_AGO,
    guns: [],
    inner: createExposure(),
  };
  army.enrol(work);
  army.side.works.push(work);
  return work;
}

/** With no truck it is free. */
export function beginWork(army: Army, kind: BuildKind, site: Site, squad: Id, truck?: SimVehicle): SimWork {
  const work = addWork(army, kind, site, squad);
  const { tick } = army.world;
  const doneTick = tick + (army.side.cheats?.instantBuilds ? 1 : ticks(army.side.rules.buildS[kind]));
  work.stage = { kind: 'site', startTick: tick, doneTick, truck: truck?.id ?? NOBODY };
  if (!truck) return work;

  truck.supplies -= WORKS[kind].supplies;
  if (kind === 'fob') army.side.fobKits--;
  return work;
}

/** Makes a site whole, with no news of it. */
export function raise(work: SimWork): SimWork {
  const { hp, weapon } = WORKS[work.kind];
  work.stage = { kind: 'ready' };
  work.pose = 'ground';
  work.health = hp > 0 ? work.hp / hp : 1;
  if (weapon) work.guns = [createGun(weapon)];
  return work;
}

function closeJob({ side: { dump } }: Army, site: SimWork): void {
  if (dump) dump.jobs = dump.jobs.filter((job) => job.site !== site.id);
}

export function finishWork(army: Army, work: SimWork): void {
  const { kind } = work;
  const { stats } = army.side;
  raise(work);
  closeJob(army, work);
  for (const old of army.side.works)
    if (old.kind === 'rubble' && isWithin(old, work, WORKS.rubble.widthM / 2)) removeWork(army, old);
  if (WORKS[kind].blocks !== 'none') army.side.fieldVersion++;

  if (kind === 'rally') stats.rallies++;
  else if (kind !== 'cache') stats.built[isGun(kind) ? 'gun' : (kind as keyof typeof stats.built)]++;
  army.emit({ kind: 'built', team: army.team, unit: work.id, what: kind });
}

export function removeWork(army: Army, work: SimWork): void {
  if (work.kind === 'fob' && work.stage.kind === 'site' && work.stage.truck !== NOBODY) army.side.fobKits++;
  if (work.pose === 'ground' && WORKS[work.kind].blocks !== 'none') army.side.fieldVersion++;
  for (const man of crewOf(army.side, work.id)) man.location = { kind: 'field' };

  work.pose = 'absent';
  army.dismiss(work.id);
  army.side.works = army.side.works.filter((other) => other !== work);
}

/** Gives up a site, and puts its supplies back on the truck that they came from, if that still exists. */
export function abandonSite(army: Army, id: Id): void {
  const work = army.work(id);
  if (work?.stage.kind !== 'site') return;

  const truck = army.vehicle(work.stage.truck);
  if (truck && truck.pose !== 'absent')
    truck.supplies = Math.min(VEHICLES[truck.kind].supplies, truck.supplies + WORKS[work.kind].supplies);
  removeWork(army, work);
}

function breach(army: Army, wall: SimWork): void {
  raise(addWork(army, 'rubble', wall, NOBODY));
  army.side.stats.breaches++;
  const event = { kind: 'breach', team: army.team, at: spotOf(wall) } as const;
  army.emit(event);
  if (army.enemy.contact(wall.inner.contact)?.seen) army.enemy.emit({ ...event, at: spotOf(wall) });
}

/** Shot to pieces; or, with no weapon, cleared or overrun. An unfinished work costs no tickets. */
export function destroyWork(army: Army, work: SimWork, weapon: WeaponKind | null): void {
  const { id, kind, heading } = work;
  reportFate(army, work, {
    kind: 'destroyed',
    team: army.team,
    unit: id,
    what: kind,
    weapon,
    at: spotOf(work),
    heading,
  });
  if (work.pose === 'ground' && WORKS[kind].tickets > 0) {
    army.charge('works', WORKS[kind].tickets * (kind === 'cache' ? army.side.rules.scale : 1));
    army.side.stats.lost.works++;
  }
  if (kind === 'wall' && weapon && work.pose === 'ground') breach(army, work);
  closeJob(army, work);
  removeWork(army, work);
}
