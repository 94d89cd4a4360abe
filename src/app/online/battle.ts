// A room's match on the page: its driver, the room's part of the HUD, and the ways out of it.

import { saveMatch } from '../../core/match/save.ts';
import { TEAMS, type Team } from '../../core/protocol/units.ts';
import type { LinkEnd } from '../../net/online/link.ts';
import type { RoomStatus } from '../../core/protocol/room-messages.ts';
import type { RoomClient, RoomNews } from '../../net/online/room-client.ts';
import { teamOf } from '../../core/protocol/room-terms.ts';
import { openMenu } from '../../ui/menus/menu.ts';
import { MatchPanel } from '../../ui/online/match-panel.ts';
import { MismatchSheet } from '../../ui/online/mismatch.ts';
import type { Flow } from '../flow.ts';
import { exportMatch } from '../storage/files.ts';
import { Driver } from './driver.ts';
import { holdInquest } from './inquest.ts';
import { Lockstep } from './lockstep.ts';
import { forgetRoom } from './memory.ts';

export type Stay = { code: string; leave(): void; playAgain(): void; explain(reason: LinkEnd): string };

function commanderOf({ terms, seats, settings }: RoomStatus, team: Team): string {
  const players = seats.flatMap((seat, index) => (teamOf(terms, index as Team) === team ? seat! : []));
  if (players.length === 0) return `CPU · ${settings!.difficulty[team]}`;
  const names = players.map(({ name }) => name).join(' + ');
  return players.every(({ isAway }) => isAway) ? `CO for ${names}` : names;
}

export function startBattle(flow: Flow, client: RoomClient, stay: Stay): void {
  const { session, guide } = flow;
  const lockstep = new Lockstep(client);
  const driver = new Driver(session, client, lockstep);
  const { match, recorder, team } = lockstep;
  // The same after a reload, so that the match is kept once.
  const matchId = `${stay.code}-${match.settings.seed}`;
  const save = (): Uint8Array<ArrayBuffer> => saveMatch(match, recorder);
  const toLobby = (): void => void flow.showLobby();
  const exportItem = { name: 'export', label: 'Export as a file', run: () => exportMatch(save(), match.map.id) };

  function showMenu(): void {
    const canRejoin = team !== null && !match.result;
    const items = [
      { name: 'close', label: 'Continue' },
      { name: 'manual', label: 'Field manual', run: () => guide.openManual('online') },
      { name: 'settings', label: 'Settings', run: () => guide.openSettings() },
      exportItem,
      { name: 'leave', label: 'Leave', run: toLobby },
    ];
    const text = canRejoin ? 'The match goes on. If you leave, your CO takes over until you rejoin.' : undefined;
    guide.pauseFor(openMenu({ title: `Room ${stay.code}`, subtitle: match.map.name, text, items }));
  }

  const play = session.start({
    match,
    watch: team ?? 'all',
    isCommanded: team !== null,
    step: driver.step,
    drive: driver.drive,
    order: (command) => lockstep.order(command),
    save,
    openMenu: showMenu,
    afterResult: [
      ...(team === null ? [] : [{ label: 'Play again', run: stay.playAgain }]),
      { label: 'Leave', run: toLobby },
      { label: 'Watch replay', run: () => flow.watch(recorder.replay()) },
    ],
  });
  const { signal, controls } = play;
  const panel = new MatchPanel(play, (message) => client.send(message));
  session.pace.askRoomToPause = () => panel.togglePause();

  function show(): void {
    const status = client.status!;
    const { chat, isConnected, inputDelayMs } = client;
    for (const each of TEAMS) play.commanders[each] = commanderOf(status, each);
    session.pace.paused = status.isPaused;
    panel.show({
      status,
      chat,
      isConnected,
      inputDelayMs,
      caughtUp: driver.isCatchingUp ? match.tick / client.tick : 1,
    });
  }

  function hear(news: RoomNews): void {
    if (news.type === 'mark') panel.mark(news.name, news);
    if (news.type === 'status') controls.revision++;
    if (news.type === 'ended' && !match.result && client.status!.splitTick === null) {
      const items = [{ name: 'leave', label: 'Leave', run: toLobby }, exportItem];
      guide.pauseFor(openMenu({ title: 'Disconnected', text: stay.explain(news.reason), items }));
    }
    show();
  }

  function keepReplay(): void {
    forgetRoom(stay.code);
    flow.archive
      .write(matchId, recorder.replay())
      .catch(({ message }: Error) => flow.notify(`${message} The replay was not kept. The menu can export it.`));
  }

  let mismatch: MismatchSheet | undefined;
  holdInquest(client, lockstep, (finding) => {
    if (!mismatch) {
      mismatch = new MismatchSheet((bytes, whose) => exportMatch(bytes, `${match.map.id}-${whose}`), toLobby);
      guide.pauseFor(mismatch.sheet);
      forgetRoom(stay.code);
    }
    mismatch.show(finding);
  });

  client.on(hear, signal);
  lockstep.refused.on((refusal) => controls.refused.emit(refusal), signal);
  session.ticked.on(show, signal);
  session.ended.on(keepReplay, signal);
  signal.addEventListener('abort', stay.leave);
  driver.start(signal);
  show();
}
