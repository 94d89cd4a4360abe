// `npm run record-rules`: records this version's hashes, and keeps a file of this version of the state.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { RULES_VERSION, STATE_VERSION } from '../../src/core/match/versions.ts';
import { createMatch } from '../../tools/library.ts';
import { HASHES_FILE, keptFile, playHashes, recordedHashes } from './releases.ts';

const now = { rulesVersion: RULES_VERSION, hashes: playHashes() };
const before = existsSync(HASHES_FILE) ? recordedHashes() : now;
if (before.rulesVersion === RULES_VERSION && !isDeepStrictEqual(before, now)) {
  console.error('Matches play differently now. Raise RULES_VERSION in src/core/match/versions.ts first.');
  process.exit(1);
}
writeFileSync(HASHES_FILE, `${JSON.stringify(now, null, 2)}\n`);

const kept = keptFile(STATE_VERSION);
mkdirSync(new URL('.', kept), { recursive: true });
if (!existsSync(kept)) writeFileSync(kept, createMatch('cpu=both&start=front&warp=70', { record: true }).save());
