import { CO, RESOLVE } from '../../core/rules/co.ts';
import { INTENTS } from '../../core/protocol/co.ts';
import { VERB_TILES } from '../co/draft.ts';
import { el } from '../kit/dom.ts';
import { percent } from '../kit/format.ts';
import { table, topics, type ManualPage } from './blocks.ts';

const UNIT_VERBS = ['hold', 'screen', 'grab', 'join', 'move', 'home', 'rejoin'] as const;

function verbTable(verbs: readonly (keyof typeof VERB_TILES)[]): HTMLElement {
  const rows = verbs.map((verb) => [VERB_TILES[verb][0], VERB_TILES[verb][2]]);
  return table([], rows);
}

export const CO_PAGE: ManualPage = {
  id: 'co',
  title: 'Your CO',
  render: ({ view, voice }) => [
    ...topics(
      voice,
      [
        'A second in command',
        view.rules.hasCo
          ? 'Your CO runs the whole side by itself, and plans round whatever you tell it. It answers in the feed.'
          : 'A CO runs the whole side for you, and plans round whatever you tell it. Choose one in the force builder.',
      ],
      [
        'The Command Wheel',
        '[Click the CO button or tap {turnLeft}|Tap the CO button], then choose who, what and where. Or do it in ' +
          'one drag: rest on each tile, or swing back through the middle, and let go on the last. Plan? asks what ' +
          'the CO is doing.',
      ],
      [
        'Say it',
        'Type into the box, or press Mic: “squad 3 hold the depot”, “APC go home”, “fall back”. Add “quietly” for ' +
          'held fire. When the CO is not sure, it sends nothing and shows you what you might have meant.',
      ],
      [
        'In your hand',
        `A unit that you move yourself is marked YOU, and the CO leaves it alone until you press Rejoin. A squad ` +
          `also goes back after ${CO.handIdleS} s idle.`,
      ],
    ),
    el('h2', 'name', 'Orders to a unit'),
    verbTable(UNIT_VERBS),
    ...topics(voice, [
      'Intents',
      `An intent steers the whole plan until you give another, or say Your call. Under Press morale drains ` +
        `${percent(RESOLVE.pressing.drain - 1)} faster. Under Hold line and Pull back it drains ` +
        `${percent(1 - RESOLVE.careful.drain)} slower and returns ${percent(RESOLVE.careful.recovery - 1)} faster.`,
    ]),
    verbTable(INTENTS),
  ],
};
