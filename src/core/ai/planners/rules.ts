// The yardstick: a plain, sensible commander. Other planners are measured against it, so its play does not change.

import { distance, nearest } from '../../base/math.ts';
import { PLAN_LIMITS, type BuildChoice, type Plan } from '../../protocol/plan.ts';
import type { PlaceView, SideView } from '../../protocol/view.ts';
import { DIFFICULTIES } from '../../rules/forces.ts';
import { hasRoomToDig } from '../executor/projects.ts';
import { zoneOf } from '../geography.ts';
import type { CommanderMemory } from '../memory.ts';
import { nextGun, wantsFob, wantsTraps } from './works.ts';

const ATTACK_SHARE = 0.65;
const POSTURES = { balanced: 'balanced', aggressive: 'aggressive', patient: 'cautious' } as const;

/** It keeps to its target until that falls, then takes the nearest to it. */
function chooseAttack(view: SideView, memory: CommanderMemory, open: PlaceView[]): PlaceView | undefined {
  const last = memory.aims.attack;
  return open.find((place) => place.index === last) ?? nearest(open, last === null ? view.base : zoneOf(view, last));
}

/** Its places that the enemy may take: those under attack first, then those nearest to the enemy. */
function chooseHolds(view: SideView, memory: CommanderMemory): PlaceView[] {
  const rank = (place: PlaceView): number =>
    distance(place, view.enemyBase) - (memory.intel.places[place.index].known > 0 ? view.map.sizeM : 0);
  const ours = view.places.filter((place) => place.owner === view.team);
  const exposed = ours.filter((place) => place.threatened);
  return (exposed.length > 0 ? exposed : ours).sort((a, b) => rank(a) - rank(b)).slice(0, PLAN_LIMITS.holds);
}

/** One squad for each empty home place that the attack is not going to. */
function chooseGrabs(view: SideView, memory: CommanderMemory, places: PlaceView[]): Plan['squads'] {
  const free = view.squads.filter((squad) => squad.role === 'rifle');
  const grabs: Plan['squads'] = [];
  for (const place of places) {
    if (!view.base.homePlaces.includes(place.index) || memory.intel.places[place.index].estimate >= 1) continue;
    const sent = memory.plan?.squads.find((job) => job.place === place.name)?.id;
    const squad = free.find(({ label }) => label === sent) ?? nearest(free, place);
    if (!squad) break;
    free.splice(free.indexOf(squad), 1);
    grabs.push({ id: squad.label, job: 'grab', place: place.name });
  }
  return grabs;
}

function chooseBuild(view: SideView, memory: CommanderMemory, holds: PlaceView[]): BuildChoice {
  if (wantsFob(view, memory)) return 'fob';
  if (wantsTraps(view, memory)) return 'traps';
  return nextGun(view, memory) ?? (holds.some(({ index }) => hasRoomToDig(view, index)) ? 'sandbags' : 'nothing');
}

export function planByRules(view: SideView, memory: CommanderMemory): Plan {
  const open = view.places.filter((place) => place.capturable && place.owner !== view.team);
  const attack = chooseAttack(view, memory, open);
  const holds = chooseHolds(view, memory);
  const share = holds.length === 0 ? 1 : ATTACK_SHARE + DIFFICULTIES[memory.difficulty].attackShare;

  return {
    attack: attack?.name ?? null,
    hold: holds.map((place) => place.name),
    attackShare: attack ? share : 0,
    posture: POSTURES[memory.persona],
    build: chooseBuild(view, memory, holds),
    fobAt: null,
    lifts: true,
    radio: attack ? `Attacking ${attack.name}.` : 'Holding what we have.',
    notes: '',
    reviewS: 10,
    wait: null,
    squads: chooseGrabs(
      view,
      memory,
      open.filter((place) => place !== attack),
    ),
    armour: [],
    waveFrom: null,
    landAt: null,
    support: [],
  };
}
