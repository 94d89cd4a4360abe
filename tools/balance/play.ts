// The worker's side of a batch: it plays each match that it is sent.

import { ticks } from '../../src/core/base/time.ts';
import type { Match } from '../../src/core/match/match.ts';
import { isActive } from '../../src/core/protocol/queries.ts';
import type { PerTeam } from '../../src/core/protocol/settings.ts';
import { TEAMS } from '../../src/core/protocol/units.ts';
import { PRESETS } from '../../src/core/rules/forces.ts';
import type { WeaponKind } from '../../src/core/rules/weapons.ts';
import { brokenInvariants } from '../../src/core/sim/invariants.ts';
import { playMatch, type MatchReport } from '../match/play.ts';
import { answerJobs, showLife } from '../threads/answer.ts';
import type { Fixture } from './fixtures.ts';
import { emptyLayers, heatCell, packHeat, type Heat, type Layers } from './heat.ts';

type Kills = Partial<Record<WeaponKind, number>>;

export type PlayedMatch = MatchReport &
  Pick<Fixture, 'id' | 'presets' | 'swap'> & {
    killsByWeapon: Kills;
    /** At the start, and after each whole minute. */
    ticketsByMinute: PerTeam<number>[];
  };

export type Answer = { match: PlayedMatch; heat: Heat };

const FOOTPRINT_TICKS = ticks(2);
const ALIVE_TICKS = ticks(5);
const MINUTE_TICKS = ticks(60);

/** Each side reports its own dead, so none is missed in the fog or counted twice. */
function countDead(match: Match, kills: Kills, { died }: Layers<Float64Array>): void {
  for (const team of TEAMS) {
    for (const event of match.sideView(team).events) {
      if (event.kind !== 'casualty' || event.team !== team || event.outcome !== 'dead') continue;
      died[heatCell(event.at, match.map.sizeM)]++;
      if (event.weapon) kills[event.weapon] = (kills[event.weapon] ?? 0) + 1;
    }
  }
}

function countFootprints(match: Match, { walked }: Layers<Float64Array>): void {
  for (const team of TEAMS) {
    for (const { men } of match.sideView(team).squads) {
      for (const man of men) if (isActive(man)) walked[heatCell(man, match.map.sizeM)]++;
    }
  }
}

function checkInvariants(match: Match): void {
  const [fault] = brokenInvariants(match.battle);
  if (fault) throw new Error(`An invariant is broken at tick ${match.tick}: ${fault}`);
}

function play({ id, presets, swap, settings }: Fixture): Answer {
  const killsByWeapon: Kills = {};
  const ticketsByMinute: PerTeam<number>[] = [];
  const layers = emptyLayers();

  // The presets are read again here, where the overrides are in force.
  const { report, match: played } = playMatch(
    { ...settings, loadouts: [PRESETS[presets[0]], PRESETS[presets[1]]] },
    {
      afterTick(match) {
        countDead(match, killsByWeapon, layers);
        if (match.tick % FOOTPRINT_TICKS === 0) countFootprints(match, layers);
        if (match.tick % ALIVE_TICKS === 0) showLife();
        if (match.tick % MINUTE_TICKS !== 0) return;
        const { tickets } = match.sideView(0);
        ticketsByMinute.push([Math.ceil(tickets[0]), Math.ceil(tickets[1])]);
        checkInvariants(match);
      },
    },
  );
  ticketsByMinute.unshift([...played.sideView(0).startTickets]);
  return { match: { ...report, id, presets, swap, killsByWeapon, ticketsByMinute }, heat: packHeat(layers) };
}

answerJobs(play);
