import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { readOrder } from '../../src/core/ai/reader/read-order.ts';
import { Match } from '../../src/core/match/match.ts';
import { loadMap, MAP_IDS } from '../../src/core/maps/index.ts';
import { spellOrder } from '../../src/core/protocol/co.ts';
import { defaultSettings } from '../../src/core/protocol/settings.ts';
import { cli } from '../tools/support.ts';
import { LOOSE_SURE, LOOSE_UNSURE } from './loose-sentences.ts';
import { MORE_SURE, MORE_UNSURE, OTHER_MAPS } from './more-sentences.ts';
import { PLAIN_SURE, PLAIN_UNSURE } from './plain-sentences.ts';
import { sentencesOf, SURE, UNSURE } from './sentences.ts';

const samples = process.env.PIXEL_OPS_SAMPLES;
const view = new Match({ ...defaultSettings(), cpu: [false, false] }).sideView(0);
const withPlaces = (names) => ({
  squads: view.squads,
  vehicles: view.vehicles,
  places: names.map((name) => ({ name })),
});

/** What would be sent with no tap, or null. */
function sent(text, roster = view) {
  const { sure, orders } = readOrder(text, roster);
  return sure ? spellOrder(orders[0]) : null;
}

const ORDERS = [SURE, MORE_SURE, PLAIN_SURE, LOOSE_SURE]
  .flatMap(Object.entries)
  .flatMap(([meant, list]) => sentencesOf(list).map((text) => ({ text, meant })));

test('the sample sentences are all read right', { skip: !samples && 'PIXEL_OPS_SAMPLES is not set' }, () => {
  const { cases } = JSON.parse(readFileSync(join(samples, 'orders.json'), 'utf8'));
  assert.ok(cases.length > 0);
  for (const { text, unsure, who, verb, place, quiet } of cases) {
    const { sure, orders } = readOrder(text, view);
    assert.equal(sure, !unsure, text);
    if (unsure) continue;
    assert.ok(verb.includes(orders[0].verb), text);
    assert.deepEqual(orders, [{ who, verb: orders[0].verb, place, quiet }], text);
  }
});

test('orders are read as meant, however they are typed or dictated', () => {
  assert.deepEqual(
    ORDERS.filter(({ text, meant }) => sent(text) !== meant),
    [],
  );
});

test('questions, reports, conditions, pairs of orders and unknown names are never sent', () => {
  const sentences = [UNSURE, MORE_UNSURE, PLAIN_UNSURE, LOOSE_UNSURE].flatMap(sentencesOf);
  assert.deepEqual(
    sentences.filter((text) => sent(text) !== null),
    [],
  );
});

test('no order is sent once it is forbidden', () => {
  const forbidden = ORDERS.flatMap(({ text }) => [`do not ${text}`, `${text}. No, cancel that`]);
  assert.deepEqual(
    forbidden.filter((text) => sent(text) !== null),
    [],
  );
  assert.deepEqual(readOrder("don't attack the bridge", view).orders, []);
});

test('a slip in one letter gives the same order or none, never another', () => {
  const plain = ORDERS.filter(({ text }) => /^[a-z0-9 ]+$/.test(text) && text.length > 16);
  const slip = fc.record({
    order: fc.constantFrom(...plain),
    at: fc.nat(),
    how: fc.constantFrom('drop', 'swap', 'double'),
  });
  const wrong = fc.sample(slip, { seed: 6, numRuns: 1500 }).flatMap(({ order: { text, meant }, at, how }) => {
    const letters = [...text.matchAll(/(?<=[a-z]{2})[a-z](?=[a-z]{2})/g)];
    if (letters.length === 0) return [];
    const { index } = letters[at % letters.length];
    const [here, next] = text.slice(index);
    const typed =
      text.slice(0, index) + { drop: next, swap: next + here, double: here + here + next }[how] + text.slice(index + 2);
    return [null, meant].includes(sent(typed)) ? [] : `${typed} -> ${sent(typed)}`;
  });
  assert.deepEqual(wrong, []);
});

test('a place goes by its whole name, or by any part that only it has', () => {
  for (const { places, sure, unsure } of OTHER_MAPS) {
    for (const [text, place] of Object.entries(sure)) assert.ok(sent(text, withPlaces(places))?.endsWith(place), text);
    for (const text of unsure) assert.equal(sent(text, withPlaces(places)), null, text);
  }
});

test('every place of every map can be named', () => {
  for (const id of MAP_IDS) {
    const names = loadMap(id).places.map(({ name }) => name);
    for (const name of names) {
      assert.equal(sent(`take the ${name.toLowerCase()}`, withPlaces(names)), `Take ${name}`);
      assert.equal(sent(`squad 2 hold ${name} quietly`, withPlaces(names)), `SQ-02 hold ${name} quietly`);
    }
  }
});

test('an unsure reading offers what may have been meant', () => {
  const offered = (text, selected) => readOrder(text, view, selected).orders.map(spellOrder);
  assert.deepEqual(offered('squad 1 hold the depot and squad 2 grab the quarry'), [
    'SQ-01 hold Depot',
    'SQ-02 grab Quarry',
  ]);
  assert.deepEqual(offered('hold the depot', ['SQ-05']), [
    'SQ-05 hold Depot',
    'Everyone hold Depot',
    'Fresh squads hold Depot',
  ]);
  assert.deepEqual(offered('truck to the depot'), ['TR-01 move to Depot', 'ST-01 move to Depot']);
  for (const text of ['Plan?', "what's the plan", 'sitrep']) assert.ok(readOrder(text, view).asksPlan, text);
});

test('any text at all gives a reading, and a long one is refused', () => {
  for (const text of fc.sample(fc.string({ unit: 'grapheme', maxLength: 80 }), { seed: 1, numRuns: 200 })) {
    assert.equal(readOrder(text, view).sure, false);
  }
  assert.match(readOrder('press '.repeat(1e5), view).doubt, /at most 160 letters/);
});

test('the order command prints the reading as JSON', async () => {
  const { stdout } = await cli('order', 'Squad two screen the quarry quietly', '--loadout', 'balanced', '--json');
  const orders = [{ who: 'SQ-02', verb: 'screen', place: 'Quarry', quiet: true }];
  assert.deepEqual(JSON.parse(stdout), { sure: true, orders, doubt: '' });
});

test('a place that is to be guarded against is not one to hold', () => {
  assert.equal(sent('squad 4 defend against the kasbah'), null);
  assert.equal(sent('main effort on the kasbah'), 'Take Kasbah');
});
