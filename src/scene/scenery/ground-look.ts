import { offset } from '../../core/base/math.ts';
import type { GameMap } from '../../core/maps/game-map.ts';
import type { GroundLook } from '../layers.ts';
import { BIOMES, type Biome } from '../palette.ts';

const FOREST_FLOOR = { amount: 0.08, marginM: 1 };

/** How much greener the ground is under a plant, and how far past its footprint. */
const SHADE_OF: Readonly<Record<string, { amount: number; marginM: number }>> = {
  palm: { amount: 0.14, marginM: 3 },
  palms: { amount: 0.17, marginM: 5 },
  'palm-stand': { amount: 0.16, marginM: 4 },
  maquis: { amount: 0.14, marginM: 3 },
  'oak-wood': FOREST_FLOOR,
  'fir-wood': FOREST_FLOOR,
  'pine-wood': FOREST_FLOOR,
  'birch-wood': FOREST_FLOOR,
  forest: { amount: 0.3, marginM: 0 },
  thicket: { amount: 0.16, marginM: 3 },
};

const TRODDEN_AMOUNT = -0.2;

export function groundLookOf(map: GameMap): GroundLook {
  const { palette, moisture, greens, patches } = map.look;
  // Two spots to a plant, set apart, so that its green is never a plain disc.
  const underPlants = map.props.flatMap((prop) => {
    const shade = SHADE_OF[prop.kind];
    if (!shade) return [];
    const radiusM = prop.lengthM / 2 + shade.marginM;
    return [0, 1.1].map((share) => ({ ...offset(prop, prop.heading, radiusM * share), radiusM, amount: shade.amount }));
  });
  // Where squads gather, the ground is kept plain so that they stand out.
  const trodden = [...map.bases, ...map.places]
    .filter(({ x, z }) => map.terrain.waterDepthM(x, z) === 0)
    .map(({ x, z, radiusM }) => ({ x, z, radiusM: radiusM * 2.4, amount: TRODDEN_AMOUNT }));

  return {
    biome: palette in BIOMES ? (palette as Biome) : 'oasis',
    moisture,
    growth: [...greens, ...underPlants, ...trodden],
    patches,
  };
}
