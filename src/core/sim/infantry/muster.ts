import { offset, type Point } from '../../base/math.ts';
import { LONG_AGO } from '../../base/time.ts';
import { fullRounds } from '../../protocol/queries.ts';
import { NOBODY, type Gun } from '../../protocol/units.ts';
import { FORMATION } from '../../rules/infantry.ts';
import { KITS, SQUADS, type Kit, type SquadKind } from '../../rules/units.ts';
import { GRENADES, type WeaponKind } from '../../rules/weapons.ts';
import type { Army } from '../army.ts';
import { createJourney } from '../journey.ts';
import type { SimSoldier, SimSquad } from '../world.ts';

export function createGun(weapon: WeaponKind): Gun {
  return { weapon, rounds: fullRounds(weapon), target: NOBODY, readyTick: 0, burstLeft: 0 };
}

export function fullGrenades(kit: Kit): number {
  return KITS[kit].grenades ? GRENADES.carried : 0;
}

function createSoldier(army: Army, squad: SimSquad, kit: Kit): SimSoldier {
  const { x, z, heading } = squad;
  return {
    id: army.newId(),
    team: army.team,
    kind: 'soldier',
    kit,
    x,
    y: 0,
    z,
    heading,
    speed: 0,
    aim: heading,
    aiming: false,
    pose: 'stand',
    health: 1,
    squad: squad.id,
    condition: { kind: 'fit' },
    location: { kind: 'field' },
    suppression: 0,
    inCover: false,
    gun: createGun(KITS[kit].weapon),
    grenades: fullGrenades(kit),
    inner: {
      contact: NOBODY,
      spotter: NOBODY,
      revealedUntil: LONG_AGO,
      task: { kind: 'formation' },
      perch: null,
      spotX: x,
      spotZ: z,
      path: [],
      skirting: NOBODY,
      blockedTicks: 0,
      movedTick: LONG_AGO,
      dodgedTick: LONG_AGO,
      throwUntil: LONG_AGO,
      patched: false,
      airliftedUntil: LONG_AGO,
      tender: NOBODY,
    },
  };
}

/** Puts a man down at once, on open ground. */
export function placeMan(army: Army, man: SimSoldier, { x, z }: Point): void {
  man.x = man.inner.spotX = x;
  man.z = man.inner.spotZ = z;
  man.y = army.ground.footY(x, z);
  man.inner.path = [];
  man.inner.perch = null;
}

/** A rank's place in a wedge, or the wedge's point if something stands between the two. */
export function wedgeSpot(army: Army, point: Point, heading: number, rank: number): Point {
  const { behindM, rightM } = FORMATION.wedge[rank];
  const spot = offset(point, heading, -behindM, rightM);
  return army.ground.canCross('foot', point.x, point.z, spot.x, spot.z) ? spot : point;
}

export function addSquad(army: Army, role: SquadKind, at: Point, heading: number): SimSquad {
  const { x, z } = army.ground.nearestOpen('foot', at);
  const squad: SimSquad = {
    id: army.newId(),
    team: army.team,
    kind: 'squad',
    role,
    label: army.newLabel('SQ'),
    x,
    z,
    heading,
    men: [],
    order: { kind: 'idle' },
    queue: [],
    route: [],
    orderTick: army.world.tick,
    firedOnTick: LONG_AGO,
    firedOnFrom: 0,
    hitTick: LONG_AGO,
    morale: 1,
    nerve: 'steady',
    fire: 'at-will',
    halted: false,
    target: NOBODY,
    rallyReadyTick: 0,
    inner: {
      journey: createJourney(),
      gait: 'wedge',
      givingWay: 1,
      haltUntil: 0,
      threat: NOBODY,
      settled: null,
      facing: null,
      grenadeReadyTick: 0,
    },
  };
  army.enrol(squad);
  army.side.squads.push(squad);

  SQUADS[role].kits.forEach((kit, rank) => {
    const man = createSoldier(army, squad, kit);
    placeMan(army, man, wedgeSpot(army, squad, heading, rank));
    army.enrol(man);
    squad.men.push(man);
  });
  return squad;
}
