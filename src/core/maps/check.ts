import { distance, headingTo, isWithin, length, offset, type Point } from '../base/math.ts';
import { AFLOAT } from '../rules/landing.ts';
import { distanceToPath } from '../terrain/shapes.ts';
import { CELL_M, WADING_M, WATER_Y, type Mover } from '../terrain/terrain.ts';
import { moversUnder } from './definition.ts';
import type { Crossing, GameMap, MapPlace, Zone } from './game-map.ts';
import type { Landing } from './landing.ts';

export type Finding = { check: string; subject: string; passed: boolean; detail: string };

const LIMITS = {
  /** A crossing is open if the way from bank to bank is at most this many times the straight line. */
  detour: 1.2,
  bankM: 6,
  /** How much longer one side's way to a place may be than the other's to its twin. */
  unevenShare: 0.02,
  /** Room for about six squads. */
  zoneSquareM: 600,
  baseOpenShare: 0.97,
  offRoadM: 10,
} as const;

/** Tries a prepared map with the game's own router. */
export function checkMap(map: GameMap): Finding[] {
  const movers = moversUnder(map.rules);
  return [
    ...map.bases.flatMap((_, base) =>
      map.landing && base === 0 ? checkLanding(map, map.landing) : checkBase(map, base),
    ),
    ...map.places.flatMap((place) => [checkRoom(map, place), checkDigSpots(map, place)]),
    ...map.places.flatMap((place) => movers.map((mover) => checkReach(map, place, mover))),
    ...map.crossings.flatMap((crossing) => movers.map((mover) => checkCrossing(map, crossing, mover))),
    ...map.chokes.map((choke) => {
      const passed = movers.every((mover) => map.field.canStand(mover, choke.x, choke.z));
      return { check: 'choke', subject: choke.name, passed, detail: passed ? 'open' : 'blocked' };
    }),
    ...map.twins.map((twin, place) => checkFairness(map, map.places[place], map.places[twin])),
  ];
}

/** The length of the way to a zone, or Infinity if it stops short. */
function wayM(map: GameMap, mover: Mover, from: Point, to: Zone): number {
  // A zone in water that this mover cannot enter is reached at the near bank.
  const isOutOfDepth = map.terrain.waterDepthM(to.x, to.z) > 0 && !map.field.canStand(mover, to.x, to.z);
  const goal = isOutOfDepth ? offset(to, headingTo(to, from), to.radiusM - CELL_M) : to;
  const route = map.field.route(mover, from, goal);
  let total = 0;
  for (let i = 2; i < route.length; i += 2) total += length(route[i] - route[i - 2], route[i + 1] - route[i - 1]);
  return isWithin({ x: route[route.length - 2], z: route[route.length - 1] }, to, to.radiusM) ? total : Infinity;
}

function metres(lengthM: number): string {
  return lengthM === Infinity ? 'no way' : `${Math.round(lengthM)} m`;
}

function openGround(map: GameMap, mover: Mover, zone: Zone): { squareM: number; share: number } {
  let cells = 0;
  let open = 0;
  for (let dz = -zone.radiusM; dz <= zone.radiusM; dz += CELL_M) {
    for (let dx = -zone.radiusM; dx <= zone.radiusM; dx += CELL_M) {
      if (length(dx, dz) > zone.radiusM) continue;
      cells++;
      if (map.field.canStand(mover, zone.x + dx, zone.z + dz)) open++;
    }
  }
  return { squareM: open * CELL_M * CELL_M, share: open / cells };
}

function checkBase(map: GameMap, base: number): Finding {
  const share = Math.min(...moversUnder(map.rules).map((mover) => openGround(map, mover, map.bases[base]).share));
  const detail = `${Math.floor(share * 100)}% clear`;
  return { check: 'base', subject: `Base ${base}`, passed: share >= LIMITS.baseOpenShare, detail };
}

/** Every lane is open water, and a beach lets vehicles inland just if it says so. */
function checkLanding(map: GameMap, { beaches, mooring }: Landing): Finding[] {
  return beaches.flatMap((beach) => {
    const isOpen = (from: Point, to: Point): boolean =>
      Array.from({ length: Math.ceil(distance(from, to)) }, (_, runM) => offset(from, headingTo(from, to), runM)).every(
        ({ x, z }) => map.terrain.walkY(x, z) < WATER_Y - WADING_M,
      );
    const isClear = beach.lanes.every(({ way, touch }) =>
      [...way.slice(1), touch].every((to, leg) => isOpen(way[leg], to)),
    );
    const strand = offset(beach, beach.heading, 4 - AFLOAT.beachHeadM);
    const place = map.places[beach.place];
    const [footM, driveM] = [wayM(map, 'foot', strand, place), wayM(map, 'vehicle', strand, place)];
    const swimM = wayM(map, 'amphibian', mooring, place);
    return [
      { check: 'lane', subject: beach.name, passed: isClear, detail: metres(beach.laneM) },
      {
        check: 'beach',
        subject: beach.name,
        passed: footM + swimM < Infinity && beach.takesVehicles === driveM < Infinity,
        detail: `to ${place.name}: ${metres(footM)} on foot, ${metres(driveM)} driving, ${metres(swimM)} from the ship`,
      },
    ];
  });
}

function checkRoom(map: GameMap, place: MapPlace): Finding {
  const { squareM } = openGround(map, 'foot', place);
  return { check: 'room', subject: place.name, passed: squareM >= LIMITS.zoneSquareM, detail: `${squareM} m² open` };
}

function checkDigSpots(map: GameMap, place: MapPlace): Finding {
  const usable = place.digSpots.filter(
    (spot) =>
      map.roads.every((road) => distanceToPath(road.points, spot.x, spot.z) >= LIMITS.offRoadM) &&
      wayM(map, 'foot', place, { ...spot, radiusM: CELL_M }) < Infinity,
  ).length;
  const passed = usable > 0 && usable === place.digSpots.length;
  return {
    check: 'sandbags',
    subject: place.name,
    passed,
    detail: `${usable} of ${place.digSpots.length} spots usable`,
  };
}

function checkReach(map: GameMap, place: MapPlace, mover: Mover): Finding {
  const beaches = map.landing?.beaches.filter((beach) => beach.takesVehicles || mover === 'foot');
  const ways = [...(beaches ?? [map.bases[0]]), map.bases[1]].map((from) => wayM(map, mover, from, place));
  const detail = `${ways.map(metres).join(' and ')} from the bases`;
  return { check: `reach, ${mover}`, subject: place.name, passed: !ways.includes(Infinity), detail };
}

function checkCrossing(map: GameMap, crossing: Crossing, mover: Mover): Finding {
  const [from, to] = [-1, 1].map((end) =>
    offset(crossing, crossing.heading, end * (crossing.lengthM / 2 + LIMITS.bankM)),
  );
  const wayOverM = wayM(map, mover, from, { ...to, radiusM: CELL_M });
  const open = wayOverM <= distance(from, to) * LIMITS.detour;
  const detail = `${open ? 'open' : 'closed'}: ${metres(wayOverM)} for ${metres(distance(from, to))}`;
  return {
    check: `crossing, ${mover}`,
    subject: crossing.name,
    passed: open === crossing.openTo.includes(mover),
    detail,
  };
}

/** A place from one base against its twin from the other: as far for each mover, and with as much cover. */
function checkFairness(map: GameMap, place: MapPlace, twin: MapPlace): Finding {
  const uneven = Math.max(
    ...moversUnder(map.rules).map((mover) => {
      const ways = [wayM(map, mover, map.bases[0], place), wayM(map, mover, map.bases[1], twin)];
      return ways[0] === ways[1] ? 0 : Math.max(...ways) / Math.min(...ways) - 1;
    }),
  );
  const [cover, twinCover] = [place, twin].map(
    ({ x, z, radiusM }) =>
      map.field.obstaclesNear(x, z, radiusM).filter((obstacle) => obstacle.class === 'cover').length,
  );
  const detail = `ways differ by ${(uneven * 100).toFixed(1)}%; cover ${cover} and ${twinCover}`;
  return {
    check: 'fairness',
    subject: place.name,
    passed: uneven <= LIMITS.unevenShare && cover === twinCover,
    detail,
  };
}
