import type { Kit } from '../../kit.ts';
import { CASTLES } from './castles.ts';
import { HOMES } from './homes.ts';
import { MILLS } from './mills.ts';
import { OLD_TOWN } from './old-town.ts';
import { POWER } from './power.ts';
import { RAILWAY } from './railway.ts';
import { ROLLING_STOCK } from './rolling-stock.ts';
import { STREETS } from './streets.ts';
import { WOODS } from './woods.ts';

export const NARVA_KIT: Kit = {
  ...HOMES,
  ...STREETS,
  ...WOODS,
  ...CASTLES,
  ...OLD_TOWN,
  ...RAILWAY,
  ...ROLLING_STOCK,
  ...POWER,
  ...MILLS,
};
