import { SPAWN_CHOICES, type SpawnChoice } from '../../core/protocol/commands.ts';
import type { Unit } from '../../core/protocol/units.ts';
import { validate } from '../../core/protocol/validate.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { recallGroup, saveGroup } from '../../input/perform.ts';
import { GROUP_COUNT } from '../../input/selection.ts';
import { Signature } from '../../input/signature.ts';
import { isIdle, isUnderFire } from '../../input/units.ts';
import { button, el, onHold, setAttribute, setLabel, setPressed, setShown, setText } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';
import { say } from '../kit/say.ts';
import { actionButton } from './action-button.ts';
import { createLandAt } from './land-at.ts';
import { updateAll, type HudContext, type Panel } from './panel.ts';
import { TABS, type Strip } from './strip.ts';

const SPAWN_NAMES: Record<SpawnChoice, string> = { nearest: 'Nearest', base: 'Base', vehicle: 'Vehicle' };

function createKindTabs(strip: Strip): Panel[] {
  return TABS.map((tab) => {
    const element = button('tab', () => strip.open(tab), tab);
    element.dataset.tab = tab;
    return {
      element,
      update(view) {
        setPressed(element, strip.tab === tab && !strip.isFolded);
        if (tab === 'Vehicles') setShown(element, view.vehicles.length > 0);
        if (tab !== 'Built') return;
        setShown(element, view.works.length > 0);
        if (view.works.length === 0 && strip.tab === tab) strip.tab = 'All';
      },
    };
  });
}

function createGroupTab({ controls }: HudContext, strip: Strip, number: number): Panel {
  const { groups } = controls.selection;
  const press = ({ shiftKey }: MouseEvent): void => {
    if (shiftKey) return saveGroup(controls, number);
    strip.open(number);
    recallGroup(controls, number);
  };
  const element = button('tab name', press, String(number));
  element.dataset.tab = String(number);
  setLabel(element, `Group ${number}. Hold to remove it.`);
  onHold(element, () => {
    groups.delete(number);
    controls.revision++;
    controls.noticed.emit(`Group ${number} removed.`);
  });

  return {
    element,
    update() {
      setShown(element, groups.has(number));
      setPressed(element, strip.tab === number && !strip.isFolded);
    },
  };
}

function createNewGroup({ controls }: HudContext): Panel {
  const { selection } = controls;
  const element = button('tab name', () => saveGroup(controls, selection.freeGroup()!), '+');
  element.dataset.action = 'newGroup';
  setLabel(element, 'Make the selection a numbered group');
  return { element, update: () => setShown(element, selection.ids.size > 0 && selection.freeGroup() !== undefined) };
}

function createChip(context: HudContext, action: 'nextUnderFire' | 'nextIdle'): Panel {
  const [symbol, words, accept] =
    action === 'nextIdle' ? (['idle', 'Idle', isIdle] as const) : (['underFire', 'Under fire', isUnderFire] as const);
  const amount = el('span', 'name');
  const element = actionButton(context, action, `tab chip ${symbol}`, icon(symbol), el('span', 'words', words), amount);
  const countIn = (view: SideView, units: readonly Unit[]): number => {
    let total = 0;
    for (let index = 0; index < units.length; index++) if (accept(view, units[index])) total++;
    return total;
  };

  return {
    element,
    update(view) {
      const total = countIn(view, view.squads) + countIn(view, view.vehicles);
      setShown(element, total > 0);
      setText(amount, say`${total}`);
    },
  };
}

function createSpawnChoice({ controls }: HudContext): Panel {
  const chooseNext = (): void => {
    const { view } = controls;
    const open = SPAWN_CHOICES.filter((choice) => !validate(view, { kind: 'spawn-at', choice }));
    controls.send({ kind: 'spawn-at', choice: open[(open.indexOf(view.spawnChoice) + 1) % open.length] ?? 'base' });
  };
  const choice = el('span', 'words');
  const element = button('tab chip', chooseNext, icon('spawn'), choice);
  element.dataset.action = 'spawn';
  element.hidden = !controls.seat.order || controls.view.rules.expendable;

  return {
    element,
    update({ spawnChoice }) {
      setText(choice, SPAWN_NAMES[spawnChoice]);
      setLabel(element, say`Where the fallen return: ${SPAWN_NAMES[spawnChoice]}. Press to change.`);
    },
  };
}

function createFold(strip: Strip): Panel {
  const element = button('tab fold', () => (strip.isFolded = !strip.isFolded), icon('down'));
  element.dataset.action = 'fold';
  setLabel(element, 'Fold or unfold the unit cards');
  return { element, update: () => setAttribute(element, 'aria-expanded', strip.isFolded ? 'false' : 'true') };
}

/** The row above the cards: tabs, groups, the respawn choice and the two chips. */
export function createStripTabs(context: HudContext, strip: Strip): Panel {
  const { controls } = context;
  const tabs: Panel[] = [
    createFold(strip),
    ...createKindTabs(strip),
    ...Array.from({ length: GROUP_COUNT }, (_, index) => createGroupTab(context, strip, index + 1)),
    createNewGroup(context),
    { element: actionButton(context, 'selectAll', 'tab'), update() {} },
    createSpawnChoice(context),
  ];
  const chips = [createChip(context, 'nextIdle'), createChip(context, 'nextUnderFire')];
  const parts = [...tabs, ...chips];
  const signature = new Signature();
  for (const { element } of parts) element.classList.add('solid');
  const landAt = createLandAt(context);
  return {
    element: el('div', 'tabs row', ...parts.map((part) => part.element), landAt.element),
    update(view) {
      landAt.update(view);
      updateAll(chips, view);
      signature.note(controls.revision).note(controls.selected).note(strip.tab).note(view.spawnChoice);
      if (signature.note(view.vehicles.length).note(view.works.length).hasChanged()) updateAll(tabs, view);
    },
  };
}
