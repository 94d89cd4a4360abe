import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadMap } from '../../src/core/maps/index.ts';
import { chainsOf } from '../../src/core/sim/modes/chains.ts';

const narva = loadMap('narva3km');
const { places, field } = narva;

test("Narva's nine places make a grid of twelve links, with each bank's places paired across it", () => {
  assert.equal(places.flatMap(({ links }) => links).length, 24);
  assert.deepEqual(
    places.slice(0, 6).map(({ name }, i) => `${name}: ${places[narva.twins[i]].name}`),
    [
      'Hermann Castle: Ivangorod Fortress',
      'Narva Station: Ivangorod Station',
      'Balti Plant: Narva HES',
      'Friendship Bridge: Friendship Bridge',
      'Rail Bridge: Rail Bridge',
      'Kreenholm: Kreenholm',
    ],
  );
});

test('Random Advance has nine chains on Narva, and none runs the length of the river', () => {
  const chains = chainsOf(narva);
  assert.equal(chains.length, 9);
  assert.ok(chains.every((chain) => chain.filter((place) => places[place].x === 0).length < 3));
});

test('with its three decks shut, only men cross the river, and with the falls shut too, no one', () => {
  const crosses = (mover, ...names) => {
    const walls = narva.crossings.filter(({ name }) => names.includes(name));
    const shut = field.fork();
    shut.setEdits({
      removed: [],
      added: walls.map(({ x, z, heading, widthM }, i) => {
        return { id: -1 - i, class: 'solid', x, z, heading, widthM: widthM + 30, lengthM: 4, heightM: 3 };
      }),
    });
    return shut.nearestReachable(mover, narva.bases[0], narva.bases[1]).x === narva.bases[1].x;
  };
  assert.ok(crosses('vehicle', 'Friendship Bridge', 'Rail Bridge'));
  const decks = ['Friendship Bridge', 'Rail Bridge', 'Dam'];
  assert.deepEqual([crosses('foot', ...decks), crosses('vehicle', ...decks)], [true, false]);
  assert.ok(!crosses('foot', ...decks, 'Dry Falls'));
});

test('vehicles drive through the gates of both castles', () => {
  for (const bank of [-1, 1]) {
    assert.ok(field.canCross('vehicle', bank * 132, -415, bank * 132, -315));
    assert.ok(field.canCross('vehicle', bank * 200, -365, bank * 132, -365));
  }
});

test('every landmark stands on its own bank', () => {
  const banksOf = (kind) => [...new Set(narva.props.filter((prop) => prop.kind === kind).map(({ x }) => Math.sign(x)))];
  for (const kind of ['tall-hermann', 'town-hall', 'narva-station', 'banded-chimney'])
    assert.deepEqual(banksOf(kind), [-1]);
  for (const kind of ['onion-church', 'ivangorod-station', 'hydro-hall', 'intake'])
    assert.deepEqual(banksOf(kind), [1]);
  for (const kind of ['cotton-mill', 'panel-block', 'wagon']) assert.equal(banksOf(kind).length, 2);
});
