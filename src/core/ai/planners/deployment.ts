// Where the utility planner sends its squads. Round by round, every place bids for a party of its nearest free
// squads, and the bid that gains the most for each squad wins. Attack, holds and attack share all follow from that.

import { lerp, ramp } from '../../base/math.ts';
import { between } from '../../base/random.ts';
import { seconds } from '../../base/time.ts';
import { enemyOf } from '../../protocol/units.ts';
import { PLANNING } from '../../rules/commander.ts';
import { DIFFICULTIES } from '../../rules/forces.ts';
import { SOLDIER } from '../../rules/infantry.ts';
import { orderedStrength } from '../co/memory.ts';
import { travelS, type Outlook, type PlaceOutlook, type SquadOutlook } from './outlook.ts';

/** The squads sent to a place. */
export type Posting = { at: PlaceOutlook; squads: SquadOutlook[]; strength: number };

/** `rank` is the squad's place in the list that is being posted. */
type Candidate = { squad: SquadOutlook; rank: number; arrivalS: number };

type Bidder = Posting & {
  appeal: number;
  /** Free squads, soonest first. */
  candidates: Candidate[];
};

/** The chance of winning a fight. Numbers tell more than in proportion. */
function winChance(strength: number, opposition: number): number {
  const ours = strength * strength * strength;
  return ours === 0 ? 0 : ours / (ours + opposition * opposition * opposition);
}

/** The share of a place's worth that so much strength there secures. */
function secured({ view, weights, boldness, judgement }: Outlook, at: PlaceOutlook, strength: number): number {
  const { scale } = view.rules;
  if (at.stake !== 'keep') {
    return winChance(strength, Math.max(at.opposition * weights.odds * judgement.odds, PLANNING.emptyPlace * scale));
  }

  // Even a place with no enemy in sight may be raided.
  const trust = boldness / weights.defence;
  const defence = (strength * PLANNING.defenderBonus + Math.min(at.works, strength)) * trust;
  const alarm = ramp(at.opposition, 0, PLANNING.alarmAt * scale);
  const raid = PLANNING.raidChance * winChance(defence, PLANNING.raidStrength * scale);
  return lerp(raid, winChance(defence, at.opposition), alarm);
}

/** The factor by which the attack under way is preferred. It fades, and ends when any place changes hands. */
function commitment({ view, memory }: Outlook, { place }: PlaceOutlook): number {
  const { sinceTick, captures } = memory.commitment;
  if (place.index !== memory.aims.attack || captures !== view.history.captures.length) return 1;
  const fadeS = (PLANNING.commitmentSPerKm * view.map.sizeM) / 1000;
  return 1 + PLANNING.commitmentBonus * ramp(seconds(view.tick - sinceTick), fadeS, 0);
}

/** How much a place matters, whatever is sent there. */
function appealOf(outlook: Outlook, at: PlaceOutlook): number {
  const { view, memory, weights, judgement, prospect, hasMajority } = outlook;
  const { scoreNoise } = DIFFICULTIES[memory.difficulty];
  const alarmAt = PLANNING.alarmAt * view.rules.scale;
  const considerations =
    at.stake === 'keep'
      ? {
          temper: weights.defence,
          pressed: lerp(1, PLANNING.quietWhenDesperate, outlook.desperation * ramp(at.garrison, alarmAt, 0)),
          fob: at.hasFob ? PLANNING.fobWorth : 1,
          turning: at.place.taker === enemyOf(view.team) ? PLANNING.turningWorth : 1,
        }
      : {
          temper: weights.attack * outlook.boldness * judgement.attack,
          need: hasMajority
            ? lerp(1, PLANNING.whenWinning, ramp(prospect, 0, 0.3))
            : PLANNING.whenShort * judgement.whenShort,
          clock: outlook.haste,
          desperate: lerp(1, PLANNING.whenDesperate, outlook.desperation),
          fob: at.hasEnemyFob ? judgement.enemyFob : 1,
          free: at.place.owner === null ? PLANNING.neutralWorth : 1,
          nearSpawn: lerp(0.85, 1, ramp(at.spawnM, view.map.sizeM / 2, 150)),
          clearOfArmour: lerp(0.85, 1, ramp(at.armour, 8 * view.rules.scale, 0)),
          commitment: commitment(outlook, at),
        };
  const noise = between(memory.random, 1 - scoreNoise, 1 + scoreNoise);
  return Object.values(considerations).reduce((product, factor) => product * factor, noise);
}

function arrivalS({ view, memory }: Outlook, squad: SquadOutlook, { place }: PlaceOutlook): number {
  const walkS = travelS(view, memory.footWays, squad, place, SOLDIER.speedMps);
  return squad.boundFor === place.index ? walkS : walkS + squad.turningS;
}

/** The size and score of the best party that a place can bid for. Parties grow by `step` squads. */
function bid(outlook: Outlook, bidder: Bidder, step: number): { squads: number; score: number } {
  const { at, candidates } = bidder;
  const before = secured(outlook, at, bidder.strength);
  const isNewAttack = at.stake === 'take' && bidder.squads.length === 0 && at.garrison >= 1;
  const fewest = isNewAttack ? Math.ceil(outlook.squads.length * PLANNING.fewestAttackShare) : 1;
  const best = { squads: 0, score: 0 };

  let strength = bidder.strength;
  let loyal = 0;
  for (let squads = 1; squads <= candidates.length; squads++) {
    const { squad, arrivalS } = candidates[squads - 1];
    strength += squad.worth;
    if (squad.boundFor === at.place.index) loyal++;
    if (squads < fewest || (squads % step !== 0 && squads < candidates.length)) continue;

    const gain = (secured(outlook, at, strength) - before) / squads;
    const promptness = (arrivalS < outlook.leftS ? 1 : 0.1) / (1 + arrivalS / PLANNING.halfWorthAfterS);
    const steadiness = 1 + (PLANNING.loyaltyBonus * loyal) / squads;
    const score = bidder.appeal * gain * promptness * steadiness;
    if (score <= best.score) continue;
    best.squads = squads;
    best.score = score;
  }
  return best;
}

function bySoonest(a: Candidate, b: Candidate): number {
  return a.arrivalS < b.arrivalS ? -1 : +(a.arrivalS > b.arrivalS);
}

function candidatesFor(outlook: Outlook, squads: SquadOutlook[], at: PlaceOutlook): Candidate[] {
  const candidates: Candidate[] = [];
  for (let rank = 0; rank < squads.length; rank++)
    candidates.push({ squad: squads[rank], rank, arrivalS: arrivalS(outlook, squads[rank], at) });
  return candidates.sort(bySoonest);
}

function dropPosted(candidates: Candidate[], isPosted: Uint8Array): void {
  let kept = 0;
  for (let i = 0; i < candidates.length; i++) if (!isPosted[candidates[i].rank]) candidates[kept++] = candidates[i];
  candidates.length = kept;
}

/** Posts every squad that any place has a use for. The fullest postings come first. */
export function deploy(outlook: Outlook, squads: SquadOutlook[]): Posting[] {
  const bidders = outlook.places
    .filter((at) => at.stake !== 'none')
    .map((at): Bidder => {
      const candidates = candidatesFor(outlook, squads, at);
      const strength = orderedStrength(outlook.view, outlook.memory, at.place.index);
      return { at, squads: [], strength, appeal: appealOf(outlook, at), candidates };
    });

  const isPosted = new Uint8Array(squads.length);
  for (;;) {
    let winner: Bidder | undefined;
    let best = { squads: 0, score: 0 };
    for (let i = 0; i < bidders.length; i++) {
      const bidder = bidders[i];
      const offer = bid(outlook, bidder, outlook.view.rules.scale);
      if (offer.score <= best.score) continue;
      winner = bidder;
      best = offer;
    }
    if (!winner) return bidders.filter((bidder) => bidder.squads.length > 0).sort((a, b) => b.strength - a.strength);

    for (let i = 0; i < best.squads; i++) {
      const { squad, rank } = winner.candidates[i];
      winner.squads.push(squad);
      winner.strength += squad.worth;
      isPosted[rank] = 1;
    }
    for (let i = 0; i < bidders.length; i++) dropPosted(bidders[i].candidates, isPosted);
  }
}
