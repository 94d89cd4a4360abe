import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadMap } from '../../src/core/maps/index.ts';
import { firstDifference } from '../../src/core/match/difference.ts';
import { Match } from '../../src/core/match/match.ts';
import { HexGrid } from '../../src/core/protocol/hexes.ts';
import { readParameters, settingsFrom } from '../../src/core/protocol/parameters.ts';
import { brokenInvariants } from '../../src/core/sim/invariants.ts';
import { chainsOf } from '../../src/core/sim/modes/chains.ts';
import { assertNear, gap, scenario } from '../support/scenario.ts';

const MODES = ['aas', 'raas', 'invasion', 'destruction', 'territory', 'skirmish'];
const start = (parameters) => new Match(settingsFrom(readParameters(parameters)));
const names = (view, indices) => indices.map((index) => view.places[index]?.name ?? null);

/** Runs a check with team 0 in the first base, then with team 1 there. In a mode with sides, `first` attacks. */
function fromBothBases(mode, check, settings = {}) {
  for (const first of [0, 1]) check(scenario({ mode, swap: first === 1, ...settings }), first, 1 - first);
}

test('in every mode, either side loses when its tickets run out', () => {
  for (const mode of MODES) {
    for (const loser of [0, 1]) {
      const game = scenario({ mode, tickets: 2 });
      game.hurt(game.addSquad(loser, 'rifle', { x: 300, z: 0 }).men[0], 'dead');
      game.runUntil(() => game.match.result, 50);
      assert.deepEqual(game.match.result, { winner: 1 - loser, reason: 'tickets' }, mode);
    }
  }
});

test('at the clock the side with more tickets wins, but a defender wins at 20 minutes whatever his tickets', () => {
  for (const mode of MODES) {
    fromBothBases(mode, (game, first, second) => {
      const isSided = mode === 'invasion' || mode === 'destruction';
      game.armies[second].charge('men', 1);
      assert.equal(game.world.endTick, isSided ? 12000 : 15000);
      game.world.endTick = 50;
      game.runS(6);
      assert.deepEqual(game.match.result, { winner: isSided ? second : first, reason: 'clock' }, mode);
    });
  }
});

test('Palm Valley has seven chains, of three to five places, and seeds draw them all', () => {
  const map = loadMap('valley2km');
  const chains = chainsOf(map).map((chain) => chain.map((place) => map.places[place].name).join());
  assert.equal(chains.length, 7);
  assert.ok(chains.includes('Depot,Bridge,Pumps') && chains.includes('Depot,Kasbah,Souk,Pumps'));

  const drawn = new Set();
  for (let seed = 0; seed < 60; seed++) drawn.add(scenario({ map, mode: 'raas', seed }).world.objective.chain.join());
  assert.equal(drawn.size, 7);
});

test('a chain can be forced, from either end and in any case; another names the valid ones', () => {
  const view = start({ chain: 'pumps, bridge, DEPOT', fog: 0 }).sideView(0);
  assert.deepEqual(names(view, view.objective.places), ['Depot', 'Bridge', 'Pumps']);
  assert.throws(() => start({ chain: 'Depot,Pumps' }), /chain must be one of Palm Valley’s: .*Depot,Bridge,Pumps/);
  assert.throws(() => start({ chain: 'Depot,Bridge,Pumps', mode: 'aas' }), /chain needs mode=raas/);
});

test('under fog a side knows the chain only up to the first place that it does not hold, and other places are ground', () => {
  const game = scenario({ map: loadMap('valley2km'), mode: 'raas', chain: ['Depot', 'Bridge', 'Pumps'] });
  const view = game.view(0);
  const at = (name) => view.places.find((place) => place.name === name);
  for (const name of ['Depot', 'Kasbah']) game.addSquad(0, 'rifle', at(name));
  game.addSquad(1, 'rifle', at('Pumps'));
  assert.deepEqual(names(view, view.objective.places), ['Depot', null, null]);

  game.runS(30);
  assert.deepEqual(names(view, view.objective.places), ['Depot', 'Bridge', null]);
  assert.deepEqual(
    [at('Kasbah').role, at('Kasbah').owner, at('Pumps').role, at('Pumps').owner],
    ['ground', null, 'ground', null],
  );
  assert.deepEqual([game.heard(0, 'place-taken').length, view.history.captures.length], [1, 1]);
  assert.deepEqual(names(view, game.match.spectatorView().objective.places), ['Depot', 'Bridge', 'Pumps']);
});

test('either side wins a Random Advance by holding the whole chain', () => {
  fromBothBases('raas', (game, first, second) => {
    for (const place of game.match.map.places) game.addSquad(second, 'rifle', place);
    assertNear(
      game.runUntil(() => game.match.result, 70),
      63,
      1,
    );
    assert.deepEqual(game.match.result, { winner: second, reason: 'places' });
  });
});

test('in Invasion the defenders hold everything with 400 tickets against 650, and each capture costs them 30', () => {
  fromBothBases('invasion', (game, attacker, defender) => {
    const view = game.view(attacker);
    assert.deepEqual([view.tickets[attacker], view.tickets[defender]], [650, 400]);
    assert.ok(view.places.every((place) => place.owner === defender));

    for (const place of view.places) game.addSquad(attacker, 'rifle', place);
    game.runUntil(() => game.match.result, 130);
    assert.deepEqual(game.match.result, { winner: attacker, reason: 'places' });
    assert.deepEqual([view.tickets[attacker], view.tickets[defender]], [650, 310]);
  });
});

test('side picks the player’s role, and is refused in a mode that has none', () => {
  assert.deepEqual(
    ['attack', 'defend'].map((side) => start({ mode: 'invasion', side }).sideView(0).objective.attacker),
    [0, 1],
  );
  assert.throws(() => start({ side: 'defend' }), /side needs a mode with an attacker: invasion, destruction/);
});

test('a cache is hidden from the attackers for 90 s, or until they come within 70 m', () => {
  for (const comesClose of [false, true]) {
    const game = scenario({ mode: 'destruction' });
    game.runS(1);
    const [cache] = game.view(1).works;
    assert.deepEqual([game.view(0).objective.place, game.view(0).contacts.length], [null, 0]);
    assert.ok(game.view(0).places.every((place) => place.role === 'ground' && gap(place, cache) > 0));

    if (comesClose) game.disarm(game.addSquad(0, 'rifle', { x: cache.x + 65, z: cache.z }));
    assertNear(
      game.runUntil(() => game.view(0).objective.place !== null, 95),
      comesClose ? 0.5 : 89.5,
      0.5,
    );
    assert.equal(gap(game.view(0).places[game.view(0).objective.place], cache), 0);
  }
});

test('three caches, one at a time, cost the defenders 80 each and win Destruction, burnt or shot', () => {
  fromBothBases('destruction', (game, attacker, defender) => {
    for (const role of ['rifle', 'antiTank', 'rifle']) {
      game.runS(1);
      const { works, tickets } = game.view(defender);
      assert.equal(works.length, 1);
      const squad = game.addSquad(attacker, role, { x: works[0].x + (role === 'rifle' ? 8 : 30), z: works[0].z });
      if (role === 'rifle') game.disarm(squad);
      game.runUntil(() => works[0].pose === 'absent', 40);
      assert.equal(game.view(defender).tickets[defender], tickets[defender] - 80);
    }
    game.runS(1);
    assert.deepEqual(game.match.result, { winner: attacker, reason: 'caches' });
    assert.equal(game.match.summary().teams[attacker].caches, 3);
  });
});

test('every point of a map lies in the hex whose centre is nearest', () => {
  const grid = new HexGrid(2000);
  for (let i = 0; i < 500; i++) {
    const point = { x: ((i * 7919) % 1600) - 800.3, z: ((i * 104729) % 1600) - 800.7 };
    assertNear(
      gap(grid.hexes[grid.indexAt(point.x, point.z)], point),
      Math.min(...grid.hexes.map((hex) => gap(hex, point))),
      1e-9,
    );
  }
});

test('only hexes that touch a side’s own can be taken, and the side with fewer bleeds', () => {
  const game = scenario({ mode: 'territory' });
  const { grid, hexes, held } = game.view(0).objective;
  const touches = (index) => grid.hexes[index].neighbours.some((other) => hexes[other]?.owner === 0);
  const free = [...hexes.keys()].filter((index) => hexes[index]?.owner === null && grid.hexes[index].z > 0);
  const [near, far] = [
    free.find(touches),
    free.find((index) => !touches(index) && gap(grid.hexes[index], grid.hexes[free.find(touches)]) > 200),
  ];
  assert.equal(held[0], held[1]);

  for (const index of [near, far]) game.addSquad(0, 'rifle', grid.hexes[index]);
  assertNear(
    game.runUntil(() => hexes[near].owner === 0, 20),
    13.5,
    0.5,
  );
  game.runS(30);
  assert.equal(hexes[far].bar, 0);
  assert.ok(game.view(0).tickets[1] < 500 && game.view(0).tickets[0] === 500);
});

test('either side wins Territory Control with 80% of the land', () => {
  fromBothBases('territory', (game, first) => {
    const { grid, held, land } = game.view(first).objective;
    for (const hex of grid.hexes) game.addSquad(first, 'rifle', hex);
    while (!game.match.result && game.seconds < 400) game.match.step();
    assert.deepEqual(game.match.result, { winner: first, reason: 'territory' });
    assert.ok(held[first] >= 0.8 * land);
  });
});

test('in Skirmish nothing is captured and nobody bleeds', () => {
  const game = scenario({ mode: 'skirmish' });
  for (const place of game.match.map.places) game.addSquad(0, 'rifle', place);
  game.runS(100);
  assert.deepEqual(
    [game.match.result, game.view(0).tickets, game.match.summary().teams[0].captures],
    [null, [500, 500], 0],
  );
  assert.ok(game.view(0).places.every((place) => place.role === 'ground'));
});

test('in every mode the CPU fights, breaks no invariant, and a restored match stays the twin of the first', () => {
  for (const mode of MODES.slice(1)) {
    // Equal forces, since a counter-pick that is dug in can go minutes without a loss.
    const match = start({ mode, cpu: 'both', cpuloadout: 'balanced', start: 'front', seed: 2 });
    match.step(2503);
    const twin = Match.restore(match.snapshot());
    for (const each of [match, twin]) each.step(1500);

    assert.equal(firstDifference(match.snapshot(), twin.snapshot()), null, mode);
    assert.deepEqual(brokenInvariants(match.battle), [], mode);
    assert.ok(
      match.summary().teams.every((team) => team.kills > 0 && team.stuck === 0),
      mode,
    );
  }
});
