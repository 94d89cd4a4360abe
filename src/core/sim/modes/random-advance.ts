import { createRandom } from '../../base/random.ts';
import type { Army } from '../army.ts';
import type { LiveView } from '../live-view.ts';
import { chainNamed, drawChain } from './chains.ts';
import { byBase, stateOf, type ModeMaker } from './mode.ts';
import {
  bleedByMajority,
  handOver,
  showGround,
  showPlace,
  stepPlaces,
  winByHoldingAll,
  type CanCapture,
} from './places.ts';

/** Advance and Secure along one chain of places, which a side learns only as far as the first that it does not hold. */
export const randomAdvance: ModeMaker = (armies) => {
  const [first] = byBase(armies);
  const { world, map } = first;
  const { seed, chain: forced } = world.settings;
  const { chain } = stateOf(armies, () => ({
    chain: forced ? chainNamed(map, forced) : drawChain(map, createRandom(seed, 'chain')),
  }));

  const reversed = chain.toReversed();
  const chainFrom = (army: Army): number[] => (army === first ? chain : reversed);
  const holds = (army: Army, place: number): boolean => world.places[place].owner === army.team;

  /** Only the first place that a side does not hold. */
  const canCapture: CanCapture = (army, place) => chainFrom(army).find((link) => !holds(army, link)) === place;
  /** What a side may assume: the enemy can take the last of its own, or the next, wherever he really is. */
  const isExposed = (army: Army, place: number): boolean =>
    canCapture(army, place) || chainFrom(army).findLast((link) => holds(army, link)) === place;

  function show(army: Army, view: LiveView): void {
    const order = chainFrom(army);
    const next = order.findIndex((place) => !holds(army, place));
    const known = order.map((place, rank) =>
      !view.fog || world.result || rank <= next || holds(army, place) ? place : null,
    );
    view.objective = { kind: 'chain', places: known };

    for (const shown of view.places) {
      const rank = known.indexOf(shown.index);
      shown.links = rank < 0 ? [] : [known[rank - 1], known[rank + 1]].filter((link) => typeof link === 'number');
      if (rank < 0) showGround(shown, null);
      else
        showPlace(army, shown, (taker, place) => (taker === army ? canCapture(army, place) : isExposed(army, place)));
    }
    view.history = { ...world.history, captures: world.history.captures.filter(({ place }) => known.includes(place)) };
  }

  return {
    quickStart: (army) => handOver(army, chainFrom(army).slice(0, Math.floor((chain.length - 1) / 2))),
    step: () => stepPlaces(armies),
    show,
    bleedPerMinute: (army) => bleedByMajority(army, chain.length),
    judge: () => winByHoldingAll(world, chain.length),
  };
};
