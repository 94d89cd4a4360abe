import { isShort, length, nearest, type Point } from '../../core/base/math.ts';
import { isAircraft, isArmour, isVehicle, isWork } from '../../core/protocol/queries.ts';
import type { BodyKind, Id, Unit, Work } from '../../core/protocol/units.ts';
import type { PlaceView, SideView } from '../../core/protocol/view.ts';
import { SQUADS, VEHICLES } from '../../core/rules/units.ts';
import { WORKS } from '../../core/rules/works.ts';
import { remembered, say } from '../kit/say.ts';

/** A point this far outside a place's ring still goes by its name. */
const NAMED_WITHIN_M = 45;

export const kindName = remembered((kind: BodyKind): string => {
  const thing = { kind };
  return isVehicle(thing) ? VEHICLES[thing.kind].name : isWork(thing) ? WORKS[thing.kind].name : 'Infantry';
});

export function typeName(thing: Unit | Work): string {
  return thing.kind === 'squad' ? say`${SQUADS[thing.role].name} squad` : kindName(thing.kind);
}

/** The label of an own unit or work; a soldier goes by his squad's. */
export function labelOf(view: SideView, id: Id): string | undefined {
  const found = view.own(id);
  return found?.kind === 'soldier' ? labelOf(view, found.squad) : found?.label;
}

/** The map symbol for a kind of thing. */
export function symbolOf(thing: { kind: string }): string {
  if (isWork(thing)) return 'work';
  if (!isVehicle(thing)) return 'infantry';
  return isAircraft(thing) ? 'aircraft' : isArmour(thing) ? 'armour' : 'wheels';
}

export function portraitOf(thing: Unit | Work): string {
  return `icons/units/${thing.kind === 'squad' ? thing.role : thing.kind}-${thing.team}.png`;
}

function isNamed(place: PlaceView): boolean {
  return place.role !== 'front';
}

export function placeAt({ places }: SideView, { x, z }: Point, marginM = 0): PlaceView | undefined {
  let best: PlaceView | undefined;
  let bestM = Infinity;
  for (let index = 0; index < places.length; index++) {
    const place = places[index];
    const gapM = length(place.x - x, place.z - z);
    if (gapM >= bestM || !isNamed(place)) continue;
    best = place;
    bestM = gapM;
  }
  return best && bestM <= best.radiusM + marginM ? best : undefined;
}

/** The place or base that a point is at, if any. */
export function nameAt(view: SideView, point: Point): string | undefined {
  const { base } = view;
  if (isShort(base.x - point.x, base.z - point.z, base.radiusM)) return 'Base';
  return placeAt(view, point, NAMED_WITHIN_M)?.name;
}

export function whereabouts(view: SideView, point: Point): string {
  const name = nameAt(view, point);
  return name ? `at ${name}` : `near ${nearest(view.places, point, isNamed)?.name ?? 'Base'}`;
}

/** How far along a place's present taker is, from the other side's full hold to its own. */
export function takenPercent({ bar, taker, owner }: PlaceView): number {
  const own = Math.round(100 * (taker === 0 ? bar : -bar));
  return own < 0 && owner !== null ? 100 + own : Math.max(0, own);
}

/** Short enough for the top bar: "Ivangorod Fortress" becomes "I. Fortress". */
export const shortName = remembered((name: string) => (name.length > 10 ? name.replace(/(\S)\S+ /g, '$1. ') : name));
