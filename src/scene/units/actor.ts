import { scramble } from '../../core/base/hash.ts';
import { HALF_PI, wrapAngle } from '../../core/base/math.ts';
import { TICK_S } from '../../core/base/time.ts';
import type { Body, Contact, Id, Pose, Team } from '../../core/protocol/units.ts';
import type { WeaponKind } from '../../core/rules/weapons.ts';
import type { Field } from '../../core/terrain/field.ts';
import { NO_FRACTION } from '../vector.ts';
import { paintRowOf } from './figures.ts';
import type { Figure } from './figures.ts';
import { Slope, type Footing } from './slopes.ts';

/** A model faces east when it is not turned. */
export const MODEL_HEADING = HALF_PI;

/** A tick that no other follows on from. */
export const NEVER = -2;
/** A tick by which anything is long over. */
const LONG_AGO = -1_000_000;

/** A body that moves further than this in a tick has been put there, and is not drawn on the way. */
const JUMP_M = 6;

/** The time that a frame shows. */
export type Moment = {
  /** The latest tick, and the field as it then is. */
  readonly tick: number;
  readonly field: Field | null;
  /** How long before that tick: as a share of one, and in whole milliseconds. */
  readonly back: number;
  readonly backMs: number;
};

/** From 0 to 1, and always the same for one id. */
export function quirkOf(id: Id): number {
  return (scramble(id) & 0xffff) / 0x10000;
}

/** One body's place on the stage: its last two ticks, and what its animation remembers. Times are in ticks. */
export class Actor {
  /** The view's own record, good until the next tick. */
  body: Readonly<Body>;
  figure: Figure;
  /** Only remembered: it is drawn as an outline, and cannot be picked. */
  ghost = false;
  /** Known only by sight, now or earlier. */
  isContact = false;
  /** For a ghost that fades, since it was last seen. */
  unseenTicks = 0;
  observedTick = NEVER;
  readonly team: Team;
  readonly inkId: number;
  readonly paintRow: number;
  readonly quirk: number;

  // Where it is at the latest tick, and how much that changed on the way there.
  x = NO_FRACTION;
  y = NO_FRACTION;
  z = NO_FRACTION;
  heading = NO_FRACTION;
  aim = NO_FRACTION;
  dx = NO_FRACTION;
  dy = NO_FRACTION;
  dz = NO_FRACTION;
  dHeading = NO_FRACTION;
  dAim = NO_FRACTION;
  travelM = NO_FRACTION;
  dTravelM = NO_FRACTION;
  speed = NO_FRACTION;
  readonly slope = new Slope();

  // Frames read these, and never the body, since men, vehicles, works and contacts are all laid out differently.
  readonly id: Id;
  readonly kind: Body['kind'];
  readonly kit: Body['kit'];
  aiming = false;
  pose: Pose = 'absent';
  poseTick = LONG_AGO;
  shotTick = LONG_AGO;
  shotWeapon: WeaponKind | null = null;
  /** The angle above level at which its last shot left. */
  shotElevation = NO_FRACTION;

  /** A man's height: 0 standing, a half kneeling, 1 lying. */
  low = NO_FRACTION;
  dLow = NO_FRACTION;
  vaulting = false;
  vaultingTick = NEVER;
  servesGun = false;
  /** Whether he lies along `slope`. */
  lies = false;

  /** A machine's eased figures. Null for a man. */
  gait: Gait | null = null;
  aloftM = NO_FRACTION;
  /** The share of its supplies that it holds. An enemy's cannot be told, and is drawn full. */
  load = NO_FRACTION;
  /** The share of a work that stands. */
  built = NO_FRACTION;

  constructor(body: Readonly<Body>, figure: Figure) {
    this.body = body;
    this.figure = figure;
    this.team = body.team;
    this.id = body.id;
    this.kind = body.kind;
    this.kit = body.kit;
    this.inkId = body.id & 127;
    this.quirk = quirkOf(body.id);
    this.paintRow = paintRowOf(figure, body.team, this.quirk);
    this.travelM = 10 * this.quirk;
  }

  /** Takes up a new tick's record. True if it follows on from the last, so that the change may be drawn smoothly. */
  observe(body: Readonly<Body>, sighting: Readonly<Contact> | null, tick: number): boolean {
    const ghost = sighting !== null && !sighting.seen;
    const smoothly = this.observedTick === tick - 1 && !this.ghost && !ghost;
    if (body.pose !== this.pose) this.poseTick = smoothly ? tick - 1 : LONG_AGO;
    this.pose = body.pose;
    this.aiming = body.aiming;
    this.body = body;
    this.ghost = ghost;
    this.isContact = sighting !== null;
    this.unseenTicks = ghost ? tick - sighting.seenTick : 0;
    this.observedTick = tick;
    return smoothly;
  }

  /** Takes it to where it stands at a new tick. With `smoothly` false it is simply there. */
  moveTo({ x, z, heading }: Footing, smoothly: boolean): void {
    const { y, aim, speed } = this.body;
    const { slope } = this;
    slope.isStale ||= x !== slope.x || z !== slope.z || heading !== slope.heading;
    const share = smoothly && Math.abs(x - this.x) + Math.abs(z - this.z) < JUMP_M ? 1 : 0;
    this.dx = (x - this.x) * share;
    this.dy = (y - this.y) * share;
    this.dz = (z - this.z) * share;
    this.dHeading = wrapAngle(heading - this.heading) * share;
    this.dAim = wrapAngle(aim - this.aim) * share;
    this.dTravelM = this.ghost ? 0 : this.pose === 'climb' ? this.dy : speed * TICK_S;
    this.travelM += this.dTravelM;
    this.x = slope.x = x;
    this.y = y;
    this.z = slope.z = z;
    this.heading = slope.heading = heading;
    this.aim = aim;
    this.speed = speed;
  }
}

/** A figure that is set once a tick and drawn between its last two values. */
class Eased {
  wanted = NO_FRACTION;
  value = NO_FRACTION;
  change = NO_FRACTION;

  /** Closes so much of the gap to `wanted`. A share of 1 jumps there. */
  approach(share: number): void {
    const step = (this.wanted - this.value) * share;
    this.value += step;
    this.change = share === 1 ? 0 : step;
  }

  /** `back` is the share of a tick before the latest. */
  at(back: number): number {
    return this.value - this.change * back;
  }
}

export class Gait {
  readonly pitch = new Eased();
  readonly roll = new Eased();
  readonly steer = new Eased();
  readonly elevation = new Eased();
  readonly rotorSpeed = new Eased();
  readonly ramp = new Eased();
  rotorS = NO_FRACTION;
  speed = NO_FRACTION;
  accelMps2 = NO_FRACTION;
  /** The tick that `pitch` and `roll` are for. */
  leanTick = NEVER;
}
