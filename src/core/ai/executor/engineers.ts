// Engineers see one project through at a time, and clear the traps that stand in their side's way.

import { isWithin, nearest, pointOf, type Point } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import { engineerOf, isArmour, isStopped, isSupplyTruck } from '../../protocol/queries.ts';
import { truckInReach } from '../../protocol/sites.ts';
import { NOBODY, type Id, type Squad } from '../../protocol/units.ts';
import { ARMOUR, ENGINEERING } from '../../rules/commander.ts';
import { BUILDING, WORKS } from '../../rules/works.ts';
import { along, gapToRoute } from '../geography.ts';
import { isSeen, threatNear } from '../intel.ts';
import type { Project, SquadNotes, Turn } from '../memory.ts';
import { refuseJob } from './aims.ts';
import { hold } from './holding.ts';
import { attempt, halt, send } from './orders.ts';
import { trySite, wayForward } from './projects.ts';

function isLull({ memory }: Turn, at: Point): boolean {
  return !threatNear(memory.intel.threats, at, ENGINEERING.lullM, isSeen);
}

function trapsToClear(turn: Turn, squad: Squad): (Point & { id: Id }) | undefined {
  const { view, memory } = turn;
  if (memory.aims.attack === null) return undefined;
  const objective = view.places[memory.aims.attack];

  const theirs = nearest(
    memory.intel.assets,
    squad,
    (asset) =>
      (asset.kind === 'traps' || asset.kind === 'mines') &&
      isWithin(asset, objective, ENGINEERING.clearNearObjectiveM) &&
      isLull(turn, asset),
  );
  return (
    theirs ??
    nearest(
      view.works,
      squad,
      (work) =>
        work.kind === 'traps' &&
        work.stage.kind === 'ready' &&
        !memory.intel.armourTrail.some((mark) => isWithin(mark, work, ENGINEERING.trapArmourM)) &&
        gapToRoute(wayForward(view, memory), work) < WORKS.traps.widthM,
    )
  );
}

function clearTraps(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  const traps = trapsToClear(turn, squad);
  if (!traps || !attempt(turn, { kind: 'clear', units: [squad.id], work: traps.id })) return false;
  const { reopened } = turn.memory;
  if (!reopened.some((choke) => isWithin(choke, traps, 1))) reopened.push(pointOf(traps));
  notes.sent = null;
  return true;
}

/** Judging a site is dear, so the side's engineers share one search, and it tries only a few sites in a tick. */
function findProject(turn: Turn, squad: Squad): Project | null {
  const { view, memory } = turn;
  const { build, buildAt } = memory.aims;
  const search = memory.siteSearch;
  if (!build || search.tick === view.tick) return null;

  const isOld = view.tick - search.tick > ticks(ENGINEERING.searchAgainS);
  if (isOld || search.work !== build || search.place !== buildAt) {
    Object.assign(search, { work: build, place: buildAt, tried: 0 });
  }
  for (let tries = 0; tries < ENGINEERING.sitesPerTick && search.tried < ENGINEERING.mostSites; tries++) {
    search.tick = view.tick;
    const site = trySite(turn, build, buildAt, search.tried++, squad);
    if (site) return { x: site.x, z: site.z, heading: site.heading, work: build, sinceTick: view.tick, begun: false };
  }
  if (search.tried === ENGINEERING.mostSites && !memory.refused.some(({ who }) => who === 'build')) {
    refuseJob(turn, 'build', `build ${build}`, 'no-site', 'nothing');
  }
  return null;
}

function isStale({ view, memory }: Turn, project: Project): boolean {
  const isWanted = project.work === memory.aims.build && nearest(view.places, project)?.owner === view.team;
  return project.begun || !isWanted || view.tick - project.sinceTick > ticks(ENGINEERING.longestJobS);
}

/** Walks to the site and begins when the truck has come. False while there is nothing to do there. */
function work(turn: Turn, squad: Squad, notes: SquadNotes, project: Project): boolean {
  const { view } = turn;
  if (!isLull(turn, project)) return false;

  const truck = truckInReach(view, project);
  if (truck && truck.supplies >= WORKS[project.work].supplies && isWithin(squad, project, ENGINEERING.lullM)) {
    const { heading, work: kind } = project;
    if (!attempt(turn, { kind: 'build', units: [squad.id], work: kind, at: pointOf(project), heading })) {
      notes.project = null;
    }
    notes.sent = null;
    return true;
  }
  // While the truck is far off, the squad is of more use on guard.
  const isTruckNear = view.vehicles.some(
    (vehicle) => isSupplyTruck(vehicle) && vehicle.order.kind !== 'refill' && isWithin(vehicle, project, 200),
  );
  if (!isTruckNear && project.work !== 'traps') return false;
  send(turn, squad, notes, 'attack-move', along(project, view.base, 8), 12);
  return true;
}

/** Work that has begun is finished whatever the plan says now: any other order would throw it away. */
export function finishWork(_: Turn, { order }: Squad, notes: SquadNotes): boolean {
  if (order.kind === 'clear') return order.doneTick !== null;
  if (order.kind !== 'build' || order.site === NOBODY) return false;
  if (notes.project) notes.project.begun = true;
  return true;
}

export function engineer(turn: Turn, squad: Squad, notes: SquadNotes): void {
  const { order } = squad;
  if (order.kind === 'build' || order.kind === 'clear') return;

  // With one work done, it waits for the next look at the plan, which may not want another.
  if (notes.project?.begun) turn.memory.aims.build = null;
  if (notes.project && isStale(turn, notes.project)) notes.project = null;
  if (engineerOf(squad)) {
    if (clearTraps(turn, squad, notes)) return;
    notes.project ??= findProject(turn, squad);
    if (notes.project && work(turn, squad, notes, notes.project)) return;
  }
  hold(turn, squad, notes, notes.duty.place);
}

/** Engineers mend a vehicle only while they stand idle beside it. */
export function repair(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  if (squad.order.kind === 'build' || squad.target !== NOBODY) return false;
  const { view, memory } = turn;
  const patient = view.vehicles.find(
    (vehicle, index) =>
      memory.vehicles[index].recovering && isArmour(vehicle) && isWithin(vehicle, squad, ARMOUR.meetM),
  );
  if (!patient || !engineerOf(squad)) return false;

  if (isStopped(patient) && !isWithin(patient, squad, BUILDING.repairWalksM * 0.8)) {
    send(turn, squad, notes, 'move', along(patient, squad, 8), 6);
  } else halt(turn, squad, notes);
  return true;
}
