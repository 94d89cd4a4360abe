import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRandom } from '../../src/core/base/random.ts';
import { ReplayPlayer } from '../../src/core/match/replay-player.ts';
import { readReplay } from '../../src/core/match/replay.ts';
import { openSave, saveMatch } from '../../src/core/match/save.ts';
import { Playout } from '../../src/net/online/playout.ts';
import { randomCommand } from '../support/random-commands.ts';
import { FORCE, moveOrder, Net, secretOf, standIns, TOGETHER, VERSUS } from './support.ts';

const SLOW = { delayMs: 250, jitterMs: 100 };

function assertSame(...pages) {
  const [first, ...others] = pages.map(({ match, client }) => [match.tick, match.hash(), client.status.splitTick]);
  assert.equal(first[2], null);
  for (const other of others) assert.deepEqual(other, first);
}

/** Each page tries two orders a second. Returns how many were sent. */
function fight(net, pages, seconds) {
  const dice = createRandom(net.nowMs, 'orders');
  let sent = 0;
  for (let i = 0; i < seconds * 2; i++) {
    for (const { lockstep, match } of pages) {
      if (!lockstep.order(randomCommand(match.sideView(lockstep.team), dice))) sent++;
    }
    net.runS(0.5);
  }
  return sent;
}

test('a page leaves a room that sends what it cannot read, or a match that was not agreed', () => {
  const garblings = {
    garbled: [() => '<html>', () => '{"type":"turn"}', (status) => ({ ...status, seats: [status.seats[0], null] })],
    'no-room': [(status) => ({ ...status, settings: null })],
  };
  garblings.garbled.push((status) => ({ ...status, settings: { ...status.settings, cheats: true } }));
  for (const [end, changes] of Object.entries(garblings)) {
    for (const change of changes) {
      const net = new Net();
      const [ada] = net.start(VERSUS, { plays: false });
      const status = change(ada.client.status);
      [...net.sockets.keys()][0].send(typeof status === 'string' ? status : JSON.stringify({ type: 'status', status }));
      net.runS(1);
      assert.equal(ada.end, end);
    }
  }
});

test('over 250 ms of delay with jitter, through a dropped socket, a restarted room and a reload', async (t) => {
  const net = new Net();
  const [ada, firstBo] = net.start(VERSUS, { line: SLOW });
  let bo = firstBo;
  let sent = fight(net, [ada, bo], 10);
  const bytesPerS = ada.line.bytes / 15;

  bo.drop();
  sent += fight(net, [ada, bo], 5);
  net.crash(3);
  sent += fight(net, [ada, bo], 8);
  net.runS(1);
  bo.client.close();
  bo = net.join('Bo', { line: { ...SLOW } });
  sent += fight(net, [ada, bo], 5);
  net.pause(ada, bo);

  await t.test('both reach the same hash', () => {
    assert.ok(ada.match.tick > 280);
    assertSame(ada, bo);
  });
  await t.test('every order arrives exactly once, and a short gap costs nobody his side', () => {
    assert.ok(sent > 40);
    assert.equal(ada.client.inputs.length, sent);
    assert.equal(new Set(ada.client.inputs.map(({ seat, serial }) => `${seat} ${serial}`)).size, sent);
  });
  await t.test('a player uses under 2 KB/s', () => assert.ok(bytesPerS < 1000, `${bytesPerS}`));
  await t.test('the replay plays with no room', () => {
    const player = new ReplayPlayer(readReplay(saveMatch(bo.match, bo.lockstep.recorder)));
    player.step(Infinity);
    assert.deepEqual([player.divergedAt, player.match.hash()], [null, ada.match.hash()]);
  });
});

test('an order is judged at once, and obeyed only when the room gives it back', () => {
  const net = new Net();
  const [ada, bo] = net.start(VERSUS, { line: SLOW });
  assert.equal(ada.lockstep.order({ kind: 'stop', units: [-5] }).why, 'unknown-unit');
  assert.equal(ada.lockstep.order({ kind: 'cheat', cheat: 'freeBuilds', on: true }).why, 'not-online');
  assert.equal(ada.lockstep.order(moveOrder(ada)), null);
  assert.equal(ada.match.inputs.length, 0);
  net.runS(1);
  assert.equal(bo.match.sideView(0).squads[0].order.kind, 'move');
});

test('the input delay follows the connection', () => {
  const net = new Net();
  const [ada, bo] = net.start(VERSUS, { plays: false }, { plays: false, line: SLOW });
  net.runS(12);
  assert.ok(ada.client.inputDelayMs < 80, `${ada.client.inputDelayMs}`);
  assert.ok(bo.client.playout.bufferMs > 90 && bo.client.inputDelayMs > 640);
  bo.line.jitterMs = 0;
  net.runS(12);
  assert.ok(bo.client.playout.bufferMs < 15);
});

test('with jitter, turns are due at an even pace and almost never before they have come', () => {
  const playout = new Playout();
  const arrivalMs = (tick) => tick * 100 + 250 + ((tick * 37) % 90);
  let [tick, last, early] = [0, null, 0];
  for (let nowMs = 500; nowMs < 30_000; nowMs += 16) {
    while (arrivalMs(tick + 1) <= nowMs) playout.arrived(++tick, arrivalMs(tick));
    const due = playout.due(nowMs);
    if (nowMs > 5000 && Math.floor(due) > tick) early++;
    if (last) assert.ok(Math.abs(due - last - 0.16) < 0.0161);
    last = due;
  }
  assert.equal(early, 0);
});

for (const hasCo of [false, true]) {
  test(`a silent player’s side goes to ${hasCo ? 'his own' : 'a'} CO until he is back, and holds nobody up`, () => {
    const net = new Net();
    const [ada, bo] = net.start(VERSUS, { force: { ...FORCE, hasCo } });
    bo.lockstep.order({ kind: 'stop', units: bo.match.sideView(1).squads.map(({ id }) => id) });
    net.runS(1);
    const { tick } = ada.match;
    const isBusy = () => ada.match.sideView(1).squads.some(({ route }) => route.length > 0);
    bo.line.isDown = true;
    net.runS(5);
    assert.equal(isBusy(), false);
    net.runS(10);
    assert.deepEqual([ada.match.tick - tick, standIns(ada), isBusy()], [150, [[1, true]], true]);

    bo.line.isDown = false;
    net.runS(10);
    assert.deepEqual(standIns(ada).at(-1), [1, false]);
    assert.equal(JSON.parse(ada.match.snapshot()).commanders[1] !== null, hasCo);
    net.pause(ada, bo);
    assertSame(ada, bo);

    const player = new ReplayPlayer(ada.lockstep.recorder.replay());
    player.step(Infinity);
    assert.deepEqual([player.divergedAt, player.match.hash()], [null, ada.match.hash()]);
  });
}

test('a seat left by a closed window can be taken up from a new one, but not while it is in use', () => {
  const net = new Net();
  const [ada, bo] = net.start();
  const earlier = [secretOf('Bo')];
  assert.equal(net.join('Second tab', { earlier }).client.status.seat, null);
  bo.client.leave();
  net.runS(1);
  assert.deepEqual(standIns(ada), [[1, true]]);
  assert.equal(net.join('Third tab', { earlier }).client.status.seat, 1);
  assert.deepEqual(standIns(ada).at(-1), [1, false]);
});

test('two share a side against the CPU, and the CO steps in only when both have gone', () => {
  const net = new Net();
  const [ada, bo] = net.start(TOGETHER);
  assert.deepEqual(ada.match.settings.cpu, [false, true]);
  ada.lockstep.order(moveOrder(ada, 1));
  bo.lockstep.order(moveOrder(bo, 2));
  net.pause(ada, bo);
  assert.deepEqual(
    ada.match.inputs.map(({ team }) => team),
    [0, 0],
  );
  assertSame(ada, bo);

  bo.client.leave();
  net.runS(1);
  assert.equal(net.disk.inputs.length, 2);
  ada.client.leave();
  net.runS(1);
  assert.match(net.disk.inputs[2], /stand-in/);
});

test('a pause needs both, either ends it, and orders work in it', () => {
  const net = new Net();
  const [ada, bo] = net.start();
  const isMoving = () => {
    const { tick } = ada.match;
    net.runS(1);
    return ada.match.tick > tick;
  };
  net.pause(ada);
  assert.ok(isMoving() && bo.client.status.seats[0].wantsPause);
  net.pause(bo);
  assert.equal(isMoving(), false);

  net.hibernate();
  ada.lockstep.order(moveOrder(ada));
  net.runS(30);
  assert.equal(bo.match.inputs.length, 1);
  assertSame(ada, bo);
  bo.client.send({ type: 'pause', on: false });
  assert.ok(isMoving() && isMoving());
  assert.deepEqual(standIns(ada), []);
});

test('a watcher is told nothing less than a minute old, and sees the match to its end', () => {
  const net = new Net();
  const [ada, bo] = net.start({ kind: 'versus', choices: { ...VERSUS.choices, mode: 'skirmish', tickets: '1' } });
  const cy = net.join('Cy');
  for (const { lockstep, match } of [ada, bo]) {
    const units = match.sideView(lockstep.team).squads.map(({ id }) => id);
    lockstep.order({ kind: 'attack-move', units, to: { x: 0, z: 0 } });
  }
  net.runS(50);
  assert.deepEqual([cy.client.status.settings, cy.client.status.force, cy.client.inputs], [null, null, []]);
  net.runS(15);
  assert.equal(ada.client.tick - cy.match.tick, 600);

  for (let s = 0; s < 600 && !ada.match.result; s++) net.runS(1);
  assert.ok(ada.match.result && !cy.match.result);
  net.runS(1);
  for (const { client } of [ada, bo]) client.leave();
  net.runS(61);
  assertSame(ada, bo, cy);
  assert.equal(cy.client.status.isRunning, false);
});

test('a mismatch stops the match, names its first tick and field, and gives each player both saves', () => {
  const net = new Net();
  const [ada, bo] = net.start(VERSUS, { line: SLOW });
  while (bo.match.tick < 43) net.runS(0.001);
  const { tick } = bo.match;
  bo.match.battle.armies[1].side.fobKits += 5;
  net.runS(6);

  assert.deepEqual([ada.client.status.splitTick, ada.client.status.isRunning], [60, false]);
  for (const { finding } of [ada, bo]) assert.deepEqual([finding.tick, finding.isFirst], [tick + 1, true]);
  assert.equal(ada.finding.field, 'world.sides.1.fobKits: 1 against 6');
  assert.equal(bo.finding.field, 'world.sides.1.fobKits: 6 against 1');
  assert.deepEqual(ada.finding.theirs, bo.finding.ours);
  assert.equal(openSave(bo.finding.theirs).match.tick, tick + 1);
});

test('evidence that is no save is ignored', () => {
  const net = new Net();
  const [ada, bo] = net.start(VERSUS, {}, { plays: false });
  net.runS(2);
  bo.client.send({ type: 'check', tick: 20, hash: 'wrong' });
  for (const base64 of ['', '%%%', 'UElYRUxPUFM='])
    bo.client.send({ type: 'evidence', evidence: { kind: 'save', base64 } });
  net.runS(1);
  assert.deepEqual([ada.finding.tick, ada.finding.isFirst, ada.finding.theirs], [20, false, null]);
});
