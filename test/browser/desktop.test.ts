// The ways in which real keyboards, mice, trackpads and windows trip games up.

import assert from 'node:assert/strict';
import { after, afterEach, before, beforeEach, test } from 'node:test';
import { assertNear } from '../support/scenario.ts';
import { Player } from './player.ts';

let player;
let ground;
before(async () => {
  player = await Player.open();
  await player.skipPixels();
});
beforeEach(async () => {
  await player.stage([[0, 'rifle', 0, 0]]);
  await player.select('SQ-01');
  ground = await player.ground(25, -10);
});
afterEach(() => assert.deepEqual(player.errors, []));
after(() => player.close());

const kinds = async () => (await player.commands()).map((command) => command.kind);

/** For events that a driven browser cannot make. True if the page cancelled it. */
function dispatch(type, name, fields) {
  return player.read(
    (type, name, { scale, ...fields }) => {
      const event = new window[type](name, { bubbles: true, cancelable: true, ...fields });
      return !document.querySelector('#field').dispatchEvent(Object.assign(event, { scale }));
    },
    type,
    name,
    fields,
  );
}

test('keys act by position on any layout, and tiles show what the layout prints', async () => {
  await dispatch('KeyboardEvent', 'keydown', { code: 'KeyO', key: 'щ' });
  assert.deepEqual(await kinds(), ['hold-fire']);
  assert.deepEqual(await player.texts('[data-action=holdFire] kbd'), ['Щ']);

  await player.read(() => app.session.keymap.rebind('stop', 'KeyO'));
  await player.key('KeyO');
  assert.deepEqual(await kinds(), ['hold-fire', 'stop']);
  assert.deepEqual(await player.texts('[data-action=stop] kbd'), ['O']);
  await player.read(() => void (app.session.keymap.bindings = {}));
});

test('the browser keeps its Ctrl and Command shortcuts, and Alt does not reach the menu bar', async () => {
  for (const code of ['KeyT', 'KeyL', 'KeyR', 'KeyF', 'Digit1']) {
    assert.equal(await dispatch('KeyboardEvent', 'keydown', { code, ctrlKey: true }), false);
    assert.equal(await dispatch('KeyboardEvent', 'keydown', { code, metaKey: true }), false);
  }
  assert.deepEqual(await kinds(), []);
  for (const name of ['keydown', 'keyup'])
    assert.ok(await dispatch('KeyboardEvent', name, { key: 'Alt', code: 'AltLeft' }));
});

test('orders can be queued with no Shift, which Firefox keeps for its menu', async () => {
  await player.button('queue');
  await player.rightClick(ground);
  await player.rightClick(await player.ground(-25, -10));
  assert.equal(await player.read(() => unit('SQ-01').queue.length), 1);
});

test('Ctrl and a click gives one order and keeps the selection, even if no release arrives', async () => {
  const pointer = { pointerType: 'mouse', clientX: ground.x, clientY: ground.y };
  await dispatch('PointerEvent', 'pointerdown', { ...pointer, ctrlKey: true, buttons: 1 });
  assert.ok(await dispatch('MouseEvent', 'contextmenu', { ctrlKey: true }));
  await player.mouse.move(ground.x + 80, ground.y + 80);
  assert.deepEqual(await player.texts('.drag-box'), []);
  assert.deepEqual(await kinds(), ['move']);

  await player.click(ground, { key: 'Control' });
  assert.deepEqual(await kinds(), ['move', 'move']);
  assert.deepEqual(await player.selected(), ['SQ-01']);
});

test('a right click that drifts is an order, and a right drag only turns', async () => {
  await player.drag(ground, { x: ground.x + 4, y: ground.y + 2 }, 'right');
  assert.equal((await player.camera()).yaw, 0);
  assert.deepEqual(await kinds(), ['move']);

  await player.drag(ground, { x: ground.x + 100, y: ground.y }, 'right');
  assertNear((await player.camera()).yaw, 0.6, 0.01);
  assert.deepEqual(await kinds(), ['move']);
});

test('losing the focus drops held keys, drags and edge panning', async () => {
  const drift = async () => {
    const { x } = await player.camera();
    await player.draw(0.25);
    return Math.round((await player.camera()).x - x);
  };
  const blur = () => player.read(() => dispatchEvent(new Event('blur')));

  await player.keyboard.down('KeyD');
  assert.equal(await drift(), 28);
  await blur();
  assert.equal(await drift(), 0);
  await player.keyboard.up('KeyD');

  await player.mouse.move(0, 360);
  assert.equal(await drift(), -28);
  await blur();
  assert.equal(await drift(), 0);

  await player.mouse.move(300, 300);
  await player.mouse.down();
  await player.mouse.move(340, 340);
  assert.equal((await player.texts('.drag-box')).length, 1);
  await blur();
  assert.deepEqual(await player.texts('.drag-box'), []);
  await player.mouse.up();
  assert.deepEqual(await player.selected(), ['SQ-01']);
});

test('a button released outside the window ends its drag with no order', async () => {
  await player.mouse.move(ground.x, ground.y);
  await player.mouse.down({ button: 'right' });
  await dispatch('PointerEvent', 'pointermove', { pointerType: 'mouse', buttons: 0, clientX: 50, clientY: 300 });
  await player.mouse.up({ button: 'right' });
  assert.equal((await player.camera()).yaw, 0);
  assert.deepEqual(await kinds(), []);
});

test('wheel, pinch and Safari’s gesture zoom about the pointer, by their size, and never the page', async () => {
  const at = { clientX: Math.round(ground.x), clientY: Math.round(ground.y) };
  const zoomAfter = async (...events) => {
    await player.read(() => void (app.camera.zoom = 1));
    for (const event of events) assert.ok(await dispatch(...event));
    await player.draw(5);
    return (await player.camera()).zoom;
  };
  const wheel = (fields) => zoomAfter(['WheelEvent', 'wheel', { ...at, ...fields }]);

  assertNear(await wheel({ deltaY: 99 }), 0.707, 0.001);
  const now = await player.ground(25, -10);
  assertNear(Math.hypot(now.x - ground.x, now.y - ground.y), 0, 2, 'the slip of the ground under the pointer');
  assertNear(await wheel({ deltaY: 3, deltaMode: 1 }), 0.707, 0.001);
  assertNear(await wheel({ deltaY: 5, ctrlKey: true }), 0.942, 0.001);
  const gesture = (name, scale) => ['MouseEvent', name, { ...at, scale }];
  assertNear(await zoomAfter(gesture('gesturestart', 1), gesture('gesturechange', 0.5)), 0.5, 0.001);
});

test('a sideways scroll and a middle drag pan', async () => {
  const { x } = await player.camera();
  assert.ok(await dispatch('WheelEvent', 'wheel', { deltaX: 80 }));
  assertNear((await player.camera()).x, x + 10, 0.01);
  await player.drag(ground, { x: ground.x + 160, y: ground.y }, 'middle');
  assertNear((await player.camera()).x, x - 10, 0.01);
});

test('typing in a text box fires no hotkey', async () => {
  await player.read(() => document.body.appendChild(document.createElement('input')).focus());
  await player.keyboard.type('hold the quarry');
  assert.equal(await player.read(() => document.activeElement.value), 'hold the quarry');
  await player.read(() => document.activeElement.remove());
  assert.deepEqual(await kinds(), []);
  assert.equal(await player.read(() => app.session.pace.paused), false);
});

test('Space pauses without pressing the last button again, however it got the focus', async () => {
  await player.button('holdFire');
  await player.key('Space');
  assert.equal(await player.read(() => app.session.pace.paused), true);
  await player.page.focus('[data-action=holdFire]');
  await player.key('Space');
  assert.deepEqual(await kinds(), ['hold-fire']);
  await player.key('Enter');
  assert.deepEqual(await kinds(), ['hold-fire', 'hold-fire']);
});

test('a tab that was hidden for ten minutes carries on from where it was', async () => {
  const ticks = await player.read(() => {
    const request = window.requestAnimationFrame;
    let frame;
    window.requestAnimationFrame = (callback) => void (frame = callback);
    app.run();
    frame(1000);
    const setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    setHidden(true);
    frame(2000);
    frame(3000);
    setHidden(false);
    frame(601_000);
    const onReturn = app.match.tick;
    frame(601_150);
    window.requestAnimationFrame = request;
    return [onReturn, app.match.tick];
  });
  assert.deepEqual(ticks, [10, 12]);
});
