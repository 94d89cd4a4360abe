import type { ModeId } from '../../rules/modes.ts';
import { advanceAndSecure } from './advance-and-secure.ts';
import { destruction } from './destruction.ts';
import { freeRoam } from './free-roam.ts';
import { hold } from './hold.ts';
import { invasion } from './invasion.ts';
import type { ModeMaker } from './mode.ts';
import { randomAdvance } from './random-advance.ts';
import { skirmish } from './skirmish.ts';
import { territory } from './territory.ts';

export const MODES: Record<ModeId, ModeMaker> = {
  aas: advanceAndSecure,
  raas: randomAdvance,
  invasion,
  destruction,
  territory,
  skirmish,
  hold,
  roam: freeRoam,
};
