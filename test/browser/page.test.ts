import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { countLive, heldMemory } from '../../tools/browser/memory.ts';
import { openBlank } from '../../tools/browser/open-game.ts';
import { leaveForLobby } from '../../tools/monkey/in-page.ts';
import { assertNear, FLAT_FIELD } from '../support/scenario.ts';
import { assertTidyLayout, stageBusiest } from './layout.ts';
import { Player } from './player.ts';

let player;
before(async () => {
  player = await Player.open({ lobby: 1, manual: 0, seed: 3, tickets: 60 });
  await player.skipPixels();
});
afterEach(() => assert.deepEqual(player.errors, []));
after(() => player.close());

const textsOf = (labels) => labels.map(({ text }) => text);

/** Another tab of the same browser, at an address that may not start. */
async function visit(query) {
  const tab = await openBlank({ browser: player.page.browser(), url: new URL('.', player.page.url()).href });
  await tab.page.goto(`${tab.url}?${query}`);
  return tab;
}

test('a player starts from the force builder, sends a squad to capture a place, and plays on to the debrief', async () => {
  await player.press('[data-row=start] [value=base]');
  await player.press('[data-do=start]');
  await player.draw();
  await player.select('SQ-01');
  await player.press('.place[title^=Depot]');
  await player.draw();
  await player.rightClick({ x: 640, y: 360 });
  assert.match((await player.texts('[data-label=SQ-01] .status'))[0], /^Depot · \d+ m$/);

  await player.waitFor(`view().places.some(({ name, owner }) => name === 'Depot' && owner === 0)`, 300);
  assert.ok((await player.texts('.feed .major')).includes('BLUFOR took Depot'));

  await player.waitFor('app.match.result', 1500);
  assert.deepEqual(await player.texts('.debrief h1'), ['DEFEAT']);
  const { teams } = await player.read(() => app.match.summary());
  assert.ok((await player.texts('.debrief tr')).includes(`Captures 1 ${teams[1].captures}`));
  assert.equal(await player.read(() => document.querySelectorAll('.ticket-graph .capture.team-0').length), 1);

  await player.press('.debrief .primary');
  assert.deepEqual(await player.read(() => [app.match.tick, app.match.result, app.commands]), [0, null, []]);
  assert.equal((await player.texts('.top-bar')).length, 1);
});

test('hiding a card’s label or status restyles only a small part of the HUD', async () => {
  await player.page.tracing.start({ categories: ['devtools.timeline'] });
  await player.read(() => {
    for (const element of ['.unit .name', '.unit .name', '.unit .status', '.unit .status'].map((name) =>
      document.querySelector(name),
    )) {
      element.hidden = !element.hidden;
      document.body.getBoundingClientRect();
    }
  });
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await player.page.tracing.stop()));
  const counts = traceEvents.filter(({ name }) => name === 'UpdateLayoutTree').map(({ args }) => args.elementCount);
  assert.ok(counts.length >= 4 && counts.slice(-3).every((count) => count < 100), `${counts} elements`);
});

test('a unit off both axes is in the same place in the scene, the fog and the minimap', async () => {
  const at = { x: 130, z: 310 };
  await player.stage([[0, 'truck', 0, 0]], at);
  await player.read(() => void (app.camera.yaw = 0.7));
  await player.draw();
  const truck = await player.find({ label: 'TR-01' });
  assertNear(Math.hypot(truck.x - 640, truck.y - 360), 0, 24, 'the truck’s distance from the middle of the screen');
  assert.equal(await player.read(({ x, y }) => app.pick(x, y), truck), truck.id);

  const mirrors = [at, { x: -at.x, z: at.z }, { x: at.x, z: -at.z }, { x: at.z, z: at.x }];
  const sights = await player.read((points) => {
    const { scene } = app.session.play;
    const canvas = document.querySelector('.minimap canvas');
    const colourAt = (x, z) => {
      const [column, row] = [x, z].map((metres) => Math.floor((metres / scene.map.sizeM + 0.5) * canvas.width));
      return [...canvas.getContext('2d').getImageData(column, row, 1, 1).data];
    };
    const [, ownGreen, ownBlue] = colourAt(points[0].x, points[0].z);
    app.camera = { x: 0, z: 0 };
    app.render();
    return points.map(({ x, z }) => ({
      isLit: scene.fog.isLit(x, z),
      hasBlip: ownBlue === 255 && ownGreen === 139 && colourAt(x, z)[2] === 255,
      isMapLit: colourAt(x + 70, z)[0] > 190,
    }));
  }, mirrors);
  assert.deepEqual(
    sights,
    [true, false, false, false].map((is) => ({ isLit: is, hasBlip: is, isMapLit: is })),
  );

  const map = await player.read(() => document.querySelector('.minimap canvas').getBoundingClientRect().toJSON());
  const share = (metres) => metres / FLAT_FIELD.sizeM + 0.5;
  await player.click({ x: map.x + share(at.x) * map.width, y: map.y + share(at.z) * map.height });
  const camera = await player.camera();
  assertNear(Math.hypot(camera.x - at.x, camera.z - at.z), 0, 15, 'the camera’s distance from the truck');
});

test('an unseen enemy has no tag, is not on screen and cannot be picked', async () => {
  await player.stage([
    [0, 'truck', -60, 0],
    [1, 'truck', 60, 0],
  ]);
  const spot = await player.ground(60, 0);
  assert.equal(await player.read(({ x, y }) => app.pick(x, y - 8), spot), null);
  assert.deepEqual(await player.read(() => app.onScreen().map(({ label }) => label)), ['TR-01']);
  assert.deepEqual(textsOf((await player.labels()).tags), ['TR-01']);
});

test('units off screen get pointers that merge, and a click on one goes there', async () => {
  await player.stage([
    [0, 'rifle', 300, 0],
    [0, 'rifle', 310, 10],
    [0, 'rifle', 320, 0],
    [0, 'truck', -200, 0],
  ]);
  const { pointers } = await player.labels();
  assert.deepEqual(textsOf(pointers), ['SQ-01 +2 300 m', 'TR-01 200 m']);
  await player.card('TR-01');
  await player.click(pointers[0]);
  await player.draw();
  await player.find({ label: 'SQ-01' });
  assert.deepEqual([await player.selected(), await player.commands()], [['TR-01'], []]);

  // A screen reader has them as buttons.
  const spoken = await player.page.$('::-p-aria([name="Go to TR-01, off screen"][role="button"])');
  await spoken.evaluate((button) => button.click());
  await spoken.dispose();
  await player.draw();
  await player.find({ label: 'TR-01' });
});

test('a wreck still lies and burns when its match is put on the page anew, as after a load or a seek', async () => {
  await player.stage([[0, 'tank', 0, 0]]);
  const [before, after] = await player.read(() => {
    const picture = () => {
      app.render();
      const { units, effects } = app.session.play.scene;
      const drawn = units.units.batches.reduce((sum, batch) => sum + batch.instances.count, 0);
      return { drawn, fires: effects.fires.fires.length };
    };
    strike('TK-01');
    app.step(1);
    app.step(100);
    const seen = picture();
    app.session.start(app.session.play.source, { keepView: true });
    return [seen, picture()];
  });
  assert.ok(before.drawn > 0);
  assert.deepEqual(after, { drawn: before.drawn, fires: 1 });
});

test('in the running loop a tag keeps to its unit, and a card changes with the tick', async () => {
  await player.stage([[0, 'truck', -40, 0]]);
  const { worstCss, status } = await player.read(() => {
    const { session } = app;
    const truck = unit('TR-01');
    const offset = () => {
      const { left, right, bottom } = session.play.hud.labels.tags.shown[0].box;
      const body = {};
      session.play.scene.place(truck.id, body);
      const at = session.play.scene.camera.project(body.x, body.y, body.z);
      return { x: (left + right) / 2 - at.x, y: bottom - at.y };
    };
    const first = offset();
    session.play.match.order(0, { kind: 'move', units: [truck.id], to: { x: truck.x + 90, z: truck.z } });
    let worstCss = 0;
    let status;
    for (let frame = 1; frame <= 240; frame++) {
      if (frame > 200) session.play.scene.camera.panBy(3.3, 1.7);
      session.frame(1 / 60);
      const { x, y } = offset();
      worstCss = Math.max(worstCss, Math.abs(x - first.x), Math.abs(y - first.y));
      if (frame === 1) status = document.querySelector('[data-label=TR-01] .status').textContent;
    }
    return { worstCss, status };
  });
  assert.ok(worstCss < 2.5, `it was ${worstCss} px out`);
  assert.match(status, /^Moving/);
});

test('a tag is in the picture, in the style sheet’s colours', async () => {
  await player.stage([[0, 'truck', 0, 0]]);
  await player.select('TR-01');
  const colours = await player.read(() => {
    const { backend, canvas, play } = app.session;
    const { draw } = backend;
    delete backend.draw;
    app.render();
    backend.draw = draw;
    const { left, right, bottom } = play.hud.labels.tags.shown[0].box;
    const [gl, row] = [canvas.getContext('webgl2'), new Uint32Array(right - left)];
    gl.readPixels(
      left,
      canvas.height - bottom + 10,
      row.length,
      1,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      new Uint8Array(row.buffer),
    );
    // From where the symbol ends.
    return [...new Set(row.slice(25))].map((abgr) => abgr.toString(16));
  });
  assert.deepEqual(colours.sort(), ['ff24141d', 'ff48caf6']);
});

test('radio text stays text', async () => {
  const text = '<img src=x onerror=alert(1)> & go';
  await player.read((line) => app.match.order(0, { kind: 'radio', text: line }), text);
  await player.wait(0.1);
  assert.deepEqual(await player.texts('.feed .words'), [text]);
});

test('the HUD writes nothing while nothing changes', async () => {
  await player.stage([[0, 'engineer', 0, 0]]);
  await player.select('SQ-01');
  await player.draw(1);
  const writes = await player.read(() => {
    const observer = new MutationObserver(() => {});
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    for (let frame = 0; frame < 4; frame++) app.render(0.1);
    return observer.takeRecords().map(({ target, attributeName }) => `${target.className} ${attributeName}`);
  });
  assert.deepEqual(writes, []);
});

test('with the largest force, nothing overlaps or is cut off, and the HUD covers under a quarter', async () => {
  await stageBusiest(player);
  await assertTidyLayout(player);
  // Vehicles in the selection bring tiles of their own.
  await player.key('Backquote');
  await assertTidyLayout(player);
});

test('with a hint up too, nothing overlaps, and the HUD covers under a quarter', async () => {
  await stageBusiest(player);
  await player.read(async () => {
    const [{ Hints, HINTS }, { keymap, play }] = [await import('/src/ui/coach/hints.ts'), app.session];
    const hints = new Hints(play.controls, { keymap, isTouch: false }, { markSeen() {} }, () => {});
    play.hud.slots.right.append(hints.card.element);
    hints.show(HINTS.toSorted((a, b) => b.phrase.length - a.phrase.length)[0], view().base);
  });
  await assertTidyLayout(player);
});

test('pointers on every side keep clear of the HUD and of each other, on every screen', async () => {
  const far = Array.from({ length: 8 }, (_, i) => [0, 'rifle', 300 * Math.sin(i * 0.785), 300 * Math.cos(i * 0.785)]);
  await player.stage([[0, 'engineer', 0, 0], ...far]);
  await player.key('Backquote');
  await assertTidyLayout(player);
  assert.ok((await player.labels()).pointers.length >= 2);
});

test('a match that has left the page is not kept, nor is its map', async () => {
  await player.read(async () => {
    const { loadMap } = await import('/src/core/maps/index.ts');
    window.relics = [app.session.play, loadMap('hollow')].map((each) => new WeakRef(each));
  });
  await player.stage([[0, 'rifle', 0, 0]], undefined, { isOnDefaultMap: true });
  await heldMemory(player.page);
  assert.deepEqual(await player.read(() => relics.map((each) => each.deref() !== undefined)), [false, false]);
  assert.equal(await countLive(player.page, 'Play', 'app/play'), 1);
});

test('a match that the browser still holds does not hold those that came after it', async () => {
  await player.read(() => void (window.held = app.session.play));
  await player.read(leaveForLobby);
  await player.read(() => document.querySelector('[data-do=start]').click());
  await heldMemory(player.page);
  assert.equal(await countLive(player.page, 'Lobby', 'ui/lobby/lobby'), 0);
});

test('the view parameters set the camera, and hud=0 hides the HUD', async () => {
  const tab = await visit('map=hollow&cpu=both&freeze=1&x=40&z=-60&zoom=2&yaw=1&pitch=0.9&hud=0&warp=2');
  const state = await tab.page.evaluate(async () => {
    await app.ready;
    return { ...app.camera, tick: app.match.tick, hasHud: document.querySelector('.hud').checkVisibility() };
  });
  await tab.close();
  assert.deepEqual(state, { x: 40, z: -60, zoom: 2, yaw: 1, pitch: 0.9, tick: 20, hasHud: false });
  assert.deepEqual(tab.errors, []);
});

test('a picture that stays lost saves the match and offers a reload, after which it resumes', async () => {
  const tab = await visit('map=hollow&loadout=balanced&freeze=1&manual=0');
  const hash = await tab.page.evaluate(async () => {
    await app.ready;
    app.step(30);
    const wait = window.setTimeout;
    window.setTimeout = (run, ms) => wait(run, Math.min(ms, 50));
    app.session.canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    return app.match.hash();
  });
  const reload = await tab.page.waitForSelector('[data-do=reload]');
  assert.match(await tab.page.$eval('.menu p', (words) => words.innerText), /The match is saved/);
  await Promise.all([tab.page.waitForNavigation(), reload.click()]);
  await tab.page.evaluate('app.ready.then(() => app.freeze())');
  await (await tab.page.waitForSelector('[data-do=resume]', { visible: true })).click();
  await tab.page.waitForFunction(`!document.querySelector('.lobby')`, { polling: 50 });
  assert.equal(await tab.page.evaluate('app.match.hash()'), hash);
  await tab.close();
  assert.deepEqual(tab.errors, []);
});

test('a bad parameter gets one line, as text, that names the valid values, and a Retry button', async () => {
  const tab = await visit('map=<b>moon</b>');
  const shown = await tab.page.evaluate(async () => ({
    rejection: await app.ready.catch((fault) => fault.message),
    line: document.querySelector('#failure-reason').innerText,
    button: document.activeElement.innerText,
  }));
  await tab.close();
  assert.match(shown.line, /^map must be .*valley2km.*, not "<b>moon<\/b>"\.$/);
  assert.deepEqual([shown.rejection, shown.button, tab.errors], [shown.line, 'Retry', []]);
});
