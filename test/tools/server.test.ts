import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { startServer } from '../../tools/server/server.ts';
import { scratchFolder } from './support.ts';

const PRIVATE = [
  '.env',
  '.git/config',
  'package.json',
  'tools/cli.js',
  'docs/a.md',
  'src/.secret',
  'src/tsconfig.json',
];

async function serveCheckout(t) {
  const root = scratchFolder(t);
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  for (const path of PRIVATE) write(path, 'private');
  write('index.html', '<title>Game</title>');
  write('src/app/a.ts', "import * as v from 'valibot';\nexport const a: number = 1;\nawait import('three');");

  const server = await startServer({ root });
  t.after(server.close);
  // Not fetch, which would tidy the path and refuse to set Host.
  const get = (path, options = {}) =>
    new Promise((resolve, reject) => {
      request({ host: '127.0.0.1', port: server.port, path, ...options }, async (response) => {
        resolve({ status: response.statusCode, headers: response.headers, text: (await response.toArray()).join('') });
      })
        .on('error', reject)
        .end();
    });
  return { root, write, get, server };
}

test('the server gives modules with their types blanked and their packages on its own origin', async (t) => {
  const { get } = await serveCheckout(t);
  const { text, headers } = await get('/src/app/a.ts');
  assert.match(headers['content-type'], /^text\/javascript/);
  assert.deepEqual(text.split('\n'), [
    "import * as v from '../../vendor/valibot.js';",
    'export const a         = 1;',
    "await import('../../vendor/three.js');",
  ]);

  assert.equal((await get('/?seed=3')).text, '<title>Game</title>');
  assert.equal((await get('/vendor/fonts/jersey-10.woff2')).headers['content-type'], 'font/woff2');
});

test('an unchanged file is not sent twice, and an edit shows at once', async (t) => {
  const { get, write, root } = await serveCheckout(t);
  const headers = { 'if-none-match': (await get('/src/app/a.ts')).headers.etag };
  assert.equal((await get('/src/app/a.ts', { headers })).status, 304);

  write('src/app/a.ts', 'export const b = 2;');
  utimesSync(join(root, 'src/app/a.ts'), 1, 1);
  assert.equal((await get('/src/app/a.ts', { headers })).text, 'export const b = 2;');
});

test('the server refuses dotfiles, links and every path that is not the game', async (t) => {
  const { get, root } = await serveCheckout(t);
  symlinkSync(join(root, '.git'), join(root, 'src/linked'), 'junction');
  const detours = [
    'src/../.env',
    'src/%2e%2e/.env',
    'src/..%2fpackage.json',
    'src\\..\\.env',
    '/.env',
    'src/linked/config',
  ];
  const others = [
    'src',
    'src/',
    'src/app/a.ts/b',
    'src/%00',
    `src/${'a'.repeat(300)}`,
    'vendor/../package.json',
    'node_modules/three/package.json',
  ];

  for (const path of [...PRIVATE, ...detours, ...others]) assert.equal((await get(`/${path}`)).status, 404, path);
  assert.equal((await get('/', { method: 'POST' })).status, 405);
});

test('the server answers to its own names only', async (t) => {
  const { get, server } = await serveCheckout(t);
  const statusFor = async (host) => (await get('/', { headers: { host } })).status;
  for (const host of ['localhost', `LOCALHOST:${server.port}`, '[::1]:80'])
    assert.equal(await statusFor(host), 200, host);
  for (const host of ['game.example', 'localhost.example', '127.0.0.1.example', '['])
    assert.equal(await statusFor(host), 403, host);
});

test('a port in use is named', async (t) => {
  const { server } = await serveCheckout(t);
  await assert.rejects(startServer({ port: server.port }), new RegExp(`InputError: Port ${server.port} is in use`));
});
