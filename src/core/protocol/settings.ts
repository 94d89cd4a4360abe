import { PRESETS, type Difficulty, type Loadout } from '../rules/forces.ts';
import type { ModeId } from '../rules/modes.ts';
import type { StageKind } from '../rules/sandbox.ts';

export const PLANNERS = ['utility', 'rules'] as const;
export const PERSONAS = ['balanced', 'aggressive', 'patient'] as const;

export type PerTeam<T> = [T, T];

/** All that decides a match, besides the commands given in it. Plain data. */
export type Settings = {
  map: string;
  mode: ModeId;
  /** The places of a Random Advance, by name. Null lets the seed draw them. */
  chain: string[] | null;
  seed: number;
  /** With no force of its own, team 1 picks one to counter team 0's. */
  loadouts: [Loadout, Loadout | null];
  cpu: PerTeam<boolean>;
  /** A player's side has a CO, who runs it and takes his orders. */
  co: PerTeam<boolean>;
  difficulty: PerTeam<Difficulty>;
  planner: PerTeam<(typeof PLANNERS)[number]>;
  persona: PerTeam<(typeof PERSONAS)[number]>;
  /** The teams exchange bases, and with them their roles in a mode that has any. */
  swap: boolean;
  infantryOnly: boolean;
  /** Null takes the map's. */
  tickets: number | null;
  start: 'base' | 'front';
  fog: boolean;
  /** Off-map support, mines and recovery. */
  support: boolean;
  /** Route searches for each side in a tick. Null suits it to the force. */
  routesPerTick: number | null;
  /** Multiplies both forces and the ticket pools. */
  scale: number;
  /** Whether the commands `cheat` and `spawn` are accepted. */
  cheats: boolean;
  /** The one unit that free roam fields, in place of the forces. */
  stage: StageKind | null;
};

export function defaultSettings(): Settings {
  return {
    map: 'valley2km',
    mode: 'aas',
    chain: null,
    seed: 1,
    loadouts: [PRESETS.balanced, null],
    cpu: [false, true],
    co: [false, false],
    difficulty: ['normal', 'normal'],
    planner: ['utility', 'utility'],
    persona: ['balanced', 'balanced'],
    swap: false,
    infantryOnly: false,
    tickets: null,
    start: 'base',
    fog: true,
    support: true,
    routesPerTick: null,
    scale: 1,
    cheats: false,
    stage: null,
  };
}
