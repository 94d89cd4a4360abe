import { MINES, MISSIONS, RECOVERY, SUPPORT, type SupportKind } from '../../core/rules/support.ts';
import { WORKS } from '../../core/rules/works.ts';
import { count, percent } from '../kit/format.ts';
import { topics, type ManualPage } from './blocks.ts';

const { artillery, airStrike, drone, smoke } = SUPPORT;

const EFFECTS: Record<SupportKind, string> = {
  artillery:
    `A ranging shot warns the enemy, and ${artillery.arrivesS - artillery.warnsS} s later ` +
    `${artillery.rounds} shells fall within ${artillery.radiusM} m. ` +
    `Use it on men who cannot afford to move.`,
  airStrike:
    `${airStrike.rounds} bombs along ${airStrike.lengthM} m, ${airStrike.arrivesS} s after the call. ` +
    `{resetView} turns the run.`,
  drone: `Circles for ${drone.lastsS} s and sees as a helicopter does. It can be shot down.`,
  smoke: `Blinds both sides for ${smoke.lastsS} s, across ${2 * smoke.radiusM} m.`,
};

export const SUPPORT_PAGE: ManualPage = {
  id: 'support',
  title: 'Support',
  appliesTo: (view) => view.rules.support.length > 0,
  render: ({ voice, view }) =>
    topics(
      voice,
      [
        'Press a call, then the ground',
        `Each costs tickets. None harms your men, or falls within ${MISSIONS.enemyBaseClearM} m of the enemy base. ` +
          `A red ring on the ground is the enemy’s: get out of it.`,
      ],
      ...view.rules.support.map((what): [string, string] => [
        `${SUPPORT[what].name}: ${count(SUPPORT[what].tickets, 'ticket')}, every ${SUPPORT[what].cooldownS} s`,
        `{${what}} ${EFFECTS[what]}`,
      ]),
      ...(view.rules.fieldcraft ? FIELDCRAFT : []),
    ),
};

const FIELDCRAFT: [string, string][] = [
  [
    `Mines: ${WORKS.mines.supplies} supplies`,
    `{mines} lays a field of ${MINES.charges}. The enemy sees it only when one goes off, ` +
      `or when his engineer comes within ${MINES.engineerSpotsM} m.`,
  ],
  [
    `Recovery: ${RECOVERY.supplies} supplies`,
    `Until a lost vehicle is replaced, {recover} beside its wreck has it running in ${RECOVERY.workS} s, ` +
      `at ${percent(RECOVERY.health)} health, and returns ${percent(RECOVERY.ticketsBack)} of its tickets.`,
  ],
];
