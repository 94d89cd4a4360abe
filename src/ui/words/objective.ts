import type { PlaceView, SideView } from '../../core/protocol/view.ts';
import { enemyOf, TEAM_NAMES, type Team } from '../../core/protocol/units.ts';
import { clock, count } from '../kit/format.ts';
import { say } from '../kit/say.ts';
import { takenPercent } from './names.ts';
import { waveHeadline } from './waves.ts';

export function describePlace({ name, owner, taker, capturable }: PlaceView, team: Team): string {
  const holder = owner === null ? 'free' : say`held by ${TEAM_NAMES[owner]}`;
  const note = taker !== null ? say`, ${TEAM_NAMES[taker]} is taking it` : '';
  const reach = owner === team ? '' : capturable ? '. You can take it' : '. Take a neighbouring place first';
  return say`${name}: ${holder}${note}${reach}.`;
}

function changingHands({ places, team }: SideView): string | undefined {
  let taking: PlaceView | undefined;
  for (let index = 0; index < places.length; index++) {
    const place = places[index];
    if (place.taker === null || place.taker === place.owner) continue;
    if (place.owner === team) return say`Losing ${place.name} ${takenPercent(place)}%`;
    if (place.taker === team) taking ??= place;
  }
  return taking && say`${taking.owner === null ? 'Taking' : 'Clearing'} ${taking.name} ${takenPercent(taking)}%`;
}

function countHeld({ places, team }: SideView): number {
  let held = 0;
  for (let index = 0; index < places.length; index++) if (places[index].owner === team) held++;
  return held;
}

function isCapturable({ capturable }: PlaceView): boolean {
  return capturable;
}

/** The most pressing thing about the mode's objective, in a few words. */
export function headlineOf(view: SideView): string {
  const { objective, places, team } = view;
  const held = countHeld(view);

  switch (objective.kind) {
    case 'majority': {
      const majority = (places.length >> 1) + 1;
      return (
        changingHands(view) ??
        (held >= majority ? 'You hold the majority' : say`Hold ${majority} places: you have ${held}`)
      );
    }
    case 'chain':
      return changingHands(view) ?? say`Next: ${places.find(isCapturable)?.name}`;
    case 'invasion':
      return (
        changingHands(view) ??
        (objective.attacker === team
          ? say`${count(places.length - held, 'place', 'places')} to take`
          : say`Hold out: ${count(held, 'place', 'places')} left`)
      );
    case 'caches': {
      if (objective.place === null)
        return say`Find the cache: revealed in ${clock(Math.max(0, objective.revealTick - view.tick))}`;
      const { name, taker } = places[objective.place];
      if (taker !== null) return say`The cache at ${name} is burning`;
      return say`${objective.attacker === team ? 'Destroy' : 'Guard'} the cache at ${name}`;
    }
    case 'territory': {
      const lead = objective.held[team] - objective.held[enemyOf(team)];
      return lead === 0
        ? 'Take hexes that touch yours'
        : say`${count(Math.abs(lead), 'hex', 'hexes')} ${lead > 0 ? 'ahead' : 'behind'}`;
    }
    case 'waves':
      return changingHands(view) ?? waveHeadline(view, objective);
    case 'tickets':
      return 'Run the enemy out of tickets';
  }
}
