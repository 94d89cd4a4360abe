// The one table of address parameters, for the page, the command line, the library and docs/parameters.md.
import { InputError } from '../base/input-error.ts';
import { MAP_CATALOGUE, MAP_IDS } from '../maps/index.ts';
import { DIFFICULTY_NAMES, PRESETS } from '../rules/forces.ts';
import { MODE_IDS, MODE_RULES, type ModeId, type ModeRules } from '../rules/modes.ts';
import { SANDBOX, SANDBOX_FORCES, STAGE_KINDS } from '../rules/sandbox.ts';
import { CO_MODELS } from './co.ts';
import { commanderAddress, modelsByTeam } from './models.ts';
import {
  flag,
  loadout,
  number,
  oneOf,
  perTeam,
  placeNames,
  plainWord,
  unitLabel,
  wholeNumber,
  type Reader,
} from './readers.ts';
import { roomCode } from './room-code.ts';
import { defaultSettings, PERSONAS, PLANNERS, type Settings } from './settings.ts';

export const SETTING_LIMITS = { seed: 0xffffffff, tickets: 100_000, routesPerTick: 1000, scale: 250 } as const;

type Parameter = readonly [reader: Reader<unknown>, help: string];

const mapTitles = MAP_CATALOGUE.map((map) => map.name);
const modeTitles = MODE_IDS.map((id) => MODE_RULES[id].name);
const STAGE_NICKNAMES: Record<string, string> = { chinook: 'heli', littleBird: 'bird' };
const stageTitles = STAGE_KINDS.map((kind) => STAGE_NICKNAMES[kind] ?? kind);

const coModel = oneOf(CO_MODELS);
const coChoice: Reader<boolean | (typeof CO_MODELS)[number]> = {
  valid: `0, 1, ${coModel.valid}`,
  read: (text) => flag.read(text) ?? coModel.read(text),
};

const PARAMETER_GROUPS = {
  Match: {
    map: [oneOf(MAP_IDS, mapTitles), 'The map'],
    mode: [oneOf(MODE_IDS, modeTitles), 'The mode. Without it, the map’s first'],
    side: [oneOf(['attack', 'defend']), 'Team 0’s role, in a mode that has two'],
    chain: [placeNames, 'The places of a Random Advance, in place of those that the seed draws'],
    seed: [wholeNumber(0, SETTING_LIMITS.seed), 'The same seed and the same orders give the same match'],
    loadout: [loadout, 'Team 0’s force. In the page it skips the force builder'],
    cpuloadout: [loadout, 'Team 1’s force. Without it, team 1 picks one to counter team 0’s'],
    cpu: [oneOf(['both', 'none']), 'Who the CPU commands. Without it, team 1'],
    difficulty: [perTeam(oneOf(DIFFICULTY_NAMES)), 'How well a CPU side fights'],
    ai: [perTeam(oneOf(PLANNERS)), 'A CPU side’s planner'],
    persona: [perTeam(oneOf(PERSONAS)), 'A CPU side’s temperament'],
    swap: [flag, '1 makes the teams exchange bases'],
    infantry: [flag, '1 leaves out vehicles and works'],
    tickets: [wholeNumber(1, SETTING_LIMITS.tickets), 'Each side’s tickets, in place of the map’s'],
    support: [flag, '0 removes off-map support, mines and recovery'],
    start: [oneOf(['base', 'front']), 'Where the forces begin'],
    fog: [flag, '0 lifts the fog of war for everyone; 1 watches a CPU match as team 0'],
    paths: [wholeNumber(1, SETTING_LIMITS.routesPerTick), 'Route searches for each side in a tick'],
    scale: [wholeNumber(1, SETTING_LIMITS.scale), 'Multiplies both forces and the ticket pools'],
    warp: [number(0, 7200), 'Seconds to play before the first frame'],
    cheats: [flag, '1 lets the engine panels spawn units, build for free and hand your side to the CPU'],
  },
  Scenes: {
    sandbox: [flag, '1 opens the airfield, to roam with no combat and no clock'],
    stage: [oneOf(STAGE_KINDS, stageTitles), 'Shows one unit or work alone, moving and followed'],
  },
  Commanders: {
    commander: [commanderAddress, 'A server whose language model commands team 1. 1 is the page’s own'],
    model: [modelsByTeam, 'Which of that server’s models commands'],
    hybrid: [
      coChoice,
      '1 gives your side a CO, who runs it and takes your orders. A model’s name makes that its planner',
    ],
  },
  View: {
    r: [oneOf(['gl', 'three']), 'The back end that draws'],
    x: [number(-5000, 5000), 'The camera’s target, in metres east of the centre'],
    z: [number(-5000, 5000), 'The camera’s target, in metres south of the centre'],
    zoom: [number(0.001, 100), 'The camera’s zoom; larger is closer'],
    yaw: [number(-100, 100), 'The camera’s turn, in radians'],
    pitch: [number(0, 1.571), 'The camera’s tilt, in radians'],
    hour: [number(0, 24), 'The time of day'],
    pixel: [flag, '0 draws at the screen’s full resolution'],
    tpu: [number(4, 24), 'Texels to a metre'],
    follow: [unitLabel, 'The unit that the camera follows'],
    hud: [flag, '0 hides the HUD'],
    fogshade: [flag, '0 leaves unseen ground unshaded'],
    vox: [flag, '0 draws the built-in models, not the .vox files'],
    adapt: [flag, '0 keeps the quality fixed on a slow device'],
    coarse: [flag, '1 draws the simplest scenery from the middle zooms outward'],
  },
  Device: {
    mobile: [flag, 'Forces the mobile profile on or off'],
    room: [roomCode, 'Joins the online room with this code'],
    lobby: [flag, '1 always opens the force builder; 0 never does'],
    taps: [flag, '0 stops taps and holds from giving orders'],
    music: [flag, '0 turns the music off'],
    manual: [flag, '0 stops the manual and hints from opening by themselves'],
    freeze: [flag, '1 draws the first frame, then waits for app.step and app.render'],
    sw: [flag, '1 registers the service worker under npm start; 0 removes it'],
  },
} as const satisfies Record<string, Record<string, Parameter>>;

const { Match, Commanders, Scenes, View, Device } = PARAMETER_GROUPS;
export const PARAMETERS = { ...Match, ...Commanders, ...Scenes, ...View, ...Device };

export type ParameterName = keyof typeof PARAMETERS;
export const PARAMETER_NAMES = Object.keys(PARAMETERS) as ParameterName[];

/** The parameters that were given, as values. */
export type GameParameters = { [Name in ParameterName]?: ReturnType<(typeof PARAMETERS)[Name][0]['read']> };

type RawValue = string | number | boolean | readonly string[] | undefined;

/** A `URLSearchParams`, a list of pairs or a plain object. */
export type RawParameters = Iterable<readonly [string, RawValue]> | { readonly [name: string]: RawValue };

/** Mail and social sites add these to any link that is shared. */
const TRACKING_TAG = /^(utm_\w+|fbclid|gclid)$/;
const QUOTED_LETTERS = 40;

function quote(text: string): string {
  return JSON.stringify(text.length > QUOTED_LETTERS ? `${text.slice(0, QUOTED_LETTERS)}…` : text);
}

export function parameterNamed(text: string): ParameterName | undefined {
  return PARAMETER_NAMES.find((name) => name === plainWord(text));
}

/** Throws an `InputError` that names the valid choices: nothing becomes a silent default. */
export function readParameters(raw: RawParameters): GameParameters {
  const values: Record<string, unknown> = {};
  for (const [key, given] of Symbol.iterator in raw ? raw : Object.entries(raw)) {
    if (given === undefined || TRACKING_TAG.test(key)) continue;

    const name = parameterNamed(key);
    if (!name) throw new InputError(`Unknown parameter ${quote(key)}. Valid: ${PARAMETER_NAMES.join(', ')}.`);

    const [reader] = PARAMETERS[name];
    values[name] = reader.read(String(given));
    if (values[name] === undefined)
      throw new InputError(`${name} must be ${reader.valid}, not ${quote(String(given))}.`);
  }
  return values;
}

function modeOn(mapId: string, asked: ModeId | undefined, remembered: ModeId): ModeId {
  const { name, rules } = MAP_CATALOGUE.find(({ id }) => id === mapId)!;
  // Any map can be roamed.
  if ((asked ?? remembered) === 'roam') return 'roam';
  if (asked && !rules.modes.includes(asked))
    throw new InputError(`${name} has no ${asked} mode. Valid: ${rules.modes.join(', ')}.`);
  return asked ?? (rules.modes.includes(remembered) ? remembered : rules.modes[0]);
}

/** A role goes with a base, so to ask for one is to ask for that base. */
function swapFor({ side, swap }: GameParameters, mode: ModeId): boolean | undefined {
  if (side === undefined) return swap;
  const { roles }: ModeRules = MODE_RULES[mode];
  if (!roles)
    throw new InputError(
      `side needs a mode with an attacker: ${MODE_IDS.filter((id) => MODE_RULES[id].roles).join(', ')}.`,
    );
  return (side !== roles[0]) !== (swap ?? false);
}

/** Whether the parameters ask for free roam, which needs no lobby and has nothing to save. */
export function isSandbox({ sandbox, stage, mode, map }: GameParameters): boolean {
  return stage !== undefined || (sandbox ?? (mode ? mode === 'roam' : map === SANDBOX.map));
}

function sandboxSettings(stage: Settings['stage']): Settings {
  const loadouts = JSON.parse(JSON.stringify(SANDBOX_FORCES)) as Settings['loadouts'];
  const rules = { map: SANDBOX.map, mode: 'roam', fog: false, cheats: true } as const;
  return { ...defaultSettings(), ...rules, cpu: [false, false], loadouts, stage };
}

/** The match that the parameters ask for. What they leave unsaid comes from `usual`, or from the sandbox. */
export function settingsFrom(given: GameParameters, usual: Settings = defaultSettings()): Settings {
  const base = isSandbox(given) ? sandboxSettings(given.stage ?? null) : usual;
  if (isSandbox(given) && (given.mode ?? base.mode) !== base.mode) {
    throw new InputError(`sandbox and stage go with mode ${base.mode}, not ${given.mode}.`);
  }
  const map = given.map ?? base.map;
  const mode = modeOn(map, given.mode ?? (given.chain && 'raas'), base.mode);
  if (given.chain && mode !== 'raas') throw new InputError('chain needs mode=raas.');
  const isSiege = MAP_CATALOGUE.some(({ id, rules }) => id === map && rules.siege);

  return {
    ...base,
    map,
    mode,
    chain: given.chain ?? base.chain,
    seed: given.seed ?? base.seed,
    loadouts: [given.loadout ?? (isSiege ? PRESETS.garrison : base.loadouts[0]), given.cpuloadout ?? base.loadouts[1]],
    cpu: given.cpu ? [given.cpu === 'both', given.cpu === 'both'] : base.cpu,
    co: given.hybrid === undefined ? base.co : [given.hybrid !== false, false],
    difficulty: given.difficulty ?? base.difficulty,
    planner: given.ai ?? base.planner,
    persona: given.persona ?? base.persona,
    swap: swapFor(given, mode) ?? base.swap,
    infantryOnly: given.infantry ?? base.infantryOnly,
    tickets: given.tickets ?? base.tickets,
    support: given.support ?? base.support,
    start: given.start ?? base.start,
    fog: given.fog ?? base.fog,
    routesPerTick: given.paths ?? base.routesPerTick,
    scale: given.scale ?? base.scale,
    cheats: given.cheats ?? base.cheats,
  };
}
