import type { ModeMaker } from './mode.ts';
import { bleedByMajority, handOver, showLinkedPlaces, stepPlaces, winByHoldingAll } from './places.ts';

/** Places fall along the map's links. The majority bleeds the enemy, and holding them all wins. */
export const advanceAndSecure: ModeMaker = (armies) => {
  const { world } = armies[0];

  return {
    quickStart: (army) => handOver(army, army.base.homePlaces),
    step: () => stepPlaces(armies),
    show: showLinkedPlaces,
    bleedPerMinute: (army) => bleedByMajority(army, world.places.length),
    judge: () => winByHoldingAll(world, world.places.length),
  };
};
