import { length } from '../../../base/math.ts';
import type { Site } from '../../site.ts';
import { PROP } from '../prop-types.ts';
import { CITY } from './props.ts';

/** One great thicket, whose trees are drawn a square at a time. It needs 76 m of room. */
export function forest(site: Site): void {
  const { widthM, lengthM } = CITY.forest;
  const pitchM = CITY.forestTrees.widthM;
  site.put(CITY.forest, 0, 0);
  for (let x = (pitchM - widthM) / 2; x < widthM / 2; x += pitchM) {
    for (let z = (pitchM - lengthM) / 2; z < lengthM / 2; z += pitchM) {
      const outward = 2 * length(x / widthM, z / lengthM);
      if (outward < 0.8) site.put(CITY.forestTrees, x, z);
      else if (outward < 1) site.put({ ...CITY.pineWood, class: 'decor' }, x * 0.92, z * 0.92);
    }
  }
}

/** A farmhouse between its fields. It needs 60 m of room. */
export function steading(site: Site): void {
  site.patch(site.pick(['field', 'wheat'] as const), -26, 0, 40, 76);
  site.patch(site.pick(['field', 'wheat', 'lawn'] as const), 22, -20, 46, 40);
  site.patch('dirt', 20, 22, 34, 30);
  site.put(CITY.dacha, 10, 16, { widthM: 8, lengthM: 12 });
  site.put(CITY.woodshed, 30, 14);
  site.put(PROP.hay, 28, 30);
  site.put(CITY.birches, 6, 36);
}

/** A fishermen's stage. The origin is at the water's edge, with the river ahead. */
export function mooring(site: Site): void {
  site.put(PROP.jetty, 0, -3);
  site.put(PROP.boat, 3.2, -7, { heading: site.jitter(0.3) });
  site.put(PROP.boat, -4, -8, { heading: site.jitter(0.8) });
  site.put(CITY.woodshed, 3, 16);
  site.put(CITY.birches, -8, 16);
  site.reserve(0, 14, 24, 16);
}
