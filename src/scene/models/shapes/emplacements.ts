import { across, Clay } from './clay.ts';
import type { Description, PartDescription } from './description.ts';
import { ringPath, sandbagWall, siteMarks } from './earthworks.ts';
import { crate, VEHICLE_VOXEL_M } from './fittings.ts';
import { ACCENT, AMMO_BOX, AMMO_STRAP, BLACK, BODY, BRASS, GLINT, GUNMETAL, METAL, PANEL } from './paints.ts';
import { RUBBER, stripes } from './paints.ts';
import type { Paint } from './paints.ts';

type Weapon = { stores: Clay; mount: Clay; gun: PartDescription };

function tripod(height: number): Clay {
  return new Clay()
    .rod([2, height, 0], [9, 0, 0], 2, METAL)
    .rod([2, height, 0], [-2, 0, 6], 2, METAL)
    .rod([2, height, 0], [-2, 0, -6], 2, METAL);
}

function emplacement({ stores, mount, gun }: Weapon): Description {
  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 3.3,
    parts: {
      ...sandbagWall(ringPath(19), 2, 0.6),
      stores: { clay: stores, ink: 'prop', builtAt: 0.4, wreck: 'lost' },
      turret: { clay: mount, pivot: [0, 0, 0], motion: { kind: 'turret' }, builtAt: 0.75 },
      gun: { ...gun, parent: 'turret', builtAt: 0.9, wreck: 'askew' },
      site: siteMarks(24, 24),
    },
  };
}

export function heavyGun(): Description {
  const stores = new Clay();
  crate(stores, [-9, -3], [0, 5], [-14, -9], AMMO_BOX, AMMO_STRAP);

  const clay = new Clay()
    .fill([-1, 10], [10, 14], across(2), METAL)
    .pair([-3, -1], [10, 13], [1, 3], RUBBER)
    .fill([10, 16], [11, 14], across(1), (x) => stripes(x, 1, METAL, BLACK))
    .fill([16, 26], [11, 13], across(1), RUBBER)
    .fill([26, 29], [11, 13], across(1), METAL)
    .fill([3, 7], [9, 13], [-6, -2], AMMO_BOX)
    .fill([4, 6], [13, 14], [-5, 0], BRASS)
    .pair([8, 9], [9, 16], [2, 7], (_, y) => (y > 13 ? ACCENT : BODY));

  return emplacement({
    stores,
    mount: tripod(9),
    gun: { clay, pivot: [2, 11, 0], motion: { kind: 'gun', recoil: 2 }, muzzles: { main: [29, 12, 0] } },
  });
}

export function missilePost(): Description {
  const stores = new Clay();
  for (const [y, z] of [
    [2, -12],
    [2, -8],
    [5, -10],
  ])
    stores.tube([-10, 4], y, z, 2.2, AMMO_BOX);
  stores.tint([1, 3], [0, 8], [-15, -5], BRASS);

  const clay = new Clay()
    .tube([-9, 19], 16, 4, 2.8, BODY)
    .tube([9, 13], 16, 4, 2.8, ACCENT)
    .tube([17, 21], 16, 4, 3.7, PANEL)
    .tube([20, 21], 16, 4, 2.4, BLACK)
    .tube([-11, -8], 16, 4, 3.4, RUBBER)
    .fill([0, 8], [11, 19], [-5, 1], AMMO_BOX)
    .fill([0, 8], [19, 20], [-5, 1], ACCENT)
    .fill([8, 9], [14, 18], [-4, 0], GLINT);

  return emplacement({
    stores,
    mount: tripod(10),
    gun: { clay, pivot: [2, 13, 0], motion: { kind: 'gun', recoil: 1 }, muzzles: { main: [21, 16, 4] } },
  });
}

export function mortarPit(): Description {
  const stores = new Clay().fill([-9, 1], [0, 3], [-13, -7], AMMO_STRAP);
  for (const x of [-7, -4, -1]) stores.drum(x, [3, 7], -10, 1.2, AMMO_BOX).drum(x, [7, 8], -10, 1.2, BRASS);
  crate(stores, [-9, -2], [0, 5], [8, 13]);

  const mount = new Clay()
    .drum(-1, [0, 2], 0, 5, RUBBER)
    .rod([8, 12, 0], [11, 0, 6], 2, GUNMETAL)
    .rod([8, 12, 0], [11, 0, -6], 2, GUNMETAL);

  // The tube stands at 52 degrees, as its shells leave.
  const bands = (_: number, y: number): Paint => (y > 19 ? BLACK : y > 13 && y < 17 ? ACCENT : BODY);
  const clay = new Clay().rod([-1, 3, 0], [12, 20, 0], 4, bands);

  return emplacement({
    stores,
    mount,
    gun: { clay, pivot: [-1, 3, 0], motion: { kind: 'gun', recoil: 2, fixed: true }, muzzles: { main: [13, 22, 0] } },
  });
}
