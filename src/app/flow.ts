import { ticks } from '../core/base/time.ts';
import { trusting } from '../core/match/keyframe.ts';
import { Match } from '../core/match/match.ts';
import { Recorder } from '../core/match/recorder.ts';
import { ReplayPlayer } from '../core/match/replay-player.ts';
import type { Replay } from '../core/match/replay.ts';
import { openSave, saveMatch } from '../core/match/save.ts';
import { SETTING_LIMITS, type GameParameters } from '../core/protocol/parameters.ts';
import type { Settings } from '../core/protocol/settings.ts';
import { DEFAULT_OPTIONS } from '../scene/scene.ts';
import { openDebrief, type DebriefAction } from '../ui/debrief.ts';
import { button } from '../ui/kit/dom.ts';
import { openMenu, type MenuItem } from '../ui/menus/menu.ts';
import { attachCo } from './co.ts';
import { Device } from './device.ts';
import type { EarlyLobby } from './early-lobby.ts';
import { Front } from './front.ts';
import { Guide } from './guide.ts';
import { watchForLostPicture, type Kept } from './lost-picture.ts';
import type { Play } from './play.ts';
import { Commanders } from './remote/commanders.ts';
import { ReplayViewer } from './replay-viewer.ts';
import type { Installation } from './service-worker.ts';
import type { Session } from './session.ts';
import { Archive, newMatchId } from './storage/archive.ts';
import { Autosave } from './storage/autosave.ts';
import { exportMatch } from './storage/files.ts';
import { Profile } from './storage/profile.ts';
import { startTutorial } from './tutorial.ts';

/** The end of a warp is played in view of the scene, so that it has its fallen, its wrecks and its smoke. */
const WARP_WATCHED_S = 30;

type Live = { play: Play; recorder: Recorder | null; autosave: Autosave | null };

/** The ways between force builder, match, debrief, replay and tutorial. */
export class Flow {
  readonly session: Session;
  readonly parameters: GameParameters;
  readonly archive = new Archive();
  readonly profile: Profile;
  readonly device: Device;
  readonly guide: Guide;
  readonly commanders: Commanders;
  installation: Installation | undefined;

  /** Whether the manual and hints may appear by themselves. They keep out of the way of a script. */
  private readonly isGuided: boolean;
  /** Held until there is somewhere to show them. */
  private readonly notices: string[] = [];
  private hasStarted = false;
  private front: Front | null = null;
  /** The match on show, if it is being played now and this started it. */
  private live: Live | null = null;

  constructor(session: Session, parameters: GameParameters) {
    this.session = session;
    this.parameters = parameters;
    this.isGuided = parameters.manual ?? (parameters.hud !== false && (parameters.lobby || !parameters.freeze));
    this.profile = new Profile(
      () => localStorage,
      (problem) => this.notify(problem),
    );
    this.device = new Device(session, this.profile, parameters);
    this.guide = new Guide(session, this.profile, this.device);
    this.commanders = new Commanders(session, parameters, (sheet) => this.guide.pauseFor(sheet));

    session.handlers.menu = () => (session.play.source.openMenu ?? (() => this.openMenu()))();
    session.started.on((play) => attachCo(session, play, this.commanders.server));
    session.ended.on((play) => this.conclude(play));
    // Made out here, because a closure made below would hold the first match for as long as the page lives.
    const keep = (): Promise<Kept> => this.keep();
    session.started.on((play) => {
      if (!this.hasStarted) watchForLostPicture(session, keep);
      this.live = null;
      if (!play.source.isBackdrop) this.front = null;
      this.hasStarted = true;
      // By then whoever started it has finished.
      queueMicrotask(() => this.showNotices());
      if (play.match.result) queueMicrotask(() => this.conclude(play));
    });
  }

  get hasUpdate(): boolean {
    return this.installation?.hasUpdate ?? false;
  }

  /** Tells the player something, in the force builder or over the match. */
  notify(text: string): void {
    this.notices.push(text);
    if (this.hasStarted) this.showNotices();
  }

  /** Resolves once it knows whether there is a match to resume. */
  showLobby(early?: EarlyLobby): Promise<void> {
    this.front = new Front(this, early);
    return this.front.refresh();
  }

  closeLobby(): void {
    this.front?.close();
  }

  /** Call it while the force builder is open. With a room's code, it joins that room. */
  async playOnline(code?: string): Promise<void> {
    const online = await import('./online/online.ts').catch(() => this.notify('Online play could not be fetched.'));
    online?.playOnline(this, code);
  }

  startMatch(settings: Settings, warpS = 0): void {
    const match = new Match(settings);
    // A CPU match of many times the forces is a benchmark, which a recording would only disturb.
    const recorder = settings.cpu[0] && settings.scale > 1 ? null : new Recorder(match);
    (recorder ?? match).step(ticks(warpS - WARP_WATCHED_S));
    this.goLive(match, recorder, newMatchId());
    this.session.step(ticks(warpS) - match.tick);
    void this.commanders.takeCharge(this.session.play);
  }

  /** Throws `InputError` on a bad file, and then nothing has changed. */
  resume(id: string, bytes: Uint8Array): void {
    const { match, recorder, notice } = openSave(bytes);
    const { pace } = this.session;
    this.goLive(match, recorder, id, () => trusting(() => recorder.step()));
    pace.paused = true;
    const action = { label: 'Play on', run: () => (pace.paused = false) };
    this.session.play.hud.toasts.show('The match is paused where you left it.', { action });
    if (notice) this.notify(notice);
    this.commanders.resume(this.session.play, (text) => this.notify(text));
  }

  watch(replay: Replay): void {
    new ReplayViewer(this.session, new ReplayPlayer(replay), () => this.showLobby()).open();
  }

  startTutorial(): void {
    const leave = (): void => void this.showLobby();
    const finish = (): void => {
      const text =
        'You can now move, ride, rally, capture and dig in. A battle is the same with more squads: hold most of ' +
        'the places, and the enemy runs out of tickets. The field manual has the rest.';
      const items = [
        { name: 'lobby', label: 'Choose a force', run: leave },
        { name: 'close', label: 'Keep practising' },
      ];
      this.profile.markSeen('tutorial');
      this.guide.pauseFor(openMenu({ title: 'Ready for battle', text, items }));
    };
    this.session.setLooks({ hour: DEFAULT_OPTIONS.hour });
    startTutorial(this.session, this.device, { finish, leave });
  }

  private goLive(
    match: Match,
    recorder: Recorder | null,
    id: string,
    step = (): void => (recorder ?? match).step(),
  ): void {
    const { session } = this;
    const isCommanded = !match.settings.cpu[0];
    const play = session.start({
      match,
      watch: isCommanded || this.parameters.fog ? 0 : 'all',
      isCommanded,
      step,
      save: () => saveMatch(match, recorder ?? undefined),
    });

    const warn = (problem: string): void =>
      this.notify(`${problem} This match is not being saved. The menu can export it.`);
    const isBattle = isCommanded && match.settings.mode !== 'roam';
    const autosave = recorder && isBattle ? new Autosave(session, this.archive, id, recorder, warn) : null;
    this.live = { play, recorder, autosave };
    if (isBattle && this.isGuided) this.guide.accompany(play);
    if (autosave) this.askToPersist();
  }

  /** Once only, because Firefox asks the player each time. `navigator.storage` is absent over plain HTTP. */
  private askToPersist(): void {
    if (this.profile.hasSeen('persistence')) return;
    this.profile.markSeen('persistence');
    navigator.storage?.persist().catch(() => {});
  }

  private showNotices(): void {
    const { source, hud } = this.session.play;
    for (const text of this.notices.splice(0)) {
      if (source.isBackdrop) this.front?.lobby.tell(text);
      else hud.toasts.show(text, { tone: 'refusal', action: { label: 'OK', run: () => {} } });
    }
  }

  private exportItem({ source: { save }, match }: Play): MenuItem[] {
    return save ? [{ name: 'export', label: 'Export as a file', run: () => exportMatch(save(), match.map.id) }] : [];
  }

  private async keep(): Promise<Kept> {
    const { live } = this;
    if (!live) return 'nothing';
    await live.autosave?.save();
    return live.autosave?.problem === null ? 'saved' : 'unsaved';
  }

  private async saveAndLeave(): Promise<void> {
    const { play } = this.session;
    await this.live?.autosave?.save();
    if (play === this.session.play) this.leaveFor(() => this.showLobby());
  }

  /** Goes on, unless the match on show could not be stored: then the player decides. */
  private leaveFor(next: () => unknown): void {
    const { live } = this;
    if (!live?.autosave?.problem) return void next();

    const text = `${live.autosave.problem} Export the match, or it will be lost when you leave.`;
    const others = [
      { name: 'abandon', label: 'Leave anyway', run: next },
      { name: 'close', label: 'Stay' },
    ];
    this.guide.pauseFor(openMenu({ title: 'Not saved', text, items: [...this.exportItem(live.play), ...others] }));
  }

  private openMenu(): void {
    const { guide, session } = this;
    const leave = this.live?.autosave ? 'Save and leave' : 'Leave';
    const items = [
      { name: 'close', label: 'Continue' },
      { name: 'manual', label: 'Field manual', run: () => guide.openManual() },
      { name: 'settings', label: 'Settings', run: () => guide.openSettings() },
      ...this.exportItem(session.play),
      { name: 'leave', label: leave, run: () => this.saveAndLeave() },
    ];
    guide.pauseFor(openMenu({ title: 'Paused', subtitle: session.play.match.map.name, items }));
  }

  private actionsAfter(play: Play): DebriefAction[] {
    if (play.source.afterResult) return play.source.afterResult;
    const toLobby = (label: string): DebriefAction => ({ label, run: () => this.leaveFor(() => this.showLobby()) });
    if (!this.live) return [toLobby('Choose a force')];

    const { settings } = play.match;
    const { recorder } = this.live;
    const seed = (settings.seed + 1) % (SETTING_LIMITS.seed + 1);
    return [
      { label: 'Play again', run: () => this.leaveFor(() => this.startMatch({ ...settings, seed })) },
      toLobby('Change loadout'),
      ...(recorder ? [{ label: 'Watch replay', run: () => this.watch(recorder.replay()) }] : []),
    ];
  }

  private conclude(play: Play): void {
    const { hud, match, team, signal } = play;
    if (!hud.isShown || signal.aborted) return;

    const open = (): void => {
      const sheet = openDebrief({
        view: play.view,
        stats: match.summary().teams,
        team,
        actions: this.actionsAfter(play),
        moreRows: this.commanders.debriefRows(play),
      });
      signal.addEventListener('abort', () => sheet.close());
    };
    hud.slots.right.append(button('primary solid', open, 'Debrief'));
    play.controls.release();
    open();
  }
}
