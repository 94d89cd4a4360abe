import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playDueTicks } from '../../src/app/tick-clock.ts';
import { ACTIONS, ACTION_IDS } from '../../src/input/actions.ts';
import { CameraRig } from '../../src/input/camera-rig.ts';
import { Keymap } from '../../src/input/keymap.ts';
import { Pace } from '../../src/input/pace.ts';
import { Camera } from '../../src/scene/camera.ts';
import { ICONS } from '../../src/ui/kit/icons.ts';
import { layOutCards } from '../../src/ui/hud/card-layout.ts';
import { BUILD_TILES, ORDER_TILES } from '../../src/ui/hud/tiles.ts';
import { assertNear, field } from '../support/scenario.ts';

const REFRESH_RATES = [30, 60, 144, 240];

test('no two actions share a default key', () => {
  const keys = ACTION_IDS.flatMap((action) => ACTIONS[action].keys);
  assert.deepEqual(keys, [...new Set(keys)]);
});

test('every order and build has a tile, and every tile an icon of 11 by 11 texels', () => {
  const tiles = [...ORDER_TILES, ...BUILD_TILES];
  const orders = ACTION_IDS.filter((action) => ['Orders', 'Build'].includes(ACTIONS[action].section));
  for (const action of orders) assert.ok(tiles.includes(action), action);
  for (const action of tiles) assert.ok(ICONS.has(action), action);
  for (const [name, rows] of ICONS) assert.match(rows.join('\n') + '\n', /^([.#tyrw]{11}\n){11}$/, name);
});

test('a rebound key leaves the action that had it, and the bindings survive being stored', () => {
  const keymap = new Keymap();
  assert.equal(keymap.rebind('advance', 'KeyA'), 'panLeft');

  const restored = new Keymap();
  restored.bindings = JSON.parse(JSON.stringify(keymap.bindings));
  assert.equal(restored.actionOf('KeyA'), 'advance');
  assert.equal(restored.actionOf('KeyZ'), undefined);
  assert.deepEqual(restored.keysOf('panLeft'), ['ArrowLeft']);
});

test('keys are named as the layout prints them, but digits stay digits', () => {
  const keymap = new Keymap();
  keymap.learn('KeyZ', 'w');
  keymap.learn('KeyT', 'е');
  keymap.learn('Digit1', '&');
  assert.deepEqual(
    ['advance', 'rally', 'group1'].map((action) => keymap.label(action)),
    ['W', 'Е', '1'],
  );
});

test('match speed runs from half to four times, and a hold stops the clock whatever the player chose', () => {
  const pace = new Pace();
  for (let i = 0; i < 9; i++) pace.shiftSpeed(-1);
  assert.equal(pace.rate, 0.5);
  for (let i = 0; i < 9; i++) pace.shiftSpeed(1);
  assert.equal(pace.rate, 4);
  pace.holds.add('manual');
  assert.equal(pace.rate, 0);
});

test('a match runs as fast at any refresh rate', () => {
  for (const hertz of REFRESH_RATES) {
    const time = { alpha: 1, elapsedS: 1 / hertz, speed: 1 };
    let ticks = 0;
    for (let frame = 0; frame < hertz * 60; frame++) {
      playDueTicks(time, () => ++ticks > 0);
      assert.ok(time.alpha >= 0 && time.alpha <= 1);
    }
    assertNear(ticks, 600, 1, `ticks at ${hertz} Hz`);
  }
});

test('ticks that a frame has no time for are let go, not owed', () => {
  const time = { alpha: 1, elapsedS: 60, speed: 1 };
  let ticks = 0;
  playDueTicks(time, () => ticks < 5 && ++ticks > 0);
  time.elapsedS = 0.1;
  playDueTicks(time, () => ++ticks > 0);
  assert.equal(ticks, 6);
});

test('a held key pans and turns as far at any refresh rate', () => {
  const after = (action, hertz) => {
    const camera = new Camera(field().terrain);
    camera.setView({ yaw: 0 });
    const rig = new CameraRig(camera);
    rig.held.add(action);
    for (let frame = 0; frame < hertz; frame++) rig.update({ elapsedS: 1 / hertz });
    return camera;
  };
  for (const hertz of REFRESH_RATES) {
    assertNear(after('panRight', hertz).target.x, 112.5, 0.01);
    assertNear(after('turnRight', hertz).yaw, 1.8, 0.001);
  }
});

test('cards always fit their strip, and works go to a second page before units’ cards shrink', () => {
  for (const widthCss of [200, 640, 1014, 1114, 1670])
    for (const rows of [1, 2])
      for (let count = 0; count <= 60; count++) {
        const { columns, cardCss, pageSize } = layOutCards(count, Math.min(count, 13), widthCss, rows);
        assert.ok(columns * (cardCss + 2) + (count > pageSize ? 46 : 0) <= widthCss);
        assert.ok(columns * rows >= Math.min(count, pageSize) && cardCss >= 54);
      }
  assert.deepEqual(
    [6, 13, 30].map((count) => layOutCards(count, Math.min(count, 13), 1114, 1).size),
    ['wide', 'narrow', 'narrow'],
  );
});
