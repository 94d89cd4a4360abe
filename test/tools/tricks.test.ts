import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TRICKS, trickOrders } from '../../tools/balance/tricks.ts';
import { createMatch } from '../../tools/index.js';

test('each cheap trick fields a legal force, and sends every fighting unit off once', () => {
  for (const [name, trick] of Object.entries(TRICKS)) {
    const match = createMatch({ map: 'valley2km', loadout: trick.loadout });
    const moves = () => trickOrders(trick, match.view(0)).filter(({ kind }) => kind === 'attack-move');
    const first = moves();
    assert.ok(first.length >= match.view(0).squads.length, name);
    for (const order of first) assert.equal(match.order(0, order), null, name);
    assert.deepEqual(moves(), [], name);
  }
});
