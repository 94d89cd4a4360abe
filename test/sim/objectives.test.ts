import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear, scenario } from '../support/scenario.ts';

const [SOUTH_PLACE, MIDDLE, NORTH_PLACE] = [200, 0, -200].map((z) => ({ x: -380, z }));
const owners = (game) => game.view(0).places.map((place) => place.owner);

test('four men take a neutral place in 21 s', () => {
  const game = scenario();
  game.addSquad(0, 'rifle', SOUTH_PLACE);
  assert.equal(
    game.runUntil(() => owners(game)[0] === 0, 30),
    21,
  );
  assert.equal(game.heard(1, 'place-taken', { team: 0, place: 0 }).length, 1);
});

test('places fall in the order of the links', () => {
  const game = scenario();
  game.addSquad(0, 'rifle', MIDDLE);
  game.runS(30);
  assert.deepEqual(owners(game), [null, null, null]);
  assert.deepEqual(
    game.view(0).places.map((place) => place.capturable),
    [true, false, false],
  );

  game.addSquad(0, 'rifle', SOUTH_PLACE);
  game.runS(43);
  assert.deepEqual(owners(game), [0, 0, null]);
});

test('an enemy in the circle stops the bar, seen or not', () => {
  const game = scenario({ start: 'front' });
  game.disarm(game.addSquad(0, 'rifle', MIDDLE));
  game.runS(10);
  const { bar } = game.view(0).places[1];
  game.addVehicle(1, 'truck', { x: -380, z: -18 });
  game.runS(10);
  assert.deepEqual([game.view(1).places[1].bar, game.view(1).places[1].taker], [bar, null]);
  assert.ok(bar > 0.4);
});

test('an enemy’s place goes neutral first, which costs him 20 tickets; holding all wins at once', () => {
  for (const team of [0, 1]) {
    const game = scenario({ start: 'front' });
    const theirs = team === 0 ? 2 : 0;
    game.addSquad(team, 'rifle', MIDDLE);
    game.addSquad(team, 'rifle', team === 0 ? NORTH_PLACE : SOUTH_PLACE);
    game.runUntil(() => owners(game)[1] === team, 25);
    assertNear(
      game.runUntil(() => owners(game)[theirs] === null, 25),
      21,
      0.5,
    );
    assert.equal(game.world.sides[1 - team].ledger.places, 20);

    assertNear(
      game.runUntil(() => game.match.result, 25),
      21,
      0.5,
    );
    assert.deepEqual(game.match.result, { winner: team, reason: 'places' });
    assert.equal(game.order(team, { kind: 'radio', text: 'Hello' }).why, 'match-over');
  }
});

test('the majority bleeds the enemy’s tickets, and the first side at 0 loses', () => {
  for (const team of [0, 1]) {
    const game = scenario({ start: 'front', tickets: 30 });
    game.addSquad(team, 'rifle', MIDDLE);
    game.runS(20);
    assert.deepEqual(game.view(0).tickets, [30, 30]);

    game.runS(61);
    assert.equal(game.view(0).tickets[team], 30);
    assertNear(game.view(0).tickets[1 - team], 30 - game.view(0).bleed[1 - team], 0.3);
    game.runUntil(() => game.match.result, 200);
    assert.deepEqual(game.match.result, { winner: team, reason: 'tickets' });
  }
});

test('at 25 minutes the side with more tickets wins, and level is a draw', () => {
  for (const [loser, winner] of [
    [0, 1],
    [1, 0],
    [null, null],
  ]) {
    const game = scenario();
    if (loser !== null) game.hurt(game.addSquad(loser, 'rifle', { x: 0, z: 0 }).men[0], 'dead');
    game.match.step(20000);
    assert.deepEqual([game.match.tick, game.match.result], [15000, { winner, reason: 'clock' }]);
  }
});

test('both sides running out in the same tick is a draw', () => {
  const game = scenario({ tickets: 2 });
  for (const team of [0, 1]) game.hurt(game.addSquad(team, 'rifle', { x: 0, z: team ? -300 : 300 }).men[0], 'dead');
  game.runUntil(() => game.match.result, 50);
  assert.deepEqual(game.match.result, { winner: null, reason: 'tickets' });
});

test('under Air Assault, men landed on an undefended place take it twice as fast and earn 10 tickets', () => {
  const game = scenario({ doctrine: 'airAssault' });
  const squad = game.addSquad(0, 'rifle', { x: -250, z: 215 });
  const helicopter = game.addVehicle(0, 'chinook', { x: -250, z: 200 });
  game.tell(squad, 'board', { carrier: helicopter.id });
  game.runUntil(() => squad.men.every((man) => man.location.kind === 'aboard'), 20);
  game.tell(helicopter, 'move', { to: SOUTH_PLACE });
  game.tell(helicopter, 'unload', { queue: true });

  game.runUntil(() => game.heard(0, 'unloaded').length > 0, 60);
  assert.ok(game.runUntil(() => owners(game)[0] === 0, 30) < 12);
  assert.equal(game.view(0).tickets[0], 510);
});
