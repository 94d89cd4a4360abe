// The utility planner's job for each squad at the place that it is posted to, and for each armoured vehicle.

import { isWithin, lerp, ramp } from '../../base/math.ts';
import type { Plan, SquadJob } from '../../protocol/plan.ts';
import { isAlive, isArmour } from '../../protocol/queries.ts';
import type { Vehicle } from '../../protocol/units.ts';
import { ANTI_AIR, DANGER_M, PLANNING } from '../../rules/commander.ts';
import { VEHICLES } from '../../rules/units.ts';
import { threatNear } from '../intel.ts';
import type { Posting } from './deployment.ts';
import { travelS, weigh, whereabouts, type Outlook, type SquadOutlook } from './outlook.ts';
import { combine, type Option } from './scoring.ts';

type JobOption = Option<SquadJob> & { suits: (squad: SquadOutlook) => boolean };

const isAntiTank = ({ squad }: SquadOutlook): boolean => squad.role === 'antiTank';
const isRifle = ({ squad }: SquadOutlook): boolean => squad.role === 'rifle' && squad.order.kind !== 'man';

/** The jobs for which one squad might be taken from an attack. */
function attackDetails({ view, memory }: Outlook, { at, squads }: Posting): JobOption[] {
  const { assets, threats } = memory.intel;
  const fob = threatNear(assets, at.place, DANGER_M.apc, (asset) => asset.kind === 'fob');
  const tank = view.vehicles.find(
    (vehicle) => vehicle.kind === 'tank' && isAlive(vehicle) && isWithin(vehicle, at.place, DANGER_M.tank),
  );
  const stalker = tank && threatNear(threats, tank, DANGER_M.apc, (threat) => threat.launchers > 0);
  return [
    { choice: 'raid', suits: isAntiTank, considerations: { fob: fob ? 1 : 0, unguarded: ramp(at.garrison, 12, 0) } },
    {
      choice: 'escort',
      suits: isRifle,
      considerations: { stalked: stalker ? 1 : 0, spare: ramp(squads.length, 2, 4) },
    },
  ];
}

function defenceDetails({ view, memory }: Outlook, { at, squads }: Posting): JobOption[] {
  const fob = threatNear(memory.intel.assets, at.place, DANGER_M.apc, (asset) => asset.kind === 'fob');
  const aircraft = threatNear(memory.intel.aircraft, at.place, ANTI_AIR.overPlaceM);
  const isOurs = at.place.owner === view.team ? 1 : 0;
  const quiet = ramp(at.garrison, 2, 0);
  return [
    { choice: 'raid', suits: () => true, considerations: { fob: fob ? 1 : 0, quiet } },
    { choice: 'anti-air', suits: isAntiTank, considerations: { aircraft: aircraft ? 1 : 0 } },
    { choice: 'screen', suits: isRifle, considerations: { isOurs, quiet, spare: ramp(squads.length, 3, 4) } },
    { choice: 'reserve', suits: isRifle, considerations: { isOurs, quiet, spare: ramp(squads.length, 4, 5) } },
  ];
}

export function chooseJobs(outlook: Outlook, posting: Posting): Plan['squads'] {
  const { at, squads } = posting;
  const isAttack = at.stake === 'take';
  const isGrab = at.garrison < 1 && squads.length <= outlook.view.rules.scale;
  const usual = !isAttack ? 'hold' : isGrab ? 'grab' : 'assault';
  const jobs: Plan['squads'] = squads.map(({ squad }) => ({ id: squad.label, job: usual, place: at.place.name }));

  for (const { choice, suits, considerations } of (isAttack ? attackDetails : defenceDetails)(outlook, posting)) {
    if (combine(considerations) < PLANNING.detailAbove) continue;
    const index = squads.findLastIndex((squad, rank) => jobs[rank].job === usual && suits(squad));
    if (index >= 0) jobs[index].job = choice;
  }
  return jobs;
}

function armourOption(outlook: Outlook, vehicle: Vehicle, posting: Posting, sent: number): Option<Posting> {
  const { view, memory, ownArmour } = outlook;
  const { at, strength } = posting;
  const { scale } = view.rules;
  const from = whereabouts(view, isAlive(vehicle) ? vehicle : view.base);
  const arrivalS = travelS(view, memory.roadWays, from, at.place, VEHICLES[vehicle.kind].speedMps);
  const isBound = memory.vehicles[view.vehicles.indexOf(vehicle)].duty.place === at.place.index;
  return {
    choice: posting,
    weight: isBound ? 1 + PLANNING.commitmentBonus : 1,
    considerations: {
      fight: lerp(0.2, 1, ramp(at.opposition, 0, 16 * scale)),
      infantry: lerp(0.4, 1, ramp(strength, 0, 12 * scale)),
      nearness: 1 / (1 + arrivalS / PLANNING.halfWorthAfterS),
      evenMatch: lerp(0.1, 1, ramp(at.armour / ownArmour, PLANNING.outgunnedAt, PLANNING.outgunnedAt / 2)),
      room: 1 / (1 + Math.floor(sent / 2) / scale),
    },
  };
}

/** Armour goes to the biggest fight that it can reach in good time. */
export function chooseArmourJobs(outlook: Outlook, postings: Posting[]): Plan['armour'] {
  if (postings.length === 0) return [];
  const sent = postings.map(() => 0);
  return outlook.view.vehicles.filter(isArmour).map((vehicle) => {
    const options = postings.map((posting, index) => armourOption(outlook, vehicle, posting, sent[index]));
    const [{ choice }] = weigh(outlook, options);
    sent[postings.indexOf(choice)]++;
    return { id: vehicle.label, job: choice.at.stake === 'take' ? 'attack' : 'hold', place: choice.at.place.name };
  });
}
