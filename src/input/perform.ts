// What each action of the table does.

import { TAU, headingTo } from '../core/base/math.ts';
import { freeSeats } from '../core/protocol/queries.ts';
import { checkSupport } from '../core/protocol/support.ts';
import { NOBODY, type Unit, type Vehicle } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import type { SupportKind } from '../core/rules/support.ts';
import { ACTIONS, type ActionId } from './actions.ts';
import { isHeld } from './camera-rig.ts';
import type { Controls } from './controls.ts';
import { instantCommand, isBuild, isCarrier, isSupport, refusalOf, type Aim } from './orders.ts';
import { placingOf, togglePlacing, turnFootprint } from './placing.ts';
import { livingOf } from './selection.ts';
import { isIdle, isUnderFire, livingUnits } from './units.ts';

type Handler = (controls: Controls, shift: boolean) => void;

const FOOTPRINT_TURN = TAU / 16;

/** Starts to aim an order, or stops if it is the one being aimed. */
function toggleAim(controls: Controls, aim: Exclude<Aim, { action: 'here' }>): void {
  if (controls.aim?.action === aim.action) return controls.cancelAim();

  // Whether a work has a truck and room depends on the site, which is still to be chosen.
  const refusal = refusalOf(controls.view, controls.selected, aim.action);
  const isFinal = !isBuild(aim.action) || refusal?.why === 'no-engineer' || refusal?.why === 'busy';
  if (refusal && isFinal) controls.refused.emit(refusal);
  else controls.aim = aim;
}

function call(controls: Controls, action: SupportKind): void {
  if (controls.aim?.action === action) return controls.cancelAim();
  const refusal = checkSupport(controls.view, action);
  if (refusal) controls.refused.emit(refusal);
  else if (controls.seat.order) controls.aim = { action, heading: null };
}

function load(controls: Controls): void {
  const { view, selected } = controls;
  const carriers = selected.filter(isCarrier) as Vehicle[];
  const carrier = carriers.find((vehicle) => freeSeats(view, vehicle) > 0);
  toggleAim(controls, { action: 'load' });
  if (carrier) controls.finishAim({ ground: carrier, body: carrier.id });
}

function order(controls: Controls, action: ActionId, shift: boolean): void {
  if (!controls.canOrder) {
    if (controls.seat.order) controls.noticed.emit('Select a unit first.');
    return;
  }
  if (action === 'load') return load(controls);
  if (action === 'advance' || action === 'patrol' || action === 'face') return toggleAim(controls, { action });
  if (isBuild(action) && (shift || controls.aim?.action === action))
    return toggleAim(controls, { action, heading: null });

  controls.aim = null;
  if (controls.send(instantCommand(action, controls.selected, shift || controls.toggles.queue)!)) return;
  // Where only the spot is wrong, the next click chooses another.
  const why = refusalOf(controls.view, controls.selected, action)?.why;
  if (isBuild(action) && (why === 'bad-ground' || why === 'too-close')) controls.aim = { action, heading: null };
}

/** Selects a group, or goes to it if it is the selection already. */
export function recallGroup(controls: Controls, number: number): void {
  const { selection, view } = controls;
  const units = livingOf(view, selection.groups.get(number) ?? []);
  if (units.length === 0) return;
  const isInHand = units.length === selection.ids.size && units.every((unit) => selection.ids.has(unit.id));
  if (isInHand) controls.goTo(units[0].id);
  else selection.set(units);
}

export function saveGroup({ selection, noticed }: Controls, number: number): void {
  const isChange = selection.ids.size > 0 || selection.groups.has(number);
  selection.setGroup(number);
  if (isChange) noticed.emit(`Group ${number} ${selection.ids.size > 0 ? 'set' : 'removed'}.`);
}

/** Selects and shows the first such unit after the one in hand. */
function cycle(accept: (view: SideView, unit: Unit) => boolean): Handler {
  return (controls) => {
    const { view, selection } = controls;
    const units = livingUnits(view);
    const after = units.findIndex((unit) => selection.isOnly(unit.id)) + 1;
    const next = [...units.slice(after), ...units.slice(0, after)].find((unit) => accept(view, unit));
    if (!next) return;
    selection.set([next]);
    controls.goTo(next.id);
  };
}

function toggle(name: keyof Controls['toggles']): Handler {
  return ({ toggles }) => {
    toggles[name] = !toggles[name];
  };
}

function resetViewOrTurnFootprint(controls: Controls, shift: boolean): void {
  const { aim, view, hover } = controls;
  if (!aim || !('heading' in aim)) return controls.rig.reset();
  const placing = placingOf(controls);
  if (placing) return turnFootprint(controls, placing, shift);
  aim.heading ??= headingTo(hover ? controls.groundAt(hover) : (controls.selected[0] ?? view.base), view.enemyBase);
  aim.heading = (aim.heading + (shift ? -FOOTPRINT_TURN : FOOTPRINT_TURN)) % TAU;
}

function follow({ rig, view, selected, selection }: Controls): void {
  const isOnSelection = rig.followed !== NOBODY && selection.ids.has(rig.followed);
  rig.follow(view, isOnSelection ? undefined : selected[0]);
}

const HANDLERS: Partial<Record<ActionId, Handler>> = {
  queue: toggle('queue'),
  add: toggle('add'),
  box: toggle('box'),
  deselect: (controls) => (controls.aim ? controls.cancelAim() : controls.selection.set([])),
  selectAll: ({ selection, view }) => selection.set(livingUnits(view)),
  nextUnderFire: cycle(isUnderFire),
  nextIdle: cycle(isIdle),
  follow,
  resetView: resetViewOrTurnFootprint,
  lastAlert: ({ alerts, rig, noticed }) => (alerts.last ? rig.goTo(alerts.last) : noticed.emit('No alert so far.')),
  base: ({ rig, view }) => rig.goTo(view.base),
  pause: ({ pace }) => pace.togglePause(),
  slower: ({ pace }) => pace.shiftSpeed(-1),
  faster: ({ pace }) => pace.shiftSpeed(1),
  skip: ({ pace }) => pace.toggleSkip(),
  manual: ({ page }) => page.manual?.(),
  menu: ({ page }) => page.menu?.(),
  mute: ({ page }) => page.mute?.(),
  panels: ({ page }) => page.panels?.(),
};

export function perform(controls: Controls, action: ActionId, shift = false): void {
  const handler = HANDLERS[action];
  if (handler) handler(controls, shift);
  else if (isSupport(action)) call(controls, action);
  else if (isBuild(action) && controls.view.dump) togglePlacing(controls, action);
  else if (isHeld(action)) controls.rig.nudge(action);
  else if (ACTIONS[action].section !== 'Selection') order(controls, action, shift);
  else (shift ? saveGroup : recallGroup)(controls, Number(action.at(-1)));
  controls.revision++;
}
