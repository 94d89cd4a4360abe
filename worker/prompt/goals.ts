// How each mode is won, as a model is told it.

import type { Digest } from '../../src/core/protocol/digest.ts';
import { CACHES, INVASION, TERRITORY, type ModeId } from '../../src/core/rules/modes.ts';
import { BLEED, CAPTURE } from '../../src/core/rules/objectives.ts';
import { SQUADS } from '../../src/core/rules/units.ts';

const CAPTURE_S = Math.round(CAPTURE.bar / (CAPTURE.pointsPerUnitS * SQUADS.rifle.kits.length));

const CLOCK = 'At the clock, the side with more tickets wins.';
const PACE = `One squad takes a free place in about ${CAPTURE_S} s, and an enemy one in twice that.`;
const LINKS = 'A place can be taken only if it is "capturable": linked to one of yours, or touching your base.';
const GROUND = 'A place whose role is "ground" scores nothing: it is only somewhere to send squads.';

function majorityOf(count: number, bleed: number): string {
  return (
    `While a side holds ${Math.floor(count / 2) + 1} of the ${count} places, the other loses ` +
    `${bleed} tickets a minute, and ${BLEED.eachFurtherPlacePerMinute} more for each further ` +
    `place. Holding them all wins at once. Losing a place costs ${CAPTURE.lostTickets} tickets.`
  );
}

function sides({ objective }: Digest): string {
  return `You ${objective?.role ?? 'attack'}. At the clock, the defenders win.`;
}

const LEADING_WAVES = [
  'You lead the waves. Win by taking the HQ, or by running the garrison out of tickets. At the clock, you lose.',
  'Each wave arrives by itself when "objective.waves.coming" says. Your dead stay dead, and cost no tickets.',
  'Always attack "HQ". You choose three things: waveFrom, the side that the next wave comes from; posture; and ' +
    'the moment, since a wait holds the squads just out of sight until it is met. Set build to "nothing".',
  'When walls shut a wave out, its APCs and mortars breach the nearest run by themselves.',
];

const HOLDING = [
  'You defend. Hold "HQ" and attack "none": you win by breaking every wave, or at the clock, and lose with the HQ.',
  'The waves are in "objective.waves". Squads man the works nearest the attack by themselves.',
  'Works are paid for from "objective.supplies", and need no truck or FOB. Set build to the kind wanted next.',
];

const LAYOUT =
  '"objective.layout" is the base as far as you know it: each wall run, platform and gun, where it stands, the ' +
  'compass bearing that it faces, and the men on it.';

export const GOALS: Record<ModeId, (digest: Digest) => string[]> = {
  aas: ({ match, places }) => [CLOCK, majorityOf(places.length, match.majorityBleed), LINKS, PACE],
  raas: ({ match, objective }) => [
    CLOCK,
    'The places that count are "objective.chain", from your end. You can take only the first that you do not ' +
      'hold, and taking it shows you the next.',
    majorityOf(objective?.chain?.length ?? 0, match.majorityBleed),
    PACE,
    GROUND,
  ],
  invasion: (digest) => [
    sides(digest),
    'The defenders begin with every place, and the attackers win by holding them all. Each capture costs the ' +
      `defenders ${INVASION.captureTickets} tickets, and each place lost again costs the attackers ` +
      `${CAPTURE.lostTickets}.`,
    LINKS,
    PACE,
  ],
  destruction: (digest) => [
    sides(digest),
    `The attackers win by destroying ${CACHES.count} caches, one at a time. The live one is at ` +
      `"objective.caches.at". They find it from ${CACHES.foundWithinM} m, or are told after ` +
      `${CACHES.revealedAfterS} s, and burn it by standing at it unopposed. So attack, or hold, that place.`,
    GROUND,
  ],
  territory: () => [
    CLOCK,
    'The map is a grid of hexes, counted in "objective.hexes". Squads take those that touch your own by standing ' +
      `in them. The side with fewer bleeds tickets, and ${TERRITORY.winningShare * 100}% of the land wins at once.`,
    'Each place whose role is "front" is a hex that you can take, and moves on when you do. Spread squads over them.',
    GROUND,
  ],
  skirmish: () => [CLOCK, 'There is nothing to capture: make the enemy lose more tickets than you do.', GROUND],
  hold: ({ objective }) => [...(objective?.role === 'attack' ? LEADING_WAVES : HOLDING), LAYOUT],
  roam: () => ['There is no combat, and no place can be taken.'],
};
