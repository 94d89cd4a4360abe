import { NO_FRACTION } from '../scene/vector.ts';
import type { SoundName } from './bank/index.ts';
import { CENTRED } from './ear.ts';
import type { Playing } from './voice.ts';

/** A loop that should be sounding. */
export class Loop implements Playing {
  name: SoundName = 'wind';
  /** Tells it from others of its name. */
  key: string | number = '';
  /** How slowly it follows. */
  easeS = NO_FRACTION;
  gain = NO_FRACTION;
  pan = NO_FRACTION;
  cutoffHz = NO_FRACTION;
  echo = NO_FRACTION;
  rate = NO_FRACTION;
}

/** Loops are listed anew several times a second, in the same records. */
export class LoopList {
  readonly loops: Loop[] = [];
  count = 0;

  /** One more: centred, at full gain and at its own speed. */
  add(name: SoundName, key: Loop['key'], easeS: number): Loop {
    const loop = (this.loops[this.count++] ??= new Loop());
    loop.name = name;
    loop.key = key;
    loop.easeS = easeS;
    loop.gain = loop.rate = 1;
    loop.pan = CENTRED.pan;
    loop.cutoffHz = CENTRED.cutoffHz;
    loop.echo = CENTRED.echo;
    return loop;
  }

  takeBack(): void {
    this.count--;
  }
}
