import { FILE_LIMITS } from '../../src/core/match/container.ts';
import { ReplayPlayer } from '../../src/core/match/replay-player.ts';
import { readReplay } from '../../src/core/match/replay.ts';
import type { Command } from '../cli/command.ts';
import { aboutFile, readUserFile } from '../cli/files.ts';
import { reportText, Witness } from '../match/account.ts';
import { timed } from '../match/play.ts';

export const command: Command = {
  args: ['FILE'],
  options: { feed: { help: 'Print the whole kill feed' } },

  run({ args: [path], switches, progress }) {
    const bytes = readUserFile(path, FILE_LIMITS.fileBytes);
    const witness = new Witness(progress);
    const playToEnd = (player: ReplayPlayer): void => {
      while (player.tick < player.endTick) {
        player.step();
        witness.afterTick(player.match);
      }
    };
    const { match, report, notice, divergedAt, hashesChecked } = aboutFile(path, () =>
      timed(() => new ReplayPlayer(readReplay(bytes)), playToEnd),
    );

    const verdict = notice ?? `All ${hashesChecked} hashes agree with the recording.`;
    return {
      json: { ...report, exact: notice === null, hashesChecked, notice },
      text: `${witness.account(match, switches.has('feed'))}\n\n${reportText(report)}\n${verdict}`,
      failure: divergedAt === null ? undefined : `${path}: The match left the recorded one by tick ${divergedAt}.`,
    };
  },
};
