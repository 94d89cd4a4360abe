// Matches under way, for cases to start from. Between them they have every mode, a CO, a landing and a dump.

import { pick, type Random } from '../../src/core/base/random.ts';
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
const PLAYED_TICKS = [650, 450];

export type Battle = { query: string; snapshot: string; replay: Uint8Array };

const played = new Map<string, Battle>();

function play(query: string): Battle {
  const match = new Match(settingsFrom(readParameters(new URLSearchParams(`${query}&hybrid=1&start=front`))));
  match.step(PLAYED_TICKS[0]);
  const recorder = new Recorder(match);
  match.order(0, { kind: 'co', who: null, verb: 'press', place: null, quiet: false });
  match.order(0, { kind: 'move', units: [match.sideView(0).squads[0].id], to: { x: 0, z: 0 } });
  recorder.step(PLAYED_TICKS[1]);
  return { query, snapshot: match.snapshot(), replay: writeReplay(recorder) };
}

export function pickBattle(stream: Random): Battle {
  const query = pick(stream, QUERIES);
  if (!played.has(query)) played.set(query, play(query));
  return played.get(query)!;
}
