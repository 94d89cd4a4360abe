// Works and rubble, as edits to the map: the true ones, and those that each side knows of.

import { homeGround } from '../../protocol/landing.ts';
import { isWork } from '../../protocol/queries.ts';
import type { PerTeam } from '../../protocol/settings.ts';
import type { Body } from '../../protocol/units.ts';
import { COLLAPSE } from '../../rules/weapons.ts';
import { WORKS } from '../../rules/works.ts';
import type { FieldEdits } from '../../terrain/field.ts';
import type { Obstacle } from '../../terrain/terrain.ts';
import type { Army } from '../army.ts';
import { placeMan } from '../infantry/muster.ts';
import { recheckRoute } from '../journey.ts';
import { isInPocket } from '../pockets.ts';
import { recheckVehicleRoutes } from '../vehicles/step.ts';
import type { SimSoldier } from '../world.ts';

/** Far below the id of any work. */
const FIRST_RUBBLE_ID = -1_000_000_000;

const NOOK_M = 8;
const OBSTACLE_CLASSES = { sight: 'solid', all: 'fence', vehicles: 'barrier', none: 'barrier' } as const;

function editsOf({ world, map }: Army, bodies: readonly Body[], avoids?: (body: Body) => boolean): FieldEdits {
  const added = world.rubble.map((prop): Obstacle => {
    const { x, z, heading, widthM, lengthM } = map.props[prop];
    return {
      id: FIRST_RUBBLE_ID - prop,
      class: 'cover',
      x,
      z,
      heading,
      widthM,
      lengthM,
      heightM: COLLAPSE.rubbleHeightM,
    };
  });

  for (const body of bodies) {
    if (body.pose !== 'ground' || !isWork(body)) continue;
    const { blocks, widthM, lengthM, heightM } = WORKS[body.kind];
    const { id, x, z, heading } = body;
    if (blocks !== 'none' || avoids?.(body))
      added.push({ id: -id, class: OBSTACLE_CLASSES[blocks], x, z, heading, widthM, lengthM, heightM });
  }
  return { removed: [...world.rubble], added };
}

export function editTrueGround(army: Army): void {
  const [first, second] = army.world.sides;
  army.ground.setEdits(editsOf(army, [...first.works, ...second.works]));
}

export function editKnownGround(army: Army): void {
  // Nothing stops a vehicle from driving onto the enemy's mines but knowing of them.
  const isEnemyMines = (body: Body): boolean => body.kind === 'mines' && body.team !== army.team;
  army.knownGround.setEdits(editsOf(army, [...army.side.works, ...army.side.contacts], isEnemyMines));
}

function stopsMen(body: Body): boolean {
  return isWork(body) && (WORKS[body.kind].blocks === 'all' || WORKS[body.kind].blocks === 'sight');
}

function isNearWall(owner: Army, man: SimSoldier): boolean {
  return owner.hardware.some(man.x, man.z, 2 * NOOK_M, stopsMen);
}

function isWalledIn(army: Army, man: SimSoldier): boolean {
  const { ground } = army;
  if (!ground.canStand('foot', man.x, man.z)) return true;
  // So small a nook is all too near its walls for a vehicle, which is much the quickest to ask.
  if (ground.canStand('vehicle', man.x, man.z)) return false;
  return (
    (isNearWall(army, man) || isNearWall(army.enemy, man)) && isInPocket(ground, 'foot', man, homeGround(army), NOOK_M)
  );
}

/** Anyone on whom a work has just closed, or whom it has shut in a nook, steps out of it. */
function pushMenClear(army: Army): void {
  const { ground } = army;
  for (const squad of army.side.squads) {
    for (const man of squad.men) {
      if (man.pose === 'absent' || man.inner.perch) continue;
      if (isWalledIn(army, man)) placeMan(army, man, ground.nearestReachable('foot', homeGround(army), man));
      else if (ground.canStand('foot', man.inner.spotX, man.inner.spotZ)) continue;
      squad.inner.settled = null;
    }
    if (squad.route.length === 0 && squad.inner.settled && !ground.canStand('foot', squad.x, squad.z))
      Object.assign(squad, ground.nearestOpen('foot', squad));
  }
}

function changeGround(armies: PerTeam<Army>, versionsBefore: PerTeam<number>): void {
  const changed = armies.filter((army) => army.side.fieldVersion !== versionsBefore[army.team]);

  editTrueGround(armies[0]);
  for (const army of armies) pushMenClear(army);
  for (const army of changed) {
    editKnownGround(army);
    for (const squad of army.side.squads) recheckRoute(army, squad, 'foot');
    recheckVehicleRoutes(army);
  }
  for (const army of armies) army.reindex();
}

/** Brings the fields up to date at the end of a tick in which either side's version moved on. */
export function applyGroundChanges(armies: PerTeam<Army>, versionsBefore: PerTeam<number>): void {
  if (armies[0].side.fieldVersion !== versionsBefore[0] || armies[1].side.fieldVersion !== versionsBefore[1])
    changeGround(armies, versionsBefore);
}
