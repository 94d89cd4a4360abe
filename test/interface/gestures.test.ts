import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadMap } from '../../src/core/maps/index.ts';
import { CameraRig } from '../../src/input/camera-rig.ts';
import { Gestures } from '../../src/input/gestures.ts';
import { Camera } from '../../src/scene/camera.ts';

/** Plays `[event, finger, x, y, ms]` rows, and returns the names of the gestures that they made. */
function recognise(...events) {
  const heard = [];
  const answers = { press: true, hold: true, wantsTrace: false };
  const handlers = new Proxy(
    {},
    {
      get: (_, name) => () => {
        if (name !== 'press' && name !== 'wantsTrace' && heard.at(-1) !== name) heard.push(name);
        return answers[name];
      },
    },
  );
  const gestures = new Gestures(handlers);
  for (const [type, id, x, y, timeMs] of events) gestures[type]({ id, x, y, timeMs });
  return heard;
}

test('a press is a tap up to 449 ms and a hold from 450 ms, by the events’ own times', () => {
  assert.deepEqual(recognise(['down', 1, 0, 0, 1000], ['move', 1, 8, 8, 1100], ['up', 1, 8, 8, 1449]), ['tap']);
  assert.deepEqual(recognise(['down', 1, 0, 0, 1000], ['up', 1, 0, 0, 1450]), ['hold']);
  assert.deepEqual(recognise(['down', 1, 0, 0, 0], ['holdIsDue'], ['move', 1, 50, 0, 600], ['up', 1, 50, 0, 610]), [
    'hold',
  ]);
});

test('a drag flings only if the finger was still moving when it lifted', () => {
  const drag = [
    ['down', 1, 0, 0, 0],
    ['move', 1, 40, 0, 20],
    ['move', 1, 80, 0, 40],
  ];
  assert.deepEqual(recognise(...drag, ['up', 1, 80, 0, 50]), ['pan', 'fling']);
  assert.deepEqual(recognise(...drag, ['up', 1, 80, 0, 300]), ['pan']);
});

test('two fingers are never a tap or a hold, however they land and lift', () => {
  const both = [
    ['down', 1, 0, 0, 0],
    ['down', 2, 90, 0, 80],
  ];
  assert.deepEqual(recognise(...both, ['up', 1, 0, 0, 120], ['up', 2, 90, 0, 200]), []);
  assert.deepEqual(recognise(...both, ['up', 2, 90, 0, 120], ['holdIsDue'], ['up', 1, 0, 0, 900]), []);
});

test('a fling goes as far at 30 frames a second as at 240', () => {
  const [slow, fast] = [30, 240].map((rate) => {
    const camera = new Camera(loadMap('airfield').terrain);
    const rig = new CameraRig(camera);
    rig.fling(1500, 0);
    for (let frame = 0; frame < rate / 2; frame++) rig.update({ elapsedS: 1 / rate });
    return Math.hypot(camera.target.x, camera.target.z);
  });
  assert.ok(slow > 30 && Math.abs(slow - fast) < 0.01, `${slow} m and ${fast} m`);
});
