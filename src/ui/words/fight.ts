// Why things are happening to the selected unit: its cover, the fire on it, its target, or why it has none.

import { distance } from '../../core/base/math.ts';
import { canHarm, eyeY, gunsOf, isActive } from '../../core/protocol/queries.ts';
import type { Body, Squad, Unit } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { MORALE, SUPPRESSION } from '../../core/rules/infantry.ts';
import { WEAPONS } from '../../core/rules/weapons.ts';
import { isUnderFire, nearestSeenEnemy, reachOf, targetOf } from '../../input/units.ts';
import { capitalised, compass, inSentence, metres } from '../kit/format.ts';
import { kindName } from './names.ts';
import { ammunitionOf } from './status.ts';

/** Beyond this, nobody wonders why a unit is not shooting. */
const OF_INTEREST_M = 300;

function bodiesOf(unit: Unit): Body[] {
  return unit.kind === 'squad' ? unit.men.filter(isActive) : [unit];
}

/** Why an armed unit that has no target is not shooting. Null when there is nothing to explain. */
export function whyNotShooting(view: SideView, unit: Unit): string | null {
  const guns = gunsOf(unit);
  if (guns.length === 0 || targetOf(view, unit)) return null;
  if (unit.fire === 'hold') return 'holding fire';
  if (ammunitionOf(unit) === 'none') return 'out of ammunition';
  if (unit.kind === 'squad' && unit.nerve === 'broken') return 'broken';

  const enemy = nearestSeenEnemy(view, unit);
  const gapM = enemy ? distance(unit, enemy) : Infinity;
  if (!enemy || gapM > OF_INTEREST_M) return isUnderFire(view, unit) ? 'cannot see who is firing' : null;

  const useful = guns.filter((gun) => canHarm(gun.weapon, enemy));
  const name = inSentence(kindName(enemy.kind));
  if (useful.length === 0) return `cannot harm the ${name}`;
  if (gapM > reachOf(useful)) return `${name} at ${metres(gapM)}, range ${reachOf(useful)} m`;
  if (useful.every((gun) => gapM < WEAPONS[gun.weapon].minRangeM)) return 'too close';

  const sees = (body: Body): boolean => view.field.inSight(body.x, eyeY(body), body.z, enemy.x, eyeY(enemy), enemy.z);
  if (!bodiesOf(unit).some(sees)) return 'no line of sight';
  if (unit.order.kind === 'build' || 'doneTick' in unit.order) return 'at work';
  if (unit.route.length > 0) return 'on the move';
  return useful.some((gun) => gun.readyTick > view.tick) ? 'reloading' : 'taking aim';
}

function coverOf(squad: Squad): string {
  const men = squad.men.filter(isActive);
  const covered = men.filter((man) => man.inCover || man.location.kind === 'post').length;
  return covered === 0 ? 'In the open' : covered === men.length ? 'In cover' : `${covered} of ${men.length} in cover`;
}

function suppressionOf(squad: Squad): string | null {
  const worst = Math.max(...squad.men.map((man) => (isActive(man) ? man.suppression : 0)));
  if (worst >= SUPPRESSION.proneAlways) return 'Heavily suppressed';
  return worst > MORALE.calmSuppression ? 'Suppressed' : null;
}

/** Short phrases, most pressing first. */
export function fightOf(view: SideView, unit: Unit): string[] {
  const target = targetOf(view, unit);
  const silence = whyNotShooting(view, unit);
  const onFoot = unit.kind === 'squad' && unit.men.some(isActive) ? unit : null;
  return [
    isUnderFire(view, unit) && `Fire from the ${compass(unit.firedOnFrom)}`,
    target && `Target: ${inSentence(kindName(target.kind))}, ${metres(distance(unit, target))}`,
    silence && `Not firing: ${silence}`,
    onFoot && coverOf(onFoot),
    onFoot && suppressionOf(onFoot),
    onFoot && onFoot.nerve !== 'steady' && capitalised(onFoot.nerve),
  ].filter((phrase) => typeof phrase === 'string');
}
