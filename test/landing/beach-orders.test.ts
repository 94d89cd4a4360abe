import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readOrder } from '../../src/core/ai/reader/read-order.ts';
import { spellOrder } from '../../src/core/protocol/co.ts';
import { tilesFor } from '../../src/ui/co/draft.ts';
import { createMatch } from '../../tools/library.ts';
import { force, landing } from './support.ts';

function beachAfter(match, ticks) {
  match.step(ticks);
  return match.digest(0).landing.landingAt;
}

test('a plan lands at the beach that it names, and an unknown one is refused', () => {
  const match = createMatch({ map: 'peninsula', cpu: 'both' });
  match.plan(0, { attack: 'Village', landAt: 'north cove' });
  assert.equal(beachAfter(match, 2), 'North Cove');
  match.plan(0, { attack: 'Village', landAt: 'Harbour' });
  assert.equal(beachAfter(match, 2), 'Harbour Quay');

  match.plan(0, { attack: 'Village', landAt: 'Omaha', build: 'nothing' });
  assert.equal(beachAfter(match, 2), 'West Beach');
  assert.deepEqual(
    match.digest(0).refused.map(({ who, asked }) => [who, asked]),
    [['landAt', 'Omaha']],
  );
});

test('the CO lands where it is told, until the player picks by hand or says Your call', () => {
  const match = createMatch({ map: 'peninsula', hybrid: 1 });
  const land = (place) => match.order(0, { kind: 'co', verb: 'land', place });
  match.order(0, { kind: 'co', verb: 'take', place: 'Village' });
  assert.equal(land('Radar Hill').why, 'no-beach');

  assert.equal(land('lighthouse'), null);
  assert.equal(match.co(0).answer, 'Roger. Landing at North Cove, infantry only.');
  assert.equal(match.co(0).intent.verb, 'take');
  assert.equal(beachAfter(match, 2), 'North Cove');

  match.order(0, { kind: 'land-at', beach: 0 });
  assert.equal(beachAfter(match, 100), 'West Beach');
  land('Harbour Quay');
  assert.equal(beachAfter(match, 2), 'Harbour Quay');

  match.order(0, { kind: 'co', verb: 'rejoin' });
  match.order(0, { kind: 'co', verb: 'take', place: 'Village' });
  assert.equal(beachAfter(match, 2), 'West Beach');
});

test('a beach can be typed or picked on the wheel, by the side that lands alone', () => {
  const play = landing(force(3, 'chinook'));
  const sent = (text, team = 0) => {
    const { sure, orders } = readOrder(text, play.view(team));
    return sure ? spellOrder(orders[0]) : null;
  };
  assert.equal(sent('land at north cove'), 'Land at North Cove');
  assert.equal(sent('Send the next wave to the quay'), 'Land at Harbour Quay');
  assert.equal(sent('everyone go ashore at the village'), 'Land at West Beach');
  assert.equal(sent('chinook land at the village'), 'CH-01 move to Village');
  assert.equal(sent('take the harbour'), 'Take Harbour');
  for (const text of ["don't land at the cove", 'squad 2 hold west beach', 'land at the cove or the quay']) {
    assert.equal(sent(text), null, text);
  }
  assert.equal(sent('land at north cove', 1), null);

  const names = (team, draft) => tilesFor(play.view(team), { who: null, ...draft }).map(({ name }) => name);
  assert.deepEqual(names(0, { step: 'where', verb: 'land', page: 0 }), ['West Beach', 'North Cove', 'Harbour Quay']);
  assert.deepEqual(
    [0, 1].map((team) => names(team, { step: 'what' }).includes('land')),
    [true, false],
  );
});
