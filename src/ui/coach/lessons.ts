// The tutorial, lesson by lesson. Each is judged on what has happened in the battle, not on what was pressed.

import { isWithin, type Point } from '../../core/base/math.ts';
import { crewOf, isActive, passengersOf } from '../../core/protocol/queries.ts';
import type { Squad, Vehicle, Work } from '../../core/protocol/units.ts';
import type { PlaceView, SideView } from '../../core/protocol/view.ts';
import { ACCURACY } from '../../core/rules/weapons.ts';
import { BUILDING } from '../../core/rules/works.ts';
import type { ActionId } from '../../input/actions.ts';
import type { Controls } from '../../input/controls.ts';
import { percent } from '../kit/format.ts';

/** The tutorial's battle. Its records are live. */
export type Ground = {
  controls: Controls;
  view: SideView;
  squad: Squad;
  engineers: Squad;
  truck: Vehicle;
  place: PlaceView;
  spots: Record<'flag' | 'cover' | 'dropOff', Point>;
  raid: { from: Point; launch(): void; isBeaten(): boolean };
};

export type Lesson = {
  id: string;
  title: string;
  phrase: string;
  /** What the arrow points at. */
  goal(ground: Ground): Point;
  /** Two points to keep in view throughout, in place of the goal. */
  span?(ground: Ground): [Point, Point];
  /** The button that is lit. */
  action?: ActionId;
  begin?(ground: Ground): void;
  isDone(ground: Ground): boolean;
};

export const ARRIVED_M = 10;

function sandbagsOf({ view }: Ground): Work | undefined {
  return view.works.find((work) => work.kind === 'sandbags' && work.stage.kind === 'ready');
}

function isRiding({ view, truck }: Ground): boolean {
  return passengersOf(view, truck.id).length > 0;
}

/** Points at a unit until it is selected, and then at what it should do. */
function pick(ground: Ground, unit: Squad | Vehicle, then: Point): Point {
  return ground.controls.selection.ids.has(unit.id) ? then : unit;
}

export const LESSONS: readonly Lesson[] = [
  {
    id: 'select',
    title: 'Select',
    phrase: 'This is your rifle squad, SQ-01. [Click|Tap] one of its men[, or its card at the bottom|].',
    goal: ({ squad }) => squad,
    isDone: ({ controls, squad }) => controls.selection.ids.has(squad.id),
  },
  {
    id: 'move',
    title: 'Move',
    phrase:
      '[Right-click|Tap] the ground under the arrow. To look around, ' +
      '[move the mouse to the edge of the screen and turn the wheel|drag and pinch].',
    goal: (ground) => pick(ground, ground.squad, ground.spots.flag),
    isDone: ({ squad, spots }) => isWithin(squad, spots.flag, ARRIVED_M),
  },
  {
    id: 'cover',
    title: 'Take cover',
    phrase:
      `Behind low cover a man is ${percent(ACCURACY.lowCover)} as likely to be hit. Move to the arrow, and the men ` +
      'tuck in by themselves.[ The rings at your pointer turn green where there is cover.|]',
    goal: (ground) => pick(ground, ground.squad, ground.spots.cover),
    isDone: ({ squad }) => squad.order.kind === 'idle' && squad.men.some((man) => man.inCover),
  },
  {
    id: 'board',
    title: 'Mount up',
    phrase: 'Walking is slow. With the squad selected, use {load} and [click|tap] the truck.',
    goal: (ground) => (ground.squad.order.kind === 'board' ? ground.truck : pick(ground, ground.squad, ground.truck)),
    action: 'load',
    isDone: (ground) => isRiding(ground) && !ground.squad.men.some(isActive),
  },
  {
    id: 'ride',
    title: 'Ride',
    phrase: 'With the truck selected, [right-click|tap] under the arrow to drive there.',
    goal: (ground) => pick(ground, ground.truck, ground.spots.dropOff),
    isDone: ({ truck, spots }) => isWithin(truck, spots.dropOff, 1.5 * ARRIVED_M),
  },
  {
    id: 'unload',
    title: 'Get out',
    phrase: 'Passengers stay aboard until you say so. Use {unload}.',
    goal: ({ truck }) => truck,
    action: 'unload',
    isDone: (ground) => !isRiding(ground),
  },
  {
    id: 'rally',
    title: 'Rally point',
    phrase: 'Before an attack, select SQ-01 and use {rally}. Its fallen then return here, not at your distant base.',
    goal: ({ squad }) => squad,
    action: 'rally',
    isDone: ({ view }) => view.works.some((work) => work.kind === 'rally'),
  },
  {
    id: 'capture',
    title: 'Capture',
    phrase:
      'Places win the battle. Use {advance}, which fights its way there, and [click|tap] inside the ring. Stay ' +
      'until the place turns blue in the top bar.',
    goal: (ground) => pick(ground, ground.squad, ground.place),
    action: 'advance',
    isDone: ({ place, view }) => place.owner === view.team,
  },
  {
    id: 'build',
    title: 'Dig in',
    phrase:
      `Select the engineers, SQ-02, and use {sandbags}. ` +
      `They need the supply truck within ${BUILDING.truckWithinM} m.`,
    goal: ({ engineers }) => engineers,
    action: 'sandbags',
    isDone: (ground) => sandbagsOf(ground) !== undefined,
  },
  {
    id: 'man',
    title: 'Man the position',
    phrase: 'With a squad selected, [right-click|tap] the sandbags.',
    goal: (ground) => sandbagsOf(ground) ?? ground.engineers,
    isDone: ({ view }) => view.works.some((work) => crewOf(view, work.id).length > 0),
  },
  {
    id: 'fight',
    title: 'Hold',
    phrase:
      'Here they come. Your men fire by themselves. Bring the other squad in: select it and [click|tap] an enemy. ' +
      '{pause} gives you time to think.',
    goal: (ground) => ground.view.contacts.find(isActive) ?? sandbagsOf(ground) ?? ground.place,
    span: ({ engineers, raid }) => [engineers, raid.from],
    begin: ({ raid }) => raid.launch(),
    isDone: ({ raid }) => raid.isBeaten(),
  },
];
