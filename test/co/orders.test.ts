import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRandom, between } from '../../src/core/base/random.ts';
import { Match } from '../../src/core/match/match.ts';
import { Recorder } from '../../src/core/match/recorder.ts';
import { ReplayPlayer } from '../../src/core/match/replay-player.ts';
import { readReplay, writeReplay } from '../../src/core/match/replay.ts';
import { checkCoOrder, VERBS_FOR, addresseeOf } from '../../src/core/protocol/co.ts';
import { ORDER_VERBS } from '../../src/core/protocol/order-reading.ts';
import { readParameters, settingsFrom } from '../../src/core/protocol/parameters.ts';
import { shake } from '../../src/core/sim/infantry/morale.ts';
import { createMatch } from '../../tools/library.ts';
import { BASE, battle, count, HOUSE, PLACES } from '../ai/support.ts';
import { assertNear, gap } from '../support/scenario.ts';

/** Team 0 has a CO. `say` gives it an order that must be accepted. */
function withCo(options = {}) {
  const game = battle({ co: [true, false], ...options });
  const ask = (who, verb, place = null, quiet = false) => game.match.order(0, { kind: 'co', who, verb, place, quiet });
  return Object.assign(game, {
    ask,
    say(...order) {
      assert.equal(ask(...order), null);
      game.runS(0.1);
    },
    co: () => game.match.co(0),
    radio: () => game.heard(0, 'radio').map(({ text }) => text),
  });
}

test('an order takes effect at once, is answered, and stands while the CO plans round it', () => {
  const game = withCo({ ours: ['Home', 'West'] });
  const [first] = game.addSquads(4, PLACES.Home);
  game.runS(2);
  game.say('sq 1', 'hold', 'west');
  assert.equal(game.duties()[0], 'hold West');
  assert.ok(game.radio().includes('Roger. SQ-01 holding West.'));

  game.runS(150);
  assert.ok(gap(first, PLACES.West) < 30);
  assert.equal(count(game.duties(), 'hold West'), 1);
  assert.deepEqual(game.match.digest(0).orders, ['SQ-01 hold West']);
});

test('holding a place that is not ours takes it first, and a grab ends when it falls', () => {
  const game = withCo();
  game.addSquad(0, 'rifle', { x: -250, z: 350 });
  game.addSquad(0, 'rifle', { x: 0, z: 50 });
  game.say('SQ-01', 'hold', 'West');
  game.say('SQ-02', 'grab', 'Middle');
  game.runUntil(() => game.ownerOf('West') === 0 && game.ownerOf('Middle') === 0, 150);
  game.runS(2);
  assert.deepEqual(game.co().orders, [{ who: 'SQ-01', verb: 'hold', place: 'West', quiet: false }]);
  assert.ok(game.radio().includes('Middle is ours.'));
});

test('a screen stands out in front, and a squad that joins goes with the attack', () => {
  const game = withCo();
  const [screen] = game.addSquads(3, PLACES.Home);
  game.say('SQ-01', 'screen', 'Home');
  game.say('SQ-02', 'join');
  game.say(null, 'take', 'East');
  game.runS(40);
  assert.ok(PLACES.Home.z - screen.z > 30 && gap(screen, PLACES.Home) < 70);
  assert.equal(game.duties()[1], 'assault East');
});

test('the CO says no and why, and a refusal changes nothing', () => {
  const game = withCo({ theirs: ['Far'] });
  game.addSquad(0, 'rifle', PLACES.Home);
  game.addVehicle(0, 'apc', { x: 40, z: 400 });
  game.runS(1);
  const hash = game.match.hash();
  for (const [order, reason] of [
    [['SQ-01', 'hold', 'Far'], 'Far cannot be taken yet. Take Middle first.'],
    [[null, 'take', 'Home'], 'Home is already ours.'],
    [['SQ-01', 'grab', 'Moon'], 'There is no Moon on this map.'],
    [['SQ-09', 'join'], 'We have no SQ-09.'],
    [['fresh', 'join'], 'No squad is at base.'],
    [['AP-01', 'screen', 'Home'], 'That is no order for a vehicle.'],
    [[null, 'hold', 'Home'], 'Say who is to do that.'],
    [['SQ-01', 'hold'], 'Say where.'],
  ]) {
    assert.equal(game.ask(...order).message, `Negative. ${reason}`);
  }
  assert.deepEqual([game.match.hash(), game.match.inputs], [hash, []]);
  assert.equal(createMatch({ map: 'hollow' }).order(0, { kind: 'co', verb: 'press' }).why, 'no-co');
});

test('fresh squads are those at base, and an intent replaces an order to everyone', () => {
  const game = withCo();
  game.addSquad(0, 'rifle', PLACES.Home);
  game.addSquad(0, 'rifle', BASE);
  game.say('fresh', 'grab', 'West');
  assert.deepEqual(
    game.co().orders.map(({ who }) => who),
    ['SQ-02'],
  );
  game.say('everyone', 'hold', 'Home');
  assert.deepEqual(game.duties(), ['hold Home', 'hold Home']);
  game.say(null, 'take', 'Middle');
  assert.deepEqual([game.co().orders, game.duties()], [[], ['assault Middle', 'assault Middle']]);
});

test('each intent steers the whole plan', () => {
  const game = withCo({ ours: ['Home', 'West', 'Middle'], theirs: ['Far'] });
  game.addSquads(6, { x: 0, z: 100 });
  const attackers = (intent, place) => {
    game.say(null, intent, place);
    return game.duties().filter((duty) => /^(assault|grab)/.test(duty));
  };
  assert.ok(count(attackers('take', 'Far'), 'assault Far') >= 5);
  assert.ok(attackers('press').length >= 5);
  assert.equal(game.memory.co.plan.posture, 'aggressive');
  assert.deepEqual(attackers('hold-line'), []);
  assert.ok(game.duties().includes('hold Middle'));
  assert.deepEqual(attackers('pull-back'), []);
  assert.ok(!game.duties().includes('hold Middle'));
  assert.notDeepEqual(attackers('bleed'), []);
  game.hand('East', 0);
  game.runS(1);
  assert.deepEqual(attackers('bleed'), []);
  game.say(null, 'rejoin');
  assert.equal(game.co().intent, null);
});

test('squads in a fight break off when told to pull back', () => {
  const game = withCo({ theirs: ['Middle'] });
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 40 });
  game.addSquad(1, 'rifle', PLACES.Middle);
  game.blunt(0, 1);
  game.runS(3);
  game.say(null, 'pull-back');
  game.runS(40);
  assert.ok(squad.z > 100, `it is at ${squad.z}`);
});

test('Press drains morale faster and keeps pinned squads going; Hold the line restores it faster', () => {
  const under = (intent) => {
    const game = withCo();
    const squad = game.addSquad(0, 'rifle', { x: 0, z: 200 });
    game.say(null, intent);
    shake(game.armies[0], squad, 0.2);
    const drained = 1 - squad.morale;
    game.runS(5);
    return { drained, restored: squad.morale - (1 - drained) };
  };
  const [usual, press, line] = ['rejoin', 'press', 'hold-line'].map(under);
  assertNear(press.drained / usual.drained, 1.15, 0.001);
  assertNear(line.drained / usual.drained, 0.85, 0.001);
  assertNear(line.restored / usual.restored, 1.25, 0.001);

  const crawled = (intent, place) => {
    const game = withCo({ ours: ['Home', 'West', 'East'], theirs: ['Middle'] });
    const squad = game.addSquad(0, 'rifle', { x: 0, z: 70 });
    game.disarm(game.addSquad(1, 'rifle', PLACES.Middle));
    game.blunt(0, 1);
    Object.assign(squad, { morale: 0.3, nerve: 'pinned' });
    game.runS(1);
    game.say(null, intent, place);
    game.runS(12, () => (squad.morale = 0.3));
    return 70 - squad.z;
  };
  const [pressed, unpressed] = [crawled('press'), crawled('take', 'Middle')];
  assert.ok(pressed > unpressed + 5, `${pressed} m against ${unpressed} m`);
});

test('quietly means held fire all the way, until the order ends', () => {
  const game = withCo();
  const [quiet, loud] = game.addSquads(2, PLACES.Home);
  game.say('SQ-01', 'hold', 'West', true);
  game.runS(20, () => assert.deepEqual([quiet.fire, loud.fire], ['hold', 'at-will']));
  assert.ok(quiet.x < -20);
  game.say('SQ-01', 'rejoin');
  assert.equal(quiet.fire, 'at-will');
  game.say(null, 'go-quiet');
  game.runS(10, () => assert.deepEqual([quiet.fire, loud.fire], ['hold', 'hold']));
});

test('vehicles move, hold, go home and rejoin, and a supply truck refills', () => {
  const game = withCo();
  const apc = game.addVehicle(0, 'apc', { x: -100, z: 400 });
  const truck = game.addVehicle(0, 'supplyTruck', { x: 40, z: 450 });
  truck.supplies = 70;
  game.say('AP-01', 'move', 'West');
  game.say('ST-01', 'home');
  game.runS(70);
  assert.ok(gap(apc, PLACES.West) < 50);
  assert.deepEqual([truck.supplies > 99, game.co().orders.map(({ who }) => who)], [true, ['AP-01']]);

  game.say('AP-01', 'home');
  game.runS(12);
  game.say('AP-01', 'hold');
  game.runS(5);
  const stop = { x: apc.x, z: apc.z };
  game.runS(20);
  assert.ok(gap(apc, stop) < 1 && gap(apc, PLACES.West) > 50);
  game.say('AP-01', 'home');
  game.runUntil(() => gap(apc, BASE) < 60, 60);
});

test('a squad moved by hand is left alone until 90 s idle, and a vehicle until Rejoin', () => {
  const game = withCo();
  const squad = game.addSquad(0, 'rifle', { x: 200, z: 400 });
  const apc = game.addVehicle(0, 'apc', { x: 240, z: 400 });
  game.runS(0.2);
  game.tell([squad, apc], 'stop');
  game.runS(85);
  assert.ok(gap(squad, { x: 200, z: 400 }) < 5);
  assert.deepEqual(game.co().inHand, [squad.id, apc.id]);
  assert.deepEqual(
    game.co().offers.map(({ reason }) => reason),
    ['SQ-01 is idle. Rejoin?', 'AP-01 is idle. Rejoin?'],
  );
  game.runS(7);
  assert.deepEqual(game.co().inHand, [apc.id]);
  assert.notEqual(squad.order.kind, 'idle');
  game.say('AP-01', 'rejoin');
  assert.deepEqual(game.co().inHand, []);
});

test('the CO keeps to the beach that the player chose', () => {
  const match = new Match(settingsFrom(readParameters({ hybrid: 1, map: 'peninsula' })));
  match.step(5);
  const beach = (match.sideView(0).landing.beach + 1) % match.map.landing.beaches.length;
  assert.equal(match.order(0, { kind: 'land-at', beach }), null);
  match.step(200);
  assert.equal(match.sideView(0).landing.beach, beach);
});

test('men put aboard by hand are let out when their vehicle rejoins', () => {
  const game = withCo();
  const squad = game.addSquad(0, 'rifle', { x: 200, z: 400 });
  const truck = game.addVehicle(0, 'truck', { x: 215, z: 400 });
  game.tell(squad, 'board', { carrier: truck.id });
  const aboard = () => squad.men.filter(({ location }) => location.kind === 'aboard').length;
  game.runUntil(() => aboard() === 4, 30);
  game.say('everyone', 'rejoin');
  game.runUntil(() => aboard() === 0, 20);
});

test('the CO says when a squad hides, offers to release a stuck one, and tells its plan', () => {
  const game = withCo({ map: { props: [{ ...HOUSE, x: 20, z: 110 }] }, fog: false });
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 110 });
  game.addVehicle(1, 'apc', { x: 0, z: 30 });
  game.blunt(0, 1);
  game.say('SQ-01', 'hold', 'Middle');
  game.runS(4);
  assert.ok(game.radio().includes('SQ-01 is hiding from armour.'), game.radio().join('|'));
  assert.deepEqual(game.co().plan, ['1 squad attacking Middle.']);
  game.runS(50, () => Object.assign(squad, { x: 0, z: 110 }));
  assert.deepEqual(
    game.co().offers.map(({ reason }) => reason),
    ['SQ-01 is stuck. Release it?'],
  );
});

for (const map of ['gorge', 'hilltop', 'peninsula']) {
  test(`on ${map}, a match of random orders saves and replays exactly, and the CO accepts its suggestions`, () => {
    const match = new Match(settingsFrom(readParameters({ hybrid: 1, start: 'front', map })));
    const recorder = new Recorder(match);
    const view = match.sideView(0);
    const random = createRandom(4, 'orders');
    const pick = (list) => list[Math.floor(between(random, 0, list.length))];
    let twin;

    for (let round = 0; round < 30; round++) {
      const unit = pick([...view.squads, ...view.vehicles]);
      const who = pick([null, 'everyone', unit.label, unit.label]);
      const verb = pick(VERBS_FOR[addresseeOf(view, who)]);
      const place = ORDER_VERBS[verb].needsPlace ? pick(view.places).name : null;
      const byHand = { kind: 'stop', units: [pick(view.squads).id] };
      for (const command of [{ quiet: pick([true, false]), place, verb, who, kind: 'co' }, byHand]) {
        for (const each of [match, twin]) each?.order(0, command);
      }
      if (round === 15) twin = Match.restore(match.snapshot());
      recorder.step(25);
      twin?.step(25);

      const { suggestions } = match.co(0);
      assert.equal(suggestions.length, 3);
      for (const { order } of suggestions) assert.equal(checkCoOrder(view, order), null);
    }
    const player = new ReplayPlayer(readReplay(writeReplay(recorder)));
    player.step(Infinity);
    assert.ok(match.inputs.filter(({ command }) => command.kind === 'co').length > 12);
    assert.deepEqual([player.notice, player.match.hash(), twin.hash()], [null, match.hash(), match.hash()]);
  });
}
