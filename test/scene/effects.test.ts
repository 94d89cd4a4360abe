import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Camera } from '../../src/scene/camera.ts';
import { PARTICLE, PARTICLE_FLOATS } from '../../src/scene/description.ts';
import { Effects } from '../../src/scene/effects/effects.ts';
import { MOTE_CAPACITY } from '../../src/scene/effects/motes.ts';

const MUZZLE = { x: 1, y: 1.8, z: 0.5 };
const ARMED = { muzzleOf: (_, out) => Boolean(Object.assign(out, MUZZLE)) };
const ORIGIN = { x: 0, y: 0, z: 0 };

function battlefield(waterDepthM = 0) {
  const bed = () => 0 - waterDepthM;
  const terrain = { sizeM: 1000, groundY: bed, walkY: bed, waterDepthM: () => waterDepthM, surfaceAt: () => 0 };
  const effects = new Effects({ terrain }, { terrain, cover: [] }, new Camera(terrain));
  let lastTick = 0;
  return {
    effects,
    observe(tick, events, vehicles = []) {
      lastTick = tick;
      effects.observe({ tick, events, squads: [], vehicles, contacts: [], missions: [], warnings: [] });
    },
    shown(nowS, kind) {
      effects.draw({ alpha: nowS * 10 - lastTick + 1 }, ARMED);
      const { data, count } = effects.canvas.particles;
      return Array.from({ length: count }, (_, i) => data.slice(i * PARTICLE_FLOATS, (i + 1) * PARTICLE_FLOATS))
        .filter((particle) => particle[7] === PARTICLE[kind])
        .map(([x, y, z]) => ({ x, y, z }));
    },
  };
}

const shot = (weapon, flightS) => ({
  kind: 'shot',
  team: 0,
  unit: 1,
  weapon,
  from: ORIGIN,
  to: { x: 31, y: 1.8, z: 0.5 },
  flightS,
});
const impact = (weapon, at = ORIGIN) => ({ kind: 'impact', team: 0, weapon, at, on: 'ground' });

test('a shot flashes at the drawn muzzle, lights it, and flies to its target', () => {
  const { effects, observe, shown } = battlefield();
  observe(1, [shot('tankGun', 1)]);
  const [flash] = shown(0.1, 'flash');
  assert.ok(Math.hypot(flash.x - MUZZLE.x, flash.y - MUZZLE.y, flash.z - MUZZLE.z) < 1e-6);
  assert.ok(effects.canvas.lamps.count > 0);
  assert.ok(Math.abs(shown(0.55, 'streak')[0].x - 16) <= 1.5);
  assert.deepEqual(shown(1.2, 'streak'), []);
});

test('a mortar bomb arcs, and a rocket leaves smoke along its way', () => {
  const { observe, shown } = battlefield();
  observe(1, [shot('mortar', 4)]);
  assert.ok(shown(2, 'streak')[0].y > 15);
  observe(101, [shot('launcher', 1)]);
  assert.ok(shown(10.9, 'puff').filter(({ x }) => x > 8 && x < 24).length >= 10);
});

test('a blast scorches land but splashes in water', () => {
  const [land, river] = [battlefield(), battlefield(2)];
  for (const { observe } of [land, river]) observe(1, [impact('mortar')]);
  assert.deepEqual([land.shown(0.3, 'fireball').length, land.effects.stains.count], [1, 1]);
  assert.deepEqual([river.shown(0.3, 'fireball').length, river.effects.stains.count], [0, 0]);
  assert.equal(river.shown(0.3, 'ripple')[0].y, 0);
});

test('a wreck burns for 45 s, smoulders, and goes out', () => {
  const { observe, shown } = battlefield();
  observe(1, [{ kind: 'destroyed', team: 1, unit: 9, what: 'tank', weapon: 'tankGun', at: ORIGIN, heading: 0 }]);
  assert.equal(shown(44, 'flame').length, 3);
  assert.equal(shown(47, 'flame').length, 0);
  assert.ok(shown(55, 'puff').length > 0);
  assert.equal(shown(80, 'puff').length, 0);
});

test('a moving truck raises dust behind it, and a parked one none', () => {
  const { observe, shown } = battlefield();
  const truck = { ...ORIGIN, id: 2, kind: 'truck', pose: 'ground', heading: 0, health: 1 };
  observe(1, [], [{ ...truck, speed: 0 }]);
  assert.deepEqual(shown(0.1, 'puff'), []);
  observe(2, [], [{ ...truck, speed: 9 }]);
  assert.ok(shown(0.2, 'puff')[0].z > 2);
});

test('a barrage stays within the fixed pools, and what is far out of view takes nothing from them', () => {
  const { effects, observe, shown } = battlefield();
  observe(1, Array(500).fill(impact('mortar', { x: 450, y: 0, z: 450 })));
  observe(2, [impact('grenade')]);
  assert.equal(shown(0.3, 'fireball').length, 1);

  observe(3, Array(500).fill(impact('mortar')));
  shown(0.45, 'puff');
  assert.ok(effects.canvas.particles.count > 2000 && effects.canvas.particles.count <= MOTE_CAPACITY);
  assert.equal(effects.stains.count, 256);
});
