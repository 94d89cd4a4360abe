import assert from 'node:assert/strict';
import { test } from 'node:test';
import { brokenInvariants } from '../../src/core/sim/invariants.ts';
import { assertNear, gap } from '../support/scenario.ts';
import { COVE, force, isAshore, landing, MAP, QUAY, WEST } from './support.ts';

const craftOf = (squad) => squad.men[0].location.craft;

test('a force starts in the ship: helicopters on deck, amphibians astern, the rest in three craft or the dock', () => {
  const play = landing(force(5, 'tank', 'truck', 'apc', 'supplyTruck', 'chinook'));
  play.runS(1);
  const [first, second, third] = play.craft.map(({ id }) => id);

  assert.deepEqual(
    play.craft.map(({ label }) => label),
    ['LC-01', 'LC-02', 'LC-03'],
  );
  assert.equal(play.unit('CH-01').y, 9);
  assert.deepEqual([play.unit('AV-01').kind, play.unit('ST-01').kind], ['amphib', 'amphibSupply']);
  for (const label of ['AV-01', 'ST-01']) assert.ok(gap(play.unit(label), MAP.landing.mooring) <= 26);
  assert.deepEqual([play.unit('TK-01').embarked, play.unit('TR-01').embarked], [first, second]);
  assert.deepEqual(play.squads.map(craftOf), [second, second, third, third, third]);
  assert.deepEqual(brokenInvariants(play.match.battle), []);
});

test('craft leave singly, form a line 18 m apart and touch down together', () => {
  const play = landing(force(12));
  const [leftS, beachedS] = [[], []];
  play.runUntil(
    () => beachedS.filter(Boolean).length === 3,
    90,
    () => {
      play.craft.forEach((craft, index) => {
        if (craft.speed > 0) leftS[index] ??= play.seconds;
        if (play.phases()[index] === 'beached') beachedS[index] ??= play.seconds;
      });
    },
  );

  assert.deepEqual(leftS, [25, 28, 31]);
  assert.ok(Math.max(...beachedS) - Math.min(...beachedS) <= 1, `they grounded at ${beachedS}`);
  for (const index of [1, 2]) assertNear(gap(play.craft[index], play.craft[index - 1]), 18, 0.7);
  play.runUntil(() => play.squads.every(isAshore), 10);
  play.runUntil(() => play.phases().every((phase) => phase === 'docked'), 90);
  for (const squad of play.squads) assert.ok(gap(squad, WEST) < 40);
});

test('what does not fit goes in the next wave', () => {
  const play = landing(force(5, 'tank', 'tank'));
  play.runUntil(() => play.squads.slice(0, 4).every(isAshore), 90);
  assert.equal(craftOf(play.squads[4]), 0);
  play.runUntil(() => isAshore(play.squads[4]), 150);
  assert.ok(isAshore(play.unit('TK-01')) && isAshore(play.unit('TK-02')));
});

test('men go to the chosen beach, and vehicles bound for the cove to the nearest that takes them', () => {
  for (const [chosen, forVehicles] of [
    [COVE, WEST],
    [QUAY, QUAY],
  ]) {
    const play = landing(force(2, 'truck'));
    assert.equal(play.landAt(chosen), null);
    play.runUntil(() => play.squads.every(isAshore) && isAshore(play.unit('TR-01')), 220);
    play.runS(10);
    for (const squad of play.squads) assert.ok(gap(squad, chosen) < 40, chosen.name);
    assert.ok(gap(play.unit('TR-01'), forVehicles) < 40, chosen.name);
  }
});

test('a craft that has cast off keeps its course, and only the sea side can choose a real beach', () => {
  const play = landing(force(1));
  play.runS(27);
  play.landAt(COVE);
  play.runUntil(() => isAshore(play.squads[0]), 60);
  assert.ok(gap(play.squads[0], WEST) < 40);

  assert.equal(play.order(0, { kind: 'land-at', beach: 3 }).why, 'no-beach');
  assert.equal(play.order(0, { kind: 'land-at', beach: -1 }).why, 'no-beach');
  assert.equal(play.order(1, { kind: 'land-at', beach: 0 }).why, 'no-beach');
  assert.equal(play.refusal(play.craft[0], 'move', { to: { x: 0, z: 0 } }), 'fixed-lane');
});

test('an order to move that is given at sea is carried out on landing', () => {
  const play = landing(force(1, 'tank'));
  const units = [play.squads[0], play.unit('TK-01')];
  const to = { x: -215, z: -110 };
  play.tell(units, 'move', { to });
  assert.equal(play.refusal(play.squads[0], 'rally'), 'at-sea');
  play.runUntil(() => units.every((unit) => gap(unit, to) < 15), 130);
});

test('a craft sinks with its load and is replaced in a minute, and the men return aboard', () => {
  const play = landing(force(2, 'truck'));
  play.runS(35);
  play.sink(play.craft[0]);

  assert.ok(play.squads.every(({ men }) => men.every((man) => man.condition.kind === 'dead')));
  assert.equal(play.unit('TR-01').condition.kind, 'lost');
  assert.equal(play.view(0).tickets[0], 650 - 20 - 10);
  assert.deepEqual(brokenInvariants(play.match.battle), []);

  play.runS(50);
  assert.ok(play.squads.every(({ men }) => men.every((man) => man.location.kind === 'embarked')));
  assertNear(
    play.runUntil(() => play.craft[0].condition.kind === 'fit', 15),
    10,
    0.2,
  );
  play.runUntil(() => play.squads.every(isAshore) && isAshore(play.unit('TR-01')), 150);
});

test('a burst that sinks a craft and then reaches its load charges for the load once', () => {
  const play = landing(force(2, 'truck'));
  play.runS(35);
  play.sink(play.craft[0]);
  play.sink(play.unit('TR-01'));
  assert.equal(play.view(0).tickets[0], 650 - 20 - 10);
});

test('a line does not wait for a craft that was sunk', () => {
  const play = landing(force(12));
  play.runS(36);
  play.sink(play.craft[2]);
  play.runUntil(() => play.squads.slice(0, 8).every(isAshore), 50);
});

test('a man who returns aboard is ferried over, and rejoins his squad without disturbing it', () => {
  const play = landing(force(1));
  const [squad] = play.squads;
  const to = { x: -150, z: -100 };
  play.tell(squad, 'move', { to });
  play.runUntil(() => gap(squad, to) < 3, 140);
  play.hurt(squad.men[1], 'dead');
  play.runUntil(() => squad.men[1].location.kind === 'embarked', 50);
  play.runUntil(() => isAshore(squad) && gap(squad.men[1], to) < 12, 150);
  assert.ok(gap(squad, to) < 6);
});

test('men retreat to the nearest beach, and draw ammunition there', () => {
  const play = landing(force(0));
  const squad = play.addSquad(0, 'rifle', { x: -80, z: -280 });
  play.disarm(squad);
  play.tell(squad, 'retreat');
  play.runUntil(() => squad.order.kind === 'idle', 60);
  play.runS(2);
  assert.ok(gap(squad, COVE) < 10);
  assert.ok(squad.men.every((man) => man.gun.rounds > 0));
});

test('when the teams swap, OPFOR has the ship and attacks', () => {
  const play = landing(force(1), { swap: true, loadouts: [force(1), force(1)] });
  assert.equal(play.view(0).landing, null);
  assert.deepEqual(play.view(0).objective, { kind: 'invasion', attacker: 1 });
  assert.equal(play.view(0).endTick, 24 * 600);
  play.runUntil(() => isAshore(play.view(1).squads[0]), 90);
});
