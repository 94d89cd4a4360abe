import * as v from 'valibot';
import { readOrder } from '../ai/reader/read-order.ts';
import { InputError } from '../base/input-error.ts';
import type { CoView, LocalReading } from '../protocol/co.ts';
import type { Digest } from '../protocol/digest.ts';
import { OutsideCommandSchema, type OutsideCommand } from '../protocol/directives.ts';
import { readPlan } from '../protocol/read-plan.ts';
import type { Refusal } from '../protocol/refusals.ts';
import type { Settings } from '../protocol/settings.ts';
import type { Team } from '../protocol/units.ts';
import type { Result, SideView } from '../protocol/view.ts';
import { MODE_RULES } from '../rules/modes.ts';
import type { Match, MatchSummary } from './match.ts';
import { saveMatch } from './save.ts';

/** A side's view as plain data. `map` is the map's id. */
export type PlainView = Omit<SideView, 'objective' | 'map' | 'field' | 'fieldVersion' | 'own' | 'contact'> & {
  objective: object;
  map: string;
  sizeM: number;
};

/** The refusal of something that is not a command at all. */
export type Malformed = { why: 'malformed'; word: string; message: string };

/** Lets a host stand between a script and the match: the page keeps its picture and its recording in step so. */
export type MatchDriver = {
  step?: (count: number) => void;
  order?: (team: Team, command: OutsideCommand) => Refusal | null;
  save?: () => Uint8Array;
  /** Runs all that reads or changes the match, for one whose state came from a file and may break it. */
  guard?: <T>(work: () => T) => T;
};

/** Refuses to play for ever. */
export function checkEnds({ mode }: Settings, tickCount: number): void {
  const { peaceful, name } = MODE_RULES[mode];
  if (peaceful && tickCount === Infinity) throw new InputError(`${name} never ends, so it needs a time to stop at.`);
}

/** With each hex's position in place of the grid, which is no plain data. */
function plainObjective({ objective }: SideView): object {
  if (objective.kind !== 'territory') return objective;
  const { kind, held, land, grid, hexes } = objective;
  return {
    kind,
    held,
    land,
    radiusM: grid.radiusM,
    hexes: hexes.map((hex, index) => hex && { ...grid.hexes[index], ...hex }),
  };
}

/** A deep copy of plain data, without the simulation's own notes. */
function detach<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(detach) as T;

  const copy = {} as T;
  for (const key in value) if (key !== 'inner') copy[key] = detach(value[key]);
  return copy;
}

function plainView(view: SideView): PlainView {
  const { team, tick, endTick, mode, result, fog, rubble, rules, base, enemyBase, tickets, startTickets, bleed } = view;
  const { places, history, squads, vehicles, works, contacts, fobKits, spawnChoice, cheats, events } = view;

  const setting = { team, map: view.map.id, sizeM: view.map.sizeM, mode, fog, rules, base, enemyBase, rubble };
  const { landing, fates } = view;
  const support = { supportReadyTicks: view.supportReadyTicks, missions: view.missions, warnings: view.warnings };
  const score = {
    tick,
    endTick,
    result,
    tickets,
    startTickets,
    bleed,
    objective: plainObjective(view),
    places,
    history,
  };
  return detach({
    ...setting,
    ...score,
    fates,
    squads,
    vehicles,
    works,
    contacts,
    fobKits,
    dump: view.dump,
    landing,
    spawnChoice,
    cheats,
    events,
    ...support,
  });
}

/** A wrong argument as its caller would know it: 5 and "5" differ. */
function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  return typeof value === 'number' || value === null || value === undefined
    ? String(value)
    : `a value of type ${typeof value}`;
}

function checkTeam(team: unknown): void {
  if (team !== 0 && team !== 1) throw new InputError(`team must be the number 0 or 1, not ${shown(team)}.`);
}

function malformed(issue: v.BaseIssue<unknown>): Malformed {
  const message = `That is not a command. At ${v.getDotPath(issue) ?? 'its top'}: ${issue.message.slice(0, 300)}.`;
  return { why: 'malformed', word: 'INVALID', message };
}

/** A match as scripts see it, in the library and as `app.match`. It checks what comes in and copies what goes out. */
export class MatchHandle {
  readonly #match: Match;
  readonly #driver: Required<MatchDriver>;

  constructor(match: Match, driver: MatchDriver = {}) {
    this.#match = match;
    this.#driver = {
      step: (count) => match.step(count),
      order: (team, command) => match.order(team, command),
      save: () => saveMatch(match),
      guard: (work) => work(),
      ...driver,
    };
  }

  get tick(): number {
    return this.#match.tick;
  }

  /** Null until the end. */
  get result(): Result | null {
    return detach(this.#match.result);
  }

  get settings(): Settings {
    return detach(this.#match.settings);
  }

  /** Plays so many ticks, or up to the result. `Infinity` plays to the end. */
  step(count = 1): void {
    if (!((Number.isInteger(count) || count === Infinity) && count >= 0)) {
      throw new InputError(`step takes a whole number of ticks, 0 or more, not ${shown(count)}.`);
    }
    checkEnds(this.#match.settings, count);
    this.#driver.guard(() => this.#driver.step(count));
  }

  hash(): string {
    return this.#match.hash();
  }

  /** Both sides' figures. It sees through the fog. */
  summary(): MatchSummary {
    return this.#driver.guard(() => this.#match.summary());
  }

  view(team: Team): PlainView {
    checkTeam(team);
    return this.#driver.guard(() => plainView(this.#match.sideView(team)));
  }

  /** Null if the command was accepted. */
  order(team: Team, command: v.InferInput<typeof OutsideCommandSchema>): Refusal | Malformed | null {
    checkTeam(team);
    const { success, output, issues } = v.safeParse(OutsideCommandSchema, command, { abortEarly: true });
    return success ? this.#driver.guard(() => this.#driver.order(team, output)) : malformed(issues[0]);
  }

  /** What the side's CO is doing, and what it suggests. Null for a side that has none. */
  co(team: Team): CoView | null {
    checkTeam(team);
    return this.#driver.guard(() => this.#match.co(team));
  }

  /** What the local reader makes of a sentence to that side's CO. Nothing is sent. */
  readOrder(team: Team, text: string): LocalReading {
    checkTeam(team);
    if (typeof text !== 'string') throw new InputError(`readOrder takes a sentence, not ${shown(text)}.`);
    return this.#driver.guard(() => readOrder(text, this.#match.sideView(team)));
  }

  /** What a model in command of that side would be told now. */
  digest(team: Team): Digest {
    checkTeam(team);
    const digest = this.#driver.guard(() => this.#match.digest(team));
    if (!digest) throw new InputError(`A digest of team ${team} needs a map with places, and cpu: 'both'.`);
    return digest;
  }

  /** Gives the side's commander a plan, as a model would. Throws an `InputError` if it is no plan at all. */
  plan(team: Team, plan: unknown): Refusal | null {
    checkTeam(team);
    const read = readPlan(plan);
    return this.#driver.guard(() => this.#driver.order(team, { kind: 'plan', ...read }));
  }

  save(): Uint8Array {
    return this.#driver.guard(this.#driver.save);
  }
}
