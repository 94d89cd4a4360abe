// Off-map support: making a plan's calls, getting out from under the enemy's, and recovering wrecks.

import { distance, headingTo, isShort, isWithin, nearest, offset, pointOf, type Point } from '../../base/math.ts';
import { isAircraft } from '../../protocol/queries.ts';
import { arrivalTick, checkSupport, endTick, isWreck, nearestOnRun } from '../../protocol/support.ts';
import { NOBODY, type Squad, type Unit } from '../../protocol/units.ts';
import type { SideView } from '../../protocol/view.ts';
import { CALLING, STRUCK_WORTH, SUPPORT, type SupportKind } from '../../rules/support.ts';
import { WEAPONS } from '../../rules/weapons.ts';
import { WORKS } from '../../rules/works.ts';
import { along } from '../geography.ts';
import { isMen, worthNear } from '../intel.ts';
import type { Intel, SquadNotes, Threat, Turn, VehicleNotes } from '../memory.ts';
import { findPlace, refuseJob } from './aims.ts';
import { attempt, send } from './orders.ts';

const CLEAR_BY_M = 6;
const RECOVERS_WITHIN_M = 120;

/** What a strike can hope to hit: works, which cannot get away, and whoever is in sight now. */
function strikeTargets({ threats, assets }: Intel): Threat[] {
  const worths: Partial<Record<Threat['kind'], number>> = STRUCK_WORTH;
  return [...threats, ...assets.filter(({ kind }) => kind === 'fob')]
    .filter(({ seen, kind }) => seen || kind in WORKS)
    .map((target) => ({
      ...target,
      worth: worths[target.kind] ?? target.worth * (isMen(target) ? CALLING.menCount : 1),
    }));
}

/** The known enemy near a place who has the most strength round him, and that strength. */
export function thickestAt(
  intel: Intel,
  { x, z }: Point,
  what: SupportKind,
): { at: Threat; worth: number } | undefined {
  const { radiusM, lengthM } = SUPPORT[what];
  const threats = what === 'smoke' ? intel.threats : strikeTargets(intel);
  let best: { at: Threat; worth: number } | undefined;
  for (let i = 0; i < threats.length; i++) {
    const at = threats[i];
    const worth = isShort(at.x - x, at.z - z, CALLING.reachM) ? worthNear(threats, at, radiusM + lengthM / 4) : 0;
    if (worth > (best?.worth ?? 0)) best = { at, worth };
  }
  return best;
}

function aimOf({ view, memory }: Turn, what: SupportKind, place: Point): { at: Point; heading?: number } {
  const { intel } = memory;
  // Over the place itself, its garrison would shoot the drone down before it had seen much.
  if (what === 'drone') return { at: along(place, nearest(intel.friends, place) ?? view.base, CALLING.droneShortM) };

  const target = thickestAt(intel, place, what)?.at;
  if (!target) return { at: pointOf(place) };
  if (what === 'smoke') return { at: along(target, nearest(intel.friends, target) ?? view.base, CALLING.smokeShortM) };

  const next = nearest(
    intel.threats,
    target,
    (other) => other !== target && isWithin(other, target, SUPPORT[what].lengthM / 2),
  );
  return next ? { at: pointOf(target), heading: headingTo(target, next) } : { at: pointOf(target) };
}

/** A plan's calls are made once, when it is first adopted. */
export function makeCalls(turn: Turn): void {
  const { view, plan } = turn;
  for (const { what, place: name } of plan.support) {
    const index = name === null ? (turn.memory.aims.attack ?? turn.memory.aims.holds[0]) : findPlace(view, name);
    const place = index === undefined ? undefined : view.places[index];
    const asked = `${what} at ${name ?? 'the objective'}`;
    if (!place) refuseJob(turn, 'support', asked, 'unknown-place', 'nothing');
    else if (!attempt(turn, { kind: 'support', what, ...aimOf(turn, what, place) }))
      refuseJob(turn, 'support', asked, 'support-not-ready', 'nothing');
  }
  plan.support = [];
}

export function canSpare(view: SideView, what: SupportKind): boolean {
  return view.tickets[view.team] > CALLING.spareTickets * view.rules.scale && !checkSupport(view, what);
}

/** Leaves the ground that the enemy's shells or bombs are about to fall on, and stays off it until they have. */
export function dodge(turn: Turn, unit: Unit, notes: SquadNotes | VehicleNotes): boolean {
  const { view } = turn;
  const { warnings } = view;
  for (let i = 0; i < warnings.length; i++) {
    const mission = warnings[i];
    if (mission.what === 'smoke' || isAircraft(unit) || view.tick > endTick(mission)) continue;

    const centre = nearestOnRun(mission, unit);
    const dangerM = SUPPORT[mission.what].radiusM + WEAPONS.artillery.splashM;
    const gapM = distance(unit, centre);
    if (gapM > dangerM + 3 * CLEAR_BY_M) continue;

    // Once it has begun, men are safer flat than running.
    const away = gapM > 1 ? headingTo(centre, unit) : headingTo(centre, view.base) + 1;
    if (view.tick < arrivalTick(mission) || unit.kind !== 'squad')
      send(turn, unit, notes, 'move', offset(centre, away, dangerM + CLEAR_BY_M), CLEAR_BY_M);
    return true;
  }
  return false;
}

/** An engineer out of contact goes to a wreck near him that a supply truck has already reached. */
export function recover(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  if (squad.order.kind === 'recover') return true;
  if (squad.target !== NOBODY) return false;

  const wreck = nearest(turn.view.vehicles.filter(isWreck), squad);
  if (!wreck || !isWithin(wreck, squad, RECOVERS_WITHIN_M)) return false;
  if (!attempt(turn, { kind: 'recover', units: [squad.id], vehicle: wreck.id })) return false;
  notes.sent = null;
  return true;
}
