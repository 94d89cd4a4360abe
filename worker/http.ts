import * as v from 'valibot';
import { jsonOrUndefined } from '../src/core/base/json.ts';
import { clip } from '../src/core/base/text.ts';
import { textUpTo } from '../src/net/bodies.ts';
import type { Usage } from '../src/core/protocol/models.ts';

export type ErrorDetails = { retryAfterS?: number; invalid?: boolean; usage?: Usage };

/** A failure whose message is meant for the caller. */
export class HttpError extends Error {
  readonly status: number;
  readonly details: ErrorDetails;

  constructor(status: number, message: string, details: ErrorDetails = {}) {
    super(message);
    this.status = status;
    this.details = details;
  }
}

function describe(issue: v.BaseIssue<unknown>): string {
  const where = v.getDotPath(issue) ?? 'the body';
  return issue.input === undefined ? `${where} is missing` : `at ${where}: ${clip(issue.message, 160)}`;
}

/** `what` names the body in an error, as in "a digest". */
export async function readBody<Body>(
  request: Request,
  schema: v.GenericSchema<unknown, Body>,
  what: string,
  mostBytes: number,
): Promise<Body> {
  const text = await textUpTo(request, mostBytes);
  if (text === null) throw new HttpError(413, `The body is too large: ${what} is at most ${mostBytes} bytes.`);

  const json = jsonOrUndefined(text);
  if (json === undefined) throw new HttpError(400, `The body is not JSON. It must be ${what}.`);

  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  if (!success) throw new HttpError(400, `The body is not ${what}: ${describe(issues[0])}.`);
  return output;
}
