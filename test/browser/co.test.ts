import assert from 'node:assert/strict';
import { after, afterEach, before, beforeEach, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { ReplayPlayer } from '../../src/core/match/replay-player.ts';
import { readReplay } from '../../src/core/match/replay.ts';
import { LISTING_FILE } from '../../src/core/protocol/models.ts';
import { createRouteHandler } from '../../tools/remote/node-host.ts';
import { startServer } from '../../tools/server/server.ts';
import { assertTidyLayout, fitTo, SCREENS, stageBusiest } from './layout.ts';
import { Player } from './player.ts';

let player;
let server;
/** What the stand-in for the Worker says to `/orders`, and the sentences that it was asked. */
const model = { answer: () => assert.fail('The model was not to be asked.'), asked: [] };

before(async () => {
  const listing = { models: [], default: null, locked: false, readings: true };
  const readOrder = async ({ request }) => {
    model.asked.push((await request.json()).text);
    return model.answer();
  };
  const routes = new Map([
    [`/${LISTING_FILE}`, { method: 'GET', answer: async () => listing }],
    ['/orders', { method: 'POST', answer: readOrder }],
  ]);
  server = await startServer({ routes: createRouteHandler({ routes }) });
  player = await Player.open({ hybrid: 1, start: 'front' }, { url: server.url });
  await player.skipPixels();
  await player.wait(1);
});
beforeEach(async () => {
  await player.key('Escape');
  await player.key('Escape');
  modelSays(false);
});
afterEach(() => assert.deepEqual(player.errors, []));
after(() => Promise.all([player.close(), server.close()]));

function modelSays(sure, ...orders) {
  model.asked = [];
  model.answer = () => ({ sure, orders, options: { who: [], verb: [], place: [] } });
}

const order = (who, verb, place = null, quiet = false) => ({ who, verb, place, quiet });
const isOpen = () => player.read(() => document.querySelector('.wheel').checkVisibility());
const remark = async () => (await player.texts('.remark'))[0];
const until = (condition) => player.page.waitForFunction(condition, { polling: 20 });
const untilRemark = (words) => until(`document.querySelector('.remark').textContent.includes('${words}')`);

function middleOf(selector) {
  return player.read((wanted) => {
    const { x, y, width, height } = document.querySelector(wanted).getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, selector);
}

async function assertSends(orders, act) {
  const before = (await player.commands()).length;
  await act();
  const commands = orders.map((each) => ({ kind: 'co', ...each }));
  assert.deepEqual((await player.commands()).slice(before), commands);
}

async function pressTiles(...names) {
  for (const name of names) await player.press(`[data-tile=${name}]`);
}

async function type(text) {
  if (!(await isOpen())) await player.key('KeyQ');
  await player.page.click('#order-text', { count: 3 });
  await player.keyboard.type(`${text}\n`);
}

test('taps on the wheel spell out an order, which is sent the moment it is whole and answered at once', async () => {
  await assertSends([order('SQ-03', 'hold', 'Depot', true)], async () => {
    await player.press('.co-button');
    await pressTiles('SQ-03', 'quietly', 'grab');
    await pressTiles('Depot');
    assert.equal(await remark(), 'Negative. Depot is already ours.');
    await player.press('.wheel .hub');
    await pressTiles('hold');
    assert.deepEqual(await player.texts('.order-bar span'), ['SQ-03', 'quietly hold', 'Where?']);
    await pressTiles('Depot');
  });
  assert.equal(await isOpen(), false);
  assert.equal((await player.texts('.feed .words')).at(-1), 'Roger. SQ-03 holding Depot, quietly.');
});

test('one drag gives an order: by mouse through the middle, and by a finger that rests on each tile', async () => {
  const { mouse, page } = player;
  const slideTo = async (selector) => {
    const { x, y } = await middleOf(selector);
    await mouse.move(x, y);
  };
  await assertSends([order('SQ-02', 'screen', 'Quarry')], async () => {
    await slideTo('.co-button');
    await mouse.down();
    for (const tile of ['SQ-02', 'screen', 'Quarry']) {
      await slideTo('.wheel .hub');
      await slideTo(`[data-tile=${tile}]`);
    }
    await mouse.up();
  });

  await assertSends([order(null, 'take', 'Bridge')], async () => {
    const button = await middleOf('.co-button');
    const finger = await page.touchscreen.touchStart(button.x, button.y);
    for (const tile of ['plan', 'take', 'Bridge']) {
      await until(`document.querySelector('[data-tile=${tile}]')`);
      const { x, y } = await middleOf(`[data-tile=${tile}]`);
      await finger.move(x, y);
    }
    await finger.end();
  });
  assert.deepEqual(await player.texts('.co-button small'), ['Take Bridge']);
});

test('a tap of Q opens the wheel for the keys, and holding it only turns the view', async () => {
  const { yaw } = await player.camera();
  await assertSends([order(null, 'press')], async () => {
    for (const key of ['KeyQ', 'ArrowRight', 'Enter', 'ArrowRight', 'Enter']) await player.key(key);
  });
  await player.draw(0.1);
  assert.equal((await player.camera()).yaw, yaw);

  await player.holding('KeyQ', async () => {
    await sleep(400);
    await player.draw(0.1);
  });
  assert.notEqual((await player.camera()).yaw, yaw);
  assert.equal(await isOpen(), false);
});

test('"Here" takes a tap on the ground and puts the squad in your hand, until Rejoin', async () => {
  await player.press('.co-button');
  await pressTiles('SQ-05', 'hold', 'here');
  await player.click({ x: 500, y: 300 });
  assert.equal((await player.lastCommand()).kind, 'attack-move');
  await player.wait(0.2);
  await player.wait(0.2);
  assert.match((await player.texts('.detail'))[0], /^In your hand/);
  await assertSends([order('SQ-05', 'rejoin')], () => player.press('.co-offers button'));
});

test('there are three suggestions, a tap sends one, and Plan? is answered', async () => {
  await player.wait(1);
  await player.press('.co-button');
  await player.press('.ask-plan');
  assert.match(await remark(), /squads? attacking/);
  assert.equal((await player.texts('.suggestions button')).length, 3);
  const [first] = await player.read(() => app.match.co(0).suggestions);
  await assertSends([first.order], () => player.press('.suggestions button'));
});

test('typing fires no hotkey, a sure order is sent, and any other waits for a tap', async () => {
  await player.card('SQ-01');
  await assertSends([order('SQ-04', 'hold', 'Quarry')], async () => {
    await player.key('KeyQ');
    await player.keyboard.type('sqaud four hold the quarry\n');
  });
  assert.equal(await player.read(() => document.querySelector('dialog:modal')), null);

  await assertSends([], async () => {
    await type("don't attack the bridge");
    assert.match(await remark(), /what to do instead/);
    await type('squad 1 hold the depot and squad 2 grab the mine');
  });
  assert.deepEqual(
    [await player.texts('.meanings button'), model.asked],
    [['SQ-01 hold Depot', 'SQ-02 grab Mine'], []],
  );
  await assertSends([order('SQ-01', 'hold', 'Depot'), order('SQ-02', 'grab', 'Mine')], async () => {
    await player.press('.meanings button');
    await player.press('.meanings button');
  });
});

test('what the local reader cannot read goes to the server: sure is sent, unsure is offered', async () => {
  const meant = order('SQ-06', 'screen', 'Bridge');
  modelSays(true, meant);
  await assertSends([meant], async () => {
    await type('six be our canary at the span');
    await until(`!document.querySelector('.wheel').checkVisibility()`);
  });
  assert.deepEqual(model.asked, ['six be our canary at the span']);

  await assertSends([], async () => {
    await type('hold the depot');
    await until(`document.body.innerText.includes('SQ-06 screen Bridge')`);
    modelSays(false, meant);
    await type('canary time');
    await untilRemark('Tap what you meant');
    model.answer = () => ({ nonsense: true });
    await type('canary');
    await untilRemark('still work');
  });
});

test('Mic sends what it hears, and one that never answers points to the keyboard', async () => {
  await player.read(() => {
    window.SpeechRecognition = class {
      start = () => (window.listening = this);
      abort() {}
    };
  });
  await player.key('KeyQ');
  await player.press('.mic');
  await assertSends([order(null, 'pull-back')], () =>
    player.read(() => listening.onresult({ results: [{ isFinal: true, 0: { transcript: 'fall back' } }] })),
  );

  await player.key('KeyQ');
  await player.read(() => {
    const wait = window.setTimeout;
    window.setTimeout = (run, ms) => wait(run, Math.min(ms, 50));
    document.querySelector('.mic').click();
    window.setTimeout = wait;
  });
  await untilRemark('keyboard');
  assert.equal(await player.read(() => document.activeElement.id), 'order-text');
});

test('the match that all this led replays exactly', async () => {
  await player.wait(6);
  const { bytes, hash } = await player.read(() => ({ bytes: [...app.match.save()], hash: app.match.hash() }));
  const replay = new ReplayPlayer(readReplay(Uint8Array.from(bytes)));
  replay.step(Infinity);
  assert.deepEqual([replay.notice, replay.match.hash()], [null, hash]);
});

test('at its busiest the HUD is tidy and covers under a quarter, and the open wheel fits', async () => {
  await stageBusiest(player);
  await assertTidyLayout(player);
  await player.press('.co-button');
  const fits = await player.read(() => {
    const { left, top, right, bottom } = document.querySelector('.command-wheel').getBoundingClientRect();
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  });
  assert.ok(fits);
});

test('under a finger the order box has large text, and stays above an on-screen keyboard only while typed in', async () => {
  const box = (isFocused) =>
    player.read((focuses) => {
      const input = document.querySelector('.command-wheel input');
      input[focuses ? 'focus' : 'blur']();
      const fontPx = parseFloat(getComputedStyle(input).fontSize) * input.currentCSSZoom;
      return { fontPx, share: input.getBoundingClientRect().bottom / innerHeight };
    }, isFocused);

  await player.press('.co-button');
  for (const screen of SCREENS.filter(({ isTouch }) => isTouch)) {
    await fitTo(player, screen);
    const [before, typing, after] = [await box(false), await box(true), await box(false)];
    assert.ok(typing.fontPx >= 16 && typing.share < 0.35, JSON.stringify(typing));
    assert.deepEqual(after, before);
  }
});
