import { pointOf, type Point } from '../core/base/math.ts';
import type { GameEvent } from '../core/protocol/events.ts';
import { enemyOf } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';

/** Where an event that deserves the player's eyes took place. */
function alertAt(view: SideView, event: GameEvent): Point | undefined {
  switch (event.kind) {
    case 'contact':
      return event.at;
    case 'casualty':
    case 'destroyed':
      return event.team === view.team ? event.at : undefined;
    case 'place-taken':
    case 'place-lost':
      return view.places[event.place];
    case 'support':
      return event.team === view.team || event.what === 'smoke' ? undefined : event.at;
    case 'wave':
      return view.map.rules.siege!.approaches[event.from[0]];
    case 'ambush':
      return view.own(event.unit);
    default:
      return undefined;
  }
}

/** Watches for what should end a skip, and remembers where it last happened. */
export class Alerts {
  last: (Point & { tick: number }) | null = null;
  /** The own places that the enemy began to take in the last tick. */
  readonly newlyAttacked: number[] = [];
  private readonly attacked = new Set<number>();

  /** Call after every tick. True if it raised an alert. */
  observe(view: SideView): boolean {
    let at: Point | undefined;
    const { events, places } = view;
    for (let index = 0; index < events.length; index++) at = alertAt(view, events[index]) ?? at;

    this.newlyAttacked.length = 0;
    for (let index = 0; index < places.length; index++) {
      const place = places[index];
      const isOwn = place.owner === view.team && place.role === 'objective';
      if (isOwn && place.taker === enemyOf(view.team) && !this.attacked.has(place.index)) {
        this.attacked.add(place.index);
        this.newlyAttacked.push(place.index);
        at = place;
      } else if (this.attacked.has(place.index) && (!isOwn || Math.abs(place.bar) === 1)) {
        this.attacked.delete(place.index);
      }
    }

    if (at) this.last = { ...pointOf(at), tick: view.tick };
    return at !== undefined;
  }
}
