import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lightAt } from '../../src/scene/daylight.ts';
import { PAINTED_TONE, Palette, PALETTE_ROWS, RAMP, rampColour } from '../../src/scene/palette.ts';
import { ShadowQuality } from '../../src/scene/shadow-quality.ts';

function run(quality, seconds, frameS, gpuBehind) {
  for (let elapsedS = 0; elapsedS < seconds; elapsedS += frameS) quality.record({ elapsedS: frameS }, gpuBehind, 4096);
  return quality.size(4096);
}

test('light goes from day to night and back without a jump', () => {
  assert.deepEqual(
    [12, 23, 3, 36].map((hour) => lightAt(hour).darkness),
    [0, 1, 1, 0],
  );
  for (let minute = 0; minute < 24 * 60; minute++) {
    const [now, next] = [lightAt(minute / 60), lightAt((minute + 1) / 60)];
    assert.ok(Math.hypot(now.sun.x - next.sun.x, now.sun.y - next.sun.y, now.sun.z - next.sun.z) < 0.04);
    assert.ok(Math.abs(now.darkness - next.darkness) < 0.01);
  }
});

test('ramps pass through their keys, and the ground ramps follow the biome', () => {
  assert.deepEqual(rampColour('blue', 6), [0x1c, 0x5b, 0xd0]);
  assert.deepEqual(new Palette('baltic').colour(RAMP.water, 15), [0xdc, 0xec, 0xec]);
});

test('a painted colour gets a ramp of its own, or the nearest once the palette is full', () => {
  const palette = new Palette('oasis');
  const pink = palette.rampFor([250, 20, 200]);
  assert.deepEqual(palette.colour(pink, PAINTED_TONE), [250, 20, 200]);
  assert.ok(palette.colour(pink, 6)[0] < 160);

  for (let green = 0; green < 256; green++) assert.ok(palette.rampFor([0, green, 0]) < PALETTE_ROWS);
  assert.equal(palette.rampFor([248, 22, 201]), pink);
});

test('shadows step down after six slow seconds, and back up after twenty easy ones', () => {
  const quality = new ShadowQuality();
  assert.equal(run(quality, 5.5, 1 / 15, true), 4096);
  assert.equal(run(quality, 1, 1 / 15, true), 2048);
  assert.equal(run(quality, 30, 1 / 15, true), 1024);
  assert.equal(run(quality, 19, 1 / 60, false), 1024);
  assert.equal(run(quality, 2, 1 / 60, false), 2048);
});

test('a frame rate capped at 30 is slow only if the GPU is behind, and a hidden tab never is', () => {
  const quality = new ShadowQuality();
  assert.equal(run(quality, 60, 1 / 30, false), 4096);
  assert.equal(run(quality, 60, 5, true), 4096);
  assert.equal(run(quality, 7, 1 / 30, true), 2048);
  assert.equal(run(quality, 21, 1 / 30, false), 4096);
});
