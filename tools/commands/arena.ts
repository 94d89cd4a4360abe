import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { InputError } from '../../src/core/base/input-error.ts';
import { seconds } from '../../src/core/base/time.ts';
import { FILE_EXTENSION, writeReplay } from '../../src/core/match/replay.ts';
import { readParameters, settingsFrom, type GameParameters } from '../../src/core/protocol/parameters.ts';
import type { PerTeam, Settings } from '../../src/core/protocol/settings.ts';
import { TEAM_NAMES, TEAMS } from '../../src/core/protocol/units.ts';
import { THINKING } from '../../src/core/rules/commander.ts';
import { Endpoint, type Advisor } from '../../src/net/endpoint.ts';
import { MATCH_CAPS } from '../../src/net/remote-commander.ts';
import { numberOption, type Command, type Input, type Outcome } from '../cli/command.ts';
import { prepareOutput } from '../cli/files.ts';
import { seedsOf, seedsOption } from '../cli/seeds.ts';
import { patient } from '../remote/bots.ts';
import { readEnvironment } from '../remote/environment.ts';
import { playLedMatch, type LedOptions, type LedReport } from '../remote/led-match.ts';
import { createRouteHandler } from '../remote/node-host.ts';
import { formatStandings, standingOf } from '../remote/standings.ts';
import { startServer } from '../server/server.ts';

const DEFAULT_SEEDS = '1';

/** The server has failed every call of a match, so what followed would measure only the built-in planner. */
class NoAnswer extends Error {}

function listSettings(input: Input, given: GameParameters): Settings[] {
  if (given.cpu === 'none') throw new InputError('In the arena both sides have a commander.');
  if (given.model?.every((model) => model === null)) throw new InputError('--model must name a model for one team.');

  const seeds = seedsOf(input, DEFAULT_SEEDS);
  const swaps = given.swap === undefined ? [false, true] : [given.swap];
  return seeds.flatMap((seed) =>
    swaps.map((swap) => {
      const settings = settingsFrom({ ...given, cpu: 'both', seed, swap });
      // Unless told otherwise, the commanders are compared on equal forces.
      return { ...settings, loadouts: [settings.loadouts[0], settings.loadouts[1] ?? settings.loadouts[0]] };
    }),
  );
}

function lineFor({ seed, winner, reason, tickets }: LedReport, swap: boolean): string {
  const ending = reason === null ? 'unfinished' : winner === null ? 'a draw' : `${TEAM_NAMES[winner]} won`;
  return `Seed ${seed}${swap ? ', bases swapped' : ''}: ${ending}, ${tickets.join(' to ')}`;
}

async function compete(input: Input, given: GameParameters, endpoint: Endpoint): Promise<Outcome> {
  const { options, progress } = input;
  const fixtures = listSettings(input, given);
  const latenciesMs: PerTeam<number[]> = [[], []];
  const teams = TEAMS.filter((team) => (given.model ? given.model[team] : team === 1));
  const advisors: PerTeam<Advisor | null> = [null, null];
  for (const team of teams) {
    advisors[team] = patient(endpoint.advisor(given.model?.[team] ?? null, false), latenciesMs[team]);
  }

  const matches: (LedReport & { swap: boolean })[] = [];
  const rules: LedOptions = {
    delayS: numberOption(input, 'delay', { min: 0, max: THINKING.givenPlanS - 1 }),
    seconds: numberOption(input, 'seconds', { min: 1, max: 86_400 }),
    caps: { calls: Infinity, dollars: numberOption(input, 'dollars', { min: 0.01, max: 1000 }) ?? MATCH_CAPS.dollars },
    record: options.replays !== undefined,
    onAnswer({ tick }, { state, tally }) {
      if (state === 'silent' && tally.failed === tally.calls) throw new NoAnswer(tally.lastError!);
      progress(`Match ${matches.length + 1} of ${fixtures.length}, minute ${Math.floor(seconds(tick) / 60)}`);
    },
  };

  let failure: string | undefined;
  try {
    for (const settings of fixtures) {
      const name = `seed-${settings.seed}${settings.swap ? '-swap' : ''}${FILE_EXTENSION}`;
      const write = options.replays === undefined ? undefined : prepareOutput(join(options.replays, name));
      const { report, recorder } = await playLedMatch(settings, advisors, rules);
      if (recorder) write?.(writeReplay(recorder));
      matches.push({ ...report, swap: settings.swap });
    }
  } catch (fault) {
    if (!(fault instanceof NoAnswer)) throw fault;
    failure = `The commander gives no answer: ${fault.message}`;
    if (matches.length === 0) throw new InputError(failure);
  }

  const commanders = teams.map((team) => standingOf(team, matches, latenciesMs[team]));
  const idle = commanders.find(({ plans, lastError }) => plans === 0 && lastError);
  return {
    json: { matches, commanders, delayS: rules.delayS ?? 0 },
    text: `${matches.map((match) => lineFor(match, match.swap)).join('\n')}\n\n${formatStandings(commanders)}`,
    failure: failure ?? (idle && `No plan of ${TEAM_NAMES[idle.team]}’s was taken: ${idle.lastError}`),
  };
}

export const command: Command = {
  takesParameters: true,
  options: {
    seeds: seedsOption('Each is played from both bases', DEFAULT_SEEDS),
    delay: { value: 'S', help: 'Hold each plan back for so much match time (default 0)' },
    seconds: { value: 'N', help: 'Stop each match after so much match time' },
    dollars: { value: 'N', help: `The most that a side may cost in one match (default ${MATCH_CAPS.dollars})` },
    replays: { value: 'DIR', help: 'Record each match there' },
    token: { help: 'Send ACCESS_TOKEN, from .env or the environment, to the --commander server' },
  },
  details:
    'Every seed is played from both bases, and the match waits for each answer. --model NAME plays OPFOR against ' +
    'the CPU, and --model A,B sets one against the other. Without --commander URL it uses the models in .env.',

  async run(input) {
    const given = readParameters(input.parameters);
    const environment = readEnvironment();
    if (typeof given.commander === 'string') {
      const token = input.switches.has('token') ? environment.ACCESS_TOKEN?.trim() : undefined;
      if (input.switches.has('token') && !token) throw new InputError('--token needs ACCESS_TOKEN to be set.');
      return compete(input, given, new Endpoint(given.commander, { token }));
    }

    // Whoever runs this holds the keys, and so is the owner of a server that lasts only for the run.
    const token = randomUUID();
    const routes = createRouteHandler({ environment: { ...environment, ACCESS_TOKEN: token } });
    const server = await startServer({ routes });
    return compete(input, given, new Endpoint(server.url, { token })).finally(server.close);
  },
};
