// Connects the player's CO to the HUD, and the text box to its two readers.

import { readOrder } from '../core/ai/reader/read-order.ts';
import { spellOrder } from '../core/protocol/co.ts';
import { DIGEST_LIMITS } from '../core/protocol/digest.ts';
import type { OrderQuestion } from '../core/protocol/order-reading.ts';
import { MOST_PLACES } from '../core/protocol/readings.ts';
import type { Unit } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import { CommandWheel } from '../ui/co/command-wheel.ts';
import type { CoLine } from '../ui/co/line.ts';
import { typeName } from '../ui/words/names.ts';
import type { Play } from './play.ts';
import type { CommanderServer } from './remote/server.ts';
import type { Session } from './session.ts';

function questionOf(view: SideView, text: string): OrderQuestion {
  const entry = (unit: Unit): OrderQuestion['squads'][number] => ({ id: unit.label, kind: typeName(unit) });
  return {
    text,
    squads: view.squads.slice(0, DIGEST_LIMITS.squads).map(entry),
    vehicles: view.vehicles.slice(0, DIGEST_LIMITS.vehicles).map(entry),
    places: view.places.slice(0, MOST_PLACES).map(({ name }) => name),
  };
}

/** It does nothing for a match in which the player has no CO. */
export function attachCo(session: Session, play: Play, server: CommanderServer): void {
  const { match, team, signal } = play;
  if (team === null || !match.co(team)) return;
  if (!server.listing) void server.refresh();

  const line: CoLine = {
    glance: () => match.glanceAtCo(team)!,
    look: () => match.co(team)!,
    // Online the CO has not heard it yet, and answers on the radio when it does.
    answerTo: (order) => (play.source.order ? `Sent: ${spellOrder(order)}.` : match.co(team)!.answer),
    read: (text) =>
      readOrder(
        text,
        play.view,
        play.controls.selected.map(({ label }) => label),
      ),
    askModel: (text) =>
      (server.listing?.readings && server.endpoint(signal)?.readOrder(questionOf(play.view, text))) || null,
    send(order) {
      const command = { kind: 'co', ...order } as const;
      const refusal = play.order!(command);
      if (!refusal) play.commands.push(command);
      return refusal;
    },
  };
  const wheel = new CommandWheel(play, session.keymap, line);
  session.drawn.on(() => wheel.update(), signal);
}
