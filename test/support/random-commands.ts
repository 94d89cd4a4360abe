import { between, chance, pick } from '../../src/core/base/random.ts';
import { SUPPORT_KINDS } from '../../src/core/rules/support.ts';
import { BUILD_KINDS } from '../../src/core/rules/works.ts';

/** A well-formed command of any kind. Most name the side's own units and make sense; some do not. */
export function randomCommand(view, stream) {
  const anyId = (things) =>
    things.length === 0 || chance(stream, 0.05) ? Math.floor(between(stream, -2, 400)) : pick(stream, things).id;
  const everyone = [...view.squads, ...view.vehicles];
  const unit = pick(stream, everyone);
  const units = chance(stream, 0.7) ? [unit.id] : [anyId(everyone), anyId(everyone), anyId(unit.men ?? [])];
  const sappers = [anyId(view.squads.filter((squad) => squad.role === 'engineer'))];
  const near = (centre, spreadM) => ({
    x: centre.x + between(stream, -spreadM, spreadM),
    z: centre.z + between(stream, -spreadM, spreadM),
  });
  const to = pick(stream, [
    near(unit, 40),
    near(pick(stream, view.places), 60),
    near(pick(stream, view.places), 60),
    near({ x: 0, z: 0 }, view.map.sizeM * 0.55),
  ]);
  const queue = chance(stream, 0.2);
  const heading = between(stream, -10, 10);
  const truck = view.vehicles.find((vehicle) => vehicle.kind === 'supplyTruck') ?? unit;

  return pick(stream, [
    { kind: 'move', units, to, queue },
    { kind: 'attack-move', units, to, queue },
    { kind: 'attack-move', units, to: near({ x: 0, z: 0 }, 60) },
    { kind: 'patrol', units, to, queue },
    { kind: 'attack', units, target: anyId(view.contacts), queue },
    { kind: 'face', units, heading, to, widthM: between(stream, -10, 90) },
    { kind: 'face', units, heading, queue },
    { kind: pick(stream, ['stop', 'retreat', 'rally', 'refill', 'cancel-build']), units },
    { kind: 'hold-fire', units, on: chance(stream, 0.4) },
    { kind: 'board', units, carrier: anyId(view.vehicles) },
    { kind: 'unload', units: [anyId(view.vehicles)], queue },
    { kind: 'unload', units },
    { kind: 'man', units, works: [anyId(view.works), anyId(view.works)] },
    { kind: 'build', units: sappers, work: pick(stream, BUILD_KINDS) },
    { kind: 'build', units: sappers, work: pick(stream, BUILD_KINDS), at: near(truck, 18), heading },
    { kind: 'clear', units: sappers, work: anyId([...view.works, ...view.contacts]) },
    { kind: 'support', what: pick(stream, SUPPORT_KINDS), at: to, heading },
    { kind: 'cancel-build', units: sappers },
    { kind: 'recover', units: sappers, vehicle: anyId(view.vehicles) },
    { kind: 'land-at', beach: Math.floor(between(stream, -1, 4)) },
    { kind: 'spawn-at', choice: pick(stream, ['nearest', 'base', 'vehicle']) },
  ]);
}
