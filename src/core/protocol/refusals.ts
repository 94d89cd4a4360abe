import { DUMP } from '../rules/hold.ts';
import { SANDBOX } from '../rules/sandbox.ts';
import { BUILDING, RALLY, WORKS } from '../rules/works.ts';

/** Every reason that an order is refused or fails: a word for a tile, and a sentence. */
export const REFUSALS = {
  'match-over': ['OVER', 'The match is over.'],
  'unknown-unit': ['NO UNIT', 'That is not one of your living units.'],
  'unknown-target': ['NO TARGET', 'No such enemy is known.'],
  'off-map': ['OFF MAP', 'That point is off the map.'],
  'queue-full': ['FULL', 'No more orders can be queued.'],
  'all-down': ['DOWN', 'Nobody in the squad is fit to act.'],
  aboard: ['ABOARD', 'The squad is aboard a vehicle. Unload it first.'],
  broken: ['BROKEN', 'The squad is broken, and deaf to orders until it steadies.'],
  unarmed: ['UNARMED', 'It has no weapon.'],
  'cannot-harm': ['NO EFFECT', 'It has no weapon that can harm that target.'],
  'not-a-squad': ['NO SQUAD', 'Only a squad can do that.'],
  'not-a-carrier': ['NO SEATS', 'That is not one of your vehicles with seats.'],
  'no-seats': ['FULL', 'Every seat is taken.'],
  'nothing-to-unload': ['EMPTY', 'There is nobody to unload and no position to leave.'],
  'not-a-position': ['NO POST', 'That is not one of your finished positions or guns.'],
  occupied: ['MANNED', 'Another squad is manning it.'],
  'not-a-supply-truck': ['NO TRUCK', 'Only a supply truck can refill.'],
  'already-full': ['FULL', 'The truck is already full.'],
  'cooling-down': ['WAIT', `A squad can drop one rally point every ${RALLY.cooldownS} s.`],
  'leader-alone': ['ALONE', `The leader needs a squadmate within ${RALLY.mateWithinM} m.`],
  'enemy-near': ['ENEMY', `An enemy is within ${RALLY.enemyClearM} m.`],
  'armour-near': ['ARMOUR', `Enemy armour is within ${RALLY.armourClearM} m.`],
  'near-enemy-base': ['TOO FAR', 'That is too close to the enemy’s main base.'],
  'no-engineer': ['NO ENGINEER', 'That needs a fit engineer on foot.'],
  busy: ['BUSY', 'The engineer is already at work.'],
  'no-truck': ['NO TRUCK', `The engineer needs a supply truck within ${BUILDING.truckWithinM} m.`],
  'no-supplies': ['SUPPLIES', 'The truck does not carry enough supplies.'],
  'no-kit': ['NO KIT', 'No FOB kit is left.'],
  'no-fob': ['NO FOB', `A gun must stand within ${BUILDING.gunWithinFobM} m of a FOB.`],
  'fob-full': ['FOB FULL', `A FOB supports ${BUILDING.gunsPerFob} guns.`],
  'at-limit': [
    'LIMIT',
    `A side may have ${WORKS.sandbags.limit} sandbag positions, ${WORKS.traps.limit} rows of traps ` +
      `and ${WORKS.mines.limit} minefields.`,
  ],
  'too-close': ['TOO CLOSE', 'That is too close to another work.'],
  'on-road': ['ON ROAD', 'That would block a road or bridge.'],
  'bad-ground': ['NO ROOM', 'The ground there is blocked, steep or under water.'],
  'nothing-to-clear': ['NOTHING', 'There are no sandbags, traps or mines there to clear.'],
  'not-building': ['NO BUILD', 'Nothing is being built.'],
  'no-spawn-vehicle': ['DOCTRINE', 'Your doctrine has no spawn vehicle.'],
  'no-co': ['NO CO', 'This side has no CO.'],
  'wrong-verb': ['NOT FOR IT', 'That order is not for that unit.'],
  'unknown-place': ['NO PLACE', 'There is no such place.'],
  'place-ours': ['OURS', 'That place is already ours.'],
  'place-locked': ['LOCKED', 'That place cannot be taken yet.'],
  'no-line': ['NO LINE', 'We hold no place yet.'],
  peaceful: ['PEACE', 'There is no combat here.'],
  'no-cheats': ['NO CHEATS', 'This match does not allow cheats.'],
  'spawn-limit': ['LIMIT', `No more than ${SANDBOX.mostSpawned} units can be spawned.`],
  'not-online': ['ONLINE', 'That cannot be done in an online match.'],
  'no-link': ['NO LINK', 'Too many orders are waiting for the connection.'],
  'no-commander': ['NO CO', 'That side has no commander to take it.'],
  'stale-plan': ['TOO LATE', 'The plan came too late, or after a newer one.'],
  'no-support': ['OFF', 'That is not available in this match.'],
  'support-busy': ['WAIT', 'That support is not ready.'],
  'no-tickets': ['TICKETS', 'You have too few tickets left to pay for it.'],
  'no-dump': ['NO DUMP', 'That can only be built from a supply dump.'],
  'dump-short': ['SUPPLIES', 'The dump has too few supplies. Each wave held brings more.'],
  'far-from-dump': ['TOO FAR', `The engineer must be within ${DUMP.reachM} m of the dump.`],
  'far-from-hq': ['TOO FAR', `Works must stand within ${DUMP.buildWithinHqM} m of the HQ.`],
  'near-hq': ['HQ', 'That is too close to the HQ.'],
  'no-job': ['NO BUILD', 'No such build is queued.'],
  'no-wave': ['NO WAVE', 'You have no wave to send that way.'],
  'no-wreck': ['NO WRECK', 'There is no wreck of yours there to recover.'],
  'no-beach': ['NO BEACH', 'Your side has no such beach to land on.'],
  'at-sea': ['AT SEA', 'It is on its way ashore, and can only be told where to go from there.'],
  'not-alongside': ['TOO FAR', 'From the ship, men can load only into what is moored astern or stands on deck.'],
  'fixed-lane': ['LANE', 'Landing craft keep to their lanes. Choose their beach with Land at.'],
  unreachable: ['NO WAY', 'There is no way there. Going as near as possible.'],
  'no-room': ['NO ROOM', 'There is no room to land or get out here.'],
} as const;

export type Why = keyof typeof REFUSALS;

/** `readyTick` is when the same order would next be accepted, where waiting is all that it needs. */
export type Refusal = { why: Why; word: string; message: string; readyTick?: number };

export function refuse(why: Why, readyTick?: number): Refusal {
  const [word, message] = REFUSALS[why];
  return readyTick === undefined ? { why, word, message } : { why, word, message, readyTick };
}
