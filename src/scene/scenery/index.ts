import { scramble } from '../../core/base/hash.ts';
import { offset, type Point } from '../../core/base/math.ts';
import { Claims } from '../../core/maps/claims.ts';
import { Dice } from '../../core/maps/dice.ts';
import type { Decor, GameMap } from '../../core/maps/game-map.ts';
import type { Deck } from '../../core/terrain/features.ts';
import { WATER_Y, type Terrain } from '../../core/terrain/terrain.ts';
import type { Detail } from '../description.ts';
import { TOWERING_M, type SceneryLayer } from '../layers.ts';
import type { MeshBuilder } from '../mesh-builder.ts';
import { halvesOf, stoneBridge, timberBridge } from './bridges.ts';
import { concreteBridge, dam, trussBridge } from './city-bridges.ts';
import { floraOf } from './flora.ts';
import { groundLookOf } from './ground-look.ts';
import { ruinOf } from './kits/ruins.ts';
import { PIECES } from './pieces.ts';
import { holds, Plots } from './plots.ts';
import { polesAlong } from './roadside.ts';
import { archBridge, girderBridge } from './tall-bridges.ts';
import { growWilds } from './wild.ts';

type Placed = Decor & { id?: number };
type HalfDeck = Point & { deck: Deck; heading: number };

/** By a deck's style. Each draws half of it. */
const BRIDGES: Record<string, (mesh: MeshBuilder, deck: Deck, detail: Detail, dice: Dice) => void> = {
  stone: stoneBridge,
  timber: timberBridge,
  arch: archBridge,
  girder: girderBridge,
  concrete: concreteBridge,
  truss: trussBridge,
  dam,
};

export function createScenery(map: GameMap): SceneryLayer {
  const claims = claimBuiltGround(map);
  const poles = map.roads.filter((road) => road.kind === 'paved').flatMap((road) => polesAlong(road, claims));
  const placed: Placed[] = [...map.props, ...map.look.decor, ...poles];
  const plots = new Plots(placed);
  const halfDecks = map.terrain.decks.filter(({ afloat }) => !afloat).flatMap(halfDecksOf);
  const look = groundLookOf(map);

  return {
    look,
    towers: placed.filter(({ heightM }) => heightM > TOWERING_M),
    build(tile, mesh, fallen, ground) {
      for (const thing of plots.within(tile)) {
        const kind = thing.id !== undefined && fallen.has(thing.id) ? ruinOf(thing.kind) : thing.kind;
        drawPlaced(mesh, map.terrain, thing, kind, tile.detail);
      }
      for (const half of halfDecks) if (holds(tile, half)) drawDeck(mesh, half, tile.detail);
      growWilds(tile, mesh, ground, claims, floraOf(look.biome));
    },
  };
}

/** The ground where nothing wild may grow. */
function claimBuiltGround(map: GameMap): Claims {
  const claims = new Claims(map.sizeM);
  for (const road of map.roads) claims.claimPath(road.points, road.widthM + 1);
  const { patches, cleared } = map.look;
  for (const box of [...map.props, ...patches, ...cleared, ...map.crossings]) claims.claimBox(box, 1.2);
  for (const base of map.bases) claims.claimZone(base);
  for (const spot of map.places.flatMap((place) => place.digSpots)) claims.claimZone({ ...spot, radiusM: 4 });
  return claims;
}

function drawPlaced(mesh: MeshBuilder, terrain: Terrain, placed: Decor, kind: string, detail: Detail): void {
  const build = PIECES[kind][detail];
  if (!build) return;

  const { x, z, heading, widthM, lengthM, heightM } = placed;
  const y = terrain.groundY(x, z);
  const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
  const groundY = (right: number, back: number): number =>
    terrain.groundY(x + right * cos - back * sin, z + right * sin + back * cos) - y;
  const dice = new Dice({ state: scramble(placed.variant + 1) });

  mesh.newObject();
  mesh.at(x, y, z, heading, () =>
    build(mesh, { widthM, lengthM, heightM, detail, dice, groundY, waterY: WATER_Y - y }),
  );
  mesh.sway = 0;
}

function halfDecksOf(deck: Deck): HalfDeck[] {
  return halvesOf(deck).map((heading) => ({ ...offset(deck, heading, -deck.lengthM / 4), deck, heading }));
}

function drawDeck(mesh: MeshBuilder, { deck, heading }: HalfDeck, detail: Detail): void {
  const build = BRIDGES[deck.style ?? (deck.footOnly ? 'timber' : 'stone')];
  mesh.newObject();
  mesh.at(deck.x, WATER_Y, deck.z, heading, () => build(mesh, deck, detail, new Dice({ state: heading * 100 })));
}
