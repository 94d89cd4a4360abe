// A wave from its arrival at the edge of the map to its flight.

import { headingTo, offset } from '../../base/math.ts';
import type { Approach } from '../../maps/game-map.ts';
import { countFit, isAlive } from '../../protocol/queries.ts';
import { NOBODY, type Id } from '../../protocol/units.ts';
import { WAVES, type Wave } from '../../rules/hold.ts';
import type { Army } from '../army.ts';
import { addSquad } from '../infantry/muster.ts';
import { giveOrder } from '../orders.ts';
import { addVehicle } from '../vehicles/muster.ts';
import { alternate } from '../vehicles/spots.ts';
import { addWork, finishWork, removeWork } from '../works/lifecycle.ts';
import type { SimSoldier, SimSquad, SimUnit } from '../world.ts';

/** A wave on the field. Its mortar teams do not count toward its strength, and leave when it breaks. */
export type Assault = { squads: Id[]; apcs: Id[]; crews: Id[]; tubes: Id[]; isBroken: boolean };

const ABREAST = 7;
const FILE_GAP_M = 14;
const RANK_GAP_M = 8;
const TUBE_GAP_M = 12;
const TUBES_ABREAST = 5;
const SLIPS_AWAY_M = 90;

/** Each kind of unit is dealt out over the approaches in turn. */
export function launchWave(army: Army, wave: Wave, approaches: readonly Approach[], turn: number): Assault {
  const { scale } = army.side.rules;
  const hq = army.enemy.base;
  const assault: Assault = { squads: [], apcs: [], crews: [], tubes: [], isBroken: false };
  const deal = (count: number, field: (from: Approach, rank: number, index: number) => void): void => {
    for (let i = 0; i < count * scale; i++)
      field(approaches[(i + turn) % approaches.length], Math.floor(i / approaches.length), i);
  };

  deal(wave.squads.length, (from, rank, index) => {
    const heading = headingTo(from, hq);
    const aheadM = RANK_GAP_M * (1 + (Math.floor(rank / ABREAST) % ABREAST));
    const at = offset(from, heading, aheadM, alternate(rank % ABREAST) * FILE_GAP_M);
    assault.squads.push(addSquad(army, wave.squads[index % wave.squads.length], at, heading).id);
  });
  deal(wave.apcs, (from) => assault.apcs.push(addVehicle(army, 'apc', from, headingTo(from, hq)).id));
  deal(wave.mortars, ({ mortar }) => {
    const heading = headingTo(mortar, hq);
    const standing = army.side.works.length;
    const at = offset(
      mortar,
      heading,
      -Math.floor(standing / TUBES_ABREAST) * TUBE_GAP_M,
      alternate(standing % TUBES_ABREAST) * TUBE_GAP_M,
    );
    const tube = addWork(army, 'mortarPit', { ...army.ground.nearestOpen('vehicle', at), heading }, NOBODY);
    const crew = addSquad(army, 'rifle', offset(tube, heading, -RANK_GAP_M), heading);
    finishWork(army, tube);
    tube.squad = crew.id;
    giveOrder(army, crew, { kind: 'man', works: [tube.id], target: NOBODY });
    assault.tubes.push(tube.id);
    assault.crews.push(crew.id);
  });
  // They have not stood still since the match began.
  for (const id of [...assault.squads, ...assault.apcs, ...assault.crews])
    (army.own(id) as SimUnit).inner.journey.gainTick = army.world.tick;
  return assault;
}

function squadsOf(army: Army, ids: readonly Id[]): SimSquad[] {
  return ids.map((id) => army.own(id) as SimSquad);
}

export function hasBroken(army: Army, assault: Assault): boolean {
  if (assault.apcs.some((id) => isAlive(army.vehicle(id)!))) return false;
  const squads = squadsOf(army, assault.squads);
  const fit = squads.reduce((sum, squad) => sum + countFit(squad), 0);
  return fit <= squads.reduce((sum, squad) => sum + squad.men.length, 0) * WAVES.breaksAtShare;
}

function isWatched(army: Army, man: SimSoldier): boolean {
  return (
    army.enemy.men.within(man.x, man.z, SLIPS_AWAY_M) > 0 ||
    (army.world.settings.fog && !!army.enemy.contact(man.inner.contact)?.seen)
  );
}

function scatterSquad(army: Army, squad: SimSquad): void {
  const { tick } = army.world;
  squad.morale = 0;
  for (let i = 0; i < squad.men.length && squad.nerve === 'broken'; i++) {
    const man = squad.men[i];
    if (man.condition.kind !== 'fit' || isWatched(army, man)) continue;
    man.condition = { kind: 'dead', sinceTick: tick, dueTick: tick };
    man.pose = 'absent';
  }
}

/** What is left of a broken wave runs, and each man leaves the field once he is out of sight. */
export function scatterWave(army: Army, assault: Assault): void {
  while (assault.tubes.length > 0) {
    const tube = army.work(assault.tubes.shift()!);
    if (tube) removeWork(army, tube);
  }

  for (let i = 0; i < assault.squads.length; i++) scatterSquad(army, army.own(assault.squads[i]) as SimSquad);
  for (let i = 0; i < assault.crews.length; i++) scatterSquad(army, army.own(assault.crews[i]) as SimSquad);
}
