import { HALF_PI, PI } from '../../base/math.ts';
import type { Blueprint } from '../definition.ts';
import type { Site } from '../site.ts';
import { PROP } from './prop-types.ts';

/** A camp round a parade ground that is kept clear for a whole force to 46 m. Its way out is ahead. */
export function mainBase(site: Site): void {
  site.level(0, 0, 140, 140);
  site.patch('gravel', 0, 4, 84, 76);

  for (const hand of [-1, 1]) {
    site.put(PROP.helipad, hand * 24, 26);
    site.run(PROP.hesco, hand * 16, -56, hand * 44, -56);
    site.run(PROP.hesco, hand * 66, -36, hand * 66, -14);
    site.run(PROP.hesco, hand * 66, 6, hand * 66, 48);
    site.run(PROP.hesco, hand * 6, 66, hand * 48, 66);
    site.put(PROP.watchtower, hand * 50, -52);
    site.put(PROP.watchtower, hand * 60, 60);
    site.put(PROP.sandbags, hand * 18, -63);
    site.put(PROP.flag, hand * 12, -48);
    site.put(PROP.floodlight, hand * 44, -14);
    site.put(PROP.floodlight, hand * 40, 40);
    site.put(PROP.camoNet, hand * 34, -46, { heading: PI });
    site.put(PROP.crates, hand * 49, 6);
    site.put(PROP.drums, hand * 45, -34);
    site.put(PROP.palms, hand * 74, 30);
    site.put(PROP.palms, hand * 64, -50);
    site.put(PROP.tent, hand * 18, 56);
    for (const z of [-26, 16, 25, 34]) site.put(PROP.tent, hand * 55, z, { heading: -hand * HALF_PI });
  }
  site.put(PROP.tent, 0, 56, { widthM: 10, lengthM: 11, heightM: 4.6 });
  site.put(PROP.flag, 7, 47);
  site.put(PROP.mast, -9, 58);
  site.put(PROP.container, 32, 56, { heading: HALF_PI });
  site.put(PROP.container, 43, 54, { heading: 1.3 });
  site.put(PROP.bulletTank, -36, 56, { heading: HALF_PI });
  site.put(PROP.drums, -46, 50);
}

/** Parapets and a guard post for one end of a bridge. The origin is the bridge's middle, and the end is behind it. */
export function bridgehead(bridge: { widthM: number; lengthM: number }): Blueprint {
  const endM = bridge.lengthM / 2;
  const sideM = bridge.widthM / 2;
  return (site) => {
    site.reserve(0, endM + 16, 90, 50);
    for (const hand of [-1, 1]) {
      site.run(PROP.parapet, hand * sideM, 0, hand * sideM, endM);
      site.put(PROP.sandbags, hand * (sideM + 8), endM - 3, { heading: -hand * 0.2 });
      site.run(PROP.hesco, hand * (sideM + 5), endM + 13, hand * (sideM + 19), endM + 13);
      site.put(PROP.sandbags, hand * (sideM + 31), endM + 2, { heading: -hand * 0.4 });
      site.put(PROP.palms, hand * (sideM + 41), endM + 9);
      site.put(PROP.palm, hand * (sideM + 27), endM + 17);
    }
    site.put(PROP.camoNet, sideM + 13, endM + 23);
    site.put(PROP.drums, sideM + 22, endM + 25);
    site.put(PROP.watchtower, -sideM - 8, endM + 21);
    site.put(PROP.crates, -sideM - 16, endM + 22);
    site.put(PROP.house, -sideM - 15, endM + 34, { heading: HALF_PI });
    site.put(PROP.hulk, sideM + 8, endM + 36, { heading: 0.5 });
  };
}
