import { scramble } from '../../core/base/hash.ts';
import { ramp } from '../../core/base/math.ts';
import type { Claims } from '../../core/maps/claims.ts';
import { Dice } from '../../core/maps/dice.ts';
import { noise } from '../../core/terrain/noise.ts';
import { WATER_Y, type Terrain } from '../../core/terrain/terrain.ts';
import type { Detail, Ground } from '../description.ts';
import { cornerAt, moistureAt, shoreAt } from '../ground/ground.ts';
import type { Tile } from '../layers.ts';
import type { MeshBuilder } from '../mesh-builder.ts';
import type { Flora, Plants } from './flora.ts';
import type { Stamp } from './kit.ts';
import { outcrop, PALE_STONE, ROCK } from './parts/rocks.ts';
import { bushLump } from './parts/shrubs.ts';

/** One thing may grow in each square of this side. */
const PLOT_M = 4;
const BANK_M = 12;
/** No rock shows in water this deep. */
const OPEN_SEA_M = 5;
const CLIFF_SLOPE = 1.2;
/** From further off there are fewer buttresses on a cliff, larger and plainer. */
const BUTTRESS = {
  near: { share: 0.8, scale: 1, bedM: 2.1, sides: 6 },
  mid: { share: 0.75, scale: 1.05, bedM: 3.4, sides: 5 },
  far: { share: 1, scale: 1.6, bedM: 6, sides: 5 },
};

type Spot = { mesh: MeshBuilder; detail: Detail; dice: Dice; flora: Flora; x: number; y: number; z: number };

/** Bushes, stones and flowers that no rule touches. Each plot has its own dice, so every tile agrees on it. */
export function growWilds(
  { west, north, sizeM, detail }: Tile,
  mesh: MeshBuilder,
  ground: Ground,
  claims: Claims,
  flora: Flora,
): void {
  const plotM = detail === 'far' ? 2 * PLOT_M : PLOT_M;
  const dice = new Dice({ state: 0 });
  const spot: Spot = { mesh, detail, dice, flora, x: 0, y: 0, z: 0 };
  for (let z = Math.ceil(north / plotM) * plotM; z < north + sizeM; z += plotM) {
    for (let x = Math.ceil(west / plotM) * plotM; x < west + sizeM; x += plotM) {
      dice.stream.state = scramble(x * 8191 + z);
      spot.x = x + dice.between(0, PLOT_M);
      spot.z = z + dice.between(0, PLOT_M);
      if (claims.isTaken(spot.x, spot.z)) continue;
      spot.y = ground.terrain.groundY(spot.x, spot.z);
      grow(spot, ground);
    }
  }
}

function grow(spot: Spot, ground: Ground): void {
  const { x, y, z } = spot;
  const slope = ground.terrain.slope(x, z);
  if (slope > CLIFF_SLOPE && y > WATER_Y + 1) return cliff(spot, ground.terrain);
  if (spot.detail === 'far') return;
  if (y < WATER_Y + 0.7) return shore(spot);
  if (slope > 0.3 && y > WATER_Y + 3) return scree(spot);

  // Things grow in clumps, and the land between is left calm, so that soldiers stand out.
  const clump = ramp(noise(x, z, 13, 5), 0.58, 0.82);
  const corner = cornerAt(ground.terrain, x, z);
  const moisture = moistureAt(ground, corner);
  if (moisture > 0.5) meadow(spot, shoreAt(ground, corner) > -BANK_M ? clump * 1.5 + 0.12 : clump);
  else desert(spot, clump);
}

function plant({ mesh, detail, dice, x, y, z }: Spot, { stamps, tint }: Plants, scale: number): void {
  if (detail === 'near') dice.pick(stamps)(mesh, dice, x, y, z, scale);
  else if (scale > 1.05) bushLump(mesh, x, y, z, scale * (tint === 'dry' ? 0.7 : 1), tint);
}

/** A stone with smaller ones round it. None is tall enough to pass for cover. */
function stones({ mesh, detail, dice, x, y, z }: Spot, stamp: Stamp, scale: number, more: number): void {
  if (detail !== 'near') return;
  stamp(mesh, dice, x, y, z, scale);
  for (let i = 0; i < more; i++)
    stamp(mesh, dice, x + dice.jitter(1.6), y - 0.05, z + dice.jitter(1.6), scale * dice.between(0.35, 0.65));
}

function shore(spot: Spot): void {
  const { mesh, dice, x, y, z } = spot;
  if (y > WATER_Y - 0.7) {
    if (dice.chance(0.3)) stones(spot, dice.pick([PALE_STONE, ROCK]), dice.between(0.5, 1.1), 1);
  } else if (y > WATER_Y - OPEN_SEA_M && dice.chance(0.025)) {
    PALE_STONE(mesh, dice, x, WATER_Y, z, dice.between(0.8, 1.4));
    PALE_STONE(mesh, dice, x + 1.6, WATER_Y, z + dice.jitter(1.2), dice.between(0.4, 0.7));
  }
}

/** Buttresses of layered rock, which break up the heightfield's smooth face. */
function cliff({ mesh, detail, dice, x, y, z }: Spot, terrain: Terrain): void {
  const { share, scale, bedM, sides } = BUTTRESS[detail];
  if (!dice.chance(share)) return;
  const widthM = dice.between(5.5, 9.5) * scale;
  mesh.newObject();
  // Set back into the slope, so that its foot stays off the ground where men walk.
  const outward = { x: 0, y: 0, z: 0 };
  terrain.normal(x, z, outward);
  mesh.at(x - outward.x * widthM * 0.2, y - 4, z - outward.z * widthM * 0.2, dice.jitter(3), () => {
    outcrop(mesh, dice, [widthM, dice.between(5, 7.5), widthM * 1.2], bedM, sides);
  });
}

function scree(spot: Spot): void {
  const { dice } = spot;
  if (dice.chance(0.4)) stones(spot, ROCK, dice.between(0.5, 1.1), 2);
  else if (dice.chance(0.25)) plant(spot, spot.flora.arid, dice.between(0.7, 1.3));
}

function meadow(spot: Spot, clump: number): void {
  const { mesh, dice, x, y, z } = spot;
  if (dice.chance(0.01 + clump * 0.75)) return plant(spot, spot.flora.lush, dice.between(0.8, 1.3 + clump * 0.3));
  if (spot.detail !== 'near' || !dice.chance(0.14)) return;

  const bloom = dice.pick(spot.flora.blooms);
  for (let i = 0; i < 7; i++) mesh.sprite(x + dice.jitter(1.6), y + 0.15, z + dice.jitter(1.6), 'flower', bloom);
}

function desert(spot: Spot, clump: number): void {
  const { mesh, dice, x, y, z } = spot;
  if (!dice.chance(0.008 + clump * 0.7)) return;

  const roll = dice.between(0, 1);
  if (roll < 0.52) plant(spot, spot.flora.arid, dice.between(0.7, 1.2 + clump * 0.5));
  else if (roll < 0.62) plant(spot, spot.flora.lush, dice.between(0.8, 1.4));
  else if (roll < 0.93) stones(spot, ROCK, dice.between(0.45, 0.85), 2);
  else if (spot.detail === 'near') dice.pick(spot.flora.rarities)(mesh, dice, x, y, z, dice.between(0.9, 1.3));
}
