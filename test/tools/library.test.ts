import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createMatch, createRouter, InputError, loadMatch } from 'pixel-ops';
import * as v from 'valibot';
import { readReplay } from '../../src/core/match/replay.ts';
import { CommandSchema } from '../../src/core/protocol/commands.ts';

test('a view is plain data, with nothing of the simulation’s own and no way back in', () => {
  const match = createMatch('seed=2&start=front&fog=0&warp=2');
  const hash = match.hash();
  const view = match.view(0);
  assert.deepEqual([view.tick, view.map, view.team], [20, 'valley2km', 0]);
  assert.ok(view.squads.length > 0 && view.contacts.length > 0);
  assert.doesNotMatch(JSON.stringify(view), /"(inner|field|terrain)":/);
  assert.equal(JSON.stringify(structuredClone(view)), JSON.stringify(view));

  view.squads[0].men[0].x = 0;
  view.base.x = view.places[0].links[0] = match.settings.seed = 99;
  assert.equal(match.hash(), hash);
  assert.notEqual(match.view(0).base.x, 99);
  assert.notEqual(match.view(0).places[0].links[0], 99);
});

test('an order is obeyed, refused or named as malformed, and only the first changes the match', () => {
  const match = createMatch({ cpu: 'none' });
  const { squads, places } = match.view(0);
  const to = { x: places[0].x, z: places[0].z };
  const units = [squads[0].id];
  const hash = match.hash();

  assert.equal(match.order(1, { kind: 'move', units, to }).why, 'unknown-unit');
  for (const command of [
    null,
    'move',
    { kind: 'dance' },
    { kind: 'move', units },
    { kind: 'move', units, to: { x: NaN, z: 0 } },
  ]) {
    assert.equal(match.order(0, command).why, 'malformed');
  }
  assert.match(match.order(0, { kind: 'move', units: ['4'], to }).message, /At units\.0: /);
  assert.equal(match.hash(), hash);

  assert.equal(match.order(0, { kind: 'move', units, to }), null);
  match.step(50);
  const [moved] = match.view(0).squads;
  assert.ok(Math.hypot(moved.x - squads[0].x, moved.z - squads[0].z) > 5);
});

test('bad arguments are input errors', () => {
  const match = createMatch();
  const calls = [
    () => createMatch({ map: 'atlantis' }),
    () => createMatch(null),
    () => loadMatch('save'),
    () => match.view(2),
    () => match.order('0', {}),
    () => createMatch('sandbox=1').step(Infinity),
    () => match.step(-1),
    () => match.step('5'),
  ];
  for (const call of calls) assert.throws(call, InputError);
});

test('a loaded match plays on as the first does, and keeps its replay', () => {
  const match = createMatch({ cpu: 'both', start: 'front', warp: 25 }, { record: true });
  const copy = loadMatch(match.save().buffer);
  for (const each of [match, copy]) each.step(100);
  assert.equal(copy.hash(), match.hash());
  assert.deepEqual(readReplay(copy.save()), readReplay(match.save()));
});

test('a sentence is read against the match as it stands, and its order can be sent', () => {
  const match = createMatch({ map: 'hollow', hybrid: 1 });
  const { sure, orders } = match.readOrder(0, 'squad two screen the mill');
  assert.deepEqual([sure, orders], [true, [{ who: 'SQ-02', verb: 'screen', place: 'Mill', quiet: false }]]);
  assert.equal(match.order(0, { kind: 'co', ...orders[0] }), null);
  assert.throws(() => match.readOrder(0), InputError);
});

test('the router takes a bare grid', () => {
  const router = createRouter({ width: 3, height: 1, cost: Uint8Array.of(1, 1, 1) });
  assert.deepEqual(router.route(0.5, 0.5, 2.5, 0.5), [0.5, 0.5, 2.5, 0.5]);
});

test('docs/tools.md gives the fields of every command', () => {
  const doc = readFileSync(new URL('../../docs/tools.md', import.meta.url), 'utf8');
  for (const { entries } of CommandSchema.options) {
    const { kind, ...fields } = entries;
    const names = Object.entries(fields).map(([name, schema]) => (v.is(schema, undefined) ? `${name}?` : name));
    for (const each of kind.options ?? [kind.literal])
      assert.ok(doc.includes(`| \`${each}\` | \`${names.join(', ')}\` |`), each);
  }
});

test('an argument of the wrong type gets an input error that shows it', () => {
  const match = createMatch({ map: 'hollow' }, null);
  const refuses = (call, message) =>
    assert.throws(call, (error) => error instanceof InputError && message.test(error.message));
  refuses(() => createMatch([1]), /takes an object/);
  refuses(() => match.step('5'), /not "5"/);
  refuses(() => match.step(Object.create(null)), /type object/);
  refuses(() => match.view(0n), /type bigint/);
  refuses(() => loadMatch(new DataView(new ArrayBuffer(8))), /takes the bytes/);
});
