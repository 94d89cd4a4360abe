import { InputError } from '../base/input-error.ts';
import { rulesOf, type MapDefinition } from './definition.ts';
import { AIRFIELD } from './definitions/airfield.ts';
import { DESERT_CROSSING } from './definitions/desert-crossing.ts';
import { HILLTOP_FARM } from './definitions/hilltop-farm.ts';
import { HOLLOW } from './definitions/hollow.ts';
import { NARVA } from './definitions/narva.ts';
import { OLIVE_GORGE } from './definitions/olive-gorge.ts';
import { PALM_VALLEY } from './definitions/palm-valley.ts';
import { PENINSULA } from './definitions/peninsula.ts';
import { expandMap } from './expand.ts';
import type { GameMap, MapRules } from './game-map.ts';

const DEFINITIONS: readonly MapDefinition[] = [
  PALM_VALLEY,
  DESERT_CROSSING,
  OLIVE_GORGE,
  NARVA,
  PENINSULA,
  HOLLOW,
  HILLTOP_FARM,
  AIRFIELD,
];

/** What a lobby shows of a map, with no need to prepare it. */
export type MapListing = {
  id: string;
  name: string;
  summary: string;
  sizeM: number;
  rules: MapRules;
  sandbox: boolean;
  isLanding: boolean;
};

export const MAP_CATALOGUE: readonly MapListing[] = DEFINITIONS.map((definition) => {
  const { id, name, summary = '', sizeM, sandbox = false } = definition;
  return { id, name, summary, sizeM, rules: rulesOf(definition), sandbox, isLanding: definition.landing !== undefined };
});

export const MAP_IDS: readonly string[] = DEFINITIONS.map((definition) => definition.id);

export const DEFAULT_MAP_ID = PALM_VALLEY.id;

/** A prepared map never changes, so every match in the process shares it. */
const prepared = new Map<string, GameMap>();

export function loadMap(id: string): GameMap {
  const definition = DEFINITIONS.find((candidate) => candidate.id === id);
  if (!definition) throw new InputError(`Unknown map "${id}". The maps are: ${MAP_IDS.join(', ')}.`);

  const map = prepared.get(id) ?? expandMap(definition);
  prepared.set(id, map);
  return map;
}

/** For a page, which shows one map at a time and has no memory to spare. */
export function forgetMapsBut(id: string): void {
  for (const other of prepared.keys()) if (other !== id) prepared.delete(other);
}
