import type { GameMap } from '../../core/maps/game-map.ts';
import type { GroundLook } from '../layers.ts';
import { BIOMES, type Biome } from '../palette.ts';

/** How much greener the ground is under a plant, and how far past its footprint. */
const SHADE_OF: Readonly<Record<string, { amount: number; marginM: number }>> = {
  palm: { amount: 0.3, marginM: 6 },
  palms: { amount: 0.36, marginM: 8 },
  acacia: { amount: 0.2, marginM: 8 },
  thicket: { amount: 0.42, marginM: 8 },
};

const GREEN_AMOUNT = 0.42;
const TRODDEN_AMOUNT = -0.2;

export function groundLookOf(map: GameMap): GroundLook {
  const { palette, moisture, greens, patches } = map.look;
  const underPlants = map.props.flatMap(({ kind, x, z, lengthM }) => {
    const shade = SHADE_OF[kind];
    return shade ? [{ x, z, radiusM: lengthM / 2 + shade.marginM, amount: shade.amount }] : [];
  });
  // Where squads gather, the ground is kept plain so that they stand out.
  const trodden = [...map.bases, ...map.places]
    .filter(({ x, z }) => map.terrain.waterDepthM(x, z) === 0)
    .map(({ x, z, radiusM }) => ({ x, z, radiusM: radiusM * 2.4, amount: TRODDEN_AMOUNT }));

  return {
    biome: palette in BIOMES ? (palette as Biome) : 'oasis',
    moisture,
    growth: [...greens.map((green) => ({ ...green, amount: GREEN_AMOUNT })), ...underPlants, ...trodden],
    patches,
  };
}
