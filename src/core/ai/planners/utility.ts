// The default planner. Every decision is a ranking of options by named considerations.

import { lerp, nearest, ramp } from '../../base/math.ts';
import { PLAN_LIMITS, type BuildChoice, type Plan, type Posture } from '../../protocol/plan.ts';
import type { SideView } from '../../protocol/view.ts';
import { hasRoomToDig } from '../executor/projects.ts';
import type { CommanderMemory } from '../memory.ts';
import { chooseArmourJobs, chooseJobs } from './jobs.ts';
import { chooseAttack, chooseHolds } from './objectives.ts';
import { assess, weigh, type Outlook, type PlaceOutlook } from './outlook.ts';
import type { Option } from './scoring.ts';
import { nextGun, wantsFob, wantsTraps } from './works.ts';

/** The factor by which a choice of posture or work is preferred once it has been made. */
const HABIT = 1.25;

function choosePosture(outlook: Outlook): Posture {
  const { memory, weights, prospect, readiness, leftS } = outlook;
  const options: Option<Posture>[] = [
    { choice: 'balanced', weight: 0.6, considerations: { usual: 1 } },
    {
      choice: 'cautious',
      weight: 0.7 * weights.defence,
      considerations: { safe: lerp(0.65, 1, Math.max(ramp(prospect, 0.1, 0.5), ramp(readiness, 0.7, 0.4))) },
    },
    {
      choice: 'aggressive',
      weight: 0.8 * weights.attack,
      considerations: { desperate: lerp(0.6, 1, ramp(prospect, 0, -0.1) * ramp(leftS, 240, 90)) },
    },
  ];
  for (const option of options) if (option.choice === memory.plan?.posture) option.weight! *= HABIT;
  return weigh(outlook, options)[0].choice;
}

/** The held place nearest to the middle of the map, from where men reach every front soonest. */
function chooseFobPlace({ view, places }: Outlook): PlaceOutlook | undefined {
  const middle = { x: (view.base.x + view.enemyBase.x) / 2, z: (view.base.z + view.enemyBase.z) / 2 };
  const site = nearest(
    view.places,
    middle,
    ({ index, owner }) => (owner === view.team || owner === null) && places[index].spawnM > 150,
  );
  return site && places[site.index];
}

function chooseBuild(outlook: Outlook, holds: PlaceOutlook[], fobPlace: PlaceOutlook | undefined): BuildChoice {
  const { view, memory, leftS } = outlook;
  const gun = nextGun(view, memory);
  const canDig = holds.some(({ place }) => hasRoomToDig(view, place.index));
  const options: Option<BuildChoice>[] = [
    { choice: 'fob', considerations: { kit: fobPlace && wantsFob(view, memory) ? 1 : 0, time: ramp(leftS, 60, 180) } },
    { choice: 'traps', weight: 0.65, considerations: { armourAtChoke: wantsTraps(view, memory) ? 1 : 0 } },
    { choice: gun ?? 'heavyGun', weight: 0.6, considerations: { room: gun ? 1 : 0 } },
    { choice: 'sandbags', weight: 0.4, considerations: { room: canDig ? 1 : 0 } },
    { choice: 'nothing', weight: 0.1, considerations: { always: 1 } },
  ];
  for (const option of options) if (option.choice === memory.plan?.build) option.weight = (option.weight ?? 1) * HABIT;
  return weigh(outlook, options)[0].choice;
}

function radioLine({ prospect }: Outlook, attack: PlaceOutlook | null, holds: PlaceOutlook[]): string {
  const pressed = holds.find(({ garrison }) => garrison >= 3);
  if (pressed) return `${pressed.place.name} is under attack. Hold it.`;
  if (!attack) return prospect > 0 ? 'We have the majority. Dig in and bleed them.' : 'Hold what we have.';
  return attack.place.owner === null ? `Moving on ${attack.place.name}.` : `Assaulting ${attack.place.name}.`;
}

export function planByUtility(view: SideView, memory: CommanderMemory): Plan {
  const outlook = assess(view, memory);
  const attack = chooseAttack(outlook);
  const rankedHolds = chooseHolds(outlook);
  const holds = rankedHolds.slice(0, PLAN_LIMITS.holds).map(({ choice }) => choice);
  const fobPlace = chooseFobPlace(outlook);
  const build = chooseBuild(outlook, holds, fobPlace);
  const squads = chooseJobs(outlook, attack, rankedHolds, build === 'nothing');
  const attackers = squads.filter(({ job, place }) => job === 'assault' && place === attack?.place.name);

  return {
    attack: attack?.place.name ?? null,
    hold: holds.map(({ place }) => place.name),
    attackShare: attackers.length / Math.max(1, squads.length),
    posture: choosePosture(outlook),
    build,
    fobAt: build === 'fob' ? fobPlace!.place.name : null,
    lifts: true,
    radio: radioLine(outlook, attack, holds),
    notes: '',
    reviewS: 10,
    wait: null,
    squads,
    armour: chooseArmourJobs(outlook, squads),
  };
}
