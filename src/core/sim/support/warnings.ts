// What a side learns of the enemy's calls for support.

import { ticks } from '../../base/time.ts';
import { SUPPORT } from '../../rules/support.ts';
import type { Army } from '../army.ts';
import { watchesZone } from '../fog/sighting.ts';
import type { SimMission } from '../world.ts';

/** Smoke shows above walls and hedges. */
const SMOKE_TOP_M = 8;

/** Shells and jets are heard coming, wherever they are bound. Smoke must be seen. */
function notices(army: Army, mission: SimMission): boolean {
  const { what, x, z, calledTick } = mission;
  const { tick, settings } = army.world;
  const { warnsS, radiusM } = SUPPORT[what];
  if (warnsS === null || tick < calledTick + ticks(warnsS)) return false;
  return what !== 'smoke' || !settings.fog || watchesZone(army, { x, z, radiusM }, SMOKE_TOP_M, radiusM);
}

export function heedMissions(army: Army): void {
  const { missions } = army.enemy.side;
  for (let i = 0; i < missions.length; i++) {
    const mission = missions[i];
    if (mission.inner.isKnown || !notices(army, mission)) continue;
    const { what, team, x, z } = mission;
    mission.inner.isKnown = true;
    army.emit({ kind: 'support', team, what, at: { x, y: army.ground.footY(x, z), z } });
  }
  army.indexWarnings();
}
