// What ties one release to the next: the hashes of a few matches, and a file kept from each version of the state.
import { readFileSync } from 'node:fs';
import { createMatch } from '../../tools/library.ts';

export const HASHES_FILE = new URL('hashes.json', import.meta.url);
export const keptFile = (stateVersion) => new URL(`kept/state-${stateVersion}.pixelops`, import.meta.url);

const MATCHES = [
  'cpu=both&seed=1&start=front&warp=150',
  'cpu=both&seed=2&start=front&warp=150&loadout=air&cpuloadout=armoured&ai=rules&difficulty=hard',
  'cpu=both&seed=3&warp=150&loadout=gunships&cpuloadout=motorised&swap=1',
];

export const playHashes = () => Object.fromEntries(MATCHES.map((query) => [query, createMatch(query).hash()]));
export const recordedHashes = () => JSON.parse(readFileSync(HASHES_FILE, 'utf8'));
