// The force builder needs a fraction of the game's modules, so it opens while the rest are still on their way.

import { isSandbox, readParameters, type GameParameters } from '../core/protocol/parameters.ts';
import { Lobby } from '../ui/lobby/lobby.ts';
import { BUILD_ID } from './service-worker.ts';
import { Profile } from './storage/profile.ts';

/** Each of these asks for a match at once. */
const SKIP_LOBBY = ['loadout', 'cpu', 'warp', 'follow', 'scale'] as const;

export const BUILD_LABEL = BUILD_ID ? `Build ${BUILD_ID}` : 'Development build';

/** `isStarted` once the player has pressed Start, which takes effect when the game has loaded. */
export type EarlyLobby = { lobby: Lobby; isStarted: boolean };

export type Opening = { parameters: GameParameters; wantsLobby: boolean; early?: EarlyLobby };

function openEarly(given: GameParameters): EarlyLobby {
  // The game reads the profile again, and reports any problem with it then.
  const profile = new Profile(
    () => localStorage,
    () => {},
  );
  const lobby = new Lobby({
    setup: profile.data.setup,
    given,
    build: BUILD_LABEL,
    onChange: (changed) => profile.update((data) => (data.setup = changed)),
    onStart() {
      early.isStarted = true;
      lobby.tell('Preparing the field…');
    },
  });
  const early = { lobby, isStarted: false };
  performance.mark('lobby');
  return early;
}

/** Reads the address, and opens the force builder if that is what it asks for. */
export function open(): Opening {
  const parameters = readParameters(new URLSearchParams(location.search));
  const isScripted = parameters.freeze || parameters.hud === false || isSandbox(parameters);
  const skipsLobby = isScripted || SKIP_LOBBY.some((name) => parameters[name] !== undefined);
  const wantsLobby = parameters.room !== undefined || (parameters.lobby ?? !skipsLobby);

  // A link to a commander's server changes what the builder offers, so it waits for the client.
  return { parameters, wantsLobby, early: wantsLobby && !parameters.commander ? openEarly(parameters) : undefined };
}
