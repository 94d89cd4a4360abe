// What the routes need of the place where they run. Cloudflare gives it in index.ts, and Node under `npm start`.

import type { Config } from './config.ts';

export type AiOptions = {
  gateway?: { id: string; metadata?: Metadata; skipCache: boolean };
  signal: AbortSignal;
};

/** Workers AI. A failure throws an error whose message begins with its code. */
export type Ai = { run(model: string, input: object, options: AiOptions): Promise<unknown> };

/** Tags a call in the gateway's log. */
export type Metadata = Record<string, string | number>;

export type Host = {
  config: Config;
  ai: Ai | undefined;
  fetch: typeof fetch;
  /** The caller's address. */
  caller: string;
  /** Counts a call against this minute's limit. False if it is over. */
  admit(key: string): Promise<boolean>;
  /** Counts a call against an account for the day. False if that is spent. */
  spend(account: string, perDay: number): Promise<boolean>;
};

/** One request on its way through a route. */
export type Call = Host & {
  request: Request;
  /** Whether it carries the owner's access token. */
  isOwner: boolean;
  /** Aborts when the answer would be of no more use. */
  signal: AbortSignal;
};

/** Returns the answer as plain data, or throws an `HttpError`. */
export type Route = { method: 'GET' | 'POST'; answer(call: Call): unknown };
