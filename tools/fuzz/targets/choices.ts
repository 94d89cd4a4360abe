// What chooses a match: the address, and the settings that a browser has stored.

import assert from 'node:assert/strict';
import { Profile, PROFILE_KEY } from '../../../src/app/storage/profile.ts';
import { chance, pick, type Random } from '../../../src/core/base/random.ts';
import { Match } from '../../../src/core/match/match.ts';
import { saveMatch } from '../../../src/core/match/save.ts';
import { LoadoutSchema } from '../../../src/core/protocol/loadout.ts';
import { PARAMETER_NAMES, PARAMETERS, readParameters, settingsFrom } from '../../../src/core/protocol/parameters.ts';
import type { Settings } from '../../../src/core/protocol/settings.ts';
import { ACTION_IDS } from '../../../src/input/actions.ts';
import { Keymap } from '../../../src/input/keymap.ts';
import { resolveSetup, ROWS } from '../../../src/ui/lobby/setup.ts';
import { splitAddress } from '../../browser/address.ts';
import { readArguments } from '../../cli/arguments.ts';
import { command } from '../../commands/match.ts';
import { loadMatch } from '../../library.ts';
import { invent } from '../invent.ts';
import { maybeSpoilt, spoilText } from '../spoil.ts';
import { several, type Target } from '../target.ts';

const MATCH_NAMES = PARAMETER_NAMES.slice(0, PARAMETER_NAMES.indexOf('commander'));
/** Larger forces are only slower. */
const MOST_SCALE = 3;

/** One of the words with which a parameter describes its own values, which makes it valid more often than not. */
function valueFor(stream: Random, name: keyof typeof PARAMETERS): string {
  const [reader] = PARAMETERS[name];
  const words = reader.valid.split(/,? /).filter((word) => reader.read(word) !== undefined);
  const value = several(stream, chance(stream, 0.1) ? 2 : 1, () => pick(stream, words) ?? '').join();
  return chance(stream, 0.1) ? spoilText(stream, value) : value;
}

/** Whatever settings were accepted must give a match that plays, and whose save opens. */
function playBriefly(chosen: Settings): void {
  const match = new Match({ ...chosen, scale: Math.min(chosen.scale, MOST_SCALE) });
  match.step(10);
  assert.doesNotThrow(() => loadMatch(saveMatch(match)));
}

export const parameters: Target = (stream) => {
  const names = several(stream, 6, () => pick(stream, chance(stream, 0.8) ? MATCH_NAMES : PARAMETER_NAMES));
  const pairs = names.map((name) => [chance(stream, 0.02) ? spoilText(stream, name) : name, valueFor(stream, name)]);
  const query = `?${new URLSearchParams(pairs)}`;
  const words = pairs.flatMap(([name, value]) => [`--${name}`, value]);
  const read = pick(stream, [() => splitAddress(query), () => readArguments('match', command, words)]);
  return { input: query, run: () => playBriefly(settingsFrom(readParameters(read().parameters))) };
};

export const settings: Target = (stream) => {
  const blank = new Profile(
    () => ({ getItem: () => null, setItem() {} }),
    () => {},
  );
  const choices = Object.fromEntries(ROWS.map(({ parameter }) => [parameter, valueFor(stream, parameter)]));
  const setup = { choices, loadout: invent(stream, LoadoutSchema), garrison: invent(stream, LoadoutSchema) };
  const keys = { [pick(stream, ACTION_IDS)]: ['KeyW', 'Digit1'] };
  const whole = maybeSpoilt(stream, { ...blank.data, setup, keys, seen: ['manual'] }, 0.9);
  const text = chance(stream, 0.05) ? spoilText(stream, whole) : whole;

  function run(): void {
    const stored = new Map([[PROFILE_KEY, text]]);
    const storage = { getItem: (key: string) => stored.get(key) ?? null, setItem: stored.set.bind(stored) };
    const problems: string[] = [];
    const profile = new Profile(() => storage, problems.push.bind(problems));
    profile.markSeen('tutorial');
    assert.doesNotMatch(problems.join(), /block/, 'Storage was blamed for what it held.');

    const keymap = new Keymap();
    keymap.bindings = profile.bindings;
    for (const action of ACTION_IDS) keymap.label(action);
    // Nobody is there to be refused: the force builder must open on whatever was stored.
    assert.doesNotThrow(() => playBriefly(settingsFrom(resolveSetup(profile.data.setup, {}).parameters)));
  }
  return { input: text, run };
};
