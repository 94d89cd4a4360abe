import { limitOf } from '../../core/protocol/dump.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { RESPAWN } from '../../core/rules/infantry.ts';
import { VEHICLES } from '../../core/rules/units.ts';
import { ACCURACY, WEAPONS } from '../../core/rules/weapons.ts';
import { BUILD_KINDS, BUILDING, needsDump, RALLY, SUPPLY, WORKS, type BuildKind } from '../../core/rules/works.ts';
import { percent } from '../kit/format.ts';
import { subject, table, topics, type ManualPage } from './blocks.ts';
import { hasVehicles } from './forces.ts';

const USES: Record<BuildKind, string> = {
  fob: 'A spawn for every squad. Takes a kit.',
  sandbags: `Shelters ${WORKS.sandbags.slots.length} men.`,
  heavyGun: `Pins infantry out to ${WEAPONS.heavyMachineGun.rangeM} m.`,
  missilePost: `Guided missiles against vehicles, out to ${WEAPONS.missile.rangeM} m.`,
  mortarPit: `Shells whatever your side sees, at ${WEAPONS.mortar.minRangeM}–${WEAPONS.mortar.rangeM} m.`,
  traps: `A ${WORKS.traps.widthM} m row that stops every vehicle, yours too.`,
  mines: 'Unseen by the enemy until one goes off. Needs Support to be on.',
  wall: `${WORKS.wall.widthM} m of gabions. Only shells and rockets bring it down.`,
  platform: `Lifts ${WORKS.platform.slots.length} men above walls and hedges.`,
};

export function worksTable(view: SideView, kinds: readonly BuildKind[], isFromDump = false): HTMLElement {
  const rows = kinds.map((kind) => {
    const { name, supplies } = WORKS[kind];
    const limit = isFromDump ? limitOf(kind) : WORKS[kind].limit;
    const use = limit === Infinity ? USES[kind] : `${USES[kind]} Up to ${limit}.`;
    return [subject(view, kind, name, use), supplies, `${view.rules.buildS[kind]} s`];
  });
  return table(['Work', 'Supplies', 'Time'], rows);
}

export const SPAWNS: ManualPage = {
  id: 'spawns',
  title: 'FOBs and rallies',
  render: ({ view, voice }) =>
    topics(
      voice,
      [
        'Why they matter',
        'The fallen return at the spawn nearest their squad. With none forward, that is a long walk from your main ' +
          `base. No spawn works with an enemy within ${RESPAWN.enemyClearM} m.`,
      ],
      [
        'Rally point: for one attack',
        `{rally} is free and instant, once in ${RALLY.cooldownS} s. It serves that squad alone, in a wave every ` +
          `${RALLY.waveS} s, at a cost in tickets of ${RALLY.tickets} a man. Drop it in cover just before you go in. ` +
          `An enemy within ${RALLY.overrunM} m destroys it, and his armour within ${RALLY.armourClearM} m suspends it.`,
      ],
      [
        'FOB: for a whole front',
        `{fob} takes an engineer, a kit, ${WORKS.fob.supplies} supplies and ${view.rules.buildS.fob} s. ` +
          `It serves every squad, refills ammunition and supports ${BUILDING.gunsPerFob} guns. Losing it costs ` +
          `${WORKS.fob.tickets} tickets, so build it behind the place that you are fighting for.`,
      ],
    ),
};

export const DEFENCES: ManualPage = {
  id: 'defences',
  title: 'Sandbags and guns',
  appliesTo: (view) => hasVehicles(view) && !view.dump,
  render: ({ view, voice }) => [
    ...topics(voice, [
      'Building',
      `Every work needs an engineer within ${BUILDING.truckWithinM} m of a supply truck. It goes up beside him; ` +
        '[hold Shift|hold its tile] to choose the site. ' +
        `A truck carries ${VEHICLES.supplyTruck.supplies} supplies, and goes home for more below ` +
        `${SUPPLY.goHomeBelow}, or on {refill}.`,
    ]),
    worksTable(
      view,
      BUILD_KINDS.filter((kind) => !needsDump(kind)),
    ),
    ...topics(
      voice,
      [
        'Man them',
        'Empty sandbags and guns do nothing: select a squad and [right-click|tap] one. In sandbags a man is ' +
          `${percent(ACCURACY.sandbags)} as likely to be hit from the front and sides. The rear is open.`,
      ],
      [
        'Defending a base',
        `Guns stand within ${BUILDING.gunWithinFobM} m of a FOB. Put traps across the road, a launcher where it ` +
          `covers them and a machine gun on the open ground. ` +
          `Any engineer clears sandbags or traps in ${BUILDING.clearS} s.`,
      ],
    ),
  ],
};
