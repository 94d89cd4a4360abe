// The beds under the fight: the land, the distant battle and the music.

import { isWithin, offset, pointOf, ramp, TAU, type Point } from '../core/base/math.ts';
import { between, chance, createRandom } from '../core/base/random.ts';
import { TICK_S } from '../core/base/time.ts';
import type { MapLook } from '../core/maps/game-map.ts';
import { isActive, isWork } from '../core/protocol/queries.ts';
import type { Contact } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import { WEAPONS } from '../core/rules/weapons.ts';
import type { SoundName } from './bank/index.ts';
import { CENTRED, type Ear, type Placing } from './ear.ts';
import type { Emit } from './event-sounds.ts';
import { LoopList, type Loop } from './loop.ts';
import { waterAbout, type Water } from './water.ts';

/** A bed over the wind, the sound of its water, and a bird that calls about once in `everyS`. */
type Land = { bed: SoundName; water: SoundName; bird: SoundName; everyS: number };

const DRY: Land = { bed: 'sand', water: 'stream', bird: 'hawk', everyS: 40 };
const GREEN: Land = { bed: 'leaves', water: 'stream', bird: 'songbird', everyS: 6 };
const LANDS: Partial<Record<string, Land>> = {
  oasis: { ...DRY, bird: 'songbird', everyS: 20 },
  mediterranean: { ...GREEN, bed: 'cicadas', everyS: 16 },
  coast: { bed: 'sand', water: 'surf', bird: 'gull', everyS: 10 },
};
const GREEN_FROM_MOISTURE = 0.4;

/** Heat is rounds a second, averaged over about this long. A shell counts as several. */
const HEAT_S = { fight: 9, far: 3 } as const;
const SHELL_HEAT = 4;
const FAR_FROM_M = 110;
/** The heat at which each of these begins, and at which it is full. */
const DRUMS_AT = [0.4, 2] as const;
const THEME_AT = [3, 6] as const;
const FAR_BATTLE_AT = [0.1, 8] as const;
const WARY_FOR_S = 12;
/** The water is looked for again once the camera has moved this far. */
const SOUND_AGAIN_M = 5;
const BED_EASE_S = 0.8;
const MUSIC_EASE_S = 1.5;

function landOf({ palette, moisture }: MapLook): Land {
  return LANDS[palette] ?? (moisture < GREEN_FROM_MOISTURE ? DRY : GREEN);
}

function isFoeInSight(contact: Contact): boolean {
  return contact.seen && isActive(contact) && !isWork(contact);
}

export class Mood {
  readonly list = new LoopList();
  private readonly ear: Ear;
  private readonly dice = createRandom(0, 'mood');
  private readonly placing: Placing = { ...CENTRED };
  private heat = 0;
  private farHeat = 0;
  private waryS = 0;
  private sounded: { from: Point; water: Water } | null = null;

  constructor(ear: Ear) {
    this.ear = ear;
  }

  /** Call once for each tick. */
  observe(view: SideView, emit: Emit): void {
    this.heat *= 1 - TICK_S / HEAT_S.fight;
    this.farHeat *= 1 - TICK_S / HEAT_S.far;
    for (let index = 0; index < view.events.length; index++) {
      const event = view.events[index];
      if (event.kind !== 'shot') continue;
      const heat = WEAPONS[event.weapon].round === 'bullet' ? 1 : SHELL_HEAT;
      this.heat += heat / HEAT_S.fight;
      if (this.ear.distanceM(event.from) > FAR_FROM_M) this.farHeat += heat / HEAT_S.far;
    }

    const seesEnemy = view.fog && view.contacts.some(isFoeInSight);
    this.waryS = seesEnemy || this.heat > DRUMS_AT[0] ? WARY_FOR_S : this.waryS - TICK_S;

    // Birds keep quiet while there is shooting.
    const { bird, everyS } = landOf(view.map.look);
    if (this.heat < DRUMS_AT[0] && chance(this.dice, TICK_S / everyS))
      emit(bird, offset(this.ear.camera.target, between(this.dice, 0, TAU), between(this.dice, 20, 70)));
  }

  /** Lists the loops that should now be sounding. */
  listen(view: SideView, isPaused: boolean): void {
    const land = landOf(view.map.look);
    const water = this.waterNear(view);
    this.list.count = 0;
    // One loop from two points in its length, a side each, is wide.
    this.addBed('wind', 0.7, -0.7, 'left');
    this.addBed('wind', 0.7, 0.7, 'right');
    this.addBed(land.bed, 1, 0);
    if (water.share > 0) this.addBed(land.water, Math.sqrt(water.share), this.ear.place(water, 1, this.placing).pan);
    if (!isPaused && this.farHeat > FAR_BATTLE_AT[0])
      this.addBed('farBattle', Math.sqrt(ramp(this.farHeat, FAR_BATTLE_AT[0], FAR_BATTLE_AT[1])), 0).echo = 0.8;
    if (view.result) return;

    this.addStem('strings', 1, 0);
    if (this.waryS > 0) this.addStem('pulse', 1, 0.15);
    else this.addStem('horn', 1, -0.3);
    if (this.heat > DRUMS_AT[0]) this.addStem('drums', ramp(this.heat, DRUMS_AT[0], DRUMS_AT[1]), -0.1);
    if (this.heat > THEME_AT[0]) this.addStem('theme', ramp(this.heat, THEME_AT[0], THEME_AT[1]), 0.25);
  }

  private waterNear(view: SideView): Water {
    const { target } = this.ear.camera;
    if (!this.sounded || !isWithin(this.sounded.from, target, SOUND_AGAIN_M))
      this.sounded = { from: pointOf(target), water: waterAbout(view, target) };
    return this.sounded.water;
  }

  private addBed(name: SoundName, gain: number, pan: number, key = ''): Loop {
    const loop = this.list.add(name, key, BED_EASE_S);
    loop.gain = gain;
    loop.pan = pan;
    return loop;
  }

  private addStem(name: SoundName, gain: number, pan: number): void {
    const loop = this.addBed(name, gain, pan);
    loop.echo = 0.9;
    loop.easeS = MUSIC_EASE_S;
  }
}
