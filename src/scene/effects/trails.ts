import { isVehicle } from '../../core/protocol/queries.ts';
import type { Body, Contact } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { VEHICLES } from '../../core/rules/units.ts';
import { SURFACE, WATER_Y } from '../../core/terrain/terrain.ts';
import { eachOwnUnit } from '../bodies.ts';
import type { Camera } from '../camera.ts';
import type { Ground } from '../description.ts';
import { BARE, cornerAt, moistureAt } from '../ground/ground.ts';
import { Plumb } from '../plumb.ts';
import { NO_FRACTION } from '../vector.ts';
import { LOOKS } from './looks.ts';
import type { Burst, Motes } from './motes.ts';
import { leaveWake } from './wakes.ts';

const NOTICED_WITHIN_M = 16;
const STILL_BELOW_MPS = 0.5;
const DUSTY_MPS = 2.5;
const WASH_BELOW_M = 14;
const SMOKING_BELOW_HEALTH = 0.4;
const WHEELS_BEHIND_M = 3.4;
const WHEELS_ASIDE_M = 1.3;

/** What bodies stir up in each tick: ripples, dust, rotor wash, and smoke if they are badly damaged. */
export class Trails {
  private readonly motes: Motes;
  private readonly ground: Ground;
  private readonly camera: Camera;
  /** The ground or water under the body in hand. */
  private readonly surface: Plumb;
  private groundY = NO_FRACTION;
  private readonly wash: Burst = { count: 3, scale: NO_FRACTION, outMps: 26, upMps: 0.5 };
  private tick = 0;

  constructor(motes: Motes, ground: Ground, camera: Camera) {
    this.motes = motes;
    this.ground = ground;
    this.camera = camera;
    this.surface = new Plumb(ground.terrain);
    this.surface.radiusM = NOTICED_WITHIN_M;
  }

  observe(view: SideView): void {
    this.tick = view.tick;
    eachOwnUnit(view, this.follow);
    view.contacts.forEach(this.followIfSeen);
  }

  private readonly followIfSeen = (contact: Readonly<Contact>): void => {
    if (contact.seen) this.follow(contact);
  };

  private readonly follow = (body: Readonly<Body>): void => {
    const { surface, motes } = this;
    const { pose } = body;
    const isMan = body.kind === 'soldier';
    const beat = this.tick + body.id;
    if (pose === 'absent' || (isMan && beat % 4 !== 0)) return;

    surface.x = body.x;
    surface.y = body.y;
    surface.z = body.z;
    if (!this.camera.seesBall(surface)) return;
    if (!isMan && beat % 3 === 0 && pose !== 'site' && body.health < SMOKING_BELOW_HEALTH) {
      motes.add(LOOKS.soot, surface, 0.9).from.y += 2.4;
    }

    if (pose === 'flying') this.washUnder(body);
    else if (Math.abs(body.speed) < STILL_BELOW_MPS) return;
    // Whoever stands above the water line is dry, which spares most men a sounding.
    else if (body.y <= WATER_Y + 0.1 && this.sound()) this.stirWater(body, beat);
    else if (!isMan) this.raiseDust(body, beat);
  };

  /** Lets `surface` down onto the ground or water. True if it is water. */
  private sound(): boolean {
    const { surface } = this;
    this.groundY = surface.toGround().y;
    surface.y = Math.max(this.groundY, WATER_Y);
    return surface.y > this.groundY + 0.05;
  }

  /** False on roads, yards, decks and runways. */
  private isDusty(): boolean {
    const { ground } = this;
    const x = Math.round(this.surface.x);
    const z = Math.round(this.surface.z);
    return (
      ground.terrain.surfaceAt(x, z) === SURFACE.soil && moistureAt(ground, cornerAt(ground.terrain, x, z)) !== BARE
    );
  }

  private washUnder(body: Readonly<Body>): void {
    const isWet = this.sound();
    const force = 1 - (body.y - this.surface.y) / WASH_BELOW_M;
    if (force <= 0) return;
    this.wash.scale = 0.4 + force * 0.6;
    this.motes.burst(isWet ? LOOKS.spray : this.isDusty() ? LOOKS.dust : LOOKS.grit, this.surface, this.wash);
  }

  private stirWater(body: Readonly<Body>, beat: number): void {
    const { motes, surface } = this;
    if (body.kind === 'soldier') motes.add(LOOKS.ripple, surface, 1.3);
    else if (body.y > this.groundY + 0.1 && isVehicle(body)) leaveWake(motes, body, VEHICLES[body.kind], beat);
    else if (beat % 2 === 0) motes.add(LOOKS.ripple, surface, 4.5);
  }

  private raiseDust({ speed, heading }: Readonly<Body>, beat: number): void {
    if (Math.abs(speed) <= DUSTY_MPS) return;
    const isSoil = this.isDusty();
    if (!isSoil && beat % 3 !== 0) return;

    const aheadM = speed > 0 ? -WHEELS_BEHIND_M : WHEELS_BEHIND_M;
    const rightM = beat % 2 === 0 ? WHEELS_ASIDE_M : -WHEELS_ASIDE_M;
    const mote = this.motes.take(isSoil ? LOOKS.dust : LOOKS.grit, this.surface);
    mote.scale = Math.min(isSoil ? 1.1 : 0.6, 0.4 + Math.abs(speed) * 0.06);
    mote.from.x += Math.sin(heading) * aheadM + Math.cos(heading) * rightM;
    mote.from.y += 0.3;
    mote.from.z += Math.sin(heading) * rightM - Math.cos(heading) * aheadM;
  }
}
