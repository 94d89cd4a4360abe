// A commander's server, as the game calls it. Nothing that it answers is trusted.

import * as v from 'valibot';
import { jsonOrUndefined } from '../core/base/json.ts';
import type { Digest } from '../core/protocol/digest.ts';
import {
  AnswerSchema,
  FailureSchema,
  LISTING_FILE,
  ListingSchema,
  spellModel,
  type Answer,
  type Listing,
  type ModelChoice,
  type Usage,
} from '../core/protocol/models.ts';
import { OrderReadingSchema, type OrderQuestion, type OrderReading } from '../core/protocol/order-reading.ts';
import {
  StyleSchema,
  VerdictSchema,
  type Style,
  type StyleFigures,
  type Verdict,
  type WatchFigures,
} from '../core/protocol/readings.ts';
import { textUpTo } from './bodies.ts';

const MOST_ANSWER_BYTES = 32 * 1024;
/** The listing is asked for as the page starts, when a slow device may be busy for many seconds. */
const WAITS_S = { plan: 60, listing: 30, reading: 6 };

type FailureDetails = { status?: number; retryAfterS?: number; invalid?: boolean; usage?: Usage };

/** A call that brought nothing of use. Its message is fit to show. */
export class CallError extends Error {
  readonly details: FailureDetails;

  constructor(message: string, details: FailureDetails = {}) {
    super(message);
    this.details = details;
  }
}

/** Whoever advises a side. Without `style` or `watch`, the local estimate is used. */
export type Advisor = {
  plan(digest: Digest): Promise<Answer>;
  style?(figures: StyleFigures): Promise<Style>;
  watch?(figures: WatchFigures): Promise<Verdict>;
};

export type EndpointOptions = {
  /** The owner's access token. It goes to this server and to no other. */
  token?: string;
  /** Ends every call, now and to come. */
  signal?: AbortSignal;
  waitsS?: typeof WAITS_S;
};

function failureOf(response: Response, body: unknown): CallError {
  const { status, headers } = response;
  const retryAfterS = Number(headers.get('retry-after')) || undefined;
  const said = v.safeParse(FailureSchema, body);
  if (said.success) return new CallError(said.output.error, { ...said.output, status, retryAfterS });

  const isAbsent = [404, 405, 501].includes(status);
  const message = isAbsent ? `There is no commander at that address (${status}).` : `The server answered ${status}.`;
  return new CallError(message, { status, retryAfterS });
}

export class Endpoint {
  /** Ends in a slash. */
  readonly address: string;
  private readonly options: EndpointOptions;

  constructor(address: string, options: EndpointOptions = {}) {
    this.address = address;
    this.options = options;
  }

  /** `mayBeStatic` asks by a name that the static site answers too. */
  listModels(mayBeStatic = false): Promise<Listing> {
    return this.call(mayBeStatic ? LISTING_FILE : 'models', ListingSchema, undefined, 'listing');
  }

  readOrder(question: OrderQuestion): Promise<OrderReading> {
    return this.call('orders', OrderReadingSchema, question);
  }

  /** With no model, the server chooses. `readings` is whether it has Clef. */
  advisor(model: ModelChoice | null, readings: boolean): Advisor {
    const route = model ? `commander?model=${encodeURIComponent(spellModel(model))}` : 'commander';
    const plan: Advisor['plan'] = (digest) => this.call(route, AnswerSchema, digest, 'plan');
    if (!readings) return { plan };
    return {
      plan,
      style: async (figures) => (await this.call('style', v.object({ style: StyleSchema }), figures)).style,
      watch: (figures) => this.call('watch', VerdictSchema, figures),
    };
  }

  private async call<Reply>(
    route: string,
    schema: v.GenericSchema<unknown, Reply>,
    question?: object,
    kind: keyof typeof WAITS_S = 'reading',
  ): Promise<Reply> {
    const { response, text } = await this.exchange(route, question, (this.options.waitsS ?? WAITS_S)[kind]);
    const body = jsonOrUndefined(text ?? '');
    if (!response.ok) throw failureOf(response, body);

    const reply = v.safeParse(schema, body);
    if (reply.success) return reply.output;
    const fault = text === null ? 'is too long' : body === undefined ? 'is not JSON' : 'has the wrong shape';
    throw new CallError(`The server’s answer ${fault}.`, { invalid: true });
  }

  private async exchange(
    route: string,
    question: object | undefined,
    waitS: number,
  ): Promise<{ response: Response; text: string | null }> {
    const { token, signal } = this.options;
    const timeout = AbortSignal.timeout(waitS * 1000);
    try {
      const response = await fetch(this.address + route, {
        ...(question && { method: 'POST', body: JSON.stringify(question) }),
        headers: {
          ...(question && { 'content-type': 'application/json' }),
          ...(token && { authorization: `Bearer ${token}` }),
        },
        // A redirect could lead the digest, or the token, to a server that nobody agreed to.
        redirect: 'error',
        signal: AbortSignal.any(signal ? [signal, timeout] : [timeout]),
      });
      return { response, text: await textUpTo(response, MOST_ANSWER_BYTES) };
    } catch {
      const { host } = new URL(this.address);
      throw new CallError(timeout.aborted ? `No answer came in ${waitS} s.` : `${host} could not be reached.`);
    }
  }
}
