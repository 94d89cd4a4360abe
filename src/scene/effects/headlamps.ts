import type { BodyKind } from '../../core/protocol/units.ts';
import { VEHICLES, type VehicleKind } from '../../core/rules/units.ts';
import type { Camera } from '../camera.ts';
import { Placement } from '../layers.ts';
import type { Records } from '../records.ts';
import type { UnitLayer } from '../units/index.ts';

const REACH_M = 30;
const HEIGHT_M = 1.7;
const STRENGTH = 0.8;
/** How far the beam falls in each metre. */
const DIP = 0.16;
/** They come up over so much speed, so that a halted vehicle is dark and a creeping one does not blink. */
const FULL_FROM_MPS = 2;

const LIT_KINDS: VehicleKind[] = ['truck', 'supplyTruck', 'humvee', 'apc', 'tank', 'amphib', 'amphibSupply'];
const HALF_LENGTHS_M = new Map<BodyKind, number>(LIT_KINDS.map((kind) => [kind, VEHICLES[kind].lengthM / 2]));

const at = new Placement();

/** After dusk, each seen vehicle that is under way lights the ground ahead. */
export function shineHeadlamps(units: UnitLayer, camera: Camera, lamps: Records): void {
  const { items, count } = units.machines;
  for (let i = 0; i < count; i++) {
    const vehicle = items[i];
    const aheadM = HALF_LENGTHS_M.get(vehicle.kind);
    if (aheadM === undefined || vehicle.ghost || vehicle.speed === 0) continue;
    units.placeActor(vehicle, at).radiusM = REACH_M;
    if (!camera.seesBall(at)) continue;

    const east = Math.sin(at.heading);
    const south = -Math.cos(at.heading);
    const start = lamps.add();
    const { data } = lamps;
    data[start] = at.x + east * aheadM;
    data[start + 1] = at.y + HEIGHT_M;
    data[start + 2] = at.z + south * aheadM;
    data[start + 3] = REACH_M;
    data[start + 4] = east;
    data[start + 5] = vehicle.slope.pitch - DIP;
    data[start + 6] = south;
    data[start + 7] = STRENGTH * Math.min(1, Math.abs(vehicle.speed) / FULL_FROM_MPS);
  }
}
