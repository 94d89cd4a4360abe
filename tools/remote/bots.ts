// Commanders for headless matches: a function of one's own, or a server.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Digest } from '../../src/core/protocol/digest.ts';
import { NO_USAGE } from '../../src/core/protocol/models.ts';
import { CallError, type Advisor } from '../../src/net/endpoint.ts';

/** Returns a plan, or a promise of one. If it throws, that counts as a failed call. */
export type Bot = (digest: Digest) => unknown;

/** A limit that lifts within this is waited out. */
const LONGEST_PAUSE_S = 60;
const MOST_PAUSES = 3;

export function advisorOf(bot: Bot): Advisor {
  return {
    plan: async (digest) => ({ plan: await bot(digest), slips: [], model: bot.name, prompt: '', usage: NO_USAGE }),
  };
}

/** Waits out a rate limit, which is no fault of the model's, and notes how long each answer took. */
export function patient(advisor: Advisor, latenciesMs: number[]): Advisor {
  const plan = async (digest: Digest, pauses = 0): ReturnType<Advisor['plan']> => {
    const startMs = performance.now();
    try {
      const answer = await advisor.plan(digest);
      latenciesMs.push(performance.now() - startMs);
      return answer;
    } catch (fault) {
      const { status, retryAfterS = Infinity } = fault instanceof CallError ? fault.details : {};
      if (status !== 429 || retryAfterS > LONGEST_PAUSE_S || pauses === MOST_PAUSES) throw fault;
      await sleep(retryAfterS * 1000);
      return plan(digest, pauses + 1);
    }
  };
  return { plan };
}
