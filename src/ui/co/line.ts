import type { CoGlance, CoOrder, CoView, LocalReading } from '../../core/protocol/co.ts';
import type { OrderReading } from '../../core/protocol/order-reading.ts';
import type { Refusal } from '../../core/protocol/refusals.ts';

/** The interface's line to the CO. The page supplies it. */
export type CoLine = {
  glance(): CoGlance;
  look(): CoView;
  /** Null if the CO accepts. */
  send(order: CoOrder): Refusal | null;
  /** What to tell the player of an order that has just been accepted. */
  answerTo(order: CoOrder): string;
  read(text: string): LocalReading;
  /** A model's reading; null where there is no model to ask. It rejects if the call fails. */
  askModel(text: string): Promise<OrderReading> | null;
};
