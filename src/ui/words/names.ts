import { distance, nearest, type Point } from '../../core/base/math.ts';
import { isAircraft, isArmour, isVehicle, isWork } from '../../core/protocol/queries.ts';
import type { Spawn } from '../../core/protocol/spawns.ts';
import type { BodyKind, Id, Unit, Work } from '../../core/protocol/units.ts';
import type { PlaceView, SideView } from '../../core/protocol/view.ts';
import { SQUADS, VEHICLES } from '../../core/rules/units.ts';
import { WORKS } from '../../core/rules/works.ts';

/** A point this far outside a place's ring still goes by its name. */
const NAMED_WITHIN_M = 45;

export function kindName(kind: BodyKind): string {
  const thing = { kind };
  return isVehicle(thing) ? VEHICLES[thing.kind].name : isWork(thing) ? WORKS[thing.kind].name : 'Infantry';
}

export function typeName(thing: Unit | Work): string {
  return thing.kind === 'squad' ? `${SQUADS[thing.role].name} squad` : kindName(thing.kind);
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

export function placeAt(view: SideView, point: Point, marginM = 0): PlaceView | undefined {
  const place = nearest(view.places, point, isNamed);
  return place && distance(place, point) <= place.radiusM + marginM ? place : undefined;
}

/** The place or base that a point is at, if any. */
export function nameAt(view: SideView, point: Point): string | undefined {
  if (distance(view.base, point) <= view.base.radiusM) return 'Base';
  return placeAt(view, point, NAMED_WITHIN_M)?.name;
}

export function whereabouts(view: SideView, point: Point): string {
  const name = nameAt(view, point);
  return name ? `at ${name}` : `near ${nearest(view.places, point, isNamed)?.name ?? 'Base'}`;
}

export function spawnName(view: SideView, spawn: Spawn): string {
  return labelOf(view, spawn.id) ?? 'Base';
}

/** How far along a place's present taker is, from the other side's full hold to its own. */
export function takenShare({ bar, taker, owner }: PlaceView): number {
  const own = taker === 0 ? bar : -bar;
  return own < 0 && owner !== null ? 1 + own : Math.max(0, own);
}

/** Short enough for the top bar: "Ivangorod Fortress" becomes "I. Fortress". */
export function shortName(name: string): string {
  return name.length > 10 ? name.replace(/(\S)\S+ /g, '$1. ') : name;
}
