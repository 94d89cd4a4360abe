import { distance, isWithin, lerp, nearest, type Point } from '../../base/math.ts';
import { HexGrid, NO_HEX } from '../../protocol/hexes.ts';
import type { Holding } from '../../protocol/objective.ts';
import { isActive } from '../../protocol/queries.ts';
import type { PerTeam } from '../../protocol/settings.ts';
import { TEAMS, type Team } from '../../protocol/units.ts';
import { TERRITORY } from '../../rules/modes.ts';
import { CAPTURE } from '../../rules/objectives.ts';
import type { Army } from '../army.ts';
import type { LiveView } from '../live-view.ts';
import { stateOf, type ModeMaker } from './mode.ts';
import { heldBy, homeRow, isAirlifted, pushBar, showGround } from './places.ts';

/** `fronts` are the hexes that each side's commander is offered as goals, one for each lane of the map. */
type State = { hexes: (Holding | null)[]; held: PerTeam<number>; fronts: PerTeam<number[]> };

const FRONT_RADIUS_M = 22;
/** How strongly a front keeps to its lane, against staying near where it was. */
const LANE_PULL = 0.25;

function createState(armies: PerTeam<Army>, grid: HexGrid, footholds: Point[]): State {
  const { start, scale } = armies[0].world.settings;
  const share = start === 'front' || scale > 1 ? TERRITORY.quickStartShare : TERRITORY.homeShare;

  const hexes = grid.hexes.map((hex, index): Holding | null => {
    if (!isWithin(hex, footholds[index], grid.radiusM * TERRITORY.landWithin)) return null;
    const owner = armies.find(
      ({ base, enemy }) => distance(hex, base) < share * (distance(hex, base) + distance(hex, enemy.base)),
    );
    return owner ? heldBy(owner.team) : { owner: null, bar: 0, taker: null };
  });
  const heldOf = (team: Team): number => hexes.filter((hex) => hex?.owner === team).length;
  return { hexes, held: [heldOf(0), heldOf(1)], fronts: [[], []] };
}

/** Units in each hex. */
function countUnits(army: Army, grid: HexGrid, counts: Uint16Array): void {
  counts.fill(0);
  for (const squad of army.side.squads) {
    for (const man of squad.men)
      if (isActive(man)) counts[grid.indexAt(man.x, man.z)] += isAirlifted(army, man) ? CAPTURE.airliftedWorth : 1;
  }
  for (const vehicle of army.side.vehicles) if (vehicle.pose === 'ground') counts[grid.indexAt(vehicle.x, vehicle.z)]++;
}

/** A grid of hexes, of which only those that touch a side's own can be taken. The side with fewer bleeds. */
export const territory: ModeMaker = (armies) => {
  const { map } = armies[0];
  const grid = new HexGrid(map.sizeM);
  const footholds = grid.hexes.map((hex) => map.field.nearestReachable('foot', map.bases[1], hex));
  const state = stateOf(armies, () => createState(armies, grid, footholds));
  const { hexes, held } = state;

  const land = hexes.filter(Boolean).length;
  const baseHexes = armies.map(({ base }) => grid.indexAt(base.x, base.z));
  const counts = armies.map(() => new Uint16Array(hexes.length));
  const placeHexes = map.places.map(({ x, z }) => grid.indexAt(x, z));

  const canTake = (team: Team, index: number): boolean =>
    hexes[index] !== null &&
    hexes[index].owner !== team &&
    !baseHexes.includes(index) &&
    grid.hexes[index].neighbours.some((other) => hexes[other]?.owner === team);

  /** Moves each front that has been won or cut off to the best hex that can be taken. */
  function moveFronts({ team, base, enemy }: Army): void {
    const fronts = state.fronts[team];
    for (let lane = 0; lane < TERRITORY.fronts; lane++) {
      if (fronts[lane] >= 0 && canTake(team, fronts[lane])) continue;

      const across = (((lane + 0.5) / TERRITORY.fronts - 0.5) * 0.7 * map.sizeM) / distance(base, enemy.base);
      const anchor = {
        x: lerp(base.x, enemy.base.x, 0.5) + (base.z - enemy.base.z) * across,
        z: lerp(base.z, enemy.base.z, 0.5) - (base.x - enemy.base.x) * across,
      };
      const last = grid.hexes[fronts[lane]] ?? anchor;
      const aim = { x: lerp(last.x, anchor.x, LANE_PULL), z: lerp(last.z, anchor.z, LANE_PULL) };
      const open = grid.hexes.filter((_, index) => canTake(team, index) && !fronts.includes(index));
      fronts[lane] = open.length > 0 ? grid.hexes.indexOf(nearest(open, aim)!) : NO_HEX;
    }
  }

  function step(): void {
    for (const army of armies) countUnits(army, grid, counts[army.team]);

    // All are judged before any moves, so that no capture unlocks another in the same tick.
    const pushes: { hex: Holding; army: Army; units: number }[] = [];
    for (let index = 0; index < hexes.length; index++) {
      const hex = hexes[index];
      if (hex) hex.taker = null;
      if (!hex || counts[0][index] > 0 === counts[1][index] > 0) continue;

      const team = counts[0][index] > 0 ? 0 : 1;
      const hasWork = hex.owner === team ? Math.abs(hex.bar) < 1 : canTake(team, index);
      if (hasWork) pushes.push({ hex, army: armies[team], units: counts[team][index] });
    }

    for (const { hex, army, units } of pushes) {
      const change = pushBar(hex, army.team, units, TERRITORY.capturePace);
      if (!change) continue;
      if (change === 'taken') {
        held[army.team]++;
        army.side.stats.captures++;
      } else {
        held[army.enemy.team]--;
        army.enemy.side.stats.placesLost++;
      }
    }
    armies.forEach(moveFronts);
  }

  function show({ team }: Army, view: LiveView): void {
    view.objective = { kind: 'territory', grid, hexes, held, land };
    placeHexes.forEach((hex, index) => showGround(view.places[index], hexes[hex]?.owner ?? null));

    state.fronts[team].forEach((index, lane) => {
      const shown = view.places[map.places.length + lane];
      shown.capturable = index !== NO_HEX;
      Object.assign(
        shown,
        hexes[index] ?? { owner: null, bar: 0, taker: null },
        footholds[index] ?? footholds[baseHexes[team]],
      );
    });
  }

  for (const army of armies) {
    if (state.fronts[army.team].length === 0) moveFronts(army);
    for (let lane = 1; lane <= TERRITORY.fronts; lane++)
      army.view.addPlace({ name: `Front ${lane}`, x: 0, z: 0, radiusM: FRONT_RADIUS_M, links: [], digSpots: [] }).role =
        'front';
  }

  return {
    quickStart: homeRow,
    step,
    show,
    bleedPerMinute({ team, enemy }) {
      const behind = held[enemy.team] - held[team];
      return behind > 0
        ? map.rules.majorityBleed * Math.min(1, behind / TERRITORY.fullBleedBehind) +
            (10 * TERRITORY.bleedPerTenth * behind) / land
        : 0;
    },
    judge() {
      const winner = TEAMS.find((team) => held[team] >= land * TERRITORY.winningShare);
      return winner === undefined ? null : { winner, reason: 'territory' };
    },
  };
};
