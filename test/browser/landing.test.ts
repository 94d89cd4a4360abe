import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Player } from './player.ts';

const TABLET = { width: 1180, height: 820, hasTouch: true, isMobile: true };

for (const way of ['mouse', 'touch']) {
  test(`a player picks a beach, loads an amphibian and lands, by ${way}`, async (context) => {
    const isTouch = way === 'touch';
    const player = await Player.open(
      { map: 'peninsula', cpu: 'none', mobile: isTouch },
      isTouch ? { viewport: TABLET } : {},
    );
    context.after(() => player.close());
    await player.skipPixels();
    if (isTouch) player.click = ({ x, y }) => player.page.touchscreen.tap(x, y);
    await player.wait(1);

    await player.press('[data-beach="North Cove"]');
    assert.deepEqual(await player.texts('[data-beach][aria-pressed=true]'), ['North Cove']);

    await player.card('SQ-01');
    await player.button('load');
    await player.click(await player.find({ label: 'AV-01' }));
    assert.deepEqual(await player.selected(), ['AV-01']);
    assert.ok(await player.read(() => unit('SQ-01').men.every((man) => man.location.kind === 'aboard')));

    const beach = await player.read(() => {
      app.camera = { x: -295, z: -80 };
      app.render();
      return screenOf({ x: -295, z: -80 });
    });
    await (isTouch ? player.click(beach) : player.rightClick(beach));
    await player.waitFor("unit('AV-01').x > -300 && unit('AV-01').order.kind === 'idle'", 90);
    await player.button('unload');
    await player.waitFor("unit('SQ-01').men.every((man) => man.location.kind === 'field')", 5);

    await player.waitFor("unit('SQ-02').men.every((man) => man.location.kind === 'field')", 60);
    const { x, z } = await player.read(() => unit('SQ-02'));
    assert.ok(Math.hypot(x + 160, z + 305) < 40, `SQ-02 landed at ${x}, ${z}`);
    assert.deepEqual(player.errors, []);
  });
}
