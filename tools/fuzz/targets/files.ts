// Saves and replays, changed inside and then sealed again, so that the checksum lets them through.

import { chance, type Random } from '../../../src/core/base/random.ts';
import {
  packText,
  readContainer,
  unpackText,
  writeContainer,
  type Section,
} from '../../../src/core/match/container.ts';
import { ReplayPlayer } from '../../../src/core/match/replay-player.ts';
import { readReplay } from '../../../src/core/match/replay.ts';
import { TEAMS } from '../../../src/core/protocol/units.ts';
import { loadMatch } from '../../library.ts';
import { battleFor } from '../battles.ts';
import { jsonText, spoilBytes, spoilValue } from '../spoil.ts';
import { below, type Target } from '../target.ts';

/** Long enough for every commander to plan again, and every gun to look for a target. */
const PLAY_ON_TICKS = 120;

function spoilSection(stream: Random, sections: Section[], at: number): string {
  const section = sections[at];
  if (chance(stream, 0.03)) {
    sections[at] = { ...section, packed: spoilBytes(stream, section.packed) };
    return 'its packed bytes';
  }
  const json = JSON.parse(unpackText(section));
  // The sides hold most of what a tick reads.
  const change =
    json.world && chance(stream, 0.4) ? spoilValue(stream, json.world.sides, 'world.sides.') : spoilValue(stream, json);
  sections[at] = packText(jsonText(json));
  return change;
}

export const saves: Target = (stream, seed) => {
  const { query, replay } = battleFor(seed);
  const sections = readContainer(replay);
  const change = spoilSection(stream, sections, sections.length - 1);
  return {
    input: `${query}: ${change}`,
    run() {
      const match = loadMatch(writeContainer(sections));
      match.step(PLAY_ON_TICKS);
      for (const team of TEAMS) {
        match.order(team, { kind: 'retreat', units: match.view(team).squads.map(({ id }) => id) });
        match.co(team);
        match.digest(team);
      }
      match.step(1);
      match.save();
    },
  };
};

export const replays: Target = (stream, seed) => {
  const { query, replay } = battleFor(seed);
  const sections = readContainer(replay);
  const at = chance(stream, 0.6) ? 0 : below(stream, sections.length);
  const change = spoilSection(stream, sections, at);
  const share = below(stream, 100) / 100;
  return {
    input: `${query}, section ${at}: ${change}`,
    run() {
      const player = new ReplayPlayer(readReplay(writeContainer(sections)));
      player.step(PLAY_ON_TICKS);
      player.seek(player.startTick + (player.endTick - player.startTick) * share);
      player.seek(player.endTick);
    },
  };
};
