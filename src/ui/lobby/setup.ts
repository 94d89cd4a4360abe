// What the force builder lets a player choose. A row is an address parameter and the values on offer for it.

import * as v from 'valibot';
import { MAP_CATALOGUE, type MapListing } from '../../core/maps/index.ts';
import { LoadoutSchema } from '../../core/protocol/loadout.ts';
import { readParameters, type GameParameters, type ParameterName } from '../../core/protocol/parameters.ts';
import { DIFFICULTY_NAMES, PRESETS, type Difficulty } from '../../core/rules/forces.ts';
import { MODE_RULES } from '../../core/rules/modes.ts';

/** `value` is as it would be typed in the address. An empty one leaves the parameter out. */
export type Offer = { value: string; label: string; help: string };

export type Row = {
  parameter: ParameterName;
  name: string;
  /** What is chosen until the player chooses, if not the first offer. */
  usual?: string;
  /** Given the choices of the rows above. A row with none is hidden. */
  offers(above: GameParameters, found: FoundOffers): Offer[];
};

/** Offers that only the page can know of, such as a server's models. */
export type FoundOffers = Partial<Record<ParameterName, Offer[]>>;

const offer = (value: string, label: string, help: string): Offer => ({ value, label, help });

const SIDES = {
  attack: offer('attack', 'Attack', 'You must win before the clock runs out.'),
  defend: offer('defend', 'Defend', 'You win by lasting to the clock.'),
};

export const ROWS: readonly Row[] = [
  {
    parameter: 'map',
    name: 'Map',
    offers: () => MAP_CATALOGUE.filter((map) => !map.sandbox).map((map) => offer(map.id, map.name, map.summary)),
  },
  {
    parameter: 'mode',
    name: 'Mode',
    offers: ({ map }) =>
      mapListing(map)!.rules.modes.map((id) => offer(id, MODE_RULES[id].name, MODE_RULES[id].summary)),
  },
  {
    parameter: 'side',
    name: 'Side',
    offers: ({ mode }) => MODE_RULES[mode!].roles?.map((role) => SIDES[role]) ?? [],
  },
  {
    parameter: 'swap',
    name: 'Side',
    offers: ({ map }) =>
      mapListing(map)!.rules.siege
        ? [
            offer('0', 'Defend', 'Build up the base, and keep its HQ through every wave.'),
            offer('1', 'Lead waves', 'Each wave is yours as it arrives. Take the HQ before the clock runs out.'),
          ]
        : [],
  },
  {
    parameter: 'difficulty',
    name: 'Difficulty',
    usual: 'easy',
    offers: () => [
      offer('recruit', 'Recruit', 'The enemy shoots badly, thinks slowly and seldom attacks.'),
      offer('easy', 'Easy', 'The enemy aims worse, returns later and builds no FOBs.'),
      offer('normal', 'Normal', 'The enemy fights on equal terms.'),
      offer('hard', 'Hard', 'The enemy aims better, returns sooner and presses harder.'),
      offer('elite', 'Elite', 'The enemy has no bonus at all, and outplays you.'),
    ],
  },
  { parameter: 'model', name: 'Opponent', offers: (_, found) => found.model ?? [] },
  {
    parameter: 'hybrid',
    name: 'Your CO',
    offers: (_, found) => [
      offer('0', 'None', 'You command every squad yourself.'),
      offer('1', 'CO', 'A second in command runs your side and takes your orders. Good for a first match.'),
      ...(found.hybrid ?? []),
    ],
  },
  {
    parameter: 'cpuloadout',
    name: 'Enemy force',
    offers: ({ map }) =>
      mapListing(map)!.rules.siege || mapListing(map)!.rules.infantryOnly || mapListing(map)!.isLanding
        ? []
        : [
            offer('balanced', 'Balanced', 'The enemy fields the balanced force, whatever you bring.'),
            offer('', 'Counter-pick', 'The enemy reads your force and picks one to beat it.'),
          ],
  },
  {
    parameter: 'start',
    name: 'Start',
    offers: ({ map }) =>
      mapListing(map)!.rules.siege
        ? []
        : [
            offer('front', 'Quick start', 'Both sides begin at their home places, close to the fight.'),
            offer('base', 'From base', 'Both sides begin in their main bases, with no place held.'),
          ],
  },
  {
    parameter: 'support',
    name: 'Support',
    offers: () => [
      offer('1', 'On', 'Artillery, air strikes, drones, smoke, mines and recovery, for both sides.'),
      offer('0', 'Off', 'Only what is on the field.'),
    ],
  },
  {
    parameter: 'hour',
    name: 'Time',
    offers: () => [
      offer('', 'Day', 'The light changes the picture, not the rules.'),
      offer('6.3', 'Dawn', 'Pale light from a low sun.'),
      offer('18.5', 'Dusk', 'Long shadows and warm light.'),
      offer('23', 'Night', 'Lamps, fires and tracers light the field.'),
    ],
  },
];

export const SetupSchema = v.object({
  /** By parameter. A choice that this map or release does not offer is kept for when it is offered again. */
  choices: v.fallback(v.record(v.string(), v.string()), () => ({})),
  loadout: v.fallback(LoadoutSchema, () => structuredClone(PRESETS.balanced)),
  /** A garrison is kept apart, since it has little in common with a field force. */
  garrison: v.optional(v.fallback(LoadoutSchema, () => structuredClone(PRESETS.garrison))),
});

export type Setup = v.InferOutput<typeof SetupSchema>;

export type ResolvedRow = { row: Row; offers: Offer[]; chosen: Offer | undefined };

function parametersOf(row: Row, { value }: Offer): GameParameters {
  return value === '' ? {} : readParameters({ [row.parameter]: value });
}

/** The waves' size goes by their own side's level, so an easy match gives their leader the hard ones. */
function forLeadingWaves(chosen: Difficulty): [Difficulty, Difficulty] {
  return [DIFFICULTY_NAMES.at(-1 - DIFFICULTY_NAMES.indexOf(chosen))!, chosen];
}

/** The rows as they stand, and the parameters that they come to. What the address gave wins over what is stored. */
export function resolveSetup(
  setup: Setup,
  given: GameParameters,
  found: FoundOffers = {},
): { rows: ResolvedRow[]; parameters: GameParameters } {
  const parameters: GameParameters = { loadout: setup.loadout, ...given };
  const rows = ROWS.map((row) => {
    const offers = row.offers(parameters, found);
    const offered = (choice?: string): Offer | undefined => offers.find(({ value }) => value === choice);
    const wanted = given[row.parameter];
    const chosen =
      wanted === undefined
        ? (offered(setup.choices[row.parameter]) ?? offered(row.usual) ?? offers.at(0))
        : offers.find((each) => JSON.stringify(parametersOf(row, each)[row.parameter]) === JSON.stringify(wanted));
    if (chosen) Object.assign(parameters, parametersOf(row, chosen));
    return { row, offers, chosen };
  });
  if (mapListing(parameters.map)?.rules.siege) {
    parameters.loadout = given.loadout ?? setup.garrison ?? PRESETS.garrison;
    if (parameters.swap && !given.difficulty) parameters.difficulty = forLeadingWaves(parameters.difficulty![1]);
  }
  return { rows, parameters };
}

export function mapListing(id: string | undefined): MapListing | undefined {
  return MAP_CATALOGUE.find((map) => map.id === id);
}
