import { across, Clay, past, radius, where } from './clay.ts';
import type { Description, PartDescription } from './description.ts';
import { aerials, crate, embers, headlamps, VEHICLE_VOXEL_M } from './fittings.ts';
import { ACCENT, AMMO_BOX, AMMO_STRAP, BLACK, BODY, camo, GLINT, GUNMETAL, PANEL, RUBBER, SEAM } from './paints.ts';
import { STOWAGE, stripes, TAIL_LIGHT } from './paints.ts';
import type { Paint } from './paints.ts';

const LINK = 2;

/** Distance from the line through the road wheels, which lifts at both ends. */
function fromTrackLine(x: number, y: number): number {
  return radius(past(Math.abs(x), 29), y - 6 - 0.15 * past(Math.abs(x), 26));
}

/** The tracks with their links one way or the other. Swapping the two shows them running. */
function tracks(phase: 0 | 1): PartDescription {
  const links = (x: number): Paint => stripes(x + 40 + phase * LINK, LINK, BLACK, RUBBER);
  const onTrack = (x: number, y: number): boolean => fromTrackLine(x, y) < 6.2;
  const clay = new Clay().pair([-36, 36], [0, 12], [12, 19], where(onTrack, links));
  return { clay, motion: { kind: 'track', phase, link: LINK * 2 } };
}

function hull(): Clay {
  const clay = new Clay();
  const underGlacis = (x: number, y: number): boolean => y < 15 - 0.25 * past(x, 22);
  const inTub = (x: number, y: number): boolean => underGlacis(x, y) && y > x - 26;
  clay.fill([-35, 37], [4, 15], across(12), where(inTub, camo));

  const overTracks = (x: number, y: number): boolean => underGlacis(x, y) && y > 10 + past(-x, 28);
  clay.pair([-34, 37], [10, 15], [12, 21], where(overTracks, camo));
  for (let x = -26; x < 30; x += 12) clay.pair([x, x + 1], [10, 13], [20, 21], SEAM);

  for (let x = -27; x < 30; x += 9) {
    for (const side of [[19, 21] as const, [-21, -19] as const]) {
      clay.roller(x, 5, side, 3.8, RUBBER).roller(x, 5, side, 2.3, BODY).roller(x, 5, side, 1, BLACK);
    }
  }

  // The engine deck, its exhaust, and the driver's hatch.
  return clay
    .fill([-35, -14], [15, 17], across(14), camo)
    .pair([-33, -25], [16, 17], [2, 11], (x) => stripes(x + 41, 2, RUBBER, PANEL))
    .fill([-36, -35], [8, 14], across(9), (_, y) => stripes(y, 2, GUNMETAL, BLACK))
    .pair([-36, -33], [13, 15], [15, 18], TAIL_LIGHT)
    .fill([22, 28], [14, 15], across(3), PANEL)
    .fill([27, 28], [14, 15], across(2), GLINT);
}

function turret(): Clay {
  const clay = new Clay();
  const inWedge = (x: number, _: number, z: number): boolean => Math.abs(z) < 14 - 0.6 * past(x, 6);
  clay.drum(1, [15, 17], 0, 12, BLACK);
  clay.fill(
    [-22, 19],
    [17, 25],
    across(14),
    where(inWedge, (x, y, z) => camo(x + 11, y, z)),
  );
  clay.tint([-13, -9], [17, 25], across(14), ACCENT);

  // The bustle rack and its load.
  clay.fill([-29, -22], [18, 19], across(13), GUNMETAL).fill([-29, -28], [19, 22], across(13), GUNMETAL);
  crate(clay, [-28, -22], [19, 26], [-12, -4], AMMO_BOX, AMMO_STRAP);
  crate(clay, [-28, -22], [19, 24], [-3, 4]);
  clay.drum(-25, [19, 26], 9, 3.2, STOWAGE);

  // The commander's cupola and gun, the loader's hatch, the gunner's sight, smoke launchers and bins.
  return clay
    .drum(-1, [25, 27], 6, 4.2, RUBBER)
    .drum(-1, [27, 28], 6, 4.2, BODY)
    .fill([1, 3], [28, 30], [5, 7], RUBBER)
    .fill([-1, 6], [30, 32], [5, 7], GUNMETAL)
    .fill([6, 13], [31, 32], [5, 6], RUBBER)
    .drum(-1, [25, 26], -7, 3.6, PANEL)
    .fill([7, 12], [25, 29], [-8, -3], BODY)
    .fill([11, 12], [26, 28], [-7, -4], GLINT)
    .pair([2, 6], [20, 23], [14, 16], RUBBER)
    .pair([-21, -15], [19, 23], [14, 16], STOWAGE);
}

function gun(): Clay {
  return new Clay()
    .fill([14, 23], [18, 24], across(3), PANEL)
    .tube([23, 58], 21, 0, 1.8, BODY)
    .tube([36, 44], 21, 0, 2.7, PANEL)
    .tube([58, 61], 21, 0, 2.2, RUBBER);
}

export function tank(): Description {
  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 5.4,
    parts: {
      hull: { clay: hull() },
      'hull.glow': headlamps([36, 38], [10, 12], [8, 11]),
      tracks_0: tracks(0),
      tracks_1: tracks(1),
      turret: {
        clay: turret(),
        pivot: [1, 15, 0],
        motion: { kind: 'turret' },
        ink: 'own',
        wreck: 'askew',
        muzzles: { coaxial: [24, 22, 4] },
      },
      gun: {
        clay: gun(),
        parent: 'turret',
        pivot: [16, 21, 0],
        motion: { kind: 'gun', recoil: 7 },
        ink: 'own',
        wreck: 'askew',
        muzzles: { main: [61, 21, 0] },
      },
      aerials: aerials('turret', 16, [-19, 25, 10], [-19, 25, -10]),
      embers: embers([-33, -16], 17, across(11)),
    },
  };
}
