// A base defence as the digest tells it: the schedule, and the base as far as the side knows it.

import { TAU, isWithin } from '../../base/math.ts';
import { seconds, ticks } from '../../base/time.ts';
import { DIGEST_LIMITS, type Digest } from '../../protocol/digest.ts';
import type { Waves } from '../../protocol/objective.ts';
import { isActive, isWork } from '../../protocol/queries.ts';
import { workRadiusM } from '../../protocol/sites.ts';
import type { Body } from '../../protocol/units.ts';
import type { SideView } from '../../protocol/view.ts';
import { scheduledApproaches, SIEGES } from '../../rules/hold.ts';
import { WORKS } from '../../rules/works.ts';
import { position } from './forces.ts';

type Entry = NonNullable<Digest['objective']>;

function layoutOf(bodies: readonly Body[]): Entry['layout'] {
  const men = bodies.filter((body) => body.kind === 'soldier' && isActive(body));
  const works = bodies.filter(isWork).filter(({ kind }) => kind !== 'rally' && kind !== 'dump');
  // Positions come first, since there may be more wall runs than the digest has room for.
  works.sort((a, b) => WORKS[b.kind].slots.length - WORKS[a.kind].slots.length);

  return works.slice(0, DIGEST_LIMITS.layout).map((work) => {
    const crew =
      WORKS[work.kind].slots.length > 0 ? men.filter((man) => isWithin(man, work, workRadiusM(work.kind) - 0.8)) : [];
    return {
      kind: work.kind,
      at: position(work),
      facing: (Math.round((work.heading / TAU) * 360) + 360) % 360,
      men: crew.length || undefined,
      unfinished: work.pose === 'site' || undefined,
    };
  });
}

export function siegeEntry(view: SideView, { attacker, difficulty, launched, held, next }: Waves): Entry {
  const siege = SIEGES[difficulty];
  const { approaches } = view.map.rules.siege!;
  const { scale } = view.rules;
  const coming = siege.waves.slice(launched).map(({ squads, apcs, mortars }, later) => ({
    inS: Math.round(seconds(next!.tick + ticks(later * siege.waveGapS) - view.tick)),
    from: (later === 0 ? next!.from : scheduledApproaches(siege, approaches.length, launched + later)).map(
      (index) => approaches[index].name,
    ),
    squads: squads.length * scale,
    apcs: apcs * scale || undefined,
    mortars: mortars * scale || undefined,
  }));

  const attacks = attacker === view.team;
  return {
    role: attacks ? 'attack' : 'defend',
    waves: { launched, broken: held, coming },
    supplies: view.dump?.supplies,
    layout: layoutOf(attacks ? view.contacts : [...view.works, ...view.squads.flatMap((squad) => squad.men)]),
  };
}
