import { clamp, distance, offset, sin, TAU, turnToward, wrapAngle, type Point } from '../../base/math.ts';
import { between } from '../../base/random.ts';
import { seconds, TICK_S, ticks } from '../../base/time.ts';
import { isActive, isAircraft } from '../../protocol/queries.ts';
import { NOBODY, type Id } from '../../protocol/units.ts';
import { checkUnit, namedUnits } from '../../protocol/validate.ts';
import { SANDBOX, type SpawnedKind, type StageKind } from '../../rules/sandbox.ts';
import { FIRE } from '../../rules/weapons.ts';
import { WORKS, type WorkKind } from '../../rules/works.ts';
import type { Army } from '../army.ts';
import { addUnit } from '../cheats.ts';
import { deploy } from '../deploy.ts';
import { giveOrder } from '../orders.ts';
import { addWork, finishWork } from '../works/lifecycle.ts';
import type { SimUnit } from '../world.ts';
import { stateOf, type ModeMaker } from './mode.ts';
import { showGround } from './places.ts';

/** The units that the player has ordered since they last wandered. */
type Obeying = Record<Id, true>;

const GOAL_TRIES = 8;

/** What a side wanders round: the middle of a small map, or its own base. */
function hauntOf({ base, enemy }: Army): Point {
  if (distance(base, enemy.base) > 2 * SANDBOX.rangeM) return base;
  return { x: (base.x + enemy.base.x) / 2, z: (base.z + enemy.base.z) / 2 };
}

function putOnStage(army: Army, kind: StageKind): void {
  const { x, z } = hauntOf(army);
  if (kind in WORKS) {
    finishWork(army, addWork(army, kind as WorkKind, { x, z, heading: army.base.heading }, NOBODY));
  } else if (kind === 'soldier') {
    addUnit(army, 'rifle', { x, z });
    for (const man of army.side.squads[0].men.splice(1)) army.dismiss(man.id);
  } else {
    addUnit(army, kind as SpawnedKind, { x, z });
  }
}

function chooseGoal(army: Army, unit: SimUnit): Point | undefined {
  const { random } = army.side;
  const edgeM = army.map.sizeM / 2 - 1;
  // An aircraft circles its goal, and so needs room round it.
  const rangeM = isAircraft(unit) ? SANDBOX.rangeM / 2 : SANDBOX.rangeM;
  for (let i = 0; i < GOAL_TRIES; i++) {
    const spot = offset(hauntOf(army), between(random, 0, TAU), between(random, rangeM / 3, rangeM));
    const goal = { x: clamp(spot.x, -edgeM, edgeM), z: clamp(spot.z, -edgeM, edgeM) };
    if (isAircraft(unit)) return goal;
    const reachable = army.knownGround.nearestReachable(unit.kind === 'squad' ? 'foot' : 'vehicle', unit, goal);
    if (distance(unit, reachable) > SANDBOX.legM) return reachable;
  }
  return undefined;
}

function isDueToWander({ world, side }: Army, unit: SimUnit, obeying: Obeying): boolean {
  const sinceTicks = world.tick - unit.orderTick;
  const isObeying = unit.id in obeying;
  if (unit.order.kind !== 'idle') return !isObeying && sinceTicks > ticks(SANDBOX.longestLegS);
  if (side.squads.some(({ order }) => order.kind === 'board' && order.carrier === unit.id)) return false;
  if (isObeying) return sinceTicks > ticks(SANDBOX.obeyS);
  return unit.orderTick === 0 || sinceTicks > ticks(world.settings.stage && !isAircraft(unit) ? 0 : SANDBOX.restS);
}

function wander(army: Army, unit: SimUnit, obeying: Obeying): void {
  if (!army.isTurnOf(unit.id) || !isDueToWander(army, unit, obeying)) return;
  const to = chooseGoal(army, unit);
  if (!to || checkUnit(army.view, unit, { kind: 'move', units: [unit.id], to })) return;
  delete obeying[unit.id];
  giveOrder(army, unit, { kind: 'move', to, facing: null });
}

/** With nothing to aim at, turrets sweep to and fro. */
function sweepTurrets({ side, world }: Army): void {
  const { radians, radPerS } = SANDBOX.turretSweep;
  for (const mount of [...side.vehicles, ...side.works]) {
    const sweep = mount.guns.length > 0 ? radians * sin(seconds(world.tick) * radPerS + mount.id) : 0;
    mount.aim = turnToward(mount.aim, wrapAngle(mount.heading + sweep), FIRE.turretTurnRadPerS * TICK_S);
  }
}

/** No combat, no places and no end. Idle units wander. */
export const freeRoam: ModeMaker = (armies) => {
  const obeying = stateOf<Obeying>(armies, () => ({}));

  return {
    deploy(army) {
      const { stage } = army.world.settings;
      if (!stage) deploy(army, []);
      else if (army.team === 0) putOnStage(army, stage);
    },

    ordered({ view }, command) {
      if (!('units' in command)) return;
      for (const { id } of namedUnits(view, command) ?? []) obeying[id] = true;
      if (command.kind === 'board') obeying[command.carrier] = true;
    },

    tick() {
      // One switch serves both sides, so that the player can bring the whole field to rest.
      const isRoaming = armies.every(({ side }) => side.cheats?.autonomous ?? true);
      for (const army of armies) {
        sweepTurrets(army);
        if (!isRoaming) continue;
        for (const squad of army.side.squads) wander(army, squad, obeying);
        for (const vehicle of army.side.vehicles) if (isActive(vehicle)) wander(army, vehicle, obeying);
      }
    },

    show(_, view) {
      view.objective = { kind: 'tickets' };
      for (const place of view.places) showGround(place, null);
    },
  };
};
