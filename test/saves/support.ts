import { createRandom } from '../../src/core/base/random.ts';
import { Match } from '../../src/core/match/match.ts';
import { Recorder } from '../../src/core/match/recorder.ts';
import { defaultSettings } from '../../src/core/protocol/settings.ts';
import { randomCommand } from '../support/random-commands.ts';

/** A player who gives random orders against the CPU. `hashes` holds the state after each tenth tick's orders. */
export function recordMatch(tickCount, settings = {}) {
  const match = new Match({ ...defaultSettings(), seed: 5, start: 'front', ...settings });
  const recorder = new Recorder(match);
  const stream = createRandom(5, 'player');
  const hashes = new Map();

  for (;;) {
    match.order(0, randomCommand(match.sideView(0), stream));
    hashes.set(match.tick, match.hash());
    if (match.tick >= tickCount || match.result) return { match, recorder, hashes };
    recorder.step(10);
  }
}
