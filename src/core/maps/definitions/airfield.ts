import { HALF_PI, PI } from '../../base/math.ts';
import { path, type MapDefinition } from '../definition.ts';
import type { Site } from '../site.ts';
import { lone } from '../sites/country.ts';
import { PROP } from '../sites/prop-types.ts';

/** A slab apron with a taxiway along its south side, and the hangar and stores along its north. */
function apron(site: Site): void {
  site.patch('tarmac', 0, 20, 156, 24);
  site.patch('concrete', 0, -15.5, 108, 49);
  site.patch('lawn', 0, 41, 156, 14);
  site.patch('marking', 0, 9.5, 152, 0.5);
  site.patch('marking', 0, 30.5, 152, 0.5);
  for (let x = -56; x <= 56; x += 14) site.patch('marking', x, 20, 7, 0.7);
  for (const end of [-1, 1]) {
    for (let z = 12.5; z < 28; z += 3) site.patch('marking', end * 70, z, 9, 1.3);
  }
  for (const x of [-26, 4]) {
    site.patch('marking', x, -12, 0.5, 40);
    site.patch('marking', x, -26, 8, 0.5);
  }

  site.put(PROP.hangar, -26, -54, { heading: PI, widthM: 28, lengthM: 28, heightM: 12 });
  site.put(PROP.cabin, 0, -46, { heading: PI });
  site.put(PROP.watchtower, 10, -47, { heading: PI });
  site.put(PROP.mast, 2, -56);
  site.put(PROP.flag, -8, -42);
  site.put(PROP.helipad, 34, -18);
  for (const x of [22, 25.4, 33, 36.4]) site.put(PROP.container, x, -47 + site.jitter(1));
  site.put(PROP.container, 46, -44, { heading: 1.2 });
  site.put(PROP.bulletTank, -62, -30);
  site.put(PROP.bulletTank, -68, -30);
  site.put(PROP.drums, -50, -36);
  site.put(PROP.crates, -45, -43);
  site.put(PROP.camoNet, 62, -26, { heading: HALF_PI });
  site.run(PROP.hesco, 57, -16, 57, -2);
  site.put(PROP.sandbags, -58, -4, { heading: PI });
  for (const x of [-52, 16, 52]) site.put(PROP.floodlight, x, -39);
  for (let x = -60; x <= 60; x += 30) site.put(PROP.lamp, x, 49.5);
}

export const AIRFIELD: MapDefinition = {
  id: 'airfield',
  name: 'Airfield',
  summary: 'A small apron on which to try every unit, with no combat.',
  sandbox: true,
  rules: { modes: ['roam'] },
  sizeM: 160,
  moisture: 0.33,
  bases: [
    { x: -30, z: 0, radiusM: 22, heading: HALF_PI, homePlaces: [] },
    { x: 30, z: 0, radiusM: 22, heading: -HALF_PI, homePlaces: [] },
  ],
  roads: [{ kind: 'paved', widthM: 7, points: path(-80, 56, 0, 55, 80, 60) }],
  sites: [{ x: 0, z: 0, blueprint: apron }],
  scatter: [
    { blueprint: lone(PROP.palms), count: 16, radiusM: 4 },
    { blueprint: lone(PROP.palm), count: 8, radiusM: 3 },
  ],
};
