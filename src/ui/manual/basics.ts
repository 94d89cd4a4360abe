import { enemyOf, type Team } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { ACTION_IDS, ACTIONS, MOUSE_HELP, SECTIONS } from '../../input/actions.ts';
import { TOUCH_HELP } from '../../input/touch.ts';
import { SIGHT } from '../../core/rules/infantry.ts';
import { VEHICLES } from '../../core/rules/units.ts';
import { el } from '../kit/dom.ts';
import { icon, ICONS } from '../kit/icons.ts';
import { phrase } from '../kit/phrase.ts';
import { HOW_TO_WIN } from '../words/modes.ts';
import { table, topics, type ManualPage } from './blocks.ts';

/** The shapes that the top bar, the minimap and the tags share. */
function legend({ team }: SideView): HTMLElement {
  const entry = (symbol: string, side: Team | 'none', words: string): HTMLElement =>
    el('li', `team-${side}`, icon(symbol), words);
  return el(
    'ul',
    'legend',
    entry(`team${team}`, team, 'Yours'),
    entry(`team${enemyOf(team)}`, enemyOf(team), 'The enemy’s'),
    entry('free', 'none', 'Nobody’s'),
    entry('infantry', team, 'Squad'),
    entry('wheels', team, 'Vehicle'),
    entry('armour', team, 'Armour'),
    entry('underFire', team, 'Under fire'),
  );
}

export const OBJECTIVE: ManualPage = {
  id: 'objective',
  title: 'How to win',
  render: ({ view, voice }) => [
    ...topics(voice, ...HOW_TO_WIN[view.mode](view), [
      'Your first move',
      '[Click|Tap] a squad or its card, then [right-click|tap] where it should go. With {advance} first, it fights ' +
        'its way there. {pause} stops the clock while you give orders.',
    ]),
    el('h2', 'name', 'Reading the map'),
    legend(view),
  ],
};

export const CONTROLS: ManualPage = {
  id: 'controls',
  title: 'Controls',
  render: ({ voice }) => [
    el('h2', 'name', voice.isTouch ? 'Touch' : 'Mouse'),
    table([], voice.isTouch ? TOUCH_HELP : MOUSE_HELP),
    ...SECTIONS.flatMap((section) => {
      const rows = ACTION_IDS.filter((action) => ACTIONS[action].section === section)
        .filter((action) => (voice.isTouch ? ICONS.has(action) : !/^group[2-9]/.test(action)))
        .map((action) => {
          const { help } = ACTIONS[action];
          const withoutKeys = help.replace(/, as with Shift| [^.]*the key[^.]*\./, '');
          return [el('span', '', ...phrase(`{${action}}`, voice)), voice.isTouch ? withoutKeys : help];
        });
      return [el('h2', 'name', section), table([], rows)];
    }),
  ],
};

export const FOG: ManualPage = {
  id: 'fog',
  title: 'Fog of war',
  render: ({ voice }) =>
    topics(
      voice,
      [
        'You see what your units see',
        `A soldier sees ${SIGHT.soldierM} m, an APC ${VEHICLES.apc.sightM} m, a tank ${VEHICLES.tank.sightM} m and a ` +
          `helicopter in flight ${SIGHT.flyingM} m. Hills, buildings and thickets leave dark ground behind them. ` +
          'The enemy plays under the same fog.',
      ],
      [
        'Outlines are memories',
        `Where an enemy was last seen, a red outline fades over ${SIGHT.ghostS} s. His works stay marked once found. ` +
          'Capture bars are never hidden, so a bar that moves means that he is there.',
      ],
      [
        'Hiding',
        `A thicket hides a man beyond ${SIGHT.thicketM} m. Whoever fires is seen for ${SIGHT.firingSeenS} s, so use ` +
          '{holdFire} to stay hidden.',
      ],
    ),
};
