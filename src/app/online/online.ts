// From the force builder into a room, and from the room into its match.

import { scramble } from '../../core/base/hash.ts';
import { readParameters } from '../../core/protocol/parameters.ts';
import { CODE_LENGTH, CODE_LETTERS } from '../../core/protocol/room-code.ts';
import { isLoopback } from '../../net/bodies.ts';
import { webSocketWire, type LinkEnd } from '../../net/online/link.ts';
import { FINAL_REASONS, ROOM } from '../../core/protocol/room-messages.ts';
import { RoomClient } from '../../net/online/room-client.ts';
import type { Terms } from '../../core/protocol/room-terms.ts';
import { DEFAULT_OPTIONS } from '../../scene/scene.ts';
import { Entry } from '../../ui/online/entry.ts';
import { RoomScreen } from '../../ui/online/room-screen.ts';
import { termsFor } from '../../ui/online/rows.ts';
import { startBackdrop } from '../backdrop.ts';
import type { Flow } from '../flow.ts';
import { Life } from '../life.ts';
import { BUILD_ID } from '../service-worker.ts';
import { startBattle } from './battle.ts';
import { releaseOf } from './lockstep.ts';
import { forgetRoom, lastRoom, rememberedName, rememberName, rememberSeat, secretsFor } from './memory.ts';

const RELEASE = releaseOf(BUILD_ID);

const ENDS: Record<LinkEnd, string> = {
  ...FINAL_REASONS,
  unreachable: 'No room answers. You may be offline, or this site may serve only the game’s files.',
  garbled: 'The room sent something that this page cannot read. Reload, and update if it is offered.',
};
const GONE: readonly LinkEnd[] = ['no-room', 'closed', 'expired'];

function newCode(dice = crypto.getRandomValues(new Uint32Array(CODE_LENGTH))): string {
  return Array.from(dice, (die) => CODE_LETTERS[die % CODE_LETTERS.length]).join('');
}

/** Both players come to the same code for a rematch, without a word to the room. */
function codeAfter(seed: number): string {
  return newCode(Uint32Array.from({ length: CODE_LENGTH }, (_, i) => scramble(scramble(seed) + i)));
}

/** With the room in the address, a reload comes back to it. */
function showInAddress(code: string | null): void {
  const address = new URL(location.href);
  if (code) address.searchParams.set('room', code);
  else address.searchParams.delete('room');
  history.replaceState(null, '', address);
}

function dial({ profile }: Flow, code: string, name: string, terms?: Terms): RoomClient {
  const address = new URL(`room/${code}`, location.href);
  address.protocol = address.protocol.replace('http', 'ws');
  const { loadout, choices } = profile.data.setup;
  const secrets = secretsFor(code);
  const force = { loadout, hasCo: (choices.hybrid ?? '0') !== '0' };
  const client = new RoomClient(webSocketWire(address), { release: RELEASE, name, force, terms, ...secrets });

  client.on((news) => {
    if (news.type === 'welcome') rememberSeat(code, secrets.secret);
    if (news.type === 'ended' && GONE.includes(news.reason)) forgetRoom(code);
  });
  return client;
}

/** Shows the room until its match can be played. */
function stayInRoom(flow: Flow, client: RoomClient, code: string): void {
  const { session } = flow;
  const waiting = new Life();
  let previewed = '';
  flow.closeLobby();
  showInAddress(code);

  function leave(): void {
    if (!client.status!.hasStarted) forgetRoom(code);
    client.leave();
    showInAddress(null);
  }

  function backToLobby(): void {
    leave();
    waiting.abort();
    void flow.showLobby();
  }

  function playAgain(): void {
    const { settings, terms } = client.status!;
    const next = codeAfter(settings!.seed);
    client.send({ type: 'chat', text: `I am playing again, in room ${next}.` });
    void flow.showLobby();
    playOnline(flow, next, terms);
  }

  const screen = new RoomScreen({
    code,
    link: new URL(`?room=${code}`, location.href).href,
    isLinkLocal: isLoopback(new URL(location.href)),
    leave: backToLobby,
    send: (message) => client.send(message),
    edit(changes) {
      if (changes.name) rememberName(changes.name);
      if (changes.force) flow.profile.update(({ setup }) => (setup.loadout = changes.force!.loadout));
      client.edit(changes);
      show();
    },
  });

  function show(): void {
    const status = client.status!;
    const { map, mode, side, hour = DEFAULT_OPTIONS.hour } = readParameters(status.terms.choices);
    const battle = JSON.stringify([map, mode, side]);
    if (status.settings) {
      waiting.abort();
      session.setLooks({ hour });
      return startBattle(flow, client, { code, leave, playAgain, explain: (reason) => ENDS[reason] });
    }

    screen.show({ status, chat: client.chat, isConnected: client.isConnected, tick: client.tick });
    session.setLooks({ hour });
    if (battle !== previewed) startBackdrop(session, { map, mode, side }, screen.window);
    previewed = battle;
  }

  waiting.signal.addEventListener('abort', () => screen.element.remove());
  client.on((news) => {
    if (news.type !== 'ended') return show();
    backToLobby();
    flow.notify(ENDS[news.reason]);
  }, waiting.signal);
  show();
}

/** Asks whether to open a room or join one. It enters `linked` at once; with terms, opening it if need be. */
export function playOnline(flow: Flow, linked?: string, linkedTerms?: Terms): void {
  let attempt: { client: RoomClient; life: Life } | null = null;

  function giveUp(): void {
    attempt?.life.abort();
    attempt?.client.close();
    attempt = null;
  }

  function enter(code: string, terms?: Terms): void {
    giveUp();
    const name = entry.name.slice(0, ROOM.nameLetters);
    const { client, life } = (attempt = { client: dial(flow, code, name, terms), life: new Life() });
    rememberName(name);
    entry.say(terms ? 'Opening a room…' : `Joining ${code}…`);

    client.on((news) => {
      if (news.type === 'ended') {
        if (news.reason === 'taken') return code === linked ? enter(code) : enter(newCode(), terms);
        entry.say(ENDS[news.reason], true);
        showInAddress(null);
      } else if (news.type === 'status') {
        life.abort();
        attempt = null;
        entry.sheet.close();
        stayInRoom(flow, client, code);
      }
    }, life.signal);
  }

  const { tickets } = flow.parameters;
  const choices = { ...flow.profile.data.setup.choices, ...(tickets && { tickets: String(tickets) }) };
  const entry = new Entry({
    name: rememberedName(),
    code: linked ?? '',
    lastRoom: lastRoom(),
    open: () => enter(newCode(), termsFor('versus', choices)),
    join: (code) => enter(code),
  });
  entry.sheet.addEventListener('close', giveUp);
  if (linked) enter(linked, linkedTerms);
}
