// A halted squad: which way it faces, and where each man stands.

import {
  TAU,
  angleBetween,
  clamp,
  cos,
  distance,
  headingTo,
  isWithin,
  nearest,
  offset,
  radians,
  sin,
  type Point,
} from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import { isVehicle, sizeOf } from '../../protocol/queries.ts';
import { FORMATION, SOLDIER } from '../../rules/infantry.ts';
import { FIRE } from '../../rules/weapons.ts';
import type { Obstacle } from '../../terrain/terrain.ts';
import type { Army } from '../army.ts';
import type { SimSoldier, SimSquad } from '../world.ts';
import { isInFormation } from './march.ts';

const TURNS_BEYOND = radians(35);
const SETTLED_FOR_S = 2;
const FIRE_REMEMBERED_S = 10;
const ELBOW_ROOM_M = 1.7;
const BEHIND_COVER_M = 0.9;
const NEIGHBOURHOOD_M = 16;

/** The heading of the enemy that a squad knows of, by sight or by his fire. */
export function threatHeading(army: Army, squad: SimSquad): number | null {
  const threat = army.contact(squad.target) ?? army.contact(squad.inner.threat);
  if (threat) return headingTo(squad, threat);
  return army.world.tick - squad.firedOnTick < ticks(FIRE_REMEMBERED_S) ? squad.firedOnFrom : null;
}

function wantedHeading(army: Army, squad: SimSquad): number {
  const staysPut =
    squad.fire === 'hold' || squad.order.kind === 'man' || squad.men.some((man) => man.inner.task.kind === 'tend');
  return (staysPut ? null : threatHeading(army, squad)) ?? squad.inner.facing ?? squad.heading;
}

/** Spots along the sheltered side of a piece of low cover, round the one nearest a point. */
function spotsBehind(cover: Obstacle, near: Point, heading: number): Point[] {
  const isLengthwise = cover.lengthM >= cover.widthM;
  const along = isLengthwise ? cover.heading : cover.heading + TAU / 4;
  const halfRunM = Math.max(cover.lengthM, cover.widthM) / 2;
  const halfDepthM = Math.min(cover.lengthM, cover.widthM) / 2;
  if (halfRunM < 2 * halfDepthM)
    return [0, -0.9, 0.9].map((rightM) => offset(cover, heading, -halfRunM - BEHIND_COVER_M, rightM));

  const nearestM = (near.x - cover.x) * sin(along) - (near.z - cover.z) * cos(along);
  const sheltered = sin(heading - along) > 0 ? -1 : 1;
  return [0, -1.8, 1.8, -3.6, 3.6].map((shiftM) =>
    offset(
      cover,
      along,
      clamp(nearestM + shiftM, 0.4 - halfRunM, halfRunM - 0.4),
      sheltered * (halfDepthM + BEHIND_COVER_M),
    ),
  );
}

/** Hands out spots round a halted squad, each clear of walls, hulls and other men. */
class Spots {
  private readonly army: Army;
  private readonly squad: SimSquad;
  private readonly taken: (Point & { radiusM: number })[] = [];
  private readonly covers: Obstacle[];

  constructor(army: Army, squad: SimSquad) {
    this.army = army;
    this.squad = squad;
    this.covers = army.ground
      .obstaclesNear(squad.x, squad.z, FORMATION.coverStepM + 4)
      .filter((obstacle) => obstacle.class === 'cover');

    const { men, hardware } = army;
    for (let i = men.within(squad, NEIGHBOURHOOD_M) - 1; i >= 0; i--) {
      const man = men.found[i];
      if (man.squad !== squad.id && army.squadOf(man).inner.settled)
        this.take({ x: man.inner.spotX, z: man.inner.spotZ });
    }
    for (let i = hardware.within(squad, NEIGHBOURHOOD_M) - 1; i >= 0; i--) {
      const body = hardware.found[i];
      const { lengthM, widthM } = sizeOf(body.kind);
      if (body.pose === 'flying' || body.kind === 'traps') continue;
      const overhangM = isVehicle(body) ? (lengthM - widthM) / 2 : 0;
      for (const aheadM of [-overhangM, 0, overhangM])
        this.take(offset(body, body.heading, aheadM), widthM / 2 + 2 * SOLDIER.radiusM);
    }
  }

  take({ x, z }: Point, radiusM: number = ELBOW_ROOM_M): void {
    this.taken.push({ x, z, radiusM });
  }

  shelters(spot: Point): boolean {
    if (this.covers.length === 0) return false;
    const threat = offset(spot, this.squad.heading, 2 * FIRE.coverReachM);
    return this.army.ground.hasCover(spot.x, spot.z, threat.x, threat.z, FIRE.coverReachM);
  }

  isFree(spot: Point): boolean {
    const { ground } = this.army;
    const { x, z } = this.squad;
    if (this.taken.some((other) => isWithin(other, spot, other.radiusM))) return false;
    return (
      ground.canStand('foot', spot.x, spot.z) &&
      !ground.onCover(spot.x, spot.z) &&
      ground.canCross('foot', x, z, spot.x, spot.z)
    );
  }

  /** Cover within a few steps of a place in the wedge; else the place; else the nearest room beside it. */
  choose(place: Point): Point {
    const behindCover = this.covers.flatMap((cover) => spotsBehind(cover, place, this.squad.heading));
    const sheltered = nearest(
      behindCover,
      place,
      (spot) => distance(spot, place) <= FORMATION.coverStepM && this.isFree(spot) && this.shelters(spot),
    );
    if (sheltered) return sheltered;
    if (this.isFree(place)) return place;

    for (let ring = 1; ring <= 4; ring++) {
      for (const eighths of [4, 3, -3, 2, -2, 1, -1, 0]) {
        const spot = offset(place, this.squad.heading + (eighths * TAU) / 8, ring * 2);
        if (this.isFree(spot)) return spot;
      }
    }
    return this.army.ground.nearestOpen('foot', this.squad);
  }
}

function chooseSpots(army: Army, squad: SimSquad, men: SimSoldier[], wasSettled: boolean): void {
  const spots = new Spots(army, squad);

  // A man who is flat under fire, or already sheltered, stays where he is.
  const movers = men.filter((man) => {
    const stays =
      isWithin(man, squad, NEIGHBOURHOOD_M) &&
      (man.pose === 'prone' || (wasSettled && spots.shelters(man) && spots.isFree(man)));
    if (!stays) return true;
    man.inner.spotX = man.x;
    man.inner.spotZ = man.z;
    spots.take(man);
    return false;
  });

  for (let rank = 0; movers.length > 0; rank++) {
    const { behindM, rightM } = FORMATION.wedge[rank];
    const spot = spots.choose(offset(squad, squad.heading, -behindM, rightM));
    const [{ inner }] = movers.splice(movers.indexOf(nearest(movers, spot)!), 1);
    inner.spotX = spot.x;
    inner.spotZ = spot.z;
    spots.take(spot);
  }
}

/** Keeps the spots of a halted squad up with who is in it and where the enemy is. */
export function settle(army: Army, squad: SimSquad): void {
  const { settled } = squad.inner;
  const { tick } = army.world;
  if (settled && !army.isTurnOf(squad.id)) return;

  let count = 0;
  for (const man of squad.men) if (isInFormation(man)) count++;
  const heading = wantedHeading(army, squad);

  if (settled) {
    // Nobody closes ranks for a casualty, but a newcomer needs a place.
    settled.men = Math.min(settled.men, count);
    const mustTurn = angleBetween(heading, squad.heading) > TURNS_BEYOND && tick - settled.tick >= ticks(SETTLED_FOR_S);
    if (count === settled.men && !mustTurn) return;
  }

  squad.heading = heading;
  chooseSpots(army, squad, squad.men.filter(isInFormation), settled !== null);
  squad.inner.settled = { men: count, tick };
}
