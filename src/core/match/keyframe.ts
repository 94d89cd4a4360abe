import { InputError } from '../base/input-error.ts';
import { loadMap, MAP_IDS } from '../maps/index.ts';
import { damaged, packText, unpackText, type Section } from './container.ts';
import { Match, type MatchState } from './match.ts';
import { checked, parseSection, StateSchema } from './schemas.ts';
import { MIGRATIONS, rulesStamp, STATE_VERSION, type Migration } from './versions.ts';

/** A snapshot, and what is needed to play on from it. */
export type Keyframe = {
  tick: number;
  /** How many of the recording's inputs had been given. */
  inputCount: number;
  /** The `rulesStamp` that the match was played under from here. */
  rules: string;
  stateVersion: number;
  /** No input leads here from what came before, so a player must jump to it. */
  isCut: boolean;
  snapshot: Section;
};

export function takeKeyframe(match: Match, inputCount: number, isCut = false, snapshot = match.snapshot()): Keyframe {
  const rules = rulesStamp(match.map);
  return { tick: match.tick, inputCount, rules, stateVersion: STATE_VERSION, isCut, snapshot: packText(snapshot) };
}

/** Runs the game's code on state from a file, where a failure is the file's fault. */
export function trusting<T>(work: () => T): T {
  try {
    return work();
  } catch (fault) {
    if (fault instanceof InputError) throw fault;
    throw Object.assign(damaged('the match in it cannot be played'), { cause: fault });
  }
}

export function restoreKeyframe(keyframe: Keyframe, migrations: readonly Migration[] = MIGRATIONS): Match {
  return trusting(() => {
    const state = parseSection(unpackText(keyframe.snapshot));
    for (const migrate of migrations.slice(keyframe.stateVersion - 1)) migrate(state as Record<string, unknown>);

    const { world } = checked(StateSchema, state);
    const mapId = world.settings.map;
    if (!MAP_IDS.includes(mapId)) throw new InputError(`The file needs the map "${mapId}", which this release lacks.`);
    if (world.tick !== keyframe.tick) throw damaged('a snapshot is out of place');

    const map = loadMap(mapId);
    if (world.places.length !== map.places.length) throw damaged('its places are not those of its map');
    return new Match(state as MatchState, map);
  });
}
