// Building from a dump: a tile for each work, the footprint's controls, and the queue.

import { dumpKinds, type Job } from '../../core/protocol/dump.ts';
import { findWork } from '../../core/protocol/queries.ts';
import { NOBODY } from '../../core/protocol/units.ts';
import { validate } from '../../core/protocol/validate.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { WORKS, type BuildKind } from '../../core/rules/works.ts';
import { ACTIONS } from '../../input/actions.ts';
import type { Controls } from '../../input/controls.ts';
import { placeCommand, placingOf, turnFootprint, type Placing } from '../../input/placing.ts';
import { namedButton } from '../kit/choices.ts';
import { button, el, setAttribute, setLabel, setPressed, setShare, setShown, setText } from '../kit/dom.ts';
import { secondsOf } from '../kit/format.ts';
import { icon, setIcon } from '../kit/icons.ts';
import { say } from '../kit/say.ts';
import { labelOf } from '../words/names.ts';
import { actionButton } from './action-button.ts';
import { updateAll, type HudContext, type Panel } from './panel.ts';

function createTile(context: HudContext, kind: BuildKind): Panel {
  const { supplies } = WORKS[kind];
  const parts = [el('span', 'cost', String(supplies)), icon(kind), el('span', 'words', ACTIONS[kind].name)];
  const element = actionButton(context, kind, 'tile', ...parts);
  return {
    element,
    update({ dump }) {
      element.classList.toggle('dear', dump!.supplies < supplies);
      setPressed(element, context.controls.aim?.action === kind);
    },
  };
}

function createFootprintControls({ controls }: HudContext): Panel {
  const control = (
    name: string,
    label: string,
    act: (placing: Placing) => void,
    content: Node | string,
  ): HTMLElement => {
    const element = namedButton(name, 'tool', () => act(placingOf(controls)!), content);
    setLabel(element, label);
    return element;
  };
  const put = (placing: Placing): boolean => controls.send(placeCommand(controls, placing));
  const place = control('place', 'Queue the work where its footprint is', put, 'Place');
  const verdict = el('p', 'verdict tape solid');
  const buttons = [
    control('turn-back', 'Turn it left', (placing) => turnFootprint(controls, placing, true), icon('turnLeft')),
    control('turn', 'Turn it right', (placing) => turnFootprint(controls, placing, false), icon('turnRight')),
    place,
    control('done', 'Stop placing', () => controls.cancelAim(), icon('deselect')),
  ];
  const element = el('div', 'footprint', el('div', 'row solid', ...buttons), verdict);
  return {
    element,
    update(view) {
      const placing = placingOf(controls);
      setShown(element, placing !== null);
      if (!placing) return;
      const refusal = validate(view, placeCommand(controls, placing));
      setAttribute(place, 'aria-disabled', String(refusal !== null));
      verdict.classList.toggle('refused', refusal !== null);
      setText(
        verdict,
        refusal?.message ?? `${WORKS[placing.action].name}: ${view.rules.buildS[placing.action]} s to build`,
      );
    },
  };
}

/** A queued work. Pressing it cancels it. */
class Chip {
  private job = 0;
  private readonly symbol = icon('wall');
  private readonly left = el('span', 'words');
  readonly element: HTMLElement;

  constructor(controls: Controls) {
    this.element = button('job', () => controls.send({ kind: 'cancel-job', job: this.job }), this.symbol, this.left);
  }

  show(view: SideView, { id, kind, squad, site }: Job): void {
    const work = findWork(view, site);
    const leftS = work?.stage.kind === 'site' ? secondsOf(work.stage.doneTick - view.tick) : null;
    const state = squad === NOBODY ? 'waiting for a free engineer' : say`with ${labelOf(view, squad)}`;
    this.job = id;
    setIcon(this.symbol, kind);
    setText(this.left, leftS === null ? '×' : say`${leftS}`);
    setShare(this.element, work?.health ?? 0);
    setLabel(this.element, say`${WORKS[kind].name}, ${state}. Press to cancel it and get its supplies back.`);
  }
}

function createQueue({ controls }: HudContext): Panel {
  const chips: Chip[] = [];
  const element = el('div', 'jobs row solid');
  return {
    element,
    update(view) {
      const { jobs } = view.dump!;
      while (chips.length < jobs.length) element.append(chips[chips.push(new Chip(controls)) - 1].element);
      setShown(element, jobs.length > 0);
      for (let index = 0; index < chips.length; index++) {
        setShown(chips[index].element, index < jobs.length);
        if (index < jobs.length) chips[index].show(view, jobs[index]);
      }
    },
  };
}

function isWaiting({ squad }: Job): boolean {
  return squad === NOBODY;
}

function stockOf({ dump }: SideView): string {
  const isStalled = dump!.jobs.length > 0 && dump!.jobs.every(isWaiting);
  return say`${dump!.supplies} supplies${isStalled ? ' · no engineer is free' : ''}`;
}

/** It shows only for a player with a dump. */
export function createBuildBar(context: HudContext): Panel {
  const { view, seat } = context.controls;
  if (!view.dump || !seat.order) return { element: el('div', 'slot'), update() {} };

  const tiles = dumpKinds(view).map((kind) => createTile(context, kind));
  const rows = [createFootprintControls(context), createQueue(context)];
  const stock = el('span', 'note');
  const element = el(
    'section',
    'build-bar',
    el('h2', 'tape solid', el('span', 'name', 'BUILD'), stock),
    el('div', 'works row solid', ...tiles.map((tile) => tile.element)),
    ...rows.map((row) => row.element),
  );
  return {
    element,
    update(now) {
      setShown(element, !now.result);
      setText(stock, stockOf(now));
      updateAll(tiles, now);
      updateAll(rows, now);
    },
  };
}
