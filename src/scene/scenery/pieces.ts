import type { ObstacleClass } from '../../core/terrain/terrain.ts';
import { atEveryDetail, block, type Kit, type Piece } from './kit.ts';
import { AIRSTRIP } from './kits/airstrip.ts';
import { ARMY } from './kits/army.ts';
import { CHURCHES } from './kits/churches.ts';
import { COTTAGES } from './kits/cottages.ts';
import { DEPOT } from './kits/depot.ts';
import { FARM } from './kits/farm.ts';
import { FARMSTEAD } from './kits/farmstead.ts';
import { GROVES } from './kits/groves.ts';
import { HILL_TOWN } from './kits/hill-town.ts';
import { HOUSES } from './kits/houses.ts';
import { RUINS } from './kits/ruins.ts';
import { NARVA_KIT } from './kits/narva/index.ts';
import { NATURE } from './kits/nature.ts';
import { QUARRY } from './kits/quarry.ts';
import { RAMPARTS } from './kits/ramparts.ts';
import { REFINERY } from './kits/refinery.ts';
import { SAHEL } from './kits/sahel.ts';
import { SEASIDE } from './kits/seaside.ts';
import { SHORE } from './kits/shore.ts';
import { VILLAGE } from './kits/village.ts';
import { WOODS } from './kits/woods.ts';
import { ASHLAR } from './materials.ts';

/** A prop given only a class is drawn as the usual thing of that class. */
const BY_CLASS: Record<ObstacleClass, Piece> = {
  building: HOUSES.house,
  solid: atEveryDetail(block(ASHLAR)),
  cover: atEveryDetail(block(ASHLAR)),
  thicket: NATURE.thicket,
  barrier: NATURE.palm,
  fence: DEPOT['wire-fence'],
};

/** Every kind of prop that can be drawn. */
export const PIECES: Kit = {
  ...BY_CLASS,
  ...HOUSES,
  ...RAMPARTS,
  ...VILLAGE,
  ...NATURE,
  ...DEPOT,
  ...REFINERY,
  ...FARM,
  ...FARMSTEAD,
  ...QUARRY,
  ...ARMY,
  ...SEASIDE,
  ...SHORE,
  ...HILL_TOWN,
  ...CHURCHES,
  ...GROVES,
  ...SAHEL,
  ...AIRSTRIP,
  ...WOODS,
  ...COTTAGES,
  ...NARVA_KIT,
  // The bridge draws its own parapets, which follow its curve.
  parapet: { near: () => {} },
  ...RUINS,
};
