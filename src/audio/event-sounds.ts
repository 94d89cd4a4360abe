// Which sounds each event makes.

import { distance, lerp, type Point } from '../core/base/math.ts';
import { chance, random, type Random } from '../core/base/random.ts';
import { TICK_S } from '../core/base/time.ts';
import type { GameEvent } from '../core/protocol/events.ts';
import { isVehicle } from '../core/protocol/queries.ts';
import type { Id } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import { WEAPONS, type WeaponKind } from '../core/rules/weapons.ts';
import type { SoundName } from './bank/index.ts';
import { isBoat } from './engines.ts';
import { isWater } from './water.ts';

/** Asks for a sound: on the field, or with no place as a cue for the player. */
export type Emit = (name: SoundName, at?: Point, delayS?: number) => void;

type EventOf<Kind> = GameEvent & { kind: Kind };

/** `fires` may differ by side. A weapon with no `bursts` fires bullets. */
type Report = { fires: SoundName | readonly [blufor: SoundName, opfor: SoundName] | null; bursts?: SoundName };

const REPORTS: Record<WeaponKind, Report> = {
  rifle: { fires: ['m4', 'ak'] },
  carbine: { fires: ['m4Carbine', 'akCarbine'] },
  machineGun: { fires: ['m249', 'pkm'] },
  marksmanRifle: { fires: 'marksman' },
  coaxial: { fires: 'coaxial' },
  doorGun: { fires: 'doorGun' },
  gatling: { fires: 'gatling' },
  heavyMachineGun: { fires: 'heavyMachineGun' },
  launcher: { fires: 'rocket', bursts: 'blastMedium' },
  grenade: { fires: 'throw', bursts: 'blastSmall' },
  autocannon: { fires: 'autocannon', bursts: 'shellBurst' },
  grenadeLauncher: { fires: 'grenadeLauncher', bursts: 'shellBurst' },
  tankGun: { fires: 'tankGun', bursts: 'blastMedium' },
  rocketPod: { fires: 'rocketPod', bursts: 'blastSmall' },
  missile: { fires: 'missile', bursts: 'blastMedium' },
  mortar: { fires: 'mortar', bursts: 'blastMedium' },
  artillery: { fires: null, bursts: 'blastLarge' },
  bomb: { fires: null, bursts: 'blastHuge' },
  mine: { fires: null, bursts: 'mine' },
};

/** What is heard where a round is about to land, and for how long before it does. */
const APPROACHES: Partial<Record<WeaponKind, [SoundName, number]>> = {
  artillery: ['incoming', 1],
  mortar: ['incoming', 1],
  bomb: ['bombFall', 0.8],
};

const STRIKES = {
  ground: 'hitGround',
  man: 'hitMan',
  metal: 'hitMetal',
  building: 'hitStone',
  air: 'nearMiss',
} as const;
const RICOCHET_CHANCE = 0.2;
const NEAR_MISS = { chance: 0.3, beforeM: 6 } as const;

/** A steady moment within the tick for each shooter, so that a burst keeps its rhythm and a volley is ragged. */
function phaseS(unit: Id): number {
  return ((unit * 0.618) % 1) * TICK_S;
}

function hearShot(
  view: SideView,
  { weapon, team, unit, from, to, flightS }: EventOf<'shot'>,
  emit: Emit,
  dice: Random,
): void {
  const { fires } = REPORTS[weapon];
  if (fires) emit(typeof fires === 'string' ? fires : fires[team], from, phaseS(unit));

  const approach = APPROACHES[weapon];
  if (approach) emit(approach[0], to, Math.max(0, flightS - approach[1]));

  if (team === view.team || WEAPONS[weapon].round !== 'bullet' || !chance(dice, NEAR_MISS.chance)) return;
  const share = Math.max(0, 1 - NEAR_MISS.beforeM / distance(from, to));
  emit('nearMiss', { x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) }, flightS * share);
}

function hearImpact(view: SideView, { weapon, at, on }: EventOf<'impact'>, emit: Emit, dice: Random): void {
  const { bursts } = REPORTS[weapon];
  const isWet = on === 'ground' && isWater(view, at);
  if (bursts) {
    emit(isWet ? 'splash' : bursts, at);
    if (on === 'metal') emit('armourHit', at);
    return;
  }

  const glances = (on === 'metal' || on === 'building') && chance(dice, RICOCHET_CHANCE);
  emit(isWet ? 'hitWater' : glances ? 'ricochet' : STRIKES[on], at, random(dice) * TICK_S);
}

function hearLoss({ what, weapon, at }: EventOf<'destroyed'>, isOwn: boolean, emit: Emit): void {
  if (isVehicle({ kind: what }) || what === 'cache') emit('wreck', at);
  // A wall that falls to fire is heard as a breach.
  else if (what !== 'wall' || !weapon) emit(weapon ? 'wallFall' : 'dig', at);
  if (what === 'fob' || what === 'cache') emit(isOwn ? 'loss' : 'gain');
}

/** A kind of event that is not listed here is silent. */
export function hearEvent(view: SideView, event: GameEvent, emit: Emit, dice: Random): void {
  const isOwn = event.team === view.team;
  const atUnit = (name: SoundName, unit: Id): void => {
    const body = view.own(unit) ?? view.contact(unit);
    if (body) emit(name, body);
  };

  switch (event.kind) {
    case 'shot':
      return hearShot(view, event, emit, dice);
    case 'impact':
      return hearImpact(view, event, emit, dice);
    case 'casualty':
      return event.aboard ? undefined : emit('fall', event.at);
    case 'destroyed':
      return hearLoss(event, isOwn, emit);
    case 'collapsed':
      return emit('collapse', event.at);
    case 'place-taken':
      return emit(isOwn ? 'gain' : 'alarm');
    case 'place-lost':
      return emit(isOwn ? 'loss' : 'built');
    case 'cache-found':
      return emit('fob');
    case 'contact':
      return view.fog ? emit('contact') : undefined;
    case 'nerve':
      return isOwn && event.nerve === 'broken' ? emit('alarm') : undefined;
    case 'ambush':
      return emit('attack');
    case 'revived':
      return atUnit('bandage', event.unit);
    case 'reloading':
      return atUnit('reload', event.unit);
    case 'resupplied':
      return atUnit('crate', event.unit);
    case 'repaired':
    case 'recovered':
      return atUnit('ratchet', event.unit);
    case 'respawned':
      return isOwn ? emit('arrival') : undefined;
    case 'boarded':
    case 'unloaded':
      return atUnit(isBoat(view.own(event.unit)) ? 'ramp' : 'hatch', event.unit);
    case 'built':
      return isOwn ? emit(event.what === 'fob' ? 'fob' : 'built') : undefined;
    case 'failed':
      return emit('refuse');
    case 'support':
      return emit(isOwn || event.what === 'smoke' ? 'keyUp' : 'alarm');
    case 'radio':
      return isOwn ? emit('keyUp') : undefined;
    case 'wave':
      return emit('wave');
    case 'wave-held':
      return emit('gain');
    case 'breach':
      return emit('wallFall', event.at);
    case 'hammering':
      return emit('hammer', event.at, phaseS(event.unit));
  }
}
