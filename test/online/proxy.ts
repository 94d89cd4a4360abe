// A loopback proxy in front of a test's own server. It gives the pages one address however often that server is
// restarted, and can slow or cut their sockets.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { between, createRandom } from '../../src/core/base/random.ts';

export async function startProxy(targetPort) {
  const dice = createRandom(1, 'proxy');
  const rooms = new Set();
  const all = new Set();

  function carry(from, to) {
    let queue = Promise.resolve();
    const inTurn = (pass) => {
      const isSlow = rooms.has(from) || rooms.has(to);
      const waitMs = isSlow ? proxy.delayMs + between(dice, 0, proxy.jitterMs) : 0;
      const due = waitMs > 0 && new Promise((resolve) => setTimeout(resolve, waitMs));
      queue = queue.then(() => due).then(pass);
    };
    all.add(from);
    from.setNoDelay();
    from.on('data', (data) => inTurn(() => to.write(data)));
    from.on('close', () => inTurn(() => to.destroySoon()));
    from.on('error', () => {});
  }

  const server = createServer((page) => {
    const origin = connect(proxy.targetPort, '127.0.0.1');
    page.once('data', (data) => String(data).startsWith('GET /room/') && rooms.add(page));
    carry(page, origin);
    carry(origin, page);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const proxy = {
    url: `http://127.0.0.1:${server.address().port}/`,
    targetPort,
    delayMs: 0,
    jitterMs: 0,
    cut: () => rooms.forEach((socket) => socket.destroy()),
    close() {
      server.close();
      for (const socket of all) socket.destroy();
    },
  };
  return proxy;
}
