import { resolveOf } from '../ai/co/memory.ts';
import { takeInHand } from '../ai/co/obey.ts';
import { glanceAtCo, showCo } from '../ai/co/report.ts';
import { createCommander, think, type CommanderMemory } from '../ai/commander.ts';
import { makeDigest } from '../ai/staff/digest.ts';
import { direct } from '../ai/staff/direct.ts';
import { hashText } from '../base/hash.ts';
import type { GameMap } from '../maps/game-map.ts';
import { loadMap } from '../maps/index.ts';
import type { CoGlance, CoView } from '../protocol/co.ts';
import type { Command } from '../protocol/commands.ts';
import type { Digest } from '../protocol/digest.ts';
import { isDirective, type OutsideCommand } from '../protocol/directives.ts';
import type { Refusal } from '../protocol/refusals.ts';
import type { PerTeam, Settings } from '../protocol/settings.ts';
import { TEAMS, type Team } from '../protocol/units.ts';
import type { Input, Result, SideStats, SideView } from '../protocol/view.ts';
import { Battle } from '../sim/battle.ts';
import { createWorld } from '../sim/create-world.ts';
import { SpectatorView } from '../sim/spectator-view.ts';
import type { World } from '../sim/world.ts';

/** Everything that a save holds and a hash covers. */
export type MatchState = { world: World; commanders: PerTeam<CommanderMemory | null> };

export type MatchSummary = {
  map: string;
  mode: string;
  seed: number;
  ticks: number;
  winner: Team | null;
  /** Null while the match is still on. */
  reason: Result['reason'] | null;
  tickets: PerTeam<number>;
  hash: string;
  soldiers: number;
  teams: PerTeam<SideStats>;
};

const NO_COMMANDS: readonly Command[] = [];

/** A battle and its built-in commanders. They are not recorded: they run again inside every tick. */
export class Match {
  readonly map: GameMap;
  readonly battle: Battle;
  /** The accepted commands from outside, in order, since this object was made. */
  readonly inputs: Input[] = [];
  private readonly state: MatchState;
  private spectator: SpectatorView | undefined;

  /** Starts a match, or takes up one from its state. */
  constructor(from: Settings | MatchState, map = loadMap('world' in from ? from.world.settings.map : from.map)) {
    this.map = map;
    this.state = 'world' in from ? from : { world: createWorld(from, map), commanders: [null, null] };
    this.battle = new Battle(this.state.world, map);
    if ('world' in from) return;

    this.battle.deploy();
    for (const team of TEAMS) if (from.cpu[team] || from.co[team]) this.appointCommander(team);
  }

  static restore(snapshot: string, map?: GameMap): Match {
    return new Match(JSON.parse(snapshot) as MatchState, map);
  }

  get settings(): Settings {
    return this.state.world.settings;
  }

  get tick(): number {
    return this.state.world.tick;
  }

  get result(): Result | null {
    return this.state.world.result;
  }

  /** Hands a side to the CPU from now on. A peaceful match leaves it nothing to command. */
  appointCommander(team: Team): void {
    if (this.sideView(team).rules.peaceful) return;
    const { planner, persona, difficulty, seed } = this.settings;
    this.state.commanders[team] = createCommander(this.sideView(team), {
      planner: planner[team],
      persona: persona[team],
      difficulty: this.sideView(team).rules.hasCo ? 'normal' : difficulty[team],
      seed,
    });
  }

  /** Plays so many ticks, or up to the result. */
  step(count = 1): void {
    const { battle, state } = this;
    for (let i = 0; i < count && !state.world.result; i++) {
      // Both decide before either's orders are given.
      const first = this.decide(0);
      const second = this.decide(1);
      for (let k = 0; k < first.length; k++) battle.order(0, first[k]);
      for (let k = 0; k < second.length; k++) battle.order(1, second[k]);
      battle.tick();
    }
  }

  private decide(team: Team): readonly Command[] {
    const memory = this.state.commanders[team];
    return memory ? think(this.sideView(team), memory) : NO_COMMANDS;
  }

  /** Gives a command at once, between two ticks. Null if it was accepted. */
  order(team: Team, command: OutsideCommand): Refusal | null {
    // A side that plays without a CO has one only for as long as it stands in.
    const isStopgap =
      command.kind === 'stand-in' && !this.result && !this.settings.cpu[team] && !this.settings.co[team];
    if (isStopgap && command.on) this.appointCommander(team);

    const refusal = isDirective(command)
      ? direct(this.sideView(team), this.state.commanders[team], command)
      : this.battle.order(team, command);
    if (refusal) return refusal;

    this.inputs.push({ tick: this.tick, team, command: JSON.parse(JSON.stringify(command)) as OutsideCommand });
    if (isStopgap && !command.on) this.state.commanders[team] = null;

    const memory = this.state.commanders[team];
    if (memory?.co) {
      if (!isDirective(command)) takeInHand(this.sideView(team), memory, command);
      if (command.kind === 'co') this.battle.order(team, { kind: 'radio', text: memory.co.answer });
      this.state.world.sides[team].resolve = resolveOf(memory.co);
    } else if (command.kind === 'cheat' && command.cheat === 'autonomous') {
      if (command.on) this.appointCommander(team);
      else this.state.commanders[team] = null;
    }
    return null;
  }

  /** What a side's CO shows its player. Null for a side that has none. */
  co(team: Team): CoView | null {
    const memory = this.state.commanders[team];
    return memory?.co ? showCo(this.sideView(team), memory, memory.co) : null;
  }

  /** The part of `co` that is cheap enough to ask for all the time. */
  glanceAtCo(team: Team): CoGlance | null {
    const co = this.state.commanders[team]?.co;
    return co ? glanceAtCo(this.sideView(team), co) : null;
  }

  /** What a remote commander would be told now. Null for a side with no commander, or no places to fight for. */
  digest(team: Team): Digest | null {
    const memory = this.state.commanders[team];
    return memory && this.map.places.length > 0 ? makeDigest(this.sideView(team), memory) : null;
  }

  /** How many plans from outside the side has taken, and for how many ticks one has been in force. */
  outsidePlans(team: Team): { count: number; ticks: number } {
    const journal = this.state.commanders[team]?.journal;
    return { count: journal?.plansTaken ?? 0, ticks: journal?.ticksUnderPlans ?? 0 };
  }

  sideView(team: Team): SideView {
    return this.battle.armies[team].view;
  }

  /** Team 0's view with the fog lifted. Ask again after every tick. */
  spectatorView(): SideView {
    this.spectator ??= new SpectatorView(this.battle.armies[0]);
    return this.spectator.refresh(this.battle);
  }

  /** The whole state as text. JSON is the one walker behind save, hash and diff, so no field can be left out. */
  snapshot(): string {
    return JSON.stringify(this.state);
  }

  hash(): string {
    return hashText(this.snapshot());
  }

  /** Both sides' figures, for the debrief and for tools. It sees through the fog. */
  summary(): MatchSummary {
    const { settings, sides, tick, result } = this.state.world;
    return {
      map: settings.map,
      mode: settings.mode,
      seed: settings.seed,
      ticks: tick,
      winner: result?.winner ?? null,
      reason: result?.reason ?? null,
      tickets: [Math.ceil(sides[0].tickets), Math.ceil(sides[1].tickets)],
      hash: this.hash(),
      soldiers: sides.flatMap((side) => side.squads).reduce((sum, squad) => sum + squad.men.length, 0),
      teams: JSON.parse(JSON.stringify([sides[0].stats, sides[1].stats])) as PerTeam<SideStats>,
    };
  }
}
