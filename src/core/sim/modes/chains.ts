// The routes along a map's links that Random Advance and Secure may be fought over.

import { InputError } from '../../base/input-error.ts';
import { distance } from '../../base/math.ts';
import { random, type Random } from '../../base/random.ts';
import type { GameMap } from '../../maps/game-map.ts';
import { nameKey } from '../../protocol/plan.ts';
import { CHAIN } from '../../rules/modes.ts';

/** How much nearer to the second base than to the first: twice the way gained past the middle. */
function leadM({ places, bases }: GameMap, place: number): number {
  return distance(places[place], bases[0]) - distance(places[place], bases[1]);
}

/** Ground gained toward the second base, along the line between the two. */
function progressM({ places, bases: [from, to] }: GameMap, place: number): number {
  return (
    ((places[place].x - from.x) * (to.x - from.x) + (places[place].z - from.z) * (to.z - from.z)) / distance(from, to)
  );
}

function isEven(map: GameMap, chain: readonly number[]): boolean {
  const sides = chain.map((place) => (Math.abs(leadM(map, place)) <= CHAIN.middleM ? 0 : Math.sign(leadM(map, place))));
  return sides.reduce((sum, side) => sum + side, 0) === 0;
}

/** Every chain from the first base's home row to the second's, with as many places on each half. */
export function chainsOf(map: GameMap): number[][] {
  const chains: number[][] = [];
  const extend = (chain: number[]): void => {
    const last = chain.at(-1)!;
    if (chain.length >= CHAIN.shortest && map.bases[1].homePlaces.includes(last) && isEven(map, chain))
      chains.push(chain);
    if (chain.length === CHAIN.longest) return;

    const gainM = (from: number, to: number): number => progressM(map, to) - progressM(map, from);
    const cameSideways = chain.length > 1 && gainM(chain.at(-2)!, last) < CHAIN.sidewaysM;
    const leastGainM = cameSideways ? CHAIN.sidewaysM : -CHAIN.mostBackwardM;
    for (const next of map.places[last].links) {
      if (!chain.includes(next) && gainM(last, next) >= leastGainM) extend([...chain, next]);
    }
  };
  for (const home of map.bases[0].homePlaces) extend([home]);
  return chains;
}

/** Longer chains make better matches, so each is weighted by its length squared. */
export function drawChain(map: GameMap, stream: Random): number[] {
  const chains = chainsOf(map);
  let left = random(stream) * chains.reduce((sum, { length }) => sum + length * length, 0);
  return chains.find(({ length }) => (left -= length * length) < 0)!;
}

/** The chain that a player named, from either end. */
export function chainNamed(map: GameMap, names: readonly string[]): number[] {
  const chains = chainsOf(map);
  const namesOf = (chain: readonly number[]): string[] => chain.map((place) => map.places[place].name);
  const keyOf = (list: readonly string[]): string => list.map(nameKey).join();

  const chain = chains.find((candidate) =>
    [names, names.toReversed()].some((list) => keyOf(list) === keyOf(namesOf(candidate))),
  );
  if (chain) return chain;
  throw new InputError(
    `chain must be one of ${map.name}’s: ${chains.map((valid) => namesOf(valid).join()).join('; ')}.`,
  );
}
