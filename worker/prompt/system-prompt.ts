// What a model is told of the game. Its figures come from the rules' tables and from the digest's numbers. No text
// of the caller's enters it, and it stays the same all through a match, so that providers can cache it.

import type { Digest } from '../../src/core/protocol/digest.ts';
import { HOLD_SHARES, HOLDING, THINKING } from '../../src/core/rules/commander.ts';
import { DOCTRINES } from '../../src/core/rules/forces.ts';
import { SIGHT, SOLDIER } from '../../src/core/rules/infantry.ts';
import { CRAFT } from '../../src/core/rules/landing.ts';
import { SUPPORT, SUPPORT_KINDS, type SupportKind } from '../../src/core/rules/support.ts';
import { SQUADS, VEHICLE_KINDS, VEHICLES, type VehicleKind } from '../../src/core/rules/units.ts';
import { WEAPONS } from '../../src/core/rules/weapons.ts';
import { BUILDING, RALLY, WORKS } from '../../src/core/rules/works.ts';
import { GOALS } from './goals.ts';
import { PLAN_JSON_SCHEMA, type PlainSchema } from './plan-schema.ts';

/** Goes up when the wording changes, so that two benchmark runs can be told apart. */
export const PROMPT_VERSION = '1';

function landingRules({ landing }: Digest): string[] {
  if (!landing) return [];
  const fleet =
    `${CRAFT.count} landing craft ("craft") of ${CRAFT.room} men or a tank each, at ${VEHICLES.craft.speedMps} m/s along ` +
    'each beach\'s "laneM". An amphib is an apc that swims, and an amphibSupply a supplyTruck. What sinks loses its load.';
  if (landing.landingAt === undefined) {
    return [`The enemy lands on the "beaches" from ${fleet} Squads that hold the place a beach leads to cover it.`];
  }
  return [
    `Your base is a ship. Your men, and all who respawn there, go ashore in ${fleet} They land at the beach ` +
      'that landAt names; with "none", at the one closest to the place you attack, unless it is known to be ' +
      'defended. A fob ashore saves the crossing.',
  ];
}

function rules(digest: Digest): string[] {
  const { match, objective } = digest;
  const leadsWaves = objective?.waves !== undefined && objective.role === 'attack';
  const tickets = [
    `You start with ${match.startTickets} tickets, and a side that reaches 0 loses.`,
    `A dead man costs ${match.ticketsPerMan} tickets and returns after about ${match.respawnS} s, sooner at his ` +
      `squad's rally point (${RALLY.tickets} ticket).`,
  ];
  return [
    ...(leadsWaves ? [] : tickets),
    ...GOALS[match.mode](digest),
    ...landingRules(digest),
    `The map is ${match.sizeM} m across. A squad is ${SQUADS.rifle.kits.length} men, ` +
      `who move ${Math.round(SOLDIER.speedMps * 60)} m ` +
      `a minute, see ${SIGHT.soldierM} m and shoot to ${WEAPONS.rifle.rangeM} m. Defenders in cover beat equal ` +
      'numbers, so attack with several squads together, and keep to an attack long enough for it to arrive.',
    `You know only what your side has seen. Sightings fade after ${SIGHT.ghostS} s, so a place that looks empty ` +
      'may not be.',
  ];
}

function vehicleLine(kind: VehicleKind): string {
  const { tickets, seats, weapons } = VEHICLES[kind];
  const rangeM = Math.max(0, ...weapons.map((weapon) => WEAPONS[weapon].rangeM));
  const facts = [`${tickets} tickets`, seats > 0 && `${seats} seats`, rangeM > 0 && `range ${rangeM} m`];
  return `${kind} (${facts.filter(Boolean).join(', ')})`;
}

function machinery({ match, objective }: Digest): string[] {
  if (objective?.waves)
    return [
      `Bullets do nothing to an apc. An antiTank squad's rockets reach ${WEAPONS.launcher.rangeM} m, ` +
        `a missilePost ${WEAPONS.missile.rangeM} m.`,
    ];
  if (match.infantryOnly) return ['This match is infantry only: set build to "nothing" and leave armour empty.'];
  return [
    `Your doctrine: ${DOCTRINES[match.doctrine].summary}`,
    `Vehicles, and what losing one costs: ${VEHICLE_KINDS.map(vehicleLine).join(', ')}. Bullets do nothing to an ` +
      `apc or a tank; an antiTank squad's rockets reach ${WEAPONS.launcher.rangeM} m.`,
    `Building needs an engineer squad and a supplyTruck. A fob takes a kit, is a spawn point near the front, and ` +
      `costs ${WORKS.fob.tickets} tickets if lost. It supports ${BUILDING.gunsPerFob} guns: heavyGun against men, ` +
      'missilePost against armour, mortarPit. sandbags go at a place you hold; traps shut a road to vehicles; ' +
      'mines go in front of your first hold.',
  ];
}

const SUPPORT_USES: Record<SupportKind, string> = {
  artillery: 'kills men who stay put',
  airStrike: 'kills armour and bunched men',
  drone: 'shows what is at a place',
  smoke: 'blinds its defenders',
};

function support({ supportInS }: Digest): string[] {
  const offered = SUPPORT_KINDS.filter((what) => supportInS?.[what] !== undefined);
  if (offered.length === 0) return ['This match has no off-map support or mines: leave support empty.'];
  const lines = offered.map((what) => `${what} (ticket cost ${SUPPORT[what].tickets}) ${SUPPORT_USES[what]}`);
  return [`Support is ready when its "supportInS" is 0: ${lines.join('; ')}.`];
}

function jobs({ match }: Digest): string[] {
  const shares = HOLD_SHARES.slice(1).map((split) => split.map((share) => Math.round(share * 100)).join('/'));
  const withVehicles =
    '; raid: destroy a known enemy fob; escort: stay by your vehicles; anti-air: guard a place from helicopters ' +
    '(antiTank only)';
  return [
    'assault: take a place by force; grab: take a "grabbable" one, which is undefended; hold: defend one of yours; ' +
      `reserve: wait behind one; screen: watch ${HOLDING.screenM} m in front of one` +
      `${match.infantryOnly ? '' : withVehicles}.`,
    `Squads with no job follow attackShare, and the rest split ${shares.join(' or ')} between the holds.`,
    `A plan stands for ${THINKING.givenPlanS} s. Repeating it restarts nothing. A wait is given up after ` +
      `${THINKING.longestWaitS} s.`,
  ];
}

const DIGEST = [
  'Positions are [x, z] in metres, x east and z south. A missing count is 0 and a missing flag is false.',
  'For a place, "ours" and "enemies" are men near it now, "peak" is the most enemies seen there in two minutes, ' +
    'and "unseenS" is how long since you saw it. "lastSeen" is seconds ago. "backInS" marks a destroyed unit.',
  '"trends.tickets" runs from now back to three minutes ago. "plans" are your last ones, with what came of them.',
  'With "orders" you are the CO of a player, whose orders override your plan. Plan round them with the other units.',
  '"refused" lists what your last plan asked that could not be done, and why. Do not ask for it again.',
];

/** Some servers enforce the schema without showing it to the model. */
function sketch({ type, enum: words, items, properties }: PlainSchema): string {
  if (items) return `[${sketch(items)}]`;
  if (!properties) return words ? words.join('|') : type;
  const fields = Object.entries(properties).map(([key, field]) => `${key}: ${sketch(field)}`);
  return `{${fields.join(', ')}}`;
}

function fields(): string[] {
  return Object.entries(PLAN_JSON_SCHEMA.properties!).map(
    ([key, field]) => `${key} (${sketch(field)}): ${field.description}`,
  );
}

function section(title: string, lines: string[]): string {
  return [title, ...lines.map((line) => `- ${line}`)].join('\n');
}

export function systemPrompt(digest: Digest): string {
  return [
    `You command ${digest.match.side} in Pixel Ops, a real-time battle. Each message is a JSON digest of what your ` +
      'side knows. Answer with one JSON object, your plan, and nothing else. Your officers carry it out.',
    section('Rules', [...rules(digest), ...machinery(digest), ...support(digest)]),
    section('Squad jobs', jobs(digest)),
    section('The digest', DIGEST),
    section('The plan. It needs a place to attack or to hold. Use names and ids from the digest.', fields()),
  ].join('\n\n');
}
