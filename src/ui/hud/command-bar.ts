import { findWork } from '../../core/protocol/queries.ts';
import { truckInReach } from '../../core/protocol/sites.ts';
import type { Unit } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { BUILDING, WORKS } from '../../core/rules/works.ts';
import { ACTIONS, type ActionId } from '../../input/actions.ts';
import { instantCommand, isBuild, isSupport } from '../../input/orders.ts';
import { typeOf } from '../../input/units.ts';
import { perform } from '../../input/perform.ts';
import { button, el, onHold, setAttribute, setPercent, setPressed, setShown, setText } from '../kit/dom.ts';
import { count } from '../kit/format.ts';
import { icon } from '../kit/icons.ts';
import { typeName } from '../words/names.ts';
import { actionButton } from './action-button.ts';
import { describe, type HudContext, type Panel } from './panel.ts';
import { BUILD_TILES, LESSER_TILES, ORDER_TILES, builderOf, hasEngineer, tileState } from './tiles.ts';

const JUDGED = { whole: 24, ofEachType: 3 } as const;

type Tile = { element: HTMLElement; update(selected: readonly Unit[]): void };

function createTile(context: HudContext, action: ActionId): Tile {
  const { controls, keymap, signal } = context;
  const key = el('kbd');
  const text = el('span', 'words');
  const cost = isBuild(action) && el('span', 'cost', String(WORKS[action].supplies));
  const element = actionButton(
    context,
    action,
    LESSER_TILES.has(action) ? 'tile lesser' : 'tile',
    key,
    cost,
    icon(action),
    text,
  );

  if (isBuild(action)) {
    const consider = (isOver: boolean): void => {
      controls.considered = isOver && controls.canOrder ? instantCommand(action, controls.selected)! : null;
      controls.revision++;
    };
    element.addEventListener('pointerenter', ({ pointerType }) => consider(pointerType === 'mouse'));
    element.addEventListener('pointerleave', () => consider(false));
    element.addEventListener('click', () => consider(false));
    // Holding is how a finger asks to choose the site, as Shift is for a mouse.
    onHold(element, () => perform(controls, action, true));
  }

  let reason = '';
  function retitle(newReason: string): void {
    const keyName = keymap.label(action) || (action === 'clear' ? keymap.label('traps') : '');
    reason = newReason;
    setText(key, keyName);
    key.classList.toggle('long', keyName.length > 1 || keyName === '⌫');
    element.ariaDisabled = String(reason !== '');
    element.title = describe(keymap, action) + (reason && `\n${reason}`);
  }
  keymap.changed.on(() => retitle(reason), signal);
  retitle(reason);

  return {
    element,
    update(selected) {
      const state = tileState(controls, selected, action);
      setShown(element, state !== null);
      if (!state) return;

      const { refusal, progress } = state;
      setText(text, state.text);
      setAttribute(element, 'aria-label', refusal ? `${ACTIONS[action].name}: ${refusal.message}` : state.text);
      if ((refusal?.message ?? '') !== reason) retitle(refusal?.message ?? '');
      setPressed(element, state.isOn ?? false);
      element.classList.toggle('working', progress !== undefined);
      if (progress !== undefined) setPercent(element, progress);
    },
  };
}

function createGroup(context: HudContext, title: string, actions: readonly ActionId[]): Tile & { note: HTMLElement } {
  const tiles = actions.map((action) => createTile(context, action));
  const note = el('span', 'note');
  const heading = el('h2', 'tape solid', el('span', 'name', title.toUpperCase()), note);
  return {
    note,
    element: el('section', title.toLowerCase(), heading, el('div', 'row solid', ...tiles.map((tile) => tile.element))),
    update(selected) {
      for (const tile of tiles) tile.update(selected);
    },
  };
}

/** Of a very large selection, a few of each type are enough to judge a tile by. */
function sampleOf(selected: readonly Unit[]): readonly Unit[] {
  if (selected.length <= JUDGED.whole) return selected;
  const seen = new Map<string, number>();
  return selected.filter((unit) => {
    const before = seen.get(typeOf(unit)) ?? 0;
    seen.set(typeOf(unit), before + 1);
    return before < JUDGED.ofEachType;
  });
}

function describeSelection(selected: readonly Unit[]): string {
  if (selected.length === 1) return `${selected[0].label} ${typeName(selected[0])}`;
  const squads = selected.filter((unit) => unit.kind === 'squad').length;
  const vehicles = selected.length - squads;
  return [squads > 0 && count(squads, 'squad'), vehicles > 0 && count(vehicles, 'vehicle')].filter(Boolean).join(', ');
}

function describeStock(view: SideView, builder: Unit | undefined): string {
  if (view.cheats?.freeBuilds) return 'Free: no truck or kit needed';
  if (view.dump) return `${view.dump.supplies} supplies`;
  const truck = builder && truckInReach(view, builder);
  const supplies = truck
    ? `${truck.label}: ${Math.floor(truck.supplies)} supplies`
    : `No supply truck within ${BUILDING.truckWithinM} m`;
  return `${supplies} · ${count(view.fobKits, 'FOB kit')}`;
}

/** The selection's orders and builds. */
export function createCommandBar(context: HudContext): Panel {
  const { controls } = context;
  const orders = createGroup(context, 'Orders', ORDER_TILES);
  const builds = createGroup(context, 'Build', BUILD_TILES);
  const element = el('div', 'command-bar', builds.element, orders.element);
  const showWhole = (): void => setPressed(more, element.classList.toggle('whole'));
  const more = button('tile more', showWhole, icon('menu'), el('span', 'words', 'More'));
  orders.element.querySelector('[data-action=deselect]')!.before(more);

  return {
    element,
    update(view) {
      const { selection } = controls;
      // A call needs no selection, but a finger needs the Cancel tile.
      const isShown = !selection.isEmpty || isSupport(controls.aim?.action);
      setShown(element, isShown);
      if (!isShown) return;

      const { selected } = controls;
      const work = findWork(view, selection.work);
      const judged = sampleOf(selected);
      orders.update(judged);
      setText(orders.note, work ? `${work.label} ${typeName(work)}` : describeSelection(selected));

      const canBuild = controls.canOrder && hasEngineer(selected);
      setShown(builds.element, canBuild);
      if (canBuild) {
        builds.update(judged);
        setText(builds.note, describeStock(view, builderOf(selected)));
        setShown(builds.element, builds.element.querySelector('.tile:not([hidden])') !== null);
      }
    },
  };
}
