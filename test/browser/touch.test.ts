import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { checkTouch } from '../../tools/touch/checks.ts';
import { assertBuildsByTouch } from './farm.ts';
import { assertCallsEverySupport, assertMinesAndRecovers } from './fieldcraft.ts';
import { assertLands } from './landing.ts';
import { auditMenu, SCREENS } from './layout.ts';
import { Newcomer } from './newcomer.ts';

let player;
before(async () => (player = await Newcomer.open({ seed: 5, tickets: 80 }, { isTouch: true })));
afterEach(() => assert.deepEqual(player.errors, []));
after(() => player.close());

const lastKind = async () => (await player.lastCommand())?.kind;

/** Looks at a point and says where it shows. */
function lookAt(point) {
  return player.read((at) => {
    app.camera = { x: at.x, z: at.z, zoom: 1 };
    app.render();
    return screenOf(at);
  }, point);
}

/** A site for a work near a unit, but not too close to tap. Without a work, a clearing outside the base. */
function siteFor(work, label) {
  return player.read(
    async (kind, name) => {
      const { whyNotSite } = await import('/src/core/protocol/sites.ts');
      const from = unit(name);
      const allows = ({ x, z }) =>
        [-1, 0, 1].every((dx) =>
          [-1, 0, 1].every((dz) => !whyNotSite(view(), kind ?? 'fob', { x: x + dx, z: z + dz, heading: 0 })),
        );
      for (let reach = kind ? 11 : 110; reach < 300; reach += 3) {
        for (let angle = 0; angle < 6.2; angle += 0.3) {
          const at = { x: from.x + reach * Math.sin(angle), z: from.z + reach * Math.cos(angle) };
          if (allows(at) && (kind || view().field.obstaclesNear(at.x, at.z, 24).length === 0)) return at;
        }
      }
    },
    work,
    label,
  );
}

async function pickCard(label) {
  if ((await player.selected()).join() !== label) await player.card(label);
}

test('the tutorial can be finished by touch, and names no key', async () => {
  await player.do('tutorial');
  const seconds = await player.finishTutorial(async () => {
    assert.doesNotMatch((await player.texts('.coach'))[0], /click/i);
    assert.deepEqual(await player.texts('.coach kbd'), []);
  });
  assert.ok(seconds < 180, `it took ${seconds} s before any reading`);
  await player.do('lobby');
});

test('a force is built by touch, and the first match opens the manual with gestures in it', async () => {
  for (const name of ['remove-apc', 'add-supplyTruck']) await player.do(name);
  await player.choose('[data-row=start] [value=base]');
  await player.do('start');

  assert.equal((await player.texts('.manual h2'))[1], 'Hold 4 of the 7 places');
  assert.equal(await player.read(() => app.session.pace.rate), 0);
  await player.choose('[value=controls]');
  assert.ok((await player.texts('.manual th')).includes('Pinch, twist'));
  assert.doesNotMatch((await player.texts('.manual .page'))[0], /Shift|click|\bkey\b/);
  await player.do('close');
  await player.until('app.session.pace.rate === 1');
  assert.deepEqual(await player.read(() => view().vehicles.map(({ label }) => label)), ['TR-01', 'ST-01', 'ST-02']);
});

test('every gesture works', async () => {
  const results = await checkTouch(player.page, player.fingers);
  assert.ok(results.length >= 14);
  assert.deepEqual(
    results.filter(({ failure }) => failure),
    [],
  );
});

test('every order is given by its tile', async () => {
  await player.wait(15);
  const spot = await lookAt({ x: 0, z: 700 });

  await pickCard('SQ-02');
  for (const [action, kind] of [
    ['advance', 'attack-move'],
    ['patrol', 'patrol'],
  ]) {
    await player.button(action);
    await player.click(spot);
    assert.equal(await lastKind(), kind);
  }
  await player.button('face');
  await player.fingers.drag([spot], [{ x: spot.x + 100, y: spot.y }]);
  assert.ok((await player.lastCommand()).widthM > 10);

  await player.button('queue');
  await player.click(spot);
  assert.equal((await player.lastCommand()).queue, true);
  await player.button('queue');

  for (const [action, kind] of [['retreat'], ['stop'], ['holdFire', 'hold-fire'], ['rally']]) {
    await player.button(action);
    assert.equal(await lastKind(), kind ?? action);
  }
  await player.button('load');
  await player.card('TR-01');
  await player.waitFor(`unit('SQ-02').men.every((man) => man.location.kind === 'aboard')`, 60);
  await player.button('unload');
  await player.waitFor(`unit('SQ-02').men.every((man) => man.location.kind === 'field')`, 20);
});

test('every work is built by touch, and sandbags are manned, left and cleared', async () => {
  const camp = await siteFor(null, 'SQ-10');
  await pickCard('SQ-10');
  await player.button('add');
  for (const label of ['ST-01', 'ST-02']) await player.card(label);
  await player.button('add');
  await player.click(await lookAt(camp));
  await player.waitFor(`['SQ-10', 'ST-01', 'ST-02'].every((label) => unit(label).order.kind === 'idle')`, 90);
  await pickCard('SQ-10');

  async function build(work) {
    const fullest = await player.read(() => (unit('ST-01').supplies >= unit('ST-02').supplies ? 'ST-01' : 'ST-02'));
    const site = await lookAt(await siteFor(work, fullest));
    const { x, y } = await (await player.page.$(`.tile[data-action=${work}]`)).boundingBox();
    await player.fingers.hold({ x: x + 20, y: y + 20 });
    await player.fingers.up();
    await player.click(site);
    assert.equal((await player.lastCommand()).work, work, (await player.texts('.toast')).join());
  }

  await build('traps');
  await player.button('cancelBuild');
  assert.equal(await lastKind(), 'cancel-build');
  for (const work of ['fob', 'mortarPit', 'missilePost', 'heavyGun', 'sandbags', 'traps']) {
    await build(work);
    await player.waitFor(`view().works.some(({ kind, stage }) => kind === '${work}' && stage.kind === 'ready')`, 60);
  }

  await lookAt(await player.read(() => ({ x: unit('SB-01').x, z: unit('SB-01').z })));
  await player.click(await player.find({ label: 'SB-01' }));
  await player.waitFor(`unit('SQ-10').men.every((man) => man.location.kind === 'post')`, 30);
  await player.button('unload');
  await player.wait(1);
  const works = await player.read(() => view().works.length);
  await player.button('clear');
  await player.waitFor(`view().works.length < ${works}`, 30);

  await pickCard('ST-01');
  await player.button('refill');
  assert.equal(await lastKind(), 'refill');
});

test('the match ends in a debrief, from which its replay is watched', async () => {
  await player.waitFor('app.match.result', 1500);
  assert.deepEqual(await player.texts('.debrief h1'), ['DEFEAT']);
  const hash = await player.read(() => app.match.hash());

  await player.choose('footer button:nth-child(3)');
  assert.equal(await player.read(() => app.match.tick), 0);
  const { x, y, width, height } = await (await player.page.$('.timeline input')).boundingBox();
  await player.fingers.drag([{ x: x + 8, y: y + height / 2 }], [{ x: x + width + 20, y: y + height / 2 }]);
  assert.equal(await player.read(() => app.match.hash()), hash);
});

test('a player picks a beach, loads an amphibian and lands, by touch', () => assertLands(player));

test('in Hold, works are placed, turned, queued and cancelled by touch', () => assertBuildsByTouch(player));

test('every support is called by touch, with nothing selected', () =>
  assertCallsEverySupport(player, (what) => player.button(what)));

test('mines are laid and cleared, and a wreck is recovered, by touch', () => assertMinesAndRecovers(player));

test('a tap on an edge pointer goes there, and is no order', async () => {
  await player.stage([
    [0, 'rifle', 0, 0],
    [0, 'truck', 300, 0],
  ]);
  await player.select('SQ-01');
  const [{ x, y }] = (await player.labels()).pointers;
  await player.click({ x, y: y + 21 });
  await player.draw();
  await player.find({ label: 'TR-01' });
  assert.deepEqual(await player.commands(), []);
});

test('on a phone the cards fold, and the rarer orders wait behind More', async () => {
  const viewport = player.page.viewport();
  await player.stage([[0, 'rifle', 0, 0]]);
  await player.select('SQ-01');
  await player.page.setViewport({ ...viewport, width: 844, height: 390 });
  assert.deepEqual(await player.texts('.unit, [data-action=patrol]'), []);
  await player.press('.more');
  assert.deepEqual(await player.texts('[data-action=patrol]'), ['Patrol']);
  await player.page.setViewport(viewport);
});

test('a tap on an enemy attacks it, and with tap orders off only a button gives an order', async () => {
  await player.stage([
    [0, 'rifle', 0, 0],
    [1, 'rifle', 50, 0],
  ]);
  const enemy = await player.find({ team: 1 });
  await player.select('SQ-01');
  await player.click(enemy);
  assert.equal(await lastKind(), 'attack');

  await player.button('menu');
  await player.do('settings');
  await player.choose('[data-option=tapOrders] [value=false]');
  await player.do('close');
  const spot = await player.ground(-30, -20);
  for (const at of [enemy, spot]) {
    await pickCard('SQ-01');
    await player.click(at);
  }
  await pickCard('SQ-01');
  await player.fingers.hold(spot);
  await player.fingers.cancel();
  await player.button('advance');
  await player.click(spot);
  assert.deepEqual(
    (await player.commands()).map(({ kind }) => kind),
    ['attack', 'attack-move'],
  );
});

test('a mouse on the same device keeps its own ways, and a hovering pen presses nothing', async () => {
  await player.stage([[0, 'rifle', 0, 0]]);
  const protocol = await player.page.createCDPSession();
  const man = await player.find({ label: 'SQ-01' });
  const pen = (type, more) =>
    protocol.send('Input.dispatchMouseEvent', { type, x: man.x, y: man.y, pointerType: 'pen', ...more });

  await pen('mouseMoved');
  assert.deepEqual(await player.selected(), []);
  await Promise.all(['mousePressed', 'mouseReleased'].map((type) => pen(type, { button: 'left', clickCount: 1 })));
  assert.deepEqual(await player.selected(), ['SQ-01']);

  const { x, y } = await player.ground(30, -20);
  await player.mouse.click(x, y, { button: 'right' });
  assert.equal(await lastKind(), 'move');
});

test('after a rotation the picture fills the window and a tap still finds its unit', async () => {
  await player.stage([[0, 'truck', 20, -30]]);
  await player.page.setViewport({ ...player.page.viewport(), width: 820, height: 1180 });
  await player.draw();
  await player.select('TR-01');
  assert.deepEqual(await player.selected(), ['TR-01']);
  const { width, height } = await (await player.page.$('#field')).boundingBox();
  assert.deepEqual([width, height], [820, 1180]);
});

test('nothing on the page zooms on a double tap, or can be selected', async () => {
  const loose = await player.read(
    () =>
      [...document.querySelectorAll('#field, .hud button, .hud canvas')].filter((each) => {
        const { touchAction, userSelect } = getComputedStyle(each);
        return touchAction === 'auto' || userSelect !== 'none';
      }).length,
  );
  assert.equal(loose, 0);
});

test('no menu clips, overlaps or scrolls sideways on any screen', async () => {
  const faults = [];
  async function audit(name) {
    for (const { width, height, isTouch = false } of SCREENS) {
      await player.page.setViewport({ ...player.page.viewport(), width, height, deviceScaleFactor: 1 });
      const found = await player.read(auditMenu, isTouch);
      faults.push(...found.map((fault) => `${name} at ${width}x${height}: ${fault}`));
    }
  }

  await player.button('menu');
  await audit('menu');
  await player.do('leave');
  await player.page.waitForSelector('.lobby');
  await audit('force builder');
  for (const [door, page] of [
    ['manual', 'vehicles'],
    ['settings', 'options'],
    ['settings', 'keys'],
  ]) {
    await player.do(door);
    await player.choose(`nav [value=${page}]`);
    await audit(page);
    await player.do('close');
  }
  await player.do('replays');
  await player.page.waitForSelector('[data-do=watch]');
  await audit('replays');
  await player.do('watch');
  await player.page.waitForSelector('.replay-bar');
  await audit('replay');
  await player.do('leave');
  await player.do('tutorial');
  await player.click(await player.arrow());
  await audit('tutorial');
  assert.deepEqual(faults, []);
});
