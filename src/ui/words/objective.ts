import type { PlaceView, SideView } from '../../core/protocol/view.ts';
import { enemyOf, TEAM_NAMES, type Team } from '../../core/protocol/units.ts';
import { clock, count, percent } from '../kit/format.ts';
import { takenShare } from './names.ts';
import { waveHeadline } from './waves.ts';

export function describePlace({ name, owner, taker, capturable }: PlaceView, team: Team): string {
  const holder = owner === null ? 'free' : `held by ${TEAM_NAMES[owner]}`;
  const note = taker !== null ? `, ${TEAM_NAMES[taker]} is taking it` : '';
  const reach = owner === team ? '' : capturable ? '. You can take it' : '. Take a neighbouring place first';
  return `${name}: ${holder}${note}${reach}.`;
}

function changingHands({ places, team }: SideView): string | undefined {
  const losing = places.find(({ owner, taker }) => taker !== null && taker !== team && owner === team);
  if (losing) return `Losing ${losing.name} ${percent(takenShare(losing))}`;

  const taking = places.find(({ owner, taker }) => taker === team && owner !== team);
  return taking && `${taking.owner === null ? 'Taking' : 'Clearing'} ${taking.name} ${percent(takenShare(taking))}`;
}

/** The most pressing thing about the mode's objective, in a few words. */
export function headlineOf(view: SideView): string {
  const { objective, places, team } = view;
  const held = places.filter(({ owner }) => owner === team).length;

  switch (objective.kind) {
    case 'majority': {
      const majority = Math.floor(places.length / 2) + 1;
      return (
        changingHands(view) ??
        (held >= majority ? 'You hold the majority' : `Hold ${majority} places: you have ${held}`)
      );
    }
    case 'chain':
      return changingHands(view) ?? `Next: ${places.find((place) => place.capturable)?.name}`;
    case 'invasion':
      return (
        changingHands(view) ??
        (objective.attacker === team
          ? `${count(places.length - held, 'place', 'places')} to take`
          : `Hold out: ${count(held, 'place', 'places')} left`)
      );
    case 'caches': {
      if (objective.place === null)
        return `Find the cache: revealed in ${clock(Math.max(0, objective.revealTick - view.tick))}`;
      const { name, taker } = places[objective.place];
      if (taker !== null) return `The cache at ${name} is burning`;
      return `${objective.attacker === team ? 'Destroy' : 'Guard'} the cache at ${name}`;
    }
    case 'territory': {
      const lead = objective.held[team] - objective.held[enemyOf(team)];
      return lead === 0
        ? 'Take hexes that touch yours'
        : `${count(Math.abs(lead), 'hex', 'hexes')} ${lead > 0 ? 'ahead' : 'behind'}`;
    }
    case 'waves':
      return changingHands(view) ?? waveHeadline(view, objective);
    case 'tickets':
      return 'Run the enemy out of tickets';
  }
}
