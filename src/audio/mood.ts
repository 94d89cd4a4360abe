// The beds under the fight: the land, the distant battle and the music.

import { isWithin, offset, pointOf, ramp, TAU, type Point } from '../core/base/math.ts';
import { between, chance, createRandom } from '../core/base/random.ts';
import { TICK_S } from '../core/base/time.ts';
import type { MapLook } from '../core/maps/game-map.ts';
import { isActive, isWork } from '../core/protocol/queries.ts';
import type { SideView } from '../core/protocol/view.ts';
import { WEAPONS } from '../core/rules/weapons.ts';
import type { SoundName } from './bank/index.ts';
import { CENTRED, type Ear } from './ear.ts';
import type { Emit } from './event-sounds.ts';
import type { Loop } from './mixer.ts';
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

function bed(name: SoundName, gain: number, pan = 0, key = ''): Loop {
  return { ...CENTRED, name, key, gain, pan, rate: 1, easeS: BED_EASE_S };
}

function stem(name: SoundName, gain: number, pan: number): Loop {
  return { ...bed(name, gain, pan), echo: 0.9, easeS: MUSIC_EASE_S };
}

export class Mood {
  private readonly ear: Ear;
  private readonly dice = createRandom(0, 'mood');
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

    const seesEnemy =
      view.fog && view.contacts.some((contact) => contact.seen && isActive(contact) && !isWork(contact));
    this.waryS = seesEnemy || this.heat > DRUMS_AT[0] ? WARY_FOR_S : this.waryS - TICK_S;

    // Birds keep quiet while there is shooting.
    const { bird, everyS } = landOf(view.map.look);
    if (this.heat < DRUMS_AT[0] && chance(this.dice, TICK_S / everyS))
      emit(bird, offset(this.ear.camera.target, between(this.dice, 0, TAU), between(this.dice, 20, 70)));
  }

  loops(view: SideView, isPaused: boolean): Loop[] {
    const { ear } = this;
    const land = landOf(view.map.look);
    const water = this.waterNear(view);
    const farBattle = isPaused ? 0 : Math.sqrt(ramp(this.farHeat, ...FAR_BATTLE_AT));
    return [
      // One loop from two points in its length, a side each, is wide.
      bed('wind', 0.7, -0.7, 'left'),
      bed('wind', 0.7, 0.7, 'right'),
      bed(land.bed, 1),
      bed(land.water, Math.sqrt(water.share), ear.place(water, 1).pan),
      { ...bed('farBattle', farBattle), echo: 0.8 },
      ...(view.result ? [] : this.music()),
    ].filter(({ gain }) => gain > 0);
  }

  private waterNear(view: SideView): Water {
    const { target } = this.ear.camera;
    if (!this.sounded || !isWithin(this.sounded.from, target, SOUND_AGAIN_M))
      this.sounded = { from: pointOf(target), water: waterAbout(view, target) };
    return this.sounded.water;
  }

  private music(): Loop[] {
    const isWary = this.waryS > 0;
    return [
      stem('strings', 1, 0),
      stem('horn', isWary ? 0 : 1, -0.3),
      stem('pulse', isWary ? 1 : 0, 0.15),
      stem('drums', ramp(this.heat, ...DRUMS_AT), -0.1),
      stem('theme', ramp(this.heat, ...THEME_AT), 0.25),
    ];
  }
}
