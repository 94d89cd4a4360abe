// The day's count of calls. A rate limit is only approximate, and local to a data centre, so it is no cap on spending.

export type Tally = { period: number; counts: Record<string, number> };

export const DAY_MS = 86_400_000;

/** The tally with one more call in it, or null if that would be over the limit. A new period starts from nothing. */
export function counted(tally: Tally | undefined, period: number, key: string, limit: number): Tally | null {
  const counts = tally?.period === period ? tally.counts : {};
  const count = (counts[key] ?? 0) + 1;
  return count > limit ? null : { period, counts: { ...counts, [key]: count } };
}

type Storage = { get(key: string): Promise<Tally | undefined>; put(key: string, value: Tally): Promise<void> };

/** A Durable Object. It takes one request at a time, so no two callers can both have the last call. */
export class Ledger {
  private readonly storage: Storage;

  constructor({ storage }: { storage: Storage }) {
    this.storage = storage;
  }

  async fetch(request: Request): Promise<Response> {
    const { account, perDay } = (await request.json()) as { account: string; perDay: number };
    const tally = counted(await this.storage.get('today'), Math.floor(Date.now() / DAY_MS), account, perDay);
    if (tally) await this.storage.put('today', tally);
    return Response.json(tally !== null);
  }
}
