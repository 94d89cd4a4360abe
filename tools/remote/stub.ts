// A commander's server with no model in it, for trying the game's side of the conversation.

import type { Digest } from '../../src/core/protocol/digest.ts';
import { EMPTY_LISTING, LISTING_FILE, NO_USAGE, type Answer } from '../../src/core/protocol/models.ts';
import { parsePlan, type Plan } from '../../src/core/protocol/plan.ts';
import type { Route } from '../../worker/host.ts';
import type { Routes } from '../../worker/router.ts';
import { readDigest } from '../../worker/routes/commander.ts';

type Place = Digest['places'][number];

/** One enemy seen at a place puts it off as much as this much walking. */
const METRES_PER_ENEMY = 40;
const FREE_PLACE_BONUS_M = 300;
const CURRENT_ATTACK_BONUS_M = 400;

/** Attacks the cheapest place that can be taken, and holds those that the enemy is at or next to. */
export function stubPlan({ places, squads, front, match, nextFob }: Digest): Plan {
  const positions = squads.flatMap(({ at }) => (at ? [at] : []));
  const meanWalkM = ({ at: [x, z] }: Place): number =>
    positions.reduce((sum, at) => sum + Math.hypot(at[0] - x, at[1] - z), 0) / Math.max(1, positions.length);
  const costOf = (place: Place): number =>
    meanWalkM(place) +
    (place.peak ?? 0) * METRES_PER_ENEMY -
    (place.owner === 'nobody' ? FREE_PLACE_BONUS_M : 0) -
    (place.name === front.attack ? CURRENT_ATTACK_BONUS_M : 0);
  const [target, ...others] = places.filter(({ capturable }) => capturable).sort((a, b) => costOf(a) - costOf(b));

  const isOnFront = ({ links }: Place): boolean => places.some((to) => to.owner !== 'us' && links.includes(to.name));
  const held = places.filter((place) => place.owner === 'us' && isOnFront(place));
  const hold = held.sort((a, b) => (b.peak ?? 0) - (a.peak ?? 0)).map(({ name }) => name);
  const grabs = others.filter(({ grabbable, owner }) => grabbable && owner === 'nobody');
  const rifles = squads.filter(({ kind }) => kind === 'rifle');

  return parsePlan({
    attack: target?.name,
    hold: hold.length > 0 || target ? hold : [places[0].name],
    attackShare: hold.length > 0 ? 0.6 : 1,
    build: match.infantryOnly || nextFob?.blocked ? 'nothing' : 'fob',
    squads: grabs.slice(0, rifles.length).map(({ name }, i) => ({ id: rifles[i].id, job: 'grab', place: name })),
    radio: `Stub, not a model: ${target ? `attacking ${target.name}` : 'holding'}.`,
  });
}

const commander: Route = {
  method: 'POST',
  async answer({ request }): Promise<Answer> {
    const plan = stubPlan(await readDigest(request));
    return { plan, slips: [], model: 'Stub (no model)', prompt: '', usage: NO_USAGE };
  },
};

const models: Route = { method: 'GET', answer: () => EMPTY_LISTING };

export const STUB_ROUTES: Routes = new Map([
  ['/commander', commander],
  ['/models', models],
  [`/${LISTING_FILE}`, models],
]);
