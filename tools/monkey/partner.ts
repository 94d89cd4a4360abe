// The other player in the monkey's room. He plays the match in Node, so the room compares the page's hashes with his.

import { randomBytes } from 'node:crypto';
import NodeSocket from 'ws';
import { Lockstep, releaseOf } from '../../src/app/online/lockstep.ts';
import { between, pick, type Random } from '../../src/core/base/random.ts';
import { PRESETS } from '../../src/core/rules/forces.ts';
import { webSocketWire, type Wire } from '../../src/net/online/link.ts';
import { RoomClient, type RoomNews } from '../../src/net/online/room-client.ts';

const LINES = ['hello', '<img src=x>', 'дом 😀', 'x'.repeat(200)];

export class Partner {
  readonly code: string;
  readonly faults: string[] = [];

  private readonly wire: Wire;
  private readonly secret = randomBytes(16).toString('hex');
  private client: RoomClient;
  private lockstep: Lockstep | null = null;

  constructor(gameUrl: string, code: string) {
    const address = new URL(`room/${code}`, gameUrl.replace('http', 'ws'));
    this.code = code;
    this.wire = webSocketWire(address, NodeSocket as unknown as typeof WebSocket);
    this.client = this.join();
  }

  /** Does something at random, and says what. */
  act(dice: Random): string {
    const { client, lockstep } = this;
    const point = { x: between(dice, -300, 300), z: between(dice, -300, 300) };
    const squad = lockstep && pick(dice, lockstep.match.sideView(lockstep.team ?? 0).squads);
    const deeds = {
      chats: () => client.send({ type: 'chat', text: pick(dice, LINES) }),
      pings: () => client.send({ type: 'mark', ...point }),
      orders: () => squad && lockstep.order({ kind: 'attack-move', units: [squad.id], to: point }),
      'asks for a pause': () => client.send({ type: 'pause', on: true }),
      'plays on': () => client.send({ type: 'pause', on: false }),
      'leaves and comes back': () => {
        client.leave();
        this.client = this.join();
      },
    };
    const [name, deed] = pick(dice, Object.entries(deeds));
    deed();
    return name;
  }

  close(): void {
    this.client.close();
  }

  private join(): RoomClient {
    const force = { loadout: PRESETS.air, hasCo: true };
    const greeting = { release: releaseOf(undefined), secret: this.secret, earlier: [], name: '<b>Bo</b>', force };
    const client = new RoomClient(this.wire, greeting);
    this.lockstep = null;
    client.on((news) => this.hear(news));
    return client;
  }

  private hear(news: RoomNews): void {
    const { client } = this;
    const { status } = client;
    if (news.type === 'ended' && news.reason !== 'closed' && news.reason !== 'no-room') {
      this.faults.push(`the partner was put out of the room: ${news.reason}`);
    }
    if (!status) return;
    if (status.splitTick !== null) this.faults.push(`the two games differ at tick ${status.splitTick}`);

    if (status.settings) {
      this.lockstep ??= new Lockstep(client);
      while (this.lockstep.step());
    } else if (news.type === 'status' && !status.hasStarted) {
      if (!status.seats[1]) client.send({ type: 'sit' });
      else if (status.seat !== null && !status.seats[status.seat]!.isReady) client.edit({ isReady: true });
    }
  }
}
