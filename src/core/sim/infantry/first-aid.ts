import { headingTo, isWithin, nearest } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import { isActive } from '../../protocol/queries.ts';
import { NOBODY, type Id } from '../../protocol/units.ts';
import { WOUNDS } from '../../rules/infantry.ts';
import type { Army } from '../army.ts';
import { rejoinFormation } from '../orders.ts';
import type { SimSoldier, SimSquad } from '../world.ts';
import { nearestSeenEnemy } from './contact-drill.ts';
import { isInFormation } from './march.ts';
import { walkTo } from './walk.ts';

/** Sums of tenths fall a hair short of 1. */
const DONE = 1 - 1e-9;

function tenderOf(army: Army, patient: SimSoldier): SimSoldier | undefined {
  const tender = army.body(patient.inner.tender) as SimSoldier | undefined;
  const task = tender?.inner.task;
  return task?.kind === 'tend' && task.patient === patient.id ? tender : undefined;
}

function isOutOfFire(army: Army, squad: SimSquad): boolean {
  if (squad.nerve === 'broken' || squad.men.some((man) => isActive(man) && man.suppression > WOUNDS.maxSuppression))
    return false;
  return !nearestSeenEnemy(army, squad, WOUNDS.enemyClearM);
}

function assign(army: Army, tender: SimSoldier, patient: SimSoldier): void {
  const relieved = tenderOf(army, patient);
  if (relieved) rejoinFormation(relieved);
  rejoinFormation(tender);
  tender.inner.task = { kind: 'tend', patient: patient.id };
  patient.inner.tender = tender.id;
}

/** Once in five ticks, for a squad that is free to stop: medics go to anyone near, the others to their own. */
export function offerFirstAid(army: Army, squad: SimSquad): void {
  if (army.wounded.length === 0) return;
  const hasMedic = squad.men.some((man) => man.kit === 'medic');
  if (!hasMedic && !squad.men.some((man) => man.pose === 'wounded')) return;

  if (!isOutOfFire(army, squad)) {
    for (const man of squad.men) if (man.inner.task.kind === 'tend') rejoinFormation(man);
    return;
  }

  const isFree = (man: SimSoldier): boolean => isInFormation(man) || man.inner.task.kind === 'post';
  const medicWalksM = squad.inner.threat === NOBODY ? WOUNDS.medicWalksCalmM : WOUNDS.medicWalksM;
  for (const medic of squad.men) {
    if (medic.kit !== 'medic' || !isFree(medic)) continue;
    const patient = nearest(
      army.wounded,
      medic,
      (man) => man.pose === 'wounded' && isWithin(man, medic, medicWalksM) && tenderOf(army, man)?.kit !== 'medic',
    );
    if (patient) assign(army, medic, patient);
  }

  for (const patient of squad.men) {
    if (patient.pose !== 'wounded' || tenderOf(army, patient)) continue;
    const mate = nearest(squad.men, patient, (man) => isFree(man) && isWithin(man, patient, WOUNDS.mateWalksM));
    if (mate) assign(army, mate, patient);
  }
}

/** A tick of a man's task. True while he kneels at his patient. */
export function tend(army: Army, man: SimSoldier, id: Id): boolean {
  const patient = army.body(id) as SimSoldier;
  const { condition } = patient;
  if (condition.kind !== 'wounded') {
    rejoinFormation(man);
    return false;
  }
  if (!isWithin(man, patient, WOUNDS.reachM)) {
    walkTo(army, man, patient.x, patient.z);
    return false;
  }

  man.heading = headingTo(man, patient);
  condition.aid += 1 / ticks(man.kit === 'medic' ? WOUNDS.medicS : WOUNDS.firstAidS);
  if (condition.aid >= DONE) {
    patient.condition = { kind: 'fit' };
    patient.pose = 'kneel';
    patient.health = 1;
    patient.inner.patched = true;
    army.emit({ kind: 'revived', team: army.team, unit: patient.id });
  }
  return true;
}
