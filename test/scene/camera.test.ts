import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Camera } from '../../src/scene/camera.ts';
import { lightAt } from '../../src/scene/daylight.ts';
import { ShadowFit } from '../../src/scene/shadow-fit.ts';
import { cornersOf } from './corners.ts';

const SEEDED = { seed: 7, numRuns: 150 };
const real = (min, max) => fc.double({ min, max, noNaN: true });
const views = fc.record({
  x: real(-600, 600),
  z: real(-600, 600),
  zoom: real(0.3, 6),
  yaw: real(-3, 3),
  pitch: real(0.4, 1.4),
});

function cameraOver(heightAt = () => 0, pixelRatio = 1) {
  const camera = new Camera({ sizeM: 2000, groundY: heightAt, walkY: heightAt, waterDepthM: () => 0 });
  camera.resize(1280, 720, pixelRatio);
  return camera;
}

function near(actual, expected, tolerance = 1e-6) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected} ± ${tolerance}`);
}

function rest(camera) {
  for (let frame = 0; frame < 120; frame++) camera.update({ elapsedS: 1 / 60 });
}

test('looking north, east is to the right and north is up', () => {
  const camera = cameraOver();
  camera.setView({ yaw: 0, zoom: 1, pitch: Math.PI / 6 });
  const { x, y } = camera.project(10, 0, -20);
  near(x, 640 + 80);
  near(y, 360 - 80);
});

test('zoom 2 shows 80 m at 8 texels a metre, and zooming out never grows the buffer', () => {
  const camera = cameraOver();
  const at = (zoom) => {
    camera.setView({ zoom });
    return [camera.widthCss / camera.cssPerM, camera.density, camera.texelPx, camera.bufferWidth];
  };
  assert.deepEqual(at(4), [40, 8, 4, 322]);
  assert.deepEqual(at(2), [80, 8, 2, 642]);
  assert.deepEqual(at(1), [160, 4, 2, 642]);
  assert.deepEqual(at(0.25), [640, 1, 2, 642]);
  assert.equal(camera.showsSymbols, true);
});

test("an iPad's buffer is under 0.6 megapixels", () => {
  const camera = cameraOver();
  camera.resize(1366, 1024, 2);
  assert.ok(camera.bufferWidth * camera.bufferHeight < 600_000);
});

test('unprojecting finds the hillside that was projected', () => {
  const hills = (x, z) => 20 + 10 * Math.sin(x / 60) + 8 * Math.cos(z / 45);
  const camera = cameraOver(hills);
  const property = fc.property(views, real(-30, 30), real(-30, 30), (view, east, south) => {
    camera.setView(view);
    const [x, z] = [view.x + east, view.z + south];
    const screen = camera.project(x, hills(x, z), z);
    const ground = camera.unproject(screen.x, screen.y);
    near(Math.hypot(ground.x - x, ground.z - z), 0, 0.1);
  });
  fc.assert(property, SEEDED);
});

test('a pan moves a fixed point by whole texels of the buffer, and by the pan itself on the screen', () => {
  const camera = cameraOver();
  const inBuffer = ({ centre, right, density }) => ((3.3 - centre.x) * right.x + (7.7 - centre.z) * right.z) * density;
  const property = fc.property(views, real(-50, 50), real(-50, 50), (view, right, down) => {
    camera.setView(view);
    const before = { texel: inBuffer(camera), screen: camera.project(3.3, 0, 7.7) };
    camera.panBy(right, down);
    const moved = inBuffer(camera) - before.texel;
    const screen = camera.project(3.3, 0, 7.7);
    near(moved, Math.round(moved));
    near(screen.x, before.screen.x - right);
    near(screen.y, before.screen.y - down);
    near(640 + (inBuffer(camera) - camera.remainder.x) * camera.texelPx, screen.x);
  });
  fc.assert(property, SEEDED);
});

for (const pixelRatio of [1, 1.25, 2, 3]) {
  test(`zoom keeps the ground under the pointer and rests on whole pixels, at pixel ratio ${pixelRatio}`, () => {
    const camera = cameraOver(() => 0, pixelRatio);
    for (const factor of [3.37, 1.21, 0.13]) {
      const ground = camera.unprojectAt(200, 500, 0);
      camera.zoomBy(factor, 200, 500);
      rest(camera);
      const screen = camera.project(ground.x, 0, ground.z);
      near(screen.x, 200);
      near(screen.y, 500);
      near(camera.texelPx, Math.round(camera.texelPx));
    }
  });
}

test('the widest zoom shows the whole map, from anywhere and however it is turned', () => {
  const camera = cameraOver();
  const property = fc.property(views, (view) => {
    camera.setView({ ...view, zoom: 0 });
    for (const x of [-1000, 1000]) for (const z of [-1000, 1000]) assert.ok(camera.sees(x, 0, z, 0.01));
  });
  fc.assert(property, SEEDED);
});

test('a shake dies away, and a pan ends a follow', () => {
  const camera = cameraOver();
  camera.following = 5;
  camera.update({ elapsedS: 0 }, { x: 30, y: 12, z: -40 });
  assert.deepEqual(camera.project(30, 12, -40), { x: 640, y: 360 });
  camera.panBy(1, 0);
  assert.equal(camera.following, null);

  camera.jumpTo(0, 0);
  camera.shake(0.5);
  camera.update({ elapsedS: 0.005 });
  assert.ok(Math.hypot(camera.centreTexel.x, camera.centreTexel.y) >= 1);
  rest(camera);
  assert.equal(Math.hypot(camera.centreTexel.x, camera.centreTexel.y), 0);
});

test('the shadow box holds the view at any hour, and is kept through a short pan', () => {
  const camera = cameraOver();
  const along = (point, axis) => point.x * axis.x + point.y * axis.y + point.z * axis.z;
  const property = fc.property(views, real(0, 24), (view, hour) => {
    const fit = new ShadowFit();
    const { sun } = lightAt(hour);
    camera.setView(view);
    assert.equal(fit.update(camera, sun, 2048), true);
    camera.panBy(30, 20);
    assert.equal(fit.update(camera, sun, 2048), false);

    for (const corner of cornersOf(camera)) {
      assert.ok(Math.abs(along(corner, fit.right) - fit.middle.x) < fit.halfSideM);
      assert.ok(Math.abs(along(corner, fit.up) - fit.middle.y) < fit.halfSideM);
      assert.ok(Math.abs(along(corner, sun) - fit.middle.z) < fit.halfDepthM);
    }
  });
  fc.assert(property, SEEDED);
});
