import { headingOf, isShort, lengthSquared, nearest } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import { isActive } from '../../protocol/queries.ts';
import { NOBODY, type Id } from '../../protocol/units.ts';
import { WOUNDS } from '../../rules/infantry.ts';
import type { Army } from '../army.ts';
import { rejoinFormation } from '../orders.ts';
import type { SimSoldier, SimSquad } from '../world.ts';
import { nearestSeenEnemy } from './contact-drill.ts';
import { isInFormation, isTending } from './ranks.ts';
import { walkTo } from './walk.ts';

/** Sums of tenths fall a hair short of 1. */
const DONE = 1 - 1e-9;

function tenderOf(army: Army, patient: SimSoldier): SimSoldier | undefined {
  const tender = army.body(patient.inner.tender) as SimSoldier | undefined;
  const task = tender?.inner.task;
  return task?.kind === 'tend' && task.patient === patient.id ? tender : undefined;
}

function isKeptDown(man: SimSoldier): boolean {
  return isActive(man) && man.suppression > WOUNDS.maxSuppression;
}

function isOutOfFire(army: Army, squad: SimSquad): boolean {
  if (squad.nerve === 'broken' || squad.men.some(isKeptDown)) return false;
  return !nearestSeenEnemy(army, squad, WOUNDS.enemyClearM);
}

function assign(army: Army, tender: SimSoldier, patient: SimSoldier): void {
  const relieved = tenderOf(army, patient);
  if (relieved) rejoinFormation(relieved);
  rejoinFormation(tender);
  tender.inner.task = { kind: 'tend', patient: patient.id };
  patient.inner.tender = tender.id;
}

function isFree(man: SimSoldier): boolean {
  return isInFormation(man) || man.inner.task.kind === 'post';
}

function isMedicOrPatient(man: SimSoldier): boolean {
  return man.kit === 'medic' || man.pose === 'wounded';
}

function sendMedic(army: Army, squad: SimSquad, medic: SimSoldier): void {
  const walksM = squad.inner.threat === NOBODY ? WOUNDS.medicWalksCalmM : WOUNDS.medicWalksM;
  let patient: SimSoldier | undefined;
  let leastSquared = Infinity;
  for (let i = 0; i < army.wounded.length; i++) {
    const man = army.wounded[i];
    const squared = lengthSquared(man.x - medic.x, man.z - medic.z);
    if (squared >= leastSquared || man.pose !== 'wounded' || tenderOf(army, man)?.kit === 'medic') continue;
    patient = man;
    leastSquared = squared;
  }
  if (patient && leastSquared <= walksM * walksM) assign(army, medic, patient);
}

function hasMateNear({ men }: SimSquad, { x, z }: SimSoldier): boolean {
  for (let i = 0; i < men.length; i++) {
    if (isFree(men[i]) && isShort(men[i].x - x, men[i].z - z, WOUNDS.mateWalksM)) return true;
  }
  return false;
}

function sendMate(army: Army, squad: SimSquad, patient: SimSoldier): void {
  if (hasMateNear(squad, patient)) assign(army, nearest(squad.men, patient, isFree)!, patient);
}

/** Once in five ticks, for a squad that is free to stop: medics go to anyone near, the others to their own. */
export function offerFirstAid(army: Army, squad: SimSquad): void {
  if (army.wounded.length === 0) return;
  if (!squad.men.some(isMedicOrPatient)) return;

  const { men } = squad;
  const isSafe = isOutOfFire(army, squad);
  for (let i = 0; i < men.length; i++) {
    if (!isSafe && isTending(men[i])) rejoinFormation(men[i]);
    if (isSafe && men[i].kit === 'medic' && isFree(men[i])) sendMedic(army, squad, men[i]);
  }
  for (let i = 0; isSafe && i < men.length; i++) {
    if (men[i].pose === 'wounded' && !tenderOf(army, men[i])) sendMate(army, squad, men[i]);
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
  if (!isShort(man.x - patient.x, man.z - patient.z, WOUNDS.reachM)) {
    walkTo(army, man, patient.x, patient.z);
    return false;
  }

  man.heading = headingOf(patient.x - man.x, patient.z - man.z);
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
