// The dump's queue. A work is paid for when it is queued, and waits there until an engineer has finished it.

import { isWithin, nearest, pointOf } from '../../base/math.ts';
import { TICKS_PER_SECOND } from '../../base/time.ts';
import type { Job } from '../../protocol/dump.ts';
import { engineerOf } from '../../protocol/queries.ts';
import type { Site } from '../../protocol/sites.ts';
import { NOBODY } from '../../protocol/units.ts';
import { DUMP } from '../../rules/hold.ts';
import { WORKS, type BuildKind } from '../../rules/works.ts';
import type { Army } from '../army.ts';
import { spotOf } from '../fog/contacts.ts';
import { finishOrder, giveOrder } from '../orders.ts';
import type { SimSquad } from '../world.ts';

function priceOf({ side }: Army, kind: BuildKind): number {
  return side.cheats?.freeBuilds ? 0 : WORKS[kind].supplies;
}

/** The squad that is on a job, unless it has been told to do something else since. */
function builderOf(army: Army, job: Job): SimSquad | undefined {
  const squad = army.own(job.squad) as SimSquad | undefined;
  return squad?.order.kind === 'build' && isWithin(squad.order.to, job, 0) ? squad : undefined;
}

export function jobOf(army: Army, squad: SimSquad): Job | undefined {
  return army.side.dump?.jobs.find((job) => builderOf(army, job) === squad);
}

export function assignJob(army: Army, job: Job, squad: SimSquad): void {
  giveOrder(army, squad, { kind: 'build', work: job.kind, to: pointOf(job), heading: job.heading, site: NOBODY });
  job.squad = squad.id;
  job.site = NOBODY;
}

export function queueJob(army: Army, kind: BuildKind, { x, z, heading }: Site): Job {
  const dump = army.side.dump!;
  const paid = priceOf(army, kind);
  const job = { id: ++dump.jobsTaken, kind, x, z, heading, paid, squad: NOBODY, site: NOBODY };
  dump.supplies -= paid;
  dump.jobs.push(job);
  return job;
}

/** Its supplies go back, whether or not it was begun. */
export function cancelJob(army: Army, job: Job): void {
  const dump = army.side.dump!;
  const builder = builderOf(army, job);
  dump.jobs = dump.jobs.filter((other) => other !== job);
  dump.supplies += job.paid;
  if (builder) finishOrder(army, builder);
}

function isFree(army: Army, squad: SimSquad): boolean {
  const engineer = squad.order.kind === 'idle' && squad.nerve !== 'broken' ? engineerOf(squad) : undefined;
  return engineer !== undefined && isWithin(engineer, army.side.dump!, DUMP.reachM);
}

function findBuilder(army: Army, job: Job): void {
  job.squad = job.site = NOBODY;
  const free = nearest(army.side.squads, job, (squad) => isFree(army, squad));
  if (free) assignJob(army, job, free);
}

export function stepJobs(army: Army): void {
  const { dump } = army.side;
  if (!dump) return;

  for (let i = 0; i < dump.jobs.length; i++) {
    const job = dump.jobs[i];
    const builder = builderOf(army, job);
    const site = builder && army.work(job.site);
    if (site && army.isTurnOf(site.id, TICKS_PER_SECOND))
      army.emit({ kind: 'hammering', team: army.team, unit: site.id, at: spotOf(site) });
    if (!builder) findBuilder(army, job);
  }
}
