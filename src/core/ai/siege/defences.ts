// What a commander builds from a dump.

import { HALF_PI, PI, TAU, isWithin, offset, wrapAngle } from '../../base/math.ts';
import { threatFrom, worksAndJobs } from '../../protocol/dump.ts';
import { whyNotSite, type Site } from '../../protocol/sites.ts';
import type { SideView } from '../../protocol/view.ts';
import { WORKS, type BuildKind } from '../../rules/works.ts';
import { refuseJob } from '../executor/aims.ts';
import { attempt } from '../executor/orders.ts';
import type { Turn } from '../memory.ts';

/** In metres from the HQ. */
type Spot = { kind: BuildKind; eastM: number; northM: number; heading: number };

const SQUARE = { halfM: 14, runAtM: 8 } as const;
/** So that a change of plan is not stuck behind a long queue. */
const MOST_QUEUED = 3;
const OUTWORKS = { ringsM: [20, 27, 48, 60], spokes: 16 } as const;

const RUNS = [0, HALF_PI, -HALF_PI, PI].flatMap((heading) =>
  [-SQUARE.runAtM, SQUARE.runAtM].map((rightM): Spot => {
    const { x, z } = offset({ x: 0, z: 0 }, heading, SQUARE.halfM, rightM);
    return { kind: 'wall', eastM: x, northM: -z, heading };
  }),
);

/** A square of wall runs with a gate in each side, and positions that face north and east. In order of building. */
const STANDARD_WORKS: readonly Spot[] = [
  { kind: 'heavyGun', eastM: 19, northM: 19, heading: PI / 4 },
  { kind: 'mortarPit', eastM: -8.5, northM: -5, heading: 0 },
  { kind: 'sandbags', eastM: 0, northM: 19, heading: 0 },
  { kind: 'sandbags', eastM: 19, northM: 0, heading: HALF_PI },
  { kind: 'platform', eastM: -8.5, northM: 10, heading: 0 },
  { kind: 'platform', eastM: 10, northM: -8.5, heading: HALF_PI },
  ...RUNS,
];

/** The standard works that are neither standing nor queued, and have room. */
export function missingWorks(view: SideView): (Site & { kind: BuildKind })[] {
  const have = worksAndJobs(view);
  return STANDARD_WORKS.map(({ kind, eastM, northM, heading }) => ({
    ...offset(view.base, 0, northM, eastM),
    heading,
    kind,
  })).filter(
    (site) =>
      !have.some((work) => work.kind === site.kind && isWithin(work, site, 1)) && !whyNotSite(view, site.kind, site),
  );
}

/** Room for one more, as near the HQ and the way of the attack as there is any. */
function outworkSite(view: SideView, kind: BuildKind): Site | undefined {
  const front = threatFrom(view, view.base);
  for (const rangeM of OUTWORKS.ringsM) {
    for (let spoke = 0; spoke < OUTWORKS.spokes; spoke++) {
      const turns = (Math.ceil(spoke / 2) * (spoke % 2 === 0 ? -1 : 1)) / OUTWORKS.spokes;
      const heading = wrapAngle(front + turns * TAU);
      const site = { ...offset(view.base, heading, rangeM), heading };
      if (!whyNotSite(view, kind, site)) return site;
    }
  }
  return undefined;
}

/** Queues one of the work that the plan asks for. */
export function queueDefence(turn: Turn, kind: BuildKind): void {
  const { view } = turn;
  const { jobs, supplies } = view.dump!;
  if (jobs.length >= MOST_QUEUED) return;
  if (supplies < WORKS[kind].supplies) return refuseJob(turn, 'build', kind, 'no-supplies', 'nothing');

  const site = missingWorks(view).find((spot) => spot.kind === kind) ?? outworkSite(view, kind);
  const isQueued =
    site && attempt(turn, { kind: 'place', work: kind, at: { x: site.x, z: site.z }, heading: site.heading });
  if (!isQueued) refuseJob(turn, 'build', kind, 'no-site', 'nothing');
}
