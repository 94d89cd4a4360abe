import { InputError } from '../core/base/input-error.ts';
import { SETTING_LIMITS, settingsFrom, type GameParameters } from '../core/protocol/parameters.ts';
import { DEFAULT_OPTIONS } from '../scene/scene.ts';
import { Lobby, type Door, type LobbyOptions } from '../ui/lobby/lobby.ts';
import { describeListing, openLibrary, type Listing, type Shelf } from '../ui/menus/library.ts';
import { readReplay } from '../core/match/replay.ts';
import { startBackdrop } from './backdrop.ts';
import { BUILD_LABEL, type EarlyLobby } from './early-lobby.ts';
import type { Flow } from './flow.ts';
import { Life } from './life.ts';
import { newMatchId } from './storage/archive.ts';
import { exportMatch, readMatchFile } from './storage/files.ts';
import { applyView } from './view-parameters.ts';

/** How often the force builder looks whether a newer release has finished downloading. */
const UPDATE_LOOK_MS = 2000;

/** The force builder while it is on the page: its live map, and where its buttons lead. */
export class Front {
  readonly lobby: Lobby;
  private readonly flow: Flow;
  private readonly life = new Life();
  private unfinished: Listing | undefined;
  private previewed = '';
  private offersUpdate = false;

  constructor(flow: Flow, early?: EarlyLobby) {
    const { session, profile, parameters } = flow;
    this.flow = flow;
    // A server named in the address comes before the opponent that was chosen last time.
    const { setup } = profile.data;
    const linked = flow.commanders.isLeftToServer && { choices: { ...setup.choices, model: '' } };
    const options: LobbyOptions = {
      setup: { ...setup, ...linked },
      given: parameters,
      build: BUILD_LABEL,
      onChange: (changed, chosen) => {
        profile.update((data) => (data.setup = changed));
        flow.commanders.chosen = chosen.model;
        this.preview(chosen);
      },
      onStart: (chosen) => this.start(chosen),
    };
    this.lobby = early?.lobby ?? new Lobby(options);
    this.lobby.handTo(options);
    this.preview(this.lobby.parameters);
    this.showOpponents();
    void flow.commanders.server.refresh().then(() => this.showOpponents());

    const { life } = this;
    const timer = setInterval(() => flow.hasUpdate !== this.offersUpdate && this.showDoors(), UPDATE_LOOK_MS);
    session.started.on(({ source }) => source.isBackdrop || life.abort(), life.signal);
    life.signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.lobby.element.remove();
    });
    if (early?.isStarted) this.start(this.lobby.parameters);
  }

  close(): void {
    this.life.abort();
  }

  /** Looks for a match to resume. */
  async refresh(): Promise<void> {
    await this.list().catch(({ message }: Error) => this.lobby.tell(`${message} Matches will not be saved.`));
  }

  private async list(): Promise<Listing[]> {
    const listings = await this.flow.archive.list();
    this.unfinished = listings.find(({ outcome }) => outcome.reason === null);
    this.showDoors();
    return listings;
  }

  private showOpponents(): void {
    const { commanders } = this.flow;
    this.lobby.offer({ model: commanders.offers(), hybrid: commanders.coOffers() });
    // The server may answer after a match has started.
    if (this.lobby.element.isConnected) commanders.chosen = this.lobby.parameters.model;
    this.showDoors();
  }

  private async askForToken(): Promise<void> {
    const isTaken = await this.flow.commanders.server.askForToken((sheet) => this.flow.guide.pauseFor(sheet));
    if (!isTaken) this.lobby.tell('The server does not accept that token.');
    this.showOpponents();
  }

  private preview({ map, mode, side, hour = DEFAULT_OPTIONS.hour }: GameParameters): void {
    const { session } = this.flow;
    const battle = { map, mode, side };
    session.setLooks({ hour });
    if (JSON.stringify(battle) !== this.previewed) startBackdrop(session, battle, this.lobby.window);
    this.previewed = JSON.stringify(battle);
  }

  private start(chosen: GameParameters): void {
    const { flow } = this;
    const seed = Math.floor(Math.random() * SETTING_LIMITS.seed);
    try {
      flow.commanders.chosenCo = chosen.hybrid;
      flow.startMatch(settingsFrom({ seed, ...chosen }));
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      return this.lobby.tell(fault.message);
    }
    applyView(flow.session.play, { ...chosen, follow: undefined });
  }

  private get shelf(): Shelf {
    const { flow } = this;
    const { archive } = flow;
    return {
      list: () => this.list(),
      resume: async ({ id }) => flow.resume(id, await archive.read(id)),
      watch: async ({ id }) => flow.watch(readReplay(await archive.read(id))),
      export: async ({ id, outcome, savedAtMs }) => exportMatch(await archive.read(id), outcome.map, savedAtMs),
      remove: ({ id }) => archive.remove(id),
      import: async (file) => {
        const replay = await readMatchFile(file);
        await archive.write(newMatchId(), replay).catch(({ message }: Error) => {
          flow.watch(replay);
          flow.notify(`${message} “${file.name}” can be watched, but not kept.`);
        });
      },
    };
  }

  private showDoors(): void {
    const { flow, unfinished, lobby, shelf } = this;
    const { guide, profile } = flow;
    const isNew = !profile.hasSeen('tutorial') && !profile.hasSeen('manual');
    this.offersUpdate = flow.hasUpdate;

    const doors: (Door | false | undefined)[] = [
      flow.hasUpdate && {
        name: 'update',
        label: 'Update',
        detail: 'A new release is ready',
        icon: 'refill',
        isUrged: true,
        open: () => flow.installation!.update(),
      },
      unfinished && {
        name: 'resume',
        label: 'Resume',
        detail: describeListing(unfinished),
        icon: 'play',
        isUrged: true,
        open: () =>
          shelf.resume(unfinished).catch(({ message }: Error) => lobby.tell(`It cannot be resumed. ${message}`)),
      },
      {
        name: 'tutorial',
        label: 'Tutorial',
        detail: isNew ? 'Learn in five minutes' : undefined,
        icon: 'rally',
        isUrged: isNew,
        open: () => flow.startTutorial(),
      },
      { name: 'online', label: 'Play online', icon: 'radio', open: () => flow.playOnline() },
      { name: 'replays', label: 'Replays', icon: 'skip', open: () => guide.pauseFor(openLibrary(shelf)) },
      { name: 'sandbox', label: 'Sandbox', icon: 'armour', open: () => location.assign('?sandbox=1') },
      { name: 'manual', label: 'Manual', icon: 'manual', open: () => guide.openManual() },
      flow.commanders.server.takesToken && {
        name: 'token',
        label: 'Token',
        icon: 'radio',
        open: () => this.askForToken(),
      },
      { name: 'settings', label: 'Settings', icon: 'settings', open: () => guide.openSettings() },
    ];
    lobby.setDoors(doors.filter((door) => typeof door === 'object'));
  }
}
