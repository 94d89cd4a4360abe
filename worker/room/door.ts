import { roomCode } from '../../src/core/protocol/room-code.ts';
import { isAllowedOrigin } from '../access.ts';
import type { Host } from '../host.ts';

export const ROOM_PATH = '/room/';

/** The code that a request may open a socket to, or the answer that turns it away. */
export async function checkAtDoor(
  request: Request,
  { config, caller, admit }: Pick<Host, 'config' | 'caller' | 'admit'>,
): Promise<string | Response> {
  const refuse = (status: number, error: string): Response => Response.json({ error }, { status });
  const { pathname } = new URL(request.url);
  const code = pathname.startsWith(ROOM_PATH) && roomCode.read(pathname.slice(ROOM_PATH.length));
  const origin = request.headers.get('origin');

  if (!code) return refuse(404, `After ${ROOM_PATH} comes ${roomCode.valid}.`);
  if (request.headers.get('upgrade')?.toLowerCase() !== 'websocket') return refuse(426, 'A room takes a WebSocket.');
  if (origin !== null && !isAllowedOrigin(origin, request, config)) return refuse(403, 'That origin is not allowed.');
  return (await admit(`${ROOM_PATH} ${caller}`)) ? code : refuse(429, 'Too many calls in one minute.');
}
