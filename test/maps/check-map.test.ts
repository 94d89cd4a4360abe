import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { decode } from 'fast-png';
import { command } from '../../tools/commands/check-map.ts';
import { scratchFolder } from '../tools/support.ts';

function run(args, options = {}) {
  return command.run({ args, options, switches: new Set(), parameters: {}, progress() {} });
}

test('check-map takes a name as people type it, and draws the plan in text and as a picture', async (t) => {
  const folder = scratchFolder(t);
  const { text, json, failure } = await run([' AirField '], { out: join(folder, 'plan.png') });
  assert.equal(failure, undefined);
  assert.equal(json.maps[0].id, 'airfield');
  assert.match(text, /\[Base 0\].*\[Base 1\]/);
  assert.equal(decode(readFileSync(join(folder, 'plan.png'))).width, 80);
});

test('check-map refuses what it cannot do, in one line', async () => {
  await assert.rejects(run(['moon']), { name: 'InputError', message: /valley2km/ });
  await assert.rejects(run([], { out: 'plan.png' }), { name: 'InputError', message: /needs one map/ });
  await assert.rejects(run(['airfield'], { out: 'package.json' }), { name: 'InputError', message: /\.png/ });
});
