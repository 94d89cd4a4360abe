// The player's options. An entry here is stored, checked and given a row in Settings.

import * as v from 'valibot';
import type { Choice } from '../kit/choices.ts';

export type Option<T> = { name: string; help: string; usual: T; choices: readonly Choice<T>[] };

function toggle(name: string, help: string, usual = true): Option<boolean> {
  const choices = [
    { value: true, label: 'On' },
    { value: false, label: 'Off' },
  ];
  return { name, help, usual, choices };
}

function percentages(name: string, help: string, usual: number, shares: number[]): Option<number> {
  return { name, help, usual, choices: shares.map((value) => ({ value, label: `${Math.round(value * 100)}%` })) };
}

const VOLUMES = [0, 0.25, 0.5, 0.75, 1];

/** These have a page of their own. */
export const SOUND_OPTIONS = {
  sound: toggle('Sound', 'When off, nothing is heard. The radio still shows in the feed.'),
  volume: percentages('Volume', 'Of everything.', 1, VOLUMES.slice(1)),
  effectsVolume: percentages('Effects', 'Weapons, engines, the land and the interface.', 1, VOLUMES),
  radioVolume: percentages('Radio', 'Your squads and HQ.', 1, VOLUMES),
  music: toggle('Music', 'It follows the fight.'),
  musicVolume: percentages('Music volume', 'Against the rest.', 0.75, VOLUMES.slice(1)),
};

export const OPTIONS = {
  ...SOUND_OPTIONS,
  hints: toggle('Hints', 'A short tip when something first becomes useful.'),
  captureRings: toggle('Capture rings', 'The ring on the ground round each place.'),
  tapOrders: toggle('Tap orders', 'When off, a finger selects but gives no order unless a button asked for one.'),
  edgePan: toggle('Edge pan', 'The view moves while the mouse rests at the edge of the screen.'),
  reducedMotion: toggle('Reduced motion', 'No camera shake, flashing or drifting.', false),
  uiScale: percentages('Interface size', 'It grows only as far as the screen has room.', 1, [0.85, 1, 1.25, 1.5]),
};

export type Options = { [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name]['usual'] };

const entries = Object.entries<Option<unknown>>(OPTIONS).map(([name, { usual, choices }]) => {
  const isOffered = v.custom((stored) => choices.some(({ value }) => value === stored));
  return [name, v.fallback(isOffered, usual)];
});

export const OptionsSchema = v.object(Object.fromEntries(entries)) as v.GenericSchema as v.GenericSchema<
  unknown,
  Options
>;
