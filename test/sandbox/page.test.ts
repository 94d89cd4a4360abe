import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { launchChrome } from '../../tools/browser/launch.ts';
import { openGame } from '../../tools/browser/open-game.ts';

let browser;
before(async () => (browser = await launchChrome()));
after(() => browser.close());

/** Runs in the page. Software GL would be most of these tests' time, and few of them need its pixels. */
function prepare() {
  const gl = app.session.canvas.getContext('webgl2');
  gl.enable(gl.RASTERIZER_DISCARD);
  app.session.setLooks({ maxShadowSize: 1024 });

  window.saved = [];
  document.createElement = new Proxy(document.createElement, {
    apply(create, self, values) {
      const made = create.apply(self, values);
      if (values[0] === 'a') made.click = () => saved.push({ name: made.download, address: made.href });
      return made;
    },
  });
}

async function withGame(parameters, work) {
  const viewport = { width: 1100, height: 720 };
  const { page, errors, close } = await openGame({ adapt: 0, ...parameters }, { browser, viewport });
  try {
    await page.evaluate(prepare);
    await work(page, (label) => page.locator(`.engine :is(button, a)::-p-text(${label})`).click());
    assert.deepEqual(errors, []);
  } finally {
    await close();
  }
}

test('the sandbox opens with the engine panels, and each of them works', (t) =>
  withGame({ sandbox: 1 }, async (page, press) => {
    await t.test('the figures are those of the frame', async () => {
      const [text, { drawCalls }] = await page.evaluate(() => {
        app.render(1);
        return [document.querySelector('.engine .stats').innerText.replace(/\s+/g, ' '), app.stats];
      });
      assert.match(text, new RegExp(`Draws ${drawCalls} Buffer 552×362 .* Shadows 1024`));
    });

    await t.test('switches and sliders change the picture and the pace', async () => {
      for (const label of ['Outline', 'Shadows', 'Fog shading']) await press(label);
      for (const label of ['Texels/m', 'Speed', 'Hour']) await (await page.$(`[aria-label="${label}"]`)).press('End');
      const state = await page.evaluate(() => {
        document.activeElement.blur();
        app.render();
        const { frame, camera, options } = app.session.play.scene;
        const switches = [frame.outline, frame.shadowSize, options.fogShade];
        return [...switches, camera.texelsPerM, app.session.pace.speed, frame.light.darkness];
      });
      assert.deepEqual(state, [false, 0, false, 24, 4, 1]);
    });

    await t.test('cheats are given as commands', async () => {
      for (const label of ['Humvee', 'As OPFOR', 'Medic', 'Free builds', 'Autonomous orders']) await press(label);
      const commands = await page.evaluate(() => app.commands);
      assert.deepEqual(
        commands.map((command) => [command.unit ?? command.cheat, command.enemy ?? command.on]),
        [
          ['humvee', false],
          ['medic', true],
          ['freeBuilds', true],
          ['autonomous', false],
        ],
      );
    });

    await t.test('the survey saves a report, and leaves the match and the view as they were', async () => {
      const state = () => [app.match.hash(), app.camera.zoom, app.camera.yaw, app.session.pace.rate];
      const original = await page.evaluate(state);
      await press('Survey');
      const [name, report] = await page.evaluate(async () => {
        // A clock that runs fast, so that the survey's seconds pass in a few frames.
        const now = performance.now.bind(performance);
        let skippedMs = 0;
        performance.now = () => now() + skippedMs;
        for (; saved.length === 0; skippedMs += 500) {
          app.session.frame(1 / 60);
          await new Promise((resolve) => setTimeout(resolve));
        }
        const file = saved.pop();
        return [file.name, await (await fetch(file.address)).json()];
      });
      assert.match(name, /^pixel-ops-survey-.*\.json$/);
      assert.deepEqual([report.format, report.backend, report.map, report.views.length], [1, 'gl', 'airfield', 6]);
      assert.ok(report.views.every(({ framesPerS, drawCalls }) => framesPerS > 0 && drawCalls > 3));
      assert.deepEqual(await page.evaluate(state), original);
    });

    await t.test('a photo is the frame without the selection’s marks', async () => {
      const photo = async () => {
        await press('Photo');
        await page.waitForFunction('saved.length > 0', { polling: 20 });
        const bytes = await page.evaluate(async () =>
          Array.from((await (await fetch(saved.pop().address)).bytes()).subarray(0, 5e4)),
        );
        return Buffer.from(bytes);
      };
      await page.evaluate(() => {
        const gl = app.session.canvas.getContext('webgl2');
        gl.disable(gl.RASTERIZER_DISCARD);
        app.session.setLooks({ hour: 12, texelsPerM: 4 });
        app.render(5);
      });
      const plain = await photo();
      await page.keyboard.press('Backquote');
      assert.ok(plain.equals(await photo()));
      assert.deepEqual([plain.readUInt32BE(16), plain.readUInt32BE(20), plain.length], [1100, 720, 5e4]);
      assert.ok((await page.evaluate(() => app.selection.length)) > 10);
    });

    await t.test('the link fetches three.js, and keeps the match and the view', async () => {
      const fetched = () =>
        performance.getEntriesByType('resource').filter(({ name }) => /vendor\/three/.test(name)).length;
      await page.evaluate(() => {
        performance.clearResourceTimings();
        app.camera = { x: 12, z: -7, zoom: 2, yaw: 1.5 };
        app.render(1);
      });
      const address = new URL(await page.$eval('.engine a', (link) => link.href));
      const kept = ['r', 'sandbox', 'x', 'z', 'zoom', 'yaw', 'hour', 'tpu'].map((name) =>
        address.searchParams.get(name),
      );
      assert.deepEqual(kept, ['three', '1', '12', '-7', '2', '1.5', '12', '4']);

      const hash = await page.evaluate(() => app.match.hash());
      await press('Use three.js');
      await page.waitForFunction('app.session.backend.name === "three"', { polling: 20 });
      assert.equal(await page.evaluate(fetched), 2);
      assert.deepEqual(await page.evaluate(() => [app.match.hash(), app.camera.x]), [hash, 12]);
    });

    await t.test('F3 hides them', async () => {
      await page.keyboard.press('F3');
      await page.waitForSelector('.engine', { hidden: true });
    });
  }));

test('on the stage the camera follows the unit, and the panels wait to be asked for', () =>
  withGame({ stage: 'tank', cheats: 0 }, async (page) => {
    const [travelledM, offCentreM] = await page.evaluate(() => {
      app.step(80);
      app.render();
      const [{ x, z }] = app.match.view(0).vehicles;
      return [Math.hypot(x, z), Math.hypot(x - app.camera.x, z - app.camera.z)];
    });
    assert.ok(travelledM > 15 && offCentreM < 0.1, `${travelledM} m from the start, ${offCentreM} m off centre`);

    assert.equal(await page.$('.engine'), null);
    await page.keyboard.press('F3');
    const text = await (await page.waitForSelector('.engine')).evaluate((panels) => panels.innerText);
    assert.match(text, /need the sandbox/);
    assert.doesNotMatch(text, /Humvee/);
  }));

test('the View parameters take effect in the page', () => {
  const view = { x: 9, z: -14, zoom: 0.5, yaw: 2, pitch: 1.1 };
  const looks = { hour: 22, pixel: 0, tpu: 12, fog: 1, fogshade: 0, coarse: 1, hud: 0 };
  return withGame({ sandbox: 1, ...view, ...looks }, async (page) => {
    const shown = await page.evaluate(() => {
      const { frame, camera, options } = app.session.play.scene;
      const { light, fog } = frame;
      return {
        view: { ...app.camera },
        picture: [light.darkness, camera.texelPx, camera.density, fog, options.coarse, options.adapt],
        hasHud: document.querySelector('.hud').checkVisibility(),
      };
    });
    assert.deepEqual(shown.view, view);
    assert.deepEqual(shown.picture, [1, 1, 6, null, true, false]);
    assert.equal(shown.hasHud, false);
  });
});
