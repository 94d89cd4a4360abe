// The guns of vehicles and emplacements, and the turrets that carry them.

import { angleBetween, headingOf, radians, turnToward } from '../../base/math.ts';
import { TICK_S } from '../../base/time.ts';
import { isActive, isAircraft, isWork } from '../../protocol/queries.ts';
import { NOBODY, type Id } from '../../protocol/units.ts';
import { FORMATION } from '../../rules/infantry.ts';
import { FIRE } from '../../rules/weapons.ts';
import type { Army } from '../army.ts';
import { isUnderFire, nearestSeenEnemy, springAmbush } from '../infantry/contact-drill.ts';
import { gunnerOf } from '../works/posts.ts';
import type { SimSquad, SimVehicle, SimWork } from '../world.ts';
import { chooseTarget, dropTarget } from './targeting.ts';
import { handled, pullTrigger } from './trigger.ts';

type Mount = SimVehicle | SimWork;

function mayFire(army: Army, mount: Mount): boolean {
  if (isWork(mount)) {
    const gunner = gunnerOf(army, mount);
    return gunner !== undefined && army.squadOf(gunner).fire === 'at-will';
  }
  if (mount.fire === 'hold' && (isUnderFire(army, mount) || nearestSeenEnemy(army, mount, FORMATION.ambushM))) {
    springAmbush(army, mount);
  }
  return mount.fire === 'at-will';
}

/** A second gun shares the first one's target when it can, since they turn together. */
function chooseTargets(army: Army, mount: Mount): void {
  const isFree = mayFire(army, mount);
  const order = isWork(mount) ? (army.own(mount.squad) as SimSquad | undefined)?.order : mount.order;
  let ordered: Id = order?.kind === (isWork(mount) ? 'man' : 'attack') ? order.target : NOBODY;
  for (let i = 0; i < mount.guns.length; i++) {
    const gun = mount.guns[i];
    if (isFree) chooseTarget(army, mount, gun, ordered);
    else dropTarget(gun);
    ordered = gun.target || ordered;
  }
}

function traverse(army: Army, mount: Mount): void {
  if (mount.guns.length > 0 && army.isTurnOf(mount.id)) chooseTargets(army, mount);

  const target = army.contact(mount.guns[0]?.target || mount.guns[1]?.target || NOBODY);
  const wanted = target ? headingOf(target.x - mount.x, target.z - mount.z) : mount.heading;
  mount.aiming = target !== undefined;
  if (mount.aim !== wanted) mount.aim = turnToward(mount.aim, wanted, FIRE.turretTurnRadPerS * TICK_S);
}

function fire(army: Army, mount: Mount): void {
  for (let i = 0; i < mount.guns.length; i++) {
    const gun = mount.guns[i];
    const target = gun.target !== NOBODY && army.world.tick >= gun.readyTick ? army.contact(gun.target) : undefined;
    if (!target) continue;

    const bearing = headingOf(target.x - mount.x, target.z - mount.z);
    const bears = isAircraft(mount) || angleBetween(mount.aim, bearing) <= radians(FIRE.turretWithinDeg);
    if (bears) pullTrigger(army, mount, gun, handled(1, 1, true));
  }
}

export function aimMountedGuns(army: Army): void {
  const { vehicles, works } = army.side;
  for (let i = 0; i < vehicles.length; i++) {
    const vehicle = vehicles[i];
    if (isActive(vehicle)) traverse(army, vehicle);
  }
  for (let i = 0; i < works.length; i++) {
    const work = works[i];
    if (work.guns.length > 0) traverse(army, work);
  }
}

export function fireMountedGuns(army: Army): void {
  const { vehicles, works } = army.side;
  for (let i = 0; i < vehicles.length; i++) {
    const vehicle = vehicles[i];
    if (vehicle.aiming && isActive(vehicle)) fire(army, vehicle);
  }
  for (let i = 0; i < works.length; i++) {
    const work = works[i];
    if (work.aiming && gunnerOf(army, work)) fire(army, work);
  }
}
