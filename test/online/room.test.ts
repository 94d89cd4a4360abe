import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { roomCode } from '../../src/core/protocol/room-code.ts';
import { PRESETS } from '../../src/core/rules/forces.ts';
import { SANDBOX } from '../../src/core/rules/sandbox.ts';
import { FORCE, greeting, Net, TOGETHER, VERSUS } from './support.ts';

const IDLE = { plays: false };
const STOP = { kind: 'stop', units: [1] };
const ARMOUR = { loadout: PRESETS.armoured, hasCo: true };

function lobby(terms = VERSUS) {
  const net = new Net();
  return [net, net.join('Ada', { terms, ...IDLE }), net.join('Bo', IDLE)];
}

/** A match in which the guest's seat is held by a socket that says anything. */
function withRawGuest() {
  const net = new Net();
  const [ada] = net.start(VERSUS, IDLE);
  return [net, ada, net.raw(greeting('Bo'))];
}

test('a code is read as people type it', () => {
  assert.equal(roomCode.read(' ktb-rwm '), 'KTBRWM');
  for (const text of ['', 'KTBRW', 'KTBRWA', '../../x']) assert.equal(roomCode.read(text), undefined);
});

test('the match starts when both are ready, and until then neither is told the other’s force', () => {
  const [net, ada, bo] = lobby();
  bo.client.edit({ force: ARMOUR });
  bo.client.edit({ isReady: true });
  assert.deepEqual(bo.client.status.force, ARMOUR);
  net.hibernate();
  net.runS(1);
  assert.ok(!JSON.stringify(ada.news).includes(JSON.stringify(ARMOUR.loadout.vehicles)));
  assert.equal(ada.client.status.settings, null);

  ada.client.edit({ isReady: true });
  net.runS(1);
  const { loadouts, co, cpu, cheats, scale } = ada.client.status.settings;
  assert.deepEqual(loadouts, [FORCE.loadout, ARMOUR.loadout]);
  assert.deepEqual([co, cpu, cheats, scale], [[false, true], [false, false], false, 1]);
});

test('only the host chooses the battle, and a Ready that crosses his change does not count', () => {
  const [net, ada, bo] = lobby();
  bo.client.edit({ terms: TOGETHER });
  net.runS(1);
  assert.equal(bo.client.status.terms.kind, 'versus');

  ada.client.edit({ terms: TOGETHER, isReady: true });
  bo.client.edit({ isReady: true });
  net.runS(1);
  assert.deepEqual([bo.client.status.hasStarted, bo.client.status.seats[1].isReady], [false, false]);

  bo.client.edit({ force: ARMOUR });
  net.runS(1);
  assert.deepEqual([ada.client.status.force, ada.client.status.seats[0].isReady], [ARMOUR, false]);
});

test('a freed seat goes to a watcher who asks, and the host’s leaving closes the room', () => {
  const [net, ada, bo] = lobby();
  const cy = net.join('Cy');
  for (const type of ['free-seat', 'sit', 'leave']) cy.client.send({ type });
  net.runS(1);
  assert.deepEqual([bo.client.status.seat, cy.client.status.seat], [1, null]);

  ada.client.send({ type: 'free-seat' });
  cy.client.send({ type: 'sit' });
  net.runS(1);
  assert.deepEqual([bo.client.status.seat, cy.client.status.seat], [null, 1]);
  ada.client.leave();
  net.runS(1);
  assert.deepEqual([bo.end, cy.end, net.disk.state], ['closed', 'closed', null]);
});

test('the door refuses another release, a code in use, a code with no room, and a crowd', () => {
  assert.equal(new Net().join('Bo').end, 'no-room');
  const [net, ada] = lobby();
  assert.equal(net.join('Cy', { release: 'two' }).end, 'release');
  assert.equal(net.join('Cy', { terms: VERSUS }).end, 'taken');
  const crowd = Array.from({ length: 25 }, (_, i) => net.raw(greeting(`Watcher ${i}`)));
  assert.deepEqual([ada.client.status.watchers, crowd[24].reason], [24, 'full']);

  const silent = Array.from({ length: 9 }, () => net.raw());
  assert.equal(silent[0].reason, 'silent');
  assert.equal(net.join('Bo', IDLE).client.status.seat, 1);
});

test('a seat needs its secret, which is never sent to anyone', () => {
  const net = new Net();
  const [ada, bo] = net.start(VERSUS, IDLE);
  bo.client.close();
  const impostor = net.raw({ ...greeting('Eve'), name: 'Bo' });
  impostor.say({ type: 'sit' }).say({ type: 'order', serial: 1, command: STOP }).say({ type: 'pause', on: true });
  assert.deepEqual([net.disk.inputs, ada.client.status.seats[1].isConnected], [[], false]);
  assert.doesNotMatch(JSON.stringify([ada.news, impostor.heard]), /[0-9a-f]{32}/);

  assert.equal(net.join('Ada', IDLE).client.status.seat, 0);
  assert.equal(ada.end, 'replaced');
});

test('an order is stamped with its sender’s side, and cannot name another', () => {
  const [, ada, bo] = withRawGuest();
  bo.say({ type: 'order', serial: 1, command: STOP }).say({ type: 'order', serial: 1, command: STOP });
  bo.say({ type: 'order', serial: 2, command: STOP, team: 0 });
  assert.deepEqual([ada.client.inputs.map(({ team }) => team), bo.reason], [[1], 'invalid']);
});

test('cheats, plans, stand-ins and whatever is malformed or too long close the socket', () => {
  const order = (command) => ({ type: 'order', serial: 1, command });
  for (const message of [
    order({ kind: 'cheat', cheat: 'freeBuilds', on: true }),
    order({ kind: 'spawn', unit: 'tank', at: { x: 0, z: 0 } }),
    order({ kind: 'stand-in', on: true }),
    order({ kind: 'style', style: 'rusher' }),
    order({ kind: 'stop', units: Array(2000).fill(1) }),
    '{"type":"order","serial":1,"command":{"kind":"move","units":[1],"to":{"x":1e999,"z":0}}}',
    { type: 'evidence', evidence: { kind: 'save', base64: 'A'.repeat(3000) } },
    { type: 'hello', has: 0, ...greeting('Bo') },
    '{',
    new Uint8Array(4),
  ]) {
    const [net, , bo] = withRawGuest();
    assert.deepEqual([bo.say(message).reason, net.disk.inputs], ['invalid', []], JSON.stringify(message));
  }
});

test('terms with cheats, scale, free roam, a player in charge of waves or a bad value open no room', () => {
  const bad = [{ cheats: '1' }, { scale: '50' }, { fog: '0' }, { mode: 'roam' }, { map: SANDBOX.map }, { map: 'moon' }];
  bad.push({ map: 'hilltop' }, { mode: 'hold' });
  for (const choices of bad) {
    assert.equal(new Net().join('Ada', { terms: { kind: 'versus', choices } }).end, 'invalid', JSON.stringify(choices));
  }
});

test('a flood closes its own socket alone, and ten orders a second do not', () => {
  const [net, ada, bo] = withRawGuest();
  for (let serial = 1; serial <= 200; serial++) bo.say({ type: 'order', serial, command: STOP }, 0.1);
  assert.equal(bo.reason, null);
  for (let i = 0; i < 50; i++) bo.say({ type: 'chat', text: 'spam' }, 0);
  net.runS(1);
  assert.deepEqual([bo.reason, ada.client.isConnected, ada.client.chat.length], ['too-fast', true, 12]);
  assert.equal(net.join('Bo', IDLE).client.inputs.filter(({ seat }) => seat === 1).length, 200);
});

test('one player cannot end the match by saying that it is over', () => {
  const [net, ada, bo] = withRawGuest();
  bo.say({ type: 'done' }).say({ type: 'check', tick: 99_999, hash: 'early' });
  net.runS(100);
  assert.ok(ada.client.status.isRunning && ada.client.tick > 1000);
});

test('chat is one line of text, outlasts a restart, and in a match watchers cannot reach the players', () => {
  const net = new Net();
  const [ada, bo] = net.start(VERSUS, IDLE);
  const cy = net.join('Cy', IDLE);
  bo.client.send({ type: 'chat', text: ` <b>hi</b>\n\u202e${'x'.repeat(300)}` });
  bo.client.send({ type: 'mark', x: 1, z: 2 });
  cy.client.send({ type: 'chat', text: 'Tank on your left' });
  cy.client.send({ type: 'mark', x: 3, z: 4 });
  net.runS(1);
  net.crash();
  net.runS(2);

  const line = { name: 'Bo', seat: 1, text: `<b>hi</b> ${'x'.repeat(190)}` };
  const marks = ({ news }) => news.flatMap(({ type, x }) => (type === 'mark' ? x : []));
  assert.deepEqual([ada.client.chat, cy.client.chat.length], [[line], 2]);
  assert.deepEqual([marks(ada), marks(cy)], [[1], [3]]);
  assert.ok(!JSON.stringify(ada.news).includes('Tank on'));
});

test('a room with no word from its players for half an hour is erased, and an empty one keeps no clock', () => {
  const net = new Net();
  const players = net.start(VERSUS, IDLE);
  const cy = net.join('Cy', IDLE);
  for (const { client } of players) client.close();
  net.runS(1);
  const { saves } = net;
  net.runS(29 * 60);
  assert.deepEqual([cy.end, cy.client.status.isRunning, net.saves], [null, false, saves]);
  net.runS(70);
  assert.deepEqual([cy.end, net.disk.state, net.room.isVacant], ['expired', null, true]);
});

test('no run of messages, well formed or not, breaks the room or gives an order for another side', () => {
  const count = fc.oneof(fc.nat(30), fc.maxSafeNat());
  const shaped = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
  const sound = fc.oneof(
    ...['sit', 'free-seat', 'leave', 'done'].map((type) => shaped(type)),
    shaped('order', { serial: count, command: fc.constant(STOP) }),
    shaped('check', { tick: count, hash: fc.constantFrom('a', 'b') }),
    shaped('pause', { on: fc.boolean() }),
    shaped('chat', { text: fc.string({ unit: 'binary' }) }),
    shaped('mark', { x: fc.double(), z: fc.integer({ min: -99, max: 99 }) }),
    shaped('edit', { serial: count, readyFor: fc.constantFrom(0, 1, null), force: fc.constant(ARMOUR) }),
    shaped('edit', { serial: count, terms: fc.constant(VERSUS) }),
    shaped('evidence', { evidence: fc.constant({ kind: 'trail', hashes: [[1, 'a']] }) }),
  );
  const keys = fc.constantFrom('type', 'command', 'terms', 'force', 'serial', 'text', '__proto__', 'team');
  const bent = fc.tuple(sound, keys, fc.jsonValue()).map(([message, key, value]) => ({ ...message, [key]: value }));
  const message = fc.oneof({ arbitrary: sound, weight: 6 }, { arbitrary: bent, weight: 2 }, fc.string(), fc.json());
  const step = fc.tuple(fc.nat(2), message, fc.constantFrom('', '', '', '', '', 'crash', 'hibernate'));
  let orders = 0;

  fc.assert(
    fc.property(fc.boolean(), fc.array(step, { minLength: 20, maxLength: 60 }), (hasStarted, steps) => {
      const net = new Net();
      const names = ['Ada', 'Bo', 'Cy'];
      const sockets = names.map((name, i) => net.raw(greeting(name, i === 0 && { terms: VERSUS })));
      if (hasStarted) for (const socket of sockets) socket.say({ type: 'edit', serial: 1, readyFor: 0 });

      for (const [who, text, mishap] of steps) {
        if (mishap) net[mishap]();
        net.runS(0.1);
        if (sockets[who].reason !== null) sockets[who] = net.raw(greeting(names[who]));
        const before = net.disk.inputs.length;
        sockets[who].say(text);

        for (const { team, command } of net.disk.inputs.slice(before).map((input) => JSON.parse(input))) {
          if (command.kind === 'stand-in') continue;
          assert.equal(JSON.parse(net.disk.state).seats[team].secret, greeting(names[who]).secret);
          orders++;
        }
      }
      const ticks = net.disk.inputs.map((input) => JSON.parse(input).tick);
      assert.ok(ticks.every((tick, i) => i === 0 || tick >= ticks[i - 1]));
    }),
    { seed: 7, numRuns: 200 },
  );
  assert.ok(orders > 20, `${orders}`);
});
