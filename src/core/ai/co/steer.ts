// Bends a plan, whoever made it, to the player's intent and standing orders.

import { distance, nearest } from '../../base/math.ts';
import { nameKey, PLAN_LIMITS, type Plan } from '../../protocol/plan.ts';
import type { PlaceView, SideView } from '../../protocol/view.ts';
import { CO } from '../../rules/co.ts';
import { isOurs, zoneOf } from '../geography.ts';
import type { CommanderMemory } from '../memory.ts';
import type { CoMemory, Control } from './memory.ts';

type Job = Omit<Plan['squads'][number], 'id'>;

function ownPlaces(view: SideView): PlaceView[] {
  return view.places.filter((place) => place.owner === view.team);
}

export function hasMajority(view: SideView): boolean {
  return ownPlaces(view).length > view.places.length / 2;
}

/** The place under attack, or else the nearest that may be taken. */
export function nextObjective(view: SideView, { aims }: CommanderMemory): PlaceView | undefined {
  const open = view.places.filter((place) => place.capturable && place.owner !== view.team);
  return open.find((place) => place.index === aims.attack) ?? nearest(open, zoneOf(view, aims.staging));
}

/** The own places that the enemy may take, the hardest pressed first. */
function frontLine(view: SideView, { intel }: CommanderMemory): PlaceView[] {
  const ours = ownPlaces(view);
  const exposed = ours.filter((place) => place.threatened);
  const pressure = (place: PlaceView): number => Math.round(intel.places[place.index].pressure / 4);
  return (exposed.length > 0 ? exposed : ours).sort(
    (a, b) => pressure(b) - pressure(a) || distance(a, view.enemyBase) - distance(b, view.enemyBase),
  );
}

/** The rear half of the own places that are not being fought over, nearest to home first. */
function refuges(view: SideView, { intel }: CommanderMemory): PlaceView[] {
  const quiet = ownPlaces(view).filter((place) => intel.places[place.index].known < 1);
  return quiet.sort((a, b) => distance(a, view.base) - distance(b, view.base)).slice(0, Math.ceil(quiet.length / 2));
}

function defence(plan: Plan, places: PlaceView[]): Plan {
  const hold = places.slice(0, PLAN_LIMITS.holds).map((place) => place.name);
  return { ...plan, attack: null, attackShare: 0, hold, posture: 'cautious', wait: null, squads: [], armour: [] };
}

function offence(plan: Plan, attack: string | null, share: number): Plan {
  if (attack === null) return plan;
  const hold = plan.hold.filter((place) => place !== attack);
  return { ...plan, attack, attackShare: Math.max(share, plan.attackShare), hold, wait: null, squads: [], armour: [] };
}

function followIntent(view: SideView, memory: CommanderMemory, plan: Plan): Plan {
  const { intent } = memory.co!;
  const objective = plan.attack ?? nextObjective(view, memory)?.name ?? null;
  switch (intent?.verb) {
    case undefined:
      return plan;
    case 'take':
      return offence(plan, view.places[intent.place!].name, CO.attackShare.take);
    case 'press':
      return { ...offence(plan, objective, CO.attackShare.press), posture: 'aggressive' };
    case 'pull-back':
      return defence(plan, refuges(view, memory));
    case 'hold-line':
      return defence(plan, frontLine(view, memory));
    case 'go-quiet':
      return { ...plan, posture: 'cautious' };
    case 'bleed':
      if (hasMajority(view)) return defence(plan, frontLine(view, memory));
      return plan.attack === null ? offence(plan, objective, CO.attackShare.take) : plan;
  }
}

function jobFor(view: SideView, memory: CommanderMemory, control: Control, attack: string | null): Job | null {
  if (control.kind === 'free') return null;
  // A job in reserve keeps a squad that is in the player's hand out of the attack's count.
  if (control.kind === 'hand') return { job: 'reserve', place: null };
  if (control.place === null) {
    const place = attack ?? nextObjective(view, memory)?.name;
    return place === undefined ? null : { job: 'assault', place };
  }

  const { name: place, index } = view.places[control.place];
  if (control.verb === 'screen') return { job: 'screen', place };
  if (isOurs(view, index)) return { job: 'hold', place };
  return { job: control.verb === 'grab' && memory.intel.places[index].known < 1 ? 'grab' : 'assault', place };
}

export function steer(view: SideView, memory: CommanderMemory, co: CoMemory): Plan {
  const plan = followIntent(view, memory, JSON.parse(JSON.stringify(memory.plan)) as Plan);
  const ordered = co.squads.flatMap(({ control }, index) => {
    const job = jobFor(view, memory, control, plan.attack);
    return job ? [{ id: view.squads[index].label, ...job }] : [];
  });
  const taken = new Set(ordered.map(({ id }) => nameKey(id)));

  // The planner's own line would contradict what the CO has just agreed to.
  const isOwnPlan = co.intent === null && ordered.length < view.squads.length;
  return {
    ...plan,
    landAt: co.landAt ?? plan.landAt,
    radio: isOwnPlan ? plan.radio : '',
    squads: [...ordered, ...plan.squads.filter(({ id }) => !taken.has(nameKey(id)))],
  };
}
