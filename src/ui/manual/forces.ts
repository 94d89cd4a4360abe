import type { SideView } from '../../core/protocol/view.ts';
import { FORMATION, RESPAWN, WOUNDS } from '../../core/rules/infantry.ts';
import { KITS, SQUAD_KINDS, SQUADS, VEHICLE_KINDS, VEHICLES, type VehicleRules } from '../../core/rules/units.ts';
import { LANDING, TRANSPORT } from '../../core/rules/vehicles.ts';
import { ACCURACY, WEAPONS } from '../../core/rules/weapons.ts';
import { SUPPLY } from '../../core/rules/works.ts';
import { percent } from '../kit/format.ts';
import { PURPOSES } from '../words/units.ts';
import { subject, table, topics, type ManualPage } from './blocks.ts';

export function hasVehicles(view: SideView): boolean {
  return !view.map.rules.infantryOnly;
}

function rangeOf(weapons: VehicleRules['weapons']): string {
  return weapons.length === 0 ? '–' : `${Math.max(...weapons.map((weapon) => WEAPONS[weapon].rangeM))} m`;
}

export const SQUADS_PAGE: ManualPage = {
  id: 'squads',
  title: 'Squads and kits',
  render: ({ view, voice }) => [
    table(
      ['Squad', 'Points', 'Range'],
      SQUAD_KINDS.map((kind) => {
        const { name, points, kits } = SQUADS[kind];
        return [subject(view, kind, name, PURPOSES[kind]), points, rangeOf(kits.map((kit) => KITS[kit].weapon))];
      }),
    ),
    ...topics(
      voice,
      [
        'Moving and fighting',
        `A plain move walks through fire, and stops only for an enemy within ${FORMATION.plainMoveHaltM} m. ` +
          '{advance} stops to fight whatever comes into range. {holdFire} lays an ambush, which springs when an ' +
          `enemy comes within ${FORMATION.ambushM} m.`,
      ],
      [
        'Cover',
        `Behind a wall or a rock, a man is ${percent(ACCURACY.lowCover)} as likely to be hit. A halted squad steps ` +
          `into any cover within ${FORMATION.coverStepM} m.`,
      ],
      [
        'Casualties',
        `A squadmate has a wounded man up in ${WOUNDS.firstAidS} s and a medic in ${WOUNDS.medicS} s. Untended, he ` +
          `dies in ${WOUNDS.bleedOutS} s. Your dead return after ${Math.round(view.rules.respawnS)} s, at a cost in ` +
          `tickets of ${RESPAWN.tickets * view.rules.ticketPrice} each.`,
      ],
      [
        'Morale',
        'Fire and losses wear a squad down. Shaken, it aims worse. Pinned, it will not close. Broken, it runs and ' +
          'ignores you until it has steadied. {retreat} pulls it out in time.',
      ],
    ),
  ],
};

export const VEHICLES_PAGE: ManualPage = {
  id: 'vehicles',
  title: 'Vehicles',
  appliesTo: hasVehicles,
  render: ({ view, voice }) => [
    table(
      ['Vehicle', 'Health', 'Range', 'Seats', 'Tickets', 'Returns'],
      VEHICLE_KINDS.map((kind) => {
        const { name, hp, weapons, seats, tickets } = VEHICLES[kind];
        const returns = `${Math.round(view.rules.vehicleRespawnS[kind])} s`;
        return [subject(view, kind, name, PURPOSES[kind]), hp, rangeOf(weapons), seats || '–', tickets, returns];
      }),
    ),
    ...topics(voice, [
      'Armour',
      `Bullets do nothing to an APC or a tank: bring rockets. A tank takes ${percent(VEHICLES.tank.facings[0])} of ` +
        `a hit in front and ${percent(VEHICLES.tank.facings[2])} from behind, so use {face} to keep its front to ` +
        `the enemy. Engineers repair vehicles. A gunship rearms over your base in ${SUPPLY.rearmS} s.`,
    ]),
  ],
};

export const TRANSPORT_PAGE: ManualPage = {
  id: 'transport',
  title: 'Transport',
  appliesTo: (view) => hasVehicles(view) && !view.map.rules.siege,
  render: ({ voice }) =>
    topics(
      voice,
      [
        'Boarding',
        'Select a squad, then [right-click|hold a finger on] a vehicle, or use {load} and choose it. The men walk ' +
          `over and climb in once it stands still. Of a scattered squad, only those within ` +
          `${TRANSPORT.matesWithinM} m of the nearest man go.`,
      ],
      [
        'Getting out',
        'Passengers stay aboard until {unload}. Drop them short of the fight: they tumble out hurt from a wrecked ' +
          'vehicle, and die with a helicopter that falls.',
      ],
      [
        'By air',
        `A Chinook seats ${VEHICLES.chinook.seats}, and circles its goal until told to land. It needs ` +
          `${LANDING.clearanceM} m clear all round, and looks for that up to ${LANDING.searchM} m away.`,
      ],
    ),
};
