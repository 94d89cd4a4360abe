import { ROOM } from '../../core/protocol/room-messages.ts';
import { topics, type ManualPage } from './blocks.ts';

export const ONLINE_PAGE: ManualPage = {
  id: 'online',
  title: 'Playing online',
  render: ({ voice }) =>
    topics(
      voice,
      [
        'A room',
        'Press Play online in the force builder, open a room, and give a friend its code or link. The host chooses ' +
          'the battle: one against one, or both on one side with one force against the CPU. It starts when both ' +
          `are ready. Anyone else who joins watches, ${ROOM.watcherDelayS} s behind.`,
      ],
      [
        'The clock',
        'The match runs at one speed, and no menu stops it, nor this manual. [Press {pause}|Tap Pause] to ask for a ' +
          'pause. It begins when the other player agrees, and either of you can end it.',
      ],
      [
        'Chat and pings',
        '[Press Enter|Tap Chat] to talk. To point out a place, press Ping and then the field. Both players see it. ' +
          'During the match, watchers are heard only by each other.',
      ],
      [
        'If you drop out',
        `After ${ROOM.awayAfterS} s your CO takes over your side. Reload, open the link again, or press Rejoin under ` +
          'Play online in the same browser, and you have it back as soon as you have caught up.',
      ],
    ),
};
