// What a host may choose, and the match that it comes to. Cheats and scale are not among the choices.

import * as v from 'valibot';
import { InputError } from '../base/input-error.ts';
import { LoadoutSchema } from './loadout.ts';
import { isSandbox, readParameters, SETTING_LIMITS, settingsFrom } from './parameters.ts';
import type { Settings } from './settings.ts';
import type { Team } from './units.ts';
import type { Loadout } from '../rules/forces.ts';

/** Address parameters, with their values as they would be typed. */
export const TERM_NAMES = ['map', 'mode', 'side', 'difficulty', 'cpuloadout', 'start', 'support', 'tickets', 'hour'];

export type Terms = { kind: 'versus' | 'together'; choices: Record<string, string> };

/** Two who play together share one. */
export type Force = { loadout: Loadout; hasCo: boolean };

/** In Hold the enemy is waves, which no player commands. */
export function allowsVersus(choices: Terms['choices']): boolean {
  return settingsFrom(readParameters(choices)).mode !== 'hold';
}

function isBattle({ kind, choices }: Terms): boolean {
  try {
    const parameters = readParameters(choices);
    return !isSandbox(parameters) && (allowsVersus(choices) || kind === 'together');
  } catch (fault) {
    if (fault instanceof InputError) return false;
    throw fault;
  }
}

export const TermsSchema: v.GenericSchema<Terms> = v.pipe(
  v.strictObject({
    kind: v.picklist(['versus', 'together']),
    choices: v.record(v.picklist(TERM_NAMES), v.pipe(v.string(), v.maxLength(40))),
  }),
  v.check(isBattle),
);

export function teamOf({ kind }: Terms, seat: 0 | 1): Team {
  return kind === 'versus' ? seat : 0;
}

export function settingsOf({ kind, choices }: Terms, [host, guest]: [Force, Force], seed: number): Settings {
  const chosen = settingsFrom({ ...readParameters(choices), seed });
  const isVersus = kind === 'versus';
  return {
    ...chosen,
    loadouts: [host.loadout, isVersus ? guest.loadout : chosen.loadouts[1]],
    cpu: [false, !isVersus],
    co: [host.hasCo, isVersus && guest.hasCo],
    difficulty: ['normal', isVersus ? 'normal' : chosen.difficulty[1]],
  };
}

/** The parts of a match's settings that the terms leave open. */
const OpenPartsSchema = v.object({
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SETTING_LIMITS.seed)),
  loadouts: v.strictTuple([LoadoutSchema, v.nullable(LoadoutSchema)]),
  co: v.strictTuple([v.boolean(), v.boolean()]),
});

/** Whether these are settings that `settingsOf` could have given for the terms. */
export function isMatchOf(terms: Terms, settings: unknown): boolean {
  if (!v.is(OpenPartsSchema, settings)) return false;
  const { seed, loadouts, co } = settings;
  const forceOf = (team: Team): Force => ({ loadout: (loadouts[team] ?? loadouts[0]) as Loadout, hasCo: co[team] });
  return JSON.stringify(settings) === JSON.stringify(settingsOf(terms, [forceOf(0), forceOf(1)], seed));
}
