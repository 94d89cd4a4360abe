// Everything that a key or a button can do. The keyboard, the command bar, the manual and rebinding all read this.

import { BUILDING, WORKS } from '../core/rules/works.ts';

export const SECTIONS = ['Orders', 'Build', 'Support', 'Selection', 'Camera', 'Game'] as const;

export type Action = {
  section: (typeof SECTIONS)[number];
  /** Short enough for a tile. */
  name: string;
  help: string;
  /** The default physical keys, as `KeyboardEvent.code`. The first is the one shown. */
  keys: readonly string[];
};

function section(name: Action['section']): (name: string, help: string, ...keys: string[]) => Action {
  return (actionName, help, ...keys) => ({ section: name, name: actionName, help, keys });
}

const order = section('Orders');
const build = section('Build');
const support = section('Support');
const selection = section('Selection');
const camera = section('Camera');
const game = section('Game');

const AT_FOB = `within ${BUILDING.gunWithinFobM} m of a FOB`;

function group(digit: number): Action {
  const help = `Select group ${digit}; twice, go to it. With Shift, make the selection group ${digit}.`;
  return selection(`Group ${digit}`, help, `Digit${digit}`);
}

export const ACTIONS = {
  advance: order('Advance', 'Go to a point, stopping to fight whatever comes into range.', 'KeyZ'),
  holdFire: order('Hold fire', 'Lie in ambush until an enemy comes close, or fire at will again.', 'KeyO'),
  stop: order('Stop', 'Drop every order and stand.', 'Backspace'),
  retreat: order('Retreat', 'Run to the nearest spawn, stopping for nothing.', 'KeyY'),
  patrol: order('Patrol', 'Go to and fro between here and a point.', 'KeyP'),
  face: order('Face', 'Turn toward a point, or drag to form a line that faces along the drag.', 'KeyI'),
  rally: order('Rally', 'Drop a rally point, where the squad’s fallen return.', 'KeyT'),
  load: order('Load', 'Board a vehicle.', 'KeyL'),
  unload: order('Unload', 'Unload, land or leave a position: whichever fits.', 'KeyU'),
  refill: order('Refill', 'Send a supply truck home to fill up and come back.', 'KeyV'),
  queue: order('Queue', 'While on, each order waits for the one before, as with Shift.'),

  fob: build('FOB', 'Build a forward base, where any squad’s fallen return.', 'KeyB'),
  sandbags: build('Sandbags', `Build a fighting position for ${WORKS.sandbags.slots.length} men.`, 'KeyN'),
  traps: build('Traps', 'Lay tank traps. Beside sandbags or traps, the key clears them instead.', 'KeyX'),
  heavyGun: build('Heavy MG', `Build a heavy machine gun ${AT_FOB}.`, 'KeyG'),
  missilePost: build('Launcher', `Build an anti-tank launcher ${AT_FOB}.`, 'KeyJ'),
  mortarPit: build('Mortar', `Build a mortar ${AT_FOB}.`, 'KeyK'),
  mines: build('Mines', 'Lay mines, which the enemy does not see.'),
  wall: build('Wall', 'Place a run of gabions, which stops men and sight. It needs a dump.'),
  platform: build('Platform', 'Place a scaffold, from which a squad shoots over walls. It needs a dump.'),
  recover: build('Recover', 'Get the wreck beside the engineer running again.'),
  clear: build('Clear', 'Take down the sandbags, traps, mines, wall or platform that the engineer stands at.'),
  cancelBuild: build('Cancel', 'Stop building.', 'KeyC'),

  artillery: support('Artillery', 'Call a barrage on a point.', 'Semicolon'),
  airStrike: support('Air strike', 'Call a bombing run through a point.', 'Quote'),
  drone: support('Drone', 'Call a recon drone to circle a point.', 'Backslash'),
  smoke: support('Smoke', 'Call smoke on a point.', 'Slash'),

  deselect: selection('Deselect', 'Cancel the order being aimed, or else select nothing.', 'Escape'),
  selectAll: selection('Select all', 'Select every squad and vehicle.', 'Backquote'),
  add: selection('Add', 'While on, what you select joins the selection, as with Shift.'),
  box: selection('Box', 'The next drag selects everything inside it.'),
  nextUnderFire: selection('Under fire', 'Go to the next unit that is under fire.', 'Comma'),
  nextIdle: selection('Idle', 'Go to the next unit with nothing to do.', 'Period'),
  group1: group(1),
  group2: group(2),
  group3: group(3),
  group4: group(4),
  group5: group(5),
  group6: group(6),
  group7: group(7),
  group8: group(8),
  group9: group(9),

  panUp: camera('Pan up', 'Move the view up.', 'KeyW', 'ArrowUp'),
  panLeft: camera('Pan left', 'Move the view left.', 'KeyA', 'ArrowLeft'),
  panDown: camera('Pan down', 'Move the view down.', 'KeyS', 'ArrowDown'),
  panRight: camera('Pan right', 'Move the view right.', 'KeyD', 'ArrowRight'),
  turnLeft: camera('Turn left', 'Turn the view left.', 'KeyQ'),
  turnRight: camera('Turn right', 'Turn the view right.', 'KeyE'),
  tiltUp: camera('Tilt up', 'Look more from the side.', 'BracketLeft'),
  tiltDown: camera('Tilt down', 'Look more from above.', 'BracketRight'),
  zoomIn: camera('Zoom in', 'Come closer.', 'PageUp'),
  zoomOut: camera('Zoom out', 'See more, out to the whole map.', 'PageDown'),
  follow: camera('Follow', 'Keep the selected unit in the middle of the view.', 'KeyF'),
  resetView: camera('Reset view', 'Restore the angle and zoom. While placing a work, turn it instead.', 'KeyR'),
  lastAlert: camera('Last alert', 'Go to where something last happened.', 'Home'),
  base: camera('Base', 'Go to your main base.', 'Digit0'),

  pause: game('Pause', 'Stop the clock. Orders can still be given.', 'Space'),
  slower: game('Slower', 'Slow the match down.', 'Minus', 'NumpadSubtract'),
  faster: game('Faster', 'Speed the match up.', 'Equal', 'NumpadAdd'),
  skip: game('Skip', 'Run at top speed until the next contact or alert.', 'End'),
  manual: game('Manual', 'Open the field manual.', 'KeyH'),
  menu: game('Menu', 'Open the menu.', 'F10'),
  mute: game('Sound', 'Turn the sound off or on.', 'KeyM'),
  panels: game('Engine', 'Show or hide the engine panels.', 'F3'),
} as const satisfies Record<string, Action>;

export type ActionId = keyof typeof ACTIONS;
export const ACTION_IDS = Object.keys(ACTIONS) as ActionId[];

/** What the page does outside the battle. Such an action has a button once it has a handler. */
export type PageHandlers = Partial<Record<'manual' | 'menu' | 'mute' | 'panels', () => void>>;

/** What the pointer does. These cannot be rebound. */
export const MOUSE_HELP: readonly (readonly [input: string, help: string])[] = [
  ['Left click', 'Select a unit with its squad. On an enemy, attack it. Shift adds.'],
  ['Left drag', 'Select everything in the box.'],
  ['Double click', 'Select all of that type on screen.'],
  ['Right click', 'Move. On an enemy, attack; on your carrier, board; on your position, man it. Shift queues.'],
  ['Alt + right click', 'Advance.'],
  ['Shift + a build', 'Choose its site yourself.'],
  ['Right drag', 'Turn and tilt the view.'],
  ['Middle drag, screen edge', 'Pan.'],
  ['Wheel, pinch', 'Zoom about the pointer.'],
  ['Minimap', 'Left click goes there; right click sends the selection.'],
];
