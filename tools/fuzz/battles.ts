// Matches under way, for cases to start from. Between them they have every mode, a CO, a landing and a dump.

import { Match } from '../../src/core/match/match.ts';
import { Recorder } from '../../src/core/match/recorder.ts';
import { writeReplay } from '../../src/core/match/replay.ts';
import { readParameters, settingsFrom } from '../../src/core/protocol/parameters.ts';

const QUERIES = [
  'map=hollow',
  'map=hilltop',
  'map=peninsula&loadout=armoured',
  'map=gorge&loadout=air&cheats=1',
  'map=desert1km&mode=territory',
  'map=desert1km&mode=destruction&loadout=mechanized',
  'map=valley2km&mode=raas&loadout=defensive',
];
const SEEDS_IN_A_ROW = 10;
const UNRECORDED_TICKS = 650;
const RECORDED_TICKS = 450;

export type Battle = { query: string; snapshot: string; replay: Uint8Array };

const played = new Map<string, Battle>();

function play(query: string): Battle {
  const match = new Match(settingsFrom(readParameters(new URLSearchParams(`${query}&hybrid=1&start=front`))));
  match.step(UNRECORDED_TICKS);
  const recorder = new Recorder(match);
  match.order(0, { kind: 'co', who: null, verb: 'press', place: null, quiet: false });
  match.order(0, { kind: 'move', units: [match.sideView(0).squads[0].id], to: { x: 0, z: 0 } });
  recorder.step(RECORDED_TICKS);
  return { query, snapshot: match.snapshot(), replay: writeReplay(recorder) };
}

/** Neighbouring seeds share one, so that a short run does not prepare every map. */
export function battleFor(seed: number): Battle {
  const query = QUERIES[Math.floor(seed / SEEDS_IN_A_ROW) % QUERIES.length];
  if (!played.has(query)) played.set(query, play(query));
  return played.get(query)!;
}
