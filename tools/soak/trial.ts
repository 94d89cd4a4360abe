import { createRandom, pick } from '../../src/core/base/random.ts';
import { MAP_CATALOGUE } from '../../src/core/maps/index.ts';
import { firstDifference } from '../../src/core/match/difference.ts';
import { Match } from '../../src/core/match/match.ts';
import { readParameters, settingsFrom } from '../../src/core/protocol/parameters.ts';
import { DIFFICULTY_NAMES, PRESET_NAMES } from '../../src/core/rules/forces.ts';
import { brokenInvariants } from '../../src/core/sim/invariants.ts';

const CHECK_TICKS = 250;
/** After each of these ticks, a restored copy must keep step with the match. */
const TWIN = { everyTicks: 2500, forTicks: CHECK_TICKS };

export type Trial = { query: string; ticks: number; kills: number; faults: string[] };

/** The address of the nth match. Maps and their modes come round in turn, and the rest is drawn. */
export function queryOf(seed: number): string {
  const battles = MAP_CATALOGUE.filter(({ sandbox }) => !sandbox).flatMap(({ id, rules }) =>
    rules.modes.map((mode) => `map=${id}&mode=${mode}`),
  );
  const stream = createRandom(seed, 'soak');
  const drawn = {
    loadout: pick(stream, PRESET_NAMES),
    cpuloadout: pick(stream, PRESET_NAMES),
    difficulty: `${pick(stream, DIFFICULTY_NAMES)},${pick(stream, DIFFICULTY_NAMES)}`,
    ai: pick(stream, ['utility', 'utility,rules', 'rules,utility']),
    start: pick(stream, ['base', 'front']),
    swap: pick(stream, [0, 1]),
  };
  const rest = Object.entries(drawn).map(([name, value]) => `${name}=${value}`);
  return [battles[seed % battles.length], ...rest, 'cpu=both', `seed=${seed}`].join('&');
}

/** Plays a match to its end, or to its first fault. */
export function runTrial(seed: number, onCheck: () => void): Trial {
  const query = queryOf(seed);
  const match = new Match(settingsFrom(readParameters(new URLSearchParams(query))));
  let faults: string[] = [];

  while (!match.result && faults.length === 0) {
    const twin = match.tick % TWIN.everyTicks === 0 ? Match.restore(match.snapshot()) : null;
    match.step(CHECK_TICKS);
    twin?.step(TWIN.forTicks);

    const drift = twin && firstDifference(match.snapshot(), twin.snapshot());
    const stuck = match.battle.world.sides.filter(({ stats }) => stats.stuck > 0);
    faults = [
      ...brokenInvariants(match.battle),
      ...(drift ? [`a restored copy differs at ${drift}`] : []),
      ...stuck.map(({ team }) => `team ${team} has a unit that is stuck`),
    ];
    onCheck();
  }
  const [first, second] = match.battle.world.sides;
  return { query, ticks: match.tick, kills: first.stats.kills + second.stats.kills, faults };
}
