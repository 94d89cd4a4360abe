import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { assertNear } from '../support/scenario.ts';
import { assertBuildsByMouse } from './farm.ts';
import { assertCallsEverySupport, assertMinesAndRecovers } from './fieldcraft.ts';
import { assertLands } from './landing.ts';
import { Newcomer } from './newcomer.ts';
import { CLEARING } from './player.ts';

let player;
before(async () => (player = await Newcomer.open({ manual: 0 })));
afterEach(() => assert.deepEqual(player.errors, []));
after(() => player.close());

const KEYS = {
  advance: 'KeyZ',
  holdFire: 'KeyO',
  stop: 'Backspace',
  retreat: 'KeyY',
  patrol: 'KeyP',
  face: 'KeyI',
  rally: 'KeyT',
  load: 'KeyL',
  unload: 'KeyU',
  refill: 'KeyV',
  fob: 'KeyB',
  sandbags: 'KeyN',
  traps: 'KeyX',
  clear: 'KeyX',
  heavyGun: 'KeyG',
  missilePost: 'KeyJ',
  mortarPit: 'KeyK',
  cancelBuild: 'KeyC',
  artillery: 'Semicolon',
  airStrike: 'Quote',
  drone: 'Backslash',
  smoke: 'Slash',
};

const WAYS = { key: (action) => player.key(KEYS[action]), tile: (action) => player.button(action) };

const orderOf = (label) => player.read((name) => unit(name).order, label);

function assertAt(point, dx, dz) {
  assertNear(point.x, CLEARING.x + dx, 0.5, 'x');
  assertNear(point.z, CLEARING.z + dz, 0.5, 'z');
}

for (const [way, give] of Object.entries(WAYS)) {
  test(`every order for a squad on foot is given by its ${way}`, async () => {
    await player.stage([[0, 'rifle', 0, 0]]);
    await player.select('SQ-01');

    for (const [action, kind] of [
      ['advance', 'attack-move'],
      ['patrol', 'patrol'],
    ]) {
      await give(action);
      await player.click(await player.ground(30, -20));
      const order = await orderOf('SQ-01');
      assert.equal(order.kind, kind);
      assertAt(order.to, 30, -20);
    }

    await give('face');
    await player.drag(await player.ground(-20, -10), await player.ground(0, -10));
    const line = await orderOf('SQ-01');
    assertAt(line.to, -20, -10);
    assertNear(line.facing, Math.PI / 2, 0.05);

    await give('retreat');
    assert.equal((await orderOf('SQ-01')).kind, 'retreat');
    await give('stop');
    assert.equal((await orderOf('SQ-01')).kind, 'idle');
    for (const fire of ['hold', 'at-will']) {
      await give('holdFire');
      assert.equal(await player.read(() => unit('SQ-01').fire), fire);
    }

    await give('rally');
    await player.waitFor(`unit('RP-01')`, 1);
    assert.deepEqual(await player.texts('[data-action=rally] .words'), ['60 s']);
  });

  test(`loading, unloading and refilling are ordered by ${way}`, async () => {
    await player.stage([
      [0, 'rifle', -15, 0],
      [0, 'truck', 5, 0],
      [0, 'supplyTruck', 25, 0],
    ]);
    await player.select('SQ-01');
    await give('load');
    await (way === 'key' ? player.select('TR-01') : player.card('TR-01'));
    assert.deepEqual(await player.selected(), ['TR-01']);
    await player.waitFor(`unit('SQ-01').men.every((man) => man.location.kind === 'aboard')`, 30);
    assert.deepEqual(await player.texts('[data-label=SQ-01] .status'), ['In TR-01']);

    await give('unload');
    await player.waitFor(`unit('SQ-01').men.every((man) => man.location.kind === 'field')`, 10);

    await player.read(() => void (unit('ST-01').supplies = 40));
    await player.select('ST-01');
    await give('refill');
    assert.equal((await orderOf('ST-01')).kind, 'refill');
  });

  test(`every work is built, cleared and cancelled by ${way}`, async () => {
    await player.stage([
      [0, 'engineer', 0, 0],
      [0, 'supplyTruck', 0, 10],
    ]);
    await player.card('SQ-01');
    const isReady = (kind) => `view().works.some((work) => work.kind === '${kind}' && work.stage.kind === 'ready')`;
    const beginAt = async (dx, dz) => {
      await player.rightClick(await player.ground(dx, dz));
      await player.waitFor(`unit('SQ-01').order.kind === 'idle'`, 30);
      await player.read(() => void (unit('ST-01').supplies = 100));
    };

    await give('sandbags');
    await player.waitFor('view().works.length === 1', 10);
    await give('cancelBuild');
    await player.waitFor('view().works.length === 0', 1);

    await give('traps');
    await player.waitFor(isReady('traps'), 30);
    await give('clear');
    await player.waitFor('view().works.length === 0', 30);

    for (const [kind, dx, dz] of [
      ['fob', 0, -4],
      ['heavyGun', -13, 4],
      ['missilePost', 13, 4],
      ['mortarPit', -11, 20],
      ['sandbags', 11, 20],
    ]) {
      await beginAt(dx, dz);
      await give(kind);
      await player.waitFor(isReady(kind), 40);
    }
  });

  test(`every support is called by ${way}, with nothing selected`, () => assertCallsEverySupport(player, give));
}

test('mines are laid and cleared, and a wreck is recovered, by their tiles', () => assertMinesAndRecovers(player));

test('a work with no room beside the engineer goes where the next click is', async () => {
  await player.stage([
    [0, 'engineer', 0, 0],
    [0, 'supplyTruck', 10, 12],
    ...[-6, -3, 0, 3, 6].flatMap((dx) => [-6, -3, 3].map((dz) => [0, 'sandbags', dx * 2, dz * 2])),
  ]);
  await player.card('SQ-01');
  await player.button('fob');
  assert.deepEqual(await player.texts('.detail'), ['Choose a site for the FOB']);
  await player.click(await player.ground(28, 18));
  assert.equal((await player.lastCommand()).work, 'fob');
});

test('a call is cancelled by Esc or a right click, and is not taken for a move', async () => {
  await player.stageWithSupport([[0, 'rifle', 0, 0]]);
  const ground = await player.ground(20, 0);
  for (const selected of [[], ['SQ-01']]) {
    for (const label of selected) await player.select(label);
    for (const cancel of [() => player.key('Escape'), () => player.rightClick(ground)]) {
      await player.button('smoke');
      await cancel();
      assert.deepEqual([await player.texts('.prompt'), await player.selected()], [[], selected]);
    }
  }
  assert.deepEqual(await player.commands(), []);
});

test('a right click moves, queues, advances, boards, mans or attacks, by what is under it', async () => {
  await player.stage([
    [0, 'rifle', -40, 10],
    [0, 'truck', -20, 10],
    [0, 'sandbags', -20, -15],
    [1, 'rifle', 55, -10],
  ]);
  await player.select('SQ-01');
  await player.rightClick(await player.ground(10, 0));
  await player.rightClick(await player.ground(10, 20), 'Shift');
  assertAt((await orderOf('SQ-01')).to, 10, 0);
  assertAt(await player.read(() => unit('SQ-01').queue[0].to), 10, 20);

  await player.rightClick(await player.ground(10, 0), 'Alt');
  await player.rightClick(await player.find({ label: 'TR-01' }));
  await player.rightClick(await player.find({ kind: 'sandbags' }));
  await player.button('unload');
  await player.rightClick(await player.find({ team: 1 }));
  await player.click(await player.find({ team: 1 }));
  await player.press('.minimap canvas', { button: 'right' });

  const commands = await player.commands();
  const kinds = ['move', 'move', 'attack-move', 'board', 'man', 'unload', 'attack', 'attack', 'move'];
  assert.deepEqual(
    commands.map((command) => command.kind),
    kinds,
  );
  assert.ok(Math.hypot(commands.at(-1).to.x, commands.at(-1).to.z) < 20, 'the middle of the minimap');
});

test('an aimed order is cancelled by its key again, by Esc or by a right click, and the selection stays', async () => {
  await player.stage([[0, 'rifle', 0, 0]]);
  await player.select('SQ-01');
  const ground = await player.ground(20, 0);
  for (const cancel of [() => player.key('KeyZ'), () => player.key('Escape'), () => player.rightClick(ground)]) {
    await player.key('KeyZ');
    assert.deepEqual(await player.texts('.prompt'), ['Choose where to advance to']);
    await cancel();
    assert.deepEqual(await player.texts('.prompt'), []);
  }
  assert.deepEqual(await player.commands(), []);
  assert.deepEqual(await player.selected(), ['SQ-01']);
});

test('a tile that cannot be used shows a word, and the whole reason when pressed', async () => {
  await player.stage([[0, 'engineer', 0, 0]]);
  await player.select('SQ-01');
  assert.deepEqual(await player.texts('[data-action=fob] .words'), ['NO TRUCK']);
  await player.button('fob');
  assert.deepEqual(await player.texts('.toast'), ['The engineer needs a supply truck within 20 m.']);
  assert.deepEqual(await player.commands(), []);
});

test('a work is sited and turned by hand, counts down, and keeps its engineer busy', async () => {
  await player.stage([
    [0, 'engineer', 0, 0],
    [0, 'supplyTruck', 0, 10],
  ]);
  await player.select('SQ-01');
  await player.key('KeyN', 'Shift');
  await player.key('KeyR');
  assert.equal((await player.camera()).yaw, 0, 'R turns the footprint and leaves the view');
  await player.click(await player.ground(-10, 0));
  const { at, heading } = await player.lastCommand();
  assertAt(at, -10, 0);
  assert.equal(typeof heading, 'number');

  await player.waitFor('view().works.length > 0', 10);
  await player.wait(2);
  assert.deepEqual(
    (await player.labels()).tags.flatMap(({ text, progress }) => (progress >= 0 ? text : [])),
    ['10 s'],
  );
  assert.deepEqual(await player.texts('.build .words'), ['Cancel', 'BUSY', '10 s', ...Array(5).fill('BUSY')]);

  await player.button('fob');
  assert.deepEqual(await player.texts('.toast > span:last-of-type'), ['SQ-01 is building: sandbags. Free in 10 s.']);
  await player.press('.toast button');
  await player.waitFor('view().works.length === 0', 1);
});

test('click, Shift, box, double click, groups and cards select', async () => {
  await player.stage([
    [0, 'rifle', -30, 0],
    [0, 'rifle', 0, 0],
    [0, 'medic', 30, 0],
    [0, 'truck', 30, -25],
  ]);
  await player.select('SQ-01');
  assert.deepEqual(
    await player.read(() => app.selection),
    await player.read(() => unit('SQ-01').men.map((man) => man.id)),
  );
  await player.select('TR-01', 'Shift');
  assert.deepEqual(await player.selected(), ['SQ-01', 'TR-01']);
  await player.key('Digit3', 'Shift');

  await player.click(await player.find({ label: 'SQ-02' }), { count: 2 });
  assert.deepEqual(await player.selected(), ['SQ-01', 'SQ-02']);
  await player.drag(await player.ground(45, 12), await player.ground(-10, -12));
  assert.deepEqual(await player.selected(), ['SQ-02', 'SQ-03']);
  await player.button('newGroup');
  await player.click(await player.ground(-15, -25));
  assert.deepEqual(await player.selected(), []);

  await player.key('Digit3');
  assert.deepEqual(await player.selected(), ['SQ-01', 'TR-01']);
  await player.key('Digit3');
  assertNear((await player.camera()).x, CLEARING.x - 30, 4);
  await player.press('[data-tab="1"]');
  assert.deepEqual(await player.texts('.unit .name'), ['SQ-02', 'SQ-03']);

  await player.card('SQ-03');
  await player.card('SQ-03');
  assert.deepEqual(await player.selected(), ['SQ-03']);
  assertNear((await player.camera()).x, CLEARING.x + 30, 4);
  await player.button('nextIdle');
  assert.deepEqual(await player.selected(), ['TR-01']);
  assert.deepEqual(await player.commands(), []);
});

test('orders are given while paused, and Skip stops at the first contact', async () => {
  await player.stage([
    [0, 'rifle', 0, 0],
    [1, 'rifle', 150, 0],
  ]);
  await player.key('Space');
  await player.select('SQ-01');
  await player.rightClick(await player.ground(70, 0));
  const frames = (count) =>
    player.read((left) => {
      while (left-- > 0) app.session.frame(0.25);
      return app.match.tick;
    }, count);
  assert.equal(await frames(1), 10);
  assert.deepEqual(await player.texts('[data-label=SQ-01] .status'), ['Moving · 70 m']);

  await player.button('skip');
  for (let tries = 0; tries < 20 && (await player.read(() => app.session.pace.skipping)); tries++) await frames(1);
  assert.ok(await player.read(() => view().events.some((event) => event.kind === 'contact')));
  assert.equal(await player.read(() => app.session.pace.rate), 1);
});

test('a player picks a beach, loads an amphibian and lands, by mouse', () => assertLands(player));

test('in Hold, works are placed, turned, queued and cancelled by mouse', () => assertBuildsByMouse(player));
