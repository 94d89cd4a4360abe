import type { Match } from '../core/match/match.ts';
import type { OutsideCommand } from '../core/protocol/directives.ts';
import type { Refusal } from '../core/protocol/refusals.ts';
import type { PerTeam, Settings } from '../core/protocol/settings.ts';
import { TEAMS, type Team } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import type { PageHandlers } from '../input/actions.ts';
import { Controls, type Seat } from '../input/controls.ts';
import { attachKeyboard } from '../input/keyboard.ts';
import type { Keymap } from '../input/keymap.ts';
import { attachMouse } from '../input/mouse.ts';
import type { Pace } from '../input/pace.ts';
import { attachTouch } from '../input/touch.ts';
import type { Scene } from '../scene/scene.ts';
import type { DebriefAction } from '../ui/debrief.ts';
import { Hud } from '../ui/hud/hud.ts';
import { Life } from './life.ts';

/** A match to put on the page, and how it is seen and driven. */
export type Source = {
  match: Match;
  /** Whose knowledge is shown. */
  watch: Team | 'all';
  /** Whether the watched side takes the player's orders. */
  isCommanded: boolean;
  /** Plays one tick. A replay gives its recorded inputs here. By default the match simply steps. */
  step?: () => void;
  /** In place of the page's clock: plays the ticks that are due, and says how much of the last is to be shown. */
  drive?: () => number;
  /** Takes the player's commands. By default they are given to the match at once. */
  order?: (command: OutsideCommand) => Refusal | null;
  /** In place of the usual menu, and of the debrief's usual ways on. */
  openMenu?: () => void;
  afterResult?: DebriefAction[];
  /** The match with its recording, as a file. */
  save?: () => Uint8Array<ArrayBuffer>;
  /** A backdrop has no HUD and takes no input. */
  isBackdrop?: boolean;
  /** Who leads each side, for the top bar. */
  commanders?: PerTeam<string>;
};

/** What outlasts a match. */
export type Surroundings = {
  readonly canvas: HTMLCanvasElement;
  readonly keymap: Keymap;
  readonly pace: Pace;
  readonly handlers: PageHandlers;
  readonly preferences: { edgePan: boolean; tapOrders: boolean };
};

function commandersOf({ cpu, co, difficulty }: Settings, player: Team | null): PerTeam<string> {
  const [blue, red] = TEAMS.map((team) => {
    if (cpu[team]) return `CPU · ${difficulty[team]}`;
    return `${team === player ? 'You' : 'Player'}${co[team] ? ' + CO' : ''}`;
  });
  return [blue, red];
}

/** One match while it is on the page: its scene, controls and HUD. */
export class Play implements Seat {
  readonly source: Source;
  readonly match: Match;
  readonly scene: Scene;
  readonly controls: Controls;
  readonly hud: Hud;
  /** The player's side; null for a spectator. */
  readonly team: Team | null;
  readonly order: ((command: OutsideCommand) => Refusal | null) | null;
  /** The player's accepted commands so far. */
  readonly commands: OutsideCommand[] = [];
  /** Who leads each side, for the top bar. It may be changed at any time. */
  readonly commanders: PerTeam<string>;
  view: SideView;

  private readonly life = new Life();

  constructor(source: Source, scene: Scene, surroundings: Surroundings) {
    const { match, watch, isCommanded } = source;
    const { canvas, keymap, pace, handlers, preferences } = surroundings;
    const team = isCommanded && watch !== 'all' ? watch : null;
    this.source = source;
    this.match = match;
    this.scene = scene;
    this.team = team;
    this.order = team === null ? null : (source.order ?? ((command) => match.order(team, command)));
    this.view = this.look();

    scene.reset();
    scene.selected.clear();
    scene.observe(this.view);
    this.controls = new Controls(this, scene, pace, handlers);
    this.controls.ordered.on((command) => this.commands.push(command));

    const { controls, signal } = this;
    const commanders = (this.commanders = source.commanders ?? commandersOf(match.settings, team));
    this.hud = new Hud({ controls, keymap, commanders, signal }, canvas);
    this.hud.isShown = !source.isBackdrop;
    if (source.isBackdrop) return;
    attachMouse(canvas, controls, () => preferences.edgePan, signal);
    attachTouch(canvas, controls, () => preferences.tapOrders, signal);
    attachKeyboard(controls, keymap, signal);
  }

  /** Aborts when this match leaves the page. Pass it to every listener that belongs to the match. */
  get signal(): AbortSignal {
    return this.life.signal;
  }

  /** False if the match did not move on: it is over, or its replay has run out. */
  tick(): boolean {
    const { match, source } = this;
    const before = match.tick;
    if (source.step) source.step();
    else match.step();
    if (match.tick === before) return false;

    this.view = this.look();
    this.scene.observe(this.view);
    this.controls.observe(this.view);
    this.hud.observe(this.view);
    return true;
  }

  dispose(): void {
    this.life.abort();
  }

  private look(): SideView {
    const { watch } = this.source;
    return watch === 'all' ? this.match.spectatorView() : this.match.sideView(watch);
  }
}
