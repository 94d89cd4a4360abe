// The orders to build, clear and recover: the squad walks there, and its engineer does the work.

import { headingTo, isWithin, offset, pointOf, type Point } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import { engineerOf } from '../../protocol/queries.ts';
import type { Why } from '../../protocol/refusals.ts';
import { truckInReach, whyNotSite, workRadiusM } from '../../protocol/sites.ts';
import { planRecovery } from '../../protocol/support.ts';
import { NOBODY, type Order } from '../../protocol/units.ts';
import { RECOVERY } from '../../rules/support.ts';
import { VEHICLES } from '../../rules/units.ts';
import { BUILDING, WORKS, type WorkKind } from '../../rules/works.ts';
import type { Army } from '../army.ts';
import { bodyOf, spotOf } from '../fog/contacts.ts';
import { travel, type Gait } from '../infantry/travel.ts';
import { dropRoute } from '../journey.ts';
import { finishOrder } from '../orders.ts';
import { fieldVehicle } from '../vehicles/muster.ts';
import type { SimSoldier, SimSquad, SimVehicle, SimWork } from '../world.ts';
import { cancelJob, jobOf } from './jobs.ts';
import { beginWork, destroyWork, finishWork } from './lifecycle.ts';

type Build = Extract<Order, { kind: 'build' }>;
type Clear = Extract<Order, { kind: 'clear' }>;

/** From a work's edge: the squad stops here, and the engineer goes on alone. */
const SQUAD_STOPS_M = 9;
const STARTS_WITHIN_M = 4;
/** From when he goes on alone. */
const GIVES_UP_AFTER_S = 240;

function giveUp(army: Army, squad: SimSquad, why: Why): Gait {
  army.fail(squad.id, why);
  // A queued work outlives its engineer, but not a site that cannot be reached.
  const job = why === 'no-engineer' ? undefined : jobOf(army, squad);
  if (job) cancelJob(army, job);
  else finishOrder(army, squad);
  return 'standing';
}

/** Brings the engineer to a work. Null once he is near enough to start. */
function approach(army: Army, squad: SimSquad, engineer: SimSoldier, at: Point, radiusM: number): Gait | null {
  const isNear = isWithin(engineer, at, radiusM + STARTS_WITHIN_M);

  if (engineer.inner.task.kind !== 'dig') {
    if (!isNear && !isWithin(squad, at, radiusM + SQUAD_STOPS_M)) {
      const gait = travel(army, squad, at);
      return gait === 'arrived' ? giveUp(army, squad, 'unreachable') : gait;
    }
    const away = headingTo(at, engineer);
    const spot = army.ground.nearestReachable(
      'foot',
      engineer,
      offset(at, away, Math.min(radiusM, WORKS.fob.widthM / 2) + 2),
    );
    engineer.inner.task = { kind: 'dig', facing: headingTo(spot, at), sinceTick: army.world.tick };
    engineer.inner.spotX = spot.x;
    engineer.inner.spotZ = spot.z;
    squad.halted = false;
    dropRoute(squad);
  }
  if (isNear) return null;

  const isAsNearAsHeGets =
    engineer.pose === 'dig' || army.world.tick - engineer.inner.task.sinceTick > ticks(GIVES_UP_AFTER_S);
  return isAsNearAsHeGets ? giveUp(army, squad, 'unreachable') : 'standing';
}

/** Things may have changed on the walk there, so the site and the truck are judged again. */
function breakGround(army: Army, squad: SimSquad, engineer: SimSoldier, order: Build): Gait {
  const { view } = army;
  const site = { x: order.to.x, z: order.to.z, heading: order.heading };
  const job = jobOf(army, squad);
  if (job) {
    // Its supplies and its ground were set aside when it was queued.
    job.site = order.site = beginWork(army, order.work, site, squad.id).id;
    squad.inner.settled = null;
    return 'standing';
  }

  const isFree = view.cheats?.freeBuilds;
  const trucks = isFree ? [] : [truckInReach(view, engineer), truckInReach(view, site)];
  const truck = trucks.find((candidate) => candidate && candidate.supplies >= WORKS[order.work].supplies);
  if (!truck && !isFree) return giveUp(army, squad, trucks.some(Boolean) ? 'no-supplies' : 'no-truck');

  const why = whyNotSite(view, order.work, site);
  if (why) return giveUp(army, squad, why);

  order.site = beginWork(army, order.work, site, squad.id, truck as SimVehicle | undefined).id;
  // The rest of the squad makes room.
  squad.inner.settled = null;
  return 'standing';
}

export function stepBuild(army: Army, squad: SimSquad, order: Build): Gait {
  const engineer = engineerOf(squad);
  if (!engineer) return giveUp(army, squad, 'no-engineer');
  if (order.site === NOBODY)
    return (
      approach(army, squad, engineer, order.to, workRadiusM(order.work)) ?? breakGround(army, squad, engineer, order)
    );

  const work = army.work(order.site);
  const { tick } = army.world;
  if (work?.stage.kind === 'site' && tick < work.stage.doneTick) {
    work.health = (tick - work.stage.startTick) / (work.stage.doneTick - work.stage.startTick);
    return 'standing';
  }
  if (work) finishWork(army, work);
  finishOrder(army, squad);
  return 'standing';
}

export function stepClear(army: Army, squad: SimSquad, order: Clear): Gait {
  const engineer = engineerOf(squad);
  if (!engineer) return giveUp(army, squad, 'no-engineer');

  // He goes by what his side remembers, and learns only there that an enemy's work has gone.
  const contact = army.contact(order.work);
  const known = contact ?? army.own(order.work);
  if (!known) return giveUp(army, squad, 'nothing-to-clear');

  if (order.doneTick === null) {
    const gait = approach(army, squad, engineer, order.to, workRadiusM(known.kind as WorkKind));
    if (gait) return gait;
    order.doneTick = army.world.tick + ticks(BUILDING.clearS);
  }
  if (army.world.tick < order.doneTick) return 'standing';

  const work = (contact ? bodyOf(army, contact) : known) as SimWork | undefined;
  if (work) destroyWork(contact ? army.enemy : army, work, null);
  finishOrder(army, squad);
  return 'standing';
}

function bringBack(army: Army, wreck: SimVehicle, truck: SimVehicle): void {
  const { side } = army;
  const { hp, tickets } = VEHICLES[wreck.kind];
  const event = { kind: 'recovered', team: army.team, unit: wreck.id, at: spotOf(wreck) } as const;
  truck.supplies -= RECOVERY.supplies;
  fieldVehicle(army, wreck, pointOf(wreck), wreck.heading);
  Object.assign(wreck, { hp: hp * RECOVERY.health, health: RECOVERY.health, supplies: 0 });

  side.tickets += tickets * RECOVERY.ticketsBack;
  side.ledger.earned += tickets * RECOVERY.ticketsBack;
  side.stats.recovered++;
  army.emit(event);
}

export function stepRecover(army: Army, squad: SimSquad, order: Extract<Order, { kind: 'recover' }>): Gait {
  const engineer = engineerOf(squad);
  if (!engineer) return giveUp(army, squad, 'no-engineer');
  const wreck = planRecovery(army.view, engineer, order.vehicle);
  if ('why' in wreck) return giveUp(army, squad, wreck.why);

  if (order.doneTick === null) {
    const gait = approach(army, squad, engineer, order.to, VEHICLES[wreck.kind].lengthM / 2);
    if (gait) return gait;
    order.doneTick = army.world.tick + ticks(RECOVERY.workS);
  }
  if (army.world.tick < order.doneTick) return 'standing';

  bringBack(army, wreck as SimVehicle, truckInReach(army.view, wreck) as SimVehicle);
  finishOrder(army, squad);
  return 'standing';
}
