import { withFractions } from '../../base/fractions.ts';
import type { Point } from '../../base/math.ts';
import { LONG_AGO } from '../../base/time.ts';
import { NOBODY, type Id } from '../../protocol/units.ts';

/** Forward or backward. */
export type Gear = 1 | -1;

export type Pad = Point & { heading: number };

/** A driver's or pilot's own notes. */
export type Helm = {
  /** At rest on good ground and clear of others, so that nothing is checked until it moves or the ground changes. */
  settled: boolean;
  /** Seconds spent rearming in the main base. */
  servicedS: number;
  /** The men whose location is aboard it, so that carrying them needs no search. */
  riders: Id[];
  /** When men were last told to board it. */
  calledTick: number;
  /** A supply truck that could not get home does not try again before this. */
  refillTick: number;
  /** The place that it is about to park or land on, which others leave free. */
  pad: Pad | null;

  /** The end that leads along the route. A gear against it is the backward leg of a three-point turn. */
  lead: Gear;
  gear: Gear;
  inGearM: number;
  /** The point that it steers for, which it can reach in a straight line. */
  aimX: number;
  aimZ: number;
  lookTick: number;
  droveTick: number;
  haltUntil: number;
  /** The speeds that the next bend allows, and the traffic before and behind it. */
  bendMps: number;
  forwardMps: number;
  backwardMps: number;
  /** The side on which it is passing something: 1 right, -1 left, or 0. */
  passing: number;
  /** The side to which it sidles, away from a hull that it is scraping: 1 right, -1 left, or 0. */
  crowded: number;
  queuedBehind: Id;
  edgeUntil: number;
  /** When it last swerved out of sight of its route. */
  strayedTick: number;
  /** Whether another has its goal, so that any free place nearby will do. */
  displaced: boolean;
  menNear: boolean;
  /** A short trip of an idle vehicle's own: out of another's way, and then back. */
  aside: { to: Point | null; back: Pad | null; backTick: number; orderTick: number } | null;
  /** Whether it has already driven off once to find room to stand. */
  reparked: boolean;
  /** Where it is being pushed: off ground that has closed under it, or clear of another hull. */
  pushedTo: Point | null;

  /** What a helicopter circles while it has no order. */
  station: Point | null;

  landedTick: number;
  yawRate: number;
  climbMps: number;
  /** The height that it wants, and the least at which it may fly on. */
  cruiseY: number;
  safeY: number;
  /** Its share of full speed, lower while another flies close ahead. */
  pace: number;
};

export function createHelm(): Helm {
  const helm: Helm = {
    settled: false,
    servicedS: 0,
    riders: [],
    calledTick: LONG_AGO,
    refillTick: 0,
    lead: 1,
    gear: 1,
    inGearM: 0,
    aimX: 0,
    aimZ: 0,
    lookTick: 0,
    droveTick: LONG_AGO,
    haltUntil: 0,
    bendMps: 0,
    forwardMps: 0,
    backwardMps: 0,
    passing: 0,
    crowded: 0,
    queuedBehind: NOBODY,

    edgeUntil: 0,
    strayedTick: LONG_AGO,
    displaced: false,
    menNear: false,
    aside: null,
    reparked: false,
    pushedTo: null,
    station: null,
    pad: null,
    landedTick: LONG_AGO,
    yawRate: 0,
    climbMps: 0,
    cruiseY: 0,
    safeY: 0,
    pace: 1,
  };
  withFractions(helm, 'inGearM', 'aimX', 'aimZ', 'bendMps', 'forwardMps', 'backwardMps');
  return withFractions(helm, 'yawRate', 'climbMps', 'cruiseY', 'safeY', 'pace');
}
