// The worker's side of a batch: it plays each match that it is sent.

import { parentPort } from 'node:worker_threads';
import type { Match } from '../../src/core/match/match.ts';
import { TEAMS } from '../../src/core/protocol/units.ts';
import type { WeaponKind } from '../../src/core/rules/weapons.ts';
import { playMatch, type MatchReport } from '../match/play.ts';
import type { Fixture } from './fixtures.ts';
import type { WorkerMessage } from './pool.ts';

type Kills = Partial<Record<WeaponKind, number>>;
export type PlayedMatch = MatchReport & Pick<Fixture, 'presets' | 'swap'> & { killsByWeapon: Kills };

const ALIVE_EVERY_TICKS = 50;

function post(message: WorkerMessage<PlayedMatch>): void {
  parentPort!.postMessage(message);
}

/** Each side reports its own dead, so none is missed in the fog or counted twice. */
function countKills(match: Match, kills: Kills): void {
  for (const team of TEAMS) {
    for (const event of match.sideView(team).events) {
      if (event.kind !== 'casualty' || event.team !== team || event.outcome !== 'dead' || !event.weapon) continue;
      kills[event.weapon] = (kills[event.weapon] ?? 0) + 1;
    }
  }
}

parentPort!.on('message', ({ presets, swap, settings }: Fixture) => {
  const killsByWeapon: Kills = {};
  const { report } = playMatch(settings, {
    afterTick(match) {
      countKills(match, killsByWeapon);
      if (match.tick % ALIVE_EVERY_TICKS === 0) post({ kind: 'alive' });
    },
  });
  post({ kind: 'done', answer: { ...report, presets, swap, killsByWeapon } });
});
