import assert from 'node:assert/strict';

/** Runs in the page. */
async function startLanding() {
  const { Match } = await import('/src/core/match/match.ts');
  const { readParameters, settingsFrom } = await import('/src/core/protocol/parameters.ts');
  const match = new Match(settingsFrom(readParameters({ map: 'peninsula', cpu: 'none' })));
  app.session.start({ match, watch: 0, isCommanded: true });
}

/** The player picks a beach, loads an amphibian and lands. */
export async function assertLands(player) {
  await player.read(startLanding);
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
  await player.rightClick(beach);
  await player.waitFor("unit('AV-01').x > -300 && unit('AV-01').order.kind === 'idle'", 90);
  await player.button('unload');
  await player.waitFor("unit('SQ-01').men.every((man) => man.location.kind === 'field')", 5);

  await player.waitFor("unit('SQ-02').men.every((man) => man.location.kind === 'field')", 60);
  const { x, z } = await player.read(() => unit('SQ-02'));
  assert.ok(Math.hypot(x + 160, z + 305) < 40, `SQ-02 landed at ${x}, ${z}`);
}
