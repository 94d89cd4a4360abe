// The default planner. Every decision is a ranking of options by named considerations.

import { distance, lerp, nearest, ramp, type Point } from '../../base/math.ts';
import { PLAN_LIMITS, type BuildChoice, type Plan, type Posture } from '../../protocol/plan.ts';
import { isEngineer, isSupplyTruck } from '../../protocol/queries.ts';
import type { SideView } from '../../protocol/view.ts';
import { PLANNING } from '../../rules/commander.ts';
import { SOLDIER } from '../../rules/infantry.ts';
import { CALLING } from '../../rules/support.ts';
import { isSpokenFor } from '../co/memory.ts';
import { hasRoomToDig } from '../executor/projects.ts';
import type { CommanderMemory } from '../memory.ts';
import { chooseCalls } from './calls.ts';
import { deploy, type Posting } from './deployment.ts';
import { chooseArmourJobs, chooseJobs } from './jobs.ts';
import { assess, travelS, weigh, type Outlook, type PlaceOutlook } from './outlook.ts';
import type { Option } from './scoring.ts';
import { nextGun, wantsFob, wantsTraps } from './works.ts';

/** The best option, with a bonus for the one that was chosen last time. */
function choose<Choice>(outlook: Outlook, options: Option<Choice>[], current: Choice | undefined): Choice {
  for (const option of options) if (option.choice === current) option.weight = (option.weight ?? 1) * PLANNING.habit;
  return weigh(outlook, options)[0].choice;
}

function choosePosture(outlook: Outlook): Posture {
  const { memory, weights, prospect, readiness, leftS } = outlook;
  const safe = lerp(0.65, 1, Math.max(ramp(prospect, 0.1, 0.5), ramp(readiness, 0.7, 0.4)));
  const desperate = lerp(0.6, 1, ramp(prospect, 0, -0.1) * ramp(leftS, 240, 90));
  const options: Option<Posture>[] = [
    { choice: 'balanced', weight: 0.6, considerations: { usual: 1 } },
    { choice: 'cautious', weight: 0.7 * weights.defence, considerations: { safe } },
    { choice: 'aggressive', weight: 0.8 * weights.attack, considerations: { desperate } },
  ];
  return choose(outlook, options, memory.plan?.posture);
}

/** The place nearest to the middle of the map, from where men reach every front soonest, unless it is the enemy's. */
function chooseFobPlace({ view, memory, places }: Outlook): PlaceOutlook | undefined {
  const middle = { x: (view.base.x + view.enemyBase.x) / 2, z: (view.base.z + view.enemyBase.z) / 2 };
  // A further FOB is worth the engineers' journey only if it is well ahead of the others.
  const isForward = (place: Point): boolean =>
    memory.intel.fobs.every(
      (fob) => distance(place, view.enemyBase) < distance(fob, view.enemyBase) - PLANNING.fobFromSpawnM,
    );
  const site = nearest(view.places, middle, ({ index, owner }) => {
    const { stake, spawnM } = places[index];
    const isFree = owner === null && stake !== 'none';
    return (owner === view.team || isFree) && spawnM > PLANNING.fobFromSpawnM && isForward(view.places[index]);
  });
  return site && places[site.index];
}

function chooseBuild(outlook: Outlook, fobPlace: PlaceOutlook | undefined): BuildChoice {
  const { view, memory, leftS } = outlook;
  const engineers = outlook.squads.find(({ squad }) => isEngineer(squad));
  if (!engineers || !view.vehicles.some(isSupplyTruck)) return 'nothing';
  if (engineers.squad.order.kind === 'build') return engineers.squad.order.work;

  const gun = nextGun(view, memory);
  const walksS = [...memory.aims.holds, memory.aims.staging]
    .filter((place) => hasRoomToDig(view, place))
    .map((place) => travelS(view, memory.footWays, engineers, view.places[place], SOLDIER.speedMps));
  const minefields = view.works.filter((work) => work.kind === 'mines').length;
  const wantsMines =
    view.rules.fieldcraft && memory.intel.hasSeenArmour && minefields < CALLING.mostMines * view.rules.scale;
  const options: Option<BuildChoice>[] = [
    { choice: 'fob', considerations: { kit: fobPlace && wantsFob(view, memory) ? 1 : 0, time: ramp(leftS, 60, 180) } },
    { choice: 'traps', weight: 0.85, considerations: { armourAtChoke: wantsTraps(view, memory) ? 1 : 0 } },
    { choice: gun ?? 'heavyGun', weight: 0.6, considerations: { room: gun ? 1 : 0 } },
    { choice: 'sandbags', weight: 0.4, considerations: { roomNearby: ramp(Math.min(...walksS), 150, 40) } },
    {
      choice: 'mines',
      weight: 0.5,
      considerations: { armour: wantsMines ? 1 : 0, near: ramp(Math.min(...walksS), 150, 40) },
    },
    { choice: 'nothing', weight: outlook.judgement.worthBuilding, considerations: { always: 1 } },
  ];
  return choose(outlook, options, memory.plan?.build);
}

/** The main attack: the one under way while it has its share of the squads, else the biggest that has. */
function chooseAttack({ view, memory, squads }: Outlook, postings: Posting[]): Posting | undefined {
  const attacks = postings.filter(
    (posting) => posting.at.stake === 'take' && posting.squads.length >= squads.length * PLANNING.fewestAttackShare,
  );
  const attack = attacks.find(({ at }) => at.place.index === memory.aims.attack) ?? attacks[0];
  if (attack && attack.at.place.index !== memory.aims.attack) {
    memory.commitment = { sinceTick: view.tick, captures: view.history.captures.length };
  }
  return attack;
}

function radioLine({ hasMajority }: Outlook, attack: Posting | undefined, holds: Posting[]): string {
  const pressed = holds.find(({ at }) => at.garrison >= 3);
  if (pressed) return `${pressed.at.place.name} is under attack. Hold it.`;
  if (attack) return `${attack.at.place.owner === null ? 'Moving on' : 'Assaulting'} ${attack.at.place.name}.`;
  if (holds[0]?.at.stake === 'race') return `Racing for ${holds[0].at.place.name}.`;
  return hasMajority ? 'We have the majority. Dig in and bleed them.' : 'Hold what we have.';
}

export function planByUtility(view: SideView, memory: CommanderMemory): Plan {
  const outlook = assess(view, memory);
  const fobPlace = chooseFobPlace(outlook);
  const build = chooseBuild(outlook, fobPlace);
  // One work at a time keeps only so many engineers busy, however big the force.
  const engineers = outlook.squads.filter(({ squad }) => isEngineer(squad));
  const builders = engineers.slice(0, build === 'nothing' ? 0 : PLANNING.mostBuilders);
  const fighters = outlook.squads.filter((squad, index) => !builders.includes(squad) && !isSpokenFor(memory, index));

  const postings = deploy(outlook, fighters);
  const attack = chooseAttack(outlook, postings);
  const holds = postings.filter(({ at }) => at.stake !== 'take').slice(0, PLAN_LIMITS.holds);

  return {
    attack: attack?.at.place.name ?? null,
    hold: holds.map(({ at }) => at.place.name),
    attackShare: attack ? attack.squads.length / fighters.length : 0,
    posture: choosePosture(outlook),
    build,
    fobAt: build === 'fob' ? (fobPlace?.place.name ?? null) : null,
    waveFrom: null,
    landAt: null,
    lifts: true,
    radio: radioLine(outlook, attack, holds),
    notes: '',
    reviewS: 10,
    wait: null,
    squads: postings.flatMap((posting) => chooseJobs(outlook, posting)),
    armour: chooseArmourJobs(outlook, postings),
    support: chooseCalls(outlook, postings),
  };
}
