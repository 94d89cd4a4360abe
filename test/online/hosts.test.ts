import assert from 'node:assert/strict';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { WebSocket } from 'ws';
import { roomFiles } from '../../tools/server/room-files.ts';
import { startServer } from '../../tools/server/server.ts';
import { greeting, VERSUS } from './support.ts';

function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), 'pixel-ops-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function serve(t, options) {
  const server = await startServer(options);
  t.after(server.close);
  return (path, more) => new WebSocket(`ws://127.0.0.1:${server.port}/${path}`, more);
}

test('a socket is turned away for a bad code, another site’s page or another name for this machine', async (t) => {
  const dial = await serve(t);
  const refusal = async (...args) => (await once(dial(...args), 'error'))[0].message.slice(-3);
  assert.equal(await refusal('room/AAAAAA'), '404');
  assert.equal(await refusal('elsewhere'), '404');
  assert.equal(await refusal('room/BCDFGH', { origin: 'https://other.example' }), '403');
  assert.equal(await refusal('room/BCDFGH', { headers: { host: 'other.example' } }), '403');
});

test('an oversized or binary message closes its socket, and leaves nothing stored', async (t) => {
  const roomFolder = scratch(t);
  const dial = await serve(t, { roomFolder });
  for (const [message, code] of [
    ['x'.repeat(300_000), 1009],
    [Buffer.from('{}'), 4000],
  ]) {
    const socket = dial('room/BCDFGH');
    await once(socket, 'open');
    socket.send(message);
    assert.equal((await once(socket, 'close'))[0], code);
  }
  assert.deepEqual(readdirSync(roomFolder), []);
});

test('a room that expired while the server was down is erased when it starts', async (t) => {
  const roomFolder = scratch(t);
  const socket = (await serve(t, { roomFolder }))('room/bcdfgh');
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', has: 0, ...greeting('Ada', { terms: VERSUS }) }));
  await once(socket, 'message');

  const later = scratch(t);
  const { state } = roomFiles(roomFolder, 'BCDFGH').load();
  roomFiles(later, 'BCDFGH').save(state);
  roomFiles(later, 'ZZZZZZ').save({ ...state, activeMs: Date.now() - 31 * 60_000 });
  await serve(t, { roomFolder: later });
  assert.deepEqual(readdirSync(later), ['BCDFGH.json']);
});

test('a line cut short by a crash costs no other input', (t) => {
  const folder = scratch(t);
  const store = roomFiles(folder, 'BCDFGH');
  store.save({ release: 'one' });
  store.append({ tick: 1 });
  appendFileSync(join(folder, 'BCDFGH.jsonl'), '\n{"tick":2,"te');
  store.append({ tick: 3 });
  assert.deepEqual(store.load().inputs, [{ tick: 1 }, { tick: 3 }]);
});
