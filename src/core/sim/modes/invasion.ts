import { INVASION } from '../../rules/modes.ts';
import { CAPTURE } from '../../rules/objectives.ts';
import { byBase, stateOf, type ModeMaker } from './mode.ts';
import { handOver, homeRow, showLinkedPlaces, stepPlaces, winByHoldingAll, type PlacePrices } from './places.ts';

/** The defenders begin with every place and may retake any. The attackers must have them all before the clock. */
export const invasion: ModeMaker = (armies) => {
  const [attacker, defender] = byBase(armies);
  const { world } = attacker;
  const objective = { kind: 'invasion', attacker: attacker.team } as const;

  stateOf(armies, () => {
    handOver(defender, [...world.places.keys()]);
    return {};
  });
  const prices: PlacePrices = (loser) =>
    loser === defender ? { lost: 0, taken: INVASION.captureTickets } : { lost: CAPTURE.lostTickets, taken: 0 };

  return {
    // The defenders wait at the places that the attack must begin with.
    quickStart: (army) => (army === defender ? homeRow(attacker) : [attacker.base]),
    step: () => stepPlaces(armies, prices),
    show(army, view) {
      view.objective = objective;
      showLinkedPlaces(army, view);
    },
    judge: () => winByHoldingAll(world, world.places.length, [attacker.team]),
    winnerAtClock: defender.team,
  };
};
