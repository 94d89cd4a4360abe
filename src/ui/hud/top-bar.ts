import { TEAM_NAMES, type Team } from '../../core/protocol/units.ts';
import { SIEGES } from '../../core/rules/hold.ts';
import { el, setAttribute, setShare, setShown, setText } from '../kit/dom.ts';
import { clock } from '../kit/format.ts';
import { say } from '../kit/say.ts';
import { headlineOf } from '../words/objective.ts';
import { createObjectiveBar } from './objective-bar.ts';
import { updateAll, type HudContext, type Panel } from './panel.ts';

function createSide(team: Team): Panel {
  const name = el('span', 'name', TEAM_NAMES[team]);
  const tickets = el('span', 'figure');
  const meter = el('div', 'meter');
  const element = el('div', `side card team-${team}`, name, tickets, meter);
  element.title = `${TEAM_NAMES[team]}’s tickets. The first side to run out loses.`;
  let shownTickets = -1;
  return {
    element,
    update(view) {
      const { objective } = view;
      if (objective.kind === 'waves' && objective.attacker === team) {
        const total = SIEGES[objective.difficulty].waves.length;
        setAttribute(element, 'title', say`The waves that ${TEAM_NAMES[team]} has left.`);
        setText(name, 'WAVES');
        setText(tickets, say`${total - objective.held}`);
        return setShare(meter, 1 - objective.held / total);
      }
      const left = Math.max(0, Math.ceil(view.tickets[team]));
      if (left === shownTickets) return;
      shownTickets = left;
      setText(tickets, String(left));
      setShare(meter, left / view.startTickets[team]);
    },
  };
}

/** Under a side's tickets: who commands it, and how fast it is bleeding. */
function createCommander({ commanders }: HudContext, team: Team): Panel {
  const who = el('span', 'who', commanders[team]);
  const bleed = el('span', 'bleed');
  bleed.title = 'Tickets lost each minute while the other side holds more ground';
  return {
    element: el('div', `commander tape solid team-${team}`, who, bleed),
    update(view) {
      setText(who, commanders[team]);
      setShown(bleed, view.bleed[team] > 0);
      setText(bleed, say`−${Math.round(view.bleed[team])}/min`);
    },
  };
}

/** With no tickets, places or clock, the bar only says where you are. */
function createPeacefulBar({ controls }: HudContext): Panel {
  const headline = el('span', 'note');
  return {
    element: el('div', 'top-bar', el('div', 'clock tape solid', el('span', 'name', controls.view.map.name), headline)),
    update: () => setText(headline, controls.pace.paused ? 'Paused' : 'Free roam: no combat'),
  };
}

export function createTopBar(context: HudContext): Panel {
  if (context.controls.view.rules.peaceful) return createPeacefulBar(context);

  const { pace, seat } = context.controls;
  const sides = [createSide(0), createSide(1)];
  const commanders = [createCommander(context, 0), createCommander(context, 1)];
  const objective = createObjectiveBar(context);

  const time = el('time', 'name');
  const headline = el('span', 'note');
  const element = el(
    'div',
    'top-bar',
    el('div', 'row solid', sides[0].element, objective.element, sides[1].element),
    el(
      'div',
      'match-line',
      commanders[0].element,
      el('div', 'clock tape solid', time, headline),
      commanders[1].element,
    ),
  );
  const parts = [...sides, ...commanders, objective];

  return {
    element,
    update(now) {
      updateAll(parts, now);
      setText(time, clock(now.endTick - now.tick));
      const paused = seat.order ? 'Paused: orders still work' : 'Paused';
      const running = pace.skipping ? 'Skipping to the next alert' : seat.order ? headlineOf(now) : 'Watching';
      setText(headline, now.result ? 'The match is over' : pace.paused ? paused : running);
    },
  };
}
